"""What both sides of a lobby share."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from p2pfish.app.updates import LobbyView
from p2pfish.audit.report import people
from p2pfish.crypto.identity import Identity
from p2pfish.net.addresses import Address
from p2pfish.net.link import Link
from p2pfish.table.terms import Teams, Terms, read_rules
from p2pfish.wire.codec import Malformed
from p2pfish.wire.lobby import Lobby, TeamNames
from p2pfish.wire.log import Player, PlayerKind
from p2pfish.wire.names import folded


@dataclass(frozen=True)
class Gathering:
    """A full table: what a lobby hands to the game."""

    terms: Terms
    links: Sequence[Link]
    addresses: Mapping[bytes, Address]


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
