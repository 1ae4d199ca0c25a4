"""Simulated games with faults: python -m tests.simulator [--games N] [--seed FIRST] [--evenings]"""

import argparse
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.simulator.evening import simulate_evening
from tests.simulator.scenario import simulate

WITH_PROOFS_EVERY = 20


def attempt(as_evening, seed):
    play = simulate_evening if as_evening else simulate
    try:
        return play(seed, proofs=seed % WITH_PROOFS_EVERY == 0) + Counter(
            {"with proofs": int(seed % WITH_PROOFS_EVERY == 0)}
        )
    except Exception:
        again = f"python -m tests.simulator --seed {seed} --games 1{' --evenings' * as_evening}"
        print(f"{traceback.format_exc()}Repeat it: {again}", flush=True)
        return Counter(["FAILED"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--evenings", action="store_true", help="a lobby before each game, and one after")
    arguments = parser.parse_args()
    began = time.monotonic()
    with ProcessPoolExecutor() as pool:
        totals = sum(
            pool.map(
                partial(attempt, arguments.evenings), range(arguments.seed, arguments.seed + arguments.games)
            ),
            Counter(),
        )
    print(f"{arguments.games} games in {time.monotonic() - began:.0f} s")
    for name, number in sorted(totals.items()):
        print(f"{number:6}  {name.replace('_', ' ')}")
    sys.exit(bool(totals["FAILED"]))


if __name__ == "__main__":
    main()
