"""A table that is opened again from its last lobby: by its host after a crash, or by one of the rest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

from msgspec.structs import replace

from p2pfish.lobby.company import Company
from p2pfish.lobby.door import DoorMemory
from p2pfish.lobby.effects import HostAndPort
from p2pfish.lobby.lobby_view import lobby_view
from p2pfish.lobby.plan import TablePlan
from p2pfish.lobby.roster import Roster
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.lobby import Lobby, Seated, Wants
from p2pfish.wire.log import Player
from p2pfish.wire.names import appearance
from p2pfish.words.phrase import say


@dataclass(frozen=True)
class TableBefore:
    """What is remembered of a table that is opened again."""

    lobby: Lobby
    played: int
    addresses: Mapping[bytes, HostAndPort] = field(default_factory=dict)
    door: DoorMemory = DoorMemory()
    game: Terms | None = None  # that is in mid-play
    cheats: frozenset[bytes] = frozenset()  # whom this computer has seen convicted, at another's table


def successors(lobby: Lobby) -> list[bytes]:
    """The computers that could host this table, its host first."""
    return [player.identity for player in (*lobby.players, *lobby.line) if player.identity == player.runner]


def outranking(lobby: Lobby, me: bytes) -> list[bytes]:
    """Those to whose table this computer's must give way, so that two tables become one."""
    host, *rest = successors(lobby)
    return rest if me == host or me not in rest else rest[: rest.index(me)]


def plan_for_the_rest(lobby: Lobby, played: int, name: str, code: str | None, is_open: bool) -> TablePlan:
    """A table that has played all its games goes on without a limit."""
    customs = lobby.customs
    people = {appearance(player.name) for player in lobby.everyone if player.kind != "bot"}
    return TablePlan(
        say("lobby.table-name", host=name),
        lobby_view(lobby).rules,
        bots=tuple(p.name for p in lobby.players if p.kind == "bot" and appearance(p.name) not in people),
        teams=lobby.teams,
        code=code,
        allows_guests=lobby.allows_guests,
        is_open=is_open and not code,
        customs=replace(customs, games=customs.games * customs.has_game_after(played)),
        style=lobby.style,
    )


def restore(roster: Roster, before: Lobby, random: Random) -> Iterator[Player]:
    """Put everybody back, but for a host who has gone. It yields the people who have yet to reconnect."""

    def renewed(seated: Seated) -> Player:
        return Player(seated.identity, seated.name, seated.kind, seated.runner, random.randbytes(32))

    me = roster.own.person.identity
    roster.secret = before.secret
    roster.last_people = (*before.gone, *(p.name for p in before.players if p.kind != "bot"))[-8:]
    people = [
        p for p in before.everyone if p.identity == p.runner and p.identity != before.players[0].identity
    ]
    for seated in before.everyone:
        roster.expect(seated.identity)
    for who in dict.fromkeys([me, *(person.identity for person in people)]):
        guests = tuple(renewed(p) for p in before.everyone if p.kind == "guest" and p.runner == who)
        if who == me:
            roster.companies[me] = Company(roster.own.person, guests, 0, roster.own.bots, roster.own.wants)
            continue
        person = next(person for person in people if person.identity == who)
        wants: Wants = "watch" if person in before.watchers else "turn"
        roster.companies[who] = Company(renewed(person), guests, wants=wants)
        yield roster.companies[who].person
    roster.line = {p.identity for p in before.line if p.runner in roster.companies} - {me}
    roster.forget_absent()
