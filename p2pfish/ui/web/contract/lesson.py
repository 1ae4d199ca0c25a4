"""A lesson's words, beside the table at which it is played."""

from msgspec.structs import replace

from p2pfish.app.lessons.lesson import Lesson
from p2pfish.app.lessons.positions import POSITIONS
from p2pfish.ui.web.contract.evening import EveningJson
from p2pfish.ui.web.contract.game import Json
from p2pfish.ui.web.contract.seat import SeatJson, seat_json
from p2pfish.words.phrase import say

_NO_EVENING = EveningJson(None, False, False, False, False, "", False)


class LessonJson(Json, frozen=True):
    number: int
    count: int
    title: str
    text: str  # the task, or what came of it
    outcome: str | None
    seat: SeatJson


def lesson_json(lesson: Lesson) -> LessonJson:
    name, key = lesson.position.name, {None: "lesson.task", "right": "lesson.right", "wrong": "lesson.wrong"}
    words = say("lesson.title", form=name), say(key[lesson.outcome], form=name)
    seat = seat_json(lesson.view, lesson.view.names[0], _NO_EVENING)
    seat = replace(seat, status=seat.status and replace(seat.status, waiting=""))  # nobody else will move
    return LessonJson(lesson.number, len(POSITIONS), *words, lesson.outcome, seat)
