"""The search at a small bound, and that it finds the faults that it is there for."""

import pytest

from p2pfish.audit import ruling
from p2pfish.table.seat.seat import Seat
from tests.search.bounds import FALSE_STOP, SMALL, SPLIT
from tests.search.explore import Found, explore


@pytest.mark.sample(1)
@pytest.mark.parametrize("search", SMALL, ids=lambda search: f"{search.seats_run}, liar {search.liar}")
def test_every_course_ends_soundly(search):
    assert explore(search)["won: played"]


@pytest.mark.rare
def test_it_finds_the_split_if_playing_on_after_a_drop_convicts_nobody(monkeypatch):
    monkeypatch.setattr(ruling, "played_on", lambda *_: ())
    with pytest.raises(Found, match=r"two results, and nobody is convicted.*play two games"):
        explore(SPLIT)


@pytest.mark.rare
def test_it_finds_the_false_stop_if_a_frozen_seat_believes_it(monkeypatch):
    checked = Seat._reason_to_stop

    def believed(seat):
        is_told = any(stop.reason in ("over", "cheat") for stop in seat.log.stops.values())
        return checked(seat) or ("abandoned" if is_told and seat._is_between_chapters else None)

    monkeypatch.setattr(Seat, "_reason_to_stop", believed)
    with pytest.raises(Found, match=r"a connected majority doesn't finish.*forge (over|cheat)"):
        explore(FALSE_STOP)
