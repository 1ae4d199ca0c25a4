"""Reaching a table, and getting past its door."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import trio

from p2pfish.lobby.code_exchange import CodeExchange
from p2pfish.lobby.effects import lobby_view
from p2pfish.net.addresses import Address
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.handshake import OtherVersion
from p2pfish.net.link import Link, LinkClosed
from p2pfish.net.network import Unreachable
from p2pfish.problem import Problem
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.lobby import (
    Brought,
    CodeProof,
    Join,
    Knock,
    Lobby,
    Look,
    Private,
    Refusal,
    Refused,
    Say,
    Start,
)

T = TypeVar("T")
_Reply = Lobby | Private | Knock | CodeProof | Refused | Start | Brought | Say
decode_reply = Decoder[_Reply](_Reply)
_BLOCKED_HINT = (
    "Check that the table is still open, that both computers are on one network, "
    "and that the host's firewall lets its port through."
)
_OTHER_NAME = "Choose another with --name.", "Choose another name."
_REFUSALS: dict[Refusal, tuple[str, ...]] = {
    "full": (
        "{table} is full.",
        "Wait for its next game, or open your own with: p2pfish host",
        "Wait for its next game, or open your own.",
    ),
    "name-taken": ("The name {name} is taken at {table}.", *_OTHER_NAME),
    "identity-taken": ("Your profile is already seated at {table}.", *_OTHER_NAME),
    "reserved": (
        "The free seats at {table} are kept for: {named}.",
        "If that is you, say so with --name.",
        "If that is you, use that name.",
    ),
    "no-table": ("{table} is not open.", "Ask the host for its address."),
    "wrong-code": ("That is not the code of {table}.", "Ask the host to read it out again."),
    "locked": ("{table} has had too many wrong codes, and takes no more.", "Ask the host to open it again."),
    "no-guests": (
        "{table} allows no guests, and no bots but its host's.",
        "Leave out --guests and --autoplay.",
        "",
    ),
    "removed": ("The host has removed you from {table}.",),
}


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


async def enter(link: Link, front: Lobby | Private, join: Join, code: str | None) -> Lobby:
    """The lobby, once this player and a private table have proved its code to each other."""
    if isinstance(front, Lobby) and code is None:
        return front
    if isinstance(front, Lobby):  # it may be posing as the table that the code is for
        raise Problem(
            f"{front.table} is not a private table.",
            "If it is the one you want, leave out --code.",
            "If it is the one you want, leave out the code.",
        )
    if code is None:
        raise Problem(
            f"{front.table} is private.",
            "Ask the host for its code, and give it with --code.",
            "Ask the host for its code.",
        )

    async def expect(kind: type[T]) -> T:
        with trio.fail_after(limits.HANDSHAKE_SECONDS):
            reply = decode_reply(await link.receive())
        if isinstance(reply, Refused):
            raise refused(reply.reason, front.table, join)
        if not isinstance(reply, kind):
            raise Malformed("a message out of turn")
        return reply

    try:
        exchange = CodeExchange(code, join.player.identity, link.peer, is_host=False)
        link.send(encode(Knock(exchange.message)))
        exchange.finish((await expect(Knock)).message)
        link.send(encode(CodeProof(exchange.proof)))
        if not exchange.is_proved_by((await expect(CodeProof)).proof):
            raise Malformed("a false proof that it knows the code")
        lobby_view(lobby := await expect(Lobby))
    except (LinkClosed, trio.TooSlowError):
        raise Problem(f"{front.table} hung up, or doesn't answer.", "Try again.") from None
    except Malformed as fault:
        raise Problem(f"The host of {front.table} sent {fault}, so you have left.") from None
    return lobby


def refused(reason: Refusal, table: str, join: Join, named: str = "") -> Problem:
    cause, *hints = _REFUSALS[reason]
    if reason == "full" and (join.guests or join.held):
        cause = "{table} has too few free seats for you and your guests."
    return Problem(cause.format(table=table, name=join.player.name, named=named), *hints)
