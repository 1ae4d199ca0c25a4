"""An audit's report as text."""

from p2pfish.audit.report import Damaged, Report
from p2pfish.cli.output import wrapped
from p2pfish.telling.findings import checks_made, disclosures, fate, role, verdict_words
from p2pfish.telling.rulings import reasons, result_words


def describe(report: Report | Damaged) -> str:
    if isinstance(report, Damaged):
        return wrapped(f"Verdict: damaged. {verdict_words(report)}")
    names, kind = [person.name for person in report.people], report.rules.kind
    house_rules = " ".join(setting for setting, _ in report.rules.house_rules())
    title = f"{kind.title} ({house_rules})" if house_rules else kind.title
    lines = [wrapped(f"{title}: {result_words(report.ruling)}")]
    width = max(map(len, names))
    for seat, person in enumerate(report.people):
        note = "signed nothing here" if seat in report.unsigned else role(person)
        note = ", ".join(filter(None, [note, fate(report, seat)]))
        lines.append(
            f"  {person.name:{width}}  {report.scores[seat]:2}  {person.fingerprint}  {note}".rstrip()
        )
        if substitute := report.substitutes.get(seat):
            lines.append(f"    then {substitute.name}  {substitute.fingerprint}  {role(substitute)}")
    lines += map(wrapped, [*reasons(report.ruling), *disclosures(report.people)])
    if report.words:
        lines.append(f"Table words: {' '.join(report.words)}")
    lines += ["", wrapped(f"Verdict: {report.verdict}. {verdict_words(report)}")]
    lines += [wrapped(f"Checked {check}.", indent="  ") for check in checks_made(report)]
    return "\n".join(lines)
