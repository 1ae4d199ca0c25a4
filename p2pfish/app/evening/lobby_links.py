"""A lobby on real links and a real disk, by the real clock."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count

import trio

from p2pfish.app.changes import Changes
from p2pfish.lobby.effects import (
    Admitted,
    Answered,
    ForgetTerms,
    Gathering,
    HangUp,
    KeepAlive,
    KeepTerms,
    LobbyEffect,
    TableNews,
)
from p2pfish.lobby.side import LobbySide
from p2pfish.net.link import Link, LinkClosed
from p2pfish.problem import Problem
from p2pfish.store.games import GameFolder
from p2pfish.table.seat.effects import LinkId, Send
from p2pfish.view.updates import Update

_TICK_SECONDS = 1
_PARTING_SECONDS = 3  # for a watcher to read the end of the game


class LobbyLinks:
    def __init__(
        self,
        side: LobbySide,
        screen: Callable[[Update | TableNews], None],
        keep: Callable[[Gathering], GameFolder],
        on_seated: Callable[[], None] = lambda: None,
    ) -> None:
        """`keep` stores the terms, or raises Problem."""
        self.side = side
        self.changes = Changes()
        self._screen = screen
        self._keep = keep
        self._on_seated = on_seated
        self._numbers = count()
        self._links: dict[LinkId, Link] = {}
        self._reading: dict[LinkId, trio.CancelScope] = {}
        self._answer: Answered | None = Answered()  # None while a `bring` awaits one
        self.folder: GameFolder | None = None  # of the terms that are stored
        self._failure: Problem | None = None

    def do(self, effects: Iterable[LobbyEffect]) -> None:
        """The caller may be a screen's task or a stranger's, so a failure waits for `check`."""
        try:
            for effect in () if self._failure else effects:
                self._do(effect)
        except Problem as problem:
            self._failure = problem
        self.changes.ring()

    def check(self) -> None:
        if self._failure:
            raise self._failure

    def _do(self, effect: LobbyEffect) -> None:
        match effect:
            case Send() | HangUp() | KeepAlive() | Admitted() if effect.link not in self._links:
                pass
            case Send():
                self._links[effect.link].send(effect.frame)
            case HangUp():
                self._links.pop(effect.link).close()
            case KeepAlive():
                self._links[effect.link].is_visitor = False
                self._links[effect.link].keep_alive()
            case Admitted():
                self._links[effect.link].peer = effect.peer
                self._on_seated()
            case Answered():
                self._answer = effect
            case KeepTerms():
                self.folder = self._keep(effect.gathering)
            case ForgetTerms():
                self.forget_terms()
            case _:
                self._screen(effect)

    async def part(self) -> None:
        """Those who are in hang up when they have heard it."""
        last_words = self.side.leave()
        told = [self._links[w.link] for w in last_words if isinstance(w, Send) and w.link in self._links]
        self.do(last_words)
        self.forget_terms()
        with trio.move_on_after(_PARTING_SECONDS):
            for link in told:
                await link.closed.wait()
        for link in self._links.values():
            link.close()

    def forget_terms(self) -> None:
        if self.folder:
            self.folder.discard()
            self.folder = None

    async def carry(self, link: Link) -> None:
        """Until the link closes, or the game is to have it. A look has just gone over it."""
        side, number = self.side, next(self._numbers)
        self._links[number] = link
        try:
            self.do(side.link_up(number, link.keys, link.address.host, trio.current_time()))
            while number in self._links and not (side.hands_over(number) or self._failure):
                with trio.move_on_after(_TICK_SECONDS) as self._reading[number]:
                    frame = await link.receive()
                    if number in self._links:  # what it still held when it was hung up is not read
                        self.do(side.receive(number, frame, trio.current_time()))
                    if not (link.is_visitor or side.hands_over(number)):
                        await trio.sleep(1 / side.frames_per_second)
                self.do(side.tick(trio.current_time()))
            if number not in self._links:
                raise LinkClosed
        except LinkClosed:
            is_given_up = self._links.pop(number, None) is None
            self.do(side.link_down(number, link.is_lost or is_given_up, trio.current_time()))
        except Problem:
            link.close()
            raise
        finally:
            self._reading.pop(number, None)
            self.changes.ring()

    async def bring(self, names: Sequence[str], held: int) -> None:
        """Have these guests, and seats for more. Raises Problem, and then nothing changes."""
        effects = self.side.bring(names, held, trio.current_time())
        self._answer = None
        self.do(effects)
        # Shielded, since the host may agree whether or not anybody is still waiting to hear it.
        with trio.CancelScope(shield=True):
            while self._answer is None and self._reading:
                await self.changes.wait()
        if problem := self._answer.problem if self._answer else Problem.of("lobby.silent-host"):
            raise problem

    async def hand_over(self) -> tuple[GameFolder, list[Link]]:
        """Wait until the game has begun, and the lobby has stopped reading its players' links."""
        while not (self.folder and self.side.is_ready):
            self.check()
            with trio.move_on_after(_TICK_SECONDS):
                await self.changes.wait()
                continue
            self.do(self.side.tick(trio.current_time()))
        while reading := [scope for number, scope in self._reading.items() if self.side.hands_over(number)]:
            for scope in reading:
                scope.cancel()
            await self.changes.wait()
        folder, self.folder = self.folder, None
        return folder, [
            self._links.pop(number) for number in list(self._links) if self.side.hands_over(number)
        ]
