"""Several games at one table, in real processes."""

import json
from subprocess import TimeoutExpired

import pytest

from tests.support.evenings import QUICK, hosts, plays
from tests.support.processes import run
from tests.support.terminal import at_a_terminal


def audited(*paths):
    return json.loads(run("audit", "--json", "--standings", *paths).stdout.splitlines()[-1])


@pytest.mark.thorough
def test_joiners_stay_for_every_game_and_all_have_the_standings_of_the_zip(start, tmp_path):
    ann, address = hosts(start, "--games", 2, *QUICK, "--autoplay", "--zip", tmp_path / "ann.zip")
    bo = start("join", "Bo", address, "--autoplay", "--zip", tmp_path / "bo.zip")
    for player in (ann, bo):
        assert [player.next("standings")["games"] for _ in range(2)] == [1, 2]
        assert player.finish()[0] == 0
        assert [line["type"] for line in player.seen[-2:] + player.news()] == ["end", "standings"]
    standings = ann.seen[-1]
    assert standings == bo.seen[-1] == audited(tmp_path / "ann.zip", tmp_path / "bo.zip")
    assert [sum(player[key] for player in standings["players"]) for key in ("games", "wins", "points")] == [
        4,
        2,
        52,
    ]
    assert "no unfinished game" in run("resume", "--name", "Ann").stderr


@pytest.mark.thorough
def test_the_host_changes_the_game_and_latecomers_are_seated_in_order(start):
    ann, address = hosts(start, "--games", 2, "--seats", 2, *QUICK)
    bo = start("join", "Bo", address, "--autoplay")
    ann.next("start")
    late = []
    for name in ("Cy", "Di"):
        late.append(start("join", name, address, "--autoplay"))
        assert late[-1].next("start")["you"] is None
    ann.send({"move": "change", "seats": 3, "rules": ["book=2", "deal=9"]})
    plays(ann)
    second = plays(ann, "start")
    assert (set(second["seats"]), second["rules"]["deal"]) == ({"Ann", "Bo", "Cy"}, 9)
    plays(ann)
    standings = ann.next("standings")
    for player in (bo, *late):
        assert player.finish()[0] == 0
        assert player.news()[-1] == standings
    assert {p["name"]: p["games"] for p in standings["players"]} == {"Ann": 2, "Bo": 2, "Cy": 1}


@pytest.mark.thorough
def test_a_host_who_is_killed_between_games_and_in_one_loses_no_result(start):
    ann, address = hosts(start, "--games", 3, "--phones", *QUICK)
    door = ann.next("door")["url"]
    bo = start("join", "Bo", address, "--autoplay")
    ann.next("start")
    ann.send({"move": "change", "seats": 3})  # so that the next game waits
    plays(ann)
    first = ann.next("standings")
    ann.process.kill()
    assert bo.next("host-gone") == {"type": "host-gone", "name": "Ann", "has_left": False}
    ann = start("resume", "Ann")
    assert ann.next("door")["url"] == door
    ann.send({"move": "add-bot"})
    ann.next("prompt")
    ann.process.kill()
    ann = start("resume", "Ann")
    plays(ann)
    plays(ann)
    last = ann.next("standings")
    assert (first["games"], last["games"], ann.finish()[0], bo.finish()[0]) == (1, 3, 0, 0)
    assert bo.news()[-1] == last


@pytest.mark.thorough
def test_the_rest_go_on_without_a_killed_host_who_later_finds_their_table(start):
    ann, address = hosts(start, "--games", 3, "--seats", 3, *QUICK)
    bo, cy = (start("join", name, address, "--autoplay", "--patience", 2) for name in ("Bo", "Cy"))
    ann.next("prompt")
    ann.process.kill()
    for player in (bo, cy):
        player.next("host-gone")
    for player in (bo, cy):  # at the same moment
        player.send({"move": "take-over"})
    bo.next("lobby"), cy.next("lobby")
    ann = start("resume", "Ann", "--autoplay")
    assert ann.next("end")["dropped"]
    for player in (ann, bo, cy):
        assert player.finish()[0] == 0 or player is ann
    standings = ann.news()[-1]
    assert standings == bo.news()[-1] == cy.news()[-1]
    assert (standings["games"], sum(player["wins"] for player in standings["players"])) == (3, 3)


@pytest.mark.thorough
def test_a_game_is_put_away_and_nobody_is_dropped_for_coming_back_late(start):
    ann, address = hosts(start, "--seats", 3, *QUICK)
    others = [start("join", name, address, "--autoplay") for name in ("Bo", "Cy")]
    ann.next("prompt")
    (wes := start("watch", "Wes", address)).next("deal")
    ann.send({"move": "finish-later"})
    assert (wes.finish()[0], wes.news()[-1]["type"]) == (4, "end")
    assert ann.next("finish-later")["names"] == ["Ann"]
    for player in (ann, *others):
        status, errors = player.finish()
        assert (status, "The game is saved" in errors) == (4, True)
    back = [start("resume", name, "--patience", 0) for name in ("Bo", "Cy")]
    assert [missing["name"] for missing in back[0].next("missing")["players"]][:1] == ["Ann"]
    with pytest.raises(TimeoutExpired):
        back[0].process.wait(3)
    ann = start("resume", "Ann")
    assert (plays(ann)["verdict"], "leave" in [line["type"] for line in ann.seen]) == ("opened", False)


def test_a_pause_holds_the_bots_and_the_clock_moves_for_a_player(start):
    ann, address = hosts(start, "--clock", 1, *QUICK)
    bo = start("join", "Bo", address, "--autoplay")
    assert ann.next("prompt")["clock"] == 1
    ann.send({"move": "pause"})
    assert ann.next("pause") == bo.next("pause") == {"type": "pause", "name": "Ann"}
    with pytest.raises(TimeoutExpired):
        ann.process.wait(1.5)
    assert "ask" not in [line["type"] for line in ann.news()]
    bo.send({"move": "go-on"})
    assert ann.next("go-on") == bo.next("go-on") == {"type": "go-on", "name": "Bo"}
    assert ann.next("timeout") == bo.next("timeout") == {"type": "timeout", "name": "Ann"}


@pytest.mark.thorough
def test_at_a_terminal_the_host_changes_the_game_between_two(start):
    with at_a_terminal(
        "host", "--name", "Ann", "--games", "3", "--open", "--port", "0", "--clock", "1", "--rule", "deal=26"
    ) as (
        terminal,
        process,
    ):
        bo = start("join", "Bo", terminal.shows(r"p2pfish join (127\S+)")[1], "--autoplay")
        terminal.shows("press Enter or type ready")
        terminal.type("Standings\n")
        terminal.shows(r"Standings after 1 game\n +Name +Games +Wins +Points\n +\w+ +1 ")
        terminal.type("game FISH\nseats 5\n")
        terminal.shows("Fish for 6, standard rules(.|\n)*with 5 seats")
        terminal.type("teams ann, bo\nclock off\ndeal\n")
        bo.next("standings")
        second = bo.next("start")
        assert (second["game"], (second["seats"].index("Ann") - second["you"]) % 2) == ("fish", 0)
        terminal.shows("Your hand")
        terminal.type("pause\n")
        terminal.shows("Ann has paused the game. To play on, type: go on")
        terminal.type("go on\n")
        assert bo.next("go-on")["name"] == "Ann"
        assert process.poll() is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["host", "--games", 1001], "1 to 1000 games"),
        (["host", "--clock", 3601], "1 to 3600 seconds"),
        (["host", "--clock", "soon"], "whole number of seconds"),
        (["watch", "--autoplay"], "no seat for a bot"),
    ],
)
@pytest.mark.sample(1)
def test_a_table_that_cannot_be_is_refused(arguments, cause):
    result = run(*arguments)
    assert (result.returncode, cause in result.stderr) == (2, True)
