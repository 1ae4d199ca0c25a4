"""Guests' seats and links, below the page."""

import pytest
import trio

from p2pfish.app.match.bot_timing import Pacing
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.problem import Problem
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.news import Notice, Started
from p2pfish.table.seat.status import Status


async def test_a_guest_who_leaves_the_lobby_leaves_the_seat_to_another_phone(player):
    ann = player("Ann", guests=2)
    await ann.host(make_rules("go-fish", 3))
    guests, (first, second) = ann.evening.guests, ann.evening.guests.all
    await guests.claim(token := first.token, "Cy")
    with pytest.raises(Problem, match="has that name"):
        await guests.claim(second.token, "Cy")
    await guests.leave(first)
    assert (first.name, first.is_on_offer, guests.cancelled) == (None, True, [token])
    await ann.sees(LobbyView, lambda lobby: len(lobby.people) == 2)
    assert (await ann.sees(LobbyView)).held == ("Ann", "Ann")


async def test_the_table_is_told_of_a_bot_and_of_a_fresh_link_which_outlives_a_resume(player):
    ann = player("Ann", guests=1)
    bo = player("Bo").join(await ann.host(make_rules("go-fish", 3)))
    guests, (cy,) = ann.evening.guests, ann.evening.guests.all
    secret = await guests.claim(cy.token, "Cy")
    await ann.sees(Started)
    await bo.sees(Status, lambda status: status.away == ("Cy",))
    cy.tabs.add("a tab that never hangs up")
    guests.hand_to_bot(cy)
    assert not (cy.is_on_offer or cy.is_held_by(secret) or cy.tabs)
    assert (await bo.sees(Notice)).text == "A bot is now playing for Cy."
    guests.relink(cy)
    assert (await bo.sees(Notice)).text == "Ann has given out a fresh link to Cy's seat."
    await ann.is_interrupted()
    await (back := player("Ann", ann.home).resume()).sees(Started)
    await back.evening.guests.claim(cy.token, "")
    assert (await bo.sees(Notice)).text == "A bot is no longer playing for Cy."


async def test_bots_wait_for_a_declaration_only_in_fish_and_not_for_ever(player):
    ann = player("Ann")
    await ann.host(make_rules("go-fish", 2), bots=1)
    await ann.sees(Started)
    ann.evening.hold_bots(True)
    assert not ann.evening.pacing.is_held
    now = trio.current_time()
    assert [Pacing(1, {"a tab": since}).is_held for since in (now, now - 100)] == [True, False]
