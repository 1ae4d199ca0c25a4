"""An audited record as steps for the page, each with what was proved in it and what could be known."""

from collections.abc import Sequence

from p2pfish.audit.report import Damaged, Report
from p2pfish.bots.review import Review
from p2pfish.rules.events import Asked, Dealt, Declared, Drew, Fouled, Left, Missed, Passed, Redealt
from p2pfish.rules.hands import View
from p2pfish.rules.steps import Decide
from p2pfish.table.people import Culprit
from p2pfish.telling.findings import bearing_words, checks_made, fate, file_words, verdict_words
from p2pfish.telling.hindsight import certainty_words, overlooked_words
from p2pfish.telling.proofs import proved_words
from p2pfish.telling.rulings import is_draw, is_unconfirmed, reasons, result_words, ruled_fate
from p2pfish.telling.scoreboard import scores_words
from p2pfish.view.board import Json
from p2pfish.view.story import Story, game_json

_FAIR_DEAL = "Each player shuffled, and proved that the deck kept the same cards."
_FAIR_DRAW = "Each of the others proved that they helped to turn over the top of the pond, and nothing else."
_FAIR_REBUILD = "The rest agreed to go on, and proved that their own hands stayed as they were."


def findings_json(report: Report | Damaged) -> Json:
    verdict = {"verdict": report.verdict, "verdict_words": verdict_words(report)}
    if isinstance(report, Damaged):
        return verdict
    ruling = report.ruling
    result = result_words(ruling)
    has_teams = report.rules.kind.has_teams
    return {
        **verdict,
        "result": result if report.winners and not is_draw(ruling) else result.capitalize(),
        "reasons": reasons(ruling),
        "is_draw": is_draw(ruling),
        "is_unconfirmed": is_unconfirmed(ruling),
        "checks": checks_made(report),
        "standings": [
            {
                "name": report.substitutes.get(seat, person).name,
                "score": report.scores[seat],
                "has_won": seat in report.winners,
                "fate": "" if has_teams else fate(report, seat),
            }
            for seat, person in enumerate(report.people)
        ],
    }


def _review(review: Review, report: Report, index: int, names: Sequence[str]) -> Json:
    """What each seat could know before the move of this moment, if it has one, and what that overlooked."""
    moment = report.moments[index]
    if not isinstance(move := moment.events[0], Asked | Fouled | Declared | Passed):
        return {}
    # A declaration's event comes only once its cards have been shown, some moments after the move.
    backwards = (report.moments[earlier] for earlier in range(index, -1, -1))
    before = next(earlier for earlier in backwards if isinstance(earlier.game.due, Decide))
    culprits = {culprit.seat for culprit in report.culprits}  # whose seeds may open to anything
    views = {
        seat: View(before.game, seat, hand)
        for seat, hand in before.hands.items()
        if seat not in culprits and hand.bit_count() == before.game.counts[seat]
    }
    known = {
        seat: [words for fact in review.certainties(view) if (words := certainty_words(view, fact, names))]
        for seat, view in views.items()
    }
    answer = [event for later in report.moments[index + 1 : index + 2] for event in later.events[:1]]
    has_missed = isinstance(move, Fouled) or any(isinstance(event, Missed) for event in answer)
    missed = review.overlooked(views[move.seat], move, has_missed) if move.seat in views else []
    return {"known": known, "overlooked": [overlooked_words(move.seat, better, names) for better in missed]}


def _steps(story: Story, report: Report) -> list[Json]:
    """A round with no event, such as one that lays no book, lends its proofs to a neighbouring step."""
    steps: list[Json] = []
    unshown: list[str] = []
    review = Review(report.rules)
    for index, moment in enumerate(report.moments):
        proved = [] if moment.mover is None else proved_words(story.board.names[moment.mover], moment.claims)
        if not moment.events:
            unshown += proved
            continue
        if isinstance(moment.events[0], Declared):
            proved = [*unshown, *proved]
        elif steps:
            steps[-1]["proved"] += unshown
        unshown = []
        hindsight = _review(review, report, index, story.board.names)
        for event in moment.events:
            review.observe(event)
            story.tell(event)
            if len(story.frames) > len(steps):
                fair = {
                    Dealt: [_FAIR_DEAL],
                    Drew: [_FAIR_DRAW],
                    Left: [_FAIR_REBUILD],
                    Redealt: [_FAIR_REBUILD],
                }.get(type(event), [])
                steps.append({**story.frames[-1], "round": moment.round, "proved": [*fair, *proved]})
                steps[-1] |= hindsight if event is moment.events[0] else {}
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


def _ruling_json(report: Report) -> Json:
    """The steps are one record's, but the result beside them is the game's, and so are its scores."""
    ruling = report.ruling
    seats = {person.name: seat for seat, person in enumerate(ruling.people)}
    words = [verdict_words(report), *bearing_words(report)] if report.culprits else [file_words(report)]
    return {
        "verdict_words": " ".join([*words, *scores_words(report)]),
        "standings": [
            {
                "name": ruling.names[seat],
                "score": ruling.scores[seat],
                "has_won": seat in ruling.winners,
                "fate": "" if ruling.rules.kind.has_teams else ruled_fate(ruling, seat),
            }
            for seat in (seats[person.name] for person in report.people)
        ],
    }


def replay_json(report: Report | Damaged) -> Json:
    if isinstance(report, Damaged):
        return findings_json(report)
    names = [person.name for person in report.people]
    story = Story(report.rules, names, None, range(len(names)))
    empty_board = story.board.as_json()
    steps = _steps(story, report)
    for culprit in report.culprits:
        _insert_finding(steps, culprit, empty_board)
    return {
        **findings_json(report),
        **_ruling_json(report),
        "game": game_json(
            report.rules, [*report.people, *(person for _, person in report.all_substitutes)], report.words
        ),
        "unopened": report.unopened,
        "steps": steps,
    }
