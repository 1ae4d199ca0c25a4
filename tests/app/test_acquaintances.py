from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from p2pfish.app.history.acquaintances import Acquaintances
from p2pfish.store.games import Met, Summary
from p2pfish.table.people import Person

MET_BO = Summary("old", datetime.fromtimestamp(0, UTC), "go-fish", "Ann", (), met=(Met("Bo", "KEY", False),))


@pytest.mark.parametrize("twin", ["B\u200co", "Bo\u2800", "B\u043e"])
def test_a_name_that_looks_like_a_friend_s_gets_the_warning_of_another_key(twin):
    ruling = SimpleNamespace(game_id="new", people=[Person(twin, "OTHER", "person", None)])
    (warning,) = Acquaintances([MET_BO]).other_keys(ruling)
    assert "KEY" in str(warning)
