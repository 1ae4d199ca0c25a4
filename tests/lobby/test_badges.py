"""Each player's picture."""

from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.wire.evening import Wear
from tests.lobby.scripts import BO, host_of, joining, visit


def worn(effects):
    return dict([effect for effect in effects if isinstance(effect, LobbyView)][-1].style.badges)


def test_a_bot_gives_up_its_badge_and_a_person_does_not():
    host = host_of(seats=4, bots=1)
    assert worn(visit(host, joining(BO), Wear("Bo", 9), stays=True)) == {
        "Ann": 0,
        "Bo": 9,
        "Minnow": 8,
    }
    assert host.wear("Ann", 9) == []
    assert worn(host.wear("Ann", 1))["Ann"] == 1


def test_nobody_picks_for_another():
    effects = visit(host_of(seats=4), joining(BO), Wear("Ann", 5), Wear("Bo", 0), Wear("Bo", 4), stays=True)
    assert worn(effects) == {"Ann": 0, "Bo": 4}
