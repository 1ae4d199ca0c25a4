"""Who has won what, by name, over several games. Only rulings count."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from p2pfish.audit.ruling import Ruling
from p2pfish.wire.evening import Earned, Scored
from p2pfish.wire.names import folded

__all__ = ["Scored", "Standings", "Total", "scored", "standings"]


@dataclass(frozen=True)
class Total:
    name: str
    games: int
    wins: float  # with ties split
    points: int  # books, or the half-suits of their teams
    keys: tuple[str, ...]  # the fingerprints that have played under this name

    def as_json(self) -> dict[str, Any]:
        fields = {"name": self.name, "games": self.games, "wins": self.wins, "points": self.points}
        return fields | ({"keys": list(self.keys)} if len(self.keys) > 1 else {})


@dataclass(frozen=True)
class Standings:
    games: int = 0
    players: tuple[Total, ...] = ()  # the leader first

    def as_json(self) -> dict[str, Any]:
        return {"type": "standings", "games": self.games, "players": [p.as_json() for p in self.players]}


def standings(games: Iterable[Scored]) -> Standings:
    """Their order makes no difference."""
    by_name: dict[str, list[tuple[Scored, Earned]]] = defaultdict(list)
    distinct = {game.game_id: game for game in games}.values()
    for game in distinct:
        for key, earned in {folded(earned.name): earned for earned in game.players}.items():
            by_name[key].append((game, earned))
    totals = sorted(map(_total, by_name.values()), key=lambda total: (-total.wins, -total.points, total.name))
    return Standings(len(distinct), tuple(totals))


def _total(played: Sequence[tuple[Scored, Earned]]) -> Total:
    wins = sum((Fraction(earned.has_won, game.winning_sides) for game, earned in played), Fraction())
    return Total(
        name=min(earned.name for _, earned in played),
        games=len(played),
        wins=wins.numerator if wins.denominator == 1 else float(wins),
        points=sum(earned.points for _, earned in played),
        keys=tuple(sorted({earned.fingerprint for _, earned in played})),
    )


def scored(ruling: Ruling) -> Scored:
    sides = {ruling.rules.team_at(seat) if ruling.rules.teams else seat for seat in ruling.winners}
    earned = sorted(_earnings(ruling), key=lambda each: (each.has_won, each.points, each.name))
    # Somebody who left one seat and finished in another has played one game.
    best = {folded(each.name): each for each in earned}
    players = tuple(sorted(best.values(), key=lambda each: each.name))
    return Scored(bytes.fromhex(ruling.game_id), _is_final(ruling), len(sides) or 1, players)


def _earnings(ruling: Ruling) -> Iterator[Earned]:
    """A seat's win and points go to whoever finished in it. Without a result there are none."""
    for seat, (first, last) in enumerate(zip(ruling.people, ruling.finishers, strict=True)):
        if seat in ruling.unsigned:  # anybody can write terms
            continue
        yield Earned(first.name, first.fingerprint, False, 0)
        counts = bool(ruling.winners) and seat not in ruling.disgraced
        if name := ruling.stand_ins.get(last.name, last.name):
            yield Earned(name, last.fingerprint, seat in ruling.winners, ruling.scores[seat] * counts)


def _is_final(ruling: Ruling) -> bool:
    """Otherwise somebody may have played on beyond these records."""
    done = {seat for seat, _ in ruling.stops}.union(*(d.gone for d in ruling.departures if d.counts))
    people = (seat for seat, person in enumerate(ruling.people) if not person.is_run_by_another)
    return ruling.is_complete or bool(ruling.culprits) or done.issuperset(people)
