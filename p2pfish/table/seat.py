"""One player's side of a game. It takes frames and wishes, and returns things to store, send and show."""

from collections.abc import Sequence
from random import Random

from p2pfish.crypto.identity import Identity
from p2pfish.crypto.seed import SECRET_SIZE
from p2pfish.rules.cards import Cards
from p2pfish.rules.hands import View
from p2pfish.rules.moves import IllegalMove, Move, Wish
from p2pfish.rules.steps import Reply, bid_for
from p2pfish.table.chain import Judge
from p2pfish.table.effects import Effect, LinkId, Seated, Show, Store
from p2pfish.table.log import Fate, Log
from p2pfish.table.parts import BidPart, already_proved, check_proof
from p2pfish.table.relay import Relay
from p2pfish.table.sight import Sight
from p2pfish.table.signed import Signed, authenticate, sign
from p2pfish.table.stages import CoinStage, CommitStage, FloorStage, Result, SharesStage, ShuffleStage
from p2pfish.table.terms import Terms, read_terms
from p2pfish.table.voice import Voice
from p2pfish.table.wishes import Wishes
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.journal import Kept, Opening
from p2pfish.wire.limits import FRAME_BYTES
from p2pfish.wire.log import (
    BidBody,
    Body,
    Entry,
    Have,
    Note,
    Reveal,
    SignedEntry,
    SignedNote,
    Stop,
    StopReason,
)
from p2pfish.wire.record import Record

_decode_frame = Decoder[Have | SignedEntry | SignedNote](Have | SignedEntry | SignedNote)
_decode_opening = Decoder[Opening](Opening)
_decode_kept = Decoder[Kept](Kept, largest=2 * FRAME_BYTES)


def first_item(terms: Terms, identity: Identity, random: Random) -> bytes:
    """What a new journal starts with: the terms, a fresh seed and a fresh coin."""
    seed, coin = random.randbytes(SECRET_SIZE), random.randbytes(SECRET_SIZE)
    return encode(Opening(terms.encoded, identity.public, seed, coin))


class Seat:
    def __init__(self, identity: Identity, journal: Sequence[bytes], random: Random) -> None:
        """A seat is always built from its journal, so a new game and a resumed one take the same path."""
        opening = _decode_opening(journal[0])
        if opening.identity != identity.public:
            raise Malformed("the journal of another player")
        self.log = Log(read_terms(opening.terms))
        self.identity = identity
        self.is_behind = False  # others hold signatures of ours that the journal lacks, so we sign no more
        self._seed = opening.seed
        self._random = random
        self._chain = self.log.chain
        self._voice = Voice(opening, self._chain.context(identity.public), random)
        self._sight = Sight(self._chain.state, {identity.public: self._voice.key})
        self._relay = Relay(self.log)
        self._wishes = Wishes()
        self._frames: set[bytes] = set()
        self._started = False
        self._effects: list[Effect] = []
        for kept in map(_decode_kept, journal[1:]):
            judge = check_proof if kept.is_evidence else already_proved
            self._take(authenticate(self.log.terms, kept.frame), judge)
        self._effects = [effect for effect in self._effects if isinstance(effect, Show)]

    @property
    def view(self) -> View | None:
        """None until the coins have seated everyone."""
        state = self._chain.state
        if not state.words:
            return None
        seat = state.seat_of(self.identity.public)
        return View(state.game, seat, self._sight.hands.held[seat])

    @property
    def is_free(self) -> bool:
        """Whether this seat has yet to speak in the open round, and has no move waiting."""
        return self._may_speak() and not self._wishes.waiting

    @property
    def has_stopped(self) -> bool:
        return self.identity.public in self.log.stops

    @property
    def is_finished(self) -> bool:
        """Whether it has stopped, and holds every seed that it can expect."""
        members = self.log.trusted_members()
        expected = self.log.seeds if self._chain.state.seed_commitments else self.log.stops
        return self.has_stopped and all(member in expected for member in members)

    def record(self) -> Record:
        return Record(self.log.terms.encoded, [signed.frame for signed in self.log.kept])

    def start(self) -> list[Effect]:
        """Begin to sign. Until then it only listens, so a rebuilt seat can find out that it is behind."""
        self._started = True
        return self._advance()

    def link_up(self, link: LinkId) -> list[Effect]:
        self._effects += self._relay.link_up(link)
        return self._advance()

    def link_down(self, link: LinkId) -> None:
        self._relay.link_down(link)

    def receive(self, link: LinkId, frame: bytes) -> list[Effect]:
        """Raises Malformed for a frame that no honest peer would send. The seat is then as it was."""
        if frame in self._frames:
            return []
        if isinstance(have := _decode_frame(frame), Have):
            self._effects += self._relay.answer(link, have)
            return self._advance()
        signed = authenticate(self.log.terms, frame)
        if signed.message.author == self.identity.public:
            self.is_behind = True
        elif self._take(signed, check_proof, source=link) is Fate.UNLINKED:
            self._effects += self._relay.ask(link)
        return self._advance()

    def wish(self, wish: Wish) -> list[Effect]:
        """Make a move, now or when the floor is ours. Raises IllegalMove, and then nothing is sent."""
        view = self.view
        if self.has_stopped:
            raise IllegalMove("The game is over.")
        if view is None or not view.game.is_dealt:
            raise IllegalMove("The cards haven't been dealt yet.")
        self._wishes.add(view, wish)
        return self._advance()

    def quit(self) -> list[Effect]:
        if self._may_sign() and not self.has_stopped:
            self._note(Stop("quit"))
        return self._advance()

    def _take(self, signed: Signed, judge: Judge, source: LinkId | None = None) -> Fate:
        fate, result = self.log.add(signed, judge)
        if fate in (Fate.KEPT, Fate.EVIDENCE):
            author = signed.message.author
            self._frames.add(signed.frame)
            item = encode(Kept(signed.frame, fate is Fate.EVIDENCE))
            self._effects.append(Store(item, durable=author == self.identity.public))
            if fate is Fate.EVIDENCE:
                # The source may hold only one half of a double entry, so it is sent both.
                self._effects += self._relay.spread(self.log.convictions[author].evidence, None)
            else:
                self._effects += self._relay.spread([signed], source)
        if result:
            self._follow(result)
        return fate

    def _follow(self, result: Result) -> None:
        if result.seated:
            self._effects.append(Show(Seated()))
        for event in self._sight.follow(result):
            self._effects += map(Show, [event, *self._wishes.drop_overtaken(event)])
        if self._wishes.waiting and (view := self.view) and view.game.is_between_moves:
            self._effects += map(Show, self._wishes.drop_illegal(view, self._chain.state.names))

    def _may_sign(self) -> bool:
        return self._started and not self.is_behind

    def _may_speak(self) -> bool:
        return self._may_sign() and not self.has_stopped and self.identity.public in self._chain.awaited()

    def _advance(self) -> list[Effect]:
        """Say all that is due and needs no decision, and hand over the effects so far."""
        while self._may_sign():
            if note := self._due_note():
                self._note(note)
            elif self._may_speak() and (body := self._due_body()):
                self._speak(body)
            else:
                break
        effects, self._effects = self._effects, []
        return effects

    def _note(self, body: Stop | Reveal) -> None:
        self._take(
            sign(self.identity, Note(self.log.terms.game_id, self.identity.public, body)), already_proved
        )

    def _speak(self, body: Body) -> None:
        game_id, chapter, number, previous, author = self._chain.context(self.identity.public)
        entry = Entry(game_id, chapter, number, author, previous, encode(body))
        self._take(sign(self.identity, entry), already_proved)

    def _due_note(self) -> Stop | Reveal | None:
        if not self.has_stopped:
            reason = self._reason_to_stop()
            return Stop(reason) if reason else None
        me = self.identity.public
        # No seed opens while anybody honest might still play.
        all_stopped = all(member in self.log.stops for member in self.log.trusted_members())
        is_due = all_stopped and me in self._chain.state.seed_commitments and me not in self.log.seeds
        return Reveal(self._seed) if is_due else None

    def _reason_to_stop(self) -> StopReason | None:
        if self.log.convictions:
            return "cheat"
        if self._chain.is_over:
            return "over"
        return "abandoned" if self.log.stops else None

    def _due_body(self) -> Body | None:
        context, state = self._chain.context(self.identity.public), self._chain.state
        match stage := self._chain.stage:
            case CommitStage():
                return self._voice.commit(context)
            case CoinStage():
                return self._voice.coin()
            case ShuffleStage():
                return self._voice.shuffle(context, state)
            case SharesStage():
                return self._voice.shares(context, stage.owed(context.author))
            case FloorStage():
                return self._due_bid()
        seat = state.seat_of(context.author)
        hand, drawn = self._sight.hands.held[seat], self._sight.hands.last_drawn[seat]
        move = self._due_move(View(state.game, seat, hand), drawn)
        return None if move is None else self._voice.move(context, state, move, hand, drawn)

    def _due_bid(self) -> BidBody | None:
        if self._wishes.waiting:
            return BidBody(bid_for(self._wishes.waiting[0]))
        bids = [part.bid for part in self._chain.parts.values() if isinstance(part, BidPart)]
        return BidBody("decline") if any(bid != "decline" for bid in bids) else None

    def _due_move(self, view: View, drawn: Cards) -> Move | None:
        if isinstance(view.game.due, Reply):
            return view.game.reply(view.hand, drawn, self._random)
        for wish in self._wishes.waiting:
            if view.game.fits_floor(wish):
                self._wishes.waiting.remove(wish)
                return view.game.prepare(view.seat, view.hand, wish)
        return None
