"""An audited record as steps for the page, each with what was proved in it and what could be known."""

import dataclasses
from collections.abc import Sequence
from itertools import takewhile
from typing import Literal

from msgspec.structs import asdict, replace

from p2pfish.audit.report import Damaged, Report
from p2pfish.bots.deduction import Deduction
from p2pfish.bots.review import Review
from p2pfish.rules.events import Asked, Dealt, Declared, Drew, Fouled, Left, Missed, Redealt, is_decision
from p2pfish.rules.hands import Happening, View
from p2pfish.rules.moves import Declare
from p2pfish.rules.steps import Decide
from p2pfish.table.people import Culprit
from p2pfish.telling.findings import bearing_words, file_words, verdict_words
from p2pfish.telling.hindsight import certainty_words, guess_words, overlooked_words
from p2pfish.telling.proofs import proved_words
from p2pfish.telling.scoreboard import ruled_placings, scores_words
from p2pfish.ui.web.contract.coach import notebook_json
from p2pfish.ui.web.contract.course import CourseJson, course_json
from p2pfish.ui.web.contract.findings import FindingsJson, findings_json
from p2pfish.ui.web.contract.frames import BoardJson, FrameJson, board_json, frame_json
from p2pfish.ui.web.contract.game import GameJson, Json, game_json
from p2pfish.view.story import Story
from p2pfish.wire.evening import Style
from p2pfish.words.phrase import Phrase, say
from p2pfish.words.voice import voice

_FAIRNESS = {Dealt: "deal", Drew: "draw", Left: "rebuild", Redealt: "rebuild"}


class NoteJson(Json, frozen=True):
    """On a move, by what its player could know."""

    kind: Literal["missed", "late", "guessed"]
    text: str


class StepJson(FrameJson, frozen=True, omit_defaults=True):
    round: int
    proved: list[str]
    known: dict[int, list[str]] | None = None  # by each seat, before a move
    notebook: dict[int, str] | None = None  # the mover's, then
    notes: list[NoteJson] | None = None


class ReplayJson(FindingsJson, frozen=True):
    game: GameJson | None  # null for a damaged file
    unopened: Sequence[int]
    steps: list[StepJson]
    warnings: Sequence[str]
    course: CourseJson | None = None


def _reviewed(step: StepJson, review: Review, report: Report, index: int, names: Sequence[str]) -> StepJson:
    """With what each seat could know before this moment's move, if it has one, and what that overlooked."""
    if not is_decision(move := report.moments[index].events[0]):
        return step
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
    if (view := views.get(move.seat)) is None:
        return replace(step, known=known)
    notes = [
        NoteJson("late" if isinstance(wish, Declare) else "missed", overlooked_words(move.seat, wish, names))
        for wish in review.overlooked(view, move, has_missed)
    ]
    # After a redeal, what was known at the declaration can no longer be told.
    since = takewhile(lambda moment: moment is not before, (report.moments[n] for n in range(index, -1, -1)))
    is_redealt = any(isinstance(event, Redealt) for moment in since for event in moment.events)
    if isinstance(move, Declared) and not is_redealt and review.was_guess(view, move):
        notes.append(NoteJson("guessed", guess_words(view, move, names)))
    if isinstance(move, Asked) and view.is_bluff(move.ask):
        step = replace(step, text=f"{step.text} {say('replay.bluff')}")
    return replace(step, known=known, notebook=notebook_json(review.notebook(view)), notes=notes)


def _steps(story: Story, report: Report) -> list[StepJson]:
    """A round with no event, such as one that lays no book, lends its proofs to a neighbouring step."""
    steps: list[StepJson] = []
    unshown: list[str] = []
    review, public = Review(report.rules), Deduction(report.rules)
    for index, moment in enumerate(report.moments):
        proved = [] if moment.mover is None else proved_words(story.now.names[moment.mover], moment.claims)
        if not moment.events:
            unshown += proved
            continue
        if isinstance(moment.events[0], Declared):
            proved = [*unshown, *proved]
        elif steps:
            steps[-1].proved.extend(unshown)
        unshown = []
        for number, (event, game, hands) in enumerate(moment.happenings):
            public.observe(event)  # of a hand that was not opened, only what was shown in play is known
            if frame := story.follow(Happening(event, game, {**dict(enumerate(public.face_up)), **hands})):
                fair = [say("replay.fair", form=form)] if (form := _FAIRNESS.get(type(event))) else []
                step = StepJson(
                    **asdict(frame_json(frame, None)), round=moment.round, proved=[*fair, *proved]
                )
                steps.append(step if number else _reviewed(step, review, report, index, frame.names_before))
            review.observe(event)
    if steps:
        steps[-1].proved.extend(unshown)
    return steps


def _insert_finding(steps: list[StepJson], culprit: Culprit, first: BoardJson, last: BoardJson) -> None:
    """A lie never takes effect, so it stands after the last step that did."""
    place = sum(step.round < culprit.round for step in steps)
    board = first if not place else last if place == len(steps) else steps[place - 1].board
    text = say("replay.deed", **vars(culprit))
    proved = [say("replay.signed", **vars(culprit))]
    frame = FrameJson("cheat", culprit.seat, text, "", "", None, [], None, True, None, [], board)
    steps.insert(place, StepJson(**asdict(frame), round=culprit.round, proved=proved))


def replay_json(
    report: Report | Damaged, warnings: Sequence[Phrase] = (), style: Style = Style()
) -> ReplayJson:
    """A record has no style, so only a game of this computer's is replayed with its pictures."""
    with voice(faces=style.faces):
        return _replay(report, list(map(str, warnings)), style)


def _replay(report: Report | Damaged, warnings: list[str], style: Style) -> ReplayJson:
    """The steps are one record's, but the result beside them is the game's, and so are its scores."""
    if isinstance(report, Damaged):
        return ReplayJson(report.verdict, verdict_words(report), "", [], [], [], None, (), [], warnings)
    story = Story(report.rules, [person.name for person in report.people], report.ruling.team_letters)
    empty_board, steps = board_json(story.now), _steps(story, report)
    # A card that has been drawn is told only with what its player lays down, and that may be the lie.
    game, hands = report.last
    last_board = board_json(dataclasses.replace(story.now, game=game, hands={**story.now.hands, **hands}))
    for culprit in report.culprits:
        _insert_finding(steps, culprit, empty_board, last_board)
    words = [verdict_words(report), *bearing_words(report)] if report.culprits else [file_words(report)]
    findings = findings_json(report, ruled_placings(report))
    return ReplayJson(
        **asdict(replace(findings, verdict_words=" ".join([*words, *scores_words(report)]))),
        game=game_json(
            report.rules,
            [*report.people, *(p for _, p in report.all_substitutes)],
            report.words,
            report.ruling.team_letters,
            style,
        ),
        unopened=report.unopened,
        steps=steps,
        warnings=warnings,
        course=course_json(report.rules, [s.board or last_board for s in steps]),
    )
