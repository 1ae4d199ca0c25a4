"""A stop for `over` or `cheat` that reaches seats which have signed a drop, and so can't check it."""

import pytest

from p2pfish.audit.verdict import audit, audit_together
from p2pfish.table.verifier.rebuilding import OpenStage
from p2pfish.wire.log import StopAt
from tests.support.departures import AUTOPLAY, CY, ED, dealt, drop_note, dropped_by, note, vanish
from tests.support.table import Table

REST = (0, 1, 3)


def all_but_cy_sign(table):
    """Ed is gone, and Cy votes with the rest, but signs nothing."""
    cy = table.peers[2].seat
    cy.unanswered = None
    vanish(table, 4)
    assert all(table.peers[number].seat.is_frozen for number in REST)
    return table


@pytest.mark.thorough
@pytest.mark.parametrize("reason", ["over", "cheat"])
def test_the_rest_go_on_without_somebody_whose_stop_nothing_backs(reason):
    table = all_but_cy_sign(dealt(5, AUTOPLAY))
    cy = table.peers[2]
    cy.seat._note(StopAt(reason, cy.chain.chapter, cy.chain.round + 1, bytes(32)))
    table.wait(0)
    table.settle().wait(19)
    assert (dropped_by(table.settle(), *REST), table.peers[0].seat.ballot.claimants) == (set(), {CY})
    assert not table.peers[0].seat.ballot.is_stranded
    table.wait(1)
    assert dropped_by(table.settle(), *REST) == {CY, ED}
    report = audit(table.play().peers[0].record)
    assert (report.verdict, report.ruling.basis, report.ruling.quitters) == ("proved", "played", ())


def test_a_stop_for_a_place_where_the_game_was_not_over_is_not_waited_for():
    table = all_but_cy_sign(dealt(5, AUTOPLAY))
    table.peers[2].seat._note(StopAt("over", *table.peers[2].chain.place))
    table.wait(0)
    assert dropped_by(table.settle(), *REST) == {CY, ED}


def before_eds_last_lay():
    """Ed has made the game's last move, and nobody has heard it."""
    for seed in range(60):
        table = Table("go-fish", 5, ["book=2", "deal=10"], seed, manner=AUTOPLAY).settle()
        ed = table.peers[4]
        while not any(peer.chain.is_over for peer in table.peers):
            if not table.deliver_one():
                table.move_bots()
        if ed.chain.is_over:
            table.isolate(4)
            return table.settle()
    raise AssertionError("Ed never lays last")


@pytest.mark.sample(1)
@pytest.mark.parametrize("has_begun", [False, True])
def test_a_true_ending_is_not_buried_and_no_late_note_voids_it(has_begun, without_proofs):
    table = all_but_cy_sign(before_eds_last_lay())
    withheld = drop_note(table, 2, ED)
    if has_begun:  # Cy's note reaches the rest, who can't open the chapter without Cy
        table.peers[2].seat._frames.add(withheld)
        table.deliver(2, 0, withheld)
        table.isolate(2)
        assert all(isinstance(table.settle().peers[number].chain.stage, OpenStage) for number in REST)
    table.connect(2, 4)
    if has_begun:
        table.settle().connect(0, 2)
    table.settle().deliver(2, 0, withheld)
    assert {
        table.peers[number].seat.log.reason_of(table.peers[number].seat.identity.public) for number in REST
    } == {"over"}
    reports = audit_together(table.peers[number].record for number in (*REST, 4))
    assert [report.reaches_end and report.ruling.is_complete for report in reports] == [True] * 4
    assert reports[0].ruling.departures[0].stands and not reports[0].ruling.culprits


def test_a_true_ending_is_not_taken_from_somebody_who_will_not_sign_for_it(without_proofs):
    table = all_but_cy_sign(before_eds_last_lay())
    ann, lay = table.peers[0], table.peers[4].chain.rounds[-2].entries[ED].frame
    table.isolate(2)
    table.connect(0, 2)
    table.queues[2, 0].clear()
    table.deliver(2, 0, note(table, 2, StopAt("over", ann.chain.chapter, 999, bytes(32))))
    table.deliver(2, 0, lay)
    assert ann.seat._lookahead.beyond and not ann.seat.has_stopped


def test_a_true_conviction_is_not_buried():
    table = all_but_cy_sign(dealt(5, AUTOPLAY))
    table.connect(2, 4)
    table.deliver(4, 2, table.peers[4].entry(b"junk"))
    table.cut(2, 4)
    table.settle()
    for number in REST:
        assert [culprit.name for culprit in audit(table.peers[number].record).culprits] == ["Ed"]
