"""This computer's network adapters: which work, what kind each is, and which is best."""

import ipaddress
import re
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path
from typing import TypeAlias

import psutil

from p2pfish.net.addresses import IP, as_ip

OwnIP: TypeAlias = ipaddress.IPv4Interface | ipaddress.IPv6Interface  # an address with its subnet

_MOST_BRIDGES = 2  # Docker makes one for each project
_SYSFS = Path("/sys/class/net")
# Kept for documentation, so only a default route leads there.
_FAR_AWAY = ((socket.AF_INET, "203.0.113.1"), (socket.AF_INET6, "2001:db8::1"))
# These pose as Ethernet, and only their names give them away.
_POSING_TUNNEL = re.compile(r"tap|zt|feth|.*(vpn|zerotier|hamachi)", re.I)
_APPLE_INTERNAL = re.compile(r"(awdl|llw|anpi)\d")


class Medium(IntEnum):
    """Best first."""

    LAN = 0
    BRIDGE = 1
    TUNNEL = 2
    LOOPBACK = 3


@dataclass(frozen=True)
class Adapter:
    name: str
    medium: Medium
    ips: tuple[OwnIP, ...]  # best first
    is_usable: bool = True
    is_shared: bool = True  # one packet can reach everybody on it

    @property
    def hosts(self) -> list[str]:
        return [str(own.ip) for own in self.ips]

    @property
    def broadcasting(self) -> list[ipaddress.IPv4Interface]:
        """One address in each subnet that has a broadcast address."""
        fours = [own for own in self.ips if isinstance(own, ipaddress.IPv4Interface)]
        return list({own.network: own for own in reversed(fours) if own.network.prefixlen < 31}.values())

    @property
    def scope(self) -> int | None:
        """The number by which IPv6 knows it. None if it has no IPv6, or has just gone."""
        sixes = [own for own in self.ips if own.version == 6]
        if sys.platform == "win32":  # whose sockets know an adapter by another name
            local = [str(own.ip) for own in sixes if own.is_link_local]
            return next((n for n, _ in socket.if_nameindex() if local and _can_bind(local[0], n)), None)
        with suppress(OSError):
            return socket.if_nametoindex(self.name) if sixes else None
        return None

    def is_beside(self, ip: IP) -> bool:
        return any(ip in own.network for own in self.ips)


LOOPBACK = Adapter("loopback", Medium.LOOPBACK, (ipaddress.IPv4Interface("127.0.0.1/8"),))


def adapters() -> list[Adapter]:
    """All that have an address, usable or not."""
    states, entries = psutil.net_if_stats(), psutil.net_if_addrs()
    ips: dict[str, list[OwnIP]] = {}
    for label, listed in entries.items():
        name = label if label in states else label.partition(":")[0]  # Linux lists eth0:1 apart from eth0
        for entry in listed:
            if entry.family in (socket.AF_INET, socket.AF_INET6) and name in states:
                ips.setdefault(name, []).append(_with_subnet(entry.address, entry.netmask))
    found = []
    for name, own in ips.items():
        flags = states[name].flags  # Windows has none, but its tunnels have no hardware address
        has_hardware_address = any(entry.family == psutil.AF_LINK for entry in entries.get(name, ()))
        is_shared = "broadcast" in flags.split(",") if flags else has_hardware_address
        medium = _medium(name, own, is_shared)
        own.sort(key=lambda ip: (ip.is_link_local, ip.version))
        is_up = states[name].isup  # which is false without a carrier
        found.append(Adapter(name, medium, tuple(own), is_up and _leads_out(name, medium, own[0]), is_shared))
    return found


def _with_subnet(host: str, mask: str | None) -> OwnIP:
    ip = ipaddress.ip_address(host.partition("%")[0])
    usual = 64 if ip.version == 6 else 32
    return ipaddress.ip_interface((ip, int(ipaddress.ip_address(mask)).bit_count() if mask else usual))


def _medium(name: str, ips: Iterable[OwnIP], is_shared: bool) -> Medium:
    if any(own.ip.is_loopback for own in ips):
        return Medium.LOOPBACK
    if not is_shared or _linux_says(name, "tun_flags") or _POSING_TUNNEL.match(name):
        return Medium.TUNNEL
    return Medium.BRIDGE if _linux_says(name, "bridge") else Medium.LAN


def _leads_out(name: str, medium: Medium, best: OwnIP) -> bool:
    if medium == Medium.LOOPBACK or (medium == Medium.TUNNEL and best.is_link_local):
        return False
    # A bridge's port has no traffic of its own.
    return not _linux_says(name, "brport") and not _APPLE_INTERNAL.match(name)


def _linux_says(name: str, trait: str) -> bool:
    return sys.platform == "linux" and (_SYSFS / name / trait).exists()


def _can_bind(host: str, scope: int) -> bool:
    with suppress(OSError), socket.socket(socket.AF_INET6, socket.SOCK_DGRAM) as probe:
        probe.bind((host, 0, 0, scope))
        return True
    return False


def default_sources() -> set[str]:
    """The addresses that the default routes start from. Connecting a UDP socket sends nothing."""
    sources = set()
    for family, host in _FAR_AWAY:
        with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect((host, 9))
            sources.add(probe.getsockname()[0])
    return sources


def best_adapters() -> list[Adapter]:
    """The usable ones: the LAN with the default route, other LANs, a few bridges, and then tunnels."""
    sources = default_sources()

    def rank(adapter: Adapter) -> tuple[bool, Medium, bool, bool, str]:
        has_route = not sources.isdisjoint(adapter.hosts)
        # A bridge with the default route has the real LAN as a port.
        medium = Medium.LAN if has_route and adapter.medium == Medium.BRIDGE else adapter.medium
        # Whoever has a subnet's first address is its router, as a computer is for its virtual machines.
        is_router = any(own.ip == own.network[1] for own in adapter.broadcasting)
        return adapter.ips[0].is_link_local, medium, not has_route, is_router, adapter.name

    ranked = sorted((adapter for adapter in adapters() if adapter.is_usable), key=rank)
    spare = [adapter for adapter in ranked if adapter.medium == Medium.BRIDGE][_MOST_BRIDGES:]
    return [adapter for adapter in ranked if adapter not in spare]


def adapter_with(ip: IP) -> Adapter | None:
    """The adapter that has this address, as if it had no other."""
    bare = ipaddress.ip_address(ip.packed)  # without a scope
    for adapter in adapters():
        for own in adapter.ips:
            if own.ip == bare or (bare.is_loopback and bare in own.network):
                return replace(adapter, ips=(ipaddress.ip_interface((bare, own.network.prefixlen)),))
    return None


def with_scopes(host: str) -> list[str]:
    """A link-local IPv6 address says nothing of its adapter, so it is tried on each."""
    ip = as_ip(host)
    if not isinstance(ip, ipaddress.IPv6Address) or not ip.is_link_local or ip.scope_id:
        return [host]
    scopes = (adapter.scope for adapter in adapters() if adapter.is_usable and adapter.is_shared)
    return [f"{host}%{scope}" for scope in scopes if scope]
