"""An owner and a guest who double-click, reload and go offline at random, and otherwise play on."""

import re
import time
from contextlib import suppress
from random import Random

from playwright.sync_api import Error

from tests.support.browser import LAPTOP, PHONE, Tab, WebPlayer, prefer
from tests.support.processes import PATIENCE

# As when Wi-Fi drops: what is sent is lost, and only later does the link end.
WIFI = """{
  const [open, send] = [new Set(), WebSocket.prototype.send];
  WebSocket.prototype.send = function (frame) {
    open.add(this);
    if (!window.isOffline) send.call(this, frame);
  };
  window.goOffline = (milliseconds) => {
    window.isOffline = true;
    setTimeout(() => {
      window.isOffline = false;
      for (const socket of open) socket.close();
    }, milliseconds);
  };
}"""
# These end the game or the seat on purpose, or only slow the test down.
SPARED = re.compile(
    r"Quit|Leave|Home|Close the|Remove|Finish later|Vote|without|Save|Replay|[Pp]hone|fresh link"
    r"|bot|room|Change|teams|Slow|Normal|Fast"
)
CONTROLS = """() => [...(document.querySelector("dialog") ?? document)
  .querySelectorAll("button:enabled, label, summary")]
  .map((each) => [each.getAttribute("aria-label") ?? each.textContent, each.getBoundingClientRect()])
  .filter(([, box]) => box.width && box.bottom < innerHeight && box.top > 0)
  .map(([name, box]) => [name, box.x + box.width / 2, box.y + box.height / 2])"""
# What a person would press next, the likeliest first.
WAYS_ON = (
    ".declare .banner button",
    ".declare .primary:enabled",
    ".holders fieldset:not(:has(:checked)) input",
    ".set-choice button",
    ".declare .foot button:text-is('Back')",
    "dialog [aria-label=Close]",
    ".absence button:text-is('Go on')",
    ".ending .primary",
    ".lobby button.primary",
    ".prompt .primary",
    ".target.ready",
    ".want",
    ".hand button",
)


class Monkey:
    def __init__(self, tab, random):
        self.tab, self._page, self._random = tab, tab.page, random
        self.deeds = dict.fromkeys(("double clicks", "reloads", "losses of the network"), 0)

    def act(self):
        luck, page = self._random.random(), self._page
        with suppress(Error):  # the game has moved on under its hand
            if luck < 0.02:
                self.deeds["reloads"] += 1
                page.reload()
            elif luck < 0.04:
                self.deeds["losses of the network"] += 1
                page.evaluate("(ms) => goOffline(ms)", self._random.randrange(1500))
            elif luck < 0.14:
                self._double_click(
                    [spot for name, *spot in page.evaluate(CONTROLS) if not SPARED.search(name)]
                )
            elif way := next((way for way in map(page.locator, WAYS_ON) if way.count()), None):
                chosen = way.nth(self._random.randrange(max(way.count(), 1)))
                if luck < 0.35:
                    self.deeds["double clicks"] += 1
                    chosen.dblclick(timeout=1000, delay=self._random.randrange(60))
                else:
                    chosen.click(timeout=1000)

    def _double_click(self, spots):
        if spots:
            self.deeds["double clicks"] += 1
            spot = self._random.choice(spots)
            for _ in range(2):
                self._page.mouse.click(*spot)
                self._page.wait_for_timeout(self._random.randrange(120))


TABLES = (
    ("--seats", 3, "--bots", 1, "--rule", "book=2", "--rule", "deal=13"),
    ("--game", "fish", "--seats", 4, "--bots", 2, "--rule", "deck=48"),
    ("--seats", 4, "--bots", 2, "--rule", "deal=13"),
    ("--game", "fish", "--bots", 4, "--level", "hard"),
)


def unleash(browser, home, seed, games):
    """Plays so many games at one table, and returns how often it misbehaved."""
    random = Random(seed)
    prefer(home, pace="instant")
    table = *TABLES[seed % len(TABLES)], "--games", games, "--phones", "--port", 0, "--interface", "127.0.0.1"
    with WebPlayer(home, "host", "--name", "Ann", *table) as computer:
        ann = Tab(browser, computer.url, LAPTOP, WIFI)
        cy = Tab(browser, ann.link_of_phone(), PHONE | {"has_touch": False}, WIFI)
        cy.sit_down("Cy")
        monkeys, seen, since = [Monkey(tab, random) for tab in (ann, cy)], 0, time.monotonic()
        while not (ann.has_ended and len(list(home.glob("profiles/*/games/*/record.p2pfish"))) == games):
            random.choice(monkeys).act()
            if (frames := sum("frames" in message for message in ann.messages)) != seen:
                seen, since = frames, time.monotonic()
            assert time.monotonic() < since + PATIENCE, [tab.find("body").inner_text() for tab in (ann, cy)]
        ends = {
            seat["number"]: seat["end"]["verdict"]
            for m in ann.messages
            if (seat := m.get("state", {}).get("seat")) and seat["end"]
        }
        for tab in (ann, cy):
            tab.context.close()
        assert (list(ends.values()), ann.errors, cy.errors) == (["opened"] * games, [], [])
    return {deed: sum(monkey.deeds[deed] for monkey in monkeys) for deed in monkeys[0].deeds}
