"""A `preferences.json` that somebody has edited."""

import json

import pytest

from p2pfish.app.preferences import Preferences, change_preferences, check_preferences, load_preferences
from p2pfish.app.settings import player_name
from p2pfish.problem import Problem
from tests.support.browser import WebPlayer
from tests.support.names import BLANK
from tests.support.sockets import Socket

CLEAN = '{\n "version": 1,\n "name": "Zoë",\n "theme": "dark"\n}\n'
COMMA = CLEAN.replace('"dark"', '"dark",')


@pytest.fixture
def path(tmp_path):
    return tmp_path / "preferences.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_what_notepad_saves_is_read(path, encoding):
    path.write_bytes(("\ufeff" + CLEAN.replace("\n", "\r\n")).encode(encoding))
    change_preferences(path.parent, sound=False)
    assert load_preferences(path.parent) == Preferences("Zoë", theme="dark", sound=False)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (COMMA.encode(), "line 4: Illegal trailing comma"),
        (COMMA.replace("\n", "\r\n").encode("utf-16"), "line 4: Illegal trailing comma"),
        (CLEAN.replace('"dark"', "dark").encode(), "line 4: Expecting value"),
        (CLEAN.replace("dark", "drak").encode(), "line 4: Invalid enum value 'drak'"),
        (CLEAN.replace("theme", "them").encode(), "line 4: Object contains unknown field `them`"),
        (CLEAN.replace("Zoë", "").encode(), "line 3: Expected 1 to 32 visible characters"),
        (CLEAN.encode("cp1252"), "line 3 is not in UTF-8"),
        (b"{}", "missing required field `version`"),
        (b"[" * 1_000_000, "too deep"),
        (b'{"version": 2}', "another version"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_slip_is_named_and_never_written_over(path, data, cause):
    path.write_bytes(data)
    for use in (check_preferences, lambda home: change_preferences(home, sound=False)):
        with pytest.raises(Problem) as raised:
            use(path.parent)
        assert str(path) in raised.value.cause and cause in raised.value.cause
    assert path.read_bytes() == data


def test_one_wrong_value_costs_no_other_setting(path):
    path.write_bytes(CLEAN.replace("dark", "drak").encode())
    assert load_preferences(path.parent) == Preferences("Zoë")


def test_a_blank_name_that_was_remembered_gives_way_to_the_default(path):
    path.write_bytes(CLEAN.replace("Zoë", BLANK).encode())
    with WebPlayer(path.parent, "--port", 0) as ann:
        assert Socket(ann.url).next("state")["home"]["name"] == player_name(None)


def home_once(page, such_that):
    while not such_that(state := page.next("state")):
        pass
    return state["home"]


def test_the_page_and_the_terminal_tell_of_a_slip_until_it_is_mended(path):
    path.write_bytes(COMMA.encode())
    with WebPlayer(path.parent, "--port", 0) as ann:
        page = Socket(ann.url)
        assert f"{path} is damaged: line 4" in page.next("state")["home"]["lasting_problem"]
        page.send("prefer", pace="fast")
        assert home_once(page, lambda state: state["look"]["pace"] == "fast")["lasting_problem"]
        assert path.read_bytes() == COMMA.encode()
        path.write_bytes(CLEAN.encode())
        page.send("prefer", sound=False)
        assert not home_once(page, lambda state: not state["look"]["sound"])["lasting_problem"]
        assert ann.interrupt()[1].count(f"{path} is damaged: line 4") == 1
    assert json.loads(path.read_bytes()).items() >= {"name": "Zoë", "theme": "dark", "sound": False}.items()


def test_a_page_that_opens_at_a_table_tells_of_it_too(path):
    path.write_bytes(COMMA.encode())
    with WebPlayer(path.parent, "host", "--port", 0) as ann:
        assert "is damaged: line 4" in Socket(ann.url).seat(lambda seat: seat["lines"])["lines"][0]["text"]
