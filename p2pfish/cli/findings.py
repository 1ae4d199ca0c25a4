"""An audit's findings in plain words."""

from collections.abc import Sequence

from p2pfish.audit.report import Damaged, Person, Report
from p2pfish.cli.output import counted, listed, wrapped


def role(person: Person) -> str:
    if person.kind == "bot":
        return f"bot run by {person.run_by}" if person.run_by else "bot"
    return "played by a bot" if person.kind == "autoplay" else ""


def _result_words(report: Report) -> str:
    winners, has_teams = report.winners, report.rules.kind.has_teams
    if not winners:
        return "no result."
    scores = [score for seat, score in enumerate(report.scores) if has_teams or seat not in report.dropped]
    best = report.scores[winners[0]]
    who = listed([report.substitutes.get(seat, report.people[seat]).name for seat in winners])
    if len(winners) == len(scores):
        return f"a draw, at {best} each."
    if has_teams:
        return f"{who} win, {best} to {min(scores)}."
    verb = "wins" if len(winners) == 1 else "share the win"
    tie_break = ", on the tie-break" if scores.count(best) > len(winners) else ""
    return f"{who} {verb} with {counted(best, 'book')}{tie_break}."


def describe(report: Report | Damaged) -> str:
    if isinstance(report, Damaged):
        return wrapped(f"Verdict: damaged. {report.reason} It shows nothing against anyone.")
    names, kind = [person.name for person in report.people], report.rules.kind
    house_rules = " ".join(setting for setting, _ in report.rules.house_rules())
    title = f"{kind.title} ({house_rules})" if house_rules else kind.title
    lines = [wrapped(f"{title}: {_result_words(report)}")]
    width = max(map(len, names))
    for seat, person in enumerate(report.people):
        note = "signed nothing here" if seat in report.unsigned else role(person)
        note = ", ".join(filter(None, [note, "left" * (seat in report.dropped)]))
        lines.append(
            f"  {person.name:{width}}  {report.scores[seat]:2}  {person.fingerprint}  {note}".rstrip()
        )
        if substitute := report.substitutes.get(seat):
            lines.append(f"    then {substitute.name}  {substitute.fingerprint}  {role(substitute)}")
    if report.words:
        lines.append(f"Table words: {' '.join(report.words)}")
    lines += ["", wrapped(f"Verdict: {report.verdict}. {_verdict_words(report, names)}")]
    lines += [wrapped(f"Checked {check}.", indent="  ") for check in _checks(report)]
    return "\n".join(lines)


def _verdict_words(report: Report, names: Sequence[str]) -> str:
    def who(seats: Sequence[int]) -> str:
        return listed([names[seat] for seat in seats])

    match report.verdict:
        case "cheated":
            deeds = " ".join(f"{c.name} {c.reason} (round {c.round})." for c in report.culprits)
            return f"{deeds} Their own signature shows it."
        case "incomplete":
            why = f"it was waiting for {who(report.awaited)}"
            if report.stopped:  # a stop frees everyone from moving, whatever reason it gives
                why = f"{who(report.quitters)} quit" if report.quitters else "the players stopped"
            elif report.dropped:
                why += f", after going on without {who(report.dropped)}"
            return f"Nothing in it is false, but the game stops early: {why}."
        case "proved":
            return (
                f"Every move was proved true. The secrets of {who(report.unopened)} were not revealed "
                "afterwards, which is not cheating."
            )
    return "The deal was fair, nobody lied, and every hand has been opened and agrees."


def _checks(report: Report) -> list[str]:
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
