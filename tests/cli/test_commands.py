"""The command, in real processes."""

import json
import os
import re
import signal
import subprocess
import sys
import uuid

import pytest

from p2pfish.cards import CARD_CODES
from p2pfish.cheats.kinds import CHEATS
from tests.support.processes import COMMAND, JsonPlayer, run

posix_only = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


def audited(path):
    return json.loads(run("audit", "--json", path).stdout)


def cards_in(value):
    return set(re.findall(r'"(\w\w)"', json.dumps(value))) & set(CARD_CODES)


def assert_only_known_cards(stream, report):
    """A line may hold only cards that this seat has been dealt or has drawn, or that were shown."""
    you = next(line for line in stream if line["type"] == "start")["you"]
    opened, known = iter(report["events"]), set()
    for line in stream:
        if "seat" in line:
            event = next(opened)
            is_secret = event["type"] in ("deal", "draw") and not event.get("lucky") and event["seat"] != you
            assert line == {key: value for key, value in event.items() if not (is_secret and key == "cards")}
            known |= cards_in(line)
        else:
            assert cards_in({key: value for key, value in line.items() if key != "moves"}) <= known
    assert next(opened, None) is None


@pytest.mark.thorough
def test_two_processes_find_each_other_and_play_through_the_json_seat(tmp_path):
    table, copy = f"table {uuid.uuid4().hex[:8]}", tmp_path / "copy.p2pfish"
    with JsonPlayer(
        "host", "--name", "Ann", "--table", table, "--seats", 3, "--bots", 1, "--record", copy
    ) as ann:
        opened = ann.next("table")
        assert opened == {
            "type": "table",
            "name": table,
            "address": f"127.0.0.1:{opened['port']}",
            "port": opened["port"],
        }
        (listed,) = [
            t for t in map(json.loads, run("tables", "--json").stdout.splitlines()) if t["name"] == table
        ]
        assert (listed["free"], listed["game"], listed["address"]) == (1, "go-fish", opened["address"])

        with JsonPlayer("join", table.upper(), "--name", "Bo", "--autoplay") as bo:
            start, prompt = ann.next("start"), ann.next("prompt")
            for line, reason in [
                ("nonsense", "not JSON"),
                ({"move": "ask", "target": start["you"], "rank": "9"}, "yourself"),
                ("x" * 100_000, "bytes long"),
            ]:
                ann.send(line)
                assert reason in ann.next("error")["message"]
            while prompt["type"] == "prompt":
                assert len(prompt["hand"]) == prompt["counts"][start["you"]]
                ann.send(prompt["moves"][len(ann.seen) % len(prompt["moves"])])
                prompt = ann.next("prompt", "end", "error")
            end = bo.next("end")
            assert (ann.finish()[0], bo.finish()[0]) == (0, 0)

    report = audited(copy)
    assert (prompt["verdict"], prompt["record"], sum(prompt["scores"])) == ("opened", str(copy), 13)
    assert (end["scores"], end["winners"]) == (report["scores"], report["winners"])
    assert audited(end["record"])["events"] == report["events"]
    assert (start["words"], start["seats"]) == (report["words"], report["seats"])
    assert dict(zip(report["seats"], report["run_by"], strict=True)) == {
        "Ann": None,
        "Bo": None,
        "Minnow": "Ann",
    }
    assert_only_known_cards(ann.seen, report)
    assert_only_known_cards(bo.seen, report)
    (game,) = map(json.loads, run("games", "--json", "--name", "bo").stdout.splitlines())
    assert (game["verdict"], game["scores"], game["record"]) == ("opened", end["scores"], end["record"])


def test_fish_through_the_json_seat():
    with JsonPlayer("host", "--game", "fish", "--rule", "deck=48", "--seats", 4, "--bots", 3) as ann:
        you, prompt = ann.next("start")["you"], ann.next("prompt")
        while prompt["type"] == "prompt":
            if prompt["hand"]:
                rank, suit = prompt["hand"][0]
                holders = {r + suit: you for r in ("234567" if rank in "234567" else "9TJQKA")}
                ann.send({"move": "declare", "holders": holders})
            else:
                ann.send(prompt["moves"][0])
            prompt = ann.next("prompt", "end")
        assert (prompt["verdict"], ann.finish()[0]) == ("opened", 0)
    assert any(line["type"] == "declare" and line["seat"] == you for line in ann.seen)
    assert_only_known_cards(ann.seen, audited(prompt["record"]))


def test_the_demo_and_the_audits_exit_statuses(tmp_path):
    record, junk = tmp_path / "game.p2pfish", tmp_path / "junk"
    demo = run("demo", "--seats", 2, "--rule", "book=2", "--record", record)
    assert (demo.returncode, "Verdict: opened" in demo.stdout) == (0, True)
    assert max(map(len, demo.stdout.splitlines())) <= 80
    assert not (tmp_path / "home").exists()
    report, text = audited(record), run("audit", record).stdout
    assert all(word in text for word in [*report["fingerprints"], " ".join(report["words"])])
    junk.write_text("not a record")
    both = run("audit", "--json", record, junk)
    assert (both.returncode, [json.loads(line)["verdict"] for line in both.stdout.splitlines()]) == (
        5,
        ["opened", "damaged"],
    )
    missing = run("audit", tmp_path / "missing", record)
    assert (missing.returncode, "Can't read" in missing.stderr, missing.stdout.count("Verdict")) == (
        1,
        True,
        1,
    )


def test_the_text_table_in_a_pipe(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    typed = (
        "\ufeffxyzzy 99\r\n"
        + "".join(f"{rank}\r\n" for rank in "23456789TJQKA")
        + "HELP\r\nrules\r\nquit\r\n"
    )
    result = run("host", "--name", "[red]Ann", "--bots", 1, typed=typed)
    assert result.returncode == 4
    for expected in (
        "not a move",
        "You hold no",
        "You ask Minnow for",
        "Your hand:",
        "[red]Ann quit",
        "lucky catch",
    ):
        assert expected in " ".join(result.stdout.split())
    assert "\x1b" not in result.stdout
    assert max(len(line) for line in result.stdout.splitlines() if ".p2pfish" not in line) <= 80


def test_input_that_ends_in_a_declaration_does_not_hold_the_bots_for_ever():
    result = run("host", "--game", "fish", "--rule", "deck=48", "--seats", 4, "--bots", 3, typed="declare\n")
    assert "Declare which half-suit?" in result.stdout
    assert "Verdict:" in result.stdout


@pytest.mark.sample(5)
@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("host --rule wild", 2, "Its rules are book"),
        ("demo --game fish --seats 5", 2, "It takes 6 seats"),
        ("host --bots 2 --seats 2", 2, "0 to 1 bots"),
        ("host --record no/such/folder/file", 2, "folder that exists"),
        ("host --port 70000", 2, "0 to 65535"),
        ("join --name \x07", 2, "visible characters"),
        ("join 192.0.2.1:80", 1, "confined to the interface 127.0.0.1"),
        ("join no-such-table", 1, "no table called 'no-such-table'"),
        ("join --code apple banjo camle", 1, "did you mean camel"),
        ("resume --name Nobody", 1, "Nobody has no unfinished game"),
        ("demo --cheat peek", 2, "no cheat called 'peek'"),
        ("demo --cheat hidden-book --game fish", 2, "Fish gives no chance"),
        ("demo --cheat false-flag --seats 2", 2, "at least 3 seats"),
        ("demo --cheat false-lucky-catch --rule lucky=off", 2, "both off and on"),
        ("doctor a/b", 2, "not an address"),
    ],
)
def test_bad_commands_say_why(arguments, status, message):
    result = run(*arguments.split())
    assert (result.returncode, result.stdout, message in result.stderr) == (status, "", True)


@pytest.mark.sample(1)
@posix_only
@pytest.mark.parametrize(("bots", "moment"), [(0, "lobby"), (3, "start"), (1, "prompt")])
def test_ctrl_c_exits_cleanly_and_keeps_the_record(bots, moment):
    with JsonPlayer("host", "--bots", bots) as ann:
        ann.next(moment)
        ann.process.send_signal(signal.SIGINT)
        status, errors = ann.finish()
        assert (status, "p2pfish resume --name" in errors, errors.endswith("Interrupted.\n")) == (
            130,
            bool(bots),
            True,
        )
    games = [json.loads(line) for line in run("games", "--json").stdout.splitlines()]
    assert [run("audit", game["record"]).returncode for game in games] == [4] * bool(bots)


def test_a_closed_pipe_ends_the_demo_quietly():
    with subprocess.Popen([*COMMAND, "demo"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as demo:
        demo.stdout.readline()
        demo.stdout.close()
        assert (demo.wait(60), demo.stderr.read()) == (1, b"")


def test_help_and_audit_load_no_network_library():
    code = "import sys, p2pfish.cli.main, p2pfish.cli.audit\n"
    code += "print({'trio', 'zeroconf', 'rich'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
    assert "tie=last-loses" in run("host", "--help").stdout


def is_vote(line):
    return line["type"] == "prompt" and "missing" in line


@pytest.mark.thorough
def test_the_json_seat_votes_and_resumes():
    table = ["--seats", 3, "--bots", 1, "--port", 0, "--private", "--patience", 0]
    with JsonPlayer("host", "--name", "Ann", *table) as ann:
        opened = ann.next("table")
        words = opened["code"].upper().split("-")
        with JsonPlayer("join", "--name", "Bo", "--code", *words, opened["address"]) as bo:
            leaver = bo.next("start")["you"]
            bo.next("deal"), ann.next("deal")
        while not is_vote(vote := ann.next("prompt")):
            pass
        assert (vote["moves"], vote["missing"]) == ([{"move": "drop"}, {"move": "wait"}], [leaver])
        assert [line["players"][0]["name"] for line in ann.seen if line["type"] == "missing"] == ["Bo"]
        ann.send({"move": "wait"})
        while not is_vote(ann.next("prompt")):
            pass
    with JsonPlayer("resume", "--name", "ann", "--patience", 0) as ann:
        assert ann.next("start") == ann.seen[0]
        while (line := ann.next("prompt", "end"))["type"] == "prompt":
            ann.send(line["moves"][0 if is_vote(line) else len(ann.seen) % len(line["moves"])])
        assert (line["verdict"], sum(line["scores"]), ann.finish()[0]) == ("incomplete", 13, 4)
    assert {"type": "leave", "seat": leaver, "substitute": None} in ann.seen
    assert not line["winners"]  # one computer's word drops nobody


@pytest.mark.thorough
def test_the_doctor_keeps_what_it_measured_apart_from_its_guess():
    with JsonPlayer("host", "--port", 0) as ann:
        address = ann.next("table")["address"]
        healthy = run("doctor", address)
    assert re.findall(r"(?m)^\S.*", healthy.stdout) == ["Measured:", "Best guess:", "What to do:"]
    assert (healthy.returncode, "is healthy" in healthy.stdout) == (0, True)
    closed = run("doctor", address, "--json")
    assert (closed.returncode, json.loads(closed.stdout)["diagnosis"]) == (1, "port-closed")


@pytest.mark.thorough
def test_the_demo_lists_its_cheats_and_saves_an_honest_record_of_one(tmp_path):
    assert [line.split()[0] for line in run("demo", "--cheat", "list").stdout.splitlines()] == [
        c.name for c in CHEATS
    ]
    demo = run("demo", "--cheat", "False Flag", "--record", tmp_path / "record")
    assert (demo.returncode, "Verdict: cheated. Mallory lied" in demo.stdout) == (3, True)
    assert [culprit["name"] for culprit in audited(tmp_path / "record")["culprits"]] == ["Mallory"]


@pytest.mark.sample(1)
@pytest.mark.parametrize("kind", ["out-of-turn", "double-entry", "cancelling-key", "false-seed"])
def test_the_demo_reaches_a_verdict_when_the_cheats_own_log_differs_from_the_others(kind):
    demo = run("demo", "--cheat", kind)
    assert (demo.returncode, demo.stderr, "Verdict: cheated. Mallory" in demo.stdout) == (3, "", True)


def test_a_huge_file_is_refused_without_being_read(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.write(b"p2pfish record\n")
        file.truncate(2**30)
    assert "over 64 MiB" in audited(tmp_path / "huge")["reason"]
