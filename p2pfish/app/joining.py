"""A joiner's side of a lobby. The host is a stranger, so the terms are held to what the lobby showed."""

from collections.abc import Sequence
from typing import TypeVar

import trio

from p2pfish.app.lobby import Gathering, lobby_view, team_places
from p2pfish.app.updates import Screen
from p2pfish.net.addresses import Address, as_ip
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.link import Link, LinkClosed
from p2pfish.net.network import Unreachable
from p2pfish.net.passcode import Exchange
from p2pfish.problem import Problem
from p2pfish.table.terms import Terms, read_terms
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.lobby import (
    CodeProof,
    Join,
    Knock,
    Lobby,
    Look,
    Private,
    Refusal,
    Refused,
    Start,
    as_seated,
)
from p2pfish.wire.log import Player
from p2pfish.wire.names import folded

T = TypeVar("T")
_Reply = Lobby | Private | Knock | CodeProof | Refused | Start
_decode_reply = Decoder[_Reply](_Reply)
_BLOCKED_HINT = (
    "Check that the table is still open, that both computers are on one network, "
    "and that the host's firewall lets its port through. For more, run: p2pfish doctor {address}"
)
_REFUSALS: dict[Refusal, tuple[str, str]] = {
    "full": ("{table} is full.", "Wait for its next game, or open your own with: p2pfish host"),
    "name-taken": ("The name {name} is taken at {table}.", "Choose another with --name."),
    "identity-taken": ("Your profile is already seated at {table}.", "Choose another with --name."),
    "reserved": ("The free seats at {table} are kept for: {named}.", "If that is you, say so with --name."),
    "no-table": ("{table} is not open.", "Ask the host for its address."),
    "wrong-code": ("That is not the code of {table}.", "Ask the host to read it out again."),
    "locked": ("{table} has had too many wrong codes, and takes no more.", "Ask the host to open it again."),
}


class NoTable(Unreachable):
    """p2pfish answers, but has no lobby."""


async def reach(
    endpoint: Endpoint, what: str, addresses: Sequence[Address], host: bytes | None
) -> tuple[Link, Lobby | Private]:
    """Dial a table and ask what it is playing."""
    try:
        return await look(endpoint, addresses, host)
    except Unreachable as failure:
        hint = failure.hint or _BLOCKED_HINT.format(address=addresses[0])
        raise Problem(f"Can't reach {what}: {failure.cause}.", hint) from None


async def look(
    endpoint: Endpoint, addresses: Sequence[Address], host: bytes | None
) -> tuple[Link, Lobby | Private]:
    link = await endpoint.dial(addresses, host)
    link.send(encode(Look()))
    cause = "it hung up, or doesn't answer"
    try:
        with trio.fail_after(limits.HANDSHAKE_SECONDS):
            reply = _decode_reply(await link.receive())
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


async def enter(link: Link, front: Lobby | Private, me: Player, code: str | None) -> Lobby:
    """The lobby, once this player and a private table have proved its code to each other."""
    if isinstance(front, Lobby) and code is None:
        return front
    if isinstance(front, Lobby):  # it may be posing as the table that the code is for
        raise Problem(
            f"{front.table} is not a private table.", "If it is the one you want, leave out --code."
        )
    if code is None:
        raise Problem(f"{front.table} is private.", "Ask the host for its code, and give it with --code.")

    async def expect(kind: type[T]) -> T:
        with trio.fail_after(limits.HANDSHAKE_SECONDS):
            reply = _decode_reply(await link.receive())
        if isinstance(reply, Refused):
            raise _refused(reply.reason, front.table, me)
        if not isinstance(reply, kind):
            raise Malformed("a message out of turn")
        return reply

    try:
        exchange = Exchange(code, me.identity, link.peer, is_host=False)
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


async def take_seat(link: Link, offered: Lobby, join: Join, screen: Screen) -> Gathering:
    screen(lobby_view(offered))
    link.send(encode(join))
    lobby = offered
    try:
        while not isinstance(reply := _decode_reply(await link.receive()), Start):
            if isinstance(reply, Refused):
                raise _refused(reply.reason, lobby.table, join.player, _yet_to_come(lobby))
            if not isinstance(reply, Lobby):
                raise Malformed("a message out of turn")
            if _rules_of(reply) != _rules_of(offered):
                raise Malformed("other rules than it first showed")
            lobby = reply
            screen(lobby_view(lobby))
        terms = read_terms(reply.terms)
        _check_terms(terms, lobby, join.player, link.peer)
    except LinkClosed:
        raise Problem(
            f"{lobby.table} closed before the game began.", "Ask the host to open it again."
        ) from None
    except Malformed as fault:
        raise Problem(f"The host of {lobby.table} sent {fault}, so you have left.") from None
    return Gathering(terms, [link], _addresses(reply, link))


def _refused(reason: Refusal, table: str, player: Player, named: str = "") -> Problem:
    cause, hint = _REFUSALS[reason]
    return Problem(cause.format(table=table, name=player.name, named=named), hint)


def _yet_to_come(lobby: Lobby) -> str:
    seated = {folded(other.name) for other in lobby.players}
    return ", ".join(name for team in lobby.teams for name in team if folded(name) not in seated)


def _rules_of(lobby: Lobby) -> object:
    return lobby.game, lobby.seats, lobby.settings, lobby.teams


def _check_terms(terms: Terms, lobby: Lobby, me: Player, host: bytes) -> None:
    if (
        terms.rules != lobby_view(lobby).rules
        or as_seated(terms.roster) != lobby.players
        or terms.teams != team_places(lobby.teams, terms.roster)
        or terms.roster[0].identity != host
    ):
        raise Malformed("terms that differ from its lobby")
    if len({folded(player.name) for player in terms.roster}) < len(terms.roster):
        raise Malformed("terms that have two names alike")
    if [player for player in terms.roster if player.runner == me.identity] != [me]:
        raise Malformed("terms that misstate your seat")


def _addresses(start: Start, host_link: Link) -> dict[bytes, Address]:
    addresses = {}
    for peer in start.peers:
        if ip := as_ip(peer.address):
            # The host sees a player on its own computer at a loopback address.
            addresses[peer.identity] = Address(
                host_link.address.host if ip.is_loopback else str(ip), peer.port
            )
    return addresses | {host_link.peer: host_link.address}
