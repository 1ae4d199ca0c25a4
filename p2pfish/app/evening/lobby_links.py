"""A lobby on real links, by the real clock."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count

import trio

from p2pfish.app.changes import Changes
from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.side import (
    Admitted,
    Answered,
    Gathering,
    HangUp,
    LobbyEffect,
    LobbySide,
    refusal_of_guests,
)
from p2pfish.net.addresses import Address, as_ip
from p2pfish.net.link import Link, LinkClosed
from p2pfish.store.games import Contacts
from p2pfish.table.seat.effects import LinkId, Send
from p2pfish.view.updates import Screen

_TICK_SECONDS = 1


class LobbyLinks:
    def __init__(self, side: LobbySide, screen: Screen, on_seated: Callable[[], None] = lambda: None) -> None:
        self.side = side
        self._screen = screen
        self._on_seated = on_seated
        self._numbers = count()
        self._links: dict[LinkId, Link] = {}
        self._reading: dict[LinkId, trio.CancelScope] = {}
        self._answer: Answered | None = Answered()  # None while a `bring` awaits one
        self._changes = Changes()

    def do(self, effects: Iterable[LobbyEffect]) -> None:
        for effect in effects:
            match effect:
                case Send():
                    if link := self._links.get(effect.link):
                        link.send(effect.frame)
                case HangUp():
                    self._links.pop(effect.link).close()
                case Admitted():
                    self._links[effect.link].is_visitor = False
                    self._on_seated()
                case Answered():
                    self._answer = effect
                case _:
                    self._screen(effect)
        self._changes.ring()

    async def carry(self, link: Link) -> None:
        """Until the link closes, or the game is to have it. A look has just gone over it."""
        side, number = self.side, next(self._numbers)
        self._links[number] = link
        try:
            self.do(side.link_up(number, link.peer, link.address.host, trio.current_time()))
            while number in self._links and not side.hands_over(number):
                with trio.move_on_after(_TICK_SECONDS) as self._reading[number]:
                    frame = await link.receive()
                    self.do(side.receive(number, frame, trio.current_time()))
                    if not (link.is_visitor or side.is_ready):
                        await trio.sleep(1 / side.frames_per_second)
                self.do(side.tick(trio.current_time()))
            if number not in self._links:  # what it still holds, from before the hanging up, is not read
                raise LinkClosed
        except LinkClosed:
            self.do(side.link_down(number))
        finally:
            self._reading.pop(number, None)
            self._changes.ring()

    async def bring(self, names: Sequence[str], held: int) -> None:
        """Have these guests, and seats for more. Raises Problem, and then nothing changes."""
        effects = self.side.bring(names, held, trio.current_time())
        self._answer = None
        self.do(effects)
        # Shielded, since the host may agree whether or not anybody is still waiting to hear it.
        with trio.CancelScope(shield=True):
            while self._answer is None and self._reading:
                await self._changes.wait()
        if problem := self._answer.problem if self._answer else refusal_of_guests("full"):
            raise problem

    async def until_ready(self) -> None:
        """Until the table is full, and the lobby has stopped reading its players' links."""
        while not self.side.is_ready:
            await self._changes.wait()
        while reading := [scope for number, scope in self._reading.items() if self.side.hands_over(number)]:
            for scope in reading:
                scope.cancel()
            await self._changes.wait()

    def start(self, port: int) -> tuple[Gathering, list[Link], Contacts]:
        """Nothing goes out until the caller next waits. `port` is this computer's."""
        gathering, effects = self.side.start()
        self.do(effects)
        links = [link for number, link in self._links.items() if self.side.hands_over(number)]
        is_host = isinstance(self.side, HostLobby)
        addresses = gathering.addresses if is_host else _as_seen_from_here(gathering, links[0])
        return gathering, links, Contacts(port, {peer.hex(): (at,) for peer, at in addresses.items()})


def _as_seen_from_here(gathering: Gathering, host: Link) -> dict[bytes, Address]:
    """The host sees a player on its own computer at a loopback address."""
    ips = {peer: (ip, port) for peer, (given, port) in gathering.addresses.items() if (ip := as_ip(given))}
    addresses = {
        peer: Address(host.address.host if ip.is_loopback else str(ip), port)
        for peer, (ip, port) in ips.items()
    }
    return addresses | {host.peer: host.address}
