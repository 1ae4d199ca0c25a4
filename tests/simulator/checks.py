"""What must hold after any faults. The checks use what no player has: every disk and every seed."""

from collections import Counter
from contextlib import suppress
from itertools import pairwise

from p2pfish.audit.passes import OpeningsPass
from p2pfish.audit.ruling import rule
from p2pfish.audit.testimony import as_testimony
from p2pfish.cards import mask_of
from p2pfish.crypto.elgamal import decrypt
from p2pfish.crypto.seed import card_key
from p2pfish.rules.events import Forfeited, Left, Redealt
from p2pfish.rules.options import BOOK, END, RANK_COUNT
from p2pfish.table.seat.journal import read_opening
from p2pfish.table.verifier.rebuilding import SiftStage
from p2pfish.table.verifier.signed import authenticate
from p2pfish.wire.codec import Malformed
from p2pfish.wire.log import LEAVING, Drop, Entry
from tests.support.table import as_seen_by


def waits_only_for_want_of_players(world):
    """With the network whole, a game may wait only if those who are left can't go on alone."""
    playing = [computer for computer in world.computers if computer.is_on and not computer.seat.has_stopped]
    if playing:
        assert all(computer.seat.ballot.is_stuck for computer in playing), "it would never give up"
        lost = {computer.identity.public for computer in world.computers if computer not in playing}
        for computer in playing:
            lost |= computer.seat.log.signed_to_drop()[computer.identity.public]
        chain = playing[0].seat.log.chain
        assert lost > chain.dropped and not chain.state.can_go_on_without(lost), "it stalled"
    return int(bool(playing))


def ended_soundly(world):
    seats = [seat for computer in world.computers for seat in computer.party.seats]
    dropped = frozenset().union(*(seat.log.drops.agreed for seat in seats))
    records = [as_testimony(computer.seat.log) for computer in world.computers]
    ruling = rule(records)
    assert ruling == rule(records[::-1]), "the ruling depends on the order of the records"
    if ruling.culprits or any(seat.is_behind for seat in seats):
        assert _only_the_dropped_knew(world, dropped, ruling), "an honest player was blamed or halted"
        return Counter(["abandoned", "an old copy, whose later messages only the dropped held"])
    _nobody_signed_twice(world)
    assert not any(seat.log.convictions for seat in seats), "an honest player was blamed"
    # Those who went home owe nothing to the dropped, nor to an old copy of somebody who had stopped.
    unowed = [dropped.union(computer.seat.log.stops) for computer in world.computers if computer.is_filed]
    waiting = {computer.identity.public for computer in world.computers if not computer.seat.has_stopped}
    assert waiting <= set().union(*unowed), "it stalled with everybody back"

    remaining = [
        computer
        for computer in world.computers
        if computer.identity.public not in dropped | waiting
        and computer.seat.log.reason_of(computer.identity.public) not in LEAVING
    ]
    if not remaining:
        return Counter(["abandoned"])
    witness = max((computer.seat for computer in remaining), key=lambda seat: seat.log.chain.round)
    chain, events = witness.log.chain, _open_every_card(world, witness)
    for computer in remaining:
        for seat in computer.party.seats:
            assert chain.trail.passes_through(seat.log.chain.round, seat.log.chain.previous), "two histories"
            assert seat.log.chain.is_over == chain.is_over, "somebody missed the end"
        own = rule([as_testimony(computer.seat.log)])
        is_unconfirmed = not all(departure.stands for departure in own.departures)
        assert own.winners == ruling.winners or (is_unconfirmed and not own.winners), "two rulings"
        stored = computer.disk.messages(world.terms).keys() - world.forgotten.keys()
        kept = {signed.frame for seat in computer.party.seats for signed in seat.log.kept}
        lost = [computer.disk.messages(world.terms)[frame] for frame in stored - kept]
        assert all(_is_off(chain, message) for message in lost), "a stored message is lost"
        if view := computer.seat.view:
            assert computer.events == as_seen_by(view.seat, events)[: len(computer.events)]
    if chain.is_over and (rules := world.terms.rules).has(END, "books"):
        assert sum(chain.state.game.scores) == 4 * rules[RANK_COUNT] // rules[BOOK], "a book is missing"
    leavers = [event for event in events if isinstance(event, Left)]
    return Counter(
        {
            "finished" if chain.is_over else "abandoned": 1,
            f"ruling: {ruling.basis or 'no winner'}": 1,
            "finished after a departure": int(chain.is_over and bool(leavers)),
            "finished after two or more": int(chain.is_over and len(leavers) > 1),
            "finished with a substitute": int(chain.is_over and any(left.substitute for left in leavers)),
            "finished after a forfeit": int(chain.is_over and any(isinstance(e, Forfeited) for e in events)),
            "finished after a redeal": int(chain.is_over and any(isinstance(e, Redealt) for e in events)),
        }
    )


def _is_off(chain, message):
    """Whether it is an entry that the game has gone on without."""
    place = isinstance(message, Entry) and (message.chapter, message.round, message.previous)
    return place and not any(
        before.place == place and not after.agreement for before, after in pairwise(chain.trail)
    )


def _only_the_dropped_knew(world, dropped, ruling):
    """The one way in which an honest player can come to sign twice."""
    exposed = {
        computer.seat.identity.public
        for computer, holders in world.forgotten.values()
        if holders and all(holder.identity.public in dropped for holder in holders)
    }
    players = {p.name: p for c in world.computers for p in c.seat.log.chain.state.players.values()}
    troubled = {players[culprit.name].runner for culprit in ruling.culprits}
    troubled |= {c.identity.public for c in world.computers if any(seat.is_behind for seat in c.party.seats)}
    return troubled <= exposed


def _nobody_signed_twice(world):
    slots = {}
    for frame in world.frames - world.forgotten.keys():
        with suppress(Malformed):  # a Have or a Done
            message = authenticate(world.terms, frame).message
            if isinstance(message, Entry):
                slot = message.author, message.chapter, message.round
            elif isinstance(message.body, Drop):
                slot = message.author, message.body.dropped
            else:
                continue
            assert slots.setdefault(slot, frame) == frame, "somebody signed twice"


def _open_every_card(world, witness):
    """Replay the game with all the seeds. Each card must be in one place throughout."""
    journals = [journal for computer in world.computers for journal in computer.disk.journals.values()]
    seeds = {opening.identity: opening.seed for opening in (read_opening(journal[0]) for journal in journals)}
    openings = OpeningsPass(world.terms, seeds)
    chain, state = openings.log.chain, openings.log.chain.state
    for signed in witness.log.kept:
        stage, number = chain.stage, chain.round
        openings.run([signed])
        hands = list(openings.sight.hands.held.values())
        assert sum(hands).bit_count() == sum(hand.bit_count() for hand in hands), "a card is in two hands"
        if isinstance(stage, SiftStage) and chain.round > number:
            key = sum(card_key(seeds[member], world.terms.game_id, member) for member in state.members)
            pond = [decrypt(card, key) for (card,) in state.pond]
            assert len(set(pond)) == len(pond), "a card is in the pond twice"
            assert mask_of(pond) + sum(hands) == state.game.in_play, "a card was lost or doubled"
        if state.game.is_between_moves:
            assert tuple(hand.bit_count() for hand in _by_seat(openings)) == state.game.counts
    assert not openings.log.convictions and not openings.strays, "the record doesn't open"
    assert chain.previous == witness.log.chain.previous
    return [event for moment in openings.moments for event in moment.events]


def _by_seat(openings):
    return [hand for _, hand in sorted(openings.sight.hands.held.items())]
