"""The same people again."""

import pytest
import trio

from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.rules.events import Dealt, Left
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.news import Notice, Started


async def test_it_keeps_the_tables_terms_and_waits_for_a_private_host_who_plays_on(player):
    ann = player("Ann", patience=0)
    address = await ann.host(
        make_rules("go-fish", 3, ["jokers"]), bots=1, is_private=True, allows_guests=False
    )
    bo = player("Bo").join(address, ann.table.code)
    first = await bo.sees(Started)
    await bo.sees(Dealt), await ann.sees(Dealt)
    bo.evening.quit()
    await bo.ends()
    await bo.plays_again().sees(Notice)
    await trio.sleep(0.7)  # for Bo to try the old table
    ann.evening.quit()
    await ann.ends()
    assert (await ann.plays_again().sees(LobbyView)).allows_guests is False
    second = await bo.sees(Started)
    assert (second.rules, set(second.people)) == (first.rules, set(first.people))
    assert second.words != first.words


@pytest.mark.thorough
async def test_the_first_who_is_left_hosts_it(player):
    ann = player("Ann")
    address = await ann.host(make_rules("go-fish", 3))
    others = [player(name, autoplay="normal").join(address) for name in ("Bo", "Cy")]
    await ann.sees(Dealt), await others[0].sees(Dealt), await others[1].sees(Dealt)
    ann.evening.quit()
    await others[0].sees(Left)
    for other in others:
        await other.ends()
    for other in others:
        other.plays_again()
    for other in others:
        assert (await other.sees(LobbyView, lambda lobby: len(lobby.people) == 2)).free_seats == 1


async def test_a_seat_that_a_guest_left_to_a_bot_is_free_for_another_name(player):
    ann = player("Ann", guests=1)
    await ann.host(make_rules("fish", 4, ["deck=48"]), bots=2)
    guests = ann.evening.guests
    await ann.seats("Cy", guests.all[0].link)
    first = await ann.sees(Started)
    await guests.leave(guests.all[0])
    ann.evening.quit()
    await ann.ends()
    await ann.plays_again().sees(LobbyView)
    await ann.seats("Di", guests.all[0].link)
    names = (await ann.sees(Started)).names
    before = [name.replace("Cy", "Di") for name in first.names]
    assert set(names[0::2]) in (set(before[0::2]), set(before[1::2]))
