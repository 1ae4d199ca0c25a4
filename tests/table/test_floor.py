"""Races for the floor in Fish. However the messages are ordered, every peer reaches the same state."""

import pytest

from p2pfish.rules.events import Asked, Declared, Gave
from p2pfish.rules.moves import Declare, IllegalMove
from p2pfish.table.seat.news import Returned
from tests.support.rigging import FISH_RULES
from tests.support.table import Table

pytestmark = pytest.mark.parametrize("seed", range(3))


@pytest.fixture
def table(seed):
    return Table("fish", 4, ["deck=48"], seed).settle()


def declaration(seat, half_suit):
    return Declare(half_suit, (seat,) * 6)


def catch(table):
    """An ask by seat 0 that will get its card."""
    return next(
        ask for ask in table.at(0).seat.view.choices() if table.at(ask.target).seat.view.hand >> ask.card & 1
    )


def outcome(table):
    """The moves since the deal, once all peers are seen to agree."""
    table.settle()
    first, *others = table.peers
    for peer in others:
        assert peer.chain.rounds[-1].previous == first.chain.rounds[-1].previous
        assert peer.chain.state.game == first.chain.state.game
        assert peer.events[4:] == first.events[4:]
    assert not first.seat.log.convictions
    return [(type(event), event.seat) for event in first.events[4:]]


def returned(peer):
    return [str(news.reason) for news in peer.shown if isinstance(news, Returned)]


def test_two_declarations_at_once_go_in_seat_order(table):
    table.wish(table.at(3), declaration(3, 0))
    table.wish(table.at(2), declaration(2, 1))
    assert outcome(table) == [(Declared, 2), (Declared, 3)]


def test_of_two_declarations_of_one_half_suit_the_second_comes_back(table):
    table.wish(table.at(3), declaration(3, 0))
    table.wish(table.at(1), declaration(1, 0))
    assert outcome(table) == [(Declared, 1)]
    assert returned(table.at(3)) == ["The low clubs are not in play."]


def test_a_declaration_goes_before_the_ask_that_it_races(table):
    ask = catch(table)
    table.wish(table.at(0), ask)
    table.wish(table.at(3), declaration(3, (FISH_RULES.group_of(ask.card) + 1) % 8))
    assert outcome(table) == [(Declared, 3), (Asked, 0), (Gave, ask.target)]


def test_an_ask_whose_half_suit_was_declared_first_comes_back(table):
    ask = catch(table)
    table.wish(table.at(0), ask)
    table.wish(table.at(3), declaration(3, FISH_RULES.group_of(ask.card)))
    assert outcome(table) == [(Declared, 3)]
    assert len(returned(table.at(0))) == 1
    assert table.at(0).seat.is_free


@pytest.mark.parametrize("same_half_suit", [True, False])
def test_a_declaration_that_comes_too_late_waits_or_comes_back_if_its_cards_moved(table, same_half_suit):
    ask, late = catch(table), table.at(2)
    table.wish(table.at(0), ask)
    while late.seat.is_free:
        table.deliver_one()
    table.wish(late, declaration(2, (FISH_RULES.group_of(ask.card) + (not same_half_suit)) % 8))
    assert outcome(table) == [(Asked, 0), (Gave, ask.target)] + [(Declared, 2)] * (not same_half_suit)
    assert ["changed hands" in reason for reason in returned(late)] == [True] * same_half_suit


def test_a_second_ask_is_refused_while_the_first_waits(table):
    first, second = table.at(0).seat.view.choices()[:2]
    table.wish(table.at(0), first)
    with pytest.raises(IllegalMove, match="on its way"):
        table.wish(table.at(0), second)
    assert outcome(table).count((Asked, 0)) == 1
