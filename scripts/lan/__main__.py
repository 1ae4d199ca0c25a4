"""The LAN test bed: real processes in network namespaces, and what can go wrong between them.

It needs Linux, root, iproute2 and nftables. With no argument it runs every scenario.

    sudo .venv/bin/python -m scripts.lan [--jobs N] [--brief] [SCENARIO…]
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from scripts.bed import Failed
from scripts.lan import games, lobbies, networks  # noqa: F401 (they add their scenarios)
from scripts.lan.scenarios import (
    SCENARIOS,
    TooLate,
)

VARIATIONS = {  # each differs little from a scenario that --brief keeps
    "go-fish",
    "kill-second-in-shuffle",
    "kill-second-in-play",
    "kill-third-in-shuffle",
    "kill-third-in-play",
    "kill-all-in-play",
    "new-address",
    "second-leaves-in-the-vote",
    "second-leaves-in-the-rebuild",
    "second-leaves-later",
}


def attempt(name: str, tries: int = 3) -> bool:
    began, has_passed = time.monotonic(), True
    try:
        result = SCENARIOS[name]() or "ok"
    except Failed as failure:
        if isinstance(failure, TooLate) and tries > 1:
            return attempt(name, tries - 1)
        result, has_passed = f"FAILED: {failure}", False
    print(f"{name:30}{time.monotonic() - began:5.1f} s  {result}", flush=True)
    return has_passed


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument("--jobs", type=int, default=1, help="how many to run at once; 1 for timing")
    parser.add_argument("--brief", action="store_true", help="leave out close variations of other scenarios")
    arguments = parser.parse_args()
    chosen = arguments.scenarios or [n for n in SCENARIOS if not (arguments.brief and n in VARIATIONS)]
    if unknown := set(chosen) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(unknown)}")
    with ThreadPoolExecutor(arguments.jobs) as pool:
        sys.exit(not all(list(pool.map(attempt, chosen))))


if __name__ == "__main__":
    main()
