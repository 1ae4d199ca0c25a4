"""Presets and house rules, through the real command."""

import json

import pytest

from tests.support.processes import JsonPlayer, run
from tests.support.terminal import at_a_terminal

ANN = "--name", "Ann", "--port", "0"


def test_a_preset_gives_its_rules_and_level_and_the_host_can_change_to_another():
    with JsonPlayer("host", *ANN, "--preset", "Small children", "--rule", "ranks=6", "--games", 2) as ann:
        lobby = ann.next("lobby")
        assert (lobby["level"], *map(lobby["rules"].get, ("book", "ranks", "deal"))) == ("easy", 2, 6, 4)
        assert (lobby["faces"], [player["kind"] for player in lobby["players"]]) == (
            "animals",
            ["person", "bot"],
        )
        ann.send({"move": "change", "preset": "literature", "rules": ["declare=any-time"]})
        lobby = ann.next("lobby")
        rules = map(lobby["rules"].get, ("deck", "declare", "misdeclare"))
        assert (lobby["game"], lobby["seats"], *rules) == ("fish", 6, 48, "any-time", "cancel")
        assert lobby["faces"] == "cards"
        ann.send({"move": "change", "faces": "numbers"})
        assert "Fish needs ordinary cards" in ann.next("error")["message"]


@pytest.mark.thorough
def test_a_terminal_shows_and_reads_the_tables_faces_and_json_keeps_its_codes():
    rules = "--rule", "ranks=4", "--rule", "deal=3"
    with at_a_terminal("host", *ANN, "--open", "--faces", " Numbers", *rules) as (terminal, _):
        address = terminal.shows(r"p2pfish join (127\S+)")[1]
        with JsonPlayer("join", address, "--name", "Bo", "--autoplay", "random") as bo:
            number = terminal.shows(r"Your hand:\s+(\d)[♣♦♥♠].*\s+Your turn")[1]
            terminal.type(f"bo {number}\n")
            terminal.shows(f"You ask Bo for {number}s")
            you = bo.next("start")["you"]
            while (ask := bo.next("ask"))["seat"] == you:
                pass
            assert ask["rank"] == str(int(number) + 1)


def test_a_program_is_prompted_for_its_forfeit_and_the_record_has_it():
    rules = "--rule", "foul=forfeit", "--rule", "ranks=6", "--rule", "deal=3"
    with JsonPlayer("host", *ANN, "--bots", 1, *rules) as ann:
        you, forfeited = ann.next("start")["you"], []
        while (line := ann.next("prompt", "end"))["type"] == "prompt":
            move, lacked = line["moves"][0], {*"234567"} - {card[0] for card in line["hand"]}
            if move["move"] == "forfeit":
                assert line["moves"] == [{"move": "forfeit", "card": card} for card in line["hand"]]
                forfeited.append(move["card"])
            elif lacked and not forfeited:
                move = move | {"rank": lacked.pop()}
            ann.send(move)
    events = json.loads(run("audit", line["record"], "--json").stdout)["events"]
    after_fouls = [events[index + 1] for index, event in enumerate(events) if event["type"] == "foul"]
    assert after_fouls == [{"type": "forfeit", "seat": you, "cards": forfeited}]
    assert line["verdict"] == "opened"


@pytest.mark.thorough
def test_a_forfeit_is_typed_as_a_card():
    with at_a_terminal("host", *ANN, "--bots", "1", "--rule", "foul=forfeit") as (terminal, _):
        held = terminal.shows(r"Your hand:(.*)\s+Your turn")[1]
        terminal.type(next(rank for rank in "23456789JQKA" if rank not in held) + "\n")
        example = terminal.shows(r"Your foul costs a card. Give one up, like: (\w+)")[1]
        terminal.type("what\n")
        terminal.shows("Say which card you give up")
        terminal.type(f"Give up the {example.upper()}\n")
        terminal.shows(r"under\s+the\s+pond")
