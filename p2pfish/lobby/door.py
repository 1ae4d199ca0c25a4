"""Who may join a table: whether they are invited, whether the host must be asked, and whether they fit."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from p2pfish.crypto.identity import is_acceptable
from p2pfish.crypto.link_keys import LinkKeys, pass_key
from p2pfish.lobby.plan import TablePlan
from p2pfish.lobby.roster import Company, Roster
from p2pfish.wire.codec import Malformed
from p2pfish.wire.lobby import Join, Refusal, Refused
from p2pfish.wire.log import Player
from p2pfish.wire.names import appearance, folded, is_blank

_PASSES_KEPT = 64
_THIS_COMPUTER = ("127.0.0.1", "::1")


class TurnedAway(Exception):
    def __init__(self, reason: Refusal, kept_for: tuple[str, ...] = ()) -> None:
        self.refused = Refused(reason, kept_for)


class Door:
    def __init__(self, plan: TablePlan, roster: Roster, has_played: Callable[[bytes], bool]) -> None:
        self.is_shut = False  # for the deal
        self._plan = plan
        self._roster = roster
        self._has_played = has_played
        self._passes = deque[bytes](maxlen=_PASSES_KEPT)  # of the last who had a seat
        self._seated_passes: dict[bytes, bytes] = {}  # which no crowd of visitors pushes out
        self._let_in: set[bytes] = set()
        self._sent_away: dict[bytes, tuple[Player, str]] = {}  # each with their address

    def knows_pass(self, key: bytes) -> bool:
        """Whether a dialler with this key has been in, or is invited. Raises TurnedAway."""
        is_known = key in (*self._passes, *self._seated_passes.values(), *(self._plan.invited or ()))
        if self._plan.invited is not None and not is_known:
            raise TurnedAway("no-table")
        return is_known

    @staticmethod
    def check_signed(join: Join, keys: LinkKeys) -> None:
        player = join.player
        is_own = player.has_computer and player.runner == player.identity
        if not (is_own and keys.is_claimed(player.identity, "dialler", join.signature)):
            raise Malformed("a seat for somebody else")

    def check(self, join: Join) -> None:
        """All that can be refused without telling anything of who is here. Raises TurnedAway or Malformed."""
        player, roster = join.player, self._roster
        if self._plan.invited is not None and player.identity not in self._plan.invited.values():
            raise TurnedAway("no-table")
        if any(player == other for other, _ in self._sent_away.values()):
            raise TurnedAway("removed")  # the same visit, which has not heard of it
        if player.identity == roster.own.person.identity:
            raise TurnedAway("identity-taken")
        self._check_room(Company(player, join.guests, join.held))

    def was_sent_away(self, who: bytes, host: str) -> bool:
        """A new name brings a new key, so a newcomer from the same address counts too."""
        is_new = who not in self._let_in and who not in self._roster.companies and not self._has_played(who)
        hosts = {host for _, host in self._sent_away.values() if host not in _THIS_COMPUTER}
        return who in self._sent_away or (is_new and host in hosts)

    def must_ask(self, who: bytes, host: str) -> bool:
        plan = self._plan
        takes_all = plan.is_open or plan.code is not None or plan.invited is not None
        return self.was_sent_away(who, host) or not (
            takes_all or who in self._let_in or self._has_played(who)
        )

    def let_in(self, who: bytes) -> None:
        self._sent_away.pop(who, None)
        self._let_in.add(who)

    def send_away(self, player: Player, host: str) -> None:
        self._let_in.discard(player.identity)
        self._sent_away[player.identity] = player, host

    def admit(self, join: Join) -> None:
        """Somebody who has a seat keeps their place. Raises TurnedAway."""
        self.reseat(Company(join.player), join.guests, join.held)
        seated = {who: key for who, key in self._seated_passes.items() if who in self._roster.companies}
        key = pass_key(join.player.nonce, join.player.identity).public
        self._seated_passes = seated | {join.player.identity: key}
        if key not in self._passes:
            self._passes.append(key)

    def reseat(self, company: Company, guests: tuple[Player, ...], held: int) -> None:
        """Raises TurnedAway or Malformed, and then nothing changes."""
        company = replace(company, guests=guests, held=held)
        self._check_room(company)
        self._check_names(company)
        self._roster.seat(company)

    def _check_room(self, company: Company) -> None:
        roster, runner = self._roster, company.person.identity
        if not all(
            (g.kind, g.runner) == ("guest", runner) and is_acceptable(g.identity) for g in company.guests
        ):
            raise Malformed("a guest who is not theirs")
        if any(is_blank(player.name) for player in company.players):
            raise Malformed("a blank name")
        if self.is_shut:
            raise TurnedAway("full")
        is_stand_in = company.person.kind == "autoplay" and company.person != roster.own.person
        if not self._plan.allows_guests and (company.guests or company.held or is_stand_in):
            raise TurnedAway("no-guests")
        companies = (roster.companies | {runner: company}).values()
        if sum(len(each.players) + each.held for each in companies) > roster.rules.seats:
            raise TurnedAway("full")

    def _check_names(self, company: Company) -> None:
        roster = self._roster
        companies = (roster.companies | {company.person.identity: company}).values()
        players = [player for each in companies for player in each.players]
        if len({appearance(player.name) for player in players}) < len(players):
            raise TurnedAway("name-taken")
        if len({player.identity for player in players}) < len(players):
            raise TurnedAway("identity-taken")
        names = {folded(player.name) for player in players}
        if len(names | roster.named) > roster.rules.seats and self._plan.invited is None:
            raise TurnedAway("reserved", roster.yet_to_come)
