"""What both sides of a lobby share."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

import trio

from p2pfish.crypto.identity import Identity
from p2pfish.net.addresses import Address
from p2pfish.net.link import Link
from p2pfish.problem import Problem
from p2pfish.table.people import people
from p2pfish.table.verifier.terms import Teams, Terms, read_rules
from p2pfish.view.updates import LobbyView
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed
from p2pfish.wire.lobby import CodeProof, Connect, Join, Knock, Lobby, Look, Refusal, TeamNames
from p2pfish.wire.log import RUN_BY_ANOTHER, Player, PlayerKind
from p2pfish.wire.names import folded

Request = Look | Knock | CodeProof | Join | Connect
_decode_request = Decoder[Request](Request)


@dataclass(frozen=True)
class Gathering:
    """A full table: what a lobby hands to the game."""

    terms: Terms
    links: Sequence[Link]
    addresses: Mapping[bytes, Address]
    allows_guests: bool


class LobbySide(Protocol):
    """What a host and a joiner can both do while the table fills."""

    async def bring(self, names: Sequence[str], held: int) -> None:
        """Have these guests, and seats for more. Raises Problem, and then nothing changes."""

    def say(self, name: str, text: str) -> None: ...


async def next_request(link: Link) -> Request | None:
    with trio.move_on_after(limits.HANDSHAKE_SECONDS), suppress(Malformed):
        return _decode_request(await link.receive())
    return None


def new_player(identity: Identity, name: str, kind: PlayerKind, runner: Identity) -> Player:
    return Player(identity.public, name, kind, runner.public, secrets.token_bytes(32))


def lobby_view(lobby: Lobby) -> LobbyView:
    rules = read_rules(lobby.game, lobby.seats, lobby.settings)
    runners = {player.identity: player.name for player in lobby.players if player.kind not in RUN_BY_ANOTHER}
    is_run = all(runner in runners for runner in [*lobby.held, *(player.runner for player in lobby.players)])
    if not (1 <= len(lobby.players) <= rules.seats - len(lobby.held) and is_run):
        raise Malformed("a lobby that doesn't fit its table")
    host = lobby.players[0].identity
    strangers = [p for p in lobby.players if p.kind == "guest" or (p.kind != "person" and p.runner != host)]
    if not lobby.allows_guests and (strangers or lobby.held):
        raise Malformed("a lobby with guests or bots that it doesn't allow")
    held = tuple(runners[runner] for runner in lobby.held)
    return LobbyView(lobby.table, rules, people(lobby.players), lobby.teams, held, lobby.allows_guests)


def guest_players(owner: Identity, names: Sequence[str]) -> tuple[Player, ...]:
    return tuple(new_player(owner.for_guest(name), name, "guest", owner) for name in names)


def refusal_of_guests(reason: Refusal) -> Problem:
    match reason:
        case "name-taken" | "identity-taken":
            return Problem("Somebody at the table has that name.", "Choose another.")
        case "reserved":
            return Problem("The free seats are kept for players whom the host has named.")
        case "no-guests":
            return Problem("This table allows no guests.")
    return Problem("The table has no free seat.")


def team_places(teams: TeamNames, roster: Sequence[Player]) -> Teams:
    def places(names: Sequence[str]) -> tuple[int, ...]:
        wanted = set(map(folded, names))
        return tuple(place for place, player in enumerate(roster) if folded(player.name) in wanted)

    return places(teams[0]), places(teams[1])
