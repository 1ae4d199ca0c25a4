"""The host's side of a lobby, through all of a table's games. A host only gathers the players."""

import math
from collections.abc import Callable, Collection, Sequence
from random import Random

from msgspec.structs import replace

from p2pfish.bots.levels import Level
from p2pfish.crypto.identity import Identity
from p2pfish.crypto.link_keys import LinkKeys
from p2pfish.lobby.company import Company
from p2pfish.lobby.deal import Deal
from p2pfish.lobby.door import Door, DoorMemory, TurnedAway
from p2pfish.lobby.effects import (
    Admitted,
    Answered,
    HangUp,
    HostAndPort,
    KeepAlive,
    LobbyEffect,
)
from p2pfish.lobby.gallery import Frames, Gallery
from p2pfish.lobby.lobby_view import DoorView, as_seated, lobby_view
from p2pfish.lobby.members import Attendee, Members
from p2pfish.lobby.plan import TablePlan
from p2pfish.lobby.reception import Reception, Visitor
from p2pfish.lobby.reopening import TableBefore, restore
from p2pfish.lobby.roster import Roster
from p2pfish.lobby.side import LobbySide, guest_players, refusal_of_guests
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import Rules
from p2pfish.table.seat.effects import LinkId
from p2pfish.table.seat.party import Aftermath
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed
from p2pfish.wire.evening import Closed, Ready, Scored, ShowMe, Style, Wear
from p2pfish.wire.lobby import (
    Bring,
    Brought,
    CalledOff,
    Go,
    Join,
    Lobby,
    Refusal,
    Refused,
    Say,
    TermsStored,
)
from p2pfish.wire.log import Player
from p2pfish.wire.names import folded

_Request = Bring | Say | TermsStored | Ready | ShowMe | Wear
_decode = Decoder[_Request](_Request)


class HostLobby(LobbySide):
    frames_per_second = limits.LOBBY_REQUESTS_PER_SECOND

    def __init__(
        self,
        plan: TablePlan,
        me: Player,
        identity: Identity,
        random: Random,
        has_played: Callable[[bytes], bool] = lambda _: False,
        level: Level = "normal",
    ) -> None:
        super().__init__(me, identity, random)
        self._plan = plan
        roster = self._roster = Roster(plan, me, identity, random)
        roster.level = level
        door = self._door = Door(plan, roster, has_played)
        self._reception = Reception(
            plan, roster, door, identity, random, self._out, self._returns, self._seat
        )
        self.listed_as = self._reception.listed_as
        self.has_left_game: Callable[[bytes], bool] = lambda _: False  # of the one in play
        self._members = Members(self._out)
        self._gallery = Gallery(self._out)
        self._deal: Deal | None = None
        self._game: Terms | None = None
        self._handed_over: set[LinkId] = set()
        self._has_left = False
        self._door_shown = DoorView()

    @property
    def rules(self) -> Rules:
        return self._roster.rules

    @property
    def free_seats(self) -> int:
        return self._roster.free_seats

    @property
    def away(self) -> dict[bytes, HostAndPort | None]:
        """Those whose places are being kept, and where each was."""
        return {who: member.address for who, member in self._members.items() if who in self._roster.away}

    @property
    def is_alone(self) -> bool:
        """Whether this computer runs every seat."""
        return len(self._roster.companies) == 1

    @property
    def onlookers(self) -> list[str]:
        """Those who are being shown the game, and the guests beside them."""
        runners = [
            member.person.identity for member in map(self._members.at, self._gallery.watching) if member
        ]
        return [player.name for who in runners for player in self._roster.companies[who].players]

    @property
    def door_memory(self) -> DoorMemory:
        return self._door.memory

    @property
    def secret(self) -> bytes:
        return self._roster.secret

    @property
    def addresses(self) -> dict[bytes, HostAndPort]:
        """At which those listen who have a link."""
        return {who: m.address for who, m in self._members.items() if m.visitor and m.address}

    def is_here(self, who: bytes) -> bool:
        return who in self.addresses

    def hands_over(self, link: LinkId) -> bool:
        return link in self._handed_over

    def reopen(self, before: TableBefore, now: float) -> None:
        """Before anything else. Those who were at it are away until they find it."""
        roster = self._roster
        for person in restore(roster, before.lobby, self._random):
            self._members[person.identity] = Attendee(person, before.addresses.get(person.identity), None)
            self._await(person.identity, now)
        self._door.restore(before.door, before.lobby)
        for cheat in before.cheats:
            self._door.send_away(Player(cheat, "?", "person", cheat, bytes(32)), "")
            if cheat in self._members:
                self._unseat(self._members[cheat], "removed")
        roster.played = before.played
        if before.game:
            self._begin_game(before.game)

    def link_up(self, link: LinkId, keys: LinkKeys, host: str, now: float) -> list[LobbyEffect]:
        self._reception.now = now
        self._reception.greet(link, keys, host)
        return self._flush()

    def receive(self, link: LinkId, frame: bytes, now: float) -> list[LobbyEffect]:
        self._reception.now = now
        if member := self._members.at(link):
            try:
                self._take(member, link, _decode(frame), now)
            except Malformed:
                return self.link_down(link, False, now)
        else:
            self._reception.receive(link, frame)
        return self._flush()

    def link_down(self, link: LinkId, is_lost: bool, now: float) -> list[LobbyEffect]:
        self._reception.now = now
        self._reception.link_down(link)
        if member := self._members.at(link):
            self._out.add(HangUp(link))
            member.visitor = None
            self._await(member.person.identity, now if is_lost else -math.inf)
            self._call_off(member)
        return self._flush()

    def tick(self, now: float) -> list[LobbyEffect]:
        self._reception.now = now
        if self._deal and now >= self._deal.deadline:
            for member in self._deal.yet_to_store:
                self._unseat(member, "too-slow")
        return self._flush()

    def bring(self, names: Sequence[str], held: int, now: float) -> list[LobbyEffect]:
        self._check_open()
        refusal = self._reseat(self._roster.own, guest_players(self._identity, names, self._random), held)
        self._out.add(Answered(refusal_of_guests(refusal) if refusal else None))
        return self._flush()

    def expect_guest(self, name: str) -> None:
        """A phone has come in mid-game, and will be brought after it."""
        self._roster.expect(self._identity.for_guest(name).public)

    def set_ready(self, names: Collection[str]) -> list[LobbyEffect]:
        """Not in mid-game, when it would be meant for the game that has just been dealt."""
        own = self._roster.own
        self._note_ready(own, [p.identity for p in own.players if p.name in names and not self._game])
        return self._flush()

    def wear(self, name: str, badge: int) -> list[LobbyEffect]:
        self._wear(self._roster.own, name, badge)
        return self._flush()

    def say(self, name: str, typed: str, now: float) -> list[LobbyEffect]:
        if self._game:
            raise IllegalMove("lobby.not-said")
        self._pass_on(self._chat.write(name, typed, as_seated(self._roster.everyone), now), now)
        return self._flush()

    def let_in(self, who: str) -> list[LobbyEffect]:
        self._check_undealt()
        self._reception.let_in(who)
        return self._flush()

    def keep_out(self, who: str) -> list[LobbyEffect]:
        self._reception.keep_out(who)
        return self._flush()

    def unlock(self) -> list[LobbyEffect]:
        """Let those who have given too many wrong codes try again."""
        self._reception.unlock()
        return self._flush()

    def add_bot(self) -> list[LobbyEffect]:
        self._check_open()
        self._roster.add_bot()
        return self._flush()

    def remove(self, name: str) -> list[LobbyEffect]:
        """A bot, or somebody with all their guests. They may be holding up the deal, but not playing."""
        player = next((p for p in self._roster.everyone if folded(p.name) == folded(name)), None)
        if player and player in self._roster.own.bots:
            self._check_open()
            self._roster.remove_bot(player)
        elif player and (member := self._members.get(player.identity)):
            if self._is_in_game(player.identity) or (self._deal and not self._is_in_deal(player.identity)):
                raise Problem.of("lobby.has-started")
            self._send_away(member)
        else:
            raise Problem.of("lobby.nobody-to-remove")
        return self._flush()

    def set_level(self, level: Level) -> list[LobbyEffect]:
        self._roster.level = level
        return self._flush()

    def set_teams(self, teams: Sequence[Sequence[str]]) -> list[LobbyEffect]:
        self._check_open()
        self._roster.set_teams(teams)
        return self._flush()

    def change(self, rules: Rules, clock: int, style: Style) -> list[LobbyEffect]:
        """For the next game."""
        if self._roster.customs.games == 1:
            raise Problem.of("lobby.one-game")
        self._check_open()
        if not self._roster.customs.may_change_clock(clock):
            raise Problem.of("lobby.short-clock", least=limits.SHORTENED_CLOCK_SECONDS)
        self._roster.change(rules)
        self._roster.customs, self._roster.style = replace(self._roster.customs, clock=clock), style
        return self._flush()

    def deal(self) -> list[LobbyEffect]:
        """Start with those present."""
        if self._deal or self._game:
            raise Problem.of("lobby.has-started")
        self._offer_terms()
        return self._flush()

    def show_game(self, open_feed: Callable[[], Frames]) -> list[LobbyEffect]:
        if self._game and self._roster.customs.allows_watchers:
            self._gallery.show(self._game, open_feed)
        return self._flush()

    def pass_on_game(self) -> list[LobbyEffect]:
        self._gallery.pass_on()
        return self._out.empty()

    def announce(self, results: Sequence[Scored]) -> list[LobbyEffect]:
        for result in results:
            self._gallery.announce(result)
        return self._flush()

    def end_game(self, me: Player, aftermath: Aftermath, now: float) -> list[LobbyEffect]:
        """Its players' seats are kept while they come back. A cheat must be let in again."""
        roster, self._reception.now = self._roster, now
        self._gallery.end_show()
        self._game, self.is_ready, roster.is_playing = None, False, False
        roster.played += 1
        roster.renew(me)
        self._sit_as(me)
        for who, member in list(self._members.items()):
            if who in aftermath.cheats:
                self._send_away(member)
            elif not (member.visitor or who in roster.away):
                stays = roster.companies[who].wants == "turn" and who not in aftermath.dropped
                self._await(who, now if stays else -math.inf)
        if not roster.has_new_teams and aftermath.teams != ((), ()):
            roster.teams = aftermath.teams
        return self._flush()

    def leave(self) -> list[LobbyEffect]:
        self._has_left = True
        if self._deal:
            self._members.tell(CalledOff(self._identity.public), self._deal.joiners)
        self._gallery.pass_on()
        self._members.tell(Closed())
        return self._out.empty()

    def _await(self, who: bytes, since: float) -> None:
        self._members[who].kept_until = since + limits.AWAY_SECONDS
        self._roster.away.add(who)

    def _check_undealt(self) -> None:
        if self._deal:
            raise Problem.of("lobby.has-started")

    def _check_open(self) -> None:
        """In mid-game, what changes is the next one."""
        if self._deal or (self._game and not self._roster.has_line):
            raise Problem.of("lobby.has-started")

    def _is_in_deal(self, who: bytes) -> bool:
        return bool(self._deal and who in self._deal.joiners)

    def _is_in_game(self, who: bytes) -> bool:
        return bool(self._game and who in self._game.runners and not self.has_left_game(who))

    def _returns(self, visitor: Visitor, join: Join) -> bool:
        """Somebody who is in the terms has lost their link during the deal, or their process."""
        who = join.player.identity
        if self._is_in_deal(who):
            self._call_off(self._members[who])
        elif self._game and join.player in self._game.roster:
            self._reception.turn_away(visitor, Go())
            return True
        elif self._is_in_game(who) and not visitor.is_introduced:  # or they have finished before the host
            self._reception.turn_away(visitor, Refused("playing"))
            return True
        return False

    def _seat(self, visitor: Visitor, join: Join) -> None:
        who = join.player.identity
        if (before := self._members.get(who)) and before.visitor:
            self._reception.turn_away(before.visitor, Refused("elsewhere"))
        self._members[who] = Attendee(join.player, (visitor.host, join.port), visitor)
        self._roster.away.discard(who)
        self._out.add(Admitted(visitor.link, who), KeepAlive(visitor.link))

    def _send_away(self, member: Attendee) -> None:
        self._door.send_away(member.person, member.address[0] if member.address else "")
        self._unseat(member, "removed")

    def _unseat(self, member: Attendee, reason: Refusal) -> None:
        if visitor := member.visitor:
            member.visitor = None
            self._reception.turn_away(visitor, Refused(reason))
        self._call_off(member)
        del self._members[member.person.identity]
        self._roster.unseat(member.person.identity)

    def _take(self, member: Attendee, link: LinkId, request: _Request, now: float) -> None:
        company = self._roster.companies[member.person.identity]
        match request:
            case Bring():
                self._out.send(link, Brought(self._reseat(company, request.guests, request.held) or "agreed"))
            case Say():
                if not self._game and any(player.identity == request.author for player in company.players):
                    self._pass_on(request, now)
            case Ready():
                self._note_ready(company, request.players)
            case Wear():
                self._wear(company, request.name, request.badge)
            case ShowMe():
                self._gallery.begin_feed(link, request.game_id)
            case TermsStored() if member.starts_unanswered:
                member.starts_unanswered -= 1
            case _:
                raise Malformed("a message out of turn")

    def _note_ready(self, company: Company, ready: Collection[bytes]) -> None:
        theirs = {player.identity for player in company.players}
        self._roster.ready = (self._roster.ready - theirs) | theirs.intersection(ready)

    def _wear(self, company: Company, name: str, badge: int) -> None:
        seated = self._roster.players
        if not self._deal and any(player.name == name and player in seated for player in company.players):
            self._roster.badges.pick(name, badge, seated)

    def _reseat(self, company: Company, guests: tuple[Player, ...], held: int) -> Refusal | None:
        try:
            self._door.reseat(company, guests, held)
        except TurnedAway as refusal:
            return refusal.refused.reason
        return None

    def _pass_on(self, line: Say, now: float) -> None:
        if said := self._chat.read(line, as_seated(self._roster.everyone), now):
            self._out.add(said)
            self._members.tell(line)

    def _offer_terms(self) -> None:
        self._deal = Deal(self._roster, self._members, self._out, self._reception.now)
        self._door.is_dealing = True
        self._deal.offer(self._show_lobby())

    def _call_off(self, cause: Attendee) -> None:
        if self._deal and self._is_in_deal(cause.person.identity):
            self._deal.call_off(cause.person)
            self._deal, self._door.is_dealing = None, False

    def _go(self, deal: Deal) -> None:
        self._handed_over = deal.go()
        for who in [who for who in self._members if who not in self._roster.companies]:
            del self._members[who]
            self._roster.away.discard(who)
        self._deal, self._door.is_dealing = None, False
        self._begin_game(deal.terms)
        self._reception.close()

    def _begin_game(self, terms: Terms) -> None:
        roster = self._roster
        self._game, self.is_ready, roster.is_playing = terms, True, True
        roster.ready, roster.has_new_teams = set(), False
        roster.last_people = tuple(player.name for player in terms.roster if player.kind != "bot")
        for who in self._members.keys() & set(terms.runners):
            self._members[who].visitor, self._members[who].kept_until = None, math.inf
            roster.away.discard(who)

    def _show_lobby(self) -> Lobby:
        if (lobby := self._roster.message()) != self.lobby:
            self.lobby = lobby
            self._out.add(lobby_view(lobby))
        self._members.show(lobby)
        return lobby

    def _is_due(self) -> bool:
        roster = self._roster
        return roster.is_complete and (roster.is_all_ready if roster.played else self._plan.deals_when_full)

    def _flush(self) -> list[LobbyEffect]:
        """Whatever has happened, all that follows from it is done, and everybody is shown it."""
        self._reception.follow_up()
        if not (self._deal or self._has_left):
            for member in [m for m in self._members.values() if self._reception.now >= m.kept_until]:
                self._unseat(member, "too-slow")
            if not self._game:
                self._roster.fill()
                self._roster.forget_absent(but=self._roster.teams * (not self._roster.played))
            self._show_lobby()
            self._gallery.follow(self._members.links)
            if not self._game and self._is_due():
                self._offer_terms()
        if self._deal and not (self._has_left or self._deal.yet_to_store):
            self._go(self._deal)
            return self._flush()
        if (door := self._reception.view()) != self._door_shown:
            self._door_shown = door
            self._out.add(door)
        return self._out.empty()
