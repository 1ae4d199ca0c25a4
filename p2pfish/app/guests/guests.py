"""Which phone has which of this computer's seats. A phone holds one by its secret, never by its name."""

from collections.abc import Awaitable, Callable, Collection, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

import trio

from p2pfish.app.changes import Changes
from p2pfish.app.guests.guest import OWN, Guest, new_secret
from p2pfish.app.guests.port import PhonePort
from p2pfish.lobby.side import NoSeat, refusal_of_guests
from p2pfish.problem import Problem
from p2pfish.store.games import GameFolder
from p2pfish.store.phones import Loss, StoredPhones, load_phones, save_phones
from p2pfish.view.table_view import TableView

_SPENT_KEPT = 64


class Guests:
    def __init__(
        self,
        owner: str,
        view: TableView,
        port: PhonePort,
        bring: Callable[[Sequence[str], int], Awaitable[None]],
    ) -> None:
        """`bring` asks the lobby for these guests' seats, and so many more. It raises Problem."""
        self.all: list[Guest] = []
        self.own = Guest(OWN, owner, view=view)
        self.door: bytes | None = None  # its code's secret, while it is open
        self.room: bytes | None = None  # the secret of the room screen's link
        self.on_change: Callable[[], None] = lambda: None
        self.spent: dict[bytes, Loss] = {}  # so that their holders can be told why
        self.port = port
        self.changes = Changes()
        self.turn = trio.Lock()  # one request to the lobby at a time
        self._bring = bring
        self._folder: GameFolder | None = None

    @property
    def everyone(self) -> list[Guest]:
        return [self.own, *self.all]

    @property
    def names(self) -> list[str]:
        return [guest.name for guest in self.all if guest.name]

    @property
    def held(self) -> int:
        return len(self.all) - len(self.names)

    @property
    def is_playing(self) -> bool:
        return self._folder is not None

    @property
    def latecomers(self) -> list[Guest]:
        """Those who have no seat in the game that this computer is playing."""
        return [guest for guest in self.all if self.is_playing and not guest.seat]

    def numbered(self, number: int) -> Guest:
        for guest in self.all:
            if guest.number == number:
                return guest
        raise Problem.of("lobby.no-such-phone", number=number)

    def at(self, seat: str) -> Guest | None:
        return next((guest for guest in self.all if guest.seat == seat), None)

    def holding(self, secret: bytes) -> Guest | None:
        return next((guest for guest in self.everyone if guest.secret == secret), None)

    def offered_by(self, link: bytes) -> Guest | None:
        return next((guest for guest in self.everyone if guest.link == link), None)

    def add(self, seat: str | None = None) -> Guest:
        self.all.append(Guest(max(guest.number for guest in self.everyone) + 1, seat=seat))
        return self.all[-1]

    def hold(self, count: int) -> None:
        """Make seats, each with a link, for which the lobby has room."""
        for _ in range(count):
            self._hold(self.add())
        self.note_change()

    async def name(self, guest: Guest, name: str) -> None:
        """Have the lobby seat them. Raises Problem."""
        if name in self.names:
            raise refusal_of_guests("name-taken")
        guest.name = name  # first, since the game may start as soon as the host has agreed
        try:
            await self._bring(self.names, self.held)
        except Problem:
            guest.name = None
            raise

    def seat(self, guest: Guest, secret: bytes) -> None:
        self._spend_secrets(guest, "taken")
        guest.secret, guest.is_bot = secret, guest.is_bot and guest is self.own
        self.note_change()

    async def remove(self, guest: Guest) -> None:
        """In a game a bot takes the seat."""
        async with self.turn:
            if guest not in self.all:
                return
            if self.is_playing and guest.seat:
                self.hand_to_bot(guest, "removed")
            else:
                await self._give_up(guest, "removed")
            if guest.name:
                self.change_door()

    async def leave(self, guest: Guest) -> None:
        """A guest's own wish."""
        async with self.turn:
            if guest is self.own:
                self.take_off_phone()
            elif self.is_playing and guest.seat:
                self.hand_to_bot(guest, "left-to-bot")
            elif guest.is_held and guest.name and not self.is_playing:
                await self._bring([name for name in self.names if name != guest.name], self.held + 1)
                self._spend_secrets(guest, "left")
                self._hold(guest)
                self.note_change()
            elif guest in self.all:
                await self._give_up(guest, "left")

    def attend(self, guest: Guest, tab: Hashable, is_here: bool) -> None:
        (guest.tabs.add if is_here else guest.tabs.discard)(tab)
        self.changes.ring()

    def relink(self, guest: Guest) -> None:
        self._spend_secrets(guest, "relinked")
        guest.link, guest.is_link_untold = new_secret(), self.is_playing
        self.note_change()

    def take_off_phone(self) -> None:
        self._spend_secrets(self.own, "on-computer")
        self.note_change()

    def hand_to_bot(self, guest: Guest, loss: Loss = "bot") -> None:
        self._spend_secrets(guest, loss)
        guest.is_bot = True
        self.note_change()

    def change_door(self) -> None:
        if self.door:
            self.spend(self.door, "door-changed")
            self.door = new_secret()
            self.note_change()

    def spend(self, secret: bytes, loss: Loss) -> None:
        self.spent = dict([*self.spent.items(), (secret, loss)][-_SPENT_KEPT:])

    def set_room(self, is_open: bool) -> None:
        if self.room and not is_open:
            self.spend(self.room, "room-closed")
        self.room = (self.room or new_secret()) if is_open else None
        self.note_change()

    def clear_seats(self) -> None:
        """A new game begins, in which they may have none."""
        for guest in self.all:
            guest.seat = None

    def begin_game(
        self, folder: GameFolder, is_resumed: bool, guests: Sequence[str], bots: Sequence[str]
    ) -> None:
        """These are the names of this computer's seats. Any other guest looks on."""
        if not is_resumed:
            for guest in [self.own, *(guest for guest in self.all if guest.name in guests)]:
                guest.seat, guest.is_link_untold = guest.name, bool(guest.link)
        elif stored := load_phones(folder.phones_path):
            self.restore(stored)
        self.drop([g for g in self.all if g.seat not in (*guests, *bots, None) or not g.name], "began")
        for name in guests:
            if not self.at(name):
                self.add(name).name = name
        self._folder = folder
        for guest in self.all:
            if guest.seat and not guest.is_on_phone and (guest.is_link_untold or not guest.is_bot):
                self.relink(guest)
        self.note_change()

    def end_game(self) -> None:
        self._folder, self.own.is_bot = None, False
        for guest in self.everyone:
            guest.is_link_untold = False
        self.changes.ring()

    def carry_over(self) -> None:
        """To the next game. A seat that was left to a bot is anybody's again."""
        self.drop([guest for guest in self.all if guest.is_bot and not guest.is_held], "left")
        for guest in self.all:
            if guest.is_bot:
                self._spend_secrets(guest, "relinked")
                self._hold(guest)
        self.note_change()

    async def bring_all(self, known: Collection[str]) -> None:
        """Tell a lobby that has the `known` of the others, one by one, since it may refuse some."""
        async with self.turn:
            names, held = [name for name in self.names if name in known], 0
            with suppress(Problem):  # the table is lost, and will be told when it is found
                await self._bring(names, 0)
                for guest in sorted((g for g in self.all if g.name not in known), key=lambda g: bool(g.name)):
                    more = ([*names, guest.name], held) if guest.name else (names, held + 1)
                    try:
                        await self._bring(*more)
                        names, held = more
                    except NoSeat:
                        self.drop([guest], "no-seat")

    def stored(self) -> StoredPhones:
        guests, spent = tuple(guest.stored() for guest in self.all), tuple(self.spent.items())
        return StoredPhones(self.port.number or None, guests, self.own.stored(), self.door, spent, self.room)

    def note_change(self) -> None:
        self.changes.ring()
        has_any = self.all or self.door or self.room or self.own.is_on_phone or self.own.is_bot
        if self._folder and (has_any or self._folder.phones_path.exists()):
            save_phones(self._folder.phones_path, self.stored())
        self.on_change()

    def restore(self, stored: StoredPhones) -> None:
        self.port.number, self.door, self.room = stored.port or 0, stored.door, stored.room
        self.all, self.spent = [Guest.restored(guest) for guest in stored.guests], dict(stored.spent)
        if stored.own:
            self.own = replace(Guest.restored(stored.own), view=self.own.view, is_ready=self.own.is_ready)
        self.changes.ring()

    def _hold(self, guest: Guest) -> None:
        guest.name, guest.link, guest.is_held, guest.is_bot = None, new_secret(), True, False

    async def _give_up(self, guest: Guest, loss: Loss) -> None:
        if not self.is_playing:
            await self._bring(
                [name for name in self.names if name != guest.name], self.held - (not guest.name)
            )
        self.drop([guest] if guest in self.all else [], loss)

    def _spend_secrets(self, guest: Guest, loss: Loss) -> None:
        for secret in filter(None, (guest.link, guest.secret)):
            self.spend(secret, loss)
        guest.link = guest.secret = None
        guest.tabs.clear()

    def drop(self, guests: Iterable[Guest], loss: Loss) -> None:
        for guest in guests:
            self._spend_secrets(guest, loss)
            self.all.remove(guest)
        self.note_change()
