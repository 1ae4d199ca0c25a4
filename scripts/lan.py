#!/usr/bin/env python3
"""The LAN test bed: three peers in three network namespaces on a bridge, and an auditor in a fourth.

No host has a default route, and no peer is told an address. Needs Linux, root and iproute2:

    sudo .venv/bin/python scripts/lan.py [--game fish] [--link-local]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

PLAYERS = ("Ann", "Bo", "Cy")
AUDITOR = "Di"
TABLES = {"go-fish": ["--seats", "3"], "fish": ["--bots", "3"]}
SECONDS = 180


def ip(command: str) -> None:
    subprocess.run(["ip", *command.split()], check=True)


class Host:
    def __init__(self, namespace: str, folder: Path) -> None:
        self.namespace = namespace
        self.folder = folder
        folder.mkdir()

    @contextmanager
    def run(self, *arguments: str | Path) -> Iterator[subprocess.Popen[bytes]]:
        """Runs p2pfish, with its output in the file `out`. Only the namespace confines it."""
        environment = os.environ | {"P2PFISH_HOME": str(self.folder), "P2PFISH_INTERFACE": ""}
        command = ["ip", "netns", "exec", self.namespace, sys.executable, "-m", "p2pfish", *arguments]
        with (
            (self.folder / "out").open("wb") as out,
            subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=out, env=environment) as process,
        ):
            try:
                yield process
            finally:
                process.kill()

    def output(self) -> list[dict]:
        return [json.loads(line) for line in (self.folder / "out").read_text().splitlines()]


@contextmanager
def lan(names: tuple[str, ...], link_local: bool) -> Iterator[dict[str, Host]]:
    """The bridge has a namespace of its own, so nothing touches this machine's network."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))

        def namespace(name: str) -> str:
            full = f"p2pfish-{os.getpid()}-{name}"
            ip(f"netns add {full}")
            stack.callback(ip, f"netns delete {full}")
            return full

        switch = namespace("switch")
        ip(f"-n {switch} link add bridge0 type bridge mcast_snooping 0")
        ip(f"-n {switch} link set bridge0 up")
        hosts = {}
        for number, name in enumerate(names, 1):
            hosts[name] = Host(own := namespace(name), folder / name)
            ip(f"-n {switch} link add port{number} type veth peer name eth0 netns {own}")
            ip(f"-n {switch} link set port{number} master bridge0 up")
            ip(f"-n {own} link set eth0 addrgenmode none")
            ip(f"-n {own} address add fe80::{number}/64 dev eth0 nodad")
            if not link_local:
                ip(f"-n {own} address add 10.77.0.{number}/24 dev eth0")
            ip(f"-n {own} link set eth0 up")
            ip(f"-n {own} link set lo up")
        yield hosts


def play(hosts: dict[str, Host], game: str) -> list[Path]:
    records = [hosts[name].folder / "game.p2pfish" for name in PLAYERS]
    commands = [["host", "--game", game, *TABLES[game]], ["join"], ["join"]]
    with ExitStack() as stack:
        processes = [
            stack.enter_context(
                hosts[name].run(*command, "--name", name, "--autoplay", "--ui", "json", "--record", record)
            )
            for name, command, record in zip(PLAYERS, commands, records, strict=True)
        ]
        statuses = [process.wait(SECONDS) for process in processes]
    if any(statuses):
        sys.exit(f"FAILED: the players' exit statuses are {statuses}")
    return records


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", choices=TABLES, default="go-fish")
    parser.add_argument(
        "--link-local", action="store_true", help="give the hosts only IPv6 link-local addresses"
    )
    arguments = parser.parse_args()
    with lan((*PLAYERS, AUDITOR), arguments.link_local) as hosts:
        began = time.monotonic()
        records = play(hosts, arguments.game)
        seconds = time.monotonic() - began
        with hosts[AUDITOR].run("audit", "--json", *records) as auditor:
            auditor.wait(SECONDS)
        reports = hosts[AUDITOR].output()
        address = hosts[PLAYERS[0]].output()[0]["address"]
    verdicts = [report["verdict"] for report in reports]
    if verdicts != ["opened"] * len(PLAYERS):
        sys.exit(f"FAILED: the verdicts are {verdicts}")
    events = reports[0]["events"]
    if any(report["events"] != events for report in reports):
        sys.exit("FAILED: the records have different events")
    print(
        f"{arguments.game} at {address}: {seconds:.1f} s, three records opened, the same {len(events)} events"
    )


if __name__ == "__main__":
    main()
