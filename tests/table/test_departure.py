"""Going on without somebody: the vote, the agreement and the rebuilt pond."""

import pytest
from msgspec.structs import replace

from p2pfish.audit.verdict import audit
from p2pfish.crypto.elgamal import decrypt
from p2pfish.rules.events import Left
from p2pfish.rules.moves import IllegalMove
from p2pfish.table.departure.ballot import COUNTDOWN_SECONDS
from p2pfish.wire import limits
from p2pfish.wire.log import CoinBody, Drop, Reveal, Stop, SubstituteBody
from tests.support.departures import (
    ANN,
    AUTOPLAY,
    BO,
    CY,
    DI,
    PERSON,
    dealt,
    drop_note,
    dropped_by,
    note,
    vanish,
    vote,
)
from tests.support.liars import tampering
from tests.support.table import Table, identity


def test_three_of_four_finish_and_no_remaining_hand_is_exposed():
    table = dealt().play(moves=3)
    leaver = table.peers[3].seat.view.seat
    vanish(table, 3)
    vote(table, 0, 1, 2)
    table.settle()
    state, hands = table.peers[0].chain.state, [peer.seat.view.hand for peer in table.peers[:3]]
    keys = [peer.seat.speaker.prover.key for peer in table.peers]
    pond = [decrypt(card, sum(keys[:3])) for (card,) in state.pond]
    assert sum(1 << card for card in pond) == state.game.in_play - sum(hands) != 0
    assert pond != sorted(pond)
    for colluders in (keys[1] + keys[2], sum(keys[1:])):
        assert {decrypt(card, colluders) for (card,) in state.pond} == {None}

    report = audit(table.play().peers[1].record)
    assert (report.verdict, sum(report.scores), report.dropped, report.unopened) == (
        "proved",
        26,
        [leaver],
        [leaver],
    )
    assert Left(leaver, dropped_by=tuple(sorted({0, 1, 2, 3} - {leaver}))) in report.events
    assert leaver not in report.winners
    assert report.checked.shuffles_proved == 4 + 3


def test_nobody_is_asked_before_patience_is_out_and_a_return_ends_the_vote():
    table = dealt()
    vanish(table, 3, seconds=19)
    ann = table.peers[0].seat.ballot
    assert (ann.delays.waits("unreachable"), ann.is_asking) == ({DI: 19}, False)
    table.wait(1)
    assert ann.is_asking
    vote(table, 0, 1)
    table.connect(3, 2)
    table.settle()
    assert not any(peer.seat.ballot.proposal for peer in table.peers)
    assert audit(table.play().peers[3].record).verdict == "opened"


def test_a_vote_can_be_taken_back_and_is_asked_for_again():
    table = dealt()
    vanish(table, 3)
    vote(table, 0, 1)
    vote(table, 0, go_on=False)
    table.settle()
    vote(table, 2)
    table.settle()
    assert (dropped_by(table, 0, 1, 2), table.peers[2].seat.ballot.undecided) == (set(), [ANN])
    assert not table.peers[0].seat.ballot.is_asking
    table.wait(20)
    assert table.peers[0].seat.ballot.is_asking


def test_a_player_who_is_reached_through_others_is_not_missing():
    table = dealt(manner=AUTOPLAY, links=[(0, 1), (1, 2), (2, 3)])
    table.wait(1000)
    assert not any(peer.seat.ballot.gone for peer in table.settle().peers)


@pytest.mark.thorough
def test_a_quit_needs_no_patience_and_a_quitter_who_stays_to_the_end_reveals():
    table = dealt(3, AUTOPLAY).play(moves=2)
    table.apply(table.peers[2], table.peers[2].seat.quit())
    assert dropped_by(table.settle(), 0, 1) == {CY}
    assert not table.peers[0].seat.log.seeds
    report = audit(table.play().peers[0].record)
    assert (report.verdict, len(report.dropped), report.checked.shuffles_redone) == ("opened", 1, 5)


def test_a_connected_player_who_owes_an_entry_runs_out_of_patience():
    table = dealt(3, AUTOPLAY)
    asker, choice = table.at(0), table.at(0).seat.view.choices()[0]
    silent = table.at(choice.target)
    silent.seat.unanswered = None
    table.wish(asker, choice)
    table.settle().wait(20)
    assert dropped_by(table.settle(), asker.number) == set()
    table.wait(COUNTDOWN_SECONDS)
    assert dropped_by(table.settle(), asker.number) == {silent.seat.identity.public}
    assert silent.seat.log.reason_of(silent.seat.identity.public) == "dropped"


def test_only_a_person_starts_a_vote_on_somebody_who_is_thinking():
    table = dealt(3, AUTOPLAY)
    thinker, person, autoplay = table.at(0), table.at(1), table.at(2)
    person.seat.ballot.manner = PERSON
    with pytest.raises(IllegalMove, match="isn't waiting for them"):
        vote(table, person.number, without=autoplay.seat.identity.public)
    table.wait(1000)
    assert not any(peer.seat.ballot.proposal for peer in table.settle().peers)
    vote(table, person.number)
    table.settle().wait(COUNTDOWN_SECONDS)
    assert dropped_by(table.settle(), autoplay.number) == {thinker.seat.identity.public}


@pytest.mark.parametrize("game", ["go-fish", "fish"])
def test_when_two_of_four_are_missing_the_game_has_to_wait(game):
    table = dealt(game=game)
    table.isolate(2)
    vanish(table, 3)
    assert table.peers[0].seat.ballot.is_stranded and not table.peers[0].seat.has_stopped
    with pytest.raises(IllegalMove, match="more than half"):
        vote(table, 0)
    table.connect(0, 2)
    table.settle()
    assert table.peers[0].seat.ballot.proposal == {DI}


def test_a_quit_before_the_deal_abandons_the_game():
    table = Table(seats=3, manner=AUTOPLAY).start()
    table.apply(table.peers[2], table.peers[2].seat.quit())
    assert [peer.seat.is_finished for peer in table.settle().peers] == [True] * 3
    assert audit(table.peers[0].record).verdict == "incomplete"


def sign_alone(table, number):
    """All three vote to drop Di, but only this one hears them all."""
    others = [other for other in range(3) if other != number]
    vote(table, *others)
    table.settle()
    vote(table, number)
    table.isolate(number)
    assert table.peers[number].seat.is_frozen


@pytest.mark.thorough
def test_when_the_missing_player_returns_midway_the_chapter_starts_from_the_latest_round(without_proofs):
    table = next(t for seed in range(20) if (t := dealt(seed=seed)).at(0).number == 3)
    vanish(table, 3)
    sign_alone(table, 0)
    before = table.peers[0].chain.round
    table.connect(3, 1), table.connect(3, 0)
    table.settle()
    assert not table.peers[1].seat.is_frozen
    table.wish(table.peers[3], table.peers[3].seat.view.choices()[0])
    table.settle()
    assert table.peers[0].chain.round == before < table.peers[1].chain.round
    table.connect(0, 1)
    table.settle()
    vote(table, 1, 2)
    assert dropped_by(table.settle(), 0, 1, 2) == {DI}
    assert table.peers[3].seat.is_dropped
    assert not audit(table.play().peers[0].record).culprits


def test_one_player_cannot_expel_another_by_signing_a_note():
    table = dealt(manner=AUTOPLAY)
    frame = drop_note(table, 1, DI)
    table.isolate(1)
    table.connect(0, 1)
    table.queues[0, 1] = type("Deaf", (list,), {"append": lambda *_: None})()
    table.deliver(1, 0, frame)
    for _ in range(8):
        table.wait(0.25)
        while table.deliver_one():
            pass
    assert dropped_by(table, 0, 2, 3) == {BO}


@pytest.mark.parametrize("second", [{"round": 0}, {"dropped": (CY,)}])
def test_two_drop_notes_that_disagree_convict(second):
    table = dealt()
    table.isolate(1)
    table.deliver(2, 0, drop_note(table, 1, DI))
    table.deliver(0, 2, drop_note(table, 1, DI, **second))
    (culprit,) = audit(table.settle().peers[3].record).culprits
    assert (culprit.name, "who had left" in culprit.reason) == ("Bo", True)


@pytest.mark.parametrize("dropped", [(), (BO,), (DI, CY), (CY, CY), (bytes(32),)])
def test_a_drop_note_that_makes_no_sense_is_ignored(dropped):
    table = dealt()
    kept = list(table.peers[0].seat.log.kept)
    table.deliver(1, 0, drop_note(table, 1, *dropped))
    assert table.peers[0].seat.log.kept == kept


def test_a_note_for_a_round_that_nobody_has_starts_no_chapter_and_its_author_runs_out_of_patience():
    table = dealt(5, AUTOPLAY)
    table.peers[1].seat._note = lambda body, note=table.peers[1].seat._note: note(
        replace(body, previous=bytes(32)) if isinstance(body, Drop) else body
    )
    vanish(table, 3)
    assert dropped_by(table, 0, 2, 4) == set()
    table.wait(20)
    table.settle().wait(COUNTDOWN_SECONDS)
    assert dropped_by(table.settle(), 0, 2, 4) == {BO, DI}


def mischief(table):
    di = table.peers[3]
    junk = CoinBody(bytes(32))
    return [
        di.entry(junk),
        di.entry(junk, round=0, previous=table.terms.game_id),
        note(table, 3, Reveal(bytes(32))),
    ]


@pytest.mark.thorough
@pytest.mark.parametrize("when", ["frozen", "after"])
def test_a_dropped_player_cannot_end_the_game(when):
    table = dealt()
    vanish(table, 3)
    if when == "frozen":
        sign_alone(table, 0)
    else:
        vote(table, 0, 1, 2)
        table.settle()
    table.connect(0, 3)
    for frame in mischief(table):
        table.deliver(3, 0, frame)
    table.cut(0, 3)
    if when == "frozen":
        table.connect(0, 1)
    assert audit(table.play().peers[0].record).verdict == "proved"


@pytest.mark.thorough
def test_a_dropped_player_who_played_on_alone_is_told_and_not_blamed(without_proofs):
    table = next(t for seed in range(20) if (t := dealt(manner=AUTOPLAY, seed=seed)).at(0).number == 3)
    vanish(table, 3)
    di = table.peers[3]
    table.wish(di, di.seat.view.choices()[0])
    table.connect(0, 3)
    table.settle()
    assert di.seat.is_dropped and di.seat.is_finished and DI not in di.seat.log.seeds
    assert (audit(di.record).verdict, audit(di.record).dropped) == ("incomplete", [0])
    assert audit(table.play().peers[0].record).verdict == "opened"


@pytest.mark.parametrize("change", [{"name": "ANN"}, {"identity": DI}, {"kind": "person"}, {"runner": DI}])
def test_a_substitute_must_be_a_new_bot_of_the_speakers_own(change):
    liar = tampering(SubstituteBody, lambda body: {"player": replace(body.player, **change)})
    table = dealt(manner=AUTOPLAY, game="fish", types=dict.fromkeys(range(3), liar))
    vanish(table, 3)
    speaker = min(table.peers[:3], key=lambda peer: peer.seat.view.seat)
    witness = next(peer for peer in table.peers if peer is not speaker)
    assert list(witness.seat.log.convictions) == [speaker.seat.identity.public]


def test_a_cheat_caught_during_the_agreement_is_named_by_those_who_had_signed():
    table = dealt(5)
    vanish(table, 3)
    vote(table, 1, 2, 4)
    table.settle()
    vote(table, 0)
    table.isolate(0)
    table.deliver(4, 1, table.peers[4].entry(b"junk"))
    table.isolate(4)
    table.connect(0, 1)
    assert [culprit.name for culprit in audit(table.settle().peers[0].record).culprits] == ["Ed"]


def test_the_player_being_dropped_cannot_turn_the_vote_on_the_first_to_sign():
    table = dealt()
    vanish(table, 3)
    sign_alone(table, 0)
    table.deliver(2, 1, drop_note(table, 3, ANN))
    table.connect(0, 1)
    assert dropped_by(table.settle(), 0, 1, 2) == {DI}


def here(table, number, serial, **fields):
    return note(
        table,
        number,
        replace(table.peers[number].seat.roll.latest[identity(number).public], serial=serial, **fields),
    )


@pytest.mark.thorough
def test_somebody_who_has_quit_has_no_say_in_the_vote(without_proofs):
    table = next(t for seed in range(20) if (t := dealt(5, seed=seed)).at(0).number == 1)
    table.apply(table.peers[4], table.peers[4].seat.quit())
    vote(table.settle(), 0)
    table.deliver(4, 0, here(table, 4, 1000, called=(BO,), linked=(bytes(32),)))
    ann = table.peers[0].seat.ballot
    assert (ann.vote, bytes(32) in ann.present) == ({identity(4).public}, False)


def test_with_no_way_on_nobody_counts_as_late_for_a_vote():
    table = dealt(manner=AUTOPLAY)
    table.isolate(2)
    vanish(table, 3)
    table.play().wait(1000)
    assert [peer.seat.ballot.is_stuck for peer in table.peers[:2]] == [True, True]
    assert table.peers[0].seat.ballot.delays.late == {CY: "unreachable", DI: "unreachable"}


def test_a_flood_of_here_notes_is_not_passed_on_but_its_last_is():
    table = dealt(3)
    table.wait(1)
    for serial in range(100, 200):
        table.deliver(1, 0, here(table, 1, serial))
    assert len(table.queues[0, 2]) == limits.HERE_NOTES_PER_TICK
    assert table.settle().peers[2].seat.roll.latest[BO].serial == 199


def test_a_dropped_player_does_not_reveal_on_other_peoples_word_that_somebody_else_is_gone():
    table = dealt(5)
    table.isolate(3)
    table.connect(0, 3)
    for number in range(3):
        table.deliver(0, 3, drop_note(table, number, DI, identity(4).public))
        table.deliver(0, 3, note(table, number, Stop("over")))
    di = table.peers[3].seat
    assert di.has_stopped and not di.log.seeds
    table.deliver(0, 3, note(table, 4, Stop("over")))
    assert list(di.log.seeds) == [DI]


def test_half_of_the_table_begins_no_chapter():
    table = dealt()
    for number in (0, 1):
        table.deliver(number, 2, drop_note(table, number, CY, DI))
    assert table.peers[2].chain.chapter == table.terms.game_id
    assert not table.peers[2].seat.is_dropped
