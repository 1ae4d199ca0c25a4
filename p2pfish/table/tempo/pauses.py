"""Anybody can pause, and anybody can go on. A seat has one pause of each kind between two moves."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from p2pfish.rules.moves import IllegalMove
from p2pfish.table.verifier.state import TableState
from p2pfish.wire import limits
from p2pfish.wire.log import Halt, Here, Lift

_Kind: TypeAlias = tuple[bytes, bool]  # a seat, and whether it is declaring


@dataclass(frozen=True)
class Paused:
    name: str
    is_declaring: bool


@dataclass(frozen=True)
class WentOn:
    name: str


def _kind(of: Halt | Lift) -> _Kind:
    return of.seat, of.is_declaring


class Pauses:
    def __init__(self, state: TableState) -> None:
        self.standing: dict[Halt, float] = {}  # and since when
        self.own_halts: dict[_Kind, Halt] = {}
        self.own_lifts: dict[_Kind, Lift] = {}
        self._state = state
        self._lifted: dict[_Kind, int] = {}  # up to that count of moves. A note can't take it back

    @property
    def shown(self) -> tuple[Paused, ...]:
        return tuple(Paused(self._name(halt.seat), halt.is_declaring) for halt in self.standing)

    def holds_back(self, seat: bytes) -> bool:
        """Whoever has asked for time to declare may move."""
        is_declaring = any(halt.seat == seat for halt in self.standing)
        return bool(self.standing) and not (is_declaring and all(h.is_declaring for h in self.standing))

    def pause(self, seat: bytes, is_declaring: bool, moves: int) -> None:
        """Raises IllegalMove."""
        halt = Halt(seat, is_declaring, moves)
        if is_declaring and not self._state.terms.rules.kind.has_declarations:
            raise IllegalMove("illegal.nothing-to-declare")
        if self._is_lifted(halt):
            raise IllegalMove("illegal.paused-already")
        self.own_halts.setdefault(_kind(halt), halt)

    def go_on(self, by: bytes, moves: int, only_own_declaring: bool = False) -> None:
        for halt in self.standing:
            if not only_own_declaring or _kind(halt) == (by, True):
                self.own_lifts[_kind(halt)] = Lift(halt.seat, halt.is_declaring, moves, by)

    def follow(self, heard: Mapping[bytes, Here], moves: int, now: float) -> list[Paused | WentOn]:
        """A note counts once this chain has made the moves that it names, so that all come to agree."""
        lifters: dict[_Kind, bytes] = {}
        halts: dict[_Kind, Halt] = {}
        for author, here in heard.items():
            for lift in here.lifts:
                is_known = self._runs(author, lift.by) and lift.seat in self._state.players
                if is_known and self._lifted.get(_kind(lift), -1) < lift.moves <= moves:
                    self._lifted[_kind(lift)], lifters[_kind(lift)] = lift.moves, lift.by
            halts |= {_kind(h): h for h in here.halts if self._may_halt(author, h) and h.moves <= moves}
        ended = []
        for halt, since in list(self.standing.items()):
            is_spent = halt.is_declaring and now - since >= limits.DECLARING_SECONDS
            if not self._is_lifted(halt) and (is_spent or halts.get(_kind(halt)) != halt):
                self._lifted[_kind(halt)] = moves
            if self._is_lifted(halt):
                del self.standing[halt]
                ended.append(lifters.get(_kind(halt), halt.seat))
        begun = [halt for halt in halts.values() if not (halt in self.standing or self._is_lifted(halt))]
        self.standing |= dict.fromkeys(begun, now)
        self.own_halts = {kind: halt for kind, halt in self.own_halts.items() if not self._is_lifted(halt)}
        news: list[Paused | WentOn] = [Paused(self._name(halt.seat), halt.is_declaring) for halt in begun]
        return news + [WentOn(self._name(by)) for by in ended[-1:] if not self.standing]

    def _is_lifted(self, halt: Halt) -> bool:
        return halt.moves <= self._lifted.get(_kind(halt), -1)

    def _may_halt(self, author: bytes, halt: Halt) -> bool:
        has_cause = not halt.is_declaring or self._state.terms.rules.kind.has_declarations
        return has_cause and self._runs(author, halt.seat)

    def _runs(self, author: bytes, seat: bytes) -> bool:
        return seat in self._state.players and self._state.players[seat].runner == author

    def _name(self, seat: bytes) -> str:
        return self._state.players[seat].name
