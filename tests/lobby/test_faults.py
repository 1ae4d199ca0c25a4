"""A lobby as tough as a game."""

import pytest

from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.problem import Problem
from p2pfish.table.seat.news import Notice
from tests.lobby.test_door import BO, CODE, CY, comes, host_does, room_of, seated


def three(**plan):
    room = room_of(**(plan or {"is_open": True}), seats=3)
    return room, comes(room, BO, plan.get("code")), comes(room, CY, plan.get("code"))


def vanishes(visit):
    visit.loses_network()
    visit.is_killed()


@pytest.mark.parametrize("seconds", [0, 10])
def test_somebody_who_vanished_has_their_seat_back_from_another_address(seconds):
    room, bo, _ = three()
    vanishes(bo)
    room.run(seconds)
    again = comes(room, BO)
    room.run(100)
    assert (seated(again), again.last(LobbyView).away) == (["Annabel", "Boris", "Cyrano"], ())


def test_somebody_who_stays_away_is_shown_so_and_then_loses_the_seat():
    room, bo, cy = three()
    vanishes(bo)
    room.run(10)
    assert cy.last(LobbyView).away == ("Boris",)
    room.run(50)
    assert seated(cy) == ["Annabel", "Cyrano"]


@pytest.mark.parametrize("seconds", [0, 10])
def test_somebody_who_is_away_is_never_dealt_in(seconds):
    room, bo, _ = three()
    vanishes(bo)
    room.run(seconds)
    host_does(room, room.host.deal())
    room.run(10)
    if not room.host.is_ready:  # he was not known to be away
        room.do(room.host.deal())
    assert {tuple(player.name for player in each.terms.roster) for each in room.gather()} == {
        ("Annabel", "Cyrano")
    }


def test_a_host_with_nobody_left_cannot_deal_and_keeps_the_seat():
    vanishes(comes(room := room_of(is_open=True), BO))
    room.run(10)
    with pytest.raises(Problem, match="takes two"):
        room.host.deal()
    room.run(2)
    assert room.hosting.last(LobbyView).away == ("Boris",)


@pytest.mark.parametrize("fault", ["is killed", "has a full disk"])
def test_a_deal_that_fails_returns_everybody_to_the_lobby(fault):
    room, bo, cy = three()
    room.do(room.host.deal())
    bo.is_killed() if fault == "is killed" else setattr(bo, "has_full_disk", True)
    room.run(2)
    for computer in (room.hosting, cy):
        assert "failed without Boris" in computer.last(Notice).text
        assert (computer.kept, computer.last(LobbyView).free_seats) == (None, 1)
    comes(room, BO)
    room.do(room.host.deal())
    assert len({each.terms.encoded for each in room.gather()}) == 1


def test_the_lobby_carries_on_when_the_host_has_moved_and_asks_for_no_code_again():
    room, bo, cy = three(code=CODE)
    room.hosting.loses_network()
    room.run(20)
    assert "is lost" in bo.last(Notice).text
    room.hosting.is_online = True
    room.run(2)
    assert ("are back" in bo.last(Notice).text, seated(cy), cy.last(LobbyView).away) == (
        True,
        seated(room.hosting),
        (),
    )


def test_a_joiner_who_misses_the_word_to_begin_hears_it_on_coming_back():
    room, bo, cy = three()
    room.do(room.host.deal())
    while not room.host.is_ready:
        room.step()
    bo.loses_network()
    room.run(10)
    assert (cy.lobby.is_ready, bo.lobby.is_ready) == (True, False)
    bo.is_online = True
    room.run(2)
    assert (bo.lobby.is_ready, bo.kept.terms.encoded) == (True, cy.kept.terms.encoded)
    assert "p2pfish resume" in str(comes(room, BO).problem)


def test_a_host_who_never_comes_back_is_given_up():
    room, bo, _ = three()
    vanishes(room.hosting)
    room.run(70)
    assert "can't be reached any more" in bo.problem.cause


@pytest.mark.parametrize("is_lost", [False, True])
def test_a_game_that_may_have_begun_is_kept_though_its_host_has_gone(is_lost):
    room, bo, _ = three()
    room.do(room.host.deal())
    while not room.host.is_ready:
        room.step()
    if is_lost:
        bo.loses_network()
    room.hosting.is_killed()
    if not is_lost:
        bo.drop(*bo.ends.values(), False)  # the word to begin was never sent
    bo.is_online = True
    room.run(30)
    assert (bo.problem, bo.lobby.is_ready, bo.kept.terms.encoded) == (
        None,
        True,
        room.hosting.kept.terms.encoded,
    )


def test_a_host_who_quits_in_mid_deal_leaves_no_game_behind():
    room, bo, cy = three()
    cy.loses_network()
    host_does(room, room.host.deal())
    room.do(room.host.leave())
    room.hosting.is_killed()
    room.run(3)
    assert (bo.kept, "closed before" in bo.problem.cause) == (None, True)


def test_a_slow_deal_is_not_blamed_on_somebody_who_is_away():
    room, bo, cy = three()
    room.do(room.host.deal())
    vanishes(bo)
    room.run(6)
    cy.receive = lambda *_: None
    room.do(room.host.deal())
    room.run(12)
    assert "without Cyrano" in room.hosting.last(Notice).text
    assert room.hosting.last(LobbyView).away == ("Boris",)


def test_a_crowd_of_visits_takes_nobodys_way_back():
    room, bo, _ = three()
    for _ in range(70):
        room.visit(*CY)
    room.run(2)
    bo.loses_network()
    room.run(6)
    bo.is_online = True
    room.run(2)
    assert "are back" in bo.last(Notice).text
