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
from p2pfish.words.phrase import Phrase

_CHECK = Phrase("fault.check-network")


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
        raise Problem(
            Phrase("fault.cannot-join", table=what, why=other.why), other.remedy(name_of(other.peer))
        ) from None
    except Unreachable as failure:
        failure = endpoint.network.own_fault(addresses[0]) or failure
        hint = failure.what_to_do or Phrase("fault.run-doctor", hint=_CHECK, address=addresses[0])
        cause = Phrase("fault.cannot-reach", table=what, why=failure.why)
        raise Problem(cause, hint, failure.what_to_do or _CHECK) from None


async def look(
    endpoint: Endpoint, addresses: Sequence[Address], table_key: bytes | None, key: Identity | None = None
) -> tuple[Link, Front | Private]:
    link = await endpoint.dial(addresses, table_key, key=key, check=ask_for_table)
    reply = decode_reply(await link.peek())
    if isinstance(reply, Front | Private):
        return link, reply
    link.close()
    raise NoTable.of("fault.not-a-host")


async def ask_for_table(link: Link) -> None:
    """Raises Unreachable unless a table's answer comes."""
    link.send(encode(Look()))
    try:
        if isinstance(reply := decode_reply(await link.peek()), Front):
            front_view(reply)
    except Malformed as fault:
        raise Unreachable.of("fault.garbled", why=str(fault)) from None
    except LinkClosed:
        raise Unreachable.of("fault.hung-up") from None
