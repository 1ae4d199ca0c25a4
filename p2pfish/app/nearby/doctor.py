"""Measuring the network, and guessing from that why players can't see each other."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import trio

from p2pfish import DEFAULT_PORT
from p2pfish.app.nearby.dialling import NoTable, look
from p2pfish.crypto.identity import Identity
from p2pfish.net.adapters import Medium, adapters
from p2pfish.net.addresses import Address, as_ip, parse_address
from p2pfish.net.advert import SEATS, TABLES, Advert
from p2pfish.net.discovery import Browser, advertise
from p2pfish.net.endpoint import Endpoint, open_endpoint
from p2pfish.net.handshake import OtherVersion
from p2pfish.net.link import Link, LinkClosed
from p2pfish.net.network import Blocked, Network, NoComputer, PortClosed, Silent, Unreachable
from p2pfish.problem import Problem, UsageProblem
from p2pfish.wire.codec import encode
from p2pfish.wire.lobby import Echo

Answer: TypeAlias = Literal[
    "table", "player", "older", "newer", "blocked", "port-closed", "no-computer", "silent", "failed"
]
Diagnosis: TypeAlias = Literal[
    "healthy", "inconclusive", "no-network", "no-listening", "multicast-dropped", "port-closed", "isolated",
    "unreachable", "they-must-update", "you-must-update", "blocked-here", "large-packets-lost",
]  # fmt: skip

_REACHED = ("table", "player", "older", "newer")
_LISTEN_SECONDS = 3  # long enough for the answers to two questions
_ECHO_BYTES = 4000  # two full packets, and more
_ECHO_SECONDS = 4
_MOST_TABLES = 8


@dataclass(frozen=True)
class Way:
    """What came of dialling an address."""

    address: Address
    answer: Answer
    detail: str
    is_heard: bool  # its table's advertisement has reached this computer
    is_on_this_network: bool
    loses_large_packets: bool = False


@dataclass
class Measured:
    addresses: Sequence[tuple[str, str]]  # the interface's name, and its address
    tunnels: Sequence[str]
    is_confined: bool
    port: int = DEFAULT_PORT
    listening: Literal["works", "taken", "fails"] = "works"
    listening_detail: str = ""
    is_blocked: bool = False  # this computer won't send to its own network
    hears_itself: bool = False  # by multicast
    multicast_detail: str = ""
    tables_by_multicast: int = 0
    tables_by_broadcast: int = 0
    ways: list[Way] = field(default_factory=list)


async def measure(interface: str | None, target: str | None, port: int | None) -> Measured:
    address = parse_address(target) or parse_address(f"{target}:{DEFAULT_PORT}") if target else None
    if target and not address:
        raise UsageProblem(
            f"{target[:60]!r} is not an address.", "Give HOST:PORT, as the host's screen shows it."
        )
    network = Network(interface)
    used = network.adapters()
    measured = Measured(
        [(adapter.name, host) for adapter in used for host in adapter.hosts],
        sorted(adapter.name for adapter in used if adapter.medium == Medium.TUNNEL),
        is_confined=network.interface is not None,
        port=DEFAULT_PORT if port is None else port,
        is_blocked=network.own_fault() is not None,
    )
    async with open_endpoint(Identity(secrets.token_bytes(32)), network) as endpoint:
        await _try_listening(endpoint, measured)
        heard = await _try_discovery(network, measured)
        targets = [[address]] if address else [list(advert.addresses) for advert in heard[:_MOST_TABLES]]
        async with trio.open_nursery() as nursery:
            for addresses in targets:
                nursery.start_soon(_try_way, endpoint, addresses, heard, measured)
    return measured


async def _try_listening(endpoint: Endpoint, measured: Measured) -> None:
    async def hang_up(link: Link) -> None:
        link.close()

    try:
        port = measured.port = endpoint.listen(measured.port, hang_up)
    except Problem as problem:
        measured.listening, measured.listening_detail = "taken", problem.cause
        port = endpoint.listen(0, hang_up)
    try:
        await endpoint.dial([Address(endpoint.network.addresses()[0], port)], endpoint.identity.public)
    except Unreachable as failure:
        measured.listening, measured.listening_detail = "fails", failure.cause


async def _try_discovery(network: Network, measured: Measured) -> list[Advert]:
    """One responder advertises something of no use to anybody, and another listens for it."""
    tag = secrets.token_hex(16)
    echoes, tables = Browser(network, SEATS), Browser(network, TABLES)

    def note(trouble: Problem) -> None:
        measured.multicast_detail = trouble.cause

    async with trio.open_nursery() as nursery:
        nursery.start_soon(advertise, network, SEATS.kind, measured.port, {"seat": tag}, note)
        nursery.start_soon(echoes.run, note)
        nursery.start_soon(tables.run, note)
        await trio.sleep(_LISTEN_SECONDS)
        measured.hears_itself = any(seat.tag == tag.encode() for seat in echoes.heard_by("multicast"))
        measured.tables_by_multicast = len(tables.heard_by("multicast"))
        measured.tables_by_broadcast = len(tables.heard_by("broadcast"))
        # A direct question is seldom repeated, so a waiting `join` can't count on it.
        heard = tables.heard_by("multicast", "broadcast")
        nursery.cancel_scope.cancel()
    return heard


async def _try_way(
    endpoint: Endpoint, addresses: list[Address], heard: list[Advert], measured: Measured
) -> None:
    address, host = addresses[0], None
    answer: Answer
    try:
        link, front = await look(endpoint, addresses, None)
        link.close()
        # Only a table with a free seat is sure to be advertised.
        answer, detail, address, host = (
            "table" if front.free else "player",
            front.table,
            link.address,
            link.peer,
        )
    except OtherVersion as other:
        answer, detail, host = "older" if other.is_older else "newer", other.cause, other.peer
    except Unreachable as failure:
        kinds: dict[type, Answer] = {
            NoTable: "player",
            Blocked: "blocked",
            PortClosed: "port-closed",
            NoComputer: "no-computer",
            Silent: "silent",
        }
        answer, detail = kinds.get(type(failure), "failed"), str(failure)
        if answer == "blocked" or (answer not in _REACHED and endpoint.network.own_fault(address)):
            answer, detail = "blocked", Blocked().cause
    ip = as_ip(address.host)
    is_heard = any(
        advert.host == host or ip in [as_ip(at.host) for at in advert.addresses] for advert in heard
    )
    is_near = ip is not None and any(adapter.is_beside(ip) for adapter in adapters())
    is_lossy = answer in ("table", "player") and await _loses_large_packets(endpoint, address)
    measured.ways.append(Way(address, answer, detail, is_heard, is_near, is_lossy))


async def _loses_large_packets(endpoint: Endpoint, address: Address) -> bool:
    """Small ones have just passed, so only silence counts."""
    interface = endpoint.network.interface
    network = Network(str(interface) if interface else None, small_packets=False)
    async with open_endpoint(endpoint.identity, network) as prober:
        with trio.move_on_after(_ECHO_SECONDS) as waiting, suppress(Unreachable, LinkClosed):
            link = await prober.dial([address], None)
            link.send(encode(Echo(bytes(_ECHO_BYTES))))
            await link.receive()
    return waiting.cancelled_caught


def diagnose(measured: Measured) -> Diagnosis:
    """The likeliest story. What can't be reached matters more than what can't be heard."""
    # Windows lists a link-local address for an adapter that is unplugged.
    is_alone = not measured.ways
    ips = [ip for _, host in measured.addresses if (ip := as_ip(host))]
    is_offline = all(ip.is_loopback or (ip.is_link_local and is_alone) for ip in ips)
    if is_offline and not measured.is_confined:
        return "no-network"
    if measured.is_blocked and not measured.ways:
        return "blocked-here"
    for way in measured.ways:
        if way.answer == "blocked":
            return "blocked-here"
        if way.loses_large_packets:
            return "large-packets-lost"
        if way.answer in ("older", "newer"):
            return "they-must-update" if way.answer == "older" else "you-must-update"
        if way.answer == "port-closed" or (
            way.answer == "silent" and (way.is_heard or way.is_on_this_network)
        ):
            return "port-closed"
        if way.answer == "no-computer" and way.is_on_this_network:
            return "isolated"
        if way.answer not in ("table", "player"):
            return "unreachable"
    if measured.listening == "fails":
        return "no-listening"
    if any(way.answer == "table" and not way.is_heard for way in measured.ways):
        return "multicast-dropped"
    if any(way.is_heard for way in measured.ways):
        return "healthy"
    return "inconclusive" if measured.hears_itself else "multicast-dropped"
