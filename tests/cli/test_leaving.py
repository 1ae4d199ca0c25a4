"""Only a quit leaves a game. When the input or the output ends, the game is saved."""

import json
import shlex
import subprocess
import sys

import pytest

from p2pfish.view.moves import NotUnderstood, read_move
from tests.support.processes import COMMAND, PATIENCE, JsonPlayer, run

HOST = ["host", "--name", "Ann", "--port", "0", "--bots", "1", "--rule", "book=2"]


def the_game():
    return json.loads(run("games", "--json", "--name", "Ann").stdout)


def way_back(errors):
    return shlex.split(errors.splitlines()[-1].partition("To go back to it: p2pfish ")[2])


@pytest.mark.thorough
@pytest.mark.parametrize("ui", ["text", "json"])
def test_a_seat_with_no_input_saves_its_game_again_and_again(ui):
    hosted = run(*HOST, "--ui", ui)
    assert (hosted.returncode, the_game()["can_resume"]) == (4, True)
    resumed = run(*way_back(hosted.stderr), "--ui", ui)
    assert (resumed.returncode, way_back(resumed.stderr)) == (4, way_back(hosted.stderr))
    assert run(*way_back(resumed.stderr), "--autoplay").returncode == 0


@pytest.mark.sample(1)
@pytest.mark.parametrize(("ui", "line"), [("text", "quit\n"), ("json", '{"move":" Quit"}\n')])
def test_a_piped_quit_leaves_without_a_question(ui, line):
    run(*HOST)
    left = run("resume", "--name", "Ann", "--ui", ui, typed=line)
    assert (left.returncode, "is saved" in left.stderr, "for good" in left.stdout) == (4, False, False)
    assert not the_game()["can_resume"]


def test_a_json_quit_leaves_the_lobby():
    with JsonPlayer("host", "--port", 0) as ann:
        ann.next("lobby")
        ann.send({"move": "quit"})
        assert ann.finish() == (0, "")


@pytest.mark.thorough
def test_a_script_that_crashes_costs_neither_player_the_game():
    crash = "import sys\nfor line in sys.stdin:\n    assert ':\"deal\"' not in line"
    with JsonPlayer("host", "--name", "Bo", "--port", 0, "--autoplay", "--rule", "book=2") as bo:
        join = [*COMMAND, "join", bo.next("table")["address"], "--name", "Ann", "--ui", "json", "--port", "0"]
        pipe = subprocess.PIPE
        with subprocess.Popen(join, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as ann:
            subprocess.run([sys.executable, "-c", crash], stdin=ann.stdout, stdout=ann.stdin, stderr=pipe)
            ann.stdout.close(), ann.stdin.close()
            status, errors = ann.wait(PATIENCE), ann.stderr.read()
        assert (status, "Traceback" in errors) == (4, False)
        assert run(*way_back(errors), "--autoplay").returncode == 0
        assert bo.next("end")["verdict"] == "opened"


@pytest.mark.parametrize(
    "move",
    [
        '{"move":"ask","rank":"9","target":%s}',
        '{"move":"ask","rank":%s,"target":1}',
        '{"move":"ask","card":%s,"target":1}',
        '{"move":"declare","holders":{"2H":%s}}',
        '{"move":"relink","phone":%s}',
    ],
)
@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"":', "}")])
def test_a_move_that_is_nested_to_any_depth_is_not_understood(move, opening, closing):
    for depth in range(1, sys.getrecursionlimit() + 10):
        with pytest.raises(NotUnderstood):
            read_move(move % (opening * depth + "0" + closing * depth))
