"""Reaching a table, and asking what it is playing."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import trio

from p2pfish.lobby.joiner import decode_reply
from p2pfish.lobby.lobby_view import lobby_view
from p2pfish.lobby.rematch import Rematch
from p2pfish.net.addresses import Address
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.handshake import OtherVersion
from p2pfish.net.link import Link, LinkClosed
from p2pfish.net.network import Unreachable
from p2pfish.problem import Problem
from p2pfish.wire import limits
from p2pfish.wire.codec import Malformed, encode
from p2pfish.wire.lobby import (
    Lobby,
    Look,
    Private,
)

_RETRY_SECONDS = 0.5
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
    host: bytes | None,
    name_of: Callable[[bytes | None], str | None] = lambda key: None,
) -> tuple[Link, Lobby | Private]:
    """Dial a table and ask what it is playing."""
    try:
        return await look(endpoint, addresses, host)
    except OtherVersion as other:
        raise Problem(f"Can't join {what}: {other.cause}.", other.remedy(name_of(other.peer))) from None
    except Unreachable as failure:
        hint = failure.hint or f"{_BLOCKED_HINT} For more, run: p2pfish doctor {addresses[0]}"
        raise Problem(f"Can't reach {what}: {failure.cause}.", hint, failure.hint or _BLOCKED_HINT) from None


async def look(
    endpoint: Endpoint, addresses: Sequence[Address], host: bytes | None
) -> tuple[Link, Lobby | Private]:
    link = await endpoint.dial(addresses, host)
    link.send(encode(Look()))
    cause = "it hung up, or doesn't answer"
    try:
        with trio.fail_after(limits.HANDSHAKE_SECONDS):
            reply = decode_reply(await link.receive())
        if isinstance(reply, Lobby):
            lobby_view(reply)
        if isinstance(reply, Lobby | Private):
            return link, reply
        link.close()
        raise NoTable("the player there is not the host of a table")
    except Malformed as fault:
        cause = f"it sent {fault}"
    except (LinkClosed, trio.TooSlowError):
        pass
    link.close()
    raise Unreachable(cause)


async def reach_rematch(
    endpoint: Endpoint, rematch: Rematch, addresses: Sequence[Address]
) -> tuple[Link, Lobby | Private]:
    """Wait until its host has opened it."""
    while True:
        with suppress(Unreachable):
            link, front = await look(endpoint, addresses, rematch.host.identity)
            if rematch.is_open_at(front, endpoint.identity.public):
                return link, front
            link.close()
        await trio.sleep(_RETRY_SECONDS)
