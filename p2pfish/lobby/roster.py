"""Who is at a host's table: in a seat for its next game, in line for one, or only watching."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

from p2pfish.bots.bot import NAMES
from p2pfish.bots.levels import Level
from p2pfish.crypto.identity import Identity
from p2pfish.lobby.badges import Badges
from p2pfish.lobby.company import Company
from p2pfish.lobby.lobby_view import as_seated
from p2pfish.lobby.plan import TablePlan, checked_teams
from p2pfish.lobby.side import new_player
from p2pfish.problem import Problem
from p2pfish.rules.options import RuleError, Rules
from p2pfish.wire.evening import Style
from p2pfish.wire.lobby import Front, Lobby, Wants
from p2pfish.wire.log import Player
from p2pfish.wire.names import appearance, folded


class Roster:
    def __init__(self, plan: TablePlan, host: Player, identity: Identity, random: Random) -> None:
        self._random = random
        self.rules = plan.rules
        self.teams = plan.teams
        self.customs = plan.customs
        self.style = plan.style
        self.badges = Badges()
        self.badges.worn = dict(plan.style.badges)
        self.level: Level = "normal"
        self.played = 0
        self.is_playing = False
        self.away: set[bytes] = set()  # those to whom the host has no link
        self.ready: set[bytes] = set()
        self.line: set[bytes] = set()  # those who wait for a seat
        self.has_new_teams = False  # since the last deal
        self.last_people: tuple[str, ...] = ()  # of the last game
        self.secret = random.randbytes(32)
        self.usual_seats = plan.rules.seats
        self.grows = plan.grows
        self._plan = plan
        self._identity = identity
        self._tickets = count()
        self._arrivals = {host.identity: next(self._tickets)}
        wants: Wants = "turn" if plan.customs.games != 1 else "seat"
        self.companies = {
            host.identity: Company(host, bots=tuple(map(self._new_bot, plan.bots)), wants=wants)
        }

    @property
    def own(self) -> Company:
        return self.companies[self._identity.public]

    @property
    def everyone(self) -> list[Player]:
        return [player for company in self.companies.values() for player in company.players]

    @property
    def watchers(self) -> list[Player]:
        return [company.person for company in self.companies.values() if company.wants == "watch"]

    @property
    def players(self) -> list[Player]:
        """Those who have a seat."""
        playing = (company for company in self.companies.values() if company.wants != "watch")
        return [
            player for company in playing for player in company.players if player.identity not in self.line
        ]

    @property
    def waiting(self) -> list[Player]:
        in_line = (player for player in self.everyone if player.identity in self.line)
        return sorted(in_line, key=lambda player: self._arrivals[player.identity])

    @property
    def free_seats(self) -> int:
        return self.rules.seats - len(self.players) - sum(company.held for company in self.companies.values())

    @property
    def kept_seats(self) -> int:
        return sum(player.runner in self.away for player in self.players)

    @property
    def is_complete(self) -> bool:
        return len(self.players) == self.rules.seats and not self.kept_seats

    @property
    def is_all_ready(self) -> bool:
        return all(player.kind == "bot" or player.identity in self.ready for player in self.players)

    @property
    def has_line(self) -> bool:
        """Whether a game will follow the one that is open."""
        return self.customs.has_game_after(self.played + 1)

    @property
    def open_seats(self) -> tuple[int, int]:
        """As a stranger is told: how many are free, and how many are kept."""
        return (0, 0) if self.is_playing else (self.free_seats, self.kept_seats)

    def front(self) -> Front:
        rules, plan = self.rules, self._plan
        if self.customs.games == 1 and not self.is_playing:
            rules = plan.rules  # which a deal may shrink, and then give back by being called off
        game = rules.kind.name, rules.seats, rules.settings()
        return Front(plan.name, *game, plan.allows_guests, *self.open_seats, self.customs, self.has_line)

    def message(self) -> Lobby:
        rules, plan, here = self.rules, self._plan, {folded(player.name) for player in self.everyone}
        self.badges.share_out(self.players)
        return Lobby(
            plan.name,
            rules.kind.name,
            rules.seats,
            rules.settings(),
            as_seated(self.players),
            self.teams,
            held=tuple(runner for runner, company in self.companies.items() for _ in range(company.held)),
            allows_guests=plan.allows_guests,
            away=tuple(who for who in self.companies if who in self.away),
            secret=self.secret,
            customs=self.customs,
            played=self.played,
            is_playing=self.is_playing,
            line=as_seated(self.waiting),
            watchers=as_seated(self.watchers),
            ready=tuple(p.identity for p in self.everyone if self.played and p.identity in self.ready),
            gone=tuple(name for name in self.last_people if folded(name) not in here),
            level=self.level,
            style=Style(self.style.faces, self.style.is_for_children, tuple(self.badges.worn.items())),
        )

    def expect(self, who: bytes) -> None:
        """Their place in the line is from now."""
        self._arrivals.setdefault(who, next(self._tickets))

    def line_with(self, company: Company) -> set[bytes]:
        """Who would wait, if it replaced what that computer has. A guest who fills a held seat doesn't."""
        before = self.companies.get(company.person.identity)
        had = {player.identity for player in before.players} if before and before.wants != "watch" else set()
        has = [player.identity for player in company.players if company.wants != "watch"]
        newcomers = [who for who in has if who not in had][
            max(before.held - company.held, 0) if before else 0 :
        ]
        joins_line = company.wants == "turn" and (self.has_line or before) and not company.held
        return (self.line - had) | (self.line & set(has)) | set(newcomers if joins_line else ())

    def seat(self, company: Company) -> None:
        """It replaces what that computer had."""
        before, self.line = self.companies.get(company.person.identity), self.line_with(company)
        self.companies[company.person.identity] = company
        for player in company.players:
            self.expect(player.identity)
        self._forget(set(before.players if before else ()))
        if company.guests:
            self.forget_absent(but=self._reserved)

    def unseat(self, runner: bytes) -> None:
        self.away.discard(runner)
        self._forget(self.companies.pop(runner).players)
        self.forget_absent(but=self._reserved)

    def fill(self) -> None:
        """Seat those in line, in the order in which they came. After a game they displace bots."""
        while player := next(filter(self._may_sit, self.waiting), None):
            if not (self.free_seats or (self.played and self._make_room(player))):
                return
            self.line.discard(player.identity)
        if self.free_seats and self.rules.seats > self.usual_seats:
            self._resize(max(self.rules.seats - self.free_seats, self.usual_seats))

    def add_bot(self) -> None:
        if not self.free_seats:
            raise Problem.of("lobby.no-room-for-bot")
        taken = {folded(player.name) for player in self.players}
        alike = {appearance(player.name) for player in self.everyone}
        keys = {player.identity for player in self.everyone}  # a joiner can give a guest a bot's key
        bots = (bot for bot in map(self._new_bot, NAMES) if bot.identity not in keys)
        if not (bot := next((bot for bot in bots if appearance(bot.name) not in alike), None)):
            raise Problem.of("lobby.no-name-for-bot")
        if len(taken | self.named | {folded(bot.name)}) > self.rules.seats:
            self.forget_absent()  # the host has stopped waiting for them
        self._set_bots((*self.own.bots, bot))

    def remove_bot(self, bot: Player) -> None:
        self._set_bots(tuple(other for other in self.own.bots if other != bot))
        self.forget_absent(but=self._reserved)

    def set_teams(self, teams: Sequence[Sequence[str]]) -> None:
        """With none, the toss draws them."""
        seated = [player.name for player in self.players]
        self.teams, self.has_new_teams = checked_teams(teams, self.rules, seated), True

    def change(self, rules: Rules) -> None:
        """At a smaller table the bots go first, and then those who came last wait in line."""
        if 1 + sum(company.held for company in self.companies.values()) > rules.seats:
            raise Problem.of("lobby.seats-are-held")
        self.grows &= rules.seats == self.rules.seats or rules.kind != self.rules.kind
        if rules.teams != self.rules.teams:
            self.teams, self.has_new_teams = ((), ()), True
        self.rules, self.usual_seats = rules, rules.seats
        while self.free_seats < 0 and self.own.bots:
            self.remove_bot(self.own.bots[-1])
        for player in sorted(self.players, key=lambda p: self._arrivals.get(p.identity, 0), reverse=True):
            if self.free_seats < 0:
                self.line.add(player.identity)
        self.forget_absent(but=self._reserved)

    def forget_absent(self, but: Sequence[Sequence[str]] = ()) -> None:
        """A team keeps a seat for each name in it, so those who have gone are taken out."""
        kept = {folded(player.name) for player in self.players} | {folded(n) for team in but for n in team}
        first, second = (tuple(name for name in team if folded(name) in kept) for team in self.teams)
        self.teams = first, second

    def close_ranks(self) -> Callable[[], None]:
        """Make do with those present: Go Fish shrinks, and Fish gets bots. Returns what undoes that."""
        before = self.rules, self.teams, dict(self.companies), set(self.line)

        def undo() -> None:
            self.rules, self.teams, self.companies, self.line = before

        self.companies = {
            who: replace(c, held=0) for who, c in self.companies.items() if who not in self.away
        }
        self.line &= {player.identity for player in self.everyone}
        try:
            self.fill()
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

    def renew(self, host: Player) -> None:
        """Each of the host's own players needs a fresh nonce for the next game."""
        own = self.own
        guests, bots = (
            tuple(Player(p.identity, p.name, p.kind, p.runner, self._random.randbytes(32)) for p in players)
            for players in (own.guests, own.bots)
        )
        self.companies[host.identity] = replace(own, person=host, guests=guests, bots=bots)

    @property
    def named(self) -> set[str]:
        return {folded(name) for team in self.teams for name in team}

    @property
    def yet_to_come(self) -> tuple[str, ...]:
        seated = {folded(player.name) for player in self.players}
        return tuple(name for team in self.teams for name in team if folded(name) not in seated)

    @property
    def _reserved(self) -> Sequence[Sequence[str]]:
        """The teams that the table opened with keep seats for their first game."""
        return () if self.played or self.is_playing else self._plan.teams

    def _may_sit(self, player: Player) -> bool:
        is_runner_seated = player.has_computer or player.runner not in self.line
        is_awaited = folded(player.name) in self.named
        has_room = self.played or is_awaited or self.free_seats > len(self.yet_to_come)
        return bool(is_runner_seated and has_room) and player.runner not in self.away

    def _make_room(self, player: Player) -> bool:
        if not self.own.bots:
            may_grow = self.grows or self.rules.seats < self.usual_seats
            return may_grow and not self.rules.teams and self._resize(self.rules.seats + 1)
        bot = min(reversed(self.own.bots), key=lambda bot: folded(bot.name) in self.named)
        heir = [] if folded(player.name) in self.named else [player.name]
        first, second = (
            tuple(new for name in team for new in (heir if name == bot.name else [name]))
            for team in self.teams
        )
        self.teams = first, second
        self._set_bots(tuple(other for other in self.own.bots if other != bot))
        return True

    def _resize(self, seats: int) -> bool:
        with suppress(RuleError):
            self.rules = self.rules.for_seats(seats)
        return self.rules.seats == seats

    def _forget(self, players: Collection[Player]) -> None:
        """Those of them who are here no more."""
        for who in {p.identity for p in players} - {p.identity for p in self.everyone}:
            self.line.discard(who)
            self.ready.discard(who)
            self._arrivals.pop(who, None)

    def _new_bot(self, name: str) -> Player:
        return new_player(self._identity.for_bot(name), name, "bot", self._identity, self._random)

    def _set_bots(self, bots: tuple[Player, ...]) -> None:
        self.companies[self._identity.public] = replace(self.own, bots=bots)
