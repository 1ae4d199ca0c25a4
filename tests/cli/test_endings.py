"""Games between real processes that end by a drop, a quit or a conviction."""

import json
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.support.evenings import QUICK
from tests.support.processes import JsonPlayer, run


@pytest.fixture
def start():
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(JsonPlayer(*arguments, "--port", 0))


def seat_of(player):
    return player.next("start")["you"]


def audited(record):
    result = run("audit", "--json", record)
    return result.returncode, json.loads(result.stdout)


def listed(name):
    return json.loads(run("games", "--name", name, "--json").stdout)


@pytest.mark.thorough
def test_a_thinker_who_is_dropped_on_one_computers_word_leaves_no_winner(start):
    ann = start("host", "--name", "Ann", "--seats", 3, "--bots", 1, "--patience", 0, *QUICK)
    bo = start("join", ann.next("table")["address"], "--name", "Bo")
    anns_seat, bos_seat = seat_of(ann), seat_of(bo)
    while not any(line["type"] == "prompt" for line in bo.news()):
        for line in ann.news():
            if line["type"] == "prompt":
                ann.send(line["moves"][len(ann.seen) % len(line["moves"])])
    ann.send({"move": "drop"})
    warning = bo.next("countdown", "end")
    assert warning == {"type": "countdown", "asked_by": ["Ann"], "seconds": 15}
    assert (bo.next("end")["dropped"], "Ann went on without you" in bo.finish()[1]) == (True, True)
    while (end := ann.next("prompt", "end"))["type"] == "prompt":
        ann.send(end["moves"][len(ann.seen) % len(end["moves"])])
    assert (end["verdict"], end["winners"], end["basis"], sum(end["scores"])) == ("incomplete", [], None, 26)
    status, report = audited(end["record"])
    assert (ann.finish()[0], status, report["dropped"], report["dropped_by"]) == (
        4,
        4,
        [bos_seat],
        [anns_seat],
    )


def test_at_a_table_of_two_a_quit_forfeits(start):
    ann = start("host", "--name", "Ann")
    bo = start("join", ann.next("table")["address"], "--name", "Bo")
    anns_seat, bos_seat = seat_of(ann), seat_of(bo)
    ann.next("deal"), bo.next("deal")
    bo.send({"move": "quit"})
    for name, player in (("Ann", ann), ("Bo", bo)):
        end = player.next("end")
        report, game = audited(end["record"])[1], listed(name)
        assert {(*each["winners"], each["basis"]) for each in (end, report, game)} == {(anns_seat, "forfeit")}
        assert (report["verdict"], report["quit"], report["awaited"]) == ("incomplete", [bos_seat], [])
    assert "Ann 0 (won by forfeit)" in run("games", "--name", "Ann").stdout.replace("Ann 1", "Ann 0")


def test_at_a_table_of_two_a_conviction_forfeits(start):
    ann = start("host", "--name", "Ann")
    command = [sys.executable, "-m", "tests.support.mallory", ann.next("table")["address"], "false-share"]
    with subprocess.Popen(command) as mallory:
        try:
            anns_seat, end = seat_of(ann), ann.next("end")
        finally:
            mallory.kill()
    assert (end["verdict"], end["winners"], end["basis"], ann.finish()[0]) == (
        "cheated",
        [anns_seat],
        "forfeit",
        3,
    )


@pytest.mark.thorough
def test_a_bots_runner_finishes_with_a_result_after_the_other_has_quit(start):
    ann = start("host", "--name", "Ann", "--seats", 3, "--bots", 1, "--autoplay", *QUICK)
    bo = start("join", ann.next("table")["address"], "--name", "Bo")
    bo.next("prompt")
    bo.send({"move": "quit"})
    end, early = ann.next("end"), bo.next("end")
    assert (end["verdict"], end["basis"], ann.finish()[0]) == ("proved", "played", 0)
    together = run("audit", "--json", early["record"], end["record"])
    winners = [json.loads(line)["winners"] for line in together.stdout.splitlines()]
    assert (together.returncode, winners, listed("Bo")["winners"]) == (
        0,
        [end["winners"]] * 2,
        end["winners"],
    )


def test_a_resumed_player_is_told_whom_they_wait_for(start):
    ann = start("host", "--name", "Ann")
    bo = start("join", ann.next("table")["address"], "--name", "Bo")
    for player in (ann, bo):
        player.next("deal")
    for player in (ann, bo):
        player.process.kill()
        player.process.wait()
    assert start("resume", "--name", "Bo").next("recall")["awaited"] == ["Ann"]
