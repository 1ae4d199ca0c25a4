"""Addresses as people type them."""

import ipaddress
import re
from typing import NamedTuple, TypeAlias

from p2pfish import DEFAULT_PORT
from p2pfish.problem import UsageProblem

IP: TypeAlias = ipaddress.IPv4Address | ipaddress.IPv6Address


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
        raise UsageProblem.of("fault.bad-port", typed=port[:20])
    return Address(host.strip("[]"), int(port))
