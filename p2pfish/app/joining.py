"""A joiner's side of a lobby. The host is a stranger, so the terms are held to what the lobby showed."""

from collections.abc import Sequence

import trio

from p2pfish.app.lobby import Gathering, lobby_view, team_places
from p2pfish.app.updates import Screen
from p2pfish.net.addresses import Address, as_ip
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.link import Link, LinkClosed
from p2pfish.net.network import Unreachable
from p2pfish.problem import Problem
from p2pfish.table.terms import Terms, read_terms
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.lobby import Join, Lobby, Look, Refusal, Refused, Start, as_seated
from p2pfish.wire.log import Player
from p2pfish.wire.names import folded

_decode_reply = Decoder[Lobby | Refused | Start](Lobby | Refused | Start)
_BLOCKED_HINT = (
    "Check that the table is still open, that both computers are on one network, "
    "and that the host's firewall lets its port through."
)
_REFUSALS: dict[Refusal, tuple[str, str]] = {
    "full": ("{table} is full.", "Wait for its next game, or open your own with: p2pfish host"),
    "name-taken": ("The name {name} is taken at {table}.", "Choose another with --name."),
    "identity-taken": ("Your profile is already seated at {table}.", "Choose another with --name."),
    "reserved": ("The free seats at {table} are kept for: {named}.", "If that is you, say so with --name."),
    "no-table": ("{table} is not open.", "Ask the host for its address."),
}


async def reach(
    endpoint: Endpoint, what: str, addresses: Sequence[Address], host: bytes | None
) -> tuple[Link, Lobby]:
    """Dial a table and ask what it is playing."""
    try:
        return await _look(endpoint, addresses, host)
    except Unreachable as failure:
        raise Problem(f"Can't reach {what}: {failure.cause}.", failure.hint or _BLOCKED_HINT) from None


async def _look(endpoint: Endpoint, addresses: Sequence[Address], host: bytes | None) -> tuple[Link, Lobby]:
    link = await endpoint.dial(addresses, host)
    link.send(encode(Look()))
    cause = "it hung up, or doesn't answer"
    try:
        with trio.fail_after(limits.HANDSHAKE_SECONDS):
            reply = _decode_reply(await link.receive())
        if isinstance(reply, Lobby):
            lobby_view(reply)
            return link, reply
        cause = "the player there is not the host of a table"
    except Malformed as fault:
        cause = f"it sent {fault}"
    except (LinkClosed, trio.TooSlowError):
        pass
    link.close()
    raise Unreachable(cause)


async def take_seat(link: Link, offered: Lobby, join: Join, screen: Screen) -> Gathering:
    screen(lobby_view(offered))
    link.send(encode(join))
    lobby = offered
    try:
        while not isinstance(reply := _decode_reply(await link.receive()), Start):
            if isinstance(reply, Refused):
                raise _refused(reply.reason, lobby, join.player)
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


def _refused(reason: Refusal, lobby: Lobby, player: Player) -> Problem:
    cause, hint = _REFUSALS[reason]
    seated = {folded(other.name) for other in lobby.players}
    named = ", ".join(name for team in lobby.teams for name in team if folded(name) not in seated)
    return Problem(cause.format(table=lobby.table, name=player.name, named=named), hint)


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
