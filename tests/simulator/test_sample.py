"""A quick sample. `python -m tests.simulator` runs a thousand."""

import pytest

from p2pfish.table.seat import Seat
from tests.simulator.scenario import simulate
from tests.simulator.world import Disk


@pytest.mark.parametrize("seed", range(16))
def test_a_game_with_faults_ends_soundly(seed):
    counts = simulate(seed, proofs=seed == 0)
    assert counts["finished"] + counts["abandoned"] == 1


def first_failure(seeds):
    with pytest.raises(AssertionError) as failure:
        for seed in seeds:
            simulate(seed, proofs=False)
    return str(failure.value)


def test_the_simulator_notices_a_disk_that_loses_what_was_synced(monkeypatch):
    write = Disk.write
    monkeypatch.setattr(
        Disk,
        "write",
        lambda disk, number, store: write(disk, number, type(store)(store.item, not disk.journals[number])),
    )
    assert first_failure(range(10))


def test_the_simulator_notices_seats_that_do_not_freeze(monkeypatch):
    monkeypatch.setattr(Seat, "is_frozen", False)
    assert first_failure(range(60))
