"""Nobody comes in unasked."""

from dataclasses import replace
from random import Random

import pytest

from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.lobby.plan import plan_table
from p2pfish.problem import Problem
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.news import Notice, Said
from p2pfish.wire import limits
from tests.simulator.room import Room
from tests.support.table import identity

ANN, BO, CY = ((identity(number), name) for number, name in enumerate(["Annabel", "Boris", "Cyrano"]))
CODE = "apple-banjo-camel"


def room_of(has_played=lambda key: False, name="Kitchen", seats=4, **plan):
    plan = plan_table(ANN[1], make_rules("go-fish", seats), name, **plan)
    return Room(replace(plan, deals_when_full=False), ANN, Random(0), has_played)


def comes(room, who, *code, **how):
    visit = room.visit(*who, *code, **how)
    room.run(1)
    return visit


def host_does(room, effects):
    room.do(effects)
    room.run(1)


def callers(room):
    return [caller.person.name for caller in (room.hosting.last(DoorView) or DoorView()).callers]


def seated(computer):
    return [person.name for person in computer.last(LobbyView).people]


def learnt_of(visit, *people):
    return [
        name
        for who, name in people
        if who.public in visit.heard_outside or name.encode() in visit.heard_outside
    ]


def test_somebody_new_sees_no_name_key_or_chat_until_let_in():
    room = room_of(lambda key: key == CY[0].public)
    comes(room, CY)
    bo = comes(room, BO)
    room.do(room.host.say(ANN[1], "a secret", room.now))
    room.run(600)
    assert (callers(room), seated(room.hosting)) == (["Boris"], ["Annabel", "Cyrano"])
    assert "let you in" in bo.last(Notice).text
    assert (learnt_of(bo, ANN, CY), b"secret" in bo.heard_outside) == ([], False)
    host_does(room, room.host.let_in("BORIS"))
    assert (callers(room), seated(bo), bo.last(Said)) == ([], ["Annabel", "Cyrano", "Boris"], None)


def test_one_let_in_lasts_the_whole_lobby():
    bo = comes(room := room_of(), BO)
    host_does(room, room.host.let_in(""))
    bo.is_killed()
    assert comes(room, BO).was_seated


def test_a_stranger_cannot_try_names_to_learn_who_is_inside():
    twin = comes(room := room_of(), (BO[0], ANN[1]))
    assert twin.problem is None
    host_does(room, room.host.let_in(""))
    assert "is taken" in twin.problem.cause and "has that name" in room.hosting.last(Notice).text


def test_a_caller_who_hangs_up_or_vanishes_is_no_longer_shown():
    room = room_of()
    comes(room, BO).is_killed(), comes(room, CY).loses_network()
    room.run(10)
    assert callers(room) == []


def test_two_callers_with_one_name_are_told_apart_by_their_keys():
    room = room_of()
    first, second = comes(room, BO), comes(room, (CY[0], "boris"))
    with pytest.raises(Problem, match="Several are waiting"):
        room.host.let_in("Boris")
    host_does(room, room.host.let_in(room.hosting.last(DoorView).callers[1].person.fingerprint))
    assert (first.was_seated, second.was_seated) == (False, True)
    with pytest.raises(Problem, match="Nobody by that name"):
        room.host.let_in("Zed")


def test_those_who_wait_are_told_when_the_game_begins():
    bo = comes(room := room_of(bots=1), BO)
    host_does(room, room.host.deal())
    assert ("is full" in bo.problem.cause, callers(room)) == (True, [])


@pytest.mark.parametrize("door", [{"is_open": True}, {"code": CODE}, {"has_played": lambda key: True}])
def test_whoever_is_removed_stays_out_until_let_in(door):
    room, code = room_of(**door), door.get("code")
    bo = comes(room, BO, code, address="192.0.2.9")
    host_does(room, room.host.remove("boris"))
    assert "has removed you" in bo.problem.cause
    again = comes(room, BO, code, address="192.0.2.77")
    assert (again.was_seated, room.hosting.last(DoorView).callers[0].was_sent_away) == (False, True)
    host_does(room, room.host.let_in("Boris"))
    assert again.was_seated


def test_a_new_name_and_key_do_not_undo_a_removal():
    comes(room := room_of(is_open=True), BO, address="192.0.2.9")
    host_does(room, room.host.remove("Boris"))
    assert not comes(room, CY, address="192.0.2.9").was_seated


def test_somebody_removed_while_away_is_told_so_and_does_not_knock():
    bo = comes(room := room_of(is_open=True), BO)
    bo.loses_network()
    room.run(10)
    host_does(room, room.host.remove("Boris"))
    bo.is_online = True
    room.run(2)
    assert ("has removed you" in bo.problem.cause, callers(room)) == (True, [])


def test_knocking_is_limited_for_each_address_and_in_all():
    room = room_of()
    strangers = [(identity(number), f"Zed {number}") for number in range(30, 90)]
    flood = [room.visit(*stranger, address="192.0.2.9") for stranger in strangers[:30]]
    room.run(1)
    assert len(callers(room)) == limits.KNOCKS_PER_ADDRESS
    for visit in flood:
        visit.is_killed()
    assert "Too many have knocked" in comes(room, BO, address="192.0.2.9").problem.cause
    assert comes(room, CY).problem is None
    room.run(61)
    for stranger in strangers[30:]:
        room.visit(*stranger)
    room.run(1)
    assert len(callers(room)) == limits.KNOCKS


def test_somebody_who_is_kept_out_soon_cannot_knock():
    room = room_of()
    for _ in range(limits.KNOCKS_AFTER_NO):
        bo = comes(room, BO, address="192.0.2.9")
        host_does(room, room.host.keep_out("Boris"))
        assert "has not let you in" in bo.problem.cause
    assert "Too many have knocked" in comes(room, BO, address="192.0.2.9").problem.cause


def test_a_private_table_takes_its_code_from_everybody_and_nothing_more():
    room = room_of(lambda key: key == CY[0].public, name=None, code=CODE)
    friend, guesser = comes(room, CY), comes(room, CY, "a guess")
    assert "is private" in friend.problem.cause and "not the code" in guesser.problem.cause
    assert learnt_of(friend, ANN) + learnt_of(guesser, ANN) == []
    assert comes(room, BO, CODE).last(LobbyView).table == "Annabel's table"


def test_both_ends_are_told_of_a_lockout_and_the_host_can_lift_it():
    room = room_of(code=CODE)
    with pytest.raises(Problem, match="Nobody is locked out"):
        room.host.unlock()
    tries = [comes(room, BO, "a guess", address="192.0.2.9") for _ in range(limits.WRONG_CODES_PER_ADDRESS)]
    assert ["locked out" in visit.problem.cause for visit in tries] == [False] * 4 + [True]
    assert "locked out" in comes(room, BO, CODE, address="192.0.2.9").problem.cause
    assert room.hosting.last(DoorView).locked == ("192.0.2.9",)
    host_does(room, room.host.unlock())
    assert comes(room, BO, CODE, address="192.0.2.9").was_seated
    assert room.hosting.last(DoorView) == DoorView()


def test_many_at_one_address_who_all_know_the_code_all_get_in():
    room = room_of(code=CODE, seats=6)
    visits = [
        room.visit(identity(number), f"P{number}", CODE, address="192.0.2.9") for number in [1, 2, 3, 4, 5, 1]
    ]
    room.run(3)
    assert [visit.was_seated for visit in visits] == [True] * 6
