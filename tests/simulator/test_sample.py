"""A quick sample. `python -m tests.simulator` runs a thousand."""

import pytest

from p2pfish.app.evening.scorebook import Scorebook
from p2pfish.table.seat.effects import Store
from tests.simulator.evening import GAMES, simulate_evening
from tests.simulator.lobbies import simulate_lobby
from tests.simulator.scenario import simulate
from tests.simulator.world import Disk


@pytest.mark.sample(2)
@pytest.mark.parametrize("seed", [*range(12), 213])  # in that one, only a record can fill a gap
def test_a_game_with_faults_ends_soundly(seed):
    counts = simulate(seed, proofs=seed == 0)
    assert counts["finished"] + counts["abandoned"] == 1


@pytest.mark.rare
def test_the_simulator_notices_a_disk_that_loses_what_was_synced(monkeypatch):
    write = Disk.write

    def sync_only_the_first(disk, number, store):
        write(disk, number, Store(store.item, durable=not disk.journals[number]))

    monkeypatch.setattr(Disk, "write", sync_only_the_first)
    with pytest.raises(AssertionError):
        for seed in range(10):
            simulate(seed, proofs=False)


@pytest.mark.sample(1)
@pytest.mark.parametrize("seed", range(3))
def test_an_evening_with_faults_has_one_set_of_standings_and_needs_no_socket(seed, monkeypatch):
    monkeypatch.setattr("socket.socket", lambda *_: pytest.fail("a socket was opened"))
    assert simulate_evening(seed, proofs=False)["games"] == GAMES


@pytest.mark.thorough
def test_the_simulator_notices_a_host_who_asks_for_no_record(monkeypatch):
    monkeypatch.setattr(Scorebook, "to_ask_about", lambda *_: [])
    with pytest.raises(AssertionError, match="standings"):
        for seed in range(11, 100):  # the first in which a record is missed
            simulate_evening(seed, proofs=False)


@pytest.mark.sample(10)
@pytest.mark.parametrize("seed", range(60))
def test_a_lobby_with_faults_ends_in_a_deal_or_a_message(seed):
    counts = simulate_lobby(seed)
    assert counts["dealt"] + counts["the host was killed"] == 1


def test_the_simulator_notices_a_host_who_deals_before_the_terms_are_stored(monkeypatch):
    monkeypatch.setattr(
        "p2pfish.lobby.members.Attendee.starts_unanswered", property(lambda _: 0, lambda *_: None)
    )
    with pytest.raises(AssertionError, match="has no journal"):
        for seed in range(100):
            simulate_lobby(seed)
