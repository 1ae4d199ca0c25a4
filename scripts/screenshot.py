"""Makes the README's picture, from a real game against bots: python -m scripts.screenshot"""

import tempfile
from pathlib import Path

from tests.support.browser import Tab, WebPlayer, chromium, play_until, prefer

PICTURE = Path(__file__).parents[1] / "docs" / "table.png"


def is_worth_showing(ann: Tab) -> bool:
    has_books = ann.find(".books .chip").count() >= 3
    return ann.has_turn and has_books and len(ann.hand()) >= 5 and ann.find(".bubble.miss").count() > 0


def main() -> None:
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        prefer(home, pace="instant")
        while True:
            with WebPlayer(home, "host", "--name", "Ann", "--bots", 3, "--interface", "127.0.0.1") as player:
                ann = Tab(browser, player.url, {"viewport": {"width": 1420, "height": 830}})
                play_until([ann], lambda tab=ann: tab.has_ended or is_worth_showing(tab))
                if is_worth_showing(ann):
                    ann.pick_want()
                    ann.page.mouse.move(0, 0)
                    ann.page.screenshot(path=PICTURE)
                    return


if __name__ == "__main__":
    main()
