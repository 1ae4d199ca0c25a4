"""Pauses, finishing later and the clock, between whole computers."""

from random import Random

import pytest
from msgspec.structs import replace

from p2pfish.bots.bot import Bot
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import make_rules
from p2pfish.table.departure.ballot import COUNTDOWN_SECONDS, Manner
from p2pfish.table.seat.party import OWNER
from p2pfish.table.seat.status import status_of
from p2pfish.table.tempo.pauses import Paused, Pauses, WentOn
from p2pfish.table.verifier.terms import write_terms
from p2pfish.wire import limits
from p2pfish.wire.log import Halt, Here, Lift
from tests.simulator.world import World
from tests.support.departures import ANN, BO, CY, dealt
from tests.support.table import identity, player

pytestmark = pytest.mark.usefixtures("without_proofs")
PATIENCE = 20
HERE = Here(1, (), (), (), (), (), ())


@pytest.fixture
def world(monkeypatch):
    """Dealt, and nobody moves unless told to. Its computers are in the order of their seats."""
    monkeypatch.setattr(Bot, "choose", lambda *_: None)
    monkeypatch.setattr("tests.simulator.world.Computer._vote", lambda _: None)

    def deal(game="go-fish", is_autoplay=False):
        rules = make_rules(game, 4, ["deck=48"]) if game == "fish" else make_rules(game, 3, ["book=2"])
        terms = write_terms(
            rules, [player(number, Random(number).randbytes(32)) for number in range(rules.seats)]
        )
        made = World(terms, [(identity(n), Manner(PATIENCE, is_autoplay)) for n in range(rules.seats)], 0)
        assert made.run(10, lambda: any(c.seat.view and c.seat.view.on_turn for c in made.computers))
        made.run(3)
        turn = made.computers[0].seat.view.game.turn
        return made, *sorted(made.computers, key=lambda c: (c.seat.view.seat - turn) % rules.seats)

    return deal


def status(computer):
    return status_of(computer.seat, computer.seat, is_bots=False)


def name(computer):
    return computer.party.players[OWNER].name


def moves(computer):
    computer.act(computer.seat.wish(computer.seat.view.choices()[0]))


def do(computer, action, *arguments):
    computer.act(getattr(computer.party, action)(*arguments))
    computer.world.run(1)


def test_a_move_waits_until_anybody_goes_on(world):
    table, first, second, third = world()
    do(second, "pause", OWNER)
    moves(first)
    table.run(5)
    assert [(c.seat.tempo.moves, status(c).pauses) for c in table.computers] == [
        (0, (Paused(name(second), False),))
    ] * 3
    do(third, "go_on", OWNER)
    assert [(c.seat.tempo.moves, status(c).pauses) for c in table.computers] == [(1, ())] * 3


def test_whoever_was_lifted_pauses_again_only_after_a_move(world):
    _, first, second, third = world()
    do(second, "pause", OWNER)
    do(first, "go_on", OWNER)
    with pytest.raises(IllegalMove, match="before the next move"):
        second.party.pause(OWNER)
    do(third, "pause", OWNER)
    do(third, "go_on", OWNER)
    moves(first)
    first.world.run(2)
    do(second, "pause", OWNER)
    assert status(first).pauses == (Paused(name(second), False),)


def test_a_pause_stops_the_wait_for_a_missing_player_and_does_not_reset_it(world):
    table, first, second, third = world()
    third.switch_off()
    table.run(15)
    (before,) = status(first).missing
    do(second, "pause", OWNER)
    table.run(10 * PATIENCE)
    assert (status(first).missing, status(first).vote) == ((), None)
    do(first, "go_on", OWNER)
    (after,) = status(first).missing
    assert 10 <= before.seconds <= after.seconds <= before.seconds + 2
    table.run(PATIENCE - 10)
    assert status(first).vote.names == (name(third),)


def test_a_staller_cannot_pause_a_vote(world):
    table, first, second, third = world(is_autoplay=True)
    do(first, "pause", OWNER)
    do(second, "vote", True, first.seat.view.seat)
    assert not any(status(computer).pauses for computer in table.computers)
    with pytest.raises(IllegalMove, match="during a vote"):
        second.party.pause(OWNER)
    table.run(PATIENCE + 2 * COUNTDOWN_SECONDS)
    assert third.seat.log.chain.dropped == {first.identity.public}


def test_a_table_waits_90_seconds_for_a_declaration_and_only_its_maker_may_move(world):
    table, first, second, *_ = world("fish")
    do(second, "pause", OWNER, True)
    moves(first)
    table.run(limits.DECLARING_SECONDS - 3)
    assert (first.seat.tempo.moves, status(first).pauses) == (0, (Paused(name(second), True),))
    assert not second.seat.tempo.holds_back(second.identity.public)
    table.run(5)
    assert (first.seat.tempo.moves, status(first).pauses) == (1, ())


def test_go_fish_has_nothing_to_declare(world):
    with pytest.raises(IllegalMove, match="no declarations"):
        world()[1].party.pause(OWNER, True)


@pytest.mark.thorough
def test_seats_on_autoplay_do_not_wait_for_ever(world):
    table, first, second, _ = world(is_autoplay=True)
    do(first, "pause", OWNER)
    first.switch_off()
    table.run(limits.UNATTENDED_SECONDS - 10)
    assert status(second).pauses
    table.run(10 + 2 * PATIENCE)
    assert second.seat.log.chain.dropped == {first.identity.public}


def test_finishing_later_takes_everybody(world):
    table, first, second, third = world()
    do(first, "finish_later")
    do(second, "finish_later")
    assert (status(third).later.is_asking, status(first).later.awaited) == (True, (name(third),))
    do(third, "go_on", OWNER)
    assert [(status(c).later, c.seat.tempo.later.is_agreed) for c in table.computers] == [(None, False)] * 3
    with pytest.raises(IllegalMove, match="after the next move"):
        first.party.finish_later()
    moves(first)
    table.run(2)
    do(third, "finish_later")
    assert not any(c.seat.tempo.later.is_agreed for c in table.computers), "an old yes was counted"
    do(first, "finish_later")
    do(second, "finish_later")
    assert all(computer.seat.tempo.later.is_agreed for computer in table.computers)


def test_an_offer_that_nobody_answers_lapses(world):
    table, first, *_ = world()
    do(first, "finish_later")
    table.run(limits.OFFER_SECONDS + 1)
    assert status(first).later is None


def test_an_offer_lapses_if_somebody_vanishes_before_answering(world):
    table, first, second, third = world(is_autoplay=True)
    third.switch_off()
    do(first, "finish_later")
    table.run(limits.WITHDRAWAL_SECONDS + 2 * PATIENCE)
    assert second.seat.log.chain.dropped == {third.identity.public}


def test_patience_drops_nobody_who_was_sent_home_by_a_yes_that_was_then_taken_back(world):
    table, first, second, third = world()
    do(first, "finish_later")
    do(second, "finish_later")
    first.switch_off()  # as if the third had said yes to it alone
    do(third, "go_on", OWNER)
    table.run(5 * PATIENCE)
    assert (status(second).later, status(second).vote, status(second).can_start_vote) == (None, None, True)


def test_an_offer_that_was_declined_protects_nobody_later(world):
    table, first, second, third = world()
    do(first, "finish_later")
    do(second, "finish_later")
    do(third, "go_on", OWNER)
    table.run(2)
    first.switch_off()
    table.run(2 * PATIENCE)
    assert status(second).vote.names == (name(first),)


def test_after_a_game_was_put_away_only_a_person_starts_a_vote(world):
    table, first, second, third = world(is_autoplay=True)
    first.party.was_put_away = second.party.was_put_away = True
    third.switch_off()
    table.run(5 * PATIENCE)
    assert (status(first).vote, first.party.is_stuck, first.seat.reason_to_leave) == (None, False, "gave-up")
    do(first, "vote", True, None)
    table.run(5)
    assert second.seat.log.chain.dropped == {third.identity.public}


def test_the_clock_stands_in_a_pause_and_starts_afresh_with_each_move(world):
    table, first, second, _ = world()
    for computer in table.computers:
        computer.seat.tempo.clock = 30
    table.run(10)
    do(second, "pause", OWNER)
    table.run(100)
    assert {status(computer).clock for computer in table.computers} <= {20, 21}
    do(second, "go_on", OWNER)
    moves(first)
    table.run(2)
    assert {status(computer).clock for computer in table.computers} <= {28, 29, 30}


@pytest.fixture
def pauses():
    return Pauses(dealt(3).peers[0].chain.state)


@pytest.mark.parametrize(
    "lie",
    [Halt(CY, False, 5), Halt(b"x" * 32, False, 5), Halt(BO, False, 6), Halt(BO, True, 5)],
    ids=["for another's seat", "for no seat", "after a move that is yet to come", "to declare in Go Fish"],
)
def test_a_false_pause_counts_for_nothing(pauses, lie):
    assert pauses.follow({BO: replace(HERE, halts=(lie,))}, 5, 0) == []


@pytest.mark.parametrize("lie", [Lift(ANN, False, 5, CY), Lift(ANN, False, 99, BO), Lift(ANN, False, 4, BO)])
def test_a_false_lift_counts_for_nothing(pauses, lie):
    heard = {ANN: replace(HERE, halts=(Halt(ANN, False, 5),)), BO: replace(HERE, lifts=(lie,))}
    assert pauses.follow(heard, 5, 0) == [Paused("Ann", False)]


@pytest.mark.parametrize("again", [5, 4])
def test_a_changed_program_cannot_pause_again_before_the_next_move(pauses, again):
    def bo(*halts):
        return {BO: replace(HERE, halts=halts)}

    pauses.follow(bo(Halt(BO, False, 5)), 5, 0)
    assert pauses.follow(bo(), 5, 0) == [WentOn("Bo")]
    assert pauses.follow(bo(Halt(BO, False, again)), 5, 0) == []
    assert pauses.follow(bo(Halt(BO, False, 6)), 6, 0) == [Paused("Bo", False)]
