"""What must hold wherever a table comes to rest."""

from dataclasses import replace
from functools import cache

from p2pfish.audit.ruling import rule
from p2pfish.table.verifier.drops import read_drop
from p2pfish.table.verifier.signed import authenticate
from p2pfish.wire.log import LEAVING, Drop
from tests.search.worlds import reach
from tests.support.table import NAMES


class Checks:
    def __init__(self, moves, start):
        """`start` is the index in the trail at which the search begins."""
        self._start = start
        self._moves, self._terms = moves, moves.computers.terms
        self._liar = None if moves.liar is None else self._terms.runners[moves.liar]
        self._liars = {player.name for player in self._terms.roster if player.runner == self._liar}

    def outcome(self, world):
        """Raises AssertionError, or names the kind of ending."""
        honest = tuple(world.states[number] for number in self._moves.honest)
        ruling = self._check_records(honest, tuple(state for state in world.states if state not in honest))
        if ruling.culprits:
            return "the liar is convicted"
        return self._check_finished(world) or (f"won: {ruling.basis}" if ruling.basis else "no winner")

    @cache  # noqa: B019 (there is one for each search)
    def _check_records(self, honest, liars):
        records = [state.testimony for state in honest]
        ruling = rule(records)
        assert ruling == rule(records[::-1]), "the ruling depends on the order of the records"
        self._check_nobody_is_framed(rule([*records, *(state.testimony for state in liars)]))
        self._check_nobody_is_framed(ruling)
        for state in honest:
            self._check_agrees(state, ruling, honest)
        if liars and all(state.seat.log.chain.is_over for state in honest if not state.seat.is_dropped):
            self._check_afterthoughts(honest, liars, ruling)
        return ruling

    def _check_nobody_is_framed(self, ruling):
        assert {culprit.name for culprit in ruling.culprits} <= self._liars, "an honest player is convicted"

    def _check_agrees(self, state, ruling, honest):
        """A win in an honest record holds, unless somebody is convicted or it rests on the dropped alone."""
        alone = rule([state.testimony])
        if ruling.culprits or alone.basis in (None, "forfeit") or alone.winners == ruling.winners:
            return
        longest = max((each.testimony.trail for each in honest), key=lambda t: (len(t[-1].dropped), len(t)))
        fork = next(at.place for at in state.testimony.trail if at.place.round >= _last_drop(longest).round)
        later = {entry.author for entry in state.testimony.entries if entry.place.round > fork.round}
        runners = {state.seat.log.runner_of(author) for author in later}
        assert runners <= _dropped_in(honest), "two results, and nobody is convicted"

    def _check_afterthoughts(self, honest, liars, ruling):
        """Once the game is over, no note of the liar's takes the win from somebody who stayed for it."""
        has_quit = set(ruling.winners) & set(ruling.quitters)
        if has_quit or not ruling.is_complete or self._liars & {ruling.names[s] for s in ruling.winners}:
            return
        records = [state.testimony for state in honest]
        places = {at.place for state in (*honest, *liars) for at in state.testimony.trail[self._start :]}
        for name, frames in self._moves.forgeries(frozenset(places)):
            later = rule([*records, self._with(records[0], frames)])
            self._check_nobody_is_framed(later)
            assert later.winners == ruling.winners, f"the liar changes the result afterwards, by {name}"

    def _with(self, record, frames):
        notes = [authenticate(self._terms, frame) for frame in frames]
        if isinstance(notes[0].message.body, Drop):
            return replace(
                record, drops=[read_drop(self._terms, self._liar, n, n.message.body) for n in notes]
            )
        return replace(record, stops=frozenset((note.message.author, note.message.body) for note in notes))

    def _check_finished(self, world):
        """A connected majority of honest players finishes. Returns the name of any exception that applies."""
        terms, willing = self._terms, []
        for number in self._moves.honest:
            seat = world.states[number].seat
            if seat.log.reason_of(seat.identity.public) not in LEAVING and not seat.is_dropped:
                willing.append(number)
        links = frozenset((a, b) for a, b in world.links if a in willing and b in willing)
        for group in {reach(links, number) for number in willing}:
            seats = [world.states[number].seat for number in group]
            them = {seat.identity.public for seat in seats}
            if not terms.leaves_majority(set(terms.runners) - them):
                continue
            if all(seat.log.reason_of(seat.identity.public) in ("over", "cheat") for seat in seats):
                continue
            assert all(seat.has_stopped or seat.ballot.is_stuck for seat in seats), "it waits without a word"
            if any(seat.log.signed_to_drop()[seat.identity.public] & them for seat in seats):
                return "stuck: one of the majority has signed to drop another"
            raise AssertionError(f"a connected majority doesn't finish: {[NAMES[n] for n in sorted(group)]}")
        return None


def _last_drop(trail):
    return next((at.place for at in reversed(trail) if at.agreement), trail[-1].place)


def _dropped_in(honest):
    return frozenset().union(*(state.seat.log.drops.agreed for state in honest))
