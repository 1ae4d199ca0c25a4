"""Finding and reaching a table on an awkward network, and what the doctor says of it."""

import json
import subprocess
import time
from collections.abc import Callable

from p2pfish import DEFAULT_PORT
from scripts.bed import Host, lan, require
from scripts.lan.scenarios import NO_MULTICAST, SCENARIOS, deafen, scenario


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
    "doctor-broadcast-only": lambda: examine("healthy", lambda _, patient: patient.set_port(NO_MULTICAST)),
    "doctor-no-multicast": lambda: examine("multicast-dropped", lambda _, patient: deafen(patient)),
    "doctor-own-firewall": lambda: examine(
        "multicast-dropped", lambda _, patient: patient.drop_incoming("meta l4proto udp")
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


@scenario
def doctor_kill_switch() -> None:
    with lan(3) as (host, rejecting, routeless):
        rejecting.filter("output", "oifname eth0 reject")
        routeless.ip(f"route add unreachable {host.address}")  # fails at once, as macOS's denial does
        host.play("host").sees("table")
        cases = [(rejecting,), (rejecting, host.table_address), (routeless, host.table_address)]
        for doctor in [patient.run("doctor", *address, "--json") for patient, *address in cases]:
            (found,) = doctor.finish(status=1)
            require(found["diagnosis"] == "blocked-here", f"not blocked-here: {found}")
        for joiner in [
            rejecting.play("join", host.table_address),
            routeless.play("join", host.table_address),
        ]:
            joiner.finish(status=1)
            require("this computer blocks" in joiner.errors, f"join blames another: {joiner.errors}")


@scenario
def large_packets_lost() -> None:
    with lan(2) as hosts:
        for host in hosts:
            host.ip("link set eth0 gso_max_segs 1")  # or many packets would cross as one
            host.drop_incoming("meta length > 1400")
        players = [hosts[0].play("host")]
        players[0].sees("table")
        (found,) = hosts[1].run("doctor", hosts[0].table_address, "--json").finish(status=1)
        require(found["diagnosis"] == "large-packets-lost", f"not large-packets-lost: {found}")
        players.append(hosts[1].play("join"))
        for player in players:
            player.sees("deal")


def add_tunnel(host: Host) -> None:
    """It holds the default route. Like a VPN's, it has a carrier only while a program holds it."""
    host.python(
        "import fcntl, struct; tun = open('/dev/net/tun', 'r+b', 0); TUNSETIFF, IFF_TUN = 0x400454CA, 1; "
        "fcntl.ioctl(tun, TUNSETIFF, struct.pack('16sH22x', b'nordlynx', IFF_TUN)); print(); input()"
    )
    host.ip("address add 10.5.0.2/16 dev nordlynx")
    host.ip("link set nordlynx up")
    host.ip("route add default dev nordlynx")


def add_unplugged(host: Host, state: str) -> None:
    host.ip("link add enp1s0 type veth peer name socket0")
    host.ip("address add 10.1.0.5/24 dev enp1s0")
    host.ip(f"link set enp1s0 {state}")


def add_bridges(host: Host, count: int) -> None:
    """As Docker does, each with a container on it."""
    for n in range(count):
        host.ip(f"link add br-{n} up type bridge")
        host.ip(f"address add 10.20.{n}.1/24 dev br-{n}")
        host.ip(f"link add veth{n} up master br-{n} type veth peer name inside{n}")
        host.ip(f"link set inside{n} addrgenmode none up")
    host.wait_until_up(*(f"br-{n}" for n in range(count)))


@scenario
def right_address() -> None:
    spoilers: dict[str, Callable[[Host], object]] = {
        "an alias on lo": lambda host: host.ip("address add 10.255.255.254/32 dev lo"),
        "a tunnel": add_tunnel,
        "an ethernet that is down": lambda host: add_unplugged(host, "down"),
        "an ethernet with no cable": lambda host: add_unplugged(host, "up"),
    }
    with lan(len(spoilers)) as hosts:
        for host, spoil in zip(hosts, spoilers.values(), strict=True):
            spoil(host)
        tables = [host.play("host") for host in hosts]
        wrong = [
            case
            for case, host, table in zip(spoilers, hosts, tables, strict=True)
            if table.sees("table")["address"] != host.table_address
        ]
        require(not wrong, f"the wrong address came first, with {wrong}")


# Prints the A records in the answers to a direct question.
_EAVESDROPPER = """
import json, socket, time, zeroconf
question = zeroconf.DNSOutgoing(0)
question.add_question(zeroconf.DNSQuestion("_p2pfish._tcp.local.", 12, 1))
udp = socket.socket(type=socket.SOCK_DGRAM)
udp.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton("{address}"))
udp.settimeout(1)
print()
udp.sendto(question.packets()[0], ("224.0.0.251", 5353))
hosts = set()
try:
    while True:
        records = zeroconf.DNSIncoming(udp.recv(9000)).answers()
        hosts |= {{socket.inet_ntoa(record.address) for record in records if record.type == 1}}
except TimeoutError:
    print(json.dumps(sorted(hosts)))
""".strip()


@scenario
def many_bridges() -> None:
    with lan(2) as hosts:
        add_bridges(hosts[0], 22)
        table = hosts[0].play("host")
        require(table.sees("table")["address"] == hosts[0].table_address, "a bridge's address came first")
        hosts[1].drop_incoming(f"udp sport {DEFAULT_PORT}", "meta nfproto ipv6")  # IPv4 multicast alone
        found = hosts[1].run("tables", "--json").finish()
        require([line["reachable"] for line in found] == [True], f"not found and reached: {found}")
        told = json.loads(hosts[1].python(_EAVESDROPPER.format(address=hosts[1].address)).stdout.readline())
        require(told == [hosts[0].address], f"eth0 announced {told}")
        hosts[1].play("join", "Ann's table").sees("deal")


@scenario
def broadcast_only() -> None:
    """One joiner is waiting before the table opens, and then a second table opens on the same computer."""
    with lan(3) as hosts:
        for host in hosts:
            host.set_port(NO_MULTICAST)
        waiting = hosts[1].play("join")
        require(not hosts[2].run("tables", "--json").finish(), "a table is found before any is open")
        tables = [hosts[0].play("host", "--seats", 3)]
        waiting.sees("lobby")
        tables.append(hosts[0].run("host", "--name", "Di", "--ui", "json"))
        tables[1].sees("table")
        found = hosts[2].run("tables", "--json").finish()
        require([line["reachable"] for line in found] == [True, True], f"not both tables: {found}")
        hosts[2].play("join", "Ann's table").sees("deal")


@scenario
def confined_to_loopback() -> None:
    with lan(2) as (host, other):
        host.filter("output", "oifname eth0 meta l4proto { tcp, udp } counter")
        confined = ("--interface", "127.0.0.1")
        host.play("host", *confined).sees("table")
        inside, outside = host.run("tables", "--json", *confined), other.run("tables", "--json")
        require(len(inside.finish()) == 1 and not outside.finish(), "it is not found from loopback alone")
        rules = subprocess.check_output(host.command("nft", "list ruleset"), text=True)
        require("packets 0 " in rules, f"something left the computer: {rules}")


@scenario
def join_by_name() -> str:
    with lan(2) as hosts:
        hosts[0].play("host", "--seats", 3).sees("table")
        began = time.monotonic()
        seated = hosts[1].play("join", "Ann's table").sees("lobby")["at"]
    return f"seated after {seated - began:.2f} s"
