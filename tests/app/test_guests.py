"""Phones' seats and secrets, below the page."""

import os

import pytest
import trio

from p2pfish.app.match.bot_timing import Pacing
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.problem import Problem
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.news import Newcomer, Notice, Started
from p2pfish.table.seat.status import Status
from p2pfish.telling.rulings import reasons
from p2pfish.telling.scoreboard import own_placings
from p2pfish.ui.web.http.tab import Tab
from p2pfish.view.moves import (
    DealMove,
    DropMove,
    HandToBotMove,
    KeepOutMove,
    LendMove,
    LetInMove,
    PhonesMove,
    RelinkMove,
    RemoveMove,
    TakeBackMove,
)
from p2pfish.wire import limits
from tests.app.conftest import AT_A_PAGE

FISH_FOR_FOUR = make_rules("fish", 4, ["deck=48"])


async def test_a_guest_who_leaves_the_lobby_leaves_a_held_seat_to_another_phone(player):
    ann = player("Ann", guests=2)
    await ann.host(make_rules("go-fish", 3))
    guests, (first, second) = ann.evening.guests, ann.evening.guests.all
    secret = await ann.seats("Cy", link := first.link)
    with pytest.raises(Problem, match="has that name"):
        await ann.seats("Cy", second.link)
    await guests.leave(first)
    assert (first.name, bool(first.link), guests.spent) == (None, True, {link: "taken", secret: "left"})
    await ann.sees(LobbyView, lambda lobby: len(lobby.people) == 2)
    assert (await ann.sees(LobbyView)).held == ("Ann", "Ann")


async def test_the_door_seats_a_secret_once_and_a_name_never_gets_a_seat_back(player):
    ann = player("Ann", opens_door=True)
    await ann.host(make_rules("go-fish", 4))
    guests, door = ann.evening.guests, ann.evening.door
    secret = await ann.seats("Cy")
    await door.sit(guests.door, "Somebody else", secret)  # the answer was lost
    for name in ("Cy", " cy", "ANN"):
        with pytest.raises(Problem, match="has that name"):
            await ann.seats(name)
    with pytest.raises(Problem, match="used or cancelled"):  # or every later phone would get Eve's seat
        await door.sit(guests.door, "Eve", guests.door)
    with pytest.raises(Problem, match="used or cancelled"):
        await ann.seats("Eve", os.urandom(32))
    assert [(guest.name, guest.secret) for guest in guests.all] == [("Cy", secret)]
    await guests.leave(guests.all[0])
    assert (guests.all, ann.evening.view.lobby.free_seats) == ([], 3)


async def test_removing_a_guest_or_a_computer_changes_the_code_and_closing_spends_it(player):
    ann = player("Ann", opens_door=True)
    bo = player("Bo", opens_door=True).join(await ann.host(make_rules("go-fish", 4), bots=1))
    await bo.sees(LobbyView)
    guests, first = bo.evening.guests, bo.evening.guests.door
    await ann.evening.take(RemoveMove("minnow"))
    assert ann.evening.guests.spent == {}
    secret = await bo.seats("Cy")
    await bo.evening.take(RemoveMove("cy"))
    assert guests.spent == {secret: "removed", first: "door-changed"}
    second = guests.door
    await bo.evening.take(PhonesMove(open=False))
    assert (guests.door, guests.spent[second]) == (None, "door-closed")
    await ann.evening.take(RemoveMove("Bo"))
    assert list(ann.evening.guests.spent.values()) == ["door-changed"]


async def test_the_door_fills_a_held_seat_only_when_none_is_free(player):
    ann = player("Ann", guests=1, opens_door=True)
    await ann.host(make_rules("go-fish", 3))
    (held,) = ann.evening.guests.all
    await ann.seats("Cy")
    assert held.name is None
    await ann.seats("Di")
    assert sorted((await ann.sees(Started)).names) == ["Ann", "Cy", "Di"]


async def test_a_strict_table_has_no_door_and_no_bot_but_the_hosts(player):
    ann = player("Ann")
    bo = player("Bo", opens_door=True).join(await ann.host(make_rules("go-fish", 2), allows_guests=False))
    assert (await bo.sees(Notice)).text == "This table allows no guests."
    await bo.sees(Started)
    for move, words in ((PhonesMove(), "no guests"), (LendMove(), "no bots but")):
        with pytest.raises(Problem, match=words):
            await bo.evening.take(move)
    await ann.evening.take(LendMove())
    await bo.sees(Status, lambda status: status.by_bot == ("Ann",))


async def test_the_table_is_told_of_a_bot_and_of_a_fresh_link_which_outlives_a_resume(player):
    ann = player("Ann", guests=1)
    bo = player("Bo").join(await ann.host(make_rules("go-fish", 3)))
    guests, (cy,) = ann.evening.guests, ann.evening.guests.all
    secret = await ann.seats("Cy", cy.link)
    await ann.sees(Started)
    await bo.sees(Status, lambda status: status.away == ("Cy",))
    cy.tabs.add("a tab that never hangs up")
    await ann.evening.take(HandToBotMove(1))
    assert not (cy.link or guests.holding(secret) or cy.tabs)
    assert (await bo.sees(Notice)).text == "A bot is now playing for Cy."
    await ann.evening.take(RelinkMove(1))
    assert (await bo.sees(Notice)).text == "Ann has given out a fresh link to Cy's seat."
    await ann.is_interrupted()
    await (back := player("Ann", ann.home).resume()).sees(Started)
    assert back.evening.guests.spent[secret] == "bot"
    await back.seats("", cy.link)
    assert (await bo.sees(Notice)).text == "Cy has the seat back."


async def test_the_record_says_who_really_played(player):
    ann = player("Ann", opens_door=True)
    bo = player("Bo", autoplay="normal")
    address = await ann.host(make_rules("go-fish", 4, ["deal=12"]), bots=1)
    await ann.seats("Cy")
    await bo.join(address).sees(Started)
    guests = ann.evening.guests
    await ann.sees(Started)
    secret = await ann.seats("Di")
    assert guests.holding(secret).seat is None  # until the owner agrees
    await ann.evening.take(LetInMove("di", "MINNOW"))
    await bo.sees(Status, lambda status: status.by_other == (("Minnow", "Di"),))
    di = guests.holding(secret)
    with trio.fail_after(60):  # the bot's seat hears of the toss a moment after its owner's
        while not di.view.started:
            await di.changes.wait()
    assert di.view.names[di.view.you] == "Minnow"
    for guest in guests.all:
        await guests.leave(guest)
    await ann.evening.take(LendMove())
    report = (await bo.ends()).report
    changes = [(each["player"], each["to"], each["name"]) for each in report.as_json()["handovers"]]
    assert changes[0] == ("Minnow", "other", "Di")
    assert sorted(changes[1:]) == [("Ann", "bot", None), ("Cy", "bot", None), ("Minnow", "bot", None)]
    assert sorted(place.name for place in own_placings(report)) == [
        "Bo",
        "Bot (for Ann)",
        "Bot (for Cy)",
        "Minnow",
    ]
    assert "Ann notes that Di took Minnow's seat." in " ".join(reasons(report.ruling))
    assert (report.verdict, (await ann.ends()).report.ruling) == ("opened", report.ruling)


async def test_a_lent_seat_comes_back_and_outlives_a_resume(player):
    ann = player("Ann")
    bo = player("Bo").join(await ann.host(make_rules("go-fish", 2)))
    await ann.sees(Started)
    await ann.evening.take(LendMove())
    await bo.sees(Status, lambda status: status.by_bot == ("Ann",))
    with pytest.raises(Exception, match="bot"):
        await ann.evening.take(DropMove())
    await ann.is_interrupted()
    await (back := player("Ann", ann.home).resume()).sees(Started)
    assert back.evening.guests.own.is_bot
    await back.evening.take(TakeBackMove())
    await bo.sees(Notice, lambda notice: notice.text == "Ann has the seat back.")


async def test_latecomers_wait_in_limited_numbers_and_under_no_players_name(player):
    ann = player("Ann", opens_door=True)
    await ann.host(FISH_FOR_FOUR, bots=2)
    await ann.seats("Cy")
    await ann.sees(Started)
    guests, door = ann.evening.guests, ann.evening.door
    for name in ("Cy", "Ann", "minnow"):
        with pytest.raises(Problem, match="has that name"):
            await ann.seats(name)
    await guests.leave(guests.all[0])
    secrets = [await ann.seats(name) for name in ["CY", *"1234567"]]
    assert len(secrets) == limits.LATECOMERS
    with pytest.raises(Problem, match="Too many"):
        await ann.seats("Zed")
    assert (door.seats_for("Cy"), door.seats_for("1")) == (["Cy"], ["Cy", "Minnow", "Perch"])
    for move, words in (
        (LetInMove(), "Several"),
        (LetInMove("Zed"), "No such"),
        (LetInMove("1", "Ann"), "No bot"),
    ):
        with pytest.raises(Problem, match=words):
            await ann.evening.take(move)
    code = guests.door
    await ann.evening.take(KeepOutMove("1"))
    assert (guests.spent[secrets[1]], guests.spent[code]) == ("kept-out", "door-changed")
    await ann.evening.take(LetInMove("cy"))
    assert guests.holding(secrets[0]).seat == "Cy"


async def test_a_latecomer_has_the_bots_place_in_the_next_game(player):
    ann = player("Ann", opens_door=True, **AT_A_PAGE)
    await ann.host(FISH_FOR_FOUR, bots=3, games=0)
    first = await ann.sees(Started)
    secret = await ann.seats("Di")
    await ann.evening.take(LetInMove("Di", "Perch"))
    await ann.gives_up_the_game()
    await ann.plays_again()
    names = (await ann.sees(Started)).names
    before = [name.replace("Perch", "Di") for name in first.names]
    assert set(names[0::2]) in (set(before[0::2]), set(before[1::2]))
    assert ann.evening.guests.holding(secret).seat == "Di"


@pytest.mark.thorough
async def test_a_latecomer_takes_a_substitutes_seat_and_sees_its_hand(player):
    ann = player("Ann", opens_door=True)
    bo = player("Bo").join(await ann.host(FISH_FOR_FOUR, bots=2))
    await bo.sees(Status, lambda status: status.view and status.view.game.is_dealt)
    ann.evening.pacing.pace = 1000  # so that no event follows
    secret = await ann.seats("Pike")  # which is also what the substitute will be called
    bo.evening.quit()
    await ann.sees(Status, lambda status: status.vote and status.vote.is_asking)
    await ann.evening.take(DropMove())
    await ann.sees(Newcomer)
    with trio.fail_after(60):
        while "Pike" not in ann.evening.door.seats_for("Pike"):
            await trio.sleep(0)
        await ann.evening.take(LetInMove())  # before the seat has its cards
        guest, tab, boards = ann.evening.guests.holding(secret), Tab(), []
        view = guest.view
        while not (view.status and view.status.stage == "floor" and len(view.people) == 5):
            boards.append(tab.news(view).so_far)
            await guest.changes.wait()
    board = [so_far.board for so_far in (*boards, tab.news(view).so_far) if so_far][-1]
    assert (view.names[view.you], view.status.by_other) == ("Pike", (("Pike", "Pike"),))
    assert {seat: len(hand) for seat, hand in board.hands.items()} == {view.you: 12}
    ann.evening.quit()
    assert len((await ann.ends()).report.ruling.handovers) == 1


async def test_nobody_is_let_in_while_no_note_can_be_signed(player):
    ann = player("Ann", opens_door=True)
    bo = player("Bo").join(await ann.host(make_rules("go-fish", 3), bots=1))
    for each in (ann, bo):
        await each.sees(Started)
    for each in (ann, bo):
        await each.is_interrupted()
    await (back := player("Ann", ann.home).resume()).sees(Started)
    await back.seats("Di")
    with pytest.raises(Problem, match="going again"):
        await back.evening.take(LetInMove())


async def test_a_link_that_is_still_unused_at_the_deal_is_on_record(player):
    ann = player("Ann", opens_door=True)
    address = await ann.host(make_rules("go-fish", 3))
    await ann.seats("Cy")
    await ann.evening.take(RelinkMove(1))
    assert "fresh link to Cy's seat" in (await player("Bo").join(address).sees(Notice)).text


async def test_a_phone_that_dials_while_the_host_is_asked_waits_for_the_answer(player, nursery):
    bo = player("Bo", opens_door=True).join(await player("Ann").host(make_rules("go-fish", 4)))
    await bo.sees(LobbyView)
    door, secret = bo.evening.door, os.urandom(32)
    nursery.start_soon(door.sit, bo.evening.guests.door, "Cy", secret)
    await trio.lowlevel.checkpoint()
    await trio.lowlevel.checkpoint()
    assert (secret in door.secrets(), door.knows_phone(secret)) == (True, False)
    await door.settle(secret)
    assert door.knows_phone(secret)


async def test_a_latecomer_who_changes_seats_is_removed_by_name_even_after_the_game(player):
    ann = player("Ann", opens_door=True, pace=1000, **AT_A_PAGE)
    await ann.host(make_rules("go-fish", 3), bots=2, games=0)
    await ann.sees(Started)
    guests, secret = ann.evening.guests, await ann.seats("Di")
    await ann.evening.take(LetInMove("Di", "Minnow"))
    await guests.leave(guests.holding(secret))
    secret, code = await ann.seats("Di"), guests.door
    await ann.evening.take(LetInMove("Di", "Perch"))
    await ann.gives_up_the_game()
    await ann.sees(LobbyView, lambda lobby: lobby.played)
    await ann.evening.take(RemoveMove("Di"))
    assert (guests.spent[secret], guests.spent[code]) == ("removed", "door-changed")
    await ann.evening.take(DealMove())
    assert "Di" not in (await ann.sees(Started)).names


async def test_a_seat_changes_hands_only_while_the_record_can_say_so(player, monkeypatch):
    monkeypatch.setattr(limits, "HANDOVERS", 33)
    ann = player("Ann", guests=1)
    await ann.host(make_rules("go-fish", 2))
    await ann.seats("Cy", ann.evening.guests.all[0].link)
    await ann.sees(Started)
    await ann.evening.take(RelinkMove(1))
    await ann.sees(Notice)
    for move in (RelinkMove(1), HandToBotMove(1), LendMove()):
        with pytest.raises(Problem, match="as often as"):
            await ann.evening.take(move)


async def test_bots_wait_for_a_declaration_only_in_fish_and_not_for_ever(player):
    ann = player("Ann")
    await ann.host(make_rules("go-fish", 2), bots=1)
    await ann.sees(Started)
    ann.evening.hold_bots(True)
    assert not ann.evening.pacing.holds
    now = trio.current_time()
    assert [Pacing(1, {"a tab": since}).holds_since(now) for since in (now, now - 100)] == [True, False]
    assert [Pacing(1, speakers={"a tab"}).holds_since(began) for began in (now, now - 15)] == [True, False]
