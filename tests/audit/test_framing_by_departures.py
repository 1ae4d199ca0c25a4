"""No drop or stop that others sign convicts an honest player, or makes them forfeit."""

from itertools import combinations, count, permutations
from random import Random

import pytest

from p2pfish.audit.report import Report
from p2pfish.audit.verdict import audit_together
from p2pfish.table.verifier.drops import in_order
from p2pfish.table.verifier.log import Log
from p2pfish.table.verifier.parts import already_proved
from p2pfish.table.verifier.signed import authenticate, sign
from p2pfish.wire.log import DropWithQuits, Note, Reveal, Stop, StopAt
from p2pfish.wire.record import Record, encode_record
from tests.support.departures import ANN, AUTOPLAY, BO, CY, DI, ED, dealt, dropped_by, note, vanish
from tests.support.table import Table, identity

pytestmark = pytest.mark.usefixtures("without_proofs")


def frames_of(peer):
    return [signed.frame for signed in peer.seat.log.kept]


def reports_on(table, *records):
    return audit_together(encode_record(Record(table.terms.encoded, frames)) for frames in records)


def ruling_on(table, *records):
    return next(each for each in reports_on(table, *records) if isinstance(each, Report)).ruling


def culprits(ruling):
    return sorted(culprit.name for culprit in ruling.culprits)


def winners(ruling):
    return [ruling.names[seat] for seat in ruling.winners], ruling.basis


def drop(table, number, dropped, place, quits=()):
    body = DropWithQuits(in_order(table.terms, dropped), place.round, place.previous, tuple(quits))
    return note(table, number, body)


def leave(table, number):
    table.apply(table.peers[number], table.peers[number].seat.quit())


def test_two_drops_in_turn_convict_nobody_however_the_records_are_cut():
    table, random = dealt(5, AUTOPLAY).play(moves=2), Random(0)
    for number in (4, 3):
        vanish(table, number)
        table.play(moves=2)
    assert dropped_by(table, 0, 1, 2) == {DI, ED}
    for peers in combinations(table.peers[1:], 2):
        for _ in range(2):
            records = [frames[: len(frames) - random.randrange(40)] for frames in map(frames_of, peers)]
            ruling = ruling_on(table, *records)
            assert (culprits(ruling), winners(ruling)) == ([], ([], None))


def test_a_drop_that_others_backdate_convicts_only_them():
    """Ann has signed nothing of it, so that she played on proves nothing."""
    table = dealt(3)
    early, place = frames_of(table.peers[0]), table.peers[0].chain.place
    table.play(moves=12)
    forged = [*early, *(drop(table, number, [ANN], place) for number in (1, 2))]
    assert culprits(ruling_on(table, frames_of(table.peers[0]), forged)) == ["Bo", "Cy"]


def test_completing_a_note_that_a_larger_drop_has_replaced_convicts_nobody():
    """Three signed to drop Ed, and then to drop Di too, who had held her own note back."""
    table = dealt(5, AUTOPLAY)
    early, place = frames_of(table.peers[0]), table.peers[0].chain.place
    smaller = [drop(table, number, [ED], place) for number in range(4)]
    for number in (3, 4):
        table.isolate(number)
    table.settle().wait(20)
    table.play(moves=12)
    assert dropped_by(table, 0, 1, 2) == {DI, ED}
    ruling = ruling_on(table, frames_of(table.peers[0]), [*early, *smaller])
    assert (culprits(ruling), [each.stands for each in ruling.departures]) == ([], [True, True])


def test_a_note_for_a_drop_that_does_not_stand_convicts_nobody():
    table = dealt(3, bots={2: 0})
    early, place = frames_of(table.peers[0]), table.peers[0].chain.place
    table.play(moves=12)
    from_a_backup = [*early, *(drop(table, number, [BO], place) for number in (0, 2))]
    assert culprits(ruling_on(table, frames_of(table.peers[1]), from_a_backup)) == []


def test_whoever_pulls_the_plug_gets_no_forfeit_by_anything_that_they_sign_later():
    table = dealt(2)
    vanish(table, 1)
    leave(table, 0)
    hers, place = frames_of(table.peers[0]), table.peers[0].chain.place
    claims = [StopAt(reason, *place) for reason in ("over", "cheat", "abandoned", "gave-up", "dropped")]
    for frame in [*(note(table, 1, claim) for claim in claims), drop(table, 1, [ANN], place)]:
        ruling = ruling_on(table, [*hers, frame])
        assert (winners(ruling), ruling.quitters) == (([], None), ())


def test_a_quit_forfeits_only_its_own_game():
    table, other = dealt(2), dealt(2, seed=1)
    leave(other, 0)
    assert winners(ruling_on(other, frames_of(other.peers[0]))) == (["Bo"], "forfeit")
    (pasted,) = reports_on(table, [*frames_of(table.peers[0]), frames_of(other.peers[0])[-1]])
    assert pasted.verdict == "damaged"


def test_a_cheat_cannot_make_the_other_player_forfeit_by_stopping_the_game():
    table = dealt(2)
    table.deliver(1, 0, note(table, 1, Reveal(bytes(32))))
    leave(table, 0)
    ruling = ruling_on(table, frames_of(table.peers[0]))
    assert (culprits(ruling), winners(ruling), ruling.quitters) == (["Bo"], (["Ann"], "forfeit"), ())


@pytest.mark.parametrize("kind", ["off the chain", "backdated", "before the deal", "older tag"])
def test_a_void_quit_wins_nothing_from_somebody_who_believes_it_and_leaves_too(kind):
    table = dealt(3, bots={2: 0})
    dealt_at = table.peers[1].chain.place
    trail = table.play(moves=9).peers[1].chain.trail
    stop = {
        "off the chain": StopAt("quit", *trail[-1].place._replace(previous=bytes(32))),
        "backdated": StopAt("quit", *dealt_at),
        "before the deal": StopAt("quit", *trail[0].place),
        "older tag": Stop("quit"),
    }[kind]
    table.deliver(1, 0, note(table, 1, stop))
    leave(table, 0)
    assert table.peers[0].seat.log.reason_of(ANN) == "quit"
    assert winners(ruling_on(table, frames_of(table.peers[0]))) == ([], None)


def test_a_runner_wins_no_forfeit_by_having_their_own_bot_quit():
    table = dealt(4, bots={2: 0, 3: 1})
    frames, quit = frames_of(table.peers[0]), StopAt("quit", *table.peers[0].chain.place)
    assert winners(ruling_on(table, [*frames, note(table, 0, quit), note(table, 3, quit)])) == ([], None)


def place_after(table, frames):
    log = Log(table.terms)
    for frame in frames:
        log.add(authenticate(table.terms, frame), already_proved)
    return log.chain.place


def two_versions(table):
    """The game so far, with each of two asks by the first seat."""
    forker = table.at(0)
    early, view, state = frames_of(forker), forker.seat.view, forker.chain.state
    context, prover = forker.chain.context(forker.seat.identity.public), forker.seat.speaker.prover
    return [
        [*early, forker.entry(prover.move(context, state, ask, view.hand, 0))] for ask in view.choices()[:2]
    ]


def test_two_losers_cannot_wipe_a_result_with_a_second_version_of_an_old_move():
    table = Table(seats=3, settings=["deal=12"], seed=2).settle()
    versions = two_versions(table)
    real = frames_of(table.play().at(0))
    (winner,) = ruling_on(table, real).winners
    assert winner != 0
    fork = next(version for version in versions if version[-1] not in real)
    vouching = note(table, table.at(3 - winner).number, StopAt("gave-up", *place_after(table, fork)))
    assert ruling_on(table, real, [*fork, vouching]).winners == (winner,)


def test_a_quit_in_a_chapter_that_never_opened_counts_the_same_in_either_order():
    table = dealt(5, AUTOPLAY, bots={4: 0})
    early, place = frames_of(table.peers[0]), table.peers[0].chain.place
    smaller = [drop(table, number, [DI], place) for number in (0, 1, 2, 4)]
    quit = note(table, 2, StopAt("quit", *place_after(table, early + smaller)))
    larger = [drop(table, number, [CY, DI], place, [quit]) for number in (0, 1, 4)]
    whole, cut = [*early, *smaller, quit, *larger], early + larger
    assert ruling_on(table, whole, cut) == ruling_on(table, cut, whole)


def test_a_cheat_who_vouches_for_the_other_version_of_a_move_cuts_nothing_short():
    table = Table(seats=3, settings=["deal=12"]).settle()
    real, other = two_versions(table)
    honest, accomplice = table.at(1).number, table.at(2).number
    real.append(note(table, honest, StopAt("gave-up", *place_after(table, real))))
    other.append(note(table, accomplice, StopAt("gave-up", *place_after(table, other))))
    assert ruling_on(table, real, other).stops == ()
    other.append(note(table, accomplice, Reveal(bytes(32))))
    assert ruling_on(table, real, other).stops == ((1, "gave-up"),)


def test_notes_that_rule_each_other_out_complete_no_drop_in_any_order():
    table = dealt(3)
    early, place = frames_of(table.peers[0]), table.peers[0].chain.place
    notes = [drop(table, 0, [CY], place), drop(table, 0, [CY], place._replace(round=place.round + 9))]
    for order in permutations([*notes, drop(table, 1, [CY], place)]):
        ruling = ruling_on(table, *([*early, each] for each in order))
        assert (culprits(ruling), ruling.departures) == (["Ann"], ())


def test_a_drop_that_stands_is_not_void_for_replacing_one_that_does_not():
    table = dealt(8, game="fish", bots=dict.fromkeys(range(4, 8), 0))
    early, place = frames_of(table.peers[0]), table.peers[0].chain.place
    quits, hers = [note(table, number, StopAt("quit", *place)) for number in (1, 2, 3)], (0, 4, 5, 6, 7)
    weak = [drop(table, number, [BO, CY], place) for number in (*hers, 3)]
    standing = [drop(table, number, [BO, CY, DI], place, quits) for number in hers]
    for records in ([[*weak, *standing]], [weak, standing], [standing, weak]):
        ruling = ruling_on(table, *([*early, *notes] for notes in records))
        assert [(each.stands, each.counts) for each in ruling.departures] == [(False, True), (True, True)]


def test_an_ending_that_counts_for_nothing_outranks_no_drop():
    table = dealt(5, AUTOPLAY, bots={3: 0, 4: 0})
    early, place = frames_of(table.peers[0]), table.peers[0].chain.place
    table.isolate(1)
    vanish(table, 2)
    alone = table.play().peers[0]
    assert alone.chain.is_over and alone.chain.dropped == {BO, CY}
    notes = [drop(table, number, [CY], place) for number in (0, 1, 3, 4)]
    over = note(table, 1, StopAt("over", *alone.chain.place))
    ruling = ruling_on(table, frames_of(alone), [*early, *notes, over])
    assert [(each.stands, each.counts) for each in ruling.departures] == [(True, True), (False, False)]


@pytest.mark.sample(1)
@pytest.mark.parametrize("team", [0, 1])
def test_a_team_with_a_cheat_keeps_no_win_though_the_other_has_one_too(team):
    tables = (dealt(4, game="fish", seed=seed).play() for seed in count())
    table = next(table for table in tables if team in table.peers[0].chain.state.game.winners[:1])
    seeds = [note(table, table.at(seat).number, Reveal(bytes(32))) for seat in (0, 1)]
    assert winners(ruling_on(table, frames_of(table.peers[0]) + seeds)) == ([], None)


def carried(table, kind):
    """What Ann's notes pass off as Bo's quit."""
    place, game_id = table.peers[0].chain.place, table.terms.game_id
    quit = note(table, 1, StopAt("quit", *place))
    return {
        "true": [quit],
        "forged": [sign(identity(0), Note(game_id, BO, StopAt("quit", *place))).frame],
        "of another game": [sign(identity(1), Note(bytes(32), BO, Stop("quit"))).frame],
        "giving up": [note(table, 1, StopAt("gave-up", *place))],
        "no stop": [note(table, 1, Reveal(bytes(32)))],
        "her own": [note(table, 0, StopAt("quit", *place))],
        "twice": [quit, quit],
    }[kind]


@pytest.mark.parametrize(
    "kind", ["true", "forged", "of another game", "giving up", "no stop", "her own", "twice"]
)
def test_only_a_true_quit_can_be_carried(kind):
    table = dealt(3, bots={2: 0})
    bo = table.peers[1]
    for number in (0, 2):
        table.deliver(number, 1, drop(table, number, [BO], bo.chain.place, carried(table, kind)))
    ruling = ruling_on(table, frames_of(bo))
    assert (len(ruling.quitters), len(ruling.departures)) == (kind == "true",) * 2
