"""The owner's say over who plays this computer's seats. In a game, each change must be fit for the record."""

from collections.abc import Callable

from p2pfish.app.guests.door import PhoneDoor
from p2pfish.app.guests.guest import Guest
from p2pfish.app.guests.guests import Guests
from p2pfish.app.match.match import Match
from p2pfish.problem import Problem


class SeatChanges:
    """Each change raises Problem if it can't be made."""

    def __init__(
        self, guests: Guests, match: Callable[[], Match | None], takes_latecomers: Callable[[], bool]
    ) -> None:
        self.door = PhoneDoor(guests, self._bots_seats, takes_latecomers)
        self._guests = guests
        self._match = match

    def relink(self, guest: Guest) -> None:
        if self._guests.is_playing:
            self._game().check_handover()
        self._guests.relink(guest)

    def hand_to_bot(self, guest: Guest) -> None:
        self._game().check_handover()
        if not guest.seat:
            raise Problem.of("lobby.only-looks-on")
        self._guests.hand_to_bot(guest)

    def lend(self, to_bot: bool) -> None:
        """The owner's own seat, or take it back."""
        self._game().check_lending()
        if to_bot:
            self._game().check_handover()
        self._guests.own.is_bot = to_bot
        self._guests.note_change()

    def let_in(self, who: str, instead_of: str) -> None:
        self._game().check_latecomer()
        self.door.let_in(who, instead_of)
        self._game().note_handovers()

    def _game(self) -> Match:
        if not (self._guests.is_playing and (match := self._match())):
            raise Problem.of("lobby.bots-in-game")
        return match

    def _bots_seats(self) -> list[str]:
        """None before the toss, since a latecomer's name is checked against those that it shows."""
        return match.bots_seats() if (match := self._match()) and self._guests.own.view.started else []
