"""An audit's reports as text."""

from collections.abc import Sequence

from p2pfish.audit.report import Damaged, Report
from p2pfish.rules.options import Rules
from p2pfish.telling.findings import checks_made, disclosures, file_words, role, verdict_words
from p2pfish.telling.rulings import reasons, reasons_in_full, result_words
from p2pfish.telling.scoreboard import Row, own_rows, ruled_rows, scores_words, words_shown
from p2pfish.ui.console.output import printable, wrapped
from p2pfish.words.phrase import Phrase, say


def describe(report: Report | Damaged, warnings: Sequence[Phrase] = ()) -> str:
    """One record, by itself."""
    if isinstance(report, Damaged):
        return wrapped(_verdict(report, verdict_words(report)))
    lines = [wrapped(f"{_title(report.rules)}: {result_words(report.ruling)}"), *_table(own_rows(report))]
    lines += map(wrapped, [*reasons(report.ruling), *scores_words(report), *disclosures(report.people)])
    lines += _warning_lines(warnings)
    if report.words:
        lines.append(say("terminal.words", words=report.words))
    lines += ["", wrapped(_verdict(report, verdict_words(report)))]
    lines += [wrapped(say("terminal.checked", check=check), indent="  ") for check in checks_made(report)]
    return "\n".join(lines)


def describe_game(reports: Sequence[Report], warnings: Sequence[Phrase]) -> str:
    """The ruling that these records share."""
    ruling = reports[0].ruling
    lines = [wrapped(f"{_title(ruling.rules)}: {result_words(ruling)}"), *_table(ruled_rows(reports))]
    lines += map(wrapped, [*reasons_in_full(ruling), *disclosures(ruling.people)])
    lines += _warning_lines(warnings)
    lines += (say("terminal.words", words=words) for words in words_shown(reports))
    return "\n".join(lines)


def describe_file(path: str, report: Report | Damaged) -> str:
    """One record of several, below its game's ruling."""
    return f"  {printable(path)}\n" + wrapped(_verdict(report, file_words(report)), indent="    ")


def _verdict(report: Report | Damaged, words: str) -> str:
    return say("terminal.verdict", verdict=report.verdict, words=words)


def _title(rules: Rules) -> str:
    house_rules = " ".join(setting for setting, _ in rules.house_rules())
    return f"{rules.kind.title} ({house_rules})" if house_rules else str(rules.kind.title)


def _table(rows: Sequence[Row]) -> list[str]:
    lines, width = [], max(len(row.person.name) for row in rows)
    for row in rows:
        lines.append(
            f"  {row.person.name:{width}}  {row.score:2}  {row.person.fingerprint}  {row.note}".rstrip()
        )
        if substitute := row.substitute:
            lines.append(say("terminal.substitute", **vars(substitute), role=role(substitute)))
    return lines


def _warning_lines(warnings: Sequence[Phrase]) -> list[str]:
    return [wrapped(say("terminal.warning", warning=warning)) for warning in warnings]
