"""What an audit found, at the end of a game and beside its replay."""

from p2pfish.audit.report import Report, Verdict
from p2pfish.telling.findings import checks_made, verdict_words
from p2pfish.telling.rulings import reasons, result_sentence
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
    findings = (
        verdict_words(report),
        result_sentence(report.ruling),
        reasons(report.ruling),
        checks_made(report),
    )
    return FindingsJson(report.verdict, *findings, placings)
