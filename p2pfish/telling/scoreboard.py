"""Who sat in a game and what they scored: by one record, or on the chain that counts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from p2pfish.audit.report import Report
from p2pfish.table.people import Person
from p2pfish.telling.findings import fate, has_ruled_scores, role
from p2pfish.telling.narration import team_name
from p2pfish.telling.rulings import credited, listed_scores, ruled_fate
from p2pfish.words.phrase import say


class Row(NamedTuple):
    person: Person
    score: int
    note: str
    substitute: Person | None


def _note(person: Person, is_unsigned: bool, fate_word: str) -> str:
    return say("piece.comma").join(
        filter(None, [say("ruling.unsigned") if is_unsigned else role(person), fate_word])
    )


def own_rows(report: Report) -> list[Row]:
    return [
        Row(
            person,
            report.scores[seat],
            _note(person, seat in report.unsigned, fate(report, seat)),
            report.substitutes.get(seat),
        )
        for seat, person in enumerate(report.people)
    ]


def ruled_rows(reports: Sequence[Report]) -> list[Row]:
    """`reports` are those of one game."""
    ruling = reports[0].ruling
    signers = {p.name for r in reports for seat, p in enumerate(r.people) if seat not in r.unsigned}
    substitutes = {(seat, p.name): p for report in reports for seat, p in report.all_substitutes}
    return [
        Row(
            person,
            ruling.scores[seat],
            _note(person, person.name not in signers, ruled_fate(ruling, seat)),
            substitutes.get((seat, ruling.names[seat])),
        )
        for seat, person in enumerate(ruling.people)
    ]


def scores_words(report: Report) -> list[str]:
    """For below a record's own scores, if the result doesn't rest on them."""
    if has_ruled_scores(report):
        return []
    return [say("ruling.scores-that-count", scores=listed_scores(report.ruling.names, report.ruling.scores))]


def words_shown(reports: Sequence[Report]) -> list[tuple[str, ...]]:
    """There is more than one set only if somebody showed different people different tosses."""
    return sorted({report.words for report in reports if report.words})


@dataclass(frozen=True)
class Placing:
    """A line of the final scores: a player, or a team."""

    name: str
    score: int
    has_won: bool


def own_placings(report: Report) -> list[Placing]:
    seats = enumerate(report.people)
    places = [
        Placing(report.substitutes.get(s, p).name, report.scores[s], s in report.winners) for s, p in seats
    ]
    return _by_side(report, places, [fate(report, seat) for seat in range(len(places))])


def ruled_placings(report: Report) -> list[Placing]:
    """The scores that count, whatever this record shows."""
    ruling = report.ruling
    seat_of = {person.name: seat for seat, person in enumerate(ruling.people)}
    seats = [seat_of[person.name] for person in report.people]
    places = [Placing(ruling.names[seat], ruling.scores[seat], seat in ruling.winners) for seat in seats]
    return _by_side(report, places, [ruled_fate(ruling, seat) for seat in seats])


def _by_side(report: Report, places: Sequence[Placing], fates: Sequence[str]) -> list[Placing]:
    places = [replace(place, name=credited(place.name, report.ruling.stand_ins)) for place in places]
    letters = report.ruling.team_letters
    teams = [
        replace(
            places[seats[0]],
            name=say("ruling.team", team=team_name(team, letters), names=[places[s].name for s in seats]),
        )
        for team, seats in enumerate(report.rules.teams)
    ]
    alone = [
        replace(place, name=say("ruling.with-fate", name=place.name, fate=word)) if word else place
        for place, word in zip(places, fates, strict=True)
    ]
    return sorted(teams or alone, key=lambda place: (not place.has_won, -place.score))
