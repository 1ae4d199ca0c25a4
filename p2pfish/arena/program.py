"""An `exec:` player: another program, which gets the JSON seat's stream, game after game."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import trio

from p2pfish.bots.contest import Forfeit
from p2pfish.rules.events import Event, event_json
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Declare, IllegalMove, Wish
from p2pfish.rules.options import Rules
from p2pfish.table.people import Person
from p2pfish.table.seat.news import Started
from p2pfish.ui.console.child import Child, Ended, command_words
from p2pfish.ui.json.lines import end_json, error_json, prompt_json, start_json
from p2pfish.view.moves import TOO_LONG, CardMove, NotUnderstood, QuitMove, SayMove, read_move

_START_SECONDS = 2  # on top of the patience, for a first move
_STRIKES = 3  # times too slow, after which it isn't waited for again
_LATE_DECLARATION_SECONDS = 0.02


class Program:
    def __init__(self, command: str, patience: float, nursery: trio.Nursery) -> None:
        self._nursery = nursery
        self._words = command_words(command)
        self._patience = patience
        self._child: Child | None = None
        self._unsent: list[dict[str, Any]] = []
        self._seat = 0
        self._strikes = 0
        self._has_moved = False  # since it was started
        # A declaration may cross a prompt, so after one a move that no longer fits is nobody's fault.
        self._has_declared = False

    def begin(self, rules: Rules, seat: int) -> None:
        self._seat = seat
        people = [Person(f"Seat {number}", "", "bot", None) for number in range(rules.seats)]
        self._unsent = [start_json(Started(rules, tuple(people), seat, ()))]

    def observe(self, event: Event) -> None:
        self._unsent.append(event_json(event))

    async def choose(self, view: View) -> Wish | None:
        """Raises Forfeit. Out of turn it takes only what the program has already said."""
        too_slow = f"took more than {self._patience:g} s over a move"
        if self._strikes >= _STRIKES:
            raise Forfeit(self._seat, too_slow)
        if view.on_turn:
            self._unsent.append(prompt_json(view))
        try:
            with trio.move_on_after(self._patience + _START_SECONDS * (view.on_turn and not self._has_moved)):
                while not (wish := self._wish(view, await (await self._running()).read(view.on_turn))):
                    pass
                self._has_moved = True
                return wish
        except trio.WouldBlock:
            return None
        except Ended as ended:
            raise self._forfeit(str(ended)) from None
        self._strikes += 1
        raise self._forfeit(too_slow)

    async def end(self, scores: Sequence[int], winners: Sequence[int]) -> None:
        self._unsent.append(end_json(scores, winners))
        if self._child:
            child = await self._running()
            with trio.move_on_after(_LATE_DECLARATION_SECONDS), suppress(Ended):
                while self._has_declared:
                    await child.read()

    async def close(self) -> None:
        if self._child:
            await self._child.close()

    async def _running(self) -> Child:
        """The program, started if need be, and with all that it is due on its way."""
        self._child = self._child or await Child.start(self._words, self._nursery)
        if self._unsent:
            self._child.write(
                "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in self._unsent)
            )
        self._unsent.clear()
        return self._child

    def _wish(self, view: View, line: str | None) -> Wish | None:
        try:
            if line is None:
                raise NotUnderstood(TOO_LONG)
            if not line or isinstance(sent := read_move(line), SayMove):
                return None
            if isinstance(sent, QuitMove):
                raise self._forfeit("quit")
            if not isinstance(sent, CardMove):
                raise NotUnderstood("typed.only-cards")
            move = sent.wish(view.game.rules)
        except (NotUnderstood, IllegalMove) as unclear:
            raise self._forfeit(f"sent something that is no move: {unclear}") from None
        self._has_declared |= isinstance(move, Declare) and view.game.rules.kind.has_declarations
        try:
            view.game.prepare(view.seat, view.hand, move)
        except IllegalMove as illegal:
            if not self._has_declared:
                raise self._forfeit(f"moved illegally: {illegal}") from None
            self._unsent.append(error_json(illegal))
            return None
        return move

    def _forfeit(self, reason: str) -> Forfeit:
        """The next game starts the program afresh."""
        if self._child:
            self._child.kill()
        self._child, self._has_declared, self._has_moved = None, False, False
        return Forfeit(self._seat, reason)
