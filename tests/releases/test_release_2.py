"""Ann's and Bo's data folders, as 2.0.0 wrote them. Every later release must open them as they are.

Ann has used the page, and has played a game of Fish that Di quit. She then hosted an evening for Bo, a bot,
and Cy on a phone. Both computers were killed in its second game.
"""

import base64
import json
import shutil
from pathlib import Path

import pytest

from p2pfish.app.old_tabs import last_run
from p2pfish.app.preferences import Preferences, TableForm, check_preferences, load_preferences
from tests.support.phones import Phone
from tests.support.processes import JsonPlayer, run

CYS_SECRET = base64.b64decode("sGLxJWjGq/q/T3DNKtDHXloRY/BnFe3xafq+vac6uxw=")


@pytest.fixture
def homes(tmp_path, monkeypatch):
    homes = shutil.copytree(Path(__file__).parent / "2.0.0", tmp_path / "homes")
    monkeypatch.setenv("P2PFISH_HOME", str(homes / "ann"))
    return homes


def test_the_games_are_listed_and_their_records_open(homes):
    games = [json.loads(line) for line in run("games", "--json").stdout.splitlines()]
    assert [(g["game"], g["scores"], g["level"], g["can_resume"]) for g in games] == [
        ("fish", [7, 0, 7, 0], "expert", False),
        ("go-fish", [5, 1, 0, 1], "easy", False),
        ("go-fish", [], "easy", True),
    ]
    fish, go_fish = (json.loads(run("audit", "--json", game["record"]).stdout) for game in games[:2])
    assert (fish["verdict"], fish["winners"], len(fish["substitutes"])) == ("proved", [0, 2], 1)
    assert [fish["seats"][seat] for seat in fish["quit"] + fish["dropped"]] == ["Di", "Di"]
    assert (go_fish["verdict"], go_fish["winners"]) == ("opened", [0])
    assert [(each["player"], each["to"]) for each in go_fish["handovers"]] == [("Ann", "bot")]


def test_the_evening_goes_on_with_its_game_its_phone_and_its_standings(homes, monkeypatch):
    with JsonPlayer("resume", "--name", "Ann") as ann:
        cy = Phone(ann.next("door")["url"], CYS_SECRET)
        assert cy.seat(lambda seat: seat["phase"] == "table")["name"] == "Cy"
        monkeypatch.setenv("P2PFISH_HOME", str(homes / "bo"))
        with JsonPlayer("resume", "--name", "Bo") as bo:
            prompt = ann.next("prompt")
            assert (" ".join(prompt["hand"]), prompt["pond"]) == ("4H 4S 7D 7H 7S", 15)
            ann.send({"move": "hand-to-bot", "phone": 1})
            ann.send({"move": "lend"})
            assert [player.next("end")["verdict"] for player in (ann, bo)] == ["opened", "opened"]
            ours, theirs = (player.next("standings") for player in (ann, bo))
    assert (ours["games"], ours) == (2, theirs)


def test_the_preferences_and_the_last_page_are_read(homes):
    form = TableForm("happy-families", "go-fish", 3, 0, "hard", {"ranks": "6"}, clock=30, faces="animals")
    check_preferences(homes / "ann")
    assert load_preferences(homes / "ann") == Preferences(
        "Ann", "slow", theme="dark", last_table=form, language="es", speech=True
    )
    assert last_run(homes / "ann").port == json.loads((homes / "ann" / "page.json").read_text())["port"]
