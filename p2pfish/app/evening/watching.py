"""Following the games of others, over the link to the host."""

from collections.abc import Awaitable, Callable, Collection

import trio

from p2pfish.app.changes import Changes
from p2pfish.problem import Problem
from p2pfish.table.seat.news import News
from p2pfish.table.seat.status import Status
from p2pfish.table.seat.watcher import Watcher
from p2pfish.table.verifier.terms import Terms
from p2pfish.view.updates import Begun, Screen
from p2pfish.wire import limits
from p2pfish.wire.codec import Malformed
from p2pfish.wire.evening import Style

_TICK_SECONDS = 0.25


class Watching:
    def __init__(
        self, screen: Screen, finished: Collection[bytes], file: Callable[[Watcher], Awaitable[None]]
    ) -> None:
        """A game whose id is among the `finished` is not watched again."""
        self.watcher: Watcher | None = None
        self.style = Style()  # of its game
        self._screen = screen
        self._finished = finished
        self._file = file
        self._offer: tuple[Terms, int, Style, Callable[[], None]] | None = None
        self._is_over = False
        self._status: Status | None = None
        self._changes = Changes()
        self._filing = trio.Lock()

    def offer(self, terms: Terms, clock: int, style: Style, ask: Callable[[], None]) -> None:
        self._offer = terms, clock, style, ask
        self._is_over |= bool(self.watcher and self.watcher.terms != terms)
        self._changes.ring()

    def note_end(self) -> None:
        """The host will send no more of this game."""
        self._offer, self._is_over = None, bool(self.watcher)
        self._changes.ring()

    def see(self, frame: bytes, table: str) -> None:
        """Raises Problem."""
        if self.watcher and not self._is_over:
            try:
                self._show(self.watcher, self.watcher.receive(frame, trio.current_time()))
            except Malformed as fault:
                raise Problem.of("lobby.bad-host", table=table, fault=fault) from None
            self._changes.ring()

    async def finish(self) -> None:
        """File what has been seen, if anything."""
        async with self._filing:
            watcher, self.watcher, self._is_over = self.watcher, None, False
            if watcher and watcher.record().messages:
                await self._file(watcher)

    async def run(self) -> None:
        while True:
            if self.watcher and (self._is_over or self.watcher.has_seen_all):
                await self.finish()
            elif self._offer:
                async with self._filing:
                    self._take_offer()
            else:
                with trio.move_on_after(_TICK_SECONDS if self.watcher else float("inf")):
                    await self._changes.wait()
                    continue
                if self.watcher:
                    self._show(self.watcher, self.watcher.tick(trio.current_time()))

    def _take_offer(self) -> None:
        offer, self._offer = self._offer, None
        if offer and offer[0].game_id not in self._finished and len(self._finished) < limits.GAMES:
            terms, clock, style, ask = offer
            if self.watcher is None:
                self.watcher, self.style, self._status = Watcher(terms, clock), style, None
                self._screen(Begun(style))
            ask()

    def _show(self, watcher: Watcher, news: list[News]) -> None:
        for each in news:
            self._screen(each)
        if self._status != (status := watcher.status):
            self._status = status
            self._screen(status)
