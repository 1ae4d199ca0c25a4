"""Who gets in, and at which address, with the real commands."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from p2pfish.app.own_addresses import Forward, read_forward
from p2pfish.lobby.lobby_view import Caller, DoorView, lobby_view
from p2pfish.problem import UsageProblem
from p2pfish.table.people import Person
from p2pfish.ui.text.typed_commands import read_command
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import TableOpened
from tests.lobby.scripts import LOBBY
from tests.support.processes import COMMAND, PATIENCE, JsonPlayer, run
from tests.support.sockets import fetch
from tests.support.terminal import at_a_terminal

ANN = "--name", "Ann", "--port", "0"


def names(lobby):
    return [player["name"] for player in lobby["players"]]


def test_at_a_terminal_somebody_new_waits_for_let_in():
    with at_a_terminal("host", *ANN, "--seats", "3") as (terminal, _):
        address = terminal.shows(r"p2pfish join (127\S+)")[1]
        with JsonPlayer("join", address, "--name", "Zed") as zed:
            terminal.shows("let in Zed, or keep out Zed")
            terminal.type("Keep  Out\n")
            terminal.shows("Zed is no longer at the door")
            status, errors = zed.finish()
            assert (status, "has not let you in" in errors, zed.news()) == (1, True, [])
        with JsonPlayer("join", address, "--name", "Bo Li") as bo:
            terminal.shows("Bo Li wants to join")
            terminal.type(" let BO in\r\n")
            assert names(bo.next("lobby")) == ["Ann", "Bo Li"]
            terminal.type("remove bo\n")
            assert "has removed you" in bo.finish()[1]


def test_a_name_that_spells_anothers_key_is_not_let_in_for_them():
    key, view = "8fae-b153-dcf8-a1ce-3152", TableView()
    people = Person("Bo", key, "person", None), Person(f"{key} x", "0000", "person", None)
    view.follow(TableOpened("Table", ("a:1",), 1, None))
    view.follow(lobby_view(LOBBY))
    view.follow(DoorView(tuple(Caller(person, "a", 0, False) for person in people)))
    assert [read_command(f"let in {typed}", view, ()).who for typed in (key, key[:9], "b")] == [
        key,
        key[:9],
        "Bo",
    ]


@pytest.mark.thorough
@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs POSIX signals")
def test_a_host_who_quits_in_mid_deal_leaves_nobody_a_saved_game():
    with JsonPlayer("host", *ANN, "--seats", 3) as ann:
        join = "join", ann.next("table")["address"], "--port", 0, "--name"
        with JsonPlayer(*join, "Cy") as cy:
            cy.next("lobby")
            cy.process.send_signal(signal.SIGSTOP)
            with JsonPlayer(*join, "Bo") as bo:
                bo.next("lobby")
                deadline = time.monotonic() + PATIENCE
                while not list(Path(os.environ["P2PFISH_HOME"]).glob("profiles/bo-*/games/*/summary.json")):
                    assert time.monotonic() < deadline
                ann.send({"move": "quit"})
                assert "closed before the game began" in bo.finish()[1]
    assert run("games", "--json").stdout == ""


@pytest.mark.thorough
def test_somebody_whom_the_host_has_played_walks_in():
    with JsonPlayer("host", *ANN, "--autoplay", "--rule", "ranks=4") as ann:
        run("join", ann.next("table")["address"], "--name", "Bo", "--autoplay")
        ann.finish()
    with at_a_terminal("host", *ANN, "--seats", "3") as (terminal, _):
        address = terminal.shows(r"p2pfish join (127\S+)")[1]
        with JsonPlayer("join", address, "--name", "Bo") as bo:
            assert bo.next("lobby")["known"] == ["Ann"]


def test_a_host_at_a_pipe_lets_anybody_in():
    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, "host", *ANN], stdin=pipe, stdout=pipe, encoding="utf-8") as ann:
        try:
            address = next(line for line in ann.stdout if "p2pfish join 127" in line).split()[2]
            with JsonPlayer("join", address, "--name", "Bo") as bo:
                assert names(bo.next("lobby")) == ["Ann", "Bo"]
        finally:
            ann.kill()


def test_a_program_can_remove_somebody_and_let_them_in_again():
    with JsonPlayer("host", *ANN, "--seats", 3) as ann:
        join = "join", ann.next("table")["address"], "--name", "Bo"
        with JsonPlayer(*join) as bo:
            bo.next("lobby")
            ann.send({"move": "remove", "name": "Bo"})
            assert bo.finish()[0] == 1
        with JsonPlayer(*join) as bo:
            (caller,) = ann.next("callers")["callers"]
            ann.send({"move": "let-in", "who": 7})
            assert "a fingerprint or a name" in ann.next("error")["message"]
            ann.send({"move": "let-in", "who": caller["fingerprint"]})
            assert (names(bo.next("lobby")), ann.next("callers")["callers"]) == (["Ann", "Bo"], [])


@pytest.mark.thorough
def test_tables_shows_no_person():
    with JsonPlayer("host", "--name", "Annabel", "--port", 0, "--table", "Kitchen") as ann:
        address = ann.next("table")["address"]
        (listed,) = [line for line in run("tables", "--json").stdout.splitlines() if f'"{address}"' in line]
    assert ("Annabel" in listed, json.loads(listed)["free"]) == (False, 1)


def test_a_table_cannot_be_both_open_and_private():
    refused = run("host", "--open", "--private")
    assert (refused.returncode, "can't be open to all" in refused.stderr) == (2, True)


def test_a_phone_comes_through_a_port_forward():
    with JsonPlayer("host", *ANN, "--guests", 1, "--seats", 3, "--advertise", "Laptop.example:80") as ann:
        table, forwarded = ann.next("table"), ann.next("guest")["url"]
        assert table["address"] == f"laptop.example:{table['port']}"
        assert forwarded.startswith("http://laptop.example/seat#")
        ann.send({"move": "address"})
        direct = ann.next("guest")["url"]
        assert [fetch(direct, Host=host).status for host in ("laptop.example", "evil.example")] == [200, 403]
        ann.send({"move": "address", "host": "192.0.2.1"})
        assert "laptop.example, 127.0.0.1" in ann.next("error")["message"]


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        (" 192.0.2.7 ", "192.0.2.7", None),
        ("HTTP://Laptop.local:8080/", "laptop.local", 8080),
        ("2001:DB8::1", "2001:db8::1", None),
        ("[2001:db8::1]:9", "2001:db8::1", 9),
    ],
)
def test_an_address_to_advertise_is_read_as_people_type_it(typed, host, port):
    assert (read_forward(typed, False), read_forward(typed, True)) == (
        Forward(host, port),
        Forward(host, None, port),
    )


@pytest.mark.parametrize(
    "typed", ["", "8080", "0.0.0.0", "a b", "a;b", "a:0", "a:b", "fe80::1%eth0", "1.2.3.999", "a/b"]
)
def test_what_nobody_could_dial_is_not_advertised(typed):
    with pytest.raises(UsageProblem):
        read_forward(typed, False)
