"""An audit's findings in plain words."""

from collections.abc import Iterable, Sequence

from p2pfish.audit.people import Person
from p2pfish.audit.report import Damaged, Report
from p2pfish.telling.phrases import counted, listed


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
    person = report.people[seat]
    quitters = [report.ruling.people[each].name for each in report.ruling.quitters]
    return "left" if (person.run_by or person.name) in quitters else "dropped" * (seat in report.dropped)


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
        case "incomplete" if report.reaches_end:
            return "Nothing in it is false, but its ending doesn't count, so its scores are unconfirmed."
        case "incomplete":
            why = f": it was waiting for {who(report.awaited)}" if report.awaited else ""
            return f"Nothing in it is false, but the game stops early{why}."
        case "proved":
            return (
                f"Every move was proved true. The secrets of {who(report.unopened)} were not revealed "
                "afterwards, which is not cheating."
            )
    return "The deal was fair, nobody lied, and every hand has been opened and agrees."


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
