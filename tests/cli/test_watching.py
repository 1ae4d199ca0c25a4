"""Watchers, in real processes."""

import json
from pathlib import Path

import pytest

from p2pfish.audit.verdict import audit
from tests.support.evenings import QUICK, hosts, plays
from tests.support.processes import run
from tests.support.secrecy import cards_in

EVENTS = ("deal", "ask", "give", "miss", "draw", "book", "declare", "pass")


@pytest.mark.sample(1)
@pytest.mark.parametrize("game", [QUICK, ("--game", "fish", "--seats", 4, "--bots", 2, "--rule", "deck=48")])
def test_a_late_watcher_sees_only_what_is_public_and_ends_with_a_record(start, game):
    ann, address = hosts(start, *game, "--autoplay")
    bo = start("join", "Bo", address, "--autoplay")
    ann.next("ask")
    ann.send({"move": "pause"})
    wes = start("watch", "Wes", address)
    assert wes.next("start")["you"] is None
    assert bo.next("watchers")["names"] == ["Wes"]
    for move in ({"move": "drop"}, {"move": "go-on"}, {"move": "say", "text": "Bo has nines"}):
        wes.send(move)
        assert wes.next("error")["message"] == "You are only watching this game."
    bo.send({"move": "go-on"})
    end, theirs = wes.next("end"), bo.next("end")
    assert (wes.finish()[0], end | {"record": ""}) == (0, theirs | {"record": ""})
    opened = audit(Path(end["record"]).read_bytes()).as_json()
    assert opened["verdict"] == "opened"
    public = [
        {
            key: value
            for key, value in event.items()
            if key != "cards" or event["type"] not in ("deal", "draw") or event.get("lucky")
        }
        for event in opened["events"]
    ]
    assert [line for line in wes.seen if line["type"] in EVENTS] == public != opened["events"]
    assert not cards_in([line for line in wes.seen if line["type"] not in EVENTS])
    (listed,) = map(json.loads, run("games", "--name", "Wes", "--json").stdout.splitlines())
    assert (listed["watched"], listed["met"]) == (True, [])


@pytest.mark.thorough
def test_a_watcher_finds_a_host_again_who_was_killed_and_one_who_vanishes_changes_nothing(start):
    ann, address = hosts(start, *QUICK)
    wes = start("watch", "Wes", address)
    assert wes.next("lobby")["watchers"] == ["Wes"]
    vic = start("watch", "Vic", address)
    vic.next("lobby")
    start("join", "Bo", address, "--autoplay")
    ann.next("prompt"), vic.next("deal")
    vic.process.kill()
    ann.process.kill()
    wes.next("host-gone")
    ann = start("resume", "Ann")
    prompt = ann.next("prompt")
    while {"type": "watchers", "names": ["Wes"]} not in ann.seen:
        ann.next("watchers")
    ann.send(prompt["moves"][0])
    assert plays(ann)["verdict"] == wes.next("end")["verdict"] == "opened"
    assert [line["type"] for line in wes.seen].count("start") == 1


def test_a_table_can_forbid_watchers(start):
    _, address = hosts(start, "--no-watchers")
    status, errors = start("watch", "Wes", address).finish()
    assert (status, "allows no watchers" in errors) == (1, True)
