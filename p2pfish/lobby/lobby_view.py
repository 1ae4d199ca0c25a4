"""A lobby as people are shown it."""

from collections.abc import Sequence
from dataclasses import dataclass

from p2pfish.crypto.hashing import digest
from p2pfish.lobby.plan import allowed_style
from p2pfish.rules.options import Rules
from p2pfish.table.people import Person, people
from p2pfish.table.verifier.terms import Teams, read_rules
from p2pfish.wire.codec import Malformed
from p2pfish.wire.evening import Customs, Style
from p2pfish.wire.lobby import Front, Lobby, Seated, TeamNames
from p2pfish.wire.log import RUN_BY_ANOTHER, Player
from p2pfish.wire.names import folded
from p2pfish.words.phrase import Phrase


@dataclass(frozen=True)
class FrontView:
    """A public table, from outside."""

    table: str
    rules: Rules
    allows_guests: bool
    customs: Customs = Customs()


@dataclass(frozen=True)
class Caller:
    """Somebody who waits to be let in."""

    person: Person
    address: str
    phones: int  # that they would bring
    was_sent_away: bool  # they, or somebody at their address
    warnings: tuple[Phrase, ...] = ()
    only_watches: bool = False


@dataclass(frozen=True)
class DoorView:
    """For the host alone."""

    callers: tuple[Caller, ...] = ()
    locked: tuple[str, ...] = ()  # the addresses that have used up their guesses at the code
    is_locked_to_all: bool = False


@dataclass(frozen=True)
class LobbyView:
    table: str
    rules: Rules
    people: tuple[Person, ...]  # the host first
    teams: TeamNames
    held: tuple[str, ...] = ()  # for each seat that waits for a phone, whose computer would run it
    allows_guests: bool = True
    away: tuple[str, ...] = ()  # the names of those whose computers the host can't reach
    known: tuple[str, ...] = ()  # the names of those whom this player has played before
    warnings: tuple[Phrase, ...] = ()
    customs: Customs = Customs()
    played: int = 0
    is_playing: bool = False
    line: tuple[Person, ...] = ()
    watchers: tuple[Person, ...] = ()
    ready: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()
    level: str = "normal"  # of the host's bots
    style: Style = Style()

    @property
    def everyone(self) -> tuple[Person, ...]:
        return *self.people, *self.line, *self.watchers

    @property
    def free_seats(self) -> int:
        return self.rules.seats - len(self.people) - len(self.held)

    def team_of(self, name: str) -> int | None:
        """None for somebody whom the toss will place."""
        return next(
            (team for team, names in enumerate(self.teams) if folded(name) in map(folded, names)), None
        )


def front_view(front: Front) -> FrontView:
    rules = read_rules(front.game, front.seats, front.settings)
    return FrontView(front.table, rules, front.allows_guests, front.customs)


def as_seated(roster: Sequence[Player]) -> tuple[Seated, ...]:
    return tuple(Seated(p.identity, p.name, p.kind, p.runner, digest("visit", p.nonce)) for p in roster)


def lobby_view(lobby: Lobby) -> LobbyView:
    rules = read_rules(lobby.game, lobby.seats, lobby.settings)
    runners = {player.identity: player.name for player in lobby.everyone if player.kind not in RUN_BY_ANOTHER}
    is_run = all(runner in runners for runner in [*lobby.held, *(player.runner for player in lobby.everyone)])
    is_run &= all(player.runner == player.identity for player in lobby.everyone if player.identity in runners)
    is_hosted = bool(lobby.players) and lobby.players[0].identity in runners
    if not (is_hosted and len(lobby.players) <= rules.seats - len(lobby.held) and is_run):
        raise Malformed("a lobby that doesn't fit its table")
    host = lobby.players[0].identity
    strangers = [p for p in lobby.players if p.kind == "guest" or (p.kind != "person" and p.runner != host)]
    if not lobby.allows_guests and (strangers or lobby.held):
        raise Malformed("a lobby with guests or bots that it doesn't allow")
    held = tuple(runners[runner] for runner in lobby.held)
    everyone, seated, waiting = people(lobby.everyone), len(lobby.players), len(lobby.players + lobby.line)
    return LobbyView(
        lobby.table,
        rules,
        everyone[:seated],
        lobby.teams,
        held,
        lobby.allows_guests,
        away=tuple(player.name for player in lobby.everyone if player.runner in lobby.away),
        customs=lobby.customs,
        played=lobby.played,
        is_playing=lobby.is_playing,
        line=everyone[seated:waiting],
        watchers=everyone[waiting:],
        ready=tuple(player.name for player in lobby.everyone if player.identity in lobby.ready),
        gone=lobby.gone,
        level=lobby.level,
        style=allowed_style(rules, lobby.style),
    )


def team_places(teams: TeamNames, roster: Sequence[Player]) -> Teams:
    def places(names: Sequence[str]) -> tuple[int, ...]:
        wanted = set(map(folded, names))
        return tuple(place for place, player in enumerate(roster) if folded(player.name) in wanted)

    return places(teams[0]), places(teams[1])
