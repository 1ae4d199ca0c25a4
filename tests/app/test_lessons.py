"""Each lesson's answer follows from what its learner has seen."""

from random import Random

import pytest

from p2pfish.app.lessons.lesson import Lesson
from p2pfish.app.lessons.positions import MINNOW, PERCH, POSITIONS, TROUT
from p2pfish.bots.hints import hint
from p2pfish.rules.moves import IllegalMove
from tests.support.rigging import ask, cards, declare

NUMBERS = {position.name: number for number, position in enumerate(POSITIONS)}


@pytest.mark.parametrize("name", ["tell", "keep", "declare", "place"])
def test_the_coach_finds_the_answer_and_is_sure_of_it(name):
    lesson = Lesson(NUMBERS[name])
    while not lesson.outcome:
        coach, view = lesson.view.coach
        wish, reason, _ = hint(coach.events, view, Random(0))
        assert reason in ("seen", "deduced", "proved")
        lesson.move(wish)
    assert lesson.outcome == "right"


def test_an_illegal_move_costs_nothing_and_a_wrong_one_ends_the_try():
    lesson = Lesson(NUMBERS["ask"])
    with pytest.raises(IllegalMove, match="Koi is on your team"):
        lesson.move(ask(2, "7H"))
    lesson.move(ask(PERCH, "JC"))
    assert lesson.outcome == "wrong"
    with pytest.raises(IllegalMove, match="This try is over"):
        lesson.move(ask(TROUT, "7H"))


def test_asking_the_dangerous_player_loses_the_cards_that_were_seen():
    for target, outcome in ((MINNOW, "wrong"), (PERCH, "right"), (TROUT, "right")):
        (lesson := Lesson(NUMBERS["danger"])).move(ask(target, "5S"))
        assert (lesson.outcome, bool(lesson.view.status.view.hand & cards("TC JC"))) == (
            outcome,
            target != MINNOW,
        )


def test_a_declaration_with_the_teammates_swapped_is_wrong():
    (lesson := Lesson(NUMBERS["place"])).move(declare("9H=0 TH=0 JH=0 QH=0 KH=2 AH=4"))
    assert lesson.outcome == "wrong"
