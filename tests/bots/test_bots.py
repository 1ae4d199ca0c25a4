from collections import Counter
from random import Random

import pytest

from p2pfish.bots.bot import STALL_LIMIT, Bot
from p2pfish.bots.contest import Standing
from p2pfish.rules.events import Gave, Missed
from p2pfish.rules.moves import Declare
from p2pfish.rules.options import make_rules
from p2pfish.rules.referee import Referee
from scripts.stalls import stalls
from tests.support.rigging import ask, play_out, rigged


@pytest.mark.thorough
def test_no_game_stalls_with_any_options_and_levels():
    assert [seed for seed in range(40) if stalls(seed)] == []


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("game", "seats", "games", "better", "worse"),
    [
        ("go-fish", 4, 60, "normal", "easy"),
        ("go-fish", 4, 60, "hard", "random"),
        ("fish", 6, 20, "normal", "easy"),
        ("fish", 6, 30, "hard", "normal"),
    ],
)
def test_a_higher_level_wins_more(game, seats, games, better, worse):
    rules, wins = make_rules(game, seats), 0
    for seed in range(games):
        referee = Referee(rules, random := Random(seed))
        assert play_out(referee, [Bot(rules, random, (better, worse)[seat % 2]) for seat in range(seats)])
        wins += all(seat % 2 == 0 for seat in referee.game.winners)
    assert wins > 0.6 * games


def test_wilsons_interval():
    assert Standing(wins=81).interval(263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Standing(wins=0).interval(20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_the_go_fish_bot_remembers_who_asked_for_what():
    rules = make_rules("go-fish", 3, ["deal=3"])
    referee = rigged(rules, "9H 4C 4D 9C KS KD 5C 6C 7C 2C")
    bot = Bot(rules, Random(0))
    for event in referee.settle() + referee.wish(0, ask(2, "9")) + referee.settle():
        bot.observe(event)
    assert bot.choose(referee.view(1)) == ask(0, "9")


@pytest.mark.parametrize("misses", [STALL_LIMIT - 1, STALL_LIMIT])
def test_the_fish_bot_guesses_after_fifty_asks_that_move_no_card(misses):
    rules = make_rules("fish", 6)
    referee = Referee(rules, Random(0))
    bot = Bot(rules, Random(0))
    for event in referee.settle():
        bot.observe(event)
    for _ in range(misses):
        bot.observe(Missed(1))
    assert isinstance(bot.choose(referee.view(0)), Declare) == (misses == 50)


def test_the_fish_bot_declares_out_of_turn_what_it_has_proved():
    rules = make_rules("fish", 6)
    referee = rigged(
        rules, "2H 9C TC JC QC KC 9D TD JD  3H 9S TS JS QS KS 9H TH JH  4H 5H 6H 7H AC AD AS AH 8C"
    )
    bot = Bot(rules, Random(0))
    for event in referee.settle():
        bot.observe(event)
    assert bot.choose(referee.view(2)) is None
    events = referee.wish(0, ask(1, "3H")) + referee.settle()
    assert isinstance(events[-1], Gave)
    for event in events:
        bot.observe(event)
    assert bot.choose(referee.view(2)) == Declare(4, (0, 0, 2, 2, 2, 2))


def test_hard_sometimes_bluffs_where_it_may_and_normal_never_does():
    rules, bluffs = make_rules("fish", 6, ["bluff"]), Counter()

    class Watched(Bot):
        def choose(self, view):
            wish = super().choose(view)
            bluffs[view.seat % 2] += view.is_bluff(wish)
            return wish

    for seed in range(12):
        random = Random(seed)
        assert play_out(
            Referee(rules, random), [Watched(rules, random, level) for level in ["hard", "normal"] * 3]
        )
    assert bluffs[0] > 0 == bluffs[1]
