"""Dropping somebody who is connected, and leaving a game that somebody is holding up."""

import pytest

from p2pfish.audit.verdict import audit
from p2pfish.rules.events import Left
from p2pfish.rules.options import GO_FISH
from p2pfish.table.departure.ballot import COUNTDOWN_SECONDS, Manner
from p2pfish.table.seat.status import status_of
from p2pfish.telling.absence import alert_words, vote_question
from p2pfish.telling.narration import Narrator
from tests.support.departures import ANN, BO, CY, ED, dealt, drop_note, dropped_by, vanish, vote
from tests.support.table import NAMES, Table

PATIENCE = 60


def status(peer):
    return status_of(peer.seat, peer.seat, is_bots=False)


def while_bo_thinks(**options):
    tables = (dealt(3, Manner(PATIENCE), seed=seed, **options) for seed in range(30))
    return next(table for table in tables if table.at(0).number == 1)


@pytest.mark.thorough
def test_a_thinker_is_dropped_only_once_patience_is_out_and_sees_the_countdown():
    table = while_bo_thinks(bots={2: 0})
    table.wait(10)
    vote(table, 0)
    bo = table.settle().peers[1]
    assert "Ann has asked to go on without you. Move within 50 s" in alert_words(status(bo), can_type=True)
    table.wait(49)
    assert (dropped_by(table.settle(), 0, 1), status(bo).countdown.seconds) == (set(), 1)
    table.wait(1)
    assert dropped_by(table.settle(), 0, 1) == {BO}
    report = audit(table.play().peers[0].record)
    assert (report.verdict, report.winners, sum(report.scores)) == ("incomplete", (), 26)


def test_somebody_long_overdue_still_gets_a_countdown():
    table = while_bo_thinks()
    table.wait(10 * PATIENCE)
    vote(table, 0)
    cy = table.settle().peers[2]
    assert vote_question(status(cy).vote, GO_FISH).startswith("Ann asked for a vote. Go on without Bo?")
    vote(table, 2)
    assert status(table.settle().peers[1]).countdown.seconds == COUNTDOWN_SECONDS
    table.wait(COUNTDOWN_SECONDS)
    assert dropped_by(table.settle(), 0, 2) == {BO}
    (left,) = [event for event in cy.events if isinstance(event, Left)]
    told = Narrator(table.terms.rules, cy.chain.state.names, None).tell(left)
    assert told.startswith(("Bo has been dropped by Ann and Cy.", "Bo has been dropped by Cy and Ann."))


def test_a_move_ends_the_vote():
    table = while_bo_thinks()
    table.wait(PATIENCE)
    vote(table, 0)
    vote(table.settle(), 2)
    table.settle().wait(COUNTDOWN_SECONDS - 1)
    table.play(moves=1).wait(10 * PATIENCE)
    assert not any(peer.seat.ballot.proposal or status(peer).countdown for peer in table.settle().peers)
    assert dropped_by(table, 0, 1, 2) == set()


def test_a_note_signed_early_does_not_cut_the_countdown_short():
    table = while_bo_thinks()
    vote(table, 0)
    table.settle().cut(1, 2)
    table.peers[2].seat._frames.add(frame := drop_note(table, 2, BO))
    table.deliver(2, 0, frame)
    assert not table.settle().peers[0].seat.is_frozen


def test_only_a_quit_is_told_as_leaving():
    table = dealt(3, Manner(is_autoplay=True))
    table.apply(table.peers[2], table.peers[2].seat.quit())
    (left,) = [event for event in table.settle().peers[0].events if isinstance(event, Left)]
    names = table.peers[0].chain.state.names
    assert Narrator(table.terms.rules, names, None).tell(left).startswith("Cy has left the game.")


@pytest.mark.parametrize(
    ("trouble", "reason", "leaving"),
    [
        (None, "quit", "forfeits"),
        ("missing", "gave-up", "gives-up"),
        ("overdue", "gave-up", "gives-up"),
    ],
)
def test_leaving_is_a_quit_only_if_nobody_is_holding_the_game_up(trouble, reason, leaving):
    table = Table(manner=Manner(PATIENCE)).settle()
    other, leaver = table.at(0), table.at(1)
    if trouble == "missing":
        table.cut(0, 1)
    table.wait(PATIENCE if trouble == "overdue" else PATIENCE - 1)
    assert status(leaver).leaving == leaving
    table.apply(leaver, leaver.seat.quit())
    if trouble == "missing":
        table.connect(0, 1)
    report = audit(table.settle().peers[other.number].record)
    assert leaver.seat.log.reason_of(leaver.seat.identity.public) == reason
    assert (report.winners, report.awaited) == ((0,) * (reason == "quit"), [])


def reconnect_often(table, number, seconds):
    for _ in range(seconds // 10):
        table.isolate(number)
        table.settle()
        for other in set(range(len(table.peers))) - {number}:
            table.connect(number, other)
        table.settle().wait(10)
    return table.settle()


def test_reconnecting_wins_a_staller_no_time_and_no_forfeit():
    table = Table(manner=Manner(PATIENCE)).settle()
    staller, waiter = table.at(0), table.at(1)
    reconnect_often(table, staller.number, PATIENCE)
    assert waiter.seat.reason_to_leave == "gave-up"


def test_reconnecting_does_not_end_the_vote_on_somebody_overdue():
    table = while_bo_thinks()
    table.wait(PATIENCE)
    vote(table, 0)
    vote(table.settle(), 2)
    assert dropped_by(reconnect_often(table, 1, 20), 0, 2) == {BO}


def test_the_last_who_is_left_wins_when_the_others_quit_and_go():
    table = dealt(3)
    for number in (1, 2):
        table.apply(table.peers[number], table.peers[number].seat.quit())
        table.settle().isolate(number)
        table.settle()
    report = audit(table.peers[0].record)
    assert ([report.people[seat].name for seat in report.winners], report.ruling.basis) == (
        ["Ann"],
        "forfeit",
    )


def test_two_who_have_signed_to_drop_each_other_are_told_why_they_cannot_go_on():
    table = dealt(3)
    for signer, other in ((0, 1), (1, 0)):
        vanish(table, other)
        vote(table, 2)
        table.settle()
        vote(table, signer)  # only the signer hears both votes
        table.isolate(signer)
        if signer == 0:
            table.connect(1, 2)
    table.connect(0, 1)
    table.settle().wait(20)
    for number, them in ((0, BO), (1, ANN)):
        seat = table.settle().peers[number].seat
        assert seat.log.signed_to_drop()[seat.identity.public] == {them} and seat.ballot.gone == {CY}
        words = alert_words(status(table.peers[number]), can_type=True)
        assert f"{NAMES[number]} has signed to go on without {NAMES[1 - number]}." in words
        assert "two endings" in words and "type quit" in words and seat.ballot.is_stuck
    for peer in table.peers[:2]:
        table.apply(peer, peer.seat.quit())
    for peer in table.settle().peers[:2]:
        report = audit(peer.record)
        assert (peer.seat.has_stopped, report.winners, report.ruling.quitters) == (True, (), ())


def test_somebody_who_never_votes_can_be_dropped_too():
    table = dealt(5)
    vanish(table, 4)
    vote(table, 0, 1, 3)
    ann = table.settle().peers[0]
    assert not status(ann).vote.stallers
    table.wait(20)
    assert "To go on without Cy too, type: drop Cy" in alert_words(status(ann), can_type=True)
    vote(table, 0, without=CY)
    vote(table.settle(), 1, 3)
    table.settle().wait(COUNTDOWN_SECONDS)
    assert dropped_by(table.settle(), 0, 1, 3) == {CY, ED}
