"""Who may join a table: whether they are invited, whether they know its code, and whether they fit."""

from collections import Counter
from dataclasses import replace
from random import Random

from p2pfish.crypto.identity import is_acceptable
from p2pfish.lobby.code_exchange import CodeExchange
from p2pfish.lobby.plan import TablePlan
from p2pfish.lobby.roster import Company, Roster
from p2pfish.table.seat.news import Notice
from p2pfish.wire import limits
from p2pfish.wire.codec import Malformed
from p2pfish.wire.lobby import CodeProof, Join, Knock, Refusal
from p2pfish.wire.log import Player
from p2pfish.wire.names import folded, is_blank
from p2pfish.words.phrase import Phrase


class TurnedAway(Exception):
    def __init__(self, reason: Refusal, notice: Notice | None = None) -> None:
        """`notice` is for the host."""
        self.reason, self.notice = reason, notice


class Guesses:
    """Limited for each address as well as in all, so that one stranger can't lock everybody out."""

    def __init__(self) -> None:
        self._wrong = Counter[str]()

    @property
    def are_spent(self) -> bool:
        return self._wrong.total() >= limits.WRONG_CODES

    def allows(self, host: str) -> bool:
        return not self.are_spent and self._wrong[host] < limits.WRONG_CODES_PER_ADDRESS

    def count_wrong(self, host: str) -> None:
        self._wrong[host] += 1


class Door:
    def __init__(self, plan: TablePlan, roster: Roster, random: Random) -> None:
        self.is_shut = False  # the table is ready for the deal
        self._plan = plan
        self._roster = roster
        self._random = random
        self._guesses = Guesses()

    def check_invited(self, peer: bytes) -> None:
        if self._plan.invited is not None and peer not in self._plan.invited:
            raise TurnedAway("no-table")

    def answer_knock(self, code: str, knock: object, peer: bytes, host: str) -> CodeExchange:
        if not isinstance(knock, Knock):
            raise TurnedAway("wrong-code")
        self._check_may_guess(host)
        exchange = CodeExchange(code, peer, self._roster.own.person.identity, True, self._random)
        exchange.finish(knock.message)
        return exchange

    def check_code(self, exchange: CodeExchange, answer: object, host: str) -> None:
        """The visitor proves it first, so that a guess is judged and counted in one step."""
        if not isinstance(answer, CodeProof):
            raise TurnedAway("wrong-code")
        self._check_may_guess(host)
        if not exchange.is_proved_by(answer.proof):
            self._guesses.count_wrong(host)
            told = Phrase("notice.wrong-code", form="last" * self._guesses.are_spent, address=host)
            raise TurnedAway("wrong-code", Notice(told))

    def _check_may_guess(self, host: str) -> None:
        if self.is_shut:
            raise TurnedAway("full")
        if not self._guesses.allows(host):
            raise TurnedAway("locked")

    def admit(self, join: Join, peer: bytes) -> None:
        player = join.player
        if not player.identity == player.runner == peer or not player.has_computer:
            raise Malformed("a seat for somebody else")
        if is_blank(player.name):
            raise Malformed("a blank name")
        if peer in self._roster.companies and not self.is_shut:
            raise TurnedAway("identity-taken")
        self.reseat(Company(player), join.guests, join.held)

    def reseat(self, company: Company, guests: tuple[Player, ...], held: int) -> None:
        """Raises TurnedAway or Malformed, and then nothing changes."""
        runner = company.person.identity
        if not all((g.kind, g.runner) == ("guest", runner) and is_acceptable(g.identity) for g in guests):
            raise Malformed("a guest who is not theirs")
        if any(is_blank(guest.name) for guest in guests):
            raise Malformed("a blank name")
        if self.is_shut:
            raise TurnedAway("full")
        company = replace(company, guests=guests, held=held)
        self._check_fits(company)
        self._roster.seat(company)

    def _check_fits(self, company: Company) -> None:
        roster = self._roster
        companies = (roster.companies | {company.person.identity: company}).values()
        players = [player for each in companies for player in each.players]
        names = {folded(player.name) for player in players}
        is_stand_in = company.person.kind == "autoplay" and company.person != roster.own.person
        if not self._plan.allows_guests and (company.guests or company.held or is_stand_in):
            raise TurnedAway("no-guests")
        if len(players) + sum(each.held for each in companies) > roster.rules.seats:
            raise TurnedAway("full")
        if len(names) < len(players):
            raise TurnedAway("name-taken")
        if len({player.identity for player in players}) < len(players):
            raise TurnedAway("identity-taken")
        if len(names | roster.named) > roster.rules.seats and self._plan.invited is None:
            raise TurnedAway("reserved")
