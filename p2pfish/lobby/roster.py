"""Who is seated in a host's lobby."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from p2pfish.bots.bot import NAMES
from p2pfish.crypto.identity import Identity
from p2pfish.lobby.plan import TablePlan, checked_teams
from p2pfish.lobby.side import new_player
from p2pfish.problem import Problem
from p2pfish.wire.lobby import Lobby, as_seated
from p2pfish.wire.log import Player
from p2pfish.wire.names import folded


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
    def is_complete(self) -> bool:
        return len(self.players) == self.rules.seats

    def message(self) -> Lobby:
        held = tuple(runner for runner, company in self.companies.items() for _ in range(company.held))
        rules = self.rules
        game = rules.kind.name, rules.seats, rules.settings()
        return Lobby(
            self._plan.name, *game, as_seated(self.players), self.teams, held, self._plan.allows_guests
        )

    def seat(self, company: Company) -> None:
        """It replaces what that computer had."""
        self.companies[company.person.identity] = company
        if company.guests:
            self.forget_absent(but=self._plan.teams)

    def unseat(self, runner: bytes) -> None:
        del self.companies[runner]
        self.forget_absent(but=self._plan.teams)

    def add_bot(self) -> None:
        if not self.free_seats:
            raise Problem.of("lobby.no-room-for-bot")
        taken = {folded(player.name) for player in self.players}
        keys = {player.identity for player in self.players}  # a joiner can give a guest a bot's key
        bots = (bot for bot in map(self._new_bot, NAMES) if bot.identity not in keys)
        if not (bot := next((bot for bot in bots if folded(bot.name) not in taken), None)):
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

    def close_ranks(self) -> None:
        """Make do with those present: Go Fish shrinks, and Fish gets bots."""
        if not self.rules.teams:
            if len(self.players) < 2:
                raise Problem.of("lobby.alone")
            self.rules = self.rules.for_seats(len(self.players))
        self.companies = {runner: replace(company, held=0) for runner, company in self.companies.items()}
        while self.free_seats:
            self.add_bot()

    @property
    def named(self) -> set[str]:
        return {folded(name) for team in self.teams for name in team}

    def _new_bot(self, name: str) -> Player:
        return new_player(self._identity.for_bot(name), name, "bot", self._identity, self._random)

    def _set_bots(self, bots: tuple[Player, ...]) -> None:
        self.companies[self._identity.public] = replace(self.own, bots=bots)
