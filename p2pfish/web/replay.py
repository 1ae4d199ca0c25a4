"""An audited record as steps for the page, each with what was proved in it."""

from p2pfish.audit.report import Culprit, Damaged, Moment, Report
from p2pfish.rules.events import Dealt, Declared, Drew, Left
from p2pfish.telling.findings import checks_made, result_words, verdict_words
from p2pfish.telling.proofs import proved_words
from p2pfish.web.board import Json
from p2pfish.web.story import Story, game_json

_FAIR_DEAL = "Each player shuffled, and proved that the deck kept the same cards."
_FAIR_DRAW = "Each of the others proved that they helped to turn over the top of the pond, and nothing else."
_FAIR_REBUILD = "The rest agreed to go on, and proved that their own hands stayed as they were."


def findings_json(report: Report | Damaged) -> Json:
    verdict = {"verdict": report.verdict, "verdict_words": verdict_words(report)}
    if isinstance(report, Damaged):
        return verdict
    result = result_words(report)
    has_teams = report.rules.kind.has_teams
    return {
        **verdict,
        "result": result if report.winners and not result.startswith("a draw") else result.capitalize(),
        "checks": checks_made(report),
        "standings": [
            {
                "name": report.substitutes.get(seat, person).name,
                "score": report.scores[seat],
                "has_won": seat in report.winners,
                "has_left": seat in report.dropped and not has_teams,
            }
            for seat, person in enumerate(report.people)
        ],
    }


def _steps(story: Story, moments: list[Moment]) -> list[Json]:
    """A round with no event, such as one that lays no book, lends its proofs to a neighbouring step."""
    steps: list[Json] = []
    unshown: list[str] = []
    for moment in moments:
        proved = [] if moment.mover is None else proved_words(story.board.names[moment.mover], moment.claims)
        if not moment.events:
            unshown += proved
            continue
        if isinstance(moment.events[0], Declared):
            proved = [*unshown, *proved]
        elif steps:
            steps[-1]["proved"] += unshown
        unshown = []
        for event in moment.events:
            story.tell(event)
            if len(story.frames) > len(steps):
                fair = {Dealt: [_FAIR_DEAL], Drew: [_FAIR_DRAW], Left: [_FAIR_REBUILD]}.get(type(event), [])
                steps.append({**story.frames[-1], "round": moment.round, "proved": [*fair, *proved]})
    if steps:
        steps[-1]["proved"] += unshown
    return steps


def _insert_finding(steps: list[Json], culprit: Culprit, empty_board: Json) -> None:
    """A lie never takes effect, so it stands after the last step that did."""
    place = sum(step["round"] < culprit.round for step in steps)
    steps.insert(
        place,
        {
            "kind": "cheat",
            "seat": culprit.seat,
            "round": culprit.round,
            "text": f"{culprit.name} {culprit.reason}.",
            "speech": "",
            "starts": True,
            "flights": [],
            "proved": [f"{culprit.name}'s own signature, in round {culprit.round}, shows it."],
            "board": steps[place - 1]["board"] if place else empty_board,
        },
    )


def replay_json(report: Report | Damaged) -> Json:
    if isinstance(report, Damaged):
        return findings_json(report)
    names = [person.name for person in report.people]
    story = Story(report.rules, names, None, range(len(names)))
    empty_board = story.board.as_json()
    steps = _steps(story, list(report.moments))
    for culprit in report.culprits:
        _insert_finding(steps, culprit, empty_board)
    return {
        **findings_json(report),
        "game": game_json(report.rules, [*report.people, *report.substitutes.values()], report.words),
        "unopened": report.unopened,
        "steps": steps,
    }
