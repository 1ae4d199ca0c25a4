"""A table's advertisement, and its answer to a broadcast."""

from zeroconf import ServiceInfo

from p2pfish.net.adapters import with_scopes
from p2pfish.net.advert import SEATS, TABLES
from p2pfish.net.broadcast import parse_answer


def fuzz(data: bytes) -> None:
    text, _, hosts = data.partition(b"\xff\xff")
    if listing := parse_answer(TABLES.kind, bytes(8), b"p2pfish!" + bytes(8) + b"\0\1\1x" + text, "10.0.0.1"):
        TABLES.parse(listing.text, listing.hosts, listing.port)
    parse_answer(TABLES.kind, bytes(8), b"p2pfish!" + bytes(8) + data, "10.0.0.1")
    info = ServiceInfo(TABLES.kind, f"x.{TABLES.kind}", properties=text)
    for service in (TABLES, SEATS):
        found = service.parse(
            info.properties, hosts.decode(errors="replace").split(","), len(data) % 3 or None
        )
        if found and not (
            str(found.addresses).isprintable()
            and all(with_scopes(a.host) is not None for a in found.addresses)
        ):
            raise ValueError(f"unprintable: {found!r}")


def samples() -> list[bytes]:
    fields = [b"v=1", b"table=Ann's table", b"host=" + b"ab" * 32, b"seat=" + b"cd" * 16]
    return [
        b"".join(bytes([len(field)]) + field for field in fields)
        + b"\xff\xff10.0.0.1,fe80::1%2,::ffff:1.2.3.4"
    ]
