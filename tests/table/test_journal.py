from random import Random

import pytest

from p2pfish.audit.verdict import audit
from p2pfish.table.seat.effects import Show
from p2pfish.table.seat.seat import Seat
from p2pfish.wire.codec import Malformed
from tests.support.table import Crash, Table, identity


def slot_of(signed):
    message = signed.message
    return message.author, getattr(message, "round", None), type(message.body)


@pytest.mark.thorough
@pytest.mark.parametrize("quarter", range(4))
def test_a_seat_is_rebuilt_from_every_prefix_of_its_journal(finished, quarter):
    peer = finished.peers[1]
    kept = peer.seat.log.kept
    for length in range(1 + quarter, len(peer.journal) + 1, 4):
        seat = Seat(identity(1), peer.journal[:length], Random(length))
        assert seat.log.kept == kept[: length - 1]
        shown = [effect for effect in seat.tick(0) if isinstance(effect, Show)]
        assert shown == [Show(news) for news in peer.shown[: len(shown)]]
        if length == len(peer.journal):
            assert (len(shown), seat.view) == (len(peer.shown), peer.seat.view)
        # Whatever it signs next is for a slot that it has not signed before.
        seat.start()
        assert len(set(map(slot_of, seat.log.kept))) == len(seat.log.kept)


def crash_and_finish(table, length, loses_unsynced):
    table.crash_at = (1, length)
    with pytest.raises(Crash):
        table.play()
    crashed = table.peers[1]
    table.restart(1, crashed.journal[: crashed.durable if loses_unsynced else None])
    table.play()
    assert audit(table.peers[1].record).verdict == "opened"
    assert all(peer.seat.is_finished and not peer.seat.log.convictions for peer in table.peers)


@pytest.mark.thorough
def test_the_game_is_finished_with_its_proofs_after_a_crash_in_the_shuffle():
    crash_and_finish(Table(settings=["book=2"]), 6, loses_unsynced=True)


@pytest.mark.sample(2)
@pytest.mark.parametrize("length", [2, 3, 4, 5, 6, 7, 8, 9, 10, 23, 40, 61])
def test_the_game_is_finished_after_a_crash(length, without_proofs):
    crash_and_finish(Table(settings=["book=2"], seed=length), length, loses_unsynced=length % 2)


@pytest.mark.thorough
@pytest.mark.parametrize("length", [30, 31, 32, 33])
def test_fish_is_finished_after_a_crash_around_a_floor_round(length, without_proofs):
    crash_and_finish(Table("fish", 4, ["deck=48"]), length, loses_unsynced=False)


@pytest.mark.thorough
def test_a_seat_with_an_old_journal_takes_its_own_moves_back():
    table = Table().play(moves=4)
    before = set(table.peers[0].seat.log.kept)
    stale = table.restart(1, table.peers[1].journal[:8])
    assert set(stale.seat.log.kept) == before
    assert audit(table.play().peers[1].record).verdict == "opened"


def test_a_journal_belongs_to_one_player(finished):
    with pytest.raises(Malformed, match="another player"):
        Seat(identity(0), finished.peers[1].journal, Random(0))
