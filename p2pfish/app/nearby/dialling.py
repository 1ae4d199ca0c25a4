"""Reaching a table, and asking what it is playing. Its answer stays on the link, for a lobby to read."""

from collections.abc import Callable, Sequence

from p2pfish.crypto.identity import Identity
from p2pfish.lobby.joiner import decode_reply
from p2pfish.lobby.lobby_view import front_view
from p2pfish.net.addresses import Address
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.handshake import OtherVersion
from p2pfish.net.link import Link, LinkClosed
from p2pfish.net.network import Unreachable
from p2pfish.problem import Problem
from p2pfish.wire.codec import Malformed, encode
from p2pfish.wire.lobby import Front, Look, Private

_BLOCKED_HINT = (
    "Check that the table is still open, that both computers are on one network, "
    "and that the host's firewall lets its port through."
)


class NoTable(Unreachable):
    """p2pfish answers, but has no lobby."""


async def reach(
    endpoint: Endpoint,
    what: str,
    addresses: Sequence[Address],
    table_key: bytes | None,
    name_of: Callable[[bytes | None], str | None] = lambda key: None,
    key: Identity | None = None,
) -> tuple[Link, Front | Private]:
    """A look, whose failure is put in a player's words."""
    try:
        return await look(endpoint, addresses, table_key, key)
    except OtherVersion as other:
        raise Problem(f"Can't join {what}: {other.cause}.", other.remedy(name_of(other.peer))) from None
    except Unreachable as failure:
        failure = endpoint.network.own_fault(addresses[0]) or failure
        hint = failure.hint or f"{_BLOCKED_HINT} For more, run: p2pfish doctor {addresses[0]}"
        raise Problem(f"Can't reach {what}: {failure.cause}.", hint, failure.hint or _BLOCKED_HINT) from None


async def look(
    endpoint: Endpoint, addresses: Sequence[Address], table_key: bytes | None, key: Identity | None = None
) -> tuple[Link, Front | Private]:
    link = await endpoint.dial(addresses, table_key, key=key, check=ask_for_table)
    reply = decode_reply(await link.peek())
    if isinstance(reply, Front | Private):
        return link, reply
    link.close()
    raise NoTable("the player there is not the host of a table")


async def ask_for_table(link: Link) -> None:
    """Raises Unreachable unless a table's answer comes."""
    link.send(encode(Look()))
    try:
        if isinstance(reply := decode_reply(await link.peek()), Front):
            front_view(reply)
    except Malformed as fault:
        raise Unreachable(f"it sent {fault}") from None
    except LinkClosed:
        raise Unreachable("it hung up, or doesn't answer") from None
