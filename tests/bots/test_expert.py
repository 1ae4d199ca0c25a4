from importlib.resources import files
from random import Random

import pytest

from p2pfish.bots.bot import Bot
from p2pfish.bots.expert.belief import Belief
from p2pfish.bots.expert.network import WEIGHT_ONE, Network
from p2pfish.rules.moves import Ask
from p2pfish.rules.options import make_rules
from p2pfish.rules.referee import Referee
from tests.support.rigging import ask, play_out, random_rules, rigged


def test_packed_integers_give_what_plain_arithmetic_does():
    random = Random(0)
    layers = [
        [[random.randint(-2000, 2000) for _ in range(n + 1)] for _ in range(m)] for n, m in ((9, 16), (16, 2))
    ]
    for _ in range(20):
        values = inputs = [random.uniform(-2, 2) for _ in range(9)]
        for rows in layers:
            sums = [sum(w * x for w, x in zip(row, [1, *values], strict=True)) / WEIGHT_ONE for row in rows]
            values = [max(total, 0) for total in sums]
        assert Network(layers)(inputs) == pytest.approx(sums, abs=0.05)


def test_the_weights_are_small():
    assert (
        0 < sum(len(file.read_bytes()) for file in (files("p2pfish.bots.expert") / "weights").iterdir()) < 1e6
    )


def test_it_reads_a_sure_catch_that_was_passed_up():
    """Seat 3 could have taken the 3♥ back with any low heart, and guessed at a club instead."""
    rules = make_rules("fish", 6)
    hands = "2H 9C TC 2D 3D 9S TS 2S 3S  3H 4C 5C 6C 7C 4D 5D 6D 7D  4H 5H 6H 7H JC QC KC AC 4S  2C"
    referee, bot = rigged(rules, hands), Bot(rules, Random(0), "expert")
    events = referee.settle()
    for wish in (ask(1, "3H"), ask(3, "JC"), ask(0, "5C")):
        events += referee.wish(referee.game.turn, wish) + referee.settle()
    for event in events:
        bot.observe(event)
    knowledge, low_hearts = bot.knowledge(referee.view(0)), 4
    plain = knowledge.chance_of_any(3, rules.half_suits[low_hearts])
    assert 0 < Belief(knowledge, bot._tells).holds_any[3][low_hearts] < plain / 2


@pytest.mark.sample(2)
@pytest.mark.parametrize("seed", range(8))
def test_it_finishes_under_any_rules_beside_any_partners(seed):
    random = Random(seed)
    rules = random_rules("fish", random) if seed % 4 else make_rules("go-fish", 2, ["foul=forfeit"])
    levels = ["expert", *random.choices(["expert", "easy", "hard"], k=rules.seats - 1)]
    assert play_out(Referee(rules, random), [Bot(rules, random, level) for level in levels], fouls=random)


def test_with_a_dry_pond_it_takes_every_book_that_is_left():
    rules = make_rules("go-fish", 2)
    sweeps = []

    class Watched(Bot):
        def choose(self, view):
            wish = super().choose(view)
            if not view.game.pond and isinstance(wish, Ask):
                sweeps[-1].add(view.seat)
            return wish

    for seed in range(20):
        sweeps.append(set())
        play_out(Referee(rules, random := Random(seed)), [Watched(rules, random, "expert") for _ in range(2)])
    assert max(map(len, sweeps)) == 1
