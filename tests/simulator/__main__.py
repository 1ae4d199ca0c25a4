"""Simulated games with faults: python -m tests.simulator [--games N] [--seed FIRST]"""

import argparse
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.simulator.scenario import simulate

WITH_PROOFS_EVERY = 20


def attempt(seed):
    try:
        return simulate(seed, proofs=seed % WITH_PROOFS_EVERY == 0) + Counter(
            {"with proofs": int(seed % WITH_PROOFS_EVERY == 0)}
        )
    except Exception:
        print(
            f"{traceback.format_exc()}Repeat it: python -m tests.simulator --seed {seed} --games 1",
            flush=True,
        )
        return Counter(["FAILED"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    began = time.monotonic()
    with ProcessPoolExecutor() as pool:
        totals = sum(pool.map(attempt, range(arguments.seed, arguments.seed + arguments.games)), Counter())
    print(f"{arguments.games} games in {time.monotonic() - began:.0f} s")
    for name, number in sorted(totals.items()):
        print(f"{number:6}  {name.replace('_', ' ')}")
    sys.exit(bool(totals["FAILED"]))


if __name__ == "__main__":
    main()
