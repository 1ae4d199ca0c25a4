"""Addresses as people type them, and the ones that this computer has."""

import ipaddress
import re
from typing import NamedTuple, TypeAlias

import ifaddr

from p2pfish import DEFAULT_PORT
from p2pfish.problem import UsageProblem

IP: TypeAlias = ipaddress.IPv4Address | ipaddress.IPv6Address

_BRIDGE = re.compile(r"docker|br-|bridge|virbr|veth|vmnet|vboxnet|.*virtual", re.I)
_TUNNEL = re.compile(r"u?tun|tap|wg|tailscale|zt|.*vpn|.*tunnel|wireguard|zerotier", re.I)
_MACOS_INTERNAL = re.compile(r"(lo|utun|awdl|llw|anpi)\d")  # their link-local addresses lead to no player


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def as_ip(host: str) -> IP | None:
    """None for a host name. An IPv4 peer of a dual-stack socket comes out as IPv4."""
    if not re.fullmatch(r"[^%]*(%[\w.-]{1,32})?", host, re.ASCII):  # ipaddress takes any text for a scope
        return None
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return None
    return ip.ipv4_mapped or ip if isinstance(ip, ipaddress.IPv6Address) else ip


def parse_address(text: str) -> Address | None:
    """`HOST:PORT`, `[IPv6]:PORT` or a bare IP address. Anything else is the name of a table."""
    text = text.strip()
    if as_ip(text.strip("[]")) or text.casefold() == "localhost":
        return Address(text.strip("[]"), DEFAULT_PORT)
    host, _, port = (part.strip() for part in text.rpartition(":"))
    is_number = port.isascii() and port.isdigit()
    if not as_ip(host.strip("[]")) and not (is_number and re.fullmatch(r"[A-Za-z0-9._-]+", host)):
        return None
    if not is_number or len(port) > 5 or not 1 <= int(port) <= 65535:
        raise UsageProblem(f"{port[:20]!r} is not a port.", "A port is a number from 1 to 65535.")
    return Address(host.strip("[]"), int(port))


class Adapter(NamedTuple):
    """One address of this computer."""

    interface: str
    host: str
    subnet: ipaddress.IPv4Network | ipaddress.IPv6Network

    @property
    def is_tunnel(self) -> bool:
        return bool(_TUNNEL.match(self.interface))


def adapters() -> list[Adapter]:
    """A real LAN address first; then bridges and tunnels, link-local addresses and loopback."""
    found = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            if ip := as_ip(entry.ip if isinstance(entry.ip, str) else entry.ip[0]):
                subnet = ipaddress.ip_network((ip, min(entry.network_prefix, ip.max_prefixlen)), strict=False)
                own = Adapter(adapter.nice_name, str(ip), subnet)
                if ip.is_link_local and _MACOS_INTERNAL.match(own.interface):
                    continue
                is_virtual = own.is_tunnel or bool(_BRIDGE.match(own.interface))
                found.append(((ip.is_loopback, ip.is_link_local, is_virtual, ip.version, own.host), own))
    return [own for _, own in sorted(found, key=lambda entry: entry[0])]


def own_addresses() -> list[str]:
    return list(dict.fromkeys(own.host for own in adapters()))


def with_scopes(host: str) -> list[str]:
    """A link-local IPv6 address says nothing of its interface, so it is tried on each."""
    ip = as_ip(host)
    if not isinstance(ip, ipaddress.IPv6Address) or not ip.is_link_local or ip.scope_id:
        return [host]
    useful = (adapter for adapter in ifaddr.get_adapters() if not _MACOS_INTERNAL.match(adapter.nice_name))
    entries = (entry.ip for adapter in useful for entry in adapter.ips)
    return [
        f"{host}%{scope}" for scope in {entry[2] for entry in entries if isinstance(entry, tuple)} if scope
    ]
