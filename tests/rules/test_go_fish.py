from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from p2pfish.cards import RANKS, codes, mask_of
from p2pfish.rules.claims import Claim
from p2pfish.rules.events import Booked
from p2pfish.rules.moves import Answer, Foul, IllegalMove, Lay, Pass
from p2pfish.rules.options import make_rules
from p2pfish.rules.steps import Decide, Over
from tests.support.rigging import ask, cards, rigged, told


def deal(*hands, pond="", rules=(), dry=False):
    size = len(hands[0].split())
    referee = rigged(make_rules("go-fish", len(hands), [f"deal={size}", *rules]), " ".join([*hands, pond]))
    referee.step()
    if dry:  # nothing is left but the hands and `pond`
        in_play = cards(" ".join([*hands, pond]))
        referee.game = replace(referee.game, in_play=in_play, pond=len(pond.split()))
    referee.opening = told(referee.settle())
    return referee


def turn(referee, target, wanted):
    return told(referee.wish(referee.game.turn, ask(target, wanted)) + referee.settle())


def test_a_catch_takes_every_card_and_keeps_the_turn():
    table = deal("9H KS 5C", "9C 9D 4S")
    assert turn(table, 1, "9") == "ask 0 1 9; give 1 0 9C 9D"
    assert (table.game.due, table.game.counts) == (Decide(0), (5, 1))


def test_a_miss_draws_a_card_that_the_public_log_does_not_show():
    table = deal("9H KS", "4C 4S", "5C 5S", pond="QD")
    assert turn(table, 2, "9") == "ask 0 2 9; miss 2; draw 0 1"
    assert (table.game.due, codes(table.view(0).hand)) == (Decide(1), ["9H", "QD", "KS"])


def test_a_lucky_catch_is_shown_and_keeps_the_turn():
    table = deal("9H KS", "4C 4S", pond="9S")
    assert turn(table, 1, "9") == "ask 0 1 9; miss 1; draw 0 1 9S lucky"
    assert table.game.due == Decide(0)


def test_a_drawn_book_of_another_rank_does_not_keep_the_turn():
    table = deal("9H KS KD KC", "4C 4S 5C 5S", pond="KH")
    assert turn(table, 1, "9") == "ask 0 1 9; miss 1; draw 0 1; book 0 KC KD KH KS"
    assert table.game.due == Decide(1)


def test_books_are_laid_straight_after_the_deal_before_any_refill():
    table = deal("9C 9D 9H 9S", "KC KD KH KS", pond="2C 3C 4C 5C 6C 7C 8C 2D 3D 4D 5D 6D 7D 8D")
    assert table.opening == "book 0 9C 9D 9H 9S; book 1 KC KD KH KS; draw 0 7 refill; draw 1 7 refill"


@pytest.mark.parametrize(("others", "count"), [((), 7), (("KS",), 5)])
def test_an_empty_hand_draws_a_whole_new_one(others, count):
    table = deal("9H", "9C", *others, pond="2C 3C 4C 5C 6C 7C 8C")
    assert turn(table, 1, "9") == f"ask 0 1 9; give 1 0 9C; draw 1 {count} refill"


def test_when_both_hands_empty_the_asker_draws_first_and_again_after_a_book():
    table = deal(
        "4C 4D",
        "9C 9D",
        "9H 9S",
        pond="QS KC KD KH KS 2C 3C 5C 6C 2D 3D 5D 6D",
        rules=["refill=4", "next=asked"],
    )
    turn(table, 2, "4")
    assert turn(table, 1, "9") == (
        "ask 2 1 9; give 1 2 9C 9D; book 2 9C 9D 9H 9S; "
        "draw 2 4 refill; book 2 KC KD KH KS; draw 2 4 refill; draw 1 4 refill"
    )
    assert table.game.due == Decide(2)


def test_a_refill_takes_what_is_left():
    table = deal("9H KC", "9C 9D", pond="9S KD KH KS", dry=True)
    assert turn(table, 1, "9").endswith("draw 1 4 refill")
    assert table.game.pond == 0


def test_with_a_dry_pond_an_empty_hand_is_skipped_and_cannot_be_asked():
    table = deal("9H KC 4C", "9C 9D 9S", "KD KH 4D", "KS 4H 4S", dry=True)
    turn(table, 1, "9")
    with pytest.raises(IllegalMove, match="Seat 1 has no cards"):
        turn(table, 1, "K")
    turn(table, 2, "K")
    assert turn(table, 2, "K") == "ask 0 2 K; miss 2"
    assert table.game.due == Decide(2)


@pytest.mark.parametrize(
    ("seat", "wish", "reason"),
    [
        (0, ask(1, "Q"), "You hold no queens."),
        (0, ask(0, "9"), "You can't ask yourself."),
        (0, ask(2, "9"), "no such seat"),
        (0, ask(-1, "9"), "no such seat"),
        (0, ask(1, "9C"), "Ask for a rank"),
        (0, ask(1, "joker"), "no jokers"),
        (0, Pass(1), "only ask"),
        (1, ask(0, "9"), "It is Seat 0's turn."),
    ],
)
def test_a_refused_ask_moves_no_card_even_when_a_good_one_follows(seat, wish, reason):
    table = deal("9H KS", "9C QS", pond="2C")
    with pytest.raises(IllegalMove, match=reason):
        table.wish(seat, wish)
    assert turn(table, 1, "K") == "ask 0 1 K; miss 1; draw 0 1"
    assert table.view(1).hand == cards("9C QS")


def test_pairs():
    table = deal("9C 9D 9H KS", "4C 4D 4H 4S", pond="2C 3C 5C 6C 7C 8C TC", rules=["book=2"])
    assert (table.game.scores, table.game.counts) == ((1, 2), (2, 7))


def test_asking_for_a_card():
    table = deal("9H KS 5C", "9C 9D 4S", pond="KH 4D", rules=["ask=card"])
    for wanted, reason in [("9H", "You hold the 9♥ yourself"), ("QS", "no queens"), ("9", "one card")]:
        with pytest.raises(IllegalMove, match=reason):
            turn(table, 1, wanted)
    assert turn(table, 1, "9C") == "ask 0 1 9C; give 1 0 9C"
    assert turn(table, 1, "KD") == "ask 0 1 KD; miss 1; draw 0 1"  # another king is no lucky catch
    assert turn(table, 0, "4D") == "ask 1 0 4D; miss 0; draw 1 1 4D lucky"


def test_a_card_that_is_out_of_play_cannot_be_asked_for():
    table = deal("9H KS 5C", "9C 9D 4S", rules=["ask=card", "book=2"])
    with pytest.raises(IllegalMove, match="The 9♣ is not in play"):
        turn(table, 1, "9C")


@pytest.mark.parametrize(
    ("rule", "wanted", "answer", "claims"),
    [
        ("give=all", "9", "9C 9D", [Claim(cards("9C 9D"), 2), Claim(RANKS[7], 2)]),
        ("give=one", "9", "9C", [Claim(cards("9C"), 1)]),
        ("ask=card", "9C", "9C", [Claim(cards("9C"), 1)]),
        ("ask=card", "9S", "", [Claim(cards("9S"), 0)]),
    ],
)
def test_an_answer_claims_only_what_the_table_would_see(rule, wanted, answer, claims):
    table = deal("9H KS 5C", "9C 9D 4S", rules=[rule])
    table.wish(0, ask(1, wanted))
    made = table.game.play(1, Answer(cards(answer))).claims
    assert [Claim(claim.cards, claim.k, claim.equal) for claim in made] == claims


def test_a_missed_card_says_nothing_of_the_drawn_cards_rank():
    table = deal("9H", "4S", pond="9D", rules=["ask=card"])
    table.wish(0, ask(1, "9C"))
    table.step(), table.step()
    assert table.game.play(0, Lay()).claims == (Claim(cards("9C"), 0, about_drawn=True),)


def test_where_several_cards_would_do_each_is_as_likely():
    one = deal("9H KS 5C", "9C 9D 9S", rules=["give=one"])
    one.wish(0, ask(1, "9"))
    pairs, jokers = (rigged(make_rules("go-fish", 2, [rule]), "") for rule in ("book=2", "jokers"))
    random = Random(1)
    for game, hand, ways in [
        (one.game, "9C 9D 9S", 3),
        (pairs.game, "9C 9D 9S", 3),
        (jokers.game, "9C 9D 9S RJ BJ", 2),
    ]:
        picks = Counter(game.reply(cards(hand), 0, random) for _ in range(3000))
        assert len(picks) == ways
        assert all(abs(count - 3000 / ways) < 120 for count in picks.values())


def test_a_foul_loses_the_turn_to_the_left():
    table = deal("9H", "4S", "QS", rules=["foul=lose-turn", "next=asked"])
    assert turn(table, 2, "Q") == "foul 0 Q"
    assert (table.game.due, table.game.counts) == (Decide(1), (1, 1, 1))
    with pytest.raises(IllegalMove, match="while holding some"):
        table.play(1, Foul(2))


def test_a_foul_needs_the_rule():
    with pytest.raises(IllegalMove, match="only ask"):
        deal("9H", "4S").play(0, Foul(2))


def test_the_player_asked_can_be_next():
    table = deal("9H", "4S", "QS", rules=["next=asked"])
    turn(table, 2, "9")
    assert table.game.due == Decide(2)


def test_without_lucky_catches_nothing_is_said_of_the_drawn_card():
    table = deal("9H KS", "4C 4S", pond="9S", rules=["lucky=off"])
    assert turn(table, 1, "9") == "ask 0 1 9; miss 1; draw 0 1"
    assert table.game.due == Decide(1)


def test_a_joker_book_takes_the_fewest_jokers_then_the_highest_rank():
    table = deal("5C 5D 5H 9C 9D 9H KC KD RJ", "9S 2C 2D 3C 3D 4C 4D 6C 6D", rules=["jokers"])
    assert table.opening == "book 0 9C 9D 9H RJ; discard 1 9S"


@pytest.mark.parametrize("books", ["", "5C 5D 5H RJ", "KC KD RJ BJ", "9C 9D RJ BJ", "9C 9D 9H RJ"])
def test_no_other_choice_of_joker_books_stands(books):
    table = rigged(make_rules("go-fish", 2, ["jokers", "deal=10"]), "5C 5D 5H 9C 9D 9H KC KD RJ BJ")
    table.step()
    with pytest.raises(IllegalMove, match="hid a book"):
        table.play(0, Lay(books=(cards(books),) if books else ()))
    assert told(table.play(0, Lay(books=(cards("9C 9D 9H BJ"), cards("5C 5D 5H RJ"))))).count("book") == 2


def test_a_dead_card_is_discarded_when_it_is_drawn():
    table = deal("9C 9D RJ BJ KS", "2C 2D 3C 3D 4C", pond="9H", rules=["jokers"])
    assert turn(table, 1, "K") == "ask 0 1 K; miss 1; draw 0 1; discard 0 9H"
    assert table.game.counts == (1, 5)


def test_jokers_are_asked_for_by_rank_even_when_cards_are():
    table = deal("RJ KS", "BJ 4S", rules=["jokers", "ask=card"])
    with pytest.raises(IllegalMove, match="by rank"):
        turn(table, 1, "BJ")
    assert turn(table, 1, "joker") == "ask 0 1 joker; give 1 0 BJ"


@pytest.mark.parametrize(
    ("tie", "winners"), [("shared", (0, 1, 2)), ("last-loses", (1, 2)), ("first-wins", (2,))]
)
def test_ties(tie, winners):
    bookers = [3, 2, 0, 1, 2, 1, 0, 2, 1, 0, 2, 1, 0]
    books = tuple(Booked(seat, rank) for seat, rank in zip(bookers, RANKS, strict=False))
    game = replace(deal("2C", "3C", "4C", "5C", rules=[f"tie={tie}"]).game, books=books, in_play=0)
    assert (game.due, game.scores, game.winners) == (Over(), (4, 4, 4, 1), winners)


THREE_HANDS = ("9H KS", "4C 4S", "5C 5S")


def leave(referee, *seats):
    return told(referee.leave(seats) + referee.settle())


@pytest.mark.parametrize(("leaver", "on_turn"), [(0, 1), (1, 0)])
def test_an_unanswered_ask_by_or_to_a_leaver_is_void(leaver, on_turn):
    table = deal(*THREE_HANDS)
    table.wish(0, ask(1, "9"))
    assert leave(table, leaver) == f"leave {leaver} None"
    assert (table.game.due, table.game.pond) == (Decide(on_turn), 48)
    assert set(codes(cards(THREE_HANDS[leaver]))) <= set(codes(mask_of(table.pond)))


def test_an_ask_between_two_who_remain_goes_on():
    table = deal(*THREE_HANDS)
    table.wish(0, ask(1, "9"))
    assert leave(table, 2).startswith("leave 2 None; miss 1; draw 0 1")


def test_an_asker_still_draws_for_a_miss_by_somebody_who_then_left():
    table = deal(*THREE_HANDS, rules=["next=asked", "lucky=off"])
    table.wish(0, ask(1, "9"))
    table.step()
    assert (leave(table, 1), table.game.due) == ("leave 1 None; draw 0 1", Decide(2))


def test_the_draw_of_a_leaver_who_never_said_what_it_was_is_told():
    table = deal(*THREE_HANDS)
    table.wish(0, ask(1, "9"))
    table.step(), table.step()
    assert (leave(table, 0), table.game.pond) == ("draw 0 1; leave 0 None", 48)


def test_a_player_who_was_out_refills_from_the_leavers_cards_and_the_turn_stays():
    table = deal("9H", "9C", "5C", "5S", pond="9D 9S 5D 5H", rules=["refill=1"], dry=True)
    table.hands.held = dict(enumerate(map(cards, ["", "9H 9C 9D", "5C 9S", "5S 5D 5H"])))
    table.game = replace(table.game, counts=(0, 3, 2, 3), pond=0)
    assert table.game.due == Decide(1)
    assert (leave(table, 3), table.game.due) == ("leave 3 None; draw 0 1 refill", Decide(1))


@pytest.mark.parametrize(("books", "winners"), [((0, 0, 1), (1,)), ((0, 0, 0), (1, 2))])
@pytest.mark.parametrize("tie", ["shared", "first-wins", "last-loses"])
def test_a_leaver_keeps_their_books_and_cannot_win(books, winners, tie):
    table = deal(*THREE_HANDS, rules=[f"tie={tie}"])
    leave(table, 0)
    game = replace(table.game, in_play=0, books=tuple(map(Booked, books, RANKS)))
    assert (game.scores[0], game.winners) == (books.count(0), winners)
