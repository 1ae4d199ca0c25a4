from collections import Counter
from random import Random

import pytest

from p2pfish.bots.bot import new_bot
from p2pfish.bots.fish import STALL_LIMIT
from p2pfish.rules.events import Asked, Booked, Declared, Gave, Missed
from p2pfish.rules.moves import Declare
from p2pfish.rules.options import make_rules
from p2pfish.rules.referee import Referee
from p2pfish.rules.steps import Over
from tests.support.rigging import ask, random_rules, rigged


def play(rules, seed, on_choice=lambda referee, bot, view, wish: None, easy=()):
    """The referee raises if a bot's move is illegal."""
    random = Random(seed)
    referee = Referee(rules, random)
    bots = [new_bot(rules, random, "easy" if seat in easy else "normal") for seat in range(rules.seats)]
    history = events = referee.settle()
    while referee.game.due != Over():
        assert len(history) < 5000, f"game {seed} stalls"
        for bot in bots:
            for event in events:
                bot.observe(event)
        for view in sorted(map(referee.view, range(rules.seats)), key=lambda view: view.on_turn):
            if view.may_move and (wish := bots[view.seat].choose(view)):
                on_choice(referee, bots[view.seat], view, wish)
                events = referee.wish(view.seat, wish) + referee.settle()
                history = history + events
                break
        else:
            raise AssertionError(f"nobody moves in game {seed}")
    return history


def test_go_fish_bots_finish_with_any_options_and_never_ask_for_ever():
    for seed in range(150):
        asks = Counter(
            event for event in play(random_rules("go-fish", Random(seed)), seed) if isinstance(event, Asked)
        )
        assert max(asks.values(), default=0) < 20, seed


def test_fish_bots_finish_with_any_options_and_deduce_nothing_false():
    def check(referee, bot, view, wish):
        for hand, may_hold in zip(referee.hands.held.values(), bot.deduction.may_hold, strict=True):
            assert not hand & ~may_hold

    right = []
    for seed in range(40):
        history = play(random_rules("fish", Random(seed)), seed, check)
        right += [event.holders == event.actual for event in history if isinstance(event, Declared)]
    assert sum(right) > 0.9 * len(right)


def test_the_go_fish_bot_remembers_who_asked_for_what():
    rules = make_rules("go-fish", 3, ["deal=3"])
    referee = rigged(rules, "9H 4C 4D 9C KS KD 5C 6C 7C 2C")
    bot = new_bot(rules, Random(0))
    for event in referee.settle() + referee.wish(0, ask(2, "9")) + referee.settle():
        bot.observe(event)
    assert bot.choose(referee.view(1)) == ask(0, "9")


@pytest.mark.parametrize("misses", [STALL_LIMIT - 1, STALL_LIMIT])
def test_the_fish_bot_guesses_after_fifty_asks_that_move_no_card(misses):
    rules = make_rules("fish", 6)
    referee = Referee(rules, Random(0))
    referee.settle()
    bot = new_bot(rules, Random(0))
    for _ in range(misses):
        bot.observe(Missed(1))
    assert isinstance(bot.choose(referee.view(0)), Declare) == (misses == 50)


def test_the_fish_bot_declares_out_of_turn_what_it_has_proved():
    rules = make_rules("fish", 6)
    referee = rigged(
        rules, "2H 9C TC JC QC KC 9D TD JD  3H 9S TS JS QS KS 9H TH JH  4H 5H 6H 7H AC AD AS AH 8C"
    )
    bot = new_bot(rules, Random(0))
    referee.settle()
    assert bot.choose(referee.view(2)) is None
    events = referee.wish(0, ask(1, "3H")) + referee.settle()
    assert isinstance(events[-1], Gave)
    for event in events:
        bot.observe(event)
    assert bot.choose(referee.view(2)) == Declare(4, (0, 0, 2, 2, 2, 2))


@pytest.mark.parametrize(("game", "seats", "games"), [("go-fish", 4, 100), ("fish", 6, 10)])
def test_easy_bots_finish_their_games_and_score_less(game, seats, games):
    scores = Counter()
    for seed in range(games):
        for event in play(make_rules(game, seats), seed, easy=range(0, seats, 2)):
            if isinstance(event, Booked | Declared):
                scores[event.team if isinstance(event, Declared) else event.seat % 2] += 1
    assert scores[0] < 0.8 * scores[1]
