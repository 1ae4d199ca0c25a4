"""Moves that only a changed program would send, and wishes at the wrong moment."""

from dataclasses import replace

import pytest

from p2pfish.cards import JOKER, RANKS
from p2pfish.rules.games import new_game
from p2pfish.rules.moves import Answer, AskCard, AskRank, Foul, IllegalMove, Lay, Pass, ShowCards
from p2pfish.rules.options import make_rules
from p2pfish.rules.steps import Floor
from tests.rules.test_fish import LOW_HEARTS, SIX_HANDS, position
from tests.rules.test_go_fish import deal
from tests.support.rigging import ask, cards, declare, rigged

TWO_HANDS = ("9H KS", "4C 4S")


def refuses(reason, action, *arguments):
    with pytest.raises(IllegalMove, match=reason):
        action(*arguments)


@pytest.mark.parametrize(
    ("rules", "seat", "move", "reason"),
    [
        ([], 1, ask(0, "4"), "isn't your move"),
        ([], 0, ask(0, "9"), "yourself"),
        ([], 0, AskRank(1, JOKER), "This game has no jokers"),
        (["ask=card"], 0, AskCard(1, 54), "no such card"),
        (["foul=lose-turn"], 0, Foul(14), "no such rank"),
    ],
)
def test_a_go_fish_decision(rules, seat, move, reason):
    refuses(reason, deal(*TWO_HANDS, rules=rules).game.play, seat, move)


def test_nobody_moves_while_a_draw_is_due():
    refuses("isn't your move", new_game(make_rules("go-fish", 2)).play, 0, ask(1, "9"))


def about_to_lay(hand, *rules):
    table = rigged(make_rules("go-fish", 2, [f"deal={len(hand.split())}", *rules]), hand)
    table.step()
    return table


@pytest.mark.parametrize(
    ("books", "reason"),
    [
        ((cards("9C 9D 9H KS"),), "not a book"),
        ((RANKS[0], RANKS[1]), "highest rank"),
        ((RANKS[2], RANKS[1], RANKS[0]), "that many cards"),
    ],
)
def test_a_lay(books, reason):
    refuses(reason, about_to_lay("9C 9D 9H KS 2C 2D 2H 2S").game.play, 0, Lay(books=books))


def test_two_jokers_cannot_be_spent_where_one_would_do():
    table = about_to_lay("9C 9D 9H RJ BJ KS", "jokers")
    refuses("false book", table.play, 0, Lay(books=(cards("9C 9D RJ BJ"),)))


def test_a_lucky_catch_is_one_card():
    table = deal(*TWO_HANDS, pond="9C")
    table.wish(0, ask(1, "9"))
    table.step(), table.step()
    refuses("no lucky catch", table.game.play, 0, Lay(lucky=cards("9C 9H")))


def test_a_game_that_is_over_or_not_dealt_loses_nobody():
    for game in (deal(*TWO_HANDS).game, position(*SIX_HANDS).game):
        undealt = new_game(game.rules)
        assert [g.can_lose([1]) for g in (game, replace(game, in_play=0), undealt)] == [True, False, False]


def test_fish_takes_only_the_kind_of_move_that_is_due():
    table = position(*SIX_HANDS, rules=["declare=turn"])
    refuses("not the move that is due", table.game.play, 0, Answer(0))
    table.wish(0, ask(1, "TS"))
    refuses("not the move that is due", table.game.play, 1, ask(0, "9S"))


def test_the_last_to_show_must_show_all_that_is_missing():
    table = position("2H 3H 4H 5H 6H", "", "", "", "", "7H")
    table.wish(0, declare(LOW_HEARTS))
    table.step()
    refuses("not the cards of the declaration", table.game.play, 5, ShowCards(0))


def test_the_turn_is_passed_to_a_seat_that_exists():
    refuses("no such seat", position("", *SIX_HANDS[1:]).wish, 0, Pass(-2))


@pytest.mark.parametrize("wish", [ask(1, "TS"), declare(LOW_HEARTS)])
def test_a_fish_wish_before_the_deal_or_after_the_end(wish):
    game, hand = position(*SIX_HANDS).game, cards(SIX_HANDS[0])
    refuses("Wait a moment", new_game(game.rules).prepare, 0, hand, wish)
    refuses("game is over", position(*SIX_HANDS, won=[0] * 5).game.prepare, 0, hand, wish)


def test_a_fish_ask_must_wait_for_the_last_and_cannot_replace_a_declaration():
    table, hand = position(*SIX_HANDS), cards(SIX_HANDS[0])
    refuses("so you must", replace(table.game, floor=(0, "declare")).prepare, 0, hand, ask(1, "TS"))
    table.wish(0, ask(1, "TS"))
    refuses("Wait a moment", table.game.prepare, 0, hand, ask(3, "QS"))


def test_only_a_declarer_bids_to_declare():
    assert [Floor(0, (0, 2)).allows(seat, "declare") for seat in range(3)] == [True, False, True]
