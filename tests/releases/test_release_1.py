"""The data folder that 1.0.0 wrote. Every later release must open it as it is."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from p2pfish.app.preferences import Preferences, load_preferences
from p2pfish.audit.verdict import audit
from p2pfish.crypto.identity import fingerprint
from p2pfish.rules.option_types import Choice
from p2pfish.rules.options import FISH, GAMES, make_rules
from p2pfish.store.games import Contacts, GameFolder
from p2pfish.store.phones import load_phones
from p2pfish.store.profile import open_profile
from p2pfish.table.verifier.terms import read_terms
from p2pfish.wire.record import decode_record
from tests.support.phones import seated
from tests.support.processes import JsonPlayer, run
from tests.support.sockets import fetch, origin

GAMES_OF_ANN = "profiles/ann-9ffd6267/games"
ANNS_FINGERPRINT = "a59d-2a50-ea47-b686-661c"


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(Path(__file__).parent / "1.0.0", tmp_path / "home")


def test_the_games_are_listed_and_their_records_open(home):
    games = [json.loads(line) for line in run("games", "--name", "Ann", "--json").stdout.splitlines()]
    assert [(g["game"], g["scores"], g["autoplay"], g["level"], g["can_resume"]) for g in games] == [
        ("go-fish", [5, 6, 2], "hard", "normal", False),
        ("fish", [3, 5, 3, 5, 3, 5], "normal", "normal", False),
        ("go-fish", [], None, "easy", True),
    ]
    assert {"name": "Bo", "fingerprint": "e950-ce47-a0a2-9d9d-27d5", "cheated": False} in games[1]["met"]
    for game in games[:2]:
        report = json.loads(run("audit", "--json", game["record"]).stdout)
        assert (report["verdict"], report["id"], report["scores"]) == ("opened", game["id"], game["scores"])
        assert ANNS_FINGERPRINT in report["fingerprints"]


def test_the_unfinished_game_is_resumed_with_its_bot_and_its_guest(home):
    with JsonPlayer("resume", "--name", "Ann", "--port", 0) as ann:
        prompt = ann.next("prompt")
        assert (" ".join(prompt["hand"]), prompt["scores"]) == ("3C 3D 3H 6D 6H 8C 8H 8S QS KH KS", [2, 0, 2])
    with JsonPlayer("resume", "--name", "Ann", "--port", 0, "--autoplay") as ann:
        assert ann.next("end")["verdict"] == "opened"


def test_a_guest_who_had_a_plain_link_is_given_a_fresh_one(home):
    stored = home / GAMES_OF_ANN / "9cd4017b0a714238" / "guests.json"
    (old,) = (links := json.loads(stored.read_text()))["links"]
    old |= {"holder": "ab" * 32, "is_bot": False, "is_withheld": False}
    stored.write_text(json.dumps(links | {"port": None}))
    with JsonPlayer("resume", "--name", "Ann", "--port", 0) as ann:
        link = ann.next("guest")["url"]
        assert fetch(f"{origin(link)}/guest/{old['token']}").status == 404
        assert seated(link).seat(lambda seat: seat["phase"] == "table")["name"] == "Cy"
    assert old["token"] not in stored.read_text()


def test_the_preferences_contacts_and_guests_links_are_read(home):
    assert load_preferences(home) == Preferences("Ann", "slow", sound=False, large_cards=True, theme="dark")
    folder = GameFolder(home / GAMES_OF_ANN / "9cd4017b0a714238")
    assert [(guest.name, guest.is_bot) for guest in load_phones(folder.phones_path).guests] == [("Cy", True)]
    assert folder.contacts() == Contacts(23474, {"ab" * 32: (("127.0.0.1", 9),)})


def test_a_profile_keeps_its_keys(home):
    with open_profile(home, "ANN") as profile:
        ann = profile.identity
    terms, _ = decode_record((home / GAMES_OF_ANN / "4956fa65f07b5df6" / "record.p2pfish").read_bytes())
    bots = [p for p in read_terms(terms).roster if (p.kind, p.runner) == ("bot", ann.public)]
    assert fingerprint(ann.public) == ANNS_FINGERPRINT
    assert {ann.for_bot(bot.name).public == bot.identity for bot in bots} == {True}


def test_a_record_opens_after_an_option_is_added(home, monkeypatch):
    option = Choice("later", (False, True))
    monkeypatch.setitem(GAMES, "fish", replace(FISH, options=(*FISH.options, option)))
    assert make_rules("fish", 6).settings()[-1] == "later=off"
    record = home / GAMES_OF_ANN / "4956fa65f07b5df6" / "record.p2pfish"
    assert audit(record.read_bytes()).verdict == "opened"
