"""`--autoplay exec:COMMAND`: an outside program is sent the game as a JSON seat is, and plays it."""

import json
from collections.abc import Callable
from typing import Any

import trio

from p2pfish.problem import Problem
from p2pfish.rules.hands import Happening
from p2pfish.rules.moves import IllegalMove, Wish
from p2pfish.table.seat.news import Newcomer, Started
from p2pfish.table.seat.status import Status
from p2pfish.ui.console.child import Child, Ended, command_words
from p2pfish.ui.console.output import warn
from p2pfish.ui.json.lines import ending_json, error_json, prompt_json, update_json
from p2pfish.view.moves import TOO_LONG, CardMove, NotUnderstood, SayMove, read_move
from p2pfish.view.updates import Ending, Update
from p2pfish.words.phrase import say

_REFUSALS = 20  # in a row, after which the program is taken to be stuck


class ProgramSeat:
    def __init__(self, command: str) -> None:
        self._words = command_words(command)
        self._child: Child | None = None
        self._unsent: list[dict[str, Any]] = []
        self._has_game = trio.Event()
        self._started: Started | None = None
        self._prompted: int | None = None  # the round of the last prompt

    def show(self, update: Update) -> None:
        if isinstance(update, Started) and update.you is not None:
            self._started, self._prompted = update, None
            self._has_game.set()
        if self._started is None:
            return
        if isinstance(update, Status):
            self._prompt(update, self._started.names)
        elif isinstance(update, Ending):
            self._send(ending_json(update))
            self._started, self._has_game = None, trio.Event()
        elif isinstance(update, Started | Happening | Newcomer) and (line := update_json(update)):
            self._send(line)

    def _prompt(self, status: Status, names: list[str]) -> None:
        view = status.view
        is_due = view and view.on_turn and status.stage != "ending" and names[view.seat] in status.awaited
        if view and is_due and not status.has_wish and self._prompted != status.round:
            self._prompted = status.round
            self._send(prompt_json(view) | ({} if status.clock is None else {"clock": status.clock}))

    async def play(self, move: Callable[[Wish], None]) -> None:
        """A program that exits after a game is started again for the next."""
        async with trio.open_nursery() as pipes:
            while True:
                await self._has_game.wait()
                try:
                    await self._run(await Child.start(self._words, pipes), move)
                except Ended as ended:
                    if self._started:
                        raise Problem.of("notice.program-failed", how=str(ended)) from None

    async def finish(self) -> None:
        if self._child:
            await self._child.close()

    async def _run(self, child: Child, move: Callable[[Wish], None]) -> None:
        self._child = child
        self._send()
        try:
            await self._listen(child, move)
        finally:
            self._child = None
            child.kill()

    def _send(self, *lines: dict[str, Any]) -> None:
        self._unsent += lines
        while self._child and self._unsent:
            self._child.write(json.dumps(self._unsent.pop(0), separators=(",", ":")) + "\n")

    async def _listen(self, child: Child, move: Callable[[Wish], None]) -> None:
        refusals = 0
        while refusals < _REFUSALS:
            try:
                if wish := self._wish(await child.read()):
                    move(wish)
                    refusals = 0
            except (NotUnderstood, IllegalMove) as refusal:
                refusals += 1
                self._send(error_json(refusal))
                warn(say("notice.program-refused", reason=refusal.phrase))
        raise Ended(f"sent {_REFUSALS} bad moves in a row")

    def _wish(self, line: str | None) -> Wish | None:
        if line is None:
            raise NotUnderstood(TOO_LONG)
        if not line or isinstance(sent := read_move(line), SayMove):
            return None
        if not isinstance(sent, CardMove):
            raise NotUnderstood("typed.only-cards")
        if self._started is None:
            raise IllegalMove("illegal.not-started")
        return sent.wish(self._started.rules)
