"""The search at its large bound: python -m tests.search [NUMBER…]"""

import sys
import time
from collections import Counter
from multiprocessing import Pool

from tests.search.bounds import LARGE
from tests.search.explore import Found, explore


def attempt(number):
    began = time.process_time()
    try:
        counts = explore(LARGE[number])
    except Found as found:
        print(f"{number}. FOUND: {found}", flush=True)
        return Counter(["FAILED"])
    print(
        f"{number}. {LARGE[number]}: {counts['states']} states, {time.process_time() - began:.0f} s",
        flush=True,
    )
    return counts


def main():
    numbers = list(map(int, sys.argv[1:])) or range(len(LARGE))
    with Pool(maxtasksperchild=1) as pool:  # a search keeps every state that it has seen
        totals = sum(pool.imap_unordered(attempt, numbers), Counter())
    for name, number in sorted(totals.items()):
        print(f"{number:9}  {name}")
    sys.exit(bool(totals["FAILED"]))


if __name__ == "__main__":
    main()
