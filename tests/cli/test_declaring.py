from dataclasses import dataclass, field

import pytest

from p2pfish.rules.moves import IllegalMove, Pass
from p2pfish.table.people import people
from p2pfish.table.seat.news import Started
from p2pfish.table.seat.status import Status
from p2pfish.ui.text.mover import Mover
from p2pfish.view.moves import NotUnderstood
from p2pfish.view.table_view import TableView
from tests.rules.test_fish import LOW_HEARTS, SIX_HANDS, move, position
from tests.support.rigging import ask, declare
from tests.support.table import player


@dataclass
class RecordingEvening:
    moves: list = field(default_factory=list)
    held: bool = False

    def move(self, wish):
        self.moves.append(wish)

    def hold_bots(self, held):
        self.held = held


class Cy:
    """Seat 2 of Ann, Bo, Cy, Di, Ed and Flo."""

    def __init__(self, table, seats=()):
        self.table, self.evening = table, RecordingEvening()
        seats = seats or people([player(number) for number in range(table.game.rules.seats)])
        (view := TableView()).follow(Started(table.game.rules, seats, 2, ()))
        self.mover = Mover(self.evening, view)
        self.watch([])

    def watch(self, events):
        warnings = [self.mover.observe(event) for event in events]
        view = self.table.view(2)
        self.mover.follow(Status(9, "floor", view, view.on_turn, (), (), (), None, None, "ends"))
        return list(filter(None, warnings))

    def types(self, *lines):
        for line in lines:
            self.mover.take_line(line)
        return self.mover.question()


def test_a_declaration_out_of_turn_fills_in_own_cards_and_is_confirmed():
    cy = Cy(position(*SIX_HANDS))
    assert cy.types("declare").startswith("Declare which half-suit? low clubs, low hearts, high spades")
    assert "Who holds the 6♥? Ann or Ed" in cy.types("Low Hearts", "ann", "A")
    assert "Ann 2♥ 3♥; you 4♥ 5♥; Ed 6♥ 7♥?" in cy.types("ann", "back", "ed", "ed")
    assert cy.evening == RecordingEvening([], held=True)
    assert cy.types("YES") is None
    assert cy.evening == RecordingEvening([declare(LOW_HEARTS)], held=False)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["declare middle hearts"], "not a half-suit"),
        (["declare low diamonds"], "not in play"),
        (["declare low hearts", "bo"], "not on your team"),
        (["declare low hearts", "me"], "You don't hold 2♥"),
        (["declare low hearts", "a", "a", "e", "e", "ann"], "Type yes"),
    ],
)
def test_a_wrong_answer_costs_nothing(lines, reason):
    cy = Cy(position(*SIX_HANDS))
    with pytest.raises((NotUnderstood, IllegalMove), match=reason):
        cy.types(*lines)
    assert cy.types("cancel") is None
    assert cy.evening == RecordingEvening()


def test_a_card_that_moves_is_asked_about_again_before_anything_is_sent():
    cy = Cy(position(*SIX_HANDS))
    cy.types("declare high spades", "ann", "ed", "ed", "ed", "ed")
    assert "10♠ has just changed hands" in cy.watch(move(cy.table, 0, ask(1, "TS")))[0]
    with pytest.raises(NotUnderstood):
        cy.types("yes")
    assert "Ann 9♠ 10♠; you J♠" in cy.types("ann")
    assert cy.evening.moves == []


def test_the_dialogue_ends_when_somebody_else_declares_the_half_suit():
    cy = Cy(position(*SIX_HANDS))
    cy.types("declare low hearts")
    assert "has just been declared" in cy.watch(move(cy.table, 4, declare(LOW_HEARTS)))[0]
    assert (cy.mover.question(), cy.evening) == (None, RecordingEvening())


def test_with_one_teammate_there_is_nothing_to_ask():
    cy = Cy(position("2H 3H", "9S TS JS", "4H 5H 6H 7H", "QS KS AS", rules=["deck=48"]))
    assert "Ann 2♥ 3♥; you 4♥ 5♥ 6♥ 7♥?" in cy.types("declare lh")


@pytest.mark.parametrize("typed", ["pass ed", "Pass to Ed", "ed"])
def test_passing_the_turn(typed):
    cy = Cy(position("2H 3H 4H", "9S TS JS", "", "QS KS AS", "5H 6H 7H", ""))
    cy.types(typed)
    assert cy.evening.moves == [Pass(4)]
