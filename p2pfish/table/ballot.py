"""One person's part in the vote on going on without somebody.

Everybody works out the same proposal from the same signed notes, so the votes meet without a leader.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from p2pfish.rules.moves import IllegalMove
from p2pfish.table.drops import NOBODY, People
from p2pfish.table.log import Log
from p2pfish.table.roll import Roll
from p2pfish.table.watch import LEAST_PATIENCE, Delay, Watch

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
    return not log.stopped_people() <= log.chain.dropped or log.drops.are_pending(log.chain)


class Ballot:
    def __init__(self, log: Log, roll: Roll, me: bytes, manner: Manner) -> None:
        self._log = log
        self._roll = roll
        self._me = me
        self._manner = manner
        self.watch = Watch(log, me, manner.patience)
        self.proposal = NOBODY  # all whom the game would be without, earlier chapters' too
        self.past_votes: set[People] = set()
        self.present = {me}
        self._accepted = NOBODY
        self.called: dict[bytes, Delay] = {}  # on whom this person has started a vote, and why
        self._needed = NOBODY  # the proposal, but for any vote that a person has started
        self._now = 0.0
        self._last_whole = 0.0  # when nobody had left the chapter
        self._snoozed_until = -math.inf

    @property
    def vote(self) -> People:
        is_for = self._manner.is_autoplay or self.proposal in (self._accepted, self._signed(self._me))
        return self.proposal if is_for else NOBODY

    @property
    def is_asking(self) -> bool:
        return bool(self.proposal) and not self.vote and self._now >= self._snoozed_until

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
    def is_stranded(self) -> bool:
        """Patience is out, and the rest can't go on alone."""
        patience = max(self._manner.patience, LEAST_PATIENCE["silent"])
        return not self.proposal and (bool(self.gone) or self._now - self._last_whole >= patience)

    @property
    def is_stuck(self) -> bool:
        """Stranded, and not because somebody who is here is thinking about a move."""
        return self.is_stranded and (needs_chapter(self._log) or not self.watch.waits("thinking"))

    def update(self, now: float, present: set[bytes]) -> None:
        self._now, self.present = now, present
        if not needs_chapter(self._log):
            self._last_whole = now
        voters = present - self._needed if self._needed else ()
        self.watch.update(
            now, present, [who for who in voters if self._vote_of(who) <= self._log.chain.dropped]
        )
        self._propose()

    def go_on(self, without: bytes | None) -> None:
        """Vote for the proposal. With none, or with somebody named, start a vote."""
        if without or not self.proposal:
            late = self.watch.late
            called = frozenset([without] if without else self.watch.waits("unreachable") or late)
            if not called or not called <= self.proposal.union(late):
                raise IllegalMove(f"The game isn't waiting for {'them' if without else 'anybody else'}.")
            if not self._best_without(self.gone.union(self.called, called)):
                raise IllegalMove(self.obstacle(called))
            self.called |= {who: late[who] for who in called - self.proposal}
            self._propose()
        self._accepted = self.proposal

    def wait(self) -> None:
        if self._signed(self._me) > self._log.chain.dropped and self.vote:
            raise IllegalMove("Everybody had voted, so it is too late to take your vote back.")
        if not self.proposal:
            raise IllegalMove("There is no vote under way.")
        self._accepted, self.called = NOBODY, {}
        self._snoozed_until = self._now + max(self._manner.patience, _LEAST_SNOOZE_SECONDS)

    def obstacle(self, without: People) -> str:
        """Why the game can't go on without these people."""
        chain = self._log.chain
        if not without:
            return "The players have not agreed on who goes on."
        if not chain.state.game.is_dealt:
            return "The game can't go on without them before the cards are dealt."
        if (
            chain.state.terms.leaves_majority(chain.dropped | without)
            and chain.state.terms.rules.kind.has_teams
        ):
            return "Fish can fill only one empty seat at a time."
        return "Too few would be left to go on: it takes more than half of the table."

    def _propose(self) -> None:
        self.called = dict(self.called.items() & self.watch.late.items())
        gone, called = self.gone, self._called_by_others().union(self.called)
        self._needed = self._best_without(gone) if gone or needs_chapter(self._log) else NOBODY
        proposal = (self._best_without(gone | called) if called else NOBODY) or self._needed
        if proposal != self.proposal:
            self.proposal, self._accepted, self._snoozed_until = proposal, NOBODY, -math.inf

    @property
    def gone(self) -> People:
        stopped = self._log.stopped_people() - self._log.chain.dropped
        return stopped | self.watch.overdue("unreachable", "silent")

    def _called_by_others(self) -> People:
        """A bot in a person's seat joins such a vote only once its own patience is out."""
        others = self.present - {self._me} - self._log.chain.dropped - self.gone
        named = NOBODY.union(*(here.called for who, here in self._roll.latest.items() if who in others))
        return named.intersection(
            self.watch.overdue("thinking") if self._manner.is_autoplay else self.watch.late
        )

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
