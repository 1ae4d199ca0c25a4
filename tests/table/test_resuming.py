"""Computers that come back with an old copy of their journals, or a damaged one."""

from itertools import takewhile
from random import Random

import pytest

from p2pfish.audit.ruling import rule
from p2pfish.audit.testimony import as_testimony
from p2pfish.rules.options import make_rules
from p2pfish.table.departure.ballot import Manner
from p2pfish.table.seat.journal import Stored, read_items
from p2pfish.table.seat.party import OWNER, Party
from p2pfish.table.seat.seat import Seat
from p2pfish.table.verifier.terms import write_terms
from p2pfish.table.verifier.trail import Trail
from p2pfish.wire.codec import encode
from p2pfish.wire.journal import GAP, Kept
from p2pfish.wire.log import Entry, Holding, Player
from tests.simulator.world import World
from tests.support.departures import ANN, AUTOPLAY, BO, CY, dealt, drop_note, vanish
from tests.support.table import identity, player

pytestmark = pytest.mark.usefixtures("without_proofs")


def world_of(people, bots=0, patience=600, game="go-fish", settings=("book=2", "deal=8")):
    """Any bots are Bo's."""
    roster, bo = [player(number) for number in range(people)], identity(1)
    roster += [Player(bo.for_bot(name).public, name, "bot", bo.public, bytes(32)) for name in "XY"[:bots]]
    terms = write_terms(make_rules(game, len(roster), settings), roster)
    return World(
        terms, [(identity(number), Manner(patience, is_autoplay=True)) for number in range(people)], 0
    )


def entries_of(computer, whose):
    seats = {seat.identity.public for seat in whose.party.seats}
    return [
        s.frame for s in computer.seat.log.kept if isinstance(s.message, Entry) and s.message.author in seats
    ]


def ends_well(world):
    assert world.run(900, lambda: all(computer.seat.is_finished for computer in world.computers))
    ruling = rule([as_testimony(computer.seat.log) for computer in world.computers])
    assert (ruling.is_complete, ruling.culprits) == (True, ())
    assert not any(seat.is_behind for computer in world.computers for seat in computer.party.seats)


def only_ann_knows_bos_last_move(world):
    """Returns Bo's disk from before it. Ann and Bo are off, and Cy is back."""
    ann, bo, cy = world.computers[:3]
    assert world.run(
        300,
        lambda: (
            any(seat.view and seat.view.on_turn for seat in bo.party.seats)
            and len({computer.seat.log.chain.place for computer in world.computers}) == 1
        ),
    )
    cy.switch_off()
    before = bo.disk.copy()
    world.run(5)
    ann.switch_off(), bo.switch_off()
    assert len(entries_of(ann, bo)) > len(entries_of(cy, bo))
    cy.switch_on()
    return before


@pytest.mark.parametrize("bots", [0, 1])
def test_an_old_copy_waits_for_all_takes_its_moves_back_and_plays_on(bots):
    world = world_of(3, bots)
    ann, bo, cy = world.computers
    bo.disk = only_ann_knows_bos_last_move(world)
    bo.switch_on()
    world.run(60)
    assert set(entries_of(bo, bo)) < set(entries_of(ann, bo))
    assert bo.seat.recall.unanswered() == {ann.identity.public}
    assert bo.identity.public not in cy.seat.ballot.delays.late  # so he is not dropped for waiting
    ann.switch_on()
    ends_well(world)


def test_answers_come_through_others():
    world = world_of(3)
    ann, bo, _ = world.computers
    bo.disk = only_ann_knows_bos_last_move(world)
    world.block(ann, bo, 10_000)
    ann.switch_on(), bo.switch_on()
    ends_well(world)


def test_an_old_copy_can_go_on_without_somebody_who_never_answers():
    world = world_of(3, patience=5)
    ann, bo, cy = world.computers
    bo.disk = only_ann_knows_bos_last_move(world)
    bo.switch_on()
    assert world.run(60, lambda: bo.seat.log.chain.dropped == {ann.identity.public})
    ann.switch_on()
    world.keeps_everyone = True
    assert world.run(900, lambda: bo.seat.has_stopped and cy.seat.has_stopped)
    assert bo.seat.log.chain.is_over and not bo.seat.is_behind


def test_a_liar_who_answers_with_moves_that_nobody_has_is_dropped_and_not_the_asker():
    world = world_of(3, patience=5)
    ann, bo, cy = world.computers
    world.run(3)
    answers = ann.seat.recall.answers
    ann.seat.recall.answers = lambda beyond_gaps: tuple(
        Holding(each.nonce, each.seat, each.chapter, 10_000, b"") for each in answers(beyond_gaps)
    )
    bo.switch_off(), bo.switch_on()
    assert world.run(90, lambda: cy.seat.log.chain.dropped)
    assert cy.seat.log.chain.dropped == {ann.identity.public}


def test_an_answer_is_met_only_once_its_notes_are_held():
    table = dealt(3)
    frame = drop_note(table, 1, CY)
    table.deliver(1, 0, frame)
    answer, bo = table.peers[0].seat.recall.holding(BO, beyond_gaps=False), table.peers[1].seat
    assert not bo.recall.is_met(answer)
    bo.offer([frame])
    assert bo.recall.is_met(answer)


@pytest.mark.parametrize("reason", ["stopped", "left the chapter"])
def test_no_answer_holds_up_a_seat_that_can_sign_nothing_there(reason):
    table = dealt(3, AUTOPLAY)
    bo = table.peers[1].seat
    answer = Holding(b"", BO, table.terms.game_id, 10_000, b"")
    assert not bo.recall.is_met(answer)
    bo.quit() if reason == "stopped" else vanish(table, 2)
    assert bo.recall.is_met(answer)


def test_an_old_copy_that_has_passed_the_start_of_its_own_chapter_goes_back_to_it():
    table = dealt(3)
    ann, place = table.peers[0], table.peers[0].chain.place
    notes = [drop_note(table, number, CY) for number in (0, 1)]
    table.play(moves=2)

    def take(frame):
        ann.journal.append(encode(Kept(frame, False)))
        return Seat(identity(0), ann.journal, Random(0))

    assert take(notes[0]).overshot is None  # Bo may yet name a later round
    copy = take(notes[1])
    assert (copy.overshot, copy.log.chain.dropped) == (place, set())
    assert copy.log.drops.passed_over(CY, copy.log.chain.trail) is None
    chain = Party(identity(0), {OWNER: ann.journal}, Random(0), Manner(), is_resumed=True).owner.log.chain
    assert (chain.round, chain.dropped) == (place.round, {CY})


def test_a_seat_has_passed_over_no_chapter_that_it_is_in_or_about_to_begin():
    table = dealt(3, AUTOPLAY)
    vanish(table, 2)
    log = table.play(moves=2).peers[0].seat.log
    assert log.drops.passed_over(ANN, log.chain.trail) is None
    assert log.drops.passed_over(ANN, Trail(takewhile(lambda at: not at.dropped, log.chain.trail))) is None


def test_a_second_copy_that_is_live_halts_the_first():
    world = world_of(2)
    ann, bo = world.computers
    world.run(3)
    assert bo.seat.is_started
    from_the_copy = type(bo.seat)(bo.identity, bo.disk.journals[0], Random(0)).quit()
    (link,) = bo.links
    bo.seat.receive(link, next(read_items(world.terms, [from_the_copy[-1].item])).signed.frame)
    assert bo.seat.is_behind and bo.seat.quit() == [] and not ann.seat.has_stopped


@pytest.mark.parametrize("bots", [0, 1])
def test_a_gap_is_refilled_and_the_moves_beyond_it_are_kept(bots):
    world = world_of(3, bots)
    ann, bo, _ = world.computers
    only_ann_knows_bos_last_move(world)
    signed = entries_of(bo, bo)
    for number, journal in bo.disk.journals.items():
        journal[4 + number : 7 + number] = [GAP]
    bo.switch_on()
    world.run(10)
    assert set(entries_of(bo, bo)) == set(signed)
    ann.switch_on()
    ends_well(world)


def test_what_follows_a_gap_is_not_taken_on_trust():
    world = world_of(2)
    world.run(3)
    frame = world.computers[0].seat.log.kept[0].frame
    forged = encode(Kept(frame[:-1] + bytes([frame[-1] ^ 1]), False))
    items = list(
        read_items(world.terms, [encode(Kept(frame, False)), GAP, forged, encode(Kept(frame, False))])
    )
    assert [(type(item), item.is_proved) for item in items] == [(Stored, True), (Stored, False)]


def test_a_copy_from_before_a_substitute_sat_down_still_has_its_secrets():
    world = world_of(4, patience=2, game="fish", settings=["deck=48"])
    world.run(3)
    disks = {computer: computer.disk.copy() for computer in world.computers}
    leaver = world.computers[3]
    leaver.switch_off()
    assert world.run(
        60,
        lambda: any(
            len(c.party.seats) > 1 and c.party.seats[1].view.hand
            for c in world.computers
            if len(c.party.seats) > 1 and c.party.seats[1].view
        ),
    )
    runner = next(computer for computer in world.computers if len(computer.party.seats) > 1)
    runner.switch_off()
    runner.disk = disks[runner]
    runner.switch_on()
    world.keeps_everyone = True
    leaver.switch_on()
    ends_well(world)
