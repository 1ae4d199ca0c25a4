"""Keeps a table's standings true to the records, by asking for those that could show more."""

from collections.abc import Callable

import trio

from p2pfish.app.changes import Changes
from p2pfish.app.evening.memory import TableMemory
from p2pfish.app.evening.record_desk import RecordDesk
from p2pfish.app.history.filing import score_game
from p2pfish.app.shell import short_id
from p2pfish.table.seat.news import Notice
from p2pfish.view.updates import Screen
from p2pfish.words.phrase import Phrase

_RETRY_SECONDS = 2
_TRIES = 3
_SETTLING_SECONDS = 10  # for the host to ask for a record in its turn


class Scorekeeper:
    def __init__(
        self, memory: TableMemory, desk: RecordDesk, me: bytes, screen: Screen, on_change: Callable[[], None]
    ) -> None:
        self.changes = Changes()
        self._memory = memory
        self._desk = desk
        self._me = me
        self._screen = screen
        self._on_change = on_change
        self._tries: dict[tuple[bytes, bytes], int] = {}
        self._disputed_since: dict[bytes, float] = {}
        self._told: set[bytes] = set()

    async def recover(self, but: bytes | None) -> None:
        """After a restart. A game may have been filed just before the crash."""
        memory = self._memory
        for game_id, folder in list(memory.folders.items()):
            if game_id != but and game_id not in memory.scorebook.own:
                if result := await trio.to_thread.run_sync(score_game, folder):
                    memory.scorebook.note(result)
                else:
                    del memory.folders[game_id]
            if game_id != but:
                self._desk.add(folder)

    async def run(self, is_in_lobby: Callable[[], bool]) -> None:
        while True:
            change = self.changes.next
            wanted = self._wanted() if is_in_lobby() else []
            for game_id, peer in wanted:
                if (game_id, peer) in self._wanted():
                    await self._ask(game_id, peer)
            is_unsettled = is_in_lobby() and self._tell_of_disputes()
            with trio.move_on_after(_RETRY_SECONDS if wanted or is_unsettled else float("inf")):
                await change.wait()

    def _wanted(self) -> list[tuple[bytes, bytes]]:
        """A host asks those who are back, and the others ask the host."""
        if not (lobby := self._memory.lobby):
            return []
        host = lobby.players[0].identity
        back = {p.runner for p in lobby.everyone} - set(lobby.away) if host == self._me else {host}
        # One record can be cut short, so a host who has asked anybody asks everybody.
        asked = [game_id for game_id, _ in self._tries if host == self._me]
        return [
            (game_id, peer)
            for game_id in dict.fromkeys(self._memory.scorebook.to_ask_about(host == self._me) + asked)
            for peer in self._desk.others_in(game_id)
            if peer in back and self._tries.get((game_id, peer), 0) < _TRIES
        ]

    async def _ask(self, game_id: bytes, peer: bytes) -> None:
        memory = self._memory
        self._tries[game_id, peer] = self._tries.get((game_id, peer), 0) + 1
        if record := await self._desk.fetch(game_id, peer, memory.addresses.get(peer, ())):
            self._tries[game_id, peer] = _TRIES
            folder = memory.folders[game_id]
            if result := await trio.to_thread.run_sync(score_game, folder, record, abandon_on_cancel=True):
                memory.scorebook.note(result)
                self._on_change()

    def _tell_of_disputes(self) -> bool:
        """Returns whether any is still settling."""
        lobby, now = self._memory.lobby, trio.current_time()
        if not lobby or lobby.players[0].identity == self._me or lobby.is_playing:
            return False
        disputed = [game_id for game_id in self._memory.scorebook.disputed if game_id not in self._told]
        self._disputed_since = {game_id: self._disputed_since.get(game_id, now) for game_id in disputed}
        for game_id, since in self._disputed_since.items():
            theirs = self._memory.scorebook.announced.get(game_id)
            if now - since >= _SETTLING_SECONDS or (theirs and theirs.is_final):
                self._told.add(game_id)
                host, game = lobby.players[0].name, short_id(game_id.hex())
                self._screen(Notice(Phrase("evening.disputed", host=host, game=game)))
        return bool(disputed)
