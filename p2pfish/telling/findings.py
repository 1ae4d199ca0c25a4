"""An audit's findings in plain words."""

from collections.abc import Iterable, Sequence

from p2pfish.audit.report import Damaged, Report
from p2pfish.table.people import Person
from p2pfish.telling.rulings import dropped_names, fate_word, listed_scores
from p2pfish.words.phrase import say


def role(person: Person) -> str:
    return say("audit.run-by" if person.run_by else "audit.role", form=person.kind, runner=person.run_by)


def disclosures(people: Iterable[Person]) -> list[str]:
    """Who has to be trusted with a guest's hand."""
    guests: dict[str, list[str]] = {}
    for person in people:
        if person.kind == "guest" and person.run_by:
            guests.setdefault(person.run_by, []).append(person.name)
    return [
        say("audit.trusted", runner=runner, count=len(names), names=names) for runner, names in guests.items()
    ]


def fate(report: Report, seat: int) -> str:
    """One word for a seat whose player didn't stay to the end."""
    return fate_word(report.ruling, report.people[seat], seat in report.dropped)


def verdict_words(report: Report | Damaged) -> str:
    if isinstance(report, Damaged):
        return say("audit.damaged", reason=report.reason)
    if report.verdict == "cheated":
        return say("audit.cheated", deeds=[say("audit.deed", **vars(culprit)) for culprit in report.culprits])
    if report.verdict != "incomplete":
        return say(
            "audit.verdict", form=report.verdict, names=[report.people[s].name for s in report.unopened]
        )
    if report.reaches_end:
        return say("audit.confirmed-elsewhere" if _has_ruled_ending(report) else "audit.void-ending")
    is_waiting = bool(report.awaited) and all(departure.counts for departure in report.ruling.departures)
    return say(
        "audit.stops-early",
        form="waiting" * is_waiting,
        names=[report.people[s].name for s in report.awaited],
    )


def file_words(report: Report | Damaged) -> str:
    """A record's own verdict, for below its game's ruling."""
    if isinstance(report, Damaged):
        return verdict_words(report)
    if report.verdict == "cheated":
        words = say("audit.see-ruling", names=[culprit.name for culprit in report.culprits])
    elif report.verdict == "incomplete" and report.reaches_end and not _has_ruled_ending(report):
        words = say("audit.sound")
    else:
        words = verdict_words(report)
    return " ".join([words, *bearing_words(report)])


def bearing_words(report: Report) -> list[str]:
    """How a record stands to its game's ruling, if that doesn't follow it to its end."""
    if report.reaches_end and not _has_ruled_ending(report):
        names = [report.substitutes.get(seat, person).name for seat, person in enumerate(report.people)]
        scores = listed_scores(names, report.scores)
        is_overruled = report.ruling.is_complete or report.verdict in ("opened", "proved")
        return [say("audit.scores-overruled" if is_overruled else "audit.scores-unconfirmed", scores=scores)]
    if report.reaches_end or not report.ruling.is_complete:
        return []
    is_on_the_way = _own_dropped(report) <= dropped_names(report.ruling)
    return [say("audit.completed" if is_on_the_way else "audit.overruled")]


def has_ruled_scores(report: Report) -> bool:
    def by_name(people: Sequence[Person], scores: Sequence[int]) -> dict[str, int]:
        return {person.name: score for person, score in zip(people, scores, strict=True)}

    return by_name(report.people, report.scores) == by_name(report.ruling.people, report.ruling.scores)


def _has_ruled_ending(report: Report) -> bool:
    is_same_table = _own_dropped(report) == dropped_names(report.ruling)
    return report.reaches_end and report.ruling.is_complete and is_same_table and has_ruled_scores(report)


def _own_dropped(report: Report) -> set[str]:
    return {report.people[seat].name for seat in report.dropped}


def checks_made(report: Report) -> list[str]:
    checked = report.checked
    keys = ["audit.signatures", "audit.proofs"]
    keys += ["audit.shuffles"] * bool(checked.shuffles_redone) + ["audit.claims"] * bool(
        checked.claims_opened
    )
    return [say(key, **vars(checked)) for key in keys]
