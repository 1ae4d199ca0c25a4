"""Forfeits, short decks, early ends and drawn books; bluffs, other halves, points and rewards."""

import pytest

from p2pfish.cards import codes
from p2pfish.rules.claims import holds_some
from p2pfish.rules.moves import ForfeitCard, IllegalMove, Lay, Pass
from p2pfish.rules.options import make_rules
from p2pfish.rules.steps import Decide, Over
from p2pfish.telling.narration import Narrator
from tests.rules.test_fish import LOW_HEARTS, SIX_HANDS, move, position
from tests.rules.test_go_fish import deal, turn
from tests.support.rigging import ask, card, cards, declare, told

FORFEIT = ["foul=forfeit"]
HIGH_SPADES = "9S=1 TS=1 JS=3 QS=3 KS=5 AS=5"


def forfeit(table, code):
    return told(move(table, table.game.turn, ForfeitCard(card(code))))


def test_a_forfeit_is_chosen_and_goes_under_the_pond():
    table = deal("9H KS", "4C 4S", "5C 5S", rules=[*FORFEIT, "next=asked"])
    with pytest.raises(IllegalMove, match="You owe no card"):
        forfeit(table, "KS")
    assert turn(table, 2, "4") == "foul 0 4"
    assert table.view(0).choices() == [ForfeitCard(card("9H")), ForfeitCard(card("KS"))]
    for wish, why in (
        (ask(1, "9"), "costs a card"),
        (ask(1, "5"), "costs a card"),  # and is no second foul
        (Pass(1), "only ask"),
        (ForfeitCard(card("4C")), "You don't hold 4♣"),
    ):
        with pytest.raises(IllegalMove, match=why):
            table.game.prepare(0, cards("9H KS"), wish)
    assert forfeit(table, "KS") == "forfeit 0 KS"
    assert (table.game.due, table.game.counts, table.game.pond) == (Decide(1), (1, 2, 2), 47)
    assert table.pond[-1] == card("KS")


def test_a_forfeit_that_empties_the_hand_refills_it_or_ends_the_game():
    for end, then in (("books", "; draw 0 2 refill"), ("first-out", "")):
        table = deal("9H", "4C", rules=[*FORFEIT, f"end={end}", "refill=2"])
        turn(table, 1, "4")
        assert forfeit(table, "9H") == "forfeit 0 9H" + then
        assert table.game.due == (Decide(1) if then else Over())


def test_a_card_forfeited_to_a_dry_pond_is_the_next_draw():
    table = deal("2C 2D 2H 3C 3D 3H 4C 4D", "2S 3S 4H 4S 5C 5D 5H 5S", rules=[*FORFEIT, "ranks=4"])
    turn(table, 1, "5")
    forfeit(table, "2C")
    assert turn(table, 0, "2") == "ask 1 0 2; give 0 1 2D 2H"
    assert turn(table, 0, "2") == "ask 1 0 2; miss 0; draw 1 1 2C lucky; book 1 2C 2D 2H 2S"


@pytest.mark.parametrize(("leaver", "owed"), [(0, False), (2, True)])
def test_a_forfeit_is_owed_through_any_departure_but_the_foulers(leaver, owed):
    table = deal("9H KS", "4C 4S", "5C 5S", rules=FORFEIT)
    turn(table, 1, "4")
    table.leave([leaver])
    table.settle()
    assert (table.game.due, table.game.owes_forfeit) == (Decide(0 if owed else 1), owed)


def test_a_short_deck_has_its_own_ranks_and_books():
    table = deal("2C 3C", "4C 5C", rules=["ranks=4", "book=2", "foul=lose-turn"])
    assert (table.game.pond, table.game.unscored) == (12, 8)
    with pytest.raises(IllegalMove, match="This game has no sixes"):
        turn(table, 1, "6")


def test_first_out_lays_the_books_and_stops_with_no_refill():
    table = deal("9H 9S KS", "9C 9D 4S", "4C 4D 4H", rules=["end=first-out"])
    assert turn(table, 1, "9") == "ask 0 1 9; give 1 0 9C 9D; book 0 9C 9D 9H 9S"
    assert table.game.due == Decide(0)
    turn(table, 1, "K")
    assert turn(table, 2, "4") == "ask 1 2 4; give 2 1 4C 4D 4H; book 1 4C 4D 4H 4S"
    assert (table.game.due, table.game.winners) == (Over(), (0, 1))
    assert str(table.game.due.why.among(["Ann", "Bo", "Cy"])) == "Play stopped when Bo ran out of cards."


@pytest.mark.parametrize(("end", "due"), [("first-out", Decide(1)), ("first-empty", Over())])
def test_first_empty_also_stops_at_the_ponds_last_card_once_its_book_is_laid(end, due):
    table = deal("9H KS KD KC", "4C 4S 5C 5S", pond="KH", rules=[f"end={end}"], dry=True)
    assert turn(table, 1, "9").endswith("book 0 KC KD KH KS")
    assert table.game.due == due


@pytest.mark.parametrize("end", ["first-out", "first-empty"])
def test_a_leavers_empty_seat_ends_nothing(end):
    table = deal("9H KS", "4C 4S", "5C 5S", rules=[f"end={end}"])
    table.leave([1])
    table.settle()
    assert table.game.due == Decide(0)


@pytest.mark.parametrize("lucky", ["on", "off"])
def test_a_drawn_book_keeps_the_turn_and_no_other_draw_does(lucky):
    for top, keeper in (("KH", 0), ("QH", 1)):
        table = deal("9H KS KD KC", "4C 4S 5C 5S", pond=top, rules=["book-turn", f"lucky={lucky}"])
        events = table.wish(0, ask(1, "9")) + table.settle()
        assert table.game.due == Decide(keeper)
        assert ("keep the turn" in Narrator(table.game.rules, "AB", 0).tell(events[-1])) == (keeper == 0)


def test_with_no_lucky_catches_a_drawn_card_stays_secret_though_it_could_keep_the_turn():
    table = deal("9H KS", "4C 4S", pond="9S", rules=["book-turn", "lucky=off"])
    table.wish(0, ask(1, "9"))
    table.step(), table.step()
    assert not table.game.play(0, Lay()).claims
    with pytest.raises(IllegalMove, match="no lucky catch"):
        table.game.play(0, Lay(cards("9S")))
    assert (told(table.settle()), table.game.due) == ("draw 0 1", Decide(1))


def test_a_bluff_makes_the_same_claim_as_any_ask_in_its_half_suit():
    table = position(*SIX_HANDS, rules=["bluff"])
    (claim,), (other,) = (table.game._decide(0, ask(1, code)).claims for code in ("2H", "4H"))
    assert claim == other == holds_some(cards("2H 3H 4H 5H 6H 7H"), claim.refusal)
    with pytest.raises(IllegalMove, match="none of the low clubs"):
        table.wish(0, ask(1, "2C"))
    assert told(move(table, 0, ask(1, "9S"))) == "ask 0 1 9S; miss 1"  # her only one of that half-suit


@pytest.mark.parametrize(
    ("without", "low", "high"), [(8, "234567", "9TJQKA"), (7, "23456A", "89TJQK"), (2, "345678", "9TJQKA")]
)
def test_the_halves_follow_the_rank_that_is_left_out(without, low, high):
    rules = make_rules("fish", 6, ["deck=48", f"without={without}"])
    halves = [[rank + suit for rank in half] for suit in "CDHS" for half in (low, high)]
    assert list(map(codes, rules.half_suits)) == halves
    with pytest.raises(IllegalMove, match=f"The {without}♥ is not in play"):
        declare(f"{without}H=0", rules)


def test_without_sevens_the_ace_is_declared_with_the_low_cards():
    table = position("AH 2H", "9S", "3H 4H 5H 6H", "TS", rules=["deck=48", "without=7"])
    (event,) = move(table, 0, declare("AH=0 2H=0 3H=2 4H=2 5H=2 6H=2", table.game.rules))
    assert (event.half_suit, event.holders, event.team) == (4, (0, 2, 2, 2, 2, 0), 0)


@pytest.mark.parametrize(("won", "is_over"), [(4, False), (5, True)])
def test_a_high_half_suit_scores_two_and_seven_points_win(won, is_over):
    table = position(*SIX_HANDS, rules=["high=double"], won=[0] * won)
    assert table.game.unscored == 4
    (event,) = move(table, 1, declare(HIGH_SPADES))
    assert (table.game.scores[:2], table.game.due == Over()) == ((won + 2, 0), is_over)
    assert Narrator(table.game.rules, "ABCDEF", None).tell(event).endswith("Team A scores 2.")


def test_only_a_right_declaration_takes_the_turn_and_an_empty_hand_passes_it():
    table = position(*SIX_HANDS, rules=["reward=turn"])
    move(table, 1, declare(HIGH_SPADES))
    assert table.game.turn == 0
    table = position(
        "2H 3H 9S", *SIX_HANDS[1:2], "4H 5H", "JS QS 3C 4C", *SIX_HANDS[4:], rules=["reward=turn"]
    )
    (event,) = move(table, 2, declare(LOW_HEARTS))
    assert Narrator(table.game.rules, "ABCDEF", None).tell(event).endswith("C takes the turn.")
    assert table.view(2).choices() == [Pass(0), Pass(4)]
