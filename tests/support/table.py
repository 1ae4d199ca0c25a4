"""Real seats, with real cryptography, joined by links in memory and a seeded scheduler."""

from collections import deque
from dataclasses import replace
from itertools import combinations
from random import Random

from msgspec import structs

from p2pfish.bots.bot import Bot
from p2pfish.crypto.identity import Identity
from p2pfish.rules.events import Dealt, Drew, Redealt
from p2pfish.rules.hands import Happening
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.effects import Send, Store
from p2pfish.table.seat.journal import first_item
from p2pfish.table.seat.seat import Seat
from p2pfish.table.verifier.signed import sign
from p2pfish.table.verifier.terms import write_terms
from p2pfish.wire.codec import encode
from p2pfish.wire.limits import CATCH_UP_SECONDS
from p2pfish.wire.log import Entry, Player
from p2pfish.wire.record import encode_record

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def identity(number):
    return Identity(bytes([number + 1]) * 32)


def player(number, nonce=bytes(32)):
    public = identity(number).public
    return Player(public, NAMES[number], "person", public, nonce)


def as_seen_by(seat, events):
    """Open events, less the cards that this seat may not know."""
    return [
        replace(event, cards=0)
        if event.seat != seat
        and (isinstance(event, Dealt | Redealt) or (isinstance(event, Drew) and not event.lucky))
        else event
        for event in events
    ]


class Peer:
    def __init__(self, number, journal, random, seat_type=Seat, manner=None, who=None):
        self.number = number
        self.journal = list(journal)
        self.durable = len(journal)
        self.seat = seat_type(who or identity(number), journal, random, manner)
        self.bot = Bot(self.seat.log.terms.rules, random)
        self.shown = []
        self.sent = []

    @property
    def events(self):
        return [news.event for news in self.shown if isinstance(news, Happening)]

    @property
    def record(self):
        return encode_record(self.seat.record())

    @property
    def chain(self):
        return self.seat.log.chain

    def entry(self, body, **changes):
        """A frame with this peer's signature, for the open round unless `changes` say otherwise."""
        fields = self.chain.context(self.seat.identity.public)._asdict() | changes
        body = body if isinstance(body, bytes) else encode(body)
        return sign(self.seat.identity, Entry(body=body, **fields)).frame


class Crash(Exception):
    pass


class Table:
    def __init__(
        self,
        game="go-fish",
        seats=2,
        settings=(),
        seed=0,
        links=None,
        types=None,
        teams=((), ()),
        manner=None,
        bots=None,
    ):
        """`types` gives some places in the roster another kind of Seat, and `bots` gives some a runner."""
        self.random = Random(seed)
        roster = [player(number, self.random.randbytes(32)) for number in range(seats)]
        for number, runner in (bots or {}).items():
            roster[number] = structs.replace(roster[number], kind="bot", runner=roster[runner].identity)
        self.terms = write_terms(make_rules(game, seats, settings), roster, teams)
        self.peers = []
        for number in range(seats):
            journal = [first_item(self.terms, identity(number), self.random)]
            seat_type = (types or {}).get(number, Seat)
            self.peers.append(Peer(number, journal, Random(self.random.random()), seat_type, manner))
        self.queues = {}
        self.now = 0
        self.crash_at = None  # (peer, length of its journal)
        self.links = list(combinations(range(seats), 2)) if links is None else links
        self._is_started = False

    def start(self):
        if not self._is_started:
            self._is_started = True
            for peer in self.peers:
                self.apply(peer, peer.seat.start())
            for a, b in self.links:
                self.connect(a, b)
        return self

    def connect(self, a, b):
        self.queues[a, b], self.queues[b, a] = deque(), deque()
        self.apply(self.peers[a], self.peers[a].seat.link_up(b, self.peers[b].seat.identity.public))
        self.apply(self.peers[b], self.peers[b].seat.link_up(a, self.peers[a].seat.identity.public))

    def cut(self, a, b):
        for source, target in ((a, b), (b, a)):
            del self.queues[source, target]
            self.apply(self.peers[source], self.peers[source].seat.link_down(target))

    def isolate(self, number):
        neighbours = [b for a, b in self.queues if a == number]
        for other in neighbours:
            self.cut(number, other)
        return neighbours

    def wait(self, seconds):
        self.now += seconds
        for peer in self.peers:
            self.apply(peer, peer.seat.tick(self.now))

    def apply(self, peer, effects):
        for effect in effects:
            if isinstance(effect, Store):
                if self.crash_at == (peer.number, len(peer.journal)):
                    raise Crash
                peer.journal.append(effect.item)
                peer.durable = len(peer.journal) if effect.durable else peer.durable
            elif isinstance(effect, Send):
                peer.sent.append((effect.frame, peer.durable))
                self.queues[peer.number, effect.link].append(effect.frame)
            else:
                peer.shown.append(effect.news)
                if isinstance(effect.news, Happening):
                    peer.bot.observe(effect.news.event)

    def deliver(self, source, target, frame):
        self.apply(self.peers[target], self.peers[target].seat.receive(source, frame))

    def deliver_one(self):
        busy = [link for link, queue in self.queues.items() if queue]
        if busy:
            link = self.random.choice(busy)
            self.deliver(*link, self.queues[link].popleft())
        return bool(busy)

    def settle(self):
        self.start()
        while True:
            while self.deliver_one():
                pass
            self._seat_substitutes()
            if all(peer.seat.relay.is_settled for peer in self.peers):
                return self
            self.wait(CATCH_UP_SECONDS)

    def _seat_substitutes(self):
        seated = {peer.seat.identity.public for peer in self.peers}
        for owner in list(self.peers):
            for newcomer in owner.chain.state.players.values():
                if newcomer.runner == owner.seat.identity.public and newcomer.identity not in seated:
                    bot = owner.seat.identity.for_bot(newcomer.name)
                    journal = [first_item(self.terms, bot, self.random)]
                    self.peers.append(
                        peer := Peer(len(self.peers), journal, Random(self.random.random()), who=bot)
                    )
                    self.apply(peer, peer.seat.start())
                    self.connect(owner.number, peer.number)

    def at(self, seat):
        return next(peer for peer in self.peers if peer.seat.view.seat == seat)

    def wish(self, peer, wish):
        self.apply(peer, peer.seat.wish(wish))

    def move_bots(self):
        """Every bot that wants to move does, at the same moment."""
        moved = False
        for peer in self.peers:
            if (
                peer.seat.is_free
                and (view := peer.seat.view)
                and view.may_move
                and (wish := peer.bot.choose(view))
            ):
                self.wish(peer, wish)
                moved = True
        return moved

    def play(self, moves=100_000):
        self.settle()
        for _ in range(moves):
            if not self.move_bots():
                break
            self.settle()
        return self

    def restart(self, number, journal):
        """Replace a peer by one that is rebuilt from a journal."""
        self.crash_at = None
        neighbours = [b for a, b in self.queues if a == number]
        for other in neighbours:
            self.apply(self.peers[other], self.peers[other].seat.link_down(number))
        peer = self.peers[number] = Peer(number, journal, Random(self.random.random()))
        for other in neighbours:
            self.connect(number, other)
        self.settle()
        self.apply(peer, peer.seat.start())
        return peer
