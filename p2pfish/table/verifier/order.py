"""Which kind of round follows which."""

from typing import Any

from p2pfish.rules.steps import Decide, Draw, Floor, Reply, Restock, Substitute
from p2pfish.table.verifier.rebuilding import FlagsStage, SiftStage, SubstituteStage
from p2pfish.table.verifier.stages import (
    CoinStage,
    CommitStage,
    DrawStage,
    FloorStage,
    MoveStage,
    ShuffleStage,
    Stage,
)


def following(closed: Stage[Any, Any]) -> Stage[Any, Any] | None:
    """None when the game is over."""
    state = closed.state
    match closed:
        case CommitStage() if not state.words:
            return CoinStage(state)
        case CoinStage() | FlagsStage():
            return ShuffleStage(state, state.members)
        case ShuffleStage() if closed.later:
            return ShuffleStage(state, closed.later)
        case ShuffleStage() if isinstance(state.game.due, Restock):
            return SiftStage(state)
        case SubstituteStage():
            return CommitStage(state)
    match due := state.game.due:
        case Draw():
            return DrawStage(state, due)
        case Floor():
            return FloorStage(state, due)
        case Decide() | Reply():
            return MoveStage(state, due.seat)
        case Substitute():
            return SubstituteStage(state, due.seat)
        case Restock():
            return FlagsStage(state)
    return None
