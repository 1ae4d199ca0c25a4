"""A game's course, for the chart with which a replay opens."""

from collections.abc import Sequence

from p2pfish.rules.options import Rules
from p2pfish.ui.web.contract.frames import BoardJson
from p2pfish.ui.web.contract.game import Json
from p2pfish.words.phrase import say

_HALF_SUIT = 6  # cards


class CourseJson(Json, frozen=True):
    title: str
    lines: list[list[int]]  # with a value for each step: one for each seat, or one for the even seats' lead


def course_json(rules: Rules, boards: Sequence[BoardJson]) -> CourseJson:
    if not rules.teams:
        scores = [[board.scores[seat] for board in boards] for seat in range(rules.seats)]
        return CourseJson(say("coach.course", form=rules.point), scores)

    def cards(board: BoardJson, team: int) -> int:
        return sum(board.counts[seat] for seat in rules.teams[team]) + _HALF_SUIT * board.scores[team]

    lead = [cards(board, 0) - cards(board, 1) for board in boards]
    return CourseJson(say("coach.lead"), [lead])
