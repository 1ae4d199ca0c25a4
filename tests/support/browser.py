"""The real command behind its page, and a player who clicks through it in Chromium."""

import io
import json
import os
import random
import re
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import TimeoutError as ClickTimeout
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import COMMAND, PATIENCE

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}
WALL = {"viewport": {"width": 1920, "height": 1080}}
SIDEWAYS = {"width": 740, "height": 340}
BRIEFLY = 8000  # milliseconds, for a click that the game may overtake
HOSTILE = "<img src=x onerror=alert(1)>"
NO_STORAGE = """for (const area of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, area, { get() { throw new DOMException("blocked", "SecurityError"); } });"""

# A phone's messages cross the network sealed, so they are overheard where the page turns them into text.
_OVERHEAR = """{
  const decode = TextDecoder.prototype.decode;
  TextDecoder.prototype.decode = function (bytes) {
    const text = decode.call(this, bytes);
    console.debug(text.trimEnd());
    return text;
  };
}"""

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium(path=CHROMIUM):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


def prefer(home, **preferences):
    Path(home).mkdir(parents=True, exist_ok=True)
    Path(home, "preferences.json").write_text(json.dumps({"version": 1, **preferences}))


class WebPlayer:
    """A `--no-open` process with a home of its own. Use it in a `with` block, which ends it."""

    def __init__(self, home, *arguments, command=COMMAND):
        self.home = home
        words = [*command, *map(str, arguments), "--no-open"]
        pipe, environment = subprocess.PIPE, os.environ | {"P2PFISH_HOME": str(home)}
        self.process = subprocess.Popen(words, stdout=pipe, stderr=pipe, encoding="utf-8", env=environment)
        self.url = self.process.stdout.readline().strip()
        assert self.url.startswith("http://127.0.0.1:"), self.process.stderr.read()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        errors = self.process.communicate()[1]
        assert "Traceback" not in errors, errors

    def interrupt(self):
        """Its exit status and its standard error."""
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(PATIENCE), self.process.stderr.read()


class Tab:
    """One browser with one page, which keeps its console's errors and all that its WebSocket was sent."""

    def __init__(self, browser, url, device=LAPTOP, script="", context=None, message=None, **options):
        """With a `message`, the page is sent only that, and its requests are kept unanswered."""
        self.context = context or browser.new_context(**device, **{"reduced_motion": "reduce", **options})
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.errors, self.messages = [], []
        self._has_touch = device.get("has_touch", False)
        self._random = random.Random(0)
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("dialog", lambda dialog: (self.errors.append("a script ran"), dialog.dismiss()))
        self.page.on("websocket", lambda ws: ws.on("framereceived", self._hear))
        self.page.on("console", lambda line: line.type == "debug" and self._hear(line.text))
        self.page.add_init_script(_OVERHEAR + script)
        if message:
            self.requests, self.staged = [], message
            self.page.route_web_socket("**/socket?*", self._stage)
        self.page.goto(url)

    def _stage(self, socket):
        self.socket = socket
        socket.on_message(lambda text: text and self.requests.append(json.loads(text)))
        socket.send(self.staged)

    def tell(self, message=None, **fields):
        """A staged page."""
        self.staged = message or self.staged
        self.socket.send(message or json.dumps(fields))

    def _hear(self, message):
        if isinstance(message, str) and message.startswith("{"):
            self.messages.append(json.loads(message))

    def forgive(self, *causes):
        self.errors[:] = [error for error in self.errors if not any(cause in error for cause in causes)]

    def find(self, selector, **options):
        return self.page.locator(selector, **options)

    def press(self, locator, **options):
        (locator.tap if self._has_touch else locator.click)(**options)

    def button(self, name):
        return self.page.get_by_role("button", name=name).or_(self.page.get_by_role("link", name=name)).first

    def click(self, *names):
        for name in names:
            self.press(self.button(name))

    def choose(self, group, option):
        self.press(self.page.get_by_role("group", name=group).get_by_role("radio", name=option).first)

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def close_dialog(self):
        self.press(self.page.get_by_role("dialog").get_by_role("button", name="Close", exact=True))

    def sit_down(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.click("Sit down")

    def link_of_phone(self):
        return self.find(".invitation code").first.inner_text()

    def hand(self):
        return self.find(".hand .card").evaluate_all("cards => cards.map((card) => card.dataset.card)")

    def standings(self):
        rows = self.find(".standings tbody tr")
        return rows.evaluate_all("rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent))")

    @property
    def has_turn(self):
        return self.find(".prompt.yours").count() > 0

    @property
    def has_ended(self):
        return self.find(".ending").count() > 0

    def pick_want(self):
        if not self.find(".hand .picked").count():
            self._press_any(self.find(".hand button"))
        if self.find(".by-card").count():
            self._press_any(self.find(".want"))

    def _offers(self):
        return next(m["state"] for m in reversed(self.messages) if "state" in m)["seat"]["status"]["offers"]

    def wanted(self):
        """The cards that may be asked for."""
        return [want["card"] for group in self._offers()["groups"] for want in group["wants"]]

    def pick_card(self, card):
        (group,) = (g for g in self._offers()["groups"] if card in [want["card"] for want in g["wants"]])
        self.press(self.find(f".hand button:has([data-card='{group['held'][0]}'])"))
        self.press(self.find(f".want [data-card='{card}']"))

    def move(self):
        """Make a move if it is this player's turn. A declaration by somebody else may get in between."""
        if not self.has_turn:
            return False
        heard = len(self.messages)
        try:
            if self.find(".prompt .primary").count():
                self.declare()
                return True
            if not self.find(".target.ready").count():
                self.pick_want()
            self._press_any(self.find(".target.ready"))
        except ClickTimeout:
            return False
        while not any({"state", "error"} & set(m) for m in self.messages[heard:]):  # so as not to move twice
            self.page.wait_for_timeout(10)
        return True

    def _press_any(self, locator, **options):
        self.press(locator.nth(self._random.randrange(max(locator.count(), 1))), timeout=BRIEFLY, **options)

    def compose(self):
        """Fill in a declaration of the first half-suit on offer, with the first teammate for every card."""
        self.press(self.button("Declare…"), timeout=BRIEFLY)
        if self.find(".holders").count():  # of the last one that was left unsent
            self.press(self.button("Back"), timeout=BRIEFLY)
        self.press(self.find(".set-choice button").first, timeout=BRIEFLY)
        self.find(".holders").wait_for(timeout=BRIEFLY)
        for group in self.find(".holders fieldset").all():
            self.press(group.get_by_role("radio").first, timeout=BRIEFLY)

    def declare(self):
        """Somebody else may declare that half-suit first, or end the game."""
        with suppress(ClickTimeout):
            self.compose()
            self.press(self.button(re.compile("^Declare the")), timeout=BRIEFLY)
            self.find("dialog").wait_for(state="detached", timeout=BRIEFLY)
        self.page.keyboard.press("Escape")


def scanned(tab):
    expect(tab.find(".qr")).to_be_visible()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(tab.page.screenshot())))
    return code.text


def play_until(tabs, is_done, seconds=3 * PATIENCE):
    deadline = time.monotonic() + seconds
    while not is_done():
        assert time.monotonic() < deadline, [tab.find("main").inner_text() for tab in tabs]
        if not sum(tab.move() for tab in tabs):
            time.sleep(0.025)


def play_out(*tabs):
    play_until(tabs, lambda: all(tab.has_ended for tab in tabs))
