"""Who sat in a game and what they scored: by one record, or on the chain that counts."""

from collections.abc import Sequence
from typing import NamedTuple

from p2pfish.audit.report import Report
from p2pfish.table.people import Person
from p2pfish.telling.findings import fate, has_ruled_scores, role
from p2pfish.telling.rulings import listed_scores, ruled_fate


class Row(NamedTuple):
    person: Person
    score: int
    note: str
    substitute: Person | None


def _note(person: Person, is_unsigned: bool, fate_word: str) -> str:
    return ", ".join(filter(None, ["signed nothing here" if is_unsigned else role(person), fate_word]))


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
    return [f"The scores that count are {listed_scores(report.ruling.names, report.ruling.scores)}."]


def table_words(reports: Sequence[Report]) -> list[tuple[str, ...]]:
    """There is more than one set only if somebody showed different people different tosses."""
    return sorted({report.words for report in reports if report.words})
