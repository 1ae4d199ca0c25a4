"""Whole games on the open engine. The referee refuses any move whose claims are false of the hidden hands."""

from contextlib import suppress
from random import Random

import pytest

from p2pfish.cards import JOKER, JOKERS, RANKS, each, mask_of
from p2pfish.rules.events import Booked, Declared, Discarded
from p2pfish.rules.moves import (
    Answer,
    AskCard,
    AskRank,
    Declare,
    ForfeitCard,
    Foul,
    IllegalMove,
    Lay,
    Pass,
    ShowCards,
)
from p2pfish.rules.options import BOOK, DECK, END, FINISH, HIGH, RANK_COUNT, make_rules
from p2pfish.rules.referee import Referee
from p2pfish.rules.steps import Over, Reply
from scripts.vectors.common.peeking import choose
from tests.support.rigging import random_rules, sometimes_foul


def random_wish(referee, random):
    game = referee.game
    choices = referee.view(game.turn).choices()
    if game.rules.kind.teams and (not choices or random.random() < 0.1):
        seat = random.choice(game.declarers())
        team = range(seat % 2, game.rules.seats, 2)
        return seat, Declare(random.choice(game.open_half_suits()), tuple(random.choices(team, k=6)))
    return game.turn, sometimes_foul(referee.view(game.turn), random.choice(choices), random)


def play(rules, seed, before_step=lambda referee, random: None):
    """Returns the last state, after checking at every step that each card is in exactly one place."""
    random = Random(seed)
    referee = Referee(rules, random)
    gone = 0
    for _ in range(50_000):
        if referee.game.due == Over():
            return referee.game
        before_step(referee, random)
        if (events := referee.step()) is None:
            events = referee.wish(*random_wish(referee, random))
        game, hands = referee.game, list(referee.hands.held.values())
        gone += sum(event.cards for event in events if isinstance(event, Booked | Discarded))
        if rules.kind.teams:
            gone = rules.deck & ~game.in_play
            assert game.showing or gone.bit_count() == 6 * len(game.declared), seed
        assert sum(hands) + mask_of(referee.pond) == game.in_play == rules.deck - gone, seed
        assert tuple(hand.bit_count() for hand in hands) == game.counts, seed
        assert sum(game.counts) + game.pond + gone.bit_count() == rules.deck.bit_count(), seed
    raise AssertionError(f"game {seed} did not end")


@pytest.mark.sample(1)
@pytest.mark.parametrize("seats", range(2, 9))
def test_standard_games_keep_52_cards_and_end_with_13_books(seats):
    rules = make_rules("go-fish", seats)
    for seed in range(100):
        game = play(rules, seed)
        assert sorted(book.cards for book in game.books) == list(RANKS[:JOKER]), seed
        assert sum(game.scores) == 13, seed


@pytest.mark.thorough
@pytest.mark.parametrize("batch", range(4))
def test_go_fish_with_any_options(batch):
    for seed in range(batch * 100, batch * 100 + 100):
        rules = random_rules("go-fish", Random(seed))
        game = play(rules, seed, check_nothing_is_left_to_lay)
        check_the_end(game, seed)
        assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}, seed


def check_the_end(game, seed):
    rules, counts = game.rules, [count for seat, count in enumerate(game.counts) if seat not in game.gone]
    is_all_laid = sum(game.scores) == 4 * rules[RANK_COUNT] // rules[BOOK]
    is_out, is_dry = rules[END] != "books" and 0 in counts, rules[END] == "first-empty" and not game.pond
    assert is_all_laid or is_out or is_dry, seed


def check_nothing_is_left_to_lay(referee, random):
    game = referee.game
    if game.is_between_moves:
        assert all(game.counts) or game.rules[END] == "books"
        assert game.pond or game.rules[END] != "first-empty"
        for hand in referee.hands.held.values():
            assert max((hand & (rank | JOKERS)).bit_count() for rank in RANKS) < game.rules[BOOK]
            assert not hand & game.dead
            assert hand or not game.pond


@pytest.mark.thorough
def test_fish_with_any_options():
    for seed in range(300):
        rules = random_rules("fish", Random(seed))
        game = play(rules, seed)
        winning = (5,) if rules[HIGH] == "single" else (7, 8)
        assert max(game.scores) in winning if game.in_play else len(game.declared) == rules[DECK] // 6, seed
        assert not (game.in_play and rules[FINISH] == "all"), seed
        assert len(game.winners) in (rules.seats // 2, rules.seats), seed


@pytest.mark.parametrize("game", ["go-fish", "fish"])
def test_the_choices_are_exactly_the_asks_and_passes_that_are_accepted(game):
    compared = []

    def compare(referee, random):
        if referee.game.is_between_moves and random.random() < 0.05:
            view, accepted = referee.view(referee.game.turn), set()
            for target in range(-1, view.game.rules.seats + 1):
                asks = [
                    *(AskRank(target, r) for r in range(-1, 15)),
                    *(AskCard(target, c) for c in range(-1, 55)),
                ]
                for wish in [Pass(target), *asks, *map(ForfeitCard, range(-1, 55))]:
                    with suppress(IllegalMove):
                        accepted.add(view.game.prepare(view.seat, view.hand, wish))
            assert {move for move in accepted if not isinstance(move, Foul)} == set(view.choices())
            compared.append(view)

    for seed in range(25):
        play(random_rules(game, Random(seed)), seed, compare)
    assert len(compared) > 30


def nearby_replies(honest, hand, in_play, random):
    """The honest reply with a card or a book added, dropped or swapped."""
    one, held = 1 << random.choice(each(in_play)), 1 << random.choice(each(hand | 1))
    if not isinstance(honest, Lay):
        return [type(honest)(cards) for cards in (0, one, held, honest.cards ^ one, honest.cards ^ held)]
    rank = random.choice(RANKS[:JOKER])
    books = [rank, hand & (rank | JOKERS), mask_of(random.sample(each(rank), 2))]
    return [
        *(Lay(cards, honest.dead, honest.books) for cards in (0, one, held)),
        *(Lay(honest.lucky, cards, honest.books) for cards in (0, honest.dead ^ one, honest.dead ^ held)),
        *(Lay(honest.lucky, honest.dead, honest.books[cut]) for cut in (slice(1, None), slice(-1))),
        *(Lay(honest.lucky, honest.dead, (*honest.books, book)) for book in books),
        *(Lay(honest.lucky, honest.dead, (*honest.books[:-1], book)) for book in books),
    ]


def shape(reply):
    """A reply, without the choices that the rules leave to chance."""
    if isinstance(reply, Lay):
        return reply.lucky, reply.dead, [(each(b)[0] // 4, (b & JOKERS).bit_count()) for b in reply.books]
    return reply.cards if isinstance(reply, ShowCards) else [card // 4 for card in each(reply.cards)]


@pytest.mark.parametrize("game", ["go-fish", "fish"])
def test_every_dishonest_reply_is_illegal_or_makes_a_false_claim(game):
    false_claims = []

    def try_lies(referee, random):
        if isinstance(due := referee.game.due, Reply):
            hand = referee.hands.held[due.seat]
            honest = referee.game.reply(hand, referee.hands.last_drawn[due.seat], random)
            for reply in nearby_replies(honest, hand, referee.game.in_play, random):
                with suppress(IllegalMove):
                    if referee.hands.bear_out(due.seat, referee.game.play(due.seat, reply)):
                        assert shape(reply) == shape(honest)
                    else:
                        false_claims.append(type(reply))

    for seed in range(40):
        play(random_rules(game, Random(seed)), seed, try_lies)
    assert set(false_claims) == {Answer, Lay if game == "go-fish" else ShowCards}


@pytest.mark.thorough
@pytest.mark.parametrize("game", ["go-fish", "fish"])
def test_players_may_leave_at_any_step(game):
    departures = 0
    for seed in range(200):
        random = Random(seed)
        referee, left = Referee(random_rules(game, random), random), set()
        while referee.game.due != Over():
            seat = random.randrange(referee.game.rules.seats)
            has_majority = 2 * (len(left) + 1) < referee.game.rules.seats
            if random.random() < 0.03 and seat not in left and has_majority and referee.game.can_lose([seat]):
                left.add(seat)
                referee.leave([seat])
            elif referee.step() is None:
                now, hands = referee.game, list(referee.hands.held.values())
                assert sum(hands) + mask_of(referee.pond) == now.in_play, seed
                assert (tuple(hand.bit_count() for hand in hands), len(referee.pond)) == (
                    now.counts,
                    now.pond,
                ), seed
                referee.wish(*random_wish(referee, random))
        departures += len(left)
        if game == "go-fish":
            check_the_end(referee.game, seed)
            assert referee.game.winners and left.isdisjoint(referee.game.winners), seed
    assert departures > 100


def leave_at_random(referee, random):
    """Several seats go, and more may at any step while they are being filled. Returns the events."""
    events, seats = [], range(referee.game.rules.seats)
    while referee.game.can_lose(seats):
        seated = [seat for seat in seats if seat not in referee.game.vacant]
        events += referee.leave(sorted(random.sample(seated, min(random.randint(1, 3), len(seated)))))
        for _ in range(random.randrange(8)):
            events += referee.step() or []
        if random.random() < 0.6:
            break
    return events


def test_in_fish_any_seats_may_leave_at_any_step_and_no_right_declaration_fails():
    right_though_moved = 0
    for seed in range(100):
        random = Random(seed)
        referee = Referee(random_rules("fish", random), random)
        referee.settle()
        while referee.game.due != Over():
            game, hands = referee.game, dict(referee.hands.held)
            assert (sum(hands.values()), tuple(hands[s].bit_count() for s in sorted(hands))) == (
                game.in_play,
                game.counts,
            ), seed
            seat, wish = choose(game, hands, random)
            events = referee.wish(seat, wish)
            for _ in range(random.randrange(4)):
                events += referee.step() or []
            events += leave_at_random(referee, random) if random.random() < 0.3 else []
            events += referee.settle()
            if isinstance(wish, Declare):
                (declared,) = [event for event in events if isinstance(event, Declared)]
                named = zip(wish.holders, each(game.rules.half_suits[wish.half_suit]), strict=True)
                if all(hands[holder] >> card & 1 for holder, card in named):
                    assert declared.team == seat % 2, seed
                    right_though_moved += declared.actual != declared.holders
    assert right_though_moved > 5
