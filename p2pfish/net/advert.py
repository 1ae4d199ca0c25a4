"""What a table says of itself in its zeroconf TXT record. All of it is a stranger's text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from p2pfish import PROTOCOL_VERSION
from p2pfish.net.addresses import Address, as_ip
from p2pfish.wire import limits
from p2pfish.wire.names import is_name


@dataclass(frozen=True)
class Advert:
    table: str
    host: bytes  # the identity to expect
    addresses: tuple[Address, ...]

    def __str__(self) -> str:
        return f"{self.table} at {self.addresses[0]}"


def advert_text(table: str, host: bytes, game: str, free_seats: int) -> dict[str, str]:
    return {
        "v": str(PROTOCOL_VERSION),
        "table": table,
        "host": host.hex(),
        "game": game,
        "free": str(free_seats),
    }


def parse_advert(text: Mapping[bytes, bytes | None], hosts: Sequence[str], port: int | None) -> Advert | None:
    """Only what is needed to dial the table. The table itself says the rest, over a link."""
    try:
        table = (text.get(b"table") or b"").decode()
        host = bytes.fromhex((text.get(b"host") or b"").decode())
    except ValueError:
        return None
    ips = [ip for ip in map(as_ip, hosts) if ip and not ip.is_multicast and not ip.is_unspecified]
    if not is_name(table, limits.TABLE_NAME_CHARACTERS) or len(host) != 32 or not ips or not port:
        return None
    ips.sort(key=lambda ip: (ip.is_loopback, ip.is_link_local, ip.version))
    return Advert(table, host, tuple(Address(str(ip), port) for ip in ips[: limits.ADDRESSES_PER_TABLE]))
