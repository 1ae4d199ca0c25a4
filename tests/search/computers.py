"""A computer's real seats as a numbered state, so that each step from each state is run only once."""

import io
import pickle
from contextlib import suppress
from functools import cached_property
from random import Random

from msgspec.structs import replace

from p2pfish.audit.testimony import as_testimony
from p2pfish.cards import each, mask_of
from p2pfish.crypto.elgamal import card_point
from p2pfish.crypto.group import Point, total
from p2pfish.crypto.identity import Identity
from p2pfish.rules.game import Game
from p2pfish.rules.moves import Ask, IllegalMove, asked_cards
from p2pfish.table.seat.party import FIRST_REMOTE_LINK, OWNER
from p2pfish.table.verifier.chain import Round
from p2pfish.table.verifier.drops import DropNote
from p2pfish.table.verifier.signed import Signed, authenticate, sign
from p2pfish.table.verifier.terms import Terms
from p2pfish.table.verifier.trail import Position
from p2pfish.wire.codec import Message, encode
from p2pfish.wire.log import Done, Note

PATIENCE = 100
_UNCHANGING = (Signed, Point, Terms, Identity, Game, Position, DropNote, Message, Random)
_shared = {}


class NoChance(Random):
    """A seat then signs the same bytes in the same place, however it got there."""

    def getrandbits(self, k):
        return 0


def _shared_object(key):
    return _shared[key]


class _Freezer(pickle.Pickler):
    def reducer_override(self, value):
        is_closed = isinstance(value, Round) and value.speakers and len(value.entries) == len(value.speakers)
        if isinstance(value, _UNCHANGING) or is_closed:
            _shared[id(value)] = value
            return _shared_object, (id(value),)
        return NotImplemented


def _freeze(party):
    for seat in party.seats:
        seat._frames, seat.checked, seat.authenticate = set(), [], authenticate
        seat.roll.recent.clear()
    file = io.BytesIO()
    _Freezer(file).dump(party)
    return file.getvalue()


def _thaw(frozen):
    party = pickle.loads(frozen)
    for seat in party.seats:
        seat._frames = {signed.frame for signed in seat.log.kept}
    return party


def _gist(here):
    """A note's serial and its countdowns change nothing that another seat signs."""
    return replace(here, serial=0, countdowns=())


def _fingerprint(party):
    """All on which the seats' next steps depend. A clock matters only in whether its patience is out."""
    owner, now = party.owner, party.owner._now
    ballot = owner.ballot
    clocks = [*ballot.delays._since.items(), *ballot._warned.items(), *ballot._claimed.items()]
    return (
        tuple((frozenset(s.frame for s in seat.log.kept), seat.log.chain.place) for seat in party.seats),
        tuple(tuple(seat.speaker.wishes.waiting) for seat in party.seats),
        frozenset(owner.relay.linked),
        frozenset((who, _gist(here)) for who, here in owner.roll.latest.items()),
        (ballot.proposal, frozenset(ballot.past_votes), ballot.is_cast, ballot.is_asking, ballot.is_stranded),
        frozenset(ballot.delays.late.items()),
        frozenset((what, since < now) for what, since in clocks),
        owner._lookahead and frozenset(signed.frame for signed in owner._lookahead.beyond),
        owner.identity.public,
    )


class State:
    """What a computer has, after its seats have said all that they can."""

    def __init__(self, computers, party):
        owner = party.owner
        self.me, self.kept, self.place = owner.identity.public, list(owner.log.kept), owner.log.chain.place
        self.frames = frozenset(signed.frame for signed in self.kept)
        self.heard = {who: _gist(here) for who, here in owner.roll.latest.items()}
        self.has_stopped = owner.has_stopped
        self.is_asking = owner.ballot.is_asking and not owner.has_stopped
        self.is_on_turn = any(seat.is_free and seat.view and seat.view.on_turn for seat in party.seats)
        self._computers, self._frozen, self._steps, self._offers = computers, _freeze(party), {}, {}

    @cached_property
    def seat(self):
        """To look at, and not to change."""
        return _thaw(self._frozen).owner

    @cached_property
    def testimony(self):
        return as_testimony(self.seat.log)

    def after(self, *step):
        if step not in self._steps:
            self._steps[step] = self._computers.take(_thaw(self._frozen), *step)
        return self._steps[step]

    def after_next_from(self, sender):
        """The first message of the sender's that makes a difference here. None if there is none."""
        if sender not in self._offers:
            news = (
                signed.frame
                for signed in sender.kept
                if signed.frame not in self.frames and self._computers.runner_of(signed) != self.me
            )
            states = (self.after("hear", sender.me, frame) for frame in news)
            self._offers[sender] = next((state for state in states if state is not self), None)
        return self._offers[sender]


class Computers:
    def __init__(self, terms, identities, card_keys):
        self.terms, self.identities, self._card_keys = terms, identities, card_keys
        self._runners = {player.identity: player.runner for player in terms.roster}
        self._states = {}
        self.steps_run = 0

    def runner_of(self, signed):
        return self._runners[signed.message.author]

    def state_of(self, party):
        while not party.is_quiet:
            party.deliver()
        self._runners |= {p.identity: p.runner for p in party.owner.log.chain.state.players.values()}
        fingerprint = _fingerprint(party)
        if fingerprint not in self._states:
            self._states[fingerprint] = State(self, party)
        return self._states[fingerprint]

    def take(self, party, step, *arguments):
        self.steps_run += 1
        party.route(OWNER, getattr(self, f"_{step}")(party, party.owner, *arguments))
        return self.state_of(party)

    def link_to(self, peer):
        return FIRST_REMOTE_LINK + self.terms.runners.index(peer)

    def _hear(self, party, seat, peer, frame):
        return seat.receive(self.link_to(peer), frame)

    def _hear_of(self, party, seat, author, gist):
        latest = seat.roll.latest.get(author)
        here = replace(gist, serial=latest.serial + 1 if latest else 1)
        frame = sign(self.identities[author], Note(self.terms.game_id, author, here)).frame
        return seat.receive(
            self.link_to(min(seat.relay.linked & self.identities.keys() & {*self.terms.runners})), frame
        )

    def _link(self, party, seat, peers):
        effects, linked = [], seat.relay.linked & {*self.terms.runners}
        for peer in sorted(linked - peers):
            effects += seat.link_down(self.link_to(peer))
        for peer in sorted(peers - linked):
            effects += seat.link_up(self.link_to(peer), peer) + seat.receive(
                self.link_to(peer), encode(Done())
            )
        return effects

    def _wait(self, party, seat):
        party.tick(seat._now + PATIENCE)
        return []

    def _vote(self, party, seat, go_on):
        with suppress(IllegalMove):
            return seat.vote(go_on)
        return []

    def _call(self, party, seat):
        """Start a vote on somebody who is overdue."""
        for person in sorted(seat.ballot.delays.overdue("thinking") - seat.ballot.proposal):
            with suppress(IllegalMove):
                return seat.vote(True, person)
        return []

    def _quit(self, party, seat):
        return seat.quit()

    def _move(self, party, _):
        """A catch if there is one, so that the game stays short."""
        for number, seat in enumerate(party.seats):
            if seat.is_free and seat.view and seat.view.on_turn:
                party.route(number, seat.wish(self._best_move(seat)))
                break
        return []

    def _best_move(self, seat):
        asks = [choice for choice in seat.view.choices() if isinstance(choice, Ask)]
        return next((ask for ask in asks if asked_cards(ask) & self._hand(seat, ask.target)), asks[0])

    def _hand(self, seat, number):
        state = seat.log.chain.state
        A, B = state.hands[number]
        cards, plain = each(state.game.in_play), B - self._card_keys[state.seats[number].identity] * A
        hands = ([c for place, c in enumerate(cards) if bits >> place & 1] for bits in range(2 ** len(cards)))
        return next(mask_of(hand) for hand in hands if total(map(card_point, hand)) == plain)
