"""One person's part in the vote on going on without somebody.

Everybody works out the same proposal from the same signed notes, so the votes meet without a leader.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

from p2pfish.rules.moves import IllegalMove
from p2pfish.table.departure.delays import Delay, Delays
from p2pfish.table.departure.lookahead import unproved_stops
from p2pfish.table.departure.roll import Roll
from p2pfish.table.verifier.log import Log
from p2pfish.table.verifier.trail import NOBODY, People
from p2pfish.words.phrase import Phrase

COUNTDOWN_SECONDS = 15  # the least warning that a connected player gets
_LONGEST_COUNTDOWN = 99 * 3600
_LEAST_SNOOZE_SECONDS = 5


@dataclass(frozen=True)
class Manner:
    patience: float = math.inf  # seconds
    is_autoplay: bool = False


def ways_on(log: Log) -> list[People]:
    """Every set that could still be agreed, best first. A signed set can grow, but not be taken back."""
    chain, runners = log.chain, log.terms.runners
    stopped, signed = log.stopped_people(), log.signed_to_drop()
    signers = {person for person in runners if signed[person] > chain.dropped}

    def candidates() -> Iterator[People]:
        here = [person for person in runners if person not in chain.dropped]
        for size in range(1, len(here)):
            yield from map(chain.dropped.union, combinations(here, size))

    possible = [
        dropped
        for dropped in candidates()
        if dropped >= stopped
        and all(dropped >= signed[person] for person in runners if person not in dropped)
        and chain.state.can_go_on_without(dropped)
    ]
    return sorted(possible, key=lambda way: (len(way & signers), len(chain.state.seats_lost_with(way))))


def needs_chapter(log: Log) -> bool:
    """Whether somebody who is still at the table will never play in this chapter again."""
    return not log.stopped_people() <= log.chain.dropped or log.drops.are_pending(log.chain.trail)


class Ballot:
    def __init__(self, log: Log, roll: Roll, me: bytes, manner: Manner) -> None:
        self._log = log
        self._roll = roll
        self._me = me
        self.manner = manner
        self.delays = Delays(log, roll, me, manner.patience)
        self.proposal = NOBODY  # all whom the game would be without, earlier chapters' too
        self.past_votes: set[People] = set()
        self.present = {me}
        self.awaits_call = False  # patience starts no vote, and only a person does
        self._accepted = NOBODY
        self.called: dict[bytes, Delay] = {}  # on whom this person has started a vote, and why
        self._needed = NOBODY  # the proposal, but for any vote that a person has started
        self._warned: dict[bytes, float] = {}  # since when each connected player has had a countdown
        self._claimed: dict[bytes, float] = {}  # since when each has claimed an end that we can't see
        self._now = 0.0
        self._last_whole = 0.0  # when nobody had left the chapter
        self._snoozed_until = -math.inf

    @property
    def is_cast(self) -> bool:
        is_for = self.manner.is_autoplay or self.proposal in (self._accepted, self._signed(self._me))
        return bool(self.proposal) and is_for

    @property
    def vote(self) -> People:
        """What the table is told. Others may sign on the strength of it, so it waits for the countdowns."""
        return self.proposal if self.is_cast and not any(self.countdowns.values()) else NOBODY

    @property
    def countdowns(self) -> dict[bytes, int]:
        """The seconds that each connected player in the proposal has left, in which to end the vote."""
        left = {}
        for person, since in self._warned.items():
            delay = self.delays.late[person]
            waited = self.delays.waits(delay)[person]
            notice = COUNTDOWN_SECONDS - min(waited, self._now - since)
            seconds = max(self.delays.patience_for(delay) - waited, notice, 0)
            left[person] = math.ceil(min(seconds, _LONGEST_COUNTDOWN))
        return left

    @property
    def claimants(self) -> People:
        """Those who have stopped for an end that this seat can't see, and still have time to show it."""
        patience = self.delays.patience_for("silent")
        return frozenset(who for who, since in self._claimed.items() if self._now - since < patience)

    @property
    def is_held_up(self) -> bool:
        """Whether somebody else is missing or overdue. A quitter gains nothing by it, and doesn't count."""
        overdue = self.delays.overdue("thinking", "silent")
        others = self.gone.union(overdue, self.delays.waits("unreachable"))
        return any(self._log.reason_of(person) != "quit" for person in others)

    @property
    def is_asking(self) -> bool:
        return bool(self.proposal) and not self.is_cast and self._now >= self._snoozed_until

    @property
    def undecided(self) -> list[bytes]:
        """The others who would remain, and can't be heard to agree."""
        rest = (person for person in self._log.terms.runners if person not in {self._me, *self.proposal})
        return [
            person
            for person in (rest if self.proposal else ())
            if person not in self.present
            or self.proposal not in (self._vote_of(person), self._signed(person))
        ]

    @property
    def stallers(self) -> list[bytes]:
        """Those who have kept this person's vote waiting too long, and whom the game could lose as well."""
        overdue = self.delays.overdue("thinking") - self.proposal if self.vote else NOBODY
        return [who for who in sorted(overdue) if self._best_without(self.gone.union(self.called, [who]))]

    @property
    def is_stranded(self) -> bool:
        """Patience is out, and the rest can't go on alone."""
        is_out = bool(self.gone) or self._now - self._last_whole >= self.delays.patience_for("silent")
        return is_out and not self.proposal and not self.claimants

    @property
    def is_stuck(self) -> bool:
        """Stranded, and not because somebody who is here is thinking about a move."""
        return self.is_stranded and (needs_chapter(self._log) or not self.delays.waits("thinking"))

    @property
    def can_call(self) -> bool:
        """Whether a vote could be started now, on whoever is holding the game up."""
        if self.proposal or self.claimants or not self._holding_up:
            return False
        return bool(self._best_without(self.gone.union(self.called, self._holding_up)))

    @property
    def _holding_up(self) -> People:
        return frozenset(self.delays.waits("unreachable") or self.delays.late)

    def update(self, now: float, present: set[bytes], owed: Mapping[bytes, People]) -> None:
        self._now, self.present = now, present
        if not needs_chapter(self._log):
            self._last_whole = now
        self._claimed = {who: self._claimed.get(who, now) for who in unproved_stops(self._log, self._me)}
        voters = set(self._log.terms.runners) - self._needed if self._needed else ()
        self.delays.update(
            now, present, [who for who in voters if self._vote_of(who) <= self._log.chain.dropped], owed
        )
        self._propose()

    def go_on(self, without: bytes | None) -> None:
        """Vote for the proposal. With none, or with somebody named, start a vote."""
        if self.claimants:
            raise IllegalMove("illegal.end-claimed")
        if without or not self.proposal:
            late = self.delays.late
            called = frozenset([without]) if without else self._holding_up
            if not called or not called <= self.proposal.union(late):
                raise IllegalMove("illegal.not-awaited" if without else "illegal.nobody-awaited")
            if not self._best_without(self.gone.union(self.called, called)):
                raise IllegalMove(self.obstacle(called))
            self.called |= {who: late[who] for who in called - self.proposal}
            self._propose()
        self._accepted = self.proposal

    def wait(self) -> None:
        if self._signed(self._me) > self._log.chain.dropped and self.is_cast:
            raise IllegalMove("illegal.vote-is-signed")
        if not self.proposal:
            raise IllegalMove("illegal.no-vote")
        self._accepted, self.called = NOBODY, {}
        self._snoozed_until = self._now + max(self.manner.patience, _LEAST_SNOOZE_SECONDS)

    def obstacle(self, without: People) -> Phrase:
        """Why the game can't go on without these people."""
        chain = self._log.chain
        if not without:
            return Phrase("illegal.no-agreement")
        if chain.state.can_go_on_without(chain.dropped | without):
            return self._ruled_out_by_notes()
        return Phrase("illegal.too-few-left" if chain.state.game.is_dealt else "illegal.drop-before-deal")

    def _ruled_out_by_notes(self) -> Phrase:
        names = {who: player.name for who, player in self._log.chain.state.players.items()}
        dropped, notes = self._log.chain.dropped, []
        for person, signed in self._log.signed_to_drop().items():
            if signed > dropped and person not in dropped:
                whom = tuple(names[who] for who in self._log.terms.runners if who in signed - dropped)
                notes.append(Phrase("illegal.signed-drop", name=names[person], dropped=whom))
        return Phrase("illegal.ruled-out", notes=tuple(notes))

    def _propose(self) -> None:
        self.called = {
            who: delay
            for who, delay in self.called.items()
            if self.delays.late.get(who) == delay or who in self.delays.overdue(delay)
        }
        gone, called = self.gone, self._called_by_others().union(self.called)
        self._needed = self._best_without(gone) if gone or needs_chapter(self._log) else NOBODY
        proposal = (self._best_without(gone | called) if called else NOBODY) or self._needed
        if self.claimants:
            self._needed = proposal = NOBODY
        if proposal != self.proposal:
            self.proposal, self._accepted, self._snoozed_until = proposal, NOBODY, -math.inf
        # Once somebody has signed what we voted for, no move can end the vote.
        past_saving = self._log.stopped_people().union(
            *self.past_votes.intersection(self._log.signed_to_drop().values())
        )
        warned = (proposal & (gone | called) & self.present) - past_saving
        self._warned = {who: self._warned.get(who, self._now) for who in warned}

    @property
    def gone(self) -> People:
        stopped = self._log.stopped_people() - self._log.chain.dropped
        return stopped if self.awaits_call else stopped | self.delays.overdue("unreachable", "silent")

    def _called_by_others(self) -> People:
        """A bot in a person's seat joins such a vote only once its own patience is out."""
        others = self.present - {self._me} - self._log.chain.dropped - self.gone
        named = NOBODY.union(*(here.called for who, here in self._roll.latest.items() if who in others))
        overdue = self.delays.overdue("thinking", "unreachable", "silent")
        return named.intersection(overdue if self.manner.is_autoplay else self.delays.late)

    def _best_without(self, gone: People) -> People:
        """Somebody who is here is dropped only if they have left the chapter, or if we once voted to.

        Otherwise one player could expel another just by signing a note. For the same reason, somebody who
        signed what we voted for is the last to be dropped.
        """
        dropped, ways = self._log.chain.dropped, ways_on(self._log)
        signers = {who: signed for who, signed in self._log.signed_to_drop().items() if signed > dropped}
        unbacked = [who for who, signed in signers.items() if signed not in self.past_votes]
        expendable = dropped.union(gone, unbacked, *(vote for vote in self.past_votes if vote > dropped))
        for acceptable in (expendable, expendable.union(signers)):
            for way in ways:
                if gone <= way <= acceptable and self._me not in way:
                    return way
        return NOBODY

    def _vote_of(self, person: bytes) -> People:
        return frozenset(self._roll.latest[person].vote) if person in self._roll.latest else NOBODY

    def _signed(self, person: bytes) -> People:
        return self._log.drops.signed_by(person)
