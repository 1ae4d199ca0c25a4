from dataclasses import replace
from random import Random

import pytest

from p2pfish.cards import codes
from p2pfish.rules.events import Declared, Redealt, event_json
from p2pfish.rules.moves import Answer, Declare, IllegalMove, Pass, ShowCards
from p2pfish.rules.options import make_rules
from p2pfish.rules.referee import Referee
from p2pfish.rules.steps import Decide, Floor, Over
from tests.support.rigging import FISH_RULES, ask, cards, declare, rigged, told

LOW_HEARTS = "2H=0 3H=0 4H=2 5H=2 6H=4 7H=4"
SIX_HANDS = ("2H 3H 9S", "TS 2C", "4H 5H JS", "QS 3C 4C", "6H 7H KS", "AS 5C 6C 7C")


def position(*hands, rules=(), won=(), seed=0):
    """An ending with these hands. `won` lists the teams that took the half-suits before."""
    referee = Referee(make_rules("fish", len(hands), rules), Random(seed))
    referee.pond = []
    referee.hands.held = dict(enumerate(map(cards, hands)))
    referee.game = replace(
        referee.game,
        pond=0,
        is_dealt=True,
        counts=tuple(len(hand.split()) for hand in hands),
        in_play=cards(" ".join(hands)),
        declared=tuple(Declared(0, 0, 0, (), (), team) for team in won),
    )
    return referee


def move(referee, seat, wish):
    return referee.wish(seat, wish) + referee.settle()


@pytest.mark.parametrize(("deck", "seats", "each_gets"), [(54, 6, 9), (48, 4, 12), (48, 6, 8), (48, 8, 6)])
def test_every_card_is_dealt(deck, seats, each_gets):
    table = rigged(make_rules("fish", seats, [f"deck={deck}"]), "")
    table.settle()
    assert (table.game.counts, table.game.pond) == ((each_gets,) * seats, 0)
    assert bool(table.game.in_play & cards("8C RJ")) == (deck == 54)


def test_the_half_suits():
    assert codes(FISH_RULES.half_suits[4]) == ["2H", "3H", "4H", "5H", "6H", "7H"]
    assert codes(FISH_RULES.half_suits[7]) == ["9S", "TS", "JS", "QS", "KS", "AS"]
    assert codes(FISH_RULES.half_suits[8]) == ["8C", "8D", "8H", "8S", "RJ", "BJ"]


def test_a_catch_keeps_the_turn_and_a_miss_gives_it_to_the_player_asked():
    table = position(*SIX_HANDS)
    assert told(move(table, 0, ask(1, "TS"))) == "ask 0 1 TS; give 1 0 TS"
    assert told(move(table, 0, ask(3, "AS"))) == "ask 0 3 AS; miss 3"
    assert table.game.turn == 3


@pytest.mark.parametrize(
    ("seat", "wish", "reason"),
    [
        (0, ask(1, "2C"), "You hold none of the low clubs."),
        (0, ask(1, "9S"), "You hold the 9♠ yourself."),
        (0, ask(2, "JS"), "Seat 2 is on your team."),
        (0, ask(1, "2D"), "not in play"),
        (0, ask(1, "9"), "one card"),
        (1, ask(0, "9S"), "It is Seat 0's turn."),
        (0, Pass(2), "Only a player with no cards"),
        (2, declare("2H=0 3H=0 4H=2 5H=2 6H=4 7H=1"), "Seat 1 is not on your team"),
        (2, declare("2H=0 3H=0 4H=2 5H=2 6H=4 7H=6"), "no such seat"),
        (2, declare("2D=0 3D=0 4D=2 5D=2 6D=4 7D=4"), "low diamonds are not in play"),
        (2, Declare(4, (0,) * 5), "six cards"),
        (2, Declare(9, (0,) * 6), "six cards"),
    ],
)
def test_a_refused_move_costs_nothing(seat, wish, reason):
    table = position(*SIX_HANDS)
    before = table.game
    with pytest.raises(IllegalMove, match=reason):
        table.wish(seat, wish)
    assert table.game == before


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("2H=0 3H=0 4H=2 5H=2 6H=4", "misses 7♥"),
        ("2H=0 3H=0 4H=2 5H=2 6H=4 6H=2", "names 6♥ twice"),
        ("2H=0 3H=0 4H=2 5H=2 6H=4 9H=4", "mixes half-suits: low hearts, high hearts"),
        ("", "six cards"),
    ],
)
def test_a_declaration_names_one_whole_half_suit(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        declare(text)


@pytest.mark.parametrize(
    ("seat", "text", "rules", "team", "scores"),
    [
        (4, LOW_HEARTS, [], 0, (1, 0)),
        (4, "2H=0 3H=2 4H=0 5H=2 6H=4 7H=4", [], 1, (0, 1)),
        (4, "2H=0 3H=2 4H=0 5H=2 6H=4 7H=4", ["misdeclare=cancel"], None, (0, 0)),
        (4, "9S=0 TS=0 JS=2 QS=2 KS=4 AS=4", ["misdeclare=cancel"], 1, (0, 1)),
        (3, "2H=1 3H=1 4H=3 5H=3 6H=5 7H=5", [], 0, (1, 0)),
        (3, "2C=1 3C=3 4C=3 5C=5 6C=5 7C=5", [], 1, (0, 1)),
    ],
)
def test_who_scores_a_declaration_out_of_turn(seat, text, rules, team, scores):
    table = position(*SIX_HANDS, rules=rules)
    (event,) = move(table, seat, declare(text))
    assert (event.team, table.game.scores, table.game.turn) == (team, scores * 3, 0)
    assert sum(table.game.counts) == table.game.in_play.bit_count() == 12


def test_a_declaration_shows_where_the_cards_were():
    (event,) = move(position(*SIX_HANDS), 2, declare("9S=0 TS=0 JS=2 QS=2 KS=4 AS=4"))
    assert event_json(event)["actual"] == {"9S": 0, "TS": 1, "JS": 2, "QS": 3, "KS": 4, "AS": 5}


@pytest.mark.parametrize("shown", ["4H", "4H 5H 6H", ""])
def test_false_cards_cannot_be_shown(shown):
    table = position(*SIX_HANDS)
    table.wish(2, declare(LOW_HEARTS))
    with pytest.raises(IllegalMove, match="showed false cards"):
        table.play(2, ShowCards(cards(shown)))


def test_a_player_without_cards_passes_to_a_teammate_and_may_still_declare():
    table = position("", "", "2H 3H 4H 9S", "TS JS QS", "5H 6H 7H", "KS AS")
    assert table.view(0).choices() == [Pass(2), Pass(4)]
    for wish, reason in [
        (ask(3, "TS"), "pass the turn"),
        (Pass(3), "not on your team"),
        (Pass(0), "no cards"),
    ]:
        with pytest.raises(IllegalMove, match=reason):
            table.wish(0, wish)
    assert move(table, 0, declare("2H=2 3H=2 4H=2 5H=4 6H=4 7H=4"))[0].team == 0
    assert told(move(table, 0, Pass(2))) == "pass 0 2"
    with pytest.raises(IllegalMove, match="Seat 1 has no cards"):
        table.wish(2, ask(1, "TS"))


@pytest.mark.parametrize("rule", ["declare=any-time", "declare=turn"])
def test_the_turn_is_never_stranded_on_a_team_with_no_cards(rule):
    table = position("2H 3H", "", "4H 5H", "9S TS JS", "6H 7H", "QS KS AS", rules=[rule])
    assert len(move(table, 0, declare(LOW_HEARTS))) == 1
    assert table.game.due == Floor(3, (3, 5, 1))
    assert table.view(3).must_declare
    with pytest.raises(IllegalMove, match="Your team has no cards"):
        table.wish(0, declare("9S=0 TS=0 JS=0 QS=0 KS=0 AS=0"))
    move(table, 5, declare("9S=3 TS=3 JS=3 QS=5 KS=5 AS=5"))
    assert (table.game.due, table.game.winners) == (Over(), (0, 1, 2, 3, 4, 5))


def test_a_hand_of_whole_half_suits_must_declare():
    table = position("2H 3H 4H 5H 6H 7H", "9S TS", "JS", "QS", "KS", "AS")
    assert table.view(0).must_declare
    assert not table.view(2).must_declare


def test_declaring_on_turn_only_needs_no_floor_round():
    table = position(*SIX_HANDS, rules=["declare=turn"])
    assert table.game.due == Decide(0)
    with pytest.raises(IllegalMove, match="only on your own turn"):
        table.wish(2, declare(LOW_HEARTS))
    assert move(table, 0, declare(LOW_HEARTS))[0].team == 0


@pytest.mark.parametrize(("finish", "winners"), [("majority", (0, 2, 4)), ("all", ())])
def test_five_half_suits_win(finish, winners):
    table = position(*SIX_HANDS, rules=[f"finish={finish}"], won=[0, 0, 0, 0, 1, 1])
    assert table.game.winners == ()
    move(table, 0, declare(LOW_HEARTS))
    assert table.game.winners == winners


def test_four_all_is_a_draw():
    table = position("2H 3H 4H", "", "5H 6H 7H", "", rules=["deck=48"], won=[0, 0, 0, 1, 1, 1, 1])
    move(table, 2, Declare(4, (0, 0, 0, 2, 2, 2)))
    assert (table.game.scores, table.game.winners) == ((4, 4, 4, 4), (0, 1, 2, 3))


@pytest.mark.parametrize(
    ("bids", "winner"),
    [
        ({3: "play"}, 3),
        ({3: "play", 2: "declare"}, 2),
        ({1: "declare", 4: "declare"}, 4),
        ({3: "declare", 4: "declare"}, 3),
        ({}, None),
    ],
)
def test_declarers_go_first_in_seat_order_from_the_turn(bids, winner):
    floor = replace(position(*SIX_HANDS).game, next_up=3).due
    assert floor.winner(dict.fromkeys(range(6), "decline") | bids) == winner


def test_the_winner_of_the_floor_makes_the_move_that_they_bid_for():
    game = position(*SIX_HANDS).game
    game = game.close_floor(game.due, dict.fromkeys(range(6), "decline") | {0: "declare"})
    with pytest.raises(IllegalMove, match="bid for"):
        game.play(0, ask(1, "TS"))
    assert game.choices(0, cards(SIX_HANDS[0])) == []


def test_a_substitute_gets_the_leavers_hand_and_owes_what_they_owed():
    table = position(*SIX_HANDS)
    table.wish(0, ask(1, "TS"))
    assert told(table.leave([1]) + table.settle()) == "leave 1 Substitute; give 1 0 TS"
    assert (codes(table.view(1).hand), table.game.counts[1]) == (["2C"], 1)


def test_the_hands_of_several_leavers_are_pooled_and_dealt_in_the_old_counts():
    deals = set()
    for seed in range(10):
        table = position(*SIX_HANDS, seed=seed)
        before = dict(table.hands.held)
        events = table.leave([1, 4]) + table.settle()
        assert told(events[:2]) == "leave 1 Substitute; leave 4 Substitute"
        assert events[2:] == [Redealt(1, 2, (1, 4)), Redealt(4, 3, (1, 4))]
        after = table.hands.held
        assert after[1] | after[4] == before[1] | before[4]
        assert (after[1].bit_count(), after | {1: 0, 4: 0}) == (2, before | {1: 0, 4: 0})
        deals.add(after[1])
    assert len(deals) > 3


def test_nothing_is_mixed_if_only_one_of_the_leavers_has_cards():
    table = position("2H 3H 9S", "TS 2C", "4H 5H JS", "", "6H 7H KS", "AS 5C")
    table.wish(0, ask(1, "TS"))
    assert told(table.leave([1, 3]) + table.settle()) == "leave 1 Substitute; leave 3 Substitute; give 1 0 TS"


@pytest.mark.parametrize("steps", range(4))
def test_a_seat_joins_the_pool_unless_the_pool_has_been_dealt(steps):
    table = position(*SIX_HANDS)
    table.leave([1])
    for _ in range(steps):  # named, restocked, dealt
        table.step()
    assert table.game.can_lose([2])
    table.leave([2])
    pools = [event.pooled for event in table.settle() if isinstance(event, Redealt)]
    assert pools == ([] if steps == 3 else [(1, 2)] * 2)
    assert table.hands.held[1] | table.hands.held[2] == cards("TS 2C 4H 5H JS")


def test_an_ask_of_a_pooled_seat_is_void_and_the_asker_keeps_the_turn():
    table = position(*SIX_HANDS)
    table.wish(0, ask(1, "TS"))
    *_, last = table.leave([1, 3]) + table.settle()
    assert (last, table.game.due.turn) == (Redealt(3, 3, (1, 3), voids_ask=True), 0)
    with pytest.raises(IllegalMove):
        table.game.play(1, Answer(0))


def test_an_asker_does_not_escape_a_miss_by_leaving():
    table = position(*SIX_HANDS)
    table.wish(0, ask(1, "QS"))
    assert (told(table.leave([0, 3]) + table.settle()[-1:]), table.game.turn) == ("miss 1", 1)


def test_a_floor_that_was_won_lapses_when_cards_are_mixed():
    table = position(*SIX_HANDS)
    floor = table.game.due
    table.game = table.game.close_floor(floor, dict.fromkeys(range(6), "decline") | {4: "declare"})
    table.leave([1, 2])
    table.settle()
    assert table.game.due == floor


def scorers(declaration, shows, *departures, rules=()):
    """Who scores, over many redeals, if seats leave after so many shows."""
    teams = set()
    for seed in range(40):
        table = position(*SIX_HANDS, rules=rules, seed=seed)
        table.wish(0, declare(declaration))
        for _ in range(shows):
            table.step()
        for seats in departures:
            table.leave(seats)
            while table.game.pooled:
                table.step()
        teams.add(table.settle()[-1].team)
        assert sum(table.hands.held.values()) == table.game.in_play
    return teams


@pytest.mark.parametrize("shows", range(5))
@pytest.mark.parametrize("departures", [[(2, 4)], [(0, 4)], [(3, 4)], [(0, 1)], [(3, 4), (3, 5)]])
def test_a_right_declaration_stays_right_however_the_pool_is_dealt(shows, departures):
    assert scorers(LOW_HEARTS, shows, *departures) == {0}


@pytest.mark.parametrize(
    ("declaration", "shows", "seats"),
    [
        ("2H=0 3H=0 4H=2 5H=2 6H=4 7H=2", 0, (3, 4)),  # named outside the pool
        ("2H=4 3H=0 4H=2 5H=2 6H=4 7H=4", 0, (2, 4)),  # held outside the pool
        ("2H=0 3H=0 4H=2 5H=2 6H=4 7H=0", 1, (0, 4)),  # named in a hand that had been shown without it
        ("2H=4 3H=0 4H=2 5H=2 6H=4 7H=4", 1, (0, 4)),  # shown already by another
    ],
)
def test_a_declaration_that_can_be_seen_to_be_wrong_stays_wrong(declaration, shows, seats):
    assert scorers(declaration, shows, seats) == {1}


def test_a_mistake_between_two_pooled_hands_cannot_be_seen():
    assert scorers("2H=0 3H=0 4H=2 5H=4 6H=2 7H=4", 0, (2, 4)) == {0}


def test_a_misplaced_half_suit_is_cancelled_even_if_the_redeal_gives_an_opponent_some_of_it():
    assert scorers("2H=2 3H=0 4H=2 5H=2 6H=4 7H=4", 0, (3, 4), rules=["misdeclare=cancel"]) == {None}


def test_a_seat_that_had_shown_cannot_hide_what_the_redeal_gave_it():
    for seed in range(40):
        table = position(*SIX_HANDS, seed=seed)
        table.wish(0, declare(LOW_HEARTS))
        table.step()
        table.leave([0, 2])
        while table.game.pooled:
            table.step()
        if table.hands.held[0] & FISH_RULES.half_suits[4]:
            break
    with pytest.raises(IllegalMove, match="showed false cards"):
        table.play(0, ShowCards(0))
