"""Names with joiners, blank names and long lines of chat, through the commands."""

import json

import pytest

from tests.support import processes
from tests.support.names import BLANK, COOK, PERSIAN
from tests.support.processes import JsonPlayer, run

# 1.0.0 let a person choose any name that can be stored.
AS_1_0_0 = """
import sys
import p2pfish.wire.names
p2pfish.wire.names.appearance = p2pfish.wire.names.folded
from p2pfish.cli.main import main
sys.exit(main())
"""


def test_a_name_with_a_joiner_is_played_and_listed_and_chat_takes_200_of_anything():
    line = "𞤢" * 200  # in JSON's escapes, twelve bytes each
    with (
        JsonPlayer("host", "--name", PERSIAN, "--table", COOK, "--port", 0) as host,
        JsonPlayer("join", "--name", "Bo", host.next("table")["address"]) as bo,
    ):
        assert PERSIAN in bo.next("start")["seats"]
        host.next("deal")
        host.send({"move": "say", "text": line})
        said = bo.next("chat")
    assert (said["name"], said["text"]) == (PERSIAN, line)
    assert f"resume --name '{PERSIAN}'" in run("games", "--name", PERSIAN.replace("\u200c", "")).stdout


@pytest.mark.sample(1)
@pytest.mark.parametrize("words", [("host", "--name"), ("join", "--name"), ("host", "--table")])
def test_a_blank_name_is_refused(words):
    result = run(*words, BLANK, "--port", 0, typed="quit\n")
    assert (result.returncode, "visible characters" in result.stderr) == (2, True)


@pytest.mark.thorough
def test_a_game_begun_under_a_blank_name_is_listed_resumed_and_audited(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(processes, "COMMAND", [processes.COMMAND[0], "-c", AS_1_0_0])
        with JsonPlayer("host", "--name", BLANK, "--port", 0, "--bots", 1, "--rule", "ranks=7") as old:
            old.next("prompt")
    assert json.loads(run("games", "--name", BLANK, "--json").stdout)["can_resume"]
    with JsonPlayer("resume", "--name", BLANK, "--port", 0, "--autoplay") as resumed:
        record = resumed.next("end")["record"]
    report = json.loads(run("audit", "--json", record).stdout)
    assert (report["verdict"], BLANK in report["seats"]) == ("opened", True)
