"""Finding and reaching a table on an awkward network, and what the doctor says of it."""

import time
from collections.abc import Callable

from p2pfish import DEFAULT_PORT
from scripts.bed import Host, lan, require
from scripts.lan.scenarios import NO_MULTICAST, SCENARIOS, scenario


def examine(expected: str, spoil: Callable[[Host, Host], object], port: int = DEFAULT_PORT) -> str | None:
    with lan(2) as (host, patient):
        spoil(host, patient)
        host.play("host").sees("table")
        address, is_healthy = f"{host.address}:{port}", expected == "healthy"
        (found,) = patient.run("doctor", address, "--json").finish(status=0 if is_healthy else 1)
        require(found["diagnosis"] == expected, f"not {expected}: {found}")
        if is_healthy or expected == "multicast-dropped":
            return None
        began = time.monotonic()
        (joiner := patient.play("join", address)).finish(status=1)
        require("Can't reach" in joiner.errors, f"join didn't say why: {joiner.errors}")
        return f"join gave up after {time.monotonic() - began:.1f} s"


def isolate(*hosts: Host) -> None:
    for host in hosts:
        host.set_port("type bridge_slave isolated on")


SCENARIOS |= {
    "doctor-healthy": lambda: examine("healthy", lambda *_: None),
    "doctor-no-multicast": lambda: examine(
        "multicast-dropped", lambda _, patient: patient.set_port(NO_MULTICAST)
    ),
    "doctor-own-firewall": lambda: examine(
        "multicast-dropped", lambda _, patient: patient.drop_incoming("udp dport 5353")
    ),
    "doctor-wrong-port": lambda: examine("port-closed", lambda *_: None, port=DEFAULT_PORT + 1),
    "doctor-firewall": lambda: examine(
        "port-closed", lambda host, _: host.drop_incoming(f"tcp dport {DEFAULT_PORT}")
    ),
    "doctor-isolated": lambda: examine("isolated", isolate),
}


@scenario
def heard_but_blocked() -> str:
    with lan(2) as hosts:
        hosts[0].drop_incoming(f"tcp dport {DEFAULT_PORT}")
        hosts[0].play("host").sees("table")
        began = time.monotonic()
        (joiner := hosts[1].play("join", "Ann's table")).finish(status=1)
        require(hosts[0].table_address in joiner.errors, f"join didn't say where: {joiner.errors}")
    return f"join gave up after {time.monotonic() - began:.1f} s"
