"""The text table at a terminal."""

import re

import pytest
import zxingcpp
from PIL import Image

from tests.support.phones import Phone, seated
from tests.support.processes import PATIENCE, JsonPlayer, run
from tests.support.terminal import at_a_terminal


def test_other_moves_leave_typing_alone_and_only_the_last_question_stays():
    rules = ["--rule", "history=last", "--rule", "foul=lose-turn"]
    with at_a_terminal("host", "--name", "Ann", "--port", "0", "--open", *rules) as (terminal, process):
        address = terminal.shows(r"p2pfish join (127\S+)")[1]
        with JsonPlayer("join", address, "--name", "Bo") as bo:
            if bo.next("start")["you"] == 1:
                held = terminal.shows(r"Your hand:(.*)\s+Your turn")[1]
                terminal.type(next(rank for rank in "23456789JQKA" if rank not in held) + "\n")
                terminal.shows("turn lost")
            terminal.shows("Waiting for Bo to move")
            move = bo.next("prompt")["moves"][0]
            terminal.type("hel")
            bo.send(move)
            terminal.shows(r"(?s)Bo asks you for.*\n> hel\n")
            assert "turn lost" not in terminal.text
            assert "Everyone is dealt" not in terminal.text
            terminal.type("p\n")
            terminal.shows("ask Bo for nines")
            terminal.type("quit\n")
            terminal.shows(r"Quit for good\? The game ends, and you lose by forfeit\.")
            terminal.type("Yes\n")
            terminal.shows(r"Ann\s+quit")
            assert (process.wait(PATIENCE), bo.next("end")["verdict"]) == (4, "incomplete")


@pytest.mark.thorough
def test_quit_takes_a_yes_and_ctrl_d_saves_the_game():
    with at_a_terminal("host", "--name", "Ann", "--port", "0", "--bots", "1") as (terminal, process):
        terminal.shows("Your turn")
        for answer, shown in (("no", "You stay in the game"), ("xyzzy", "not a move"), ("", "You stay")):
            terminal.type("quit\n")
            terminal.shows("Quit for good")
            terminal.type(f"{answer}\n")
            terminal.shows(f"(?s){shown}.*Your turn")
        terminal.type("quit\n")
        terminal.shows("Quit for good")
        terminal.type("\x04")
        command = terminal.shows(r"To go back to it: p2pfish (resume --name Ann \w{8})\n")[1]
        assert process.wait(PATIENCE) == 4
    assert run(*command.split(), "--autoplay").returncode == 0


def test_the_line_that_resumes_a_game_is_never_broken():
    name = "A name of twenty-eight signs"
    with at_a_terminal("host", "--name", name, "--port", "0", "--bots", "1") as (terminal, _):
        terminal.shows("Your hand")
        terminal.type("\x04")
        assert terminal.shows(r"\n  p2pfish resume --name '(.*)' \w{8}\n")[1] == name


def test_the_lobby_is_left_without_a_question():
    with at_a_terminal("host", "--port", "0") as (terminal, process):
        terminal.shows("p2pfish join")
        terminal.type("quit\n")
        assert process.wait(PATIENCE) == 0


def test_eight_seats_of_fish_fit_the_screen():
    table = [
        "--game",
        "fish",
        "--rule",
        "deck=48",
        "--seats",
        "8",
        "--bots",
        "7",
        "--name",
        "Twenty Letters Long!",
    ]
    with at_a_terminal("host", *table) as (terminal, _):
        terminal.shows("Your hand")
        terminal.type("declare\n")
        terminal.shows("Declare which half-suit")
        assert terminal.text.startswith("Fish    table words:")
        assert len(re.findall(r"\d+ cards?\b(?!\.)", terminal.text)) == 8
        assert re.search(r"(low|high) \w+: \w+[♣♦♥♠]", terminal.text)


def test_a_person_sees_who_is_missing_and_votes():
    table = ["--name", "Ann", "--port", "0", "--seats", "3", "--bots", "1", "--patience", "0", "--open"]
    with at_a_terminal("host", *table) as (terminal, _):
        with JsonPlayer("join", terminal.shows(r"p2pfish join (127\S+)")[1], "--name", "Bo"):
            terminal.shows("Your hand")
        terminal.shows(r"No connection to Bo for \d+ s\.\nGo on without Bo\?")
        terminal.type("Wait\n")
        terminal.shows("after all, type drop")
        terminal.type(" DROP \n")
        terminal.shows("Bo has been dropped by you")


def scanned(terminal):
    rows = [row.ljust(80) for row in terminal.text.splitlines()]
    pixels = bytes(255 * (sign in light) for row in rows for light in ("▀█", "▄█") for sign in row)
    picture = Image.frombytes("L", (80, 2 * len(rows)), pixels).resize((480, 12 * len(rows)), 0)
    return [code.text for code in zxingcpp.read_barcodes(picture)]


def test_the_doors_code_scans_from_the_terminal_and_the_owner_looks_after_the_phones():
    with at_a_terminal("host", "--name", "Ann", "--port", "0", "--phones", "--seats", "3") as (terminal, _):
        door = terminal.shows(r"opens: (\S+\n\S+)")[1].replace("\n", "")
        assert scanned(terminal) == [door]
        cy = seated(door, "Cy")
        cy.seat(lambda seat: seat["lobby"])
        terminal.type("Say  Hello, Cy!\n")
        assert cy.seat(lambda seat: seat["lines"])["lines"][0]["text"] == "Hello, Cy!"
        terminal.shows("Ann says: Hello, Cy!")
        assert scanned(terminal) == [door]  # still, for the next phone
        bo = seated(door, "Bo")
        terminal.shows(r"Cy \(Ann's guest\)[\s\S]*Your hand")
        terminal.type("relink CY\n")
        assert "fresh link" in cy.next("farewell")
        terminal.type("\nbot bo\n")
        assert "to a bot" in bo.next("farewell")
        Phone(door).sit("Di")
        terminal.shows("let in Di for Bo")
        terminal.type("say one moment\n")
        terminal.shows("(?s)one moment.*let in Di for Bo")  # the question stays until it is answered
        terminal.type("Let in di for bo\n")
        terminal.shows("(?s)^(?!.*would like).*let in Di, to play for Bo")


@pytest.mark.thorough
def test_a_hint_and_the_notebook_at_a_terminal_and_in_json():
    with at_a_terminal("host", "--name", "Ann", "--port", "0", "--bots", "1") as (terminal, _):
        terminal.shows("Your turn")
        terminal.type("Hint\n")
        terminal.shows(r"Ask Minnow for \w+: ")
        terminal.type("notebook\n")
        terminal.shows(r"(?s)must hold it.*Pond.*twos")
    with JsonPlayer("host", "--name", "Bo", "--port", 0, "--bots", 1) as bo:
        prompt = bo.next("prompt")
        bo.send({"move": "hint"})
        assert bo.next("hint")["move"] in prompt["moves"]
