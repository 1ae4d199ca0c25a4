"""Choosing among several unfinished games."""

import json
import shutil

import pytest

from tests.support.processes import JsonPlayer, run


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    home = tmp_path_factory.mktemp("played")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("P2PFISH_HOME", str(home))
        patch.setenv("P2PFISH_INTERFACE", "127.0.0.1")
        for bots in (1, 2):
            with JsonPlayer("host", "--name", "Ann B", "--port", 0, "--bots", bots) as ann:
                ann.next("prompt")
    return home


class Game:
    def __init__(self, summary_path):
        self.folder, self._path = summary_path.parent, summary_path
        self.summary = json.loads(summary_path.read_text())
        self.id = self.summary["id"]
        self.line = f"p2pfish resume --name 'Ann B' {self.id[:8]}"

    def edit(self, **fields):
        self._path.write_text(json.dumps(self.summary | fields, indent=1))


@pytest.fixture
def games(played, tmp_path):
    """The earlier has two seats, and the later three."""
    paths = shutil.copytree(played, tmp_path / "home").glob("profiles/*/games/*/summary.json")
    return sorted(map(Game, paths), key=lambda game: len(game.summary["seats"]))


def resume(*words):
    return run("resume", "--name", "Ann B", "--ui", "json", *words)


def seats_in(result):
    return len(json.loads(result.stdout.splitlines()[0])["seats"])


@pytest.mark.thorough
def test_games_shows_the_ids_that_resume_takes(games):
    listed, text = map(json.loads, run("games", "--json").stdout.splitlines()), run("games").stdout
    assert [game["short_id"] for game in listed] == [game.id[:8] for game in games]
    assert all(f"  {game.id[:8]}  Go Fish" in text and game.line in text for game in games)
    first = games[0].id
    assert [seats_in(resume(typed)) for typed in (first, f" {first[:6].upper()} ")] == [2, 2]
    assert seats_in(resume("--autoplay", first[:8])) == 2
    over = resume(first[:8])
    assert (over.returncode, "is over" in over.stderr, games[1].line in over.stderr) == (1, True, True)


@pytest.mark.thorough
def test_the_latest_is_the_default_and_the_others_are_named(games):
    result = resume()
    assert (seats_in(result), games[0].line in result.stderr) == (3, True)


@pytest.mark.thorough
@pytest.mark.parametrize("damaged", ["0.journal", "summary.json"])
def test_a_damaged_latest_game_is_named_and_hides_no_other(games, damaged):
    (games[1].folder / damaged).write_text("{")
    for result in (resume(), resume(games[1].id[:8]))[: 1 + (damaged == "summary.json")]:
        assert (str(games[1].folder / damaged) in result.stderr, games[0].line in result.stderr) == (
            True,
            True,
        )
    assert seats_in(resume(games[0].id[:8])) == 2


@pytest.mark.sample(1)
@pytest.mark.parametrize("date", ["0001-01-01T00:00:00", "0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59"])
def test_a_game_of_any_date_is_listed_and_resumed(games, date):
    games[1].edit(started=date)
    listed = run("games")
    assert (listed.returncode, listed.stdout.count("Unfinished")) == (0, 2)
    assert [seats_in(resume(game.id[:8])) for game in games] == [2, 3]


def test_a_date_that_is_none_is_reported_with_its_line(games):
    games[1].edit(started="2026-02-30T00:00:00")
    listed = run("games")
    assert (listed.returncode, listed.stdout.count("Unfinished")) == (1, 1)
    assert "summary.json is damaged: line 4: " in listed.stderr


@pytest.mark.parametrize("typed", ["nonsense", ""])
def test_an_unknown_id_earns_the_lines_to_type(games, typed):
    result = resume(typed)
    assert (result.returncode, f"no unfinished game {typed!r}" in result.stderr) == (1, True)
    assert [line.rpartition(": ")[2] for line in result.stderr.splitlines()[1:]] == [
        games[1].line,
        games[0].line,
    ]


def test_another_profiles_game_earns_its_line_and_makes_no_profile(games, tmp_path):
    result = run("resume", games[0].id[:8], "--name", "Bo")
    assert (result.returncode, games[0].line in result.stderr, games[1].line in result.stderr) == (
        1,
        True,
        False,
    )
    assert len(list(tmp_path.glob("home/profiles/*"))) == 1


def test_an_ambiguous_id_resumes_nothing_and_earns_lines_that_differ(games):
    twin = games[0].id[:8] + "0" * 56
    games[1].edit(id=twin)
    result = resume(twin[:8])
    assert (result.returncode, result.stdout) == (1, "")
    assert [line.split()[-1] for line in result.stderr.splitlines()[1:]] == [twin, games[0].id]


def test_a_busy_profile_earns_the_line_for_later(games):
    with JsonPlayer("host", "--name", "Ann B", "--port", 0) as ann:
        ann.next("table")
        assert resume(games[0].id[:8]).stderr.endswith(f"{games[0].line}\n")
