"""What a host tells those who are in of its games: the results so far, and the game in play."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from p2pfish.lobby.effects import Outbox
from p2pfish.table.seat.effects import LinkId, Send
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.evening import NowPlaying, Scored

Frames: TypeAlias = Callable[[], list[bytes]]  # those of a game that it has not given before


@dataclass
class _Listener:
    results_told: int = 0
    is_offered: bool = False
    frames: Frames | None = None


class Gallery:
    def __init__(self, out: Outbox) -> None:
        self._out = out
        self._results: list[Scored] = []  # as they were announced, so a game may come again
        self._listeners: dict[LinkId, _Listener] = {}
        self._game: tuple[Terms, Callable[[], Frames]] | None = None

    @property
    def watching(self) -> list[LinkId]:
        return [link for link, listener in self._listeners.items() if listener.frames]

    def announce(self, result: Scored) -> None:
        if result != next((last for last in reversed(self._results) if last.game_id == result.game_id), None):
            self._results.append(result)

    def show(self, terms: Terms, open_feed: Callable[[], Frames]) -> None:
        self._game = terms, open_feed

    def end_show(self) -> None:
        self.pass_on()
        self._game = None
        for listener in self._listeners.values():
            listener.is_offered, listener.frames = False, None

    def begin_feed(self, link: LinkId, game_id: bytes) -> None:
        """Once for a link. A request for a game that has just ended is passed over."""
        listener = self._listeners.get(link)
        if listener and listener.is_offered and self._game and self._game[0].game_id == game_id:
            listener.frames = listener.frames or self._game[1]()

    def pass_on(self) -> None:
        for link, listener in self._listeners.items():
            self._out.add(*(Send(link, frame) for frame in (listener.frames() if listener.frames else ())))

    def follow(self, links: list[LinkId]) -> None:
        """These are the links that have been sent a lobby."""
        self._listeners = {link: self._listeners.get(link) or _Listener() for link in links}
        for link, listener in self._listeners.items():
            for result in self._results[listener.results_told :]:
                self._out.send(link, result)
            listener.results_told = len(self._results)
            if self._game and not listener.is_offered:
                listener.is_offered = True
                self._out.send(link, NowPlaying(self._game[0].encoded))
        self.pass_on()
