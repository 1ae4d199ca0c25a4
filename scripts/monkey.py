"""Twenty games by players who double-click, reload and go offline at random.

python -m scripts.monkey [SEED]
"""

import sys
import tempfile
from pathlib import Path

from tests.support.browser import chromium
from tests.support.monkey import TABLES, unleash

GAMES = 20


def main() -> None:
    first = int(sys.argv[1]) if sys.argv[1:] else 0
    with chromium() as browser:
        for seed in range(first, first + len(TABLES)):
            with tempfile.TemporaryDirectory() as home:
                print(f"seed {seed}: {unleash(browser, Path(home), seed, GAMES // len(TABLES))}", flush=True)


if __name__ == "__main__":
    main()
