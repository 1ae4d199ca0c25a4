"""What a game needs next. It follows from public state alone, so every peer agrees on who speaks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from p2pfish.rules.moves import Declare, Wish
from p2pfish.words.phrase import Phrase

Bid: TypeAlias = Literal["decline", "play", "declare"]  # "play" is to ask or to pass the turn


def bid_for(wish: Wish) -> Bid:
    return "declare" if isinstance(wish, Declare) else "play"


@dataclass(frozen=True)
class Draw:
    """Cards from the top of the pond, face down: (seat, how many) in order."""

    counts: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Floor:
    """More than one player may move now, so everyone says whether they want to."""

    turn: int
    declarers: tuple[int, ...]  # who may declare, in order of precedence

    def allows(self, seat: int, bid: Bid) -> bool:
        if bid == "declare":
            return seat in self.declarers
        return bid == "decline" or seat == self.turn

    def winner(self, bids: Mapping[int, Bid]) -> int | None:
        for seat in self.declarers:
            if bids[seat] == "declare":
                return seat
        return self.turn if bids[self.turn] == "play" else None


@dataclass(frozen=True)
class Decide:
    """One player chooses a move."""

    seat: int


@dataclass(frozen=True)
class Reply:
    """One player makes the move that their hand dictates."""

    seat: int


@dataclass(frozen=True)
class Substitute:
    """Somebody new takes this seat."""

    seat: int


@dataclass(frozen=True)
class Restock:
    """The cards in play that nobody at the table holds, of which there are `count`, become the pond."""

    count: int


@dataclass(frozen=True)
class Over:
    why: Phrase | None = field(default=None, compare=False)  # if a house rule has stopped play early


Step: TypeAlias = Draw | Floor | Decide | Reply | Substitute | Restock | Over
