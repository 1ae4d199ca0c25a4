"""Those who follow a game from this computer: its owner, and any guests. Each sees their own seat alone."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from p2pfish.app.guests.guest import Guest
from p2pfish.app.guests.guests import Guests
from p2pfish.table.seat.news import News, Returned, Started
from p2pfish.table.seat.party import OWNER, Party
from p2pfish.table.seat.status import Status, status_of
from p2pfish.table.tempo.tempo import TempoNews
from p2pfish.view.updates import Screen, Update
from p2pfish.wire.log import Taker


class Audience:
    def __init__(
        self, party: Party, screen: Screen, guests: Guests, is_autoplay: bool, allows_hints: bool
    ) -> None:
        self._party = party
        self._screen = screen
        self._guests = guests
        self._is_autoplay = is_autoplay
        self._allows_hints = allows_hints
        self._unseen: dict[int, list[News]] = defaultdict(list)  # of bots' seats, for a latecomer
        self._statuses: dict[int, Status] = {}

    def guest_at(self, number: int) -> Guest | None:
        """By a seat's number in the party."""
        return self._guests.own if number == OWNER else self._guests.at(self._party.players[number].name)

    def is_bots(self, number: int) -> bool:
        """Whether a bot is playing that seat of the party."""
        guest = self.guest_at(number)
        return guest is None or guest.is_bot or (number == OWNER and self._is_autoplay)

    def away(self) -> tuple[bytes, ...]:
        return tuple(
            player.identity
            for number, player in enumerate(self._party.players)
            if (guest := self.guest_at(number)) and guest.is_on_phone and not (guest.tabs or guest.is_bot)
        )

    def note_hands_on(self) -> None:
        """Tell each seat whether its player replies by hand, and through the owner's, the table."""
        for number, seat in enumerate(self._party.seats):
            guest = self.guest_at(number)
            seat.by_hand.is_on = bool(guest and guest.is_hands_on and not self.is_bots(number))
        hands_on = tuple(seat.identity.public for seat in self._party.seats if seat.by_hand.is_on)
        self._party.owner.attendance.hands_on = hands_on

    def untold_handovers(self) -> Iterator[tuple[bytes, Taker, str]]:
        """What the record has yet to say of who plays these seats. Each must be signed before the next."""
        noted = self._party.owner.stand_ins
        for number, player in enumerate(self._party.players):
            guest = self.guest_at(number)
            if guest and guest.is_link_untold:
                yield player.identity, "link", ""
                guest.is_link_untold = False
                self._guests.note_change()
            who = player.name if number == OWNER else guest and guest.name
            who = None if self.is_bots(number) else who
            if who == noted.get(player.name, None if player.kind == "bot" else player.name):
                continue
            if who and (who != player.name or player.kind == "bot"):
                yield player.identity, "other", who
            elif player.kind != "autoplay":
                yield player.identity, "own" if who else "bot", ""

    def tell_all(self, update: Update) -> None:
        self._screen(update)
        for guest in self._guests.all:
            guest.show(update)

    def show(self, number: int, news: News) -> None:
        if isinstance(news, Returned) and self.is_bots(number):
            return
        if isinstance(news, TempoNews):  # which only the owner's seat follows
            self.tell_all(news)
            return
        if isinstance(news, Started) and news.you is None:  # a substitute, which came later
            news = replace(news, you=self._party.place_of(number))
        (self._screen_of(number) or self._unseen[number].append)(news)

    def follow(self) -> Status:
        """Show each the status of their seat, if it has changed. Returns the owner's."""
        people = sum(not self.is_bots(number) for number in range(len(self._party.seats)))
        is_alone = len(self._party.terms.runners) == 1 and people == 1
        has_coach = self._allows_hints or is_alone
        for number, seat in enumerate(self._party.seats):
            if screen := self._screen_of(number):
                status = replace(
                    status_of(seat, self._party.owner, self.is_bots(number)),
                    has_coach=has_coach,
                    is_alone=is_alone,
                )
                if status != self._statuses.get(number):
                    self._statuses[number] = status
                    screen(status)
        return self._statuses[OWNER]

    def _screen_of(self, number: int) -> Screen | None:
        if number == OWNER:
            return self._screen
        if (guest := self.guest_at(number)) is None:
            return None
        for news in self._unseen.pop(number, ()):
            guest.show(news)
        return guest.show
