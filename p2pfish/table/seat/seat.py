"""One player's side of a game. Frames, wishes and the time go in; things to store, send and show come out."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from random import Random

from p2pfish.crypto.identity import Identity
from p2pfish.rules.hands import View
from p2pfish.rules.moves import IllegalMove, Wish
from p2pfish.table.departure.ballot import Ballot, Manner, needs_chapter, ways_on
from p2pfish.table.departure.lookahead import Lookahead
from p2pfish.table.departure.roll import Roll
from p2pfish.table.seat.attendance import Attendance
from p2pfish.table.seat.chat import TableChat
from p2pfish.table.seat.effects import Effect, LinkId, Show, Store
from p2pfish.table.seat.journal import read_items, read_opening
from p2pfish.table.seat.news import Said, handover_news, seating_news
from p2pfish.table.seat.recall import Recall
from p2pfish.table.seat.relay import Relay
from p2pfish.table.seat.speaker import Speaker
from p2pfish.table.tempo.tempo import Tempo
from p2pfish.table.verifier.chain import Judge
from p2pfish.table.verifier.drops import in_order
from p2pfish.table.verifier.handovers import handovers, stand_ins
from p2pfish.table.verifier.log import Fate, Log
from p2pfish.table.verifier.parts import already_proved, check_proof
from p2pfish.table.verifier.rebuilding import OpenStage
from p2pfish.table.verifier.signed import Signed, authenticate, sign
from p2pfish.table.verifier.stages import Result
from p2pfish.table.verifier.terms import Terms, read_terms
from p2pfish.table.verifier.trail import NOBODY, People
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.journal import Kept, Voted
from p2pfish.wire.log import (
    LEAVING,
    Body,
    Chat,
    Done,
    Drop,
    DropWithQuits,
    Entry,
    Have,
    Here,
    Note,
    Place,
    PlayedBy,
    Reveal,
    SignedEntry,
    SignedNote,
    Stop,
    StopAt,
    StopReason,
    Taker,
)
from p2pfish.wire.record import Record

_decode_frame = Decoder[Have | Done | SignedEntry | SignedNote](Have | Done | SignedEntry | SignedNote)


class Seat:
    speaker_type = Speaker

    def __init__(
        self, identity: Identity, journal: Sequence[bytes], random: Random, manner: Manner | None = None
    ) -> None:
        """A seat is always built from its journal, so a new game and a resumed one take the same path."""
        opening = read_opening(journal[0])
        if opening.identity != identity.public:
            raise Malformed("the journal of another player")
        self.identity = identity
        self.log = Log(read_terms(opening.terms))
        self.roll = Roll(self.log.terms)
        self.recall = Recall(self.log, self.roll, identity.public)
        self.chat = TableChat(self.log)
        self.relay = Relay(self.log, self.roll, self.chat)
        self.speaker = self.speaker_type(identity, opening, self.log.chain, random)
        self.by_hand = self.speaker.by_hand
        self.ballot = Ballot(self.log, self.roll, identity.public, manner or Manner())
        self.tempo = Tempo(self.log, self.roll)
        self.attendance = Attendance(self.log.terms, self.ballot, self.recall, self.tempo)
        self.is_behind = False  # another copy of this seat is signing, so this one signs no more
        self.unanswered: People | None = None  # until it is started, it only listens
        self.checked: list[bytes] = []  # frames whose signature and proof it has checked since it was built
        self.is_only_waiting = False  # the last frame was an entry that left its round open
        self.judge: Judge = check_proof
        self.authenticate: Callable[[Terms, bytes], Signed] = authenticate
        self._me = identity.public
        self._seed = opening.seed
        self._chain = self.log.chain
        self._frames: set[bytes] = set()
        self._lookahead: Lookahead | None = None
        self._unlinked: dict[bytes, Signed] = {}  # from disk, and waiting for what comes before them
        self._now = 0.0
        self._effects: list[Effect] = []
        for item in read_items(self.log.terms, journal[1:]):
            if isinstance(item, Voted):
                self.ballot.past_votes.add(frozenset(item.dropped))
            elif self._take(item.signed, already_proved if item.is_proved else check_proof) is Fate.UNLINKED:
                self._set_aside(item.signed)
        self._effects = [effect for effect in self._effects if isinstance(effect, Show)]

    @property
    def view(self) -> View | None:
        return self.speaker.view

    @property
    def is_started(self) -> bool:
        return self.unanswered is not None and self.unanswered <= self._chain.dropped

    @property
    def has_gap(self) -> bool:
        """Whether it holds later entries than it can reach, and somebody may yet supply what is missing."""
        later = (signed.message for signed in self._unlinked.values())
        return not self.is_started and any(
            isinstance(entry, Entry) and entry.round > self._chain.round and not self._is_void(entry)
            for entry in later
        )

    @property
    def overshot(self) -> Place | None:
        """Where it has passed the start of a chapter that it had signed for, as an old copy can."""
        return self.log.drops.passed_over(self._me, self._chain.trail) if self.is_frozen else None

    @property
    def unaware(self) -> list[bytes]:
        """The people who may be unable to finish without what this seat knows of the end."""
        log = self.log
        if log.reason_of(self._me) not in ("over", "cheat"):
            return []
        return [who for who in log.trusted_members() if who in log.terms.runners and who not in log.stops]

    @property
    def is_free(self) -> bool:
        """Whether this seat has yet to speak in the open round, and has no move waiting."""
        return self._may_speak() and not self.speaker.wishes.waiting

    @property
    def has_stopped(self) -> bool:
        return self._me in self.log.stops

    @property
    def is_frozen(self) -> bool:
        """It has signed to drop somebody, and the chapter without them has yet to begin."""
        return self._signed > self._chain.dropped and not self.has_stopped

    @property
    def is_dropped(self) -> bool:
        return self._runner in self.log.drops.agreed

    @property
    def is_finished(self) -> bool:
        """Whether it has stopped, and has all that it can expect."""
        if not self.has_stopped or not self.relay.is_settled or self.has_gap:
            return False
        log, committed = self.log, self._chain.state.seed_commitments
        if self.is_dropped or (log.reason_of(self._me) in LEAVING and not log.convictions and ways_on(log)):
            return True  # the others play on
        return all(
            member in (log.seeds if member in committed else log.stops) for member in log.trusted_members()
        )

    @property
    def reason_to_leave(self) -> StopReason:
        """Leaving a game that somebody else is holding up is no quit, or pulling the plug would win games."""
        is_held_up = self._is_between_chapters or self.ballot.is_held_up
        return "gave-up" if is_held_up or not self.is_started else "quit"

    @property
    def stand_ins(self) -> dict[str, str | None]:
        """By the name of each seat that its own player doesn't have: who has, or None for a bot."""
        return stand_ins(handovers(self.log.handovers.all, self._chain.state.players))

    @property
    def handovers_left(self) -> int:
        return limits.HANDOVERS - len(self.log.handovers.by(self._me))

    @property
    def can_hand_over(self) -> bool:
        """After a restart it first hears what it has signed."""
        return self.is_started and not (self.has_stopped or self.is_behind) and self.handovers_left > 0

    @property
    def _is_between_chapters(self) -> bool:
        return self.is_frozen or isinstance(self._chain.stage, OpenStage)

    @property
    def _runner(self) -> bytes | None:
        """None for a substitute that has yet to read as far as its own arrival."""
        return self.log.runner_of(self._me) if self._me in self._chain.state.players else None

    @property
    def _signed(self) -> People:
        return self.log.drops.signed_by(self._me)

    def record(self) -> Record:
        return Record(self.log.terms.encoded, [signed.frame for signed in self.log.kept])

    def start(self, unanswered: People = NOBODY) -> list[Effect]:
        """Begin to sign, though not with those who may hold moves of ours that the journal lacks."""
        self.unanswered = unanswered
        return self._advance()

    def offer(self, frames: Iterable[bytes]) -> list[Effect]:
        """Take what fits from a record. What is no message of this game is passed over."""
        for frame in frames:
            with suppress(Malformed):
                if frame not in self._frames:
                    self._set_aside(authenticate(self.log.terms, frame))
        return self._advance()

    def tick(self, now: float) -> list[Effect]:
        """`now` is in seconds since the seat was built."""
        self._now = now
        self.tempo.run(now)
        self.by_hand.tick(now)
        return self._advance()

    def refresh(self) -> list[Effect]:
        """Act on a change to its tempo, or a chore that is done."""
        return self._advance()

    def link_up(self, link: LinkId, peer: bytes) -> list[Effect]:
        self.relay.link_up(link, peer)
        return self._advance()

    def link_down(self, link: LinkId) -> list[Effect]:
        self.relay.link_down(link)
        return self._advance()

    def is_repeat(self, frame: bytes) -> bool:
        """Most frames are, since every peer passes each message on."""
        return frame in self._frames or frame in self.roll.recent

    def receive(self, link: LinkId, frame: bytes) -> list[Effect]:
        """Raises Malformed for a frame that no honest peer would send. The seat is then as it was."""
        if self.is_repeat(frame):
            return []
        if isinstance(request := _decode_frame(frame), Have | Done):
            self.relay.take(link, request)
            return self._advance()
        signed, place = self.authenticate(self.log.terms, frame), self._chain.place
        self._hear(signed, link)
        self.is_only_waiting = self._chain.place == place and self._has_only_to_wait(signed)
        return self._hand_over_effects() if self.is_only_waiting else self._advance()

    def wish(self, wish: Wish) -> list[Effect]:
        """Make a move, now or when the floor is ours. Raises IllegalMove, and then nothing is sent."""
        view = self.view
        if self.has_stopped:
            raise IllegalMove("illegal.over")
        if view is None or not view.game.is_dealt:
            raise IllegalMove("illegal.not-dealt")
        self.speaker.wishes.add(view, wish)
        return self._advance()

    def vote(self, go_on: bool, without: bytes | None = None) -> list[Effect]:
        """Raises IllegalMove if there is nothing to vote on."""
        if self.has_stopped:
            raise IllegalMove("illegal.over")
        self.ballot.go_on(without) if go_on else self.ballot.wait()
        return self._advance()

    def say(self, text: str) -> list[Effect]:
        """Raises IllegalMove, and then nothing is sent."""
        if self.unanswered is None:  # it has yet to hear which serials it used before a restart
            raise IllegalMove("illegal.out-of-touch")
        chat = self.chat.next_line(self._me, text, self._now)
        self._chat(sign(self.identity, Note(self.log.terms.game_id, self._me, chat)), chat, None)
        return self._advance()

    def hand_over(self, seat: bytes, to: Taker, name: str = "") -> list[Effect]:
        """Put on record who plays one of this computer's seats from now on."""
        serial = max((note.serial for note in self.log.handovers.by(self._me)), default=0) + 1
        self._note(PlayedBy(serial, self._chain.round, seat, to, name))
        return self._advance()

    def let_bot_vote(self, does: bool) -> None:
        self.ballot.manner = Manner(self.ballot.manner.patience, does)

    def quit(self) -> list[Effect]:
        if not self.is_behind and not self.has_stopped:
            self._note(StopAt(self.reason_to_leave, *self._chain.place))
        return self._advance()

    def _has_only_to_wait(self, heard: Signed) -> bool:
        """Most entries leave a round open, and call for nothing that can't wait for the next tick."""
        chain = self._chain
        is_calm = self.is_started and not (self.ballot.proposal or self.log.convictions or self._unlinked)
        is_kept = chain.rounds[-1].entries.get(heard.message.author) is heard
        return is_calm and is_kept and self._me not in chain.awaited()

    def _hear(self, signed: Signed, link: LinkId) -> None:
        message = signed.message
        if isinstance(message.body, Here):
            if message.author == self._me and message.body.vote:  # a vote that the journal may lack
                self.ballot.past_votes.add(frozenset(message.body.vote))
            if self.roll.add(signed, message.body):
                self.relay.announce(signed, link)
        elif isinstance(message.body, Chat):
            self._chat(signed, message.body, link)
        elif message.author == self._me and self._is_of_another_copy(message):
            self.is_behind = True
        elif self._admits(message, self.relay.peer(link)):
            if (fate := self._take(signed, self.judge, source=link)) is Fate.KEPT:
                self.checked.append(signed.frame)
            elif fate is Fate.UNLINKED and not (self.log.convictions or self.is_dropped or self.is_behind):
                self.relay.ask(link)
        elif (sender := self.relay.peer(link)) in self.ballot.claimants:
            self._look_ahead(signed, sender)

    def _is_of_another_copy(self, own: Entry | Note) -> bool:
        """Otherwise it is from before this seat was resumed, or it is too late to do any harm."""
        is_signing = self.is_started and not (self.has_stopped or self.is_frozen)
        is_harmless = self._is_void(own) if isinstance(own, Entry) else isinstance(own.body, PlayedBy)
        return is_signing and not is_harmless

    def _is_void(self, entry: Entry) -> bool:
        return entry.chapter != self._chain.chapter and entry.chapter in self._chain.chapters

    def _set_aside(self, signed: Signed) -> None:
        if not isinstance(signed.message.body, Here | Chat):
            self._unlinked[signed.frame] = signed
            self.recall.note(signed, is_kept=False)

    def _take_what_is_set_aside(self) -> None:
        kept = None
        while self._unlinked and kept != (kept := len(self.log.kept)):
            for frame, signed in list(self._unlinked.items()):
                if frame in self._frames or (
                    self._fits(signed) and self._take(signed, self.judge) is not Fate.UNLINKED
                ):
                    del self._unlinked[frame]

    def _fits(self, signed: Signed) -> bool:
        """An entry that a gap cut off, and that nobody had heard, may have been signed anew since."""
        message, chain = signed.message, self._chain
        if isinstance(message, Entry):
            is_next = (message.round, message.previous) == (chain.round, chain.previous)
            if not is_next or message.author in chain.parts:
                return False
        return self._admits(message, self._me)

    def _look_ahead(self, signed: Signed, claimant: bytes) -> None:
        lookahead = self._lookahead = self._lookahead or Lookahead(self.log)
        lookahead.add(signed, self.judge)
        if stop := lookahead.backing(claimant):
            self._note(stop)  # first, so that after a crash this seat can't sign from the old chapter
            for message in lookahead.beyond:
                self._take(message, self.judge)

    def _chat(self, signed: Signed, chat: Chat, source: LinkId | None) -> None:
        if self.chat.add(signed, chat, self._now):
            name = self._chain.state.players[signed.message.author].name
            self._effects += [Show(Said(name, chat.text)), *self.relay.spread([signed], source)]

    def _admits(self, message: Entry | Note, sender: bytes) -> bool:
        if isinstance(message, Entry) and self._chain.would_reopen(message):
            return False
        if not self.is_frozen:
            # Between chapters, what follows the void round is for the lookahead too.
            is_ahead = isinstance(message, Entry) and message.round > self._chain.round
            return not (is_ahead and self.ballot.claimants and isinstance(self._chain.stage, OpenStage))
        author = self._chain.state.players.get(message.author)
        if author and {sender, author.runner} <= self._signed:
            return isinstance(message.body, Stop)  # anything else could be evidence, made to end the game
        # Closing a round beyond the notes would take this seat past the start of the next chapter.
        return isinstance(message, Note) or message.round < self.log.drops.latest_round(self._signed)

    def _take(self, signed: Signed, judge: Judge, source: LinkId | None = None) -> Fate:
        chapter, was_frozen = self._chain.chapter, self.is_frozen
        fate, result = self.log.add(signed, judge)
        if fate in (Fate.KEPT, Fate.EVIDENCE):
            author = signed.message.author
            self._frames.add(signed.frame)
            self.recall.note(signed, is_kept=True)
            item = encode(Kept(signed.frame, fate is Fate.EVIDENCE))
            self._effects.append(Store(item, durable=author == self._me))
            if fate is Fate.EVIDENCE:
                # The source may hold only one half of a double entry, so it is sent both.
                self._effects += self.relay.spread(self.log.convictions[author].evidence, None)
            else:
                self._effects += self.relay.spread([signed], source)
            if author not in self.log.stops and author not in self._chain.dropped:
                self._effects += map(Show, handover_news(signed.message, self._chain.state))
            is_thawed = was_frozen and not self.is_frozen
            is_claim = (
                isinstance(signed.message.body, Stop) and author != self._me and self._is_between_chapters
            )
            if (
                isinstance(signed.message.body, Drop)
                or chapter != self._chain.chapter
                or is_thawed
                or is_claim
            ):
                self.relay.ask_everyone()  # for what it would not admit before
        if result:
            self._follow(result)
        return fate

    def _follow(self, result: Result) -> None:
        wishes = self.speaker.wishes
        self.tempo.count(result)
        for happening in self.speaker.sight.follow(result):
            self.speaker.last_event = happening.event
            self._effects += [Show(happening), *map(Show, wishes.drop_overtaken(happening.event))]
        self._effects += map(Show, seating_news(result, self._chain.state, self._me))
        if wishes.waiting and (view := self.view) and view.game.is_between_moves:
            self._effects += map(Show, wishes.drop_illegal(view, self._chain.state.names))

    def _may_speak(self) -> bool:
        is_able = self.is_started and not (self.is_behind or self.has_stopped or self.is_frozen)
        return is_able and self._me in self._chain.awaited()

    def _advance(self) -> list[Effect]:
        """Say all that is due and needs no decision, and hand over the effects so far."""
        self.is_only_waiting = False
        self._take_what_is_set_aside()
        while self._runner and not self.is_behind:
            if self._runner == self._me:
                self._attend()
            if note := self._due_note():
                self._note(note)
            elif self._may_speak() and (body := self.speaker.body()):
                self._speak(body)
            else:
                break
        return self._hand_over_effects()

    def _hand_over_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects + self.relay.due(self._now)

    def _attend(self) -> None:
        """Bring the vote up to date, and tell the table if that or our links have changed."""
        terms, ballot, linked = self.log.terms, self.ballot, self.relay.linked
        ballot.update(self.tempo.now, self.roll.reachable(self._me, linked), self.recall.owed(self._now))
        if not ballot.claimants:
            self._lookahead = None
        vote = NOBODY if self.has_stopped else ballot.vote
        if vote and vote not in ballot.past_votes:
            ballot.past_votes.add(vote)
            self._effects.append(Store(encode(Voted(in_order(terms, vote))), durable=True))
        # After a restart, the latest may be an old note of ours that somebody has handed back.
        latest = self.roll.latest.get(self._me)
        if here := self.attendance.next_note(latest, linked, vote, self.is_started, self.has_stopped):
            signed = sign(self.identity, Note(terms.game_id, self._me, here))
            self.roll.add(signed, here)
            self.relay.announce(signed, None)
        is_whole = self.is_started and not ballot.delays.waits("unreachable")
        self._effects += map(Show, self.tempo.follow(bool(ballot.proposal), is_whole))

    def _note(self, body: Stop | Reveal | Drop | PlayedBy) -> None:
        self._take(sign(self.identity, Note(self.log.terms.game_id, self._me, body)), already_proved)

    def _speak(self, body: Body) -> None:
        game_id, chapter, number, previous, author = self._chain.context(self._me)
        entry = Entry(game_id, chapter, number, author, previous, encode(body))
        self._take(sign(self.identity, entry), already_proved)

    def _due_note(self) -> Stop | Reveal | Drop | None:
        if self.has_stopped:
            is_closed = self._me in self._chain.state.seed_commitments and self._me not in self.log.seeds
            return Reveal(self._seed) if is_closed and self._have_all_stopped() else None
        if reason := self._reason_to_stop():
            return StopAt(reason, *self._chain.place)
        if self._runner == self._me:
            dropping = NOBODY if self.ballot.undecided else self.ballot.vote
        else:
            dropping = self.log.drops.signed_by(self.log.runner_of(self._me))
        is_cleared = self.unanswered is not None and self.unanswered <= dropping
        if is_cleared and dropping > self._signed | self._chain.dropped:
            _, number, previous = self._chain.place
            return DropWithQuits(
                in_order(self.log.terms, dropping), number, previous, self.log.quits_among(dropping)
            )
        return None

    def _have_all_stopped(self) -> bool:
        """No seed opens while anybody honest might still play. Other people's drop notes don't show that."""
        log = self.log
        gone = log.drops.agreed & log.drops.signed_by(log.runner_of(self._me))
        players = self._chain.state.players.values()
        return all(
            p.identity in log.stops or p.identity in log.convictions or p.runner in gone for p in players
        )

    def _reason_to_stop(self) -> StopReason | None:
        log = self.log
        if log.convictions:
            return "cheat"
        if self._chain.is_over:
            return "over"
        if self._runner != self._me:
            return log.reason_of(log.runner_of(self._me))
        if self.is_dropped:
            return "dropped"
        is_hopeless = needs_chapter(log) and not self.ballot.claimants and not ways_on(log)
        return "abandoned" if is_hopeless and not self.has_gap else None
