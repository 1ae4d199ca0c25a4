"""Plays with random options, levels and fouls, and fails on a stall: python -m scripts.stalls [GAMES]"""

import sys
from multiprocessing import Pool
from random import Random

from p2pfish.bots.bot import Bot
from p2pfish.bots.levels import LEVELS
from p2pfish.rules.referee import Referee
from tests.support.rigging import play_out, random_rules


def stalls(seed: int) -> bool:
    """Every fourth game is Fish. Half the tables have one level, since like bots repeat each other."""
    random = Random(seed)
    rules = random_rules("fish" if seed % 4 == 0 else "go-fish", random)
    levels = random.choice([LEVELS, [random.choice(LEVELS)]])
    bots = [Bot(rules, random, random.choice(levels)) for _ in range(rules.seats)]
    return not play_out(Referee(rules, random), bots, fouls=random)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 10_000
    with Pool() as pool:
        stalled = [seed for seed, has_stalled in enumerate(pool.map(stalls, range(games), 20)) if has_stalled]
    print(f"{len(stalled)} of {games:,} games stalled", *stalled)
    sys.exit(bool(stalled))
