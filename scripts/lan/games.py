"""Faults in the middle of a game."""

import random
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack

from scripts.bed import EVENTS, Host, Process, lan, require
from scripts.lan.scenarios import (
    SCENARIOS,
    TooLate,
    audit,
    deafen,
    finish,
    into_play,
    scenario,
    sit_down,
)


@scenario
def go_fish() -> None:
    with lan(4) as hosts:
        audit(sit_down(hosts[:3]), hosts[3])


@scenario
def fish() -> None:
    with lan(4) as hosts:
        audit(sit_down(hosts[:3], "--game", "fish", "--bots", 3), hosts[3])


@scenario
def link_local_only() -> None:
    with lan(3, ipv4=False) as hosts:
        players = sit_down(hosts)
        into_play(players[1])
        players[1].kill()
        finish([players[0], hosts[1].play("resume"), players[2]])


def kill_and_resume(victims: list[int], in_shuffle: bool) -> None:
    with lan(3) as hosts:
        players = sit_down(hosts, *["--bots", 1] * (0 in victims))
        witness = players[victims[0]]
        witness.sees("start") if in_shuffle else into_play(witness)
        for victim in victims:
            players[victim].kill()
        if in_shuffle and any(line["type"] == "deal" for line in witness.lines):
            raise TooLate("the cards were dealt before the kill")
        for victim in victims:
            players[victim] = hosts[victim].play("resume")
        finish(players)


for who, victims in {"host": [0], "second": [1], "third": [2], "all": [0, 1, 2]}.items():
    SCENARIOS[f"kill-{who}-in-shuffle"] = lambda victims=victims: kill_and_resume(victims, in_shuffle=True)
    SCENARIOS[f"kill-{who}-in-play"] = lambda victims=victims: kill_and_resume(victims, in_shuffle=False)


@scenario
def link_down() -> str:
    with lan(3) as hosts:
        players = sit_down(hosts)
        into_play(players[0])
        hosts[1].set_port("down")
        went = time.monotonic()
        noticed = players[0].sees("missing")["at"] - went
        time.sleep(went + 30 + random.random() - time.monotonic())
        hosts[1].set_port("up")
        seconds = players[0].seconds_to_next_event(time.monotonic())
        finish(players)
    return f"shown as missing after {noticed:.1f} s; play went on {seconds:.1f} s after the link came back"


@scenario
def sleep() -> str:
    with lan(3) as hosts:
        players = sit_down(hosts)
        into_play(players[0])
        players[0].signal(signal.SIGSTOP)
        players[1].sees("missing")
        players[0].signal(signal.SIGCONT)
        seconds = players[1].seconds_to_next_event(time.monotonic())
        finish(players)
    return f"play went on {seconds:.1f} s after waking"


@scenario
def new_address() -> None:
    """With no discovery, so only the computer that moved can find the others."""
    with lan(3) as hosts:
        deafen(*hosts)
        players = sit_down(hosts, by_address=True)
        into_play(players[0])
        hosts[0].move_to(101)
        finish(players)


def move_everybody(are_killed: bool) -> None:
    with lan(3) as hosts:
        players = sit_down(hosts)
        into_play(players[0], latest=5)
        for host, player in zip(hosts, players, strict=True):
            player.kill() if are_killed else host.set_port("down")
        for host in hosts:
            host.move_to(100 + host.number)
            host.set_port("up")
        finish([host.play("resume") for host in hosts] if are_killed else players)


SCENARIOS["all-new-addresses"] = lambda: move_everybody(are_killed=False)
SCENARIOS["resume-by-zeroconf"] = lambda: move_everybody(are_killed=True)


@scenario
def finish_later() -> None:
    """The first of two games is put away, and everybody comes back at a new address."""
    with lan(3) as hosts:
        players = sit_down(hosts, "--games", 2, "--rule", "book=2", "--rule", "deal=15", patience=0)
        into_play(players[0], latest=3)
        players[1].send({"move": "finish-later"})
        for host, player in zip(hosts, players, strict=True):
            player.finish(status=4)
            host.move_to(100 + host.number)
        ends = [player.finish() for player in [host.play("resume") for host in hosts]]
        verdicts = [line["verdict"] for lines in ends for line in lines if line["type"] == "end"]
        require(verdicts == ["opened"] * 6, f"not two whole games each: {verdicts}")
        require(all(lines[-1]["players"] == ends[0][-1]["players"] for lines in ends), "the standings differ")


def firewall_between(*pair: Host) -> None:
    for host, other in (pair, pair[::-1]):
        host.drop_incoming(f"ip saddr {other.address}", f"ip6 saddr fe80::{other.number}")


@scenario
def firewalled_pair() -> None:
    with lan(3) as hosts:
        firewall_between(hosts[1], hosts[2])
        players = sit_down(hosts, patience=3)
        players[1].sees(*EVENTS, nth=30)
        require(
            hosts[1].connections_to(hosts[0]) and not hosts[1].connections_to(hosts[2]), "the firewall leaks"
        )
        finish(players)


@scenario
def host_firewalled_in_play() -> None:
    with lan(3) as hosts:
        players = sit_down(hosts)
        into_play(players[0])
        firewall_between(hosts[0], hosts[1])
        finish(players)


@scenario
def no_multicast() -> None:
    with lan(3) as hosts:
        deafen(*hosts)
        host = hosts[0].play("host", "--seats", 3)
        host.sees("table")
        require(not hosts[1].run("tables", "--json").finish(), "a table is found")
        players = [host, *(other.play("join", hosts[0].table_address) for other in hosts[1:])]
        into_play(host)
        for player in players:
            player.kill()
        finish([other.play("resume") for other in hosts])


@scenario
def network_comes_late() -> None:
    with lan(2) as hosts:
        for host in hosts:
            host.ip("address flush dev eth0")
        players = [hosts[0].play("host"), hosts[1].play("join")]
        players[0].sees("table")
        time.sleep(2)
        for host in hosts:
            host.move_to(host.number)
        finish(players)


@scenario
def shared_private_address() -> None:
    """Both computers own 172.17.0.1, as with Docker."""
    with lan(2) as hosts:
        for host in hosts:
            host.ip("link add docker0 type bridge")
            host.ip("address add 172.17.0.1/16 dev docker0")
            host.ip("link set docker0 up")
        players = sit_down(hosts)
        require(
            players[0].sees("table")["address"] == hosts[0].table_address, "the bridge's address came first"
        )
        into_play(players[1])
        players[1].kill()
        finish([players[0], hosts[1].play("resume")])


@scenario
def mdns_port_taken() -> None:
    hold = (
        "import socket, sys; s = socket.socket(type=socket.SOCK_DGRAM); s.bind(('', 5353)); print(); input()"
    )
    with lan(2) as hosts:
        for host in hosts:
            host.python(hold)
        players = sit_down(hosts)  # by broadcast
        finish(players)
        require("join by address" in players[0].errors, "the host was not told")


def vote_last(voter: Process, nth: int = 1) -> float:
    """Vote once the seats on autoplay have. Returns when."""
    voter.sees("prompt", nth=nth, such_that=lambda line: "missing" in line)
    time.sleep(2)
    voter.send({"move": "drop"})
    return time.monotonic()


def lose_one(size: int, *table: object) -> str:
    with lan(size) as hosts:
        players = sit_down(hosts, *table, patience=3, last_is_person=True)
        into_play(players[-1], latest=60)
        leaver = players.pop(random.randrange(size - 1))
        leaver.kill()
        voted = vote_last(players[-1])
        seconds = players[0].seconds_to_next_event(voted)
        finish(players, "proved")
        report = audit(players[:2], hosts[0], "proved")
    (left,) = [event for event in report["events"] if event["type"] == "leave"]
    require(report["seats"][left["seat"]] == leaver.name, "somebody else was dropped")
    require(bool(left["substitute"]) == ("fish" in table), "the wrong kind of departure")
    require(left["substitute"] or left["seat"] not in report["winners"], "the leaver won")
    return f"play went on {seconds:.1f} s after the last vote"


SCENARIOS["one-of-four-leaves"] = lambda: lose_one(4)
SCENARIOS["substitute"] = lambda: lose_one(6, "--game", "fish")


def lose_two(strike: Callable[[list[Process]], object]) -> None:
    with lan(6) as hosts:
        players = sit_down(hosts, patience=3, last_is_person=True)
        into_play(players[0])
        players.pop(0).kill()
        vote_last(players[-1])
        strike(players)
        players.pop(0).kill()
        vote_last(players[-1], nth=2)
        finish(players, "proved")
        require(sum(line["type"] == "leave" for line in players[0].lines) == 2, "not two departures")


SCENARIOS["second-leaves-in-the-vote"] = lambda: lose_two(lambda _: time.sleep(random.uniform(0, 0.02)))
SCENARIOS["second-leaves-in-the-rebuild"] = lambda: lose_two(lambda players: players[0].sees("leave"))
SCENARIOS["second-leaves-later"] = lambda: lose_two(
    lambda players: players[0].seconds_to_next_event(players[0].sees("leave")["at"])
)


@scenario
def dropped_player_returns() -> None:
    with lan(4) as hosts:
        players = sit_down(hosts, patience=3)
        into_play(players[0], latest=5)
        players.pop().kill()
        players[0].sees("leave")
        players[0].signal(signal.SIGSTOP)  # so that the game is still on
        end = hosts[3].play("resume").finish(status=4)[-1]
        require(end["dropped"] and not end["culprits"], f"they were not told: {end}")
        players[0].signal(signal.SIGCONT)
        finish(players, "proved")


@scenario
def full_disk() -> None:
    with lan(2) as hosts, ExitStack() as stack:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=120k", "tmpfs", hosts[1].folder], check=True)
        stack.callback(subprocess.run, ["umount", "-l", hosts[1].folder])
        players = sit_down(hosts)
        players[1].finish(status=1)
        require("No space left" in players[1].errors, f"it didn't say why: {players[1].errors}")
        subprocess.run(["mount", "-o", "remount,ro,size=8m", hosts[1].folder], check=True)
        (read_only := hosts[1].play("resume")).finish(status=1)
        require("Read-only" in read_only.errors, f"it didn't say why: {read_only.errors}")
        subprocess.run(["mount", "-o", "remount,rw", hosts[1].folder], check=True)
        finish([players[0], hosts[1].play("resume")])
