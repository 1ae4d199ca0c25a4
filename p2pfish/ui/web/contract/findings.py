"""What an audit found, at the end of a game and beside its replay."""

from p2pfish.audit.report import Report, Verdict
from p2pfish.telling.findings import checks_made, verdict_words
from p2pfish.telling.rulings import is_draw, reasons, result_words
from p2pfish.telling.scoreboard import Placing
from p2pfish.ui.web.contract.game import Json


class FindingsJson(Json, frozen=True):
    verdict: Verdict
    verdict_words: str
    result: str
    reasons: list[str]
    checks: list[str]
    placings: list[Placing]


def findings_json(report: Report, placings: list[Placing]) -> FindingsJson:
    result = result_words(report.ruling)
    if is_draw(report.ruling) or not report.winners:  # otherwise it starts with a name
        result = result[0].upper() + result[1:]
    findings = verdict_words(report), result, reasons(report.ruling), checks_made(report)
    return FindingsJson(report.verdict, *findings, placings)
