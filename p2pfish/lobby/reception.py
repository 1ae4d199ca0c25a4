"""A host's visitors until they have a seat: the look, a private table's code, and the wait to be let in."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Literal

from p2pfish.crypto.identity import Identity, fingerprint
from p2pfish.crypto.link_keys import LinkKeys
from p2pfish.lobby.code_exchange import CodeExchange
from p2pfish.lobby.door import Door, TurnedAway
from p2pfish.lobby.effects import HangUp, KeepAlive, Outbox
from p2pfish.lobby.lobby_view import Caller, DoorView
from p2pfish.lobby.plan import TablePlan
from p2pfish.lobby.roster import Roster
from p2pfish.lobby.tries import Guesses, Knocks, RecentTries
from p2pfish.problem import Problem
from p2pfish.table.people import people
from p2pfish.table.seat.effects import LinkId
from p2pfish.table.seat.news import Notice
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed
from p2pfish.wire.lobby import Asking, CodeOffer, CodeProof, Introduction, Join, Private, Refused
from p2pfish.wire.names import appearance, folded
from p2pfish.words.phrase import Phrase, say

_decode = Decoder[CodeOffer | CodeProof | Join](CodeOffer | CodeProof | Join)


@dataclass
class Visitor:
    link: LinkId
    keys: LinkKeys
    host: str
    deadline: float  # for their next message
    stage: Literal["outside", "guessing", "looking", "waiting", "leaving"] = "outside"
    is_introduced: bool = False  # they have been told who the host is
    offer: CodeOffer | None = None  # that waits for other exchanges to end
    exchange: CodeExchange | None = None  # that is under way
    join: Join | None = None  # while they wait to be let in
    deferred: Join | None = None  # until the deal is settled


class Reception:
    def __init__(
        self,
        plan: TablePlan,
        roster: Roster,
        door: Door,
        identity: Identity,
        random: Random,
        out: Outbox,
        on_return: Callable[[Visitor, Join], bool],
        on_seated: Callable[[Visitor, Join], None],
    ) -> None:
        """`on_return` hears of each join first, and says if it has dealt with it."""
        self.now = 0.0
        self.listed_as = plan.name
        if plan.code and appearance(roster.own.person.name) in appearance(plan.name):
            self.listed_as = say("lobby.private-name", number=random.randrange(1000, 10000))
        self._code = plan.code
        self._roster = roster
        self._door = door
        self._identity = identity
        self._random = random
        self._out = out
        self._on_return = on_return
        self._on_seated = on_seated
        self._visitors: dict[LinkId, Visitor] = {}
        self._guesses = Guesses()
        self._knocks = Knocks()
        self._arrivals = RecentTries()  # in mid-game, when each costs the host a copy of the game so far

    def view(self) -> DoorView:
        callers = tuple(
            Caller(
                people([join.player])[0],
                visitor.host,
                len(join.guests) + join.held,
                self._door.was_sent_away(join.player.identity, visitor.host),
                only_watches=join.wants == "watch",
            )
            for visitor, join in self._waiting()
        )
        return DoorView(callers, self._guesses.locked, self._guesses.are_spent)

    def greet(self, link: LinkId, keys: LinkKeys, host: str) -> None:
        visitor = self._visitors[link] = Visitor(link, keys, host, self.now + limits.HANDSHAKE_SECONDS)
        with self._serving(visitor):
            if self._door.knows_pass(keys.dialler):
                self._introduce(visitor)
            elif self._code:
                roster = self._roster
                self._out.send(
                    link, Private(self.listed_as, *roster.open_seats, roster.customs, roster.has_line)
                )
                return
            self._show_front(visitor)

    def receive(self, link: LinkId, frame: bytes) -> None:
        if (visitor := self._visitors.get(link)) is None:
            return
        visitor.deadline = self.now + limits.HANDSHAKE_SECONDS
        with self._serving(visitor):
            match visitor.stage, _decode(frame):
                case "outside", CodeOffer() as offer:
                    visitor.stage, visitor.offer, visitor.deadline = "guessing", offer, math.inf
                case "guessing", CodeProof() as answer if visitor.exchange:
                    self._judge(visitor, visitor.exchange, answer)
                case "outside" | "guessing", Join():
                    raise TurnedAway("wrong-code")
                case "looking", Join() as join:
                    self._consider(visitor, join)
                case _:
                    raise Malformed("a message out of turn")

    def link_down(self, link: LinkId) -> None:
        if visitor := self._visitors.get(link):
            self._hang_up(visitor)

    def follow_up(self) -> None:
        """Whatever the time, or the end of another's exchange, has made due."""
        for visitor in list(self._visitors.values()):
            if self.now >= visitor.deadline:
                self._hang_up(visitor)
        for visitor in list(self._visitors.values()):
            if visitor.offer and self._code:
                with self._serving(visitor):
                    self._answer_offer(visitor, visitor.offer, self._code)
            if (join := visitor.deferred) and not self._door.is_dealing:
                visitor.deferred = None
                with self._serving(visitor):
                    self._consider(visitor, join)

    def let_in(self, who: str) -> None:
        visitor, join = self._called(who)
        self._door.let_in(join)
        visitor.join = None
        with self._serving(visitor):
            try:
                self._seat(visitor, join)
            except TurnedAway as refusal:
                told = Phrase("notice.no-seat", form=refusal.refused.reason, name=join.player.name)
                self._out.add(Notice(told))
                raise

    def keep_out(self, who: str) -> None:
        visitor, join = self._called(who)
        self._door.send_away(join.player, visitor.host)
        self.turn_away(visitor, Refused("kept-out"))

    def unlock(self) -> None:
        if not (self._guesses.locked or self._guesses.are_spent):
            raise Problem.of("lobby.nobody-locked-out")
        self._guesses.forgive()

    def close(self) -> None:
        """The game has begun, which leaves no room for some of those who wait."""
        for visitor, join in self._waiting():
            with self._serving(visitor):
                self._door.check(join)

    def turn_away(self, visitor: Visitor, last_word: object) -> None:
        """They are left to hang up, so that it arrives."""
        self._end_tries(visitor)
        self._visitors[visitor.link] = visitor
        visitor.stage, visitor.deadline = "leaving", self.now + limits.HANDSHAKE_SECONDS
        self._out.send(visitor.link, last_word)

    @contextmanager
    def _serving(self, visitor: Visitor) -> Iterator[None]:
        try:
            yield
        except TurnedAway as refusal:
            self.turn_away(visitor, refusal.refused)
        except Malformed:
            self._hang_up(visitor)

    def _hang_up(self, visitor: Visitor) -> None:
        self._end_tries(visitor)
        del self._visitors[visitor.link]
        self._out.add(HangUp(visitor.link))

    def _end_tries(self, visitor: Visitor) -> None:
        if visitor.join:
            self._knocks.add(visitor.host, self.now)
        if visitor.exchange:
            self._guesses.finish(visitor.host, is_right=False)
            self._out.add(Notice(Phrase("notice.wrong-code", address=visitor.host)))
        visitor.join = visitor.deferred = visitor.exchange = visitor.offer = None

    def _answer_offer(self, visitor: Visitor, offer: CodeOffer, code: str) -> None:
        if self._door.is_shut:
            raise TurnedAway("full")
        if self._guesses.locks_out(visitor.host):
            raise TurnedAway("locked")
        if self._guesses.start(visitor.host):
            visitor.offer, visitor.deadline = None, self.now + limits.HANDSHAKE_SECONDS
            visitor.exchange = CodeExchange(
                code, visitor.keys.dialler, visitor.keys.listener, True, self._random
            )
            visitor.exchange.finish(offer.message)
            self._out.send(visitor.link, CodeOffer(visitor.exchange.message))

    def _judge(self, visitor: Visitor, exchange: CodeExchange, answer: CodeProof) -> None:
        """The visitor proves it first, so that the host's proof is of no use to a guesser."""
        if not exchange.is_proved_by(answer.proof):
            self._end_tries(visitor)
            raise TurnedAway("last-code" if self._guesses.locks_out(visitor.host) else "wrong-code")
        visitor.exchange = None
        self._guesses.finish(visitor.host, is_right=True)
        self._out.send(visitor.link, CodeProof(exchange.proof))
        self._show_front(visitor)

    def _show_front(self, visitor: Visitor) -> None:
        visitor.stage = "looking"
        self._out.send(visitor.link, self._roster.front())

    def _introduce(self, visitor: Visitor) -> None:
        if not visitor.is_introduced:
            visitor.is_introduced = True
            signature = visitor.keys.claim(self._identity, "listener")
            self._out.send(visitor.link, Introduction(self._identity.public, signature))

    def _consider(self, visitor: Visitor, join: Join) -> None:
        who = join.player.identity
        self._door.check_signed(join, visitor.keys)
        if self._on_return(visitor, join):
            return
        if self._door.is_dealing and join.wants != "seat":
            visitor.deferred = join
            return
        self._door.check(join)
        if not self._door.must_ask(join, visitor.host):
            self._seat(visitor, join)
            return
        for earlier, theirs in self._waiting():
            if theirs.player.identity == who:
                self.turn_away(earlier, Refused("elsewhere"))
        hosts = [other.host for other, _ in self._waiting()]
        if not self._knocks.has_room(
            visitor.host, hosts, self._door.was_sent_away(who, visitor.host), self.now
        ):
            raise TurnedAway("busy")
        visitor.stage, visitor.join, visitor.deadline = "waiting", join, math.inf
        self._out.send(visitor.link, Asking())
        self._out.add(KeepAlive(visitor.link))

    def _seat(self, visitor: Visitor, join: Join) -> None:
        roster = self._roster
        is_onlooker = not any(player.identity == join.player.identity for player in roster.players)
        if roster.is_playing and is_onlooker:
            if len(self._arrivals.hosts(self.now)) >= limits.ARRIVALS:
                raise TurnedAway("busy")
            self._arrivals.add(visitor.host, self.now)
        self._door.admit(join)
        self._introduce(visitor)
        del self._visitors[visitor.link]
        self._on_seated(visitor, join)

    def _waiting(self) -> list[tuple[Visitor, Join]]:
        return [(visitor, visitor.join) for visitor in self._visitors.values() if visitor.join]

    def _called(self, who: str) -> tuple[Visitor, Join]:
        """By fingerprint or by name. With one caller, neither is needed."""
        typed, waiting = folded(who), self._waiting()
        # The key comes first, since a name can spell another's fingerprint.
        by_key = [pair for pair in waiting if fingerprint(pair[1].player.identity) == typed]
        found = by_key or [pair for pair in waiting if typed in ("", folded(pair[1].player.name))]
        if len(found) != 1:
            raise Problem.of("lobby.which-caller" if found else "lobby.no-such-caller")
        return found[0]
