"""Makes the README's picture, from real games: python -m scripts.screenshot"""

import io
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser

from tests.support.browser import PHONE, Tab, WebPlayer, chromium, play_until, prefer

PICTURE = Path(__file__).parents[1] / "docs" / "table.png"
HEIGHT, RIM = 720, 12


def caught(tab: Tab, is_worth_showing: Callable[[], bool]) -> Image.Image | None:
    play_until([tab], lambda: tab.has_ended or (tab.has_turn and is_worth_showing()))
    if tab.has_ended:
        return None
    tab.pick_want()
    tab.page.mouse.move(0, 0)
    return Image.open(io.BytesIO(tab.page.screenshot()))


def laptop(browser: Browser, home: str) -> Image.Image | None:
    with WebPlayer(home, "host", "--name", "Ann", "--bots", 3, "--interface", "127.0.0.1") as player:
        ann = Tab(browser, player.url, {"viewport": {"width": 1240, "height": HEIGHT}})
        return caught(ann, lambda: ann.find(".books .chip").count() > 2 and len(ann.hand()) > 4)


def phone(browser: Browser, home: str) -> Image.Image | None:
    table = "--game", "fish", "--bots", 4, "--phones", "--autoplay", "--interface", "127.0.0.1"
    with WebPlayer(home, "host", "--name", "Ann", *table) as player:
        size = {"viewport": {"width": 370, "height": HEIGHT}}
        cy = Tab(browser, Tab(browser, player.url).link_of_phone(), PHONE | size)
        cy.sit_down("Cy")
        return caught(
            cy,
            lambda: (
                cy.find(".set.taken").count() > 1 and cy.find(".bubble").count() > 1 and len(cy.hand()) > 5
            ),
        )


def main() -> None:
    screens = []
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        prefer(home, pace="instant")
        for play in (laptop, phone):
            while not (screen := play(browser, home)):
                pass
            screens.append(screen)
    picture = Image.new("RGBA", (sum(screen.width + 3 * RIM for screen in screens) - RIM, HEIGHT + 2 * RIM))
    left = 0
    for screen in screens:
        frame = left, 0, left + screen.width + 2 * RIM - 1, picture.height - 1
        ImageDraw.Draw(picture).rounded_rectangle(frame, 2 * RIM, "#24292b")
        picture.paste(screen, (left + RIM, RIM))
        left += screen.width + 3 * RIM
    picture.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
