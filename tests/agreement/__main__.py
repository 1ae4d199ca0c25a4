"""Both verifiers on the same records: python -m tests.agreement KIND [--cases N] [--seed FIRST]"""

import argparse
import pickle
import sys
import time
from collections import Counter
from pathlib import Path

from tests.agreement.altering import altered_case
from tests.agreement.cases import CHEATS_IN_GAMES, cheating_case, simulated_case, stored_case, stored_cases
from tests.agreement.comparing import differences, first_verifier, second_verifier
from tests.simulator.shortcuts import remembered_arithmetic

KINDS = {
    "stored": (stored_case, len(stored_cases())),
    "cheats": (cheating_case, len(CHEATS_IN_GAMES)),
    "simulated": (simulated_case, 200),
    "altered": (altered_case, 5000),
}


def case_of(kind, number, folder):
    """A simulated game takes long to make, so it can be kept for the next run."""
    path = folder and folder / f"{kind}-{number}.pickle"
    if path and path.exists():
        return pickle.loads(path.read_bytes())
    case = KINDS[kind][0](number)
    if path:
        path.write_bytes(pickle.dumps(case))
    return case


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("--cases", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    kind, began, totals = arguments.kind, time.monotonic(), Counter()
    end = arguments.seed + arguments.cases if arguments.cases else KINDS[kind][1]
    with second_verifier() as second, remembered_arithmetic(20_000):
        for number in range(arguments.seed, end):
            name, records = case_of(kind, number, arguments.keep)
            first = first_verifier(records)
            totals[first[0]["verdict"]] += 1
            totals["with a drop"] += any(report.get("dropped_by") for report in first)
            if found := differences(first, second(records)):
                totals["DISAGREED"] += 1
                print(f"{kind} --seed {number} --cases 1: {name}")
                print(
                    *(f"    record {n}, {key}: {a!s:.200} | {b!s:.200}" for n, key, a, b in found),
                    sep="\n",
                    flush=True,
                )
    print(f"{end - arguments.seed} cases in {time.monotonic() - began:.0f} s")
    for name, number in sorted(totals.items()):
        print(f"{number:6}  {name}")
    sys.exit(bool(totals["DISAGREED"]))


if __name__ == "__main__":
    main()
