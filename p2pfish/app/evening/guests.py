"""The guests whose seats this computer runs, and the links by which their phones hold those seats."""

import hashlib
import secrets
from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

import trio

from p2pfish import GUEST_PORT
from p2pfish.app.changes import Changes
from p2pfish.app.own_addresses import OwnAddresses
from p2pfish.app.settings import Settings
from p2pfish.lobby.plan import checked_name
from p2pfish.lobby.side import refusal_of_guests
from p2pfish.net.addresses import Address
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.store.games import GameFolder, GuestLink, GuestLinks
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import Update
from p2pfish.wire.log import PhoneState

_REMEMBERED_LINKS = 64


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def is_same(secret: str, offered: str) -> bool:
    return secrets.compare_digest(secret.encode(), offered.encode(errors="replace"))


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@dataclass(eq=False)
class Guest:
    number: int  # how the owner tells the phones apart
    name: str | None = None  # None until somebody sits down
    token: str = field(default_factory=new_secret, repr=False)
    holder: str | None = field(default=None, repr=False)  # a hash of the secret that its browser has
    relinks: int = 0
    is_bot: bool = False
    is_withheld: bool = False  # a bot has the seat, and the owner has not asked for a link
    view: TableView = field(default_factory=TableView, repr=False)
    changes: Changes = field(default_factory=Changes, repr=False)  # of its view
    tabs: set[Hashable] = field(default_factory=set)  # those that are connected by the current link

    @property
    def state(self) -> PhoneState:
        return "bot" if self.is_bot else "here" if self.tabs else "away"

    @property
    def is_on_offer(self) -> bool:
        """Whether its link is waiting to be claimed."""
        return self.holder is None and not self.is_withheld

    def show(self, update: Update) -> None:
        self.view.follow(update)
        self.changes.ring()

    def is_held_by(self, secret: str) -> bool:
        return self.holder is not None and is_same(self.holder, _hashed(secret))


class Guests:
    def __init__(
        self, settings: Settings, own: OwnAddresses, bring: Callable[[Sequence[str], int], Awaitable[None]]
    ) -> None:
        """`bring` asks the lobby for these guests' seats, and so many more. It raises Problem."""
        self.all: list[Guest] = []
        self.cancelled: list[str] = []  # tokens, so that their holders can be told why
        self.changes = Changes()
        self._bring = bring
        self._own = own
        self._network = Network(settings.interface)
        self._port = 0 if settings.port == 0 else GUEST_PORT
        self._folder: GameFolder | None = None
        self._turn = trio.Lock()

    @property
    def names(self) -> list[str]:
        return [guest.name for guest in self.all if guest.name]

    @property
    def held(self) -> int:
        return len(self.all) - len(self.names)

    def numbered(self, number: int) -> Guest:
        for guest in self.all:
            if guest.number == number:
                return guest
        raise Problem.of("lobby.no-such-phone", number=number)

    def with_token(self, token: str) -> Guest | None:
        return next((guest for guest in self.all if is_same(guest.token, token)), None)

    def listen(self) -> trio.SocketListener:
        listener = self._network.listen(None, usual=self._port)
        self._port = listener.socket.getsockname()[1]
        self._note_change()
        return listener

    def addresses(self) -> list[str]:
        """Where a phone may reach the listener, as a browser writes it. The first is the one to give out."""
        own = self._own.of_phones(self._port)
        return [str(Address(host.partition("%")[0], port)).removesuffix(":80") for host, port in own]

    def hold(self, count: int) -> None:
        """Make seats for which the lobby has room."""
        for _ in range(count):
            self.all.append(Guest(max((guest.number for guest in self.all), default=0) + 1))
        self._note_change()

    async def add(self) -> None:
        async with self._turn:
            await self._bring(self.names, self.held + 1)
            if self._folder is None:
                self.hold(1)

    async def remove(self, guest: Guest) -> None:
        async with self._turn:
            if guest in self.all:
                rest = [name for name in self.names if name != guest.name]
                await self._bring(rest, self.held - (guest.name is None))
                self._drop([guest] if guest in self.all else [])

    async def leave(self, guest: Guest) -> None:
        """A guest's own wish. In the lobby the seat waits for another phone, and in a game a bot takes it."""
        async with self._turn:
            if self._folder is None:
                await self._bring([name for name in self.names if name != guest.name], self.held + 1)
                guest.name = None
                self._cancel_link(guest)
                self._note_change()
            else:
                self.hand_to_bot(guest)

    async def claim(self, token: str, typed_name: str) -> str:
        """Give a link's seat to one browser. Returns the secret by which it holds the seat."""
        async with self._turn:
            guest = self.with_token(token)
            if guest is None or not guest.is_on_offer:
                raise Problem.of("lobby.spent-link")
            if guest.name is None:
                name = checked_name(typed_name)
                if name in self.names:
                    raise refusal_of_guests("name-taken")
                guest.name = name  # first, since the game may start as soon as the host has agreed
                try:
                    await self._bring(self.names, self.held)
                except Problem:
                    guest.name = None
                    raise
            secret = new_secret()
            if guest.token == token:  # unless it was cancelled meanwhile
                guest.holder, guest.is_bot = _hashed(secret), False
            self._note_change()
            return secret

    def attend(self, guest: Guest, tab: Hashable, is_here: bool) -> None:
        (guest.tabs.add if is_here else guest.tabs.discard)(tab)
        self.changes.ring()

    def relink(self, guest: Guest) -> None:
        self._cancel_link(guest)
        guest.relinks += 1
        guest.is_withheld = False
        self._note_change()

    def hand_to_bot(self, guest: Guest) -> None:
        if self._folder is None:
            raise Problem.of("lobby.bots-in-game")
        self._cancel_link(guest)
        guest.is_bot = guest.is_withheld = True
        self._note_change()

    def begin_game(self, folder: GameFolder, is_resumed: bool, names: Sequence[str]) -> dict[str, Guest]:
        """From here on the guests are those of the terms."""
        if is_resumed and (stored := folder.guest_links()):
            self._port, self.cancelled = stored.port or 0, list(stored.cancelled)
            self.all = [
                Guest(number, link.name, link.token, link.holder, link.relinks, link.is_bot, link.is_withheld)
                for number, link in enumerate(stored.links, 1)
            ]
        for guest in () if is_resumed else self.all:
            guest.relinks = 0
        self._drop([guest for guest in self.all if guest.name not in names])
        for name in names:
            if name not in self.names:
                self.hold(1)
                self.all[-1].name = name
        self._folder = folder
        self._note_change()
        return {guest.name: guest for guest in self.all if guest.name}

    def end_game(self) -> None:
        self._folder = None

    def free_bots_seats(self) -> None:
        """Before a rematch: a seat that was left to a bot is anybody's again."""
        for guest in self.all:
            if guest.is_bot:
                guest.name, guest.is_bot, guest.is_withheld = None, False, False
        self._note_change()

    def _cancel_link(self, guest: Guest) -> None:
        self.cancelled = [*self.cancelled, guest.token][-_REMEMBERED_LINKS:]
        guest.token, guest.holder = new_secret(), None
        guest.tabs.clear()

    def _drop(self, guests: Iterable[Guest]) -> None:
        for guest in guests:
            self._cancel_link(guest)
            self.all.remove(guest)
        self._note_change()

    def _note_change(self) -> None:
        self.changes.ring()
        if self._folder and self.all:
            links = (
                GuestLink(g.name or "", g.token, g.holder, g.relinks, g.is_bot, g.is_withheld)
                for g in self.all
            )
            self._folder.save_guest_links(GuestLinks(self._port or None, tuple(links), tuple(self.cancelled)))
