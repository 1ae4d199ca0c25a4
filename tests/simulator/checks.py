"""What must hold after any faults. The checks use what no player has: every disk and every seed."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from p2pfish.audit.passes import OpeningsPass
from p2pfish.crypto.elgamal import decrypt
from p2pfish.crypto.seed import card_key
from p2pfish.rules.cards import mask_of
from p2pfish.rules.events import Left, Redealt
from p2pfish.table.rebuilding import SiftStage
from p2pfish.table.seat import read_opening
from p2pfish.table.signed import authenticate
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
    _nobody_signed_twice(world)
    seats = [seat for computer in world.computers for seat in computer.party.seats]
    assert not any(seat.log.convictions for seat in seats), "an honest player was blamed"
    assert not any(seat.is_behind for seat in seats), "a journal lacked something that was sent"
    assert all(computer.seat.has_stopped for computer in world.computers), "it stalled with everybody back"

    dropped = frozenset().union(*(seat.log.drops.agreed for seat in seats))
    remaining = [
        computer
        for computer in world.computers
        if computer.identity.public not in dropped
        and computer.seat.log.reason_of(computer.identity.public) not in LEAVING
    ]
    if not remaining:
        return Counter(["abandoned"])
    witness = max((computer.seat for computer in remaining), key=lambda seat: seat.log.chain.round)
    chain, events = witness.log.chain, _open_every_card(world, witness)
    for computer in remaining:
        for seat in computer.party.seats:
            assert chain.passes_through(seat.log.chain.round, seat.log.chain.previous), "two histories"
            assert seat.log.chain.is_over == chain.is_over, "somebody missed the end"
        if view := computer.seat.view:
            # Only substitutes are redealt cards, and no computer's own seat is one.
            public = [replace(event, cards=0) if isinstance(event, Redealt) else event for event in events]
            assert computer.events == as_seen_by(view.seat, public)[: len(computer.events)]
    if chain.is_over and not world.terms.rules.kind.has_teams:
        assert sum(chain.state.game.scores) == 52 // world.terms.rules["book"], "a book is missing"
    leavers = [event for event in events if isinstance(event, Left)]
    return Counter(
        {
            "finished" if chain.is_over else "abandoned": 1,
            "finished after a departure": int(chain.is_over and bool(leavers)),
            "finished after two or more": int(chain.is_over and len(leavers) > 1),
            "finished with a substitute": int(chain.is_over and any(left.substitute for left in leavers)),
            "finished after a redeal": int(chain.is_over and any(isinstance(e, Redealt) for e in events)),
        }
    )


def _nobody_signed_twice(world):
    slots = {}
    for frame in world.frames:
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
