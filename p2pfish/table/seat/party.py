"""The seats that one computer runs: its player's, their guests', their bots' and any substitutes'.

Each is a full peer with its own keys, journal and verifier. The others' only link is to the owner's seat, in
memory, and that seat passes everything on as it would for anybody. A signature or a proof that one of them
has checked is not checked again.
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
from p2pfish.table.tempo.tempo import Tempo
from p2pfish.table.verifier.parts import SharedJudge
from p2pfish.table.verifier.signed import SharedReader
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

    teams: tuple[tuple[str, ...], tuple[str, ...]]  # by the names of those who finished in each seat
    cheats: People
    quitters: People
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
        self.owner.authenticate = SharedReader()
        self.seats = [self.owner]
        self.terms = self.owner.log.terms
        self.players = [player for player in self.terms.roster if player.identity == identity.public]
        self._journals = journals
        if is_resumed:
            self.owner.recall.nonce = random.randbytes(_NONCE_SIZE)
        self._random = random
        self._now = 0.0
        self.was_put_away = False  # at some time, by all
        self.is_unattended = False  # a program plays, which may not know of pauses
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

    @property
    def awaits_call(self) -> bool:
        """Whether only a person can start a vote."""
        return self.owner.ballot.awaits_call

    def is_out(self, person: bytes) -> bool:
        return person in self.owner.log.stops or person in self.owner.log.drops.agreed

    def announced_addresses(self) -> dict[bytes, Sequence[tuple[str, int]]]:
        heard, me = self.owner.roll.latest, self.owner.identity.public
        return {person: here.addresses for person, here in heard.items() if person != me}

    def aftermath(self) -> Aftermath:
        log, state = self.owner.log, self.owner.log.chain.state
        stayed = (state.players[who].name for who in self.terms.runners if who not in log.drops.agreed)
        others, teams = self.owner.stand_ins, self.terms.rules.teams if state.words else ()
        names = [others.get(player.name) or player.name for player in state.first_seats]
        first, second = (tuple(names[seat] for seat in team) for team in teams or ((), ()))
        return Aftermath(
            (first, second) if state.team_letters == "ab" else (second, first),
            frozenset(map(log.runner_of, log.convictions)),
            frozenset(who for who in log.stops if log.reason_of(who) == "quit"),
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
        self._keep_tempo()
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

    def pause(self, number: int, is_declaring: bool = False) -> list[Effect]:
        """For one of these seats. This and the next three give the owner's effects, or IllegalMove."""
        tempo = self._tempo()
        if self.owner.ballot.proposal:
            raise IllegalMove("illegal.pause-in-vote")
        tempo.pauses.pause(self.players[number].identity, is_declaring, tempo.moves)
        return self.owner.refresh()

    def go_on(self, number: int) -> list[Effect]:
        """End any pause. The owner also declines to finish later."""
        tempo = self._tempo()
        if not (tempo.pauses.standing or (number == OWNER and tempo.later.is_asking)):
            raise IllegalMove("illegal.not-paused")
        tempo.pauses.go_on(self.players[number].identity, tempo.moves)
        if number == OWNER:
            tempo.later.decline()
        return self.owner.refresh()

    def end_declaring(self, number: int) -> list[Effect]:
        tempo = self.owner.tempo
        tempo.pauses.go_on(self.players[number].identity, tempo.moves, only_own_declaring=True)
        return self.owner.refresh() if tempo.pauses.standing else []

    def finish_later(self) -> list[Effect]:
        tempo, ballot = self._tempo(), self.owner.ballot
        if ballot.proposal or ballot.delays.waits("unreachable"):
            raise IllegalMove("illegal.later-needs-all")
        tempo.later.accept(tempo.moves)
        return self.owner.refresh()

    def _tempo(self) -> Tempo:
        if self.owner.has_stopped:
            raise IllegalMove("illegal.over")
        return self.owner.tempo

    def _keep_tempo(self) -> None:
        """A bot in the owner's seat agrees to finish later, and sits out no pause for ever."""
        owner, tempo = self.owner, self.owner.tempo
        for seat in self.seats:
            seat.speaker.wishes.are_held = tempo.holds_back(seat.identity.public)
        if owner.ballot.manner.is_autoplay and tempo.later.is_asking and not owner.ballot.proposal:
            tempo.later.accept(tempo.moves)
        if (owner.ballot.manner.is_autoplay or self.is_unattended) and tempo.has_paused_long:
            tempo.pauses.go_on(owner.identity.public, tempo.moves)
        owner.ballot.awaits_call = self.was_put_away or tempo.later.is_accepted or tempo.later.is_believed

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
            seat.judge, seat.authenticate = owner.judge, owner.authenticate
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
