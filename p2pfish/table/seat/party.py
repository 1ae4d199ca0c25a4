"""The seats that one computer runs: its player's, their guests', their bots' and any substitutes'.

Each is a full peer with its own keys, journal and verifier. The others' only link is to the owner's seat, in
memory, and that seat passes everything on as it would for anybody. A proof that one of them has checked
is not checked again.
"""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from random import Random
from typing import NamedTuple, TypeAlias

from p2pfish.crypto.identity import Identity
from p2pfish.rules.moves import IllegalMove
from p2pfish.table.departure.ballot import Manner
from p2pfish.table.seat.effects import Effect, LinkId, Send, Store
from p2pfish.table.seat.journal import cut_back, derived_first_item, read_opening
from p2pfish.table.seat.seat import Seat
from p2pfish.table.verifier.parts import SharedJudge
from p2pfish.table.verifier.trail import People
from p2pfish.wire.log import LEAVING, Player, PlayerKind

FIRST_REMOTE_LINK = 100  # below it, link n leads to seat n of the party
OWNER = 0
_NONCE_SIZE = 16

SeatMaker: TypeAlias = Callable[[Identity, Sequence[bytes], Random, Manner], Seat]


def identity_for(owner: Identity, kind: PlayerKind, name: str) -> Identity:
    return owner.for_guest(name) if kind == "guest" else owner.for_bot(name)


def _rebuilt(
    new_seat: SeatMaker, identity: Identity, journal: Sequence[bytes], random: Random, manner: Manner
) -> Seat:
    seat = new_seat(identity, journal, random, manner)
    if place := seat.overshot:
        return _rebuilt(new_seat, identity, cut_back(seat.log.terms, journal, place), random, manner)
    return seat


class Aftermath(NamedTuple):
    """How a game has left the people at its table."""

    seats: tuple[str, ...]  # the names, in the order in which they played
    cheats: People
    dropped: People
    dropped_by: tuple[str, ...]  # who went on without this computer, unless it had quit
    unaware: tuple[str, ...]  # who have yet to hear the ending from it


class Party:
    def __init__(
        self,
        identity: Identity,
        journals: Mapping[int, Sequence[bytes]],
        random: Random,
        manner: Manner,
        is_resumed: bool,
        new_seat: SeatMaker = Seat,
    ) -> None:
        """`journals` are by a seat's number in the party. A seat that has none yet is given one."""
        self.owner = _rebuilt(new_seat, identity, journals[OWNER], random, manner)
        self.owner.judge = SharedJudge()
        self.seats = [self.owner]
        self.terms = self.owner.log.terms
        self.players = [player for player in self.terms.roster if player.identity == identity.public]
        self._journals = journals
        if is_resumed:
            self.owner.recall.nonce = random.randbytes(_NONCE_SIZE)
        self._random = random
        self._now = 0.0
        self._in_transit: deque[tuple[int, LinkId, bytes]] = deque()

    @property
    def is_quiet(self) -> bool:
        return not self._in_transit

    @property
    def is_stuck(self) -> bool:
        """The game can't go on without the missing, and no seat here has a move to make."""
        has_turn = (seat.is_free and seat.view and seat.view.on_turn for seat in self.seats)
        return self.owner.ballot.is_stuck and not any(has_turn)

    @property
    def has_caught_up(self) -> bool:
        return len(self.terms.runners) == 1 or self.owner.relay.has_caught_up

    @property
    def has_left(self) -> bool:
        return self.owner.log.reason_of(self.owner.identity.public) in LEAVING

    def is_done_with(self, peer: bytes) -> bool:
        """Whether there is no more to hear from them or to tell them."""
        log = self.owner.log
        return peer in log.seeds or (peer in log.stops and not self.owner.has_stopped)

    def announced_addresses(self) -> dict[bytes, Sequence[tuple[str, int]]]:
        heard, me = self.owner.roll.latest, self.owner.identity.public
        return {person: here.addresses for person, here in heard.items() if person != me}

    def aftermath(self) -> Aftermath:
        log, state = self.owner.log, self.owner.log.chain.state
        stayed = (state.players[who].name for who in self.terms.runners if who not in log.drops.agreed)
        return Aftermath(
            tuple(player.name for player in state.first_seats),
            frozenset(map(log.runner_of, log.convictions)),
            log.drops.agreed,
            tuple(stayed) if self.owner.is_dropped and not self.has_left else (),
            tuple(state.players[person].name for person in self.owner.unaware),
        )

    def vote(self, go_on: bool, without: int | None) -> list[Effect]:
        """As the owner's seat does, with somebody named by their seat. Raises IllegalMove."""
        seats = self.owner.log.chain.state.seats
        if without is not None and not 0 <= without < len(seats):
            raise IllegalMove("illegal.no-such-seat", last=len(seats) - 1)
        return self.owner.vote(go_on, None if without is None else seats[without].runner)

    def route(self, number: int, effects: Iterable[Effect]) -> list[tuple[int, Effect]]:
        """Take what one of the seats returned. What comes back is for the surroundings to do, in order."""
        outward = self._sort(number, effects)
        outward += self._seat_newcomers()
        if (unanswered := self._unanswered()) is not None:
            for waiting, seat in enumerate(self.seats):
                if not seat.is_started and seat.unanswered != unanswered:
                    outward += self._sort(waiting, seat.start(unanswered))
        return outward

    def deliver(self) -> list[tuple[int, Effect]]:
        """Hand over one frame between the seats. Call it, once all else is done, until the party is quiet."""
        number, link, frame = self._in_transit.popleft()
        return self.route(number, self.seats[number].receive(link, frame))

    def tick(self, now: float) -> list[tuple[int, Effect]]:
        self._now = now
        return [
            pair
            for number, seat in list(enumerate(self.seats))
            for pair in self.route(number, seat.tick(now))
        ]

    def _sort(self, number: int, effects: Iterable[Effect]) -> list[tuple[int, Effect]]:
        outward = []
        for effect in effects:
            if isinstance(effect, Send) and effect.link < FIRST_REMOTE_LINK:
                self._in_transit.append((effect.link, number, effect.frame))
            else:
                outward.append((number, effect))
        return outward

    def others(self) -> list[tuple[int, Player]]:
        """The guests, bots and substitutes, with their numbers in the party."""
        players, me = self.owner.log.chain.state.players.values(), self.owner.identity.public
        return list(enumerate((player for player in players if player.runner == me != player.identity), 1))

    def place_of(self, number: int) -> int:
        """Where one of these seats is at the table."""
        return self.owner.log.chain.state.seat_of(self.players[number].identity)

    def _seat_newcomers(self) -> list[tuple[int, Effect]]:
        owner, outward = self.owner, list[tuple[int, Effect]]()
        for number, player in self.others()[len(self.seats) - 1 :]:
            if not (journal := self._journals.get(number)):
                journal = [derived_first_item(read_opening(self._journals[OWNER][0]), player.identity)]
                outward.append((number, Store(journal[0], durable=True)))
            seat = _rebuilt(
                Seat, identity_for(owner.identity, player.kind, player.name), journal, self._random, Manner()
            )
            seat.judge = owner.judge
            self.seats.append(seat)
            self.players.append(player)
            outward += self._sort(number, seat.tick(self._now) + seat.link_up(OWNER, owner.identity.public))
            outward += self._sort(OWNER, owner.link_up(number, player.identity))
        return outward

    def _unanswered(self) -> People | None:
        """The other computers that may still hold moves of ours. None if there is no seat to start yet."""
        if all(seat.is_started for seat in self.seats) or not self.is_quiet:
            return None
        owner = self.owner
        unanswered = owner.recall.unanswered()
        for seat, holder in product(self.seats, repeat=2):
            # What lies beyond a gap that nobody can fill was never heard, and may be signed anew.
            if not seat.recall.is_met(
                holder.recall.holding(seat.identity.public, beyond_gaps=bool(unanswered))
            ):
                return None
        return unanswered if owner.relay.has_caught_up or unanswered <= owner.ballot.vote else None
