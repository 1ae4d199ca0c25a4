"""Simulated faults: python -m tests.simulator [--games N] [--seed FIRST] [--evenings | --lobbies]"""

import argparse
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.simulator.evening import simulate_evening
from tests.simulator.lobbies import simulate_lobby
from tests.simulator.scenario import simulate

WITH_PROOFS_EVERY = 20


def attempt(kind, seed):
    play = simulate_evening if kind else simulate
    try:
        if kind == "--lobbies":
            return simulate_lobby(seed)
        return play(seed, proofs=seed % WITH_PROOFS_EVERY == 0) + Counter(
            {"with proofs": int(seed % WITH_PROOFS_EVERY == 0)}
        )
    except Exception:
        again = f"python -m tests.simulator --seed {seed} --games 1 {kind}"
        print(f"{traceback.format_exc()}Repeat it: {again}", flush=True)
        return Counter(["FAILED"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    for kind, meaning in (
        ("--evenings", "three games at one table, whose people and host change"),
        ("--lobbies", "and no games"),
    ):
        parser.add_argument(kind, dest="kind", action="store_const", const=kind, default="", help=meaning)
    arguments = parser.parse_args()
    began = time.monotonic()
    with ProcessPoolExecutor() as pool:
        totals = sum(
            pool.map(
                partial(attempt, arguments.kind), range(arguments.seed, arguments.seed + arguments.games)
            ),
            Counter(),
        )
    print(f"{arguments.games} games in {time.monotonic() - began:.0f} s")
    for name, number in sorted(totals.items()):
        print(f"{number:6}  {name.replace('_', ' ')}")
    sys.exit(bool(totals["FAILED"]))


if __name__ == "__main__":
    main()
