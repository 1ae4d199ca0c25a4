"""`zoe` for Zoë, in each command that takes a name. Asks are in test_reading.py."""

from dataclasses import replace

import pytest

from p2pfish.app.guests.guest import Guest
from p2pfish.lobby.lobby_view import Caller, DoorView, LobbyView
from p2pfish.rules.moves import Pass
from p2pfish.table.people import Person
from p2pfish.table.seat.news import Started
from p2pfish.ui.text.typed_commands import read_command
from p2pfish.view import moves
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import TableOpened
from tests.cli.test_declaring import Cy
from tests.rules.test_fish import SIX_HANDS, position

NAMES = ["Ann", "Bo", "Cy", "Di", "Zoë", "Émile"]
RULES = position(*SIX_HANDS).game.rules
PEOPLE = tuple(Person(name, f"{seat}000", "person", None) for seat, name in enumerate(NAMES))
GUESTS = [Guest(1, "Zoë", "Zoë"), Guest(2, "Renée")]


def hosted(people=PEOPLE, is_in_game=False):
    view = TableView()
    view.follow(TableOpened("Table", ("a:1",), 1, None))
    view.follow(LobbyView("Table", RULES, people, ((), ())))
    view.follow(DoorView((Caller(Person("José", "abcd", "person", None), "a", 0, False),)))
    if is_in_game:
        view.follow(Started(RULES, people, 0, ()))
    return view


@pytest.mark.parametrize(
    ("typed", "is_in_game", "move"),
    [
        ("let in jose", False, moves.LetInMove("José")),
        ("keep jose out", False, moves.KeepOutMove("José")),
        ("remove zoe", False, moves.RemoveMove("Zoë")),
        ("teams zoe,bo/emile,b", False, moves.TeamsMove((["Zoë", "bo"], ["Émile", "b"]))),
        ("drop zoe", True, moves.DropMove(4)),
        ("relink zoe", True, moves.RelinkMove(1)),
        ("bot zoe", True, moves.HandToBotMove(1)),
        ("let in renee for emile", True, moves.LetInMove("Renée", "Émile")),
        ("keep out renee", True, moves.KeepOutMove("Renée")),
    ],
)
def test_a_command_takes_a_name_without_its_accents(typed, is_in_game, move):
    assert read_command(typed, hosted(is_in_game=is_in_game), GUESTS) == move


def test_zoe_is_never_taken_for_zoe_with_an_accent_while_she_is_there_herself():
    view = hosted((*PEOPLE[:5], replace(PEOPLE[5], name="Zoe")))
    assert read_command("remove zoe", view, GUESTS) == moves.RemoveMove("Zoe")
    assert read_command("teams zoe", view, GUESTS) == moves.TeamsMove((["zoe"],))
    assert read_command("bot zoe", view, GUESTS) is None


def test_a_pass_and_a_declaration_take_it_too():
    cy = Cy(position("2H 3H 4H", "9S TS JS", "", "QS KS AS", "5H 6H 7H", ""), PEOPLE)
    cy.types("pass zoe")
    assert cy.evening.moves == [Pass(4)]
    assert "Zoë 2♥ 3♥ 6♥ 7♥" in Cy(position(*SIX_HANDS), PEOPLE).types("declare lh", *["zoe"] * 4)
