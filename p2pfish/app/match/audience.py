"""Those who follow a game from this computer: its owner, and any guests. Each sees their own seat alone."""

from collections.abc import Mapping
from typing import Protocol

from p2pfish.table.seat.news import News, Returned
from p2pfish.table.seat.party import OWNER, Party
from p2pfish.table.seat.status import Status, status_of
from p2pfish.view.updates import Screen, Update
from p2pfish.wire.log import Phone, PhoneState


class Onlooker(Protocol):
    """A guest, as far as a game knows one."""

    is_bot: bool
    relinks: int

    @property
    def state(self) -> PhoneState: ...

    def show(self, update: Update) -> None: ...


class Audience:
    def __init__(
        self, party: Party, screen: Screen, guests: Mapping[str, Onlooker], is_autoplay: bool
    ) -> None:
        self._party = party
        self._is_autoplay = is_autoplay
        self.guests = {number: guests[p.name] for number, p in party.others() if p.name in guests}
        self._screens = {OWNER: screen} | {number: guest.show for number, guest in self.guests.items()}
        self._statuses: dict[int, Status] = {}

    def is_bots(self, number: int) -> bool:
        """Whether a bot is playing that seat of the party."""
        if number == OWNER:
            return self._is_autoplay
        return number not in self.guests or self.guests[number].is_bot

    def phones(self) -> tuple[Phone, ...]:
        players = dict(self._party.others())
        return tuple(
            Phone(players[n].identity, guest.state, guest.relinks) for n, guest in self.guests.items()
        )

    def tell_all(self, update: Update) -> None:
        for screen in self._screens.values():
            screen(update)

    def show(self, number: int, news: News) -> None:
        if number in self._screens and not (isinstance(news, Returned) and self.is_bots(number)):
            self._screens[number](news)

    def follow(self) -> Status:
        """Show each the status of their seat, if it has changed. Returns the owner's."""
        for number, seat in enumerate(self._party.seats):
            if number in self._screens:
                status = status_of(seat, self._party.owner, self.is_bots(number))
                if status != self._statuses.get(number):
                    self._statuses[number] = status
                    self._screens[number](status)
        return self._statuses[OWNER]
