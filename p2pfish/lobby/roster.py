"""Who is seated in a host's lobby."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from p2pfish.bots.bot import NAMES
from p2pfish.crypto.identity import Identity
from p2pfish.lobby.lobby_view import as_seated
from p2pfish.lobby.plan import TablePlan, checked_teams
from p2pfish.lobby.side import new_player
from p2pfish.problem import Problem
from p2pfish.wire.lobby import Front, Lobby
from p2pfish.wire.log import Player
from p2pfish.wire.names import appearance, folded


@dataclass(frozen=True)
class Company:
    """The seats of one computer."""

    person: Player
    guests: tuple[Player, ...] = ()
    held: int = 0
    bots: tuple[Player, ...] = ()

    @property
    def players(self) -> tuple[Player, ...]:
        return self.person, *self.guests, *self.bots


class Roster:
    def __init__(self, plan: TablePlan, host: Player, identity: Identity, random: Random) -> None:
        self._random = random
        self.rules = plan.rules
        self.teams = plan.teams
        self.away: set[bytes] = set()  # those to whom the host has lost its link
        self._plan = plan
        self._identity = identity
        self.companies = {host.identity: Company(host, bots=tuple(map(self._new_bot, plan.bots)))}

    @property
    def own(self) -> Company:
        return self.companies[self._identity.public]

    @property
    def players(self) -> list[Player]:
        return [player for company in self.companies.values() for player in company.players]

    @property
    def free_seats(self) -> int:
        return self.rules.seats - len(self.players) - sum(company.held for company in self.companies.values())

    @property
    def kept_seats(self) -> int:
        return sum(len(company.players) for who, company in self.companies.items() if who in self.away)

    @property
    def is_complete(self) -> bool:
        return len(self.players) == self.rules.seats

    def front(self) -> Front:
        rules, plan = self.rules, self._plan
        game = rules.kind.name, rules.seats, rules.settings()
        return Front(plan.name, *game, plan.allows_guests, self.free_seats, self.kept_seats)

    def message(self) -> Lobby:
        away = tuple(who for who in self.companies if who in self.away)
        held = tuple(runner for runner, company in self.companies.items() for _ in range(company.held))
        rules, plan = self.rules, self._plan
        game = rules.kind.name, rules.seats, rules.settings()
        return Lobby(plan.name, *game, as_seated(self.players), self.teams, held, plan.allows_guests, away)

    def seat(self, company: Company) -> None:
        """It replaces what that computer had."""
        self.companies[company.person.identity] = company
        self.away.discard(company.person.identity)
        if company.guests:
            self.forget_absent(but=self._plan.teams)

    def unseat(self, runner: bytes) -> None:
        del self.companies[runner]
        self.away.discard(runner)
        self.forget_absent(but=self._plan.teams)

    def add_bot(self) -> None:
        if not self.free_seats:
            raise Problem.of("lobby.no-room-for-bot")
        taken = {folded(player.name) for player in self.players}
        alike = {appearance(player.name) for player in self.players}
        keys = {player.identity for player in self.players}  # a joiner can give a guest a bot's key
        bots = (bot for bot in map(self._new_bot, NAMES) if bot.identity not in keys)
        if not (bot := next((bot for bot in bots if appearance(bot.name) not in alike), None)):
            raise Problem.of("lobby.no-name-for-bot")
        if len(taken | self.named | {folded(bot.name)}) > self.rules.seats:
            self.forget_absent()  # the host has stopped waiting for them
        self._set_bots((*self.own.bots, bot))

    def remove_bot(self, bot: Player) -> None:
        self._set_bots(tuple(other for other in self.own.bots if other != bot))
        self.forget_absent(but=self._plan.teams)

    def set_teams(self, teams: Sequence[Sequence[str]]) -> None:
        self.teams = checked_teams(teams, self.rules, [player.name for player in self.players])

    def forget_absent(self, but: Sequence[Sequence[str]] = ()) -> None:
        """A team keeps a seat for each name in it, so those who have gone are taken out."""
        kept = {folded(player.name) for player in self.players} | {folded(n) for team in but for n in team}
        first, second = (tuple(name for name in team if folded(name) in kept) for team in self.teams)
        self.teams = first, second

    def close_ranks(self) -> Callable[[], None]:
        """Make do with those present: Go Fish shrinks, and Fish gets bots. Returns what undoes that."""
        before = self.rules, self.teams, dict(self.companies)

        def undo() -> None:
            self.rules, self.teams, self.companies = before

        self.companies = {
            who: replace(c, held=0) for who, c in self.companies.items() if who not in self.away
        }
        try:
            if not self.rules.teams:
                if len(self.players) < 2:
                    raise Problem.of("lobby.alone")
                self.rules = self.rules.for_seats(len(self.players))
            while self.free_seats:
                self.add_bot()
        except Problem:
            undo()
            raise
        return undo

    @property
    def named(self) -> set[str]:
        return {folded(name) for team in self.teams for name in team}

    @property
    def yet_to_come(self) -> tuple[str, ...]:
        seated = {folded(player.name) for player in self.players}
        return tuple(name for team in self.teams for name in team if folded(name) not in seated)

    def _new_bot(self, name: str) -> Player:
        return new_player(self._identity.for_bot(name), name, "bot", self._identity, self._random)

    def _set_bots(self, bots: tuple[Player, ...]) -> None:
        self.companies[self._identity.public] = replace(self.own, bots=bots)
