"""What Tab offers."""

from types import SimpleNamespace

import pytest

from p2pfish.table.people import Person
from p2pfish.table.seat.news import Started
from p2pfish.table.seat.status import Status
from p2pfish.ui.text.completion import Completer
from p2pfish.ui.text.manual import commands_now
from p2pfish.ui.text.typed_moves import read_ask
from tests.cli.test_accents import GUESTS, hosted
from tests.cli.test_declaring import Cy
from tests.rules.test_fish import SIX_HANDS, position
from tests.rules.test_go_fish import deal

NAMES = ["Ann", "Mary Jo", "Cy", "Minnow", "Zoë", "Émile"]
FISH = position(*SIX_HANDS)
GO_FISH = deal("9H 9S JC", "2C 2D 5C", "3C 3D 5D", "4C 4D 6C")


def playing(table, seat=0):
    rules = table.game.rules
    people = tuple(Person(name, "0000", "person", None) for name in NAMES[: rules.seats])
    view, seen = hosted(people), table.view(seat)
    view.follow(Started(rules, people, seat, ()))
    view.follow(Status(9, "floor", seen, seen.on_turn, (), (), (), None, None, "ends"))
    return view


def completed(view, typed, answers=()):
    commands = commands_now(view, SimpleNamespace(all=GUESTS, door=None))
    replaced, words = Completer(view, GUESTS, commands, answers).complete(typed)
    return [typed[: len(typed) - replaced] + word for word in words]


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("m", ["Mary Jo", "Minnow"]),
        ("MARY j", ["Mary Jo"]),
        ("an", []),
        ("min ", ["min nines", "min jacks"]),
        ("Mary Jo 9", ["Mary Jo nines"]),
        ("minnow k", []),
        ("minnow, give me your j", ["minnow, give me your jacks"]),
        ("can I have your jacks, mi", ["can I have your jacks, Minnow"]),
        ("nines from c", ["nines from Cy"]),
        ("fin", ["finish later"]),
        ("take b", ["take back"]),
        ("decl", []),
        ("drop ", ["drop Mary Jo", "drop Cy", "drop Minnow"]),
        ("let in ", ["let in José", "let in Renée"]),
        ("let in renee for mi", ["let in renee for Minnow"]),
        ("relink zoe", ["relink Zoë"]),
        ("say hello mi", ["say hello Minnow"]),
    ],
)
def test_in_go_fish(typed, lines):
    assert completed(playing(GO_FISH), typed) == lines


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("emi", ["Émile"]),
        ("zo", []),  # a teammate
        ("minnow 4", ["minnow 4h"]),
        ("minnow four of h", ["minnow 4h"]),
        ("minnow 2h", []),  # which Ann holds
        ("declare low ", ["declare low clubs", "declare low hearts"]),
        ("decl", ["declare", "declaring"]),
    ],
)
def test_in_fish(typed, lines):
    assert completed(playing(FISH), typed) == lines


@pytest.mark.parametrize("table", [GO_FISH, FISH], ids=["go fish", "fish"])
def test_two_tabs_reach_every_legal_ask_and_no_other(table):
    view, by_card = playing(table), table.game.rules.asks_for_cards
    lines = [line for name in view.names for line in completed(view, f"{name} ")]
    assert {read_ask(line, view.names, (), by_card) for line in lines} == set(table.view(0).choices())


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("l", ["let in"]),
        ("remove zoe", ["remove Zoë"]),
        (
            "teams ann, bo/",
            ["teams ann, bo/Cy", "teams ann, bo/Di", "teams ann, bo/Zoë", "teams ann, bo/Émile"],
        ),
        ("decl", []),
    ],
)
def test_in_the_lobby(typed, lines):
    assert completed(hosted(), typed) == lines


def test_a_pass_is_to_a_teammate_with_cards():
    table = position("2H 3H 4H", "9S TS JS", "", "QS KS AS", "5H 6H 7H", "")
    assert completed(playing(table, seat=2), "pass ") == ["pass Ann", "pass Zoë"]


def test_a_declaration_offers_the_answers_to_each_question():
    cy, offered = Cy(FISH), []
    for lines in (["declare"], ["low hearts"], ["ann"] * 4):
        cy.types(*lines)
        offered.append(completed(playing(FISH, seat=2), "", cy.mover.answers()))
    assert offered == [
        ["low clubs", "low hearts", "high spades", "cancel"],
        ["Ann", "Ed", "back", "cancel"],
        ["yes", "back", "cancel"],
    ]
