"""The frozen vectors of both games' rules: signed games, plays with no cryptography, and illegal moves."""

import re
from itertools import islice

import pytest

from p2pfish.audit.verdict import audit
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.option_types import Choice
from p2pfish.rules.options import GAMES, make_rules
from p2pfish.rules.steps import Over
from p2pfish.table.verifier.terms import read_terms
from p2pfish.wire.record import decode_record
from tests.protocol.frozen import PROTOCOL, cases_of, stored
from tests.protocol.steps import positions, said, take

PLAYS = {play["name"]: play for play in cases_of("plays") + cases_of("house_plays")}
SIGNED = cases_of("games") + cases_of("house_games")
ILLEGAL = cases_of("illegal") + cases_of("house_illegal")


@pytest.mark.parametrize("case", SIGNED + cases_of("pooled_games"), ids=lambda case: case["game"])
def test_a_signed_game(case):
    report = audit(stored(case["game"])).as_json()
    expected = {field: value for field, value in case.items() if field not in ("game", "how")}
    assert {field: report[field] for field in expected} == expected


@pytest.mark.parametrize(
    "play", [*PLAYS.values(), *cases_of("pools"), *cases_of("edge_plays")], ids=lambda play: play["name"]
)
def test_a_play(play):
    game = next(positions(play))
    for step in play["steps"]:
        outcome = take(game, step)
        assert said(outcome) == {field: step[field] for field in ("claims", "events") if field in step}
        game = outcome.game
    assert (game.due, list(game.scores)) == (Over(), play["scores"])
    if "winners" in play:
        assert list(game.winners) == play["winners"]


@pytest.mark.parametrize("case", ILLEGAL, ids=lambda case: f"{case['rule']}: {case['how']}")
def test_an_illegal_move(case):
    game = next(islice(positions(PLAYS[case["play"]]), case["keep"], None))
    with pytest.raises(IllegalMove):
        take(game, case["then"])


def test_each_illegal_move_of_the_spec_has_a_vector():
    section = (PROTOCOL / "SPEC.md").read_text(encoding="utf-8").split("### Illegal moves")[1].split("###")[0]
    assert set(re.findall(r"^\| `(.+?)` \|", section, re.MULTILINE)) == {case["rule"] for case in ILLEGAL}


def test_each_value_of_each_option_has_a_play_and_a_signed_game():
    plays = [make_rules(play["game"], play["seats"], play["settings"]) for play in PLAYS.values()]
    signed = [read_terms(decode_record(stored(case["game"])).terms).rules for case in SIGNED]
    for games in (plays, signed):
        for kind in GAMES.values():
            for option in kind.options:
                used = {rules[option] for rules in games if rules.kind is kind}
                assert used == set(option.values) if isinstance(option, Choice) else len(used) > 1
