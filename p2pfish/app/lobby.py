"""What both sides of a lobby share."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

import trio

from p2pfish.app.updates import LobbyView
from p2pfish.audit.report import people
from p2pfish.crypto.identity import Identity
from p2pfish.net.addresses import Address
from p2pfish.net.link import Link
from p2pfish.table.terms import Teams, Terms, read_rules
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed
from p2pfish.wire.lobby import CodeProof, Connect, Join, Knock, Lobby, Look, TeamNames
from p2pfish.wire.log import Player, PlayerKind
from p2pfish.wire.names import folded

Request = Look | Knock | CodeProof | Join | Connect
_decode_request = Decoder[Request](Request)


@dataclass(frozen=True)
class Gathering:
    """A full table: what a lobby hands to the game."""

    terms: Terms
    links: Sequence[Link]
    addresses: Mapping[bytes, Address]


async def next_request(link: Link) -> Request | None:
    with trio.move_on_after(limits.HANDSHAKE_SECONDS), suppress(Malformed):
        return _decode_request(await link.receive())
    return None


def new_player(identity: Identity, name: str, kind: PlayerKind, runner: Identity) -> Player:
    return Player(identity.public, name, kind, runner.public, secrets.token_bytes(32))


def lobby_view(lobby: Lobby) -> LobbyView:
    rules = read_rules(lobby.game, lobby.seats, lobby.settings)
    if not 1 <= len(lobby.players) <= rules.seats:
        raise Malformed("a lobby that doesn't fit its table")
    return LobbyView(lobby.table, rules, people(lobby.players), lobby.teams)


def team_places(teams: TeamNames, roster: Sequence[Player]) -> Teams:
    def places(names: Sequence[str]) -> tuple[int, ...]:
        wanted = set(map(folded, names))
        return tuple(place for place, player in enumerate(roster) if folded(player.name) in wanted)

    return places(teams[0]), places(teams[1])
