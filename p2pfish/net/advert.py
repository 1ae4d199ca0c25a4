"""What a table, or a seat in a running game, says of itself. All of it is a stranger's text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from p2pfish import LINK_VERSION
from p2pfish.crypto.hashing import digest
from p2pfish.net.addresses import Address, as_ip
from p2pfish.wire import limits
from p2pfish.wire.names import is_name

T = TypeVar("T")
Text: TypeAlias = Mapping[bytes, bytes | None]


@dataclass(frozen=True)
class Listing:
    """An advertisement of any kind, as it travels."""

    name: str  # of its DNS-SD instance
    port: int
    text: Text
    hosts: tuple[str, ...] = ()  # filled in by whoever hears it


@dataclass(frozen=True)
class Service(Generic[T]):
    kind: str
    parse: Callable[[Text, Sequence[str], int | None], T | None]


@dataclass(frozen=True)
class Advert:
    table: str
    host: bytes  # the identity to expect
    addresses: tuple[Address, ...]

    def __str__(self) -> str:
        return f"{self.table} at {self.addresses[0]}"


@dataclass(frozen=True)
class SeatAdvert:
    tag: bytes
    addresses: tuple[Address, ...]


def addresses_under(tag: bytes, seats: Iterable[SeatAdvert]) -> list[Address]:
    """Anybody can advertise any tag, so only the last few are worth dialling."""
    return [address for seat in seats if seat.tag == tag for address in seat.addresses][-limits.ADDRESSES :]


def advert_text(table: str, host: bytes) -> dict[str, str]:
    """Nothing that changes, since a record may do so only ten times a minute (RFC 6762 §8.4)."""
    return {"v": str(LINK_VERSION), "table": table, "host": host.hex()}


def seat_tag(game_id: bytes, identity: bytes) -> bytes:
    """It means nothing to anybody who doesn't know the game."""
    return digest("seat-tag", game_id, identity)[:16].hex().encode()


def table_tag(secret: bytes) -> bytes:
    """By which a joiner finds a table again."""
    return seat_tag(secret, secret)


def parse_advert(text: Text, hosts: Sequence[str], port: int | None) -> Advert | None:
    """Only what is needed to dial the table. The table itself says the rest, over a link."""
    try:
        table = (text.get(b"table") or b"").decode()
        host = bytes.fromhex((text.get(b"host") or b"").decode())
    except ValueError:
        return None
    addresses = dialable((host, port or 0) for host in hosts)
    if not is_name(table, limits.TABLE_NAME_CHARACTERS) or len(host) != 32 or not addresses:
        return None
    return Advert(table, host, addresses)


def parse_seat_advert(text: Text, hosts: Sequence[str], port: int | None) -> SeatAdvert:
    return SeatAdvert(text.get(b"seat") or b"", dialable((host, port or 0) for host in hosts))


def dialable(claimed: Iterable[tuple[str, int]]) -> tuple[Address, ...]:
    """Of the addresses that somebody else gives, those that can be a computer's, the likeliest first."""
    found = [(ip, port) for host, port in claimed if port and (ip := as_ip(host))]
    found = [(ip, port) for ip, port in found if not ip.is_multicast and not ip.is_unspecified]
    found.sort(key=lambda entry: (entry[0].is_loopback, entry[0].is_link_local, entry[0].version))
    return tuple(Address(str(ip), port) for ip, port in found[: limits.ADDRESSES])


TABLES = Service("_p2pfish._tcp.local.", parse_advert)
SEATS = Service("_p2pfish-seat._tcp.local.", parse_seat_advert)
