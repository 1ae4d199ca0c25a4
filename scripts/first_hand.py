"""Times the way from typing `p2pfish` to holding cards against bots: python -m scripts.first_hand

The browser is already running, and the one click comes as soon as its button shows.
"""

import statistics
import tempfile
import time

from playwright.sync_api import Browser

from tests.support.browser import Tab, WebPlayer, chromium

RUNS = 7


def seconds(browser: Browser, game: str) -> float:
    tab = Tab(browser, "about:blank", reduced_motion="no-preference")
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as home, WebPlayer(home, "--interface", "127.0.0.1") as player:
        tab.page.goto(player.url)
        tab.click(f"Play {game} with bots")
        tab.page.wait_for_function("() => document.querySelector('.hand .card')")
        taken = time.monotonic() - began
        tab.context.close()
        return taken


def main() -> None:
    with chromium() as browser:
        for game in ("Go Fish", "Fish"):
            times = [seconds(browser, game) for _ in range(RUNS)]
            print(f"{game}: median {statistics.median(times):.1f} s, at most {max(times):.1f} s")


if __name__ == "__main__":
    main()
