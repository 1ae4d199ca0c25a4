"""Who won on the chain that counts, and on what basis (SPEC section 7)."""

from collections.abc import Collection
from typing import Literal, NamedTuple, TypeAlias

from p2pfish.rules.steps import Over
from p2pfish.table.verifier.lineup import Lineup
from p2pfish.table.verifier.trail import People, Position, Trail

Basis: TypeAlias = Literal["played", "decided", "forfeit"]
Seats: TypeAlias = tuple[int, ...]


class Win(NamedTuple):
    seats: Seats = ()
    basis: Basis | None = None


def find_winners(trail: Trail, cheats: People, quits: Collection[tuple[bytes, int]]) -> Win:
    """`cheats` are people. Each quit is a person and an index in the trail, and is void before the deal."""
    tip = trail[-1]
    cheats -= tip.dropped  # or somebody who is long gone could still change the result
    earned, since = _earned(trail)
    in_disgrace = [
        seat for side in _sides_of(tip.lineup, earned.seats) if _loses(tip, side, cheats) for seat in side
    ]
    earned = earned._replace(seats=tuple(seat for seat in earned.seats if seat not in in_disgrace))
    last = since - 1 if earned.seats else len(trail) - 1
    signed = [(who, at) for who, at in quits if at <= last and who not in trail[last].dropped]
    quitters = frozenset(who for who, at in signed if trail[at].lineup.game.is_dealt)
    forfeit = _forfeit(trail[last], cheats, quitters)
    # A void quit forfeits nothing, but its author must not gain by the quits of those who believed it.
    is_unprovoked = forfeit == _forfeit(trail[last], cheats, frozenset(who for who, _ in signed))
    if forfeit and is_unprovoked and forfeit != earned.seats:
        return Win(forfeit, "forfeit")
    return earned if earned.seats else Win()


def _earned(trail: Trail) -> tuple[Win, int]:
    """The result by the scores alone, and the index from which it held."""
    ending = trail[-1].lineup.game
    for index, position in enumerate(trail):
        if side := position.lineup.game.uncatchable:
            return Win(side, "played" if side == ending.winners else "decided"), index
    return Win(ending.winners, "played") if isinstance(ending.due, Over) else Win(), len(trail) - 1


def _sides_of(lineup: Lineup, seats: Seats) -> list[Seats]:
    """The side of somebody who has left is their seat."""
    return [next((side for side in lineup.game.sides if seat in side), (seat,)) for seat in seats]


def _loses(at: Position, side: Seats, offenders: People) -> bool:
    """An offender sits on it, or nobody but offenders runs it."""
    players = [at.lineup.seats[seat] for seat in side]
    return any(p.identity in offenders for p in players) or all(p.runner in offenders for p in players)


def _forfeit(at: Position, cheats: People, quitters: People) -> Seats:
    lineup, gone = at.lineup, at.dropped | quitters
    # Stalling must win nothing, so a quit costs a team nothing while the rest could go on.
    offenders = cheats if lineup.can_go_on_without(gone) else cheats | quitters
    if not offenders or (lineup.terms.rules.teams and not lineup.words):
        return ()  # before the toss there are no teams
    left = [
        side
        for side in lineup.game.sides
        if not _loses(at, side, offenders)
        and not {lineup.seats[seat].runner for seat in side} <= gone | cheats
    ]
    return left[0] if len(left) == 1 else ()
