"""Measuring the network, and guessing from that why players can't see each other."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import trio

from p2pfish import DEFAULT_PORT
from p2pfish.app.nearby.dialling import NoTable, look
from p2pfish.crypto.identity import Identity
from p2pfish.net.addresses import Address, adapters, as_ip, parse_address
from p2pfish.net.advert import SEATS, TABLES, Advert
from p2pfish.net.discovery import Browser, advertise
from p2pfish.net.endpoint import Endpoint, open_endpoint
from p2pfish.net.handshake import OtherVersion
from p2pfish.net.link import Link
from p2pfish.net.network import Network, NoComputer, PortClosed, Silent, Unreachable
from p2pfish.problem import Problem, UsageProblem
from p2pfish.wire.lobby import Lobby

Answer: TypeAlias = Literal[
    "table", "player", "older", "newer", "port-closed", "no-computer", "silent", "failed"
]
Diagnosis: TypeAlias = Literal[
    "healthy", "inconclusive", "no-network", "no-listening", "multicast-dropped", "port-closed", "isolated",
    "unreachable", "they-must-update", "you-must-update",
]  # fmt: skip

_LISTEN_SECONDS = 3  # long enough for the answers to two questions
_MOST_TABLES = 8


@dataclass(frozen=True)
class Way:
    """What came of dialling an address."""

    address: Address
    answer: Answer
    detail: str
    is_heard: bool  # its table's advertisement has reached this computer
    is_on_this_network: bool


@dataclass
class Measured:
    addresses: Sequence[tuple[str, str]]  # the interface's name, and its address
    tunnels: Sequence[str]
    is_confined: bool
    port: int = DEFAULT_PORT
    listening: Literal["works", "taken", "fails"] = "works"
    listening_detail: str = ""
    hears_itself: bool = False
    multicast_detail: str = ""
    tables_heard: int = 0
    ways: list[Way] = field(default_factory=list)


async def measure(interface: str | None, target: str | None, port: int | None) -> Measured:
    address = parse_address(target) or parse_address(f"{target}:{DEFAULT_PORT}") if target else None
    if target and not address:
        raise UsageProblem(
            f"{target[:60]!r} is not an address.", "Give HOST:PORT, as the host's screen shows it."
        )
    network = Network(interface)
    used = [own for own in adapters() if own.host in [host.partition("%")[0] for host in network.addresses()]]
    measured = Measured(
        [(own.interface, own.host) for own in used],
        sorted({own.interface for own in used if own.is_tunnel}),
        is_confined=network.interface is not None,
        port=DEFAULT_PORT if port is None else port,
    )
    async with open_endpoint(Identity(secrets.token_bytes(32)), network) as endpoint:
        await _try_listening(endpoint, measured)
        heard = await _try_multicast(network, measured)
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


async def _try_multicast(network: Network, measured: Measured) -> list[Advert]:
    """One responder advertises something of no use to anybody, and another listens for it."""
    tag = secrets.token_hex(16)
    # A direct answer would hide that multicast to this computer is dropped.
    echoes = Browser(network, SEATS, multicast_only=True)
    tables = Browser(network, TABLES, multicast_only=True)

    def note(trouble: Problem) -> None:
        measured.multicast_detail = trouble.cause

    async with trio.open_nursery() as nursery:
        nursery.start_soon(advertise, network, SEATS.kind, measured.port, lambda: {"seat": tag}, note)
        nursery.start_soon(echoes.run, note)
        nursery.start_soon(tables.run, note)
        await trio.sleep(_LISTEN_SECONDS)
        measured.hears_itself = any(seat.tag == tag.encode() for seat in echoes.heard.values())
        heard = list(tables.heard.values())
        nursery.cancel_scope.cancel()
    measured.tables_heard = len(heard)
    return heard


async def _try_way(
    endpoint: Endpoint, addresses: list[Address], heard: list[Advert], measured: Measured
) -> None:
    address, host = addresses[0], None
    answer: Answer
    try:
        link, front = await look(endpoint, addresses, None)
        link.close()
        is_open = len(front.players) < front.seats if isinstance(front, Lobby) else front.free
        # A table that was full from the start has never been advertised.
        answer, detail, address, host = "table" if is_open else "player", front.table, link.address, link.peer
    except OtherVersion as other:
        answer, detail, host = "older" if other.is_older else "newer", other.cause, other.peer
    except Unreachable as failure:
        kinds: dict[type, Answer] = {
            NoTable: "player",
            PortClosed: "port-closed",
            NoComputer: "no-computer",
            Silent: "silent",
        }
        answer, detail = kinds.get(type(failure), "failed"), str(failure)
    ip = as_ip(address.host)
    is_heard = any(
        advert.host == host or ip in [as_ip(at.host) for at in advert.addresses] for advert in heard
    )
    is_near = ip is not None and any(ip in own.subnet for own in adapters())
    measured.ways.append(Way(address, answer, detail, is_heard, is_near))


def diagnose(measured: Measured) -> Diagnosis:
    """The likeliest story. What can't be reached matters more than what can't be heard."""
    # Windows lists a link-local address for an adapter that is unplugged.
    is_alone = not measured.tables_heard and not measured.ways
    ips = [ip for _, host in measured.addresses if (ip := as_ip(host))]
    is_offline = all(ip.is_loopback or (ip.is_link_local and is_alone) for ip in ips)
    if is_offline and not measured.is_confined:
        return "no-network"
    for way in measured.ways:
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
    if not measured.hears_itself or any(way.answer == "table" and not way.is_heard for way in measured.ways):
        return "multicast-dropped"
    return "healthy" if any(way.is_heard for way in measured.ways) else "inconclusive"
