"""Both games in Firefox and in WebKitGTK, which has Safari's engine: one as the owner, one as a guest.
Then each browser checks a game of six with the second verifier, from a file.

It runs in a network namespace, so it needs what scripts.lan does. It also needs firefox-esr, geckodriver,
webkit2gtk-driver and xvfb. With a folder, it saves pictures there.

    sudo uv run --group browsers python -m scripts.other_browsers [FOLDER]
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver

from scripts.bed import Failed, lan, require
from tests.protocol.frozen import VECTORS
from tests.support.browser import WebPlayer, prefer
from tests.support.fit import FAULTS
from tests.support.processes import JsonPlayer, run

SECONDS = 120  # for a game
INSIDE = "P2PFISH_IN_NAMESPACE"
LISTEN = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit() -> WebDriver:
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    )


class Player:
    def __init__(self, driver: WebDriver, url: str, width: int, height: int) -> None:
        self._driver, self._random = driver, Random(0)
        driver.get(url)
        driver.execute_script(LISTEN)
        driver.set_window_size(width, height)
        driver.set_window_size(width, 2 * height - driver.execute_script("return innerHeight"))

    def all(self, selector: str) -> list:
        return self._driver.find_elements(By.CSS_SELECTOR, selector)

    def until(self, is_so: Callable[[], object], move: Callable[[], object] = lambda: None) -> None:
        deadline = time.monotonic() + SECONDS
        while not is_so():
            require(time.monotonic() < deadline, f"stuck at: {self.all('body')[0].text}")
            move()
            time.sleep(0.03)

    def press(self, selector: str) -> bool:
        """Any that fits. The game may take it away first."""
        with suppress(ElementClickInterceptedException, StaleElementReferenceException, IndexError):
            self._random.choice(self.all(selector)).click()
            return True
        return False

    def check(self, picture: str) -> None:
        time.sleep(1)  # for the cards to land
        if sys.argv[1:]:
            self._driver.save_screenshot(str(Path(sys.argv[1], f"{self._driver.name}-{picture}.png")))
        faults = self._driver.execute_script(f"const find =\n{FAULTS}\nreturn [...errors, ...find()];")
        require(not faults, f"{self._driver.name}, {picture}: {faults}")

    def ask(self) -> bool:
        """One press towards an ask."""
        return any(map(self.press, (".target.ready", ".want", ".hand button")))

    def declare(self) -> None:
        """One press towards a wild declaration."""
        steps = (
            ".declare .banner button",
            ".declare .primary:enabled",
            ".holders fieldset:not(:has(:checked)) input",
        )
        if not any(map(self.press, (*steps, ".set-choice button"))):
            self.press(
                ".declare .foot .actions button:first-child"
                if self.all("dialog")
                else ".prompt button:last-child:enabled"
            )

    def finish(self, move: Callable[[], object], game: str) -> None:
        self.until(lambda: self.all(".ending"), move)
        require(self.all(".verdict.opened"), f"{game} ended with: {self.all('.ending')[0].text}")
        self.check(f"{game}-result")


def go_fish_as_the_owner(driver: WebDriver, home: str) -> None:
    prefer(home, pace="instant")
    with WebPlayer(home, "host", "--name", "Ann", "--bots", 2, "--rule", "deal=16", "--port", 0) as computer:
        ann = Player(driver, computer.url, 1366, 650)
        ann.until(lambda: ann.all(".prompt.yours"))
        ann.check("go-fish")
        ann.finish(ann.ask, "go-fish")


def fish_as_a_guest(driver: WebDriver, name: str) -> None:
    table = "--game", "fish", "--bots", 4, "--level", "easy", "--phones", "--autoplay", "easy", "--port", 0
    with JsonPlayer("host", "--name", name, *table) as computer:
        cy = Player(driver, computer.next("door")["url"], 360, 640)
        cy.until(lambda: cy.all(".claim input"))
        cy.all(".claim input")[0].send_keys("Cy")
        cy.all(".claim input")[0].send_keys(Keys.ENTER)
        for control in (
            ".game [aria-label=Settings]",
            "fieldset:first-of-type label:last-child input",
            "[aria-label=Close]",
        ):
            cy.until(partial(cy.press, control))  # so that the moves come with no pause
        cy.until(lambda: cy.all(".want"), cy.ask)
        cy.check("fish")
        cy.until(lambda: not cy.all(".hand .picked"), cy.ask)
        cy.finish(lambda: cy.press(".target.ready") or cy.declare(), "fish")


def check_a_record(driver: WebDriver, folder: str) -> float:
    """Returns the seconds that it took."""
    run("verifier", path := Path(folder, "verifier.html"))
    stranger, began = Player(driver, path.as_uri(), 1366, 650), time.monotonic()
    stranger.all("#picker")[0].send_keys(str(VECTORS / "pooled.p2pfish"))
    stranger.until(lambda: stranger.all(".file"))
    text = stranger.all("#results")[0].text
    require(stranger.all(".file.opened") and len(stranger.all(".won")) == 3, f"the verifier said: {text}")
    return time.monotonic() - began


def play_in(start: Callable[[], WebDriver]) -> bool:
    began = time.monotonic()
    with start() as driver, tempfile.TemporaryDirectory() as home:
        name = f"{driver.name} {driver.capabilities['browserVersion']}"
        try:
            go_fish_as_the_owner(driver, home)
            fish_as_a_guest(driver, start.__name__)
            seconds = check_a_record(driver, home)
        except Failed as failure:
            print(f"{name}: FAILED: {failure}", flush=True)
            return False
        print(f"{name}: ok, in {time.monotonic() - began:.0f} s, {seconds:.0f} of them verifying", flush=True)
        return True


def main() -> None:
    if INSIDE not in os.environ:
        with lan(1) as (host,):
            command = host.command(
                "xvfb-run", "-a", "-s", "-screen 0 1920x1080x24", sys.executable, "-m", __spec__.name
            )
            settings = {
                INSIDE: "1",
                "P2PFISH_INTERFACE": "",
                "P2PFISH_HOME": str(host.folder),
                "HOME": str(host.folder),
            }
            sys.exit(
                subprocess.run([*command, *sys.argv[1:]], env=os.environ | settings, check=False).returncode
            )
    with ThreadPoolExecutor() as pool:
        sys.exit(not all(list(pool.map(play_in, (firefox, webkit)))))


if __name__ == "__main__":
    main()
