"""What a lobby refuses while its table deals or plays."""

import pytest
from msgspec.structs import replace

from p2pfish.lobby.joiner import HostGone
from p2pfish.lobby.lobby_view import as_seated
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import make_rules
from p2pfish.wire.codec import encode
from p2pfish.wire.evening import Scored, Style
from p2pfish.wire.lobby import Refused, TermsStored
from tests.lobby.scripts import (
    ANN,
    BO,
    CY,
    FRONT,
    LOBBY,
    host_of,
    joiner_told,
    joining,
    last_word,
    seated_joiner,
    visit,
)
from tests.lobby.test_onlookers import in_mid_game

STARTED = "The game has started"
BO_WAITS = replace(LOBBY, is_playing=True, players=as_seated([ANN, CY]), line=as_seated([BO]))


def test_neither_side_sends_chat_during_a_game():
    for side, name in ((in_mid_game()[0], "Ann"), (seated_joiner(BO_WAITS)[0], "Bo")):
        with pytest.raises(IllegalMove, match="no chat just now"):
            side.say(name, "She has nines", 0)


def test_a_host_cannot_deal_over_a_game():
    with pytest.raises(Problem, match=STARTED):
        in_mid_game(games=2)[0].deal()


def test_during_the_last_game_there_is_no_next_to_arrange():
    with pytest.raises(Problem, match=STARTED):
        in_mid_game()[0].remove("Minnow")


def test_a_player_cannot_be_removed_in_mid_game():
    host = host_of(seats=2, games=2)
    visit(host, joining(BO), TermsStored(), stays=True)
    with pytest.raises(Problem, match=STARTED):
        host.remove("Bo")


def test_a_deal_keeps_its_rules_and_its_watchers():
    host = host_of(seats=2, games=2)
    visit(host, replace(joining(CY), wants="watch"), stays=True)
    visit(host, joining(BO), stays=True)
    for wish in (lambda: host.remove("Cy"), lambda: host.change(make_rules("go-fish", 3), 0, Style())):
        with pytest.raises(Problem, match=STARTED):
            wish()


def test_a_seat_that_is_free_for_the_next_game_is_not_for_somebody_who_wants_to_play_now():
    host, _ = in_mid_game(games=2)
    host.remove("Minnow")
    assert (host.free_seats, last_word(host, joining(BO))) == (1, encode(Refused("full")))


def test_a_table_cannot_shrink_below_the_seats_that_wait_for_phones():
    host = host_of(seats=4, games=2)
    host.bring([], 2, 0)
    with pytest.raises(Problem, match="held for phones"):
        host.change(make_rules("go-fish", 2), 0, Style())


def test_somebody_in_line_who_loses_the_host_is_told_so_and_not_left_dialling():
    with pytest.raises(HostGone):
        seated_joiner(BO_WAITS)[0].link_down(0, True, 0)


def test_results_are_taken_only_from_a_table_at_which_one_sits():
    result = Scored(bytes(32), True, 1, ())
    assert result in seated_joiner(result)[1]
    with pytest.raises(Problem, match="out of turn"):
        joiner_told(FRONT, result)
