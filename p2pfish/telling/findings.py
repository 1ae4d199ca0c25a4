"""An audit's findings in plain words."""

from collections.abc import Iterable, Sequence

from p2pfish.audit.report import Damaged, Report
from p2pfish.table.people import Person
from p2pfish.telling.phrases import counted, listed
from p2pfish.telling.rulings import dropped_names, fate_word, listed_scores


def role(person: Person) -> str:
    if person.kind == "bot":
        return f"bot run by {person.run_by}" if person.run_by else "bot"
    if person.kind == "guest":
        return f"guest on {person.run_by}'s computer" if person.run_by else "guest"
    return "played by a bot" if person.kind == "autoplay" else ""


def disclosures(people: Iterable[Person]) -> list[str]:
    """Who has to be trusted with a guest's hand."""
    guests: dict[str, list[str]] = {}
    for person in people:
        if person.kind == "guest" and person.run_by:
            guests.setdefault(person.run_by, []).append(person.name)
    return [
        f"{runner}'s computer runs the {'seat' if len(names) == 1 else 'seats'} of {listed(names)}, "
        f"and could see and play {'that hand' if len(names) == 1 else 'those hands'}."
        for runner, names in guests.items()
    ]


def fate(report: Report, seat: int) -> str:
    """One word for a seat whose player didn't stay to the end."""
    return fate_word(report.ruling, report.people[seat], seat in report.dropped)


def verdict_words(report: Report | Damaged) -> str:
    if isinstance(report, Damaged):
        return f"{report.reason} It shows nothing against anyone."
    names = [person.name for person in report.people]

    def who(seats: Sequence[int]) -> str:
        return listed([names[seat] for seat in seats])

    match report.verdict:
        case "cheated":
            deeds = " ".join(f"{c.name} {c.reason} (round {c.round})." for c in report.culprits)
            return f"{deeds} Their own signature shows it."
        case "incomplete" if _has_ruled_ending(report):
            return "Nothing in the record is false. Alone it is unconfirmed, but another confirms its ending."
        case "incomplete" if report.reaches_end:
            return "Nothing in the record is false, but its ending doesn't count."
        case "incomplete":
            is_moot = not all(departure.counts for departure in report.ruling.departures)
            why = f": it was waiting for {who(report.awaited)}" if report.awaited and not is_moot else ""
            return f"Nothing in the record is false, but the game stops early{why}."
        case "proved":
            return (
                f"Every move was proved true. The secrets of {who(report.unopened)} were not revealed "
                "afterwards, which is not cheating."
            )
    return "The deal was fair, nobody lied, and every hand has been opened and agrees."


def file_words(report: Report | Damaged) -> str:
    """A record's own verdict, for below its game's ruling."""
    if isinstance(report, Damaged):
        return verdict_words(report)
    if report.verdict == "cheated":
        words = f"The ruling says what {listed([culprit.name for culprit in report.culprits])} did."
    elif report.verdict == "incomplete" and report.reaches_end and not _has_ruled_ending(report):
        words = "Nothing in the record is false."
    else:
        words = verdict_words(report)
    return " ".join([words, *bearing_words(report)])


def bearing_words(report: Report) -> list[str]:
    """How a record stands to its game's ruling, if that doesn't follow it to its end."""
    if report.reaches_end and not _has_ruled_ending(report):
        names = [report.substitutes.get(seat, person).name for seat, person in enumerate(report.people)]
        scores = listed_scores(names, report.scores)
        if report.ruling.is_complete or report.verdict in ("opened", "proved"):
            return [f"Another record overrules its ending, so its own scores ({scores}) don't count."]
        return [f"Its ending doesn't count, so its own scores ({scores}) are unconfirmed."]
    if report.reaches_end or not report.ruling.is_complete:
        return []
    is_on_the_way = _own_dropped(report) <= dropped_names(report.ruling)
    return ["Another record completes it." if is_on_the_way else "Another record overrules it."]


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
    checks = [
        f"{counted(checked.signatures, 'signature')}, and that each message follows from the last",
        f"the proofs of {counted(checked.shuffles_proved, 'shuffle')}, "
        f"and {checked.other_proofs} more for keys, draws and moves",
    ]
    if checked.shuffles_redone:
        checks.append(
            f"{counted(checked.shuffles_redone, 'shuffle')} again, redone from the revealed secrets"
        )
    if checked.claims_opened:
        checks.append(
            f"{counted(checked.claims_opened, 'statement')} about hidden cards against the open hands"
        )
    return checks
