"""The games that 1.0.0 ruled wrongly on, through the real command."""

import json
from typing import NamedTuple

import pytest

from tests.support.disputes import case, file_as_1_0_0
from tests.support.processes import run


class Dispute(NamedTuple):
    verdicts: dict[str, str]  # of each record
    status: int
    winners: list[str]
    basis: str | None
    said_once: list[str]
    culprits: tuple[str, ...] = ()
    quit: tuple[str, ...] = ()
    dropped_by: tuple[str, ...] = ()


DISPUTES = [
    Dispute(
        {"expelled-ann": "incomplete", "expelled-bo": "incomplete"},
        4,
        [],
        None,
        [
            "no confirmed result",
            "Bo was dropped on the word of Ann alone",
            "(Bo 0, Ann 7 and Minnow 6) are unconfirmed",
        ],
        dropped_by=("Ann",),
    ),
    Dispute(
        {"replayed-ann": "incomplete", "replayed-bo": "opened"},
        0,
        ["Bo"],
        "played",
        [
            "Bo wins with 7 books. Ann 0 ",
            "overrules its ending, so its own scores (Ann 10, Bo 0 and Minnow 3) don't",
        ],
        dropped_by=("Ann",),
    ),
    Dispute(
        {"decided": "incomplete"},
        4,
        ["Ann"],
        "decided",
        ["Ann wins with 8 books, and could no longer be caught"],
    ),
    Dispute(
        {"leaver-ann": "proved", "leaver-bo": "incomplete"},
        0,
        ["Cy"],
        "played",
        ["Cy wins with 11 books", "Bo quit, and Ann and Cy went on", "Another record completes it"],
        quit=("Bo",),
        dropped_by=("Ann", "Cy"),
    ),
    Dispute(
        {"split-a": "cheated", "split-b": "cheated"},
        3,
        ["Bo"],
        "played",
        [
            "Bo wins with 10 pairs. Cy 7 ",
            "Cy cheated in round 50",
            "an old copy of a profile",
            "overrules its ending, so its own scores (Cy 5, Bo 10 and Ann 11) don't count",
        ],
        culprits=("Cy",),
        dropped_by=("Bo", "Cy"),
    ),
    Dispute(
        {"false-stop": "incomplete"},
        4,
        [],
        None,
        [
            "no result",
            "Bo said that the game was over, but nothing here shows it",
            "Ann stopped, saying that",
        ],
    ),
]
in_either_order = pytest.mark.parametrize(
    ("names", "dispute"),
    [
        pytest.param(names, dispute, id="+".join(names))
        for dispute in DISPUTES
        for names in sorted({tuple(dispute.verdicts), tuple(reversed(dispute.verdicts))})
    ],
)


def lines_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def named(line, field):
    return sorted(line["seats"][seat] for seat in line[field])


@pytest.mark.sample(2)
@in_either_order
def test_every_record_of_a_game_has_its_ruling(names, dispute):
    result = run("audit", "--json", *map(case, names))
    lines = lines_of(result)
    assert [(line["file"], line["verdict"]) for line in lines] == [
        (str(case(n)), dispute.verdicts[n]) for n in names
    ]
    assert result.returncode == dispute.status
    for line in lines:
        assert (named(line, "winners"), line["basis"]) == (dispute.winners, dispute.basis)
        assert (named(line, "quit"), named(line, "dropped_by")) == ([*dispute.quit], [*dispute.dropped_by])
        assert tuple(culprit["name"] for culprit in line["culprits"]) == dispute.culprits


@pytest.mark.sample(1)
@in_either_order
def test_the_text_gives_the_ruling_once(names, dispute):
    result = run("audit", *map(case, names))
    text = " ".join(result.stdout.split())
    assert {words: text.count(words) for words in dispute.said_once} == dict.fromkeys(dispute.said_once, 1)
    assert (result.returncode, text.count("Verdict:"), text.count("Go Fish")) == (
        dispute.status,
        len(names),
        1,
    )
    assert ("cheated" in text) == bool(dispute.culprits)


@pytest.mark.parametrize("name", ["split-a", "split-b"])
def test_neither_half_of_the_split_convicts_alone(name):
    (line,) = lines_of(result := run("audit", "--json", case(name)))
    assert (result.returncode, line["verdict"], line["culprits"]) == (0, "proved", [])


def test_the_winners_own_record_of_an_expulsion_gives_no_win():
    result = run("audit", case("expelled-ann"))
    assert (result.returncode, result.stdout.splitlines()[0]) == (4, "Go Fish: no confirmed result.")
    assert "The scores that count are Bo 0, Ann 0 and Minnow 0." in result.stdout


@pytest.mark.thorough
def test_the_list_of_games_overturns_a_stored_winner(tmp_path):
    file_as_1_0_0(tmp_path / "home", "Ann", "expelled-ann", winners=[1], verdict="proved")
    (game,) = lines_of(run("games", "--json"))
    assert (game["winners"], game["basis"], game["verdict"]) == ([], None, "incomplete")
    assert "Bo 0, Ann 7, Minnow 6\n" in run("games").stdout


@pytest.mark.thorough
def test_the_list_of_games_counts_another_profiles_record(tmp_path):
    file_as_1_0_0(tmp_path / "home", "Bo", "leaver-bo")
    assert lines_of(run("games", "--json"))[0]["winners"] == []
    file_as_1_0_0(tmp_path / "home", "Ann", "leaver-ann", winners=[2], verdict="proved")
    (bos,) = lines_of(run("games", "--json", "--name", "Bo"))
    assert (named(bos, "winners"), bos["basis"], bos["verdict"]) == (["Cy"], "played", "incomplete")
    assert [named(game, "winners") for game in lines_of(run("games", "--json"))] == [["Cy"], ["Cy"]]
