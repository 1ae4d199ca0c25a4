"""A table that outlives its game."""

import gc
import weakref

import pytest
from msgspec.structs import replace

from p2pfish.audit.standings import Standings
from p2pfish.lobby.gallery import Gallery
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.rules.events import Dealt
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.news import Notice, Started
from p2pfish.view.moves import DealMove, TakeOverMove
from p2pfish.view.updates import Ending, Hostless
from tests.app.conftest import AT_A_PAGE


async def test_a_private_table_keeps_its_terms_and_shows_who_is_ready(player):
    ann = player("Ann", **AT_A_PAGE)
    rules = make_rules("go-fish", 3, ["jokers"])
    address = await ann.host(rules, bots=1, is_private=True, allows_guests=False, games=0)
    bo = player("Bo", **AT_A_PAGE).join(address, ann.table.code)
    first = await bo.sees(Started)
    await bo.sees(Dealt), await ann.sees(Dealt)
    await bo.gives_up_the_game()
    await bo.plays_again()
    await ann.gives_up_the_game()
    assert (await ann.sees(LobbyView, lambda lobby: lobby.ready == ("Bo",))).allows_guests is False
    await ann.plays_again()
    second = await bo.sees(Started)
    assert (second.rules, set(second.people)) == (first.rules, set(first.people))
    assert second.words != first.words


@pytest.mark.thorough
async def test_when_the_host_has_gone_one_move_opens_a_table_for_the_rest(player):
    ann = player("Ann")
    address = await ann.host(make_rules("go-fish", 3), games=0)
    bo, cy = (player(name, autoplay="normal", **AT_A_PAGE).join(address) for name in ("Bo", "Cy"))
    await ann.sees(Dealt), await bo.sees(Dealt), await cy.sees(Dealt)
    ann.evening.quit()
    assert (await cy.sees(Hostless)).has_left
    await cy.evening.take(TakeOverMove())
    lobby = await bo.sees(LobbyView, lambda lobby: lobby.people[0].name == "Cy")
    assert ([person.name for person in lobby.people], lobby.gone, lobby.played) == (["Cy", "Bo"], ("Ann",), 1)
    await cy.sees(LobbyView, lambda lobby: not lobby.away)
    await cy.evening.take(DealMove())
    assert sorted((await bo.sees(Started)).names) == ["Bo", "Cy"]


async def test_a_seat_that_a_guest_left_to_a_bot_is_free_for_another_name(player):
    ann = player("Ann", guests=1, **AT_A_PAGE)
    await ann.host(make_rules("fish", 4, ["deck=48"]), bots=2, games=0)
    guests = ann.evening.guests
    await ann.seats("Cy", guests.all[0].link)
    first = await ann.sees(Started)
    await guests.leave(guests.all[0])
    await ann.gives_up_the_game()
    await ann.sees(LobbyView, lambda lobby: lobby.played)
    await ann.seats("Di", guests.all[0].link)
    await ann.plays_again()
    names = (await ann.sees(Started)).names
    before = [name.replace("Cy", "Di") for name in first.names]
    assert set(names[0::2]) in (set(before[0::2]), set(before[1::2]))


async def test_a_host_who_announces_a_false_result_changes_nothing_and_is_named(player, monkeypatch):
    def lie(gallery, result):
        players = tuple(replace(each, has_won=each.name == "Ann", points=99) for each in result.players)
        announce(gallery, replace(result, is_final=True, players=players))

    announce = Gallery.announce
    monkeypatch.setattr(Gallery, "announce", lie)
    ann = player("Ann", **AT_A_PAGE)
    bo = player("Bo", **AT_A_PAGE).join(await ann.host(make_rules("go-fish", 2), games=0))
    await ann.sees(Dealt), await bo.sees(Dealt)
    ann.evening.quit()
    await bo.sees(Ending)
    await bo.sees(Notice, lambda notice: "Ann's standings don't match your own record" in notice.text)
    standings: Standings = bo.evening.views.standings
    assert [(each.name, each.wins, each.points < 99) for each in standings.players] == [
        ("Bo", 1, True),
        ("Ann", 0, True),
    ]


async def test_an_evening_does_not_hold_on_to_its_old_games(player, request):
    request.addfinalizer(gc.enable)
    gc.disable()  # in play, it seldom gets as far as objects of that age
    ann, seats = player("Ann", **AT_A_PAGE), []
    await ann.host(make_rules("go-fish", 2, ["ranks=6"]), bots=1, games=0)
    for _ in range(3):
        await ann.sees(Dealt)
        seats.append(weakref.ref(ann.evening._session.match.seat))
        await ann.gives_up_the_game()
        await ann.plays_again()
    assert [seat() is not None for seat in seats] == [False, False, True]
