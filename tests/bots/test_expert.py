from importlib.resources import files
from math import log
from random import Random

import pytest

from p2pfish.bots.bot import Bot
from p2pfish.bots.expert.belief import Belief
from p2pfish.bots.expert.network import WEIGHT_ONE, Perceptron
from p2pfish.cards import each, mask_of
from p2pfish.rules.game import POND
from p2pfish.rules.moves import Ask
from p2pfish.rules.options import make_rules
from p2pfish.rules.referee import Referee
from tests.support.rigging import play_out, random_rules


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
        assert Perceptron(layers)(inputs) == pytest.approx(sums, abs=0.05)


def test_the_weights_are_small():
    assert (
        0 < sum(len(file.read_bytes()) for file in (files("p2pfish.bots.expert") / "weights").iterdir()) < 1e6
    )


@pytest.mark.parametrize(("game", "seats", "games"), [("fish", 6, 2), ("go-fish", 2, 25)])
def test_reading_the_asks_makes_the_true_hands_likelier_and_rules_none_out(game, seats, games):
    rules, gains = make_rules(game, seats), []

    class Watched(Bot):
        def choose(self, view):
            if view.on_turn:
                belief = Belief(knowledge := self.knowledge(view), self._tells)
                places = {**referee.hands.held, POND: mask_of(referee.pond)}
                truth = [(place, card) for place, held in places.items() for card in each(held)]
                gains.extend(
                    log(belief.chances[at][card] / knowledge.chances[at][card]) for at, card in truth
                )
            return super().choose(view)

    for seed in range(games):
        referee = Referee(rules, random := Random(seed))
        play_out(
            referee,
            [Watched(rules, random, "expert"), *(Bot(rules, random, "hard") for _ in range(1, seats))],
        )
    assert sum(gains) > 0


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
