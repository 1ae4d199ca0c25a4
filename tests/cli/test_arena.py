import json
import re
import sys
from pathlib import Path

import pytest

from p2pfish.arena.entrants import read_entrant
from p2pfish.cli.arguments import parse_arguments
from p2pfish.problem import UsageProblem
from p2pfish.rules.options import make_rules
from tests.support.processes import PATIENCE, JsonPlayer, run

DOCS = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
DOCS_BOT, DOCS_FISH_BOT = re.findall(r"```python\n(.*?)```", DOCS, re.DOTALL)
FOUR_AT_FISH = "--preset", "literature", "--seats", 4, "--bots", 2
ON_PROMPT = """import json, sys, time
for line in sys.stdin:
    said = json.loads(line)
    if said["type"] == "prompt":
        {}
"""


def arena(*arguments):
    result = run("arena", "--json", *arguments)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def program(folder, source):
    (path := folder / "my bot.py").write_text(source, encoding="utf-8")
    return f'exec:"{sys.executable}" "{path}"'


@pytest.mark.thorough
def test_a_seed_fixes_the_result_and_the_shares_make_one():
    first, again, other = (arena("--games", 18, "--seed", s, " HARD", "easy", "random") for s in (1, 1, 2))
    assert first == again
    assert first["wins"] != other["wins"]
    assert (first["games"], first["players"]) == (18, ["hard", "easy", "random"])
    assert sum(first["wins"]) == pytest.approx(1)
    assert all(low <= s <= high for s, (low, high) in zip(first["wins"], first["intervals"], strict=True))


def test_each_player_gets_each_seat_of_the_same_deal(tmp_path):
    same = program(tmp_path, DOCS_BOT)
    result = arena("--games", 6, same, same, same)
    assert result["wins"] == pytest.approx([1 / 3] * 3)
    assert result["forfeits"] == [0, 0, 0]


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("source", "table"),
    [(DOCS_BOT, ("--rule", "ranks=6")), (DOCS_FISH_BOT, FOUR_AT_FISH)],
    ids=["go-fish", "fish"],
)
def test_each_documented_bot_plays_at_a_table_which_is_told(tmp_path, source, table):
    with JsonPlayer("host", "--name", "Ann", "--autoplay", "hard", "--port", 0, *table) as host:
        joined = run(
            "join", "--autoplay", program(tmp_path, source), host.next("table")["address"], "--name", "Bo"
        )
        start = host.next("start")
        assert start["kinds"][start["seats"].index("Bo")] == "autoplay"
        assert (joined.returncode, host.next("end")["verdict"]) == (0, "opened")
    assert "played by a program" in joined.stdout


@pytest.mark.thorough
def test_a_program_that_fails_at_a_table_leaves_the_game_saved(tmp_path):
    table = "--name", "Ann", "--port", 0
    failed = run(
        "host",
        *table,
        "--bots",
        1,
        "--rule",
        "ranks=7",
        "--autoplay",
        program(tmp_path, ON_PROMPT.format("sys.exit(7)")),
    )
    assert (failed.returncode, "Your program exited with status 7" in failed.stderr) == (1, True)
    assert "Resume it with --autoplay exec:COMMAND" in run("resume", *table).stderr
    assert "Verdict: opened" in run("resume", *table, "--autoplay", program(tmp_path, DOCS_BOT)).stdout


def test_a_mixed_team_plays_and_each_game_is_saved_with_every_card(tmp_path):
    (folder := tmp_path / "c++").mkdir()
    team, saved = f"expert+{program(folder, DOCS_FISH_BOT)}+ Normal", tmp_path / "games.jsonl"
    result = arena("--game", "fish", "--games", 4, "--save", saved, team, "hard")
    assert (result["players"], result["forfeits"]) == ([team.replace(" Normal", "normal"), "hard"], [0, 0])
    games = list(map(json.loads, saved.read_text(encoding="utf-8").splitlines()))
    assert [game["number"] for game in games] == [0, 1, 2, 3]
    assert [game["seats"].index("expert") for game in games] == [0, 1, 4, 5]
    assert sum(game["seats"][game["winners"][0]] != "hard" for game in games) == 4 * result["wins"][0]
    assert (
        len({card for event in games[0]["events"] if event["type"] == "deal" for card in event["cards"]})
        == 54
    )
    for game, players, message in (
        ("fish", "hard+easy", "A team has 3"),
        ("go-fish", "hard+easy", "no teams"),
    ):
        with pytest.raises(UsageProblem, match=message):
            read_entrant(players, make_rules(game, 6))


def test_a_program_plays_fish_and_sees_only_its_own_hand(tmp_path):
    source = """import json, random, sys
for line in sys.stdin:
    said = json.loads(line)
    if said["type"] == "start":
        me, sets = said["you"], [[r + s for r in half] for s in "CDHS" for half in ("234567", "9TJQKA")]
    elif said["type"] == "deal":
        assert ("cards" in said) == (said["seat"] == me)
    elif said["type"] == "declare":
        sets = [cards for cards in sets if cards[0] not in said["holders"]]
    elif said["type"] == "prompt":
        guess = {"move": "declare", "holders": dict.fromkeys(sets[0], me)}
        print(json.dumps(random.choice(said["moves"] or [guess])), flush=True)
"""
    result = arena("--game", "fish", "--rule", "deck=48", "--games", 2, program(tmp_path, source), "hard")
    assert (result["wins"], result["forfeits"]) == ([0, 1], [0, 0])


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("deed", "reason"),
    [
        ("time.sleep(60)", "took more than 0.5 s over a move"),
        ("sys.exit(7)", "exited with status 7"),
        ("print(json.dumps({'move': 'quit'}), flush=True)", "quit"),
        (
            "print('{\"move\":\"pass\",\"target\":' + '[' * 500 + ']' * 500 + '}', flush=True)",
            "sent something that is no move: A seat is a whole number, not [...].",
        ),
        ("print('hello', flush=True)", "sent something that is no move: That line is not JSON."),
        (
            "print('x' * 10**7, flush=True)",
            "sent something that is no move: That line is over 4096 bytes long.",
        ),
        ("while True: print()", "took more than 0.5 s over a move"),
        (
            "print(json.dumps({**said['moves'][0], 'target': 9}), flush=True)",
            "moved illegally: There is no such seat: they count from 0 to 1.",
        ),
    ],
)
def test_a_bad_program_forfeits_with_the_reason(tmp_path, deed, reason):
    patience = 0.5 if "took" in reason else PATIENCE
    result = arena("--games", 2, "--patience", patience, program(tmp_path, ON_PROMPT.format(deed)), "random")
    assert (result["wins"], result["forfeit_reasons"]) == ([0, 1], [{reason: 2}, {}])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("hard", "2 to 8 seats"),
        ("hard master", "no level called 'master'"),
        ("hard exec:", "needs a command"),
        ("hard exec:no-such-program", "no program to run"),
        ("--game fish hard easy easy", "one for each team"),
        ("--games 0 hard easy", "a number from 1"),
    ],
)
def test_wrong_usage_names_the_cause(arguments, cause):
    result = run("arena", *arguments.split())
    assert result.returncode == 2
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("words", "level", "table"),
    [("--autoplay Ann", "", ["Ann"]), ("--autoplay Hard", "Hard", []), ("Ann --autoplay", "", ["Ann"])],
)
def test_a_word_after_autoplay_is_a_level_or_else_the_table(words, level, table):
    arguments = parse_arguments(["join", *words.split()])
    assert (arguments.autoplay, arguments.table) == (level, table)
