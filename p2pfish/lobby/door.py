"""Who may join a table: whether they have been in, whether the host must be asked, and whether they fit."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from p2pfish.crypto.identity import is_acceptable
from p2pfish.crypto.link_keys import LinkKeys, pass_key
from p2pfish.lobby.company import Company
from p2pfish.lobby.plan import TablePlan
from p2pfish.lobby.roster import Roster
from p2pfish.wire import limits
from p2pfish.wire.codec import Malformed
from p2pfish.wire.lobby import Join, Lobby, Refusal, Refused
from p2pfish.wire.log import Player
from p2pfish.wire.names import appearance, folded, is_blank

_PASSES_KEPT = 64
_THIS_COMPUTER = ("127.0.0.1", "::1")


class TurnedAway(Exception):
    def __init__(self, reason: Refusal, kept_for: tuple[str, ...] = ()) -> None:
        self.refused = Refused(reason, kept_for)


@dataclass(frozen=True)
class DoorMemory:
    """What must outlast a crash."""

    been_in: tuple[bytes, ...] = ()
    sent_away: tuple[tuple[Player, str], ...] = ()  # each with their address


class Door:
    def __init__(self, plan: TablePlan, roster: Roster, has_played: Callable[[bytes], bool]) -> None:
        self.is_dealing = False
        self._plan = plan
        self._roster = roster
        self._has_played = has_played
        self._passes: dict[bytes, bytes] = {}  # of those who are in, and the last who were
        self._let_in: set[bytes] = set()
        self._only_to_watch: set[bytes] = set()  # of those
        self._late_names: set[str] = set()  # that have come during this game
        self._sent_away: dict[bytes, tuple[Player, str]] = {}  # each with their address

    def knows_pass(self, key: bytes) -> bool:
        """Whether a dialler with this key has been in."""
        return key in self._passes.values()

    @property
    def memory(self) -> DoorMemory:
        return DoorMemory(tuple(self._passes), tuple(self._sent_away.values())[-_PASSES_KEPT:])

    def restore(self, memory: DoorMemory, last: Lobby) -> None:
        self._sent_away = {player.identity: (player, host) for player, host in memory.sent_away}
        for who in (*memory.been_in, *(player.runner for player in last.everyone)):
            self._give_pass(who)
        self._let_in, self._only_to_watch = set(self._passes), {each.identity for each in last.watchers}

    @property
    def takes_onlookers(self) -> bool:
        return self._roster.has_line or self._roster.customs.allows_watchers

    @property
    def is_shut(self) -> bool:
        return (self.is_dealing or self._roster.is_playing) and not self.takes_onlookers

    @staticmethod
    def check_signed(join: Join, keys: LinkKeys) -> None:
        player = join.player
        is_own = player.has_computer and player.runner == player.identity
        if not (is_own and keys.is_claimed(player.identity, "dialler", join.signature)):
            raise Malformed("a seat for somebody else")

    def check(self, join: Join) -> None:
        """All that can be refused without telling anything of who is here. Raises TurnedAway or Malformed."""
        player, roster = join.player, self._roster
        if any(player == other for other, _ in self._sent_away.values()):
            raise TurnedAway("removed")  # the same visit, which has not heard of it
        if player.identity == roster.own.person.identity:
            raise TurnedAway("identity-taken")
        self._check_room(Company(player, join.guests, join.held, wants=join.wants))

    def was_sent_away(self, who: bytes, host: str) -> bool:
        """A new name brings a new key, so a newcomer from the same address counts too."""
        is_new = who not in self._let_in and who not in self._roster.companies and not self._has_played(who)
        hosts = {host for _, host in self._sent_away.values() if host not in _THIS_COMPUTER}
        return who in self._sent_away or (is_new and host in hosts)

    def must_ask(self, join: Join, host: str) -> bool:
        who, takes_all = join.player.identity, self._plan.is_open or self._plan.code is not None
        is_let_in = who in self._let_in and (join.wants == "watch" or who not in self._only_to_watch)
        return self.was_sent_away(who, host) or not (takes_all or is_let_in or self._has_played(who))

    def let_in(self, join: Join) -> None:
        who = join.player.identity
        self._sent_away.pop(who, None)
        self._let_in.add(who)
        (self._only_to_watch.add if join.wants == "watch" else self._only_to_watch.discard)(who)

    def send_away(self, player: Player, host: str) -> None:
        self._let_in.discard(player.identity)
        self._sent_away[player.identity] = player, host

    def admit(self, join: Join) -> None:
        """Somebody who has a seat keeps their place. Raises TurnedAway."""
        self.reseat(Company(join.player, wants=join.wants), join.guests, join.held)
        self._give_pass(join.player.identity)

    def _give_pass(self, who: bytes) -> None:
        """No crowd of visitors pushes out the pass of somebody who is here."""
        self._passes[who] = pass_key(self._roster.secret, who).public
        for other in [other for other in self._passes if other not in self._roster.companies][:-_PASSES_KEPT]:
            del self._passes[other]

    def reseat(self, company: Company, guests: tuple[Player, ...], held: int) -> None:
        """Raises TurnedAway or Malformed, and then nothing changes."""
        company = replace(company, guests=guests, held=held)
        self._check_room(company)
        self._check_names(company)
        self._count_late_names(company)
        self._roster.seat(company)

    def _count_late_names(self, company: Company) -> None:
        """The players are shown them, so they are all that an onlooker can say."""
        new = {player.name for player in company.players} - {player.name for player in self._roster.everyone}
        late = self._late_names | new if self._roster.is_playing else set()
        if len(late) > limits.LATE_NAMES:
            raise TurnedAway("crowded")
        self._late_names = late

    def _check_room(self, company: Company) -> None:
        roster, runner = self._roster, company.person.identity
        if not all(
            (g.kind, g.runner) == ("guest", runner) and is_acceptable(g.identity) for g in company.guests
        ):
            raise Malformed("a guest who is not theirs")
        if any(is_blank(player.name) for player in company.players):
            raise Malformed("a blank name")
        if company.wants == "watch" and (company.guests or company.held):
            raise Malformed("a watcher with guests")
        if company.wants == "watch" and not roster.customs.allows_watchers:
            raise TurnedAway("no-watchers")
        is_stand_in = company.person.kind == "autoplay" and company.person != roster.own.person
        if not self._plan.allows_guests and (company.guests or company.held or is_stand_in):
            raise TurnedAway("no-guests")
        companies, line = (roster.companies | {runner: company}).values(), roster.line_with(company)
        onlookers = sum(each.wants == "watch" or each.person.identity in line for each in companies)
        taken = sum(len(each.players) + each.held for each in companies if each.wants != "watch") - len(line)
        is_late = roster.is_playing and company.wants != "watch" and not roster.has_line
        is_late |= roster.is_playing and company.wants == "seat"
        is_split = runner in line and (company.held or any(g.identity not in line for g in company.guests))
        if self.is_dealing or is_late or taken > roster.rules.seats or is_split:
            raise TurnedAway("full")
        if max(onlookers, len(line)) > limits.ONLOOKERS:
            raise TurnedAway("crowded")

    def _check_names(self, company: Company) -> None:
        roster = self._roster
        companies = (roster.companies | {company.person.identity: company}).values()
        players = [player for each in companies for player in each.players]
        if len({appearance(player.name) for player in players}) < len(players):
            raise TurnedAway("name-taken")
        if len({player.identity for player in players}) < len(players):
            raise TurnedAway("identity-taken")
        line = roster.line_with(company)
        seated = [
            p for each in companies if each.wants != "watch" for p in each.players if p.identity not in line
        ]
        is_first = not (roster.played or roster.is_playing)
        if is_first and len({folded(player.name) for player in seated} | roster.named) > roster.rules.seats:
            raise TurnedAway("reserved", roster.yet_to_come)
