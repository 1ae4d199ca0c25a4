"""The list of scenarios, and the steps that many share."""

import random
from collections.abc import Callable

from p2pfish import DEFAULT_PORT
from scripts.bed import EVENTS, Failed, Host, Process, require

NO_MULTICAST = "type bridge_slave mcast_flood off"
SCENARIOS: dict[str, Callable[[], str | None]] = {}


class TooLate(Failed):
    """The test bed missed its moment, which says nothing about p2pfish."""


def scenario(run: Callable[[], str | None]) -> Callable[[], str | None]:
    SCENARIOS[run.__name__.replace("_", "-")] = run
    return run


def deafen(*hosts: Host) -> None:
    """They can find nobody, by multicast or by broadcast. ARP still passes."""
    for host in hosts:
        host.set_port(NO_MULTICAST)
        host.drop_incoming(f"udp sport {DEFAULT_PORT}")


def sit_down(
    hosts: list[Host],
    *table: object,
    by_address: bool = False,
    patience: int = 120,
    last_is_person: bool = False,
) -> list[Process]:
    seats = () if "fish" in table else ("--seats", len(hosts) + table.count("--bots"))
    players = [hosts[0].play("host", *table, *seats, "--patience", patience)]
    players[0].sees("table")
    for host in hosts[1:]:
        where = [hosts[0].table_address] * by_address
        players.append(
            host.play(
                "join", *where, "--patience", patience, autoplay=not (last_is_person and host is hosts[-1])
            )
        )
    return players


def into_play(player: Process, latest: int = 30) -> None:
    player.sees(*EVENTS, nth=random.randint(1, latest))


def finish(players: list[Process], verdict: str = "opened") -> None:
    """Every player ends well, on their own audit, and has seen the same game."""
    ends = [player.finish()[-1] for player in players]
    require([end["verdict"] for end in ends] == [verdict] * len(players), f"not all {verdict}: {ends}")
    stories = [
        [{**line, "at": None, "cards": None} for line in player.lines if line["type"] in (*EVENTS, "leave")]
        for player in players
    ]
    require(all(story == stories[0] for story in stories), "the players saw different games")
    is_fish = players[0].sees("start")["game"] == "fish"
    require(is_fish or sum(ends[0]["scores"]) == 13, "not 13 books")


def audit(players: list[Process], auditor: Host, verdict: str = "opened") -> dict:
    finish(players, verdict)
    reports = auditor.run("audit", "--json", *(player.lines[-1]["record"] for player in players)).finish()
    require([report["verdict"] for report in reports] == [verdict] * len(players), f"not all {verdict}")
    require(all(report["events"] == reports[0]["events"] for report in reports), "the records differ")
    return reports[0]
