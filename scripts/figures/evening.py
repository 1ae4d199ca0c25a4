"""An evening's load on one computer: seven phones, the room's screen, watchers, and many past games."""

import json
import os
import queue
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from random import Random
from statistics import median
from typing import Any, NamedTuple

from scripts.figures.programs import CURRENT, PATIENCE, Crowd, megabytes
from scripts.figures.seats import percentiles
from tests.support.browser import WebPlayer, chromium
from tests.support.phones import Phone, seated
from tests.support.table import NAMES

ASKS = 100
GAMES = 50
PAST_GAMES = 1000


class _Heard(NamedTuple):
    at: float
    screen: "int | Phone"  # a process's number, or a page
    said: dict[str, Any]


class _Table:
    """Go Fish for eight, in which every seat asks at random."""

    def __init__(self, crowd: Crowd, watchers: int, ranks: int) -> None:
        self._crowd, self._random = crowd, Random(0)
        self._heard: queue.Queue[_Heard] = queue.Queue()
        game = "--seats", 8, "--rule", f"ranks={ranks}", "--games", 1000
        crowd.add("host", "--name", NAMES[0], *game, "--phones", "--port", 0)
        address, door = crowd.next("table").said["address"], crowd.next("door").said["url"]
        crowd.send(0, {"move": "room", "open": True})
        room = Phone(crowd.next("room").said["url"])
        for number in range(watchers):
            crowd.add("watch", address, "--name", f"Watcher {number}", "--port", 0)
            crowd.until(lambda line: line.type == "lobby" and line.player == len(crowd.processes) - 1)
        self._phones = [seated(door, name) for name in NAMES[1:]]
        self.pages = {room, *self._phones}
        self.screens = len(self.pages) + len(crowd.processes)
        threading.Thread(target=self._hear_processes, daemon=True).start()
        for page in self.pages:
            threading.Thread(target=self._hear_page, args=(page,), daemon=True).start()

    def _hear_processes(self) -> None:
        with suppress(OSError, ValueError):  # they have been ended
            for line in self._crowd.lines():
                self._heard.put(_Heard(*line))

    def _hear_page(self, page: Phone) -> None:
        while message := page.receive():
            page.messages.clear()
            self._heard.put(_Heard(time.monotonic(), page, message))

    def _ask(self, due: _Heard) -> float:
        if isinstance(due.screen, int):
            return self._crowd.send(0, self._random.choice(due.said["moves"]))
        sent = time.monotonic()
        due.screen.ask_anything(self._random)
        return sent

    def play(self, pause: float) -> Iterator[dict["int | Phone", float] | None]:
        """For each ask, the seconds until each screen had it. None marks the end of a game."""
        due, sent, shown, ready = None, 0.0, {}, set()
        while True:
            try:
                heard = self._heard.get(
                    timeout=pause if due and len(shown) in (0, self.screens) else PATIENCE
                )
            except queue.Empty:
                if not due:
                    raise
                yield from [shown] * bool(shown)
                due, sent, shown, ready = None, self._ask(due), {}, set()
                continue
            at, screen, said = heard
            seat = said.get("state", {}).get("seat") or {}
            if said.get("type") == "ask" or any(frame["kind"] == "ask" for frame in said.get("frames", ())):
                shown[screen] = at - sent
            if said.get("type") == "prompt" or (seat.get("status") or {}).get("offers"):
                due = heard
            if seat.get("end") and screen in self._phones and screen not in ready:
                ready.add(screen)
                screen.send("ready")
            if screen == 0 and said["type"] == "end":
                yield None

    def megabytes(self, field: str) -> float:
        return megabytes(self._crowd.processes[0], field)


@contextmanager
def _table(watchers: int, ranks: int = 13) -> Iterator[_Table]:
    with Crowd(CURRENT) as crowd:
        yield _Table(crowd, watchers, ranks)


def screens() -> Iterator[str]:
    """Each watcher is a whole process, which checks every proof on these same cores."""
    for watchers in (16, 0):
        with _table(watchers) as table:
            times = [max(ask.values()) for ask in islice(filter(None, table.play(pause=0.25)), ASKS)]
        yield f"with {watchers} watchers, an ask is on all {table.screens} screens: {percentiles(times)}"


def memory() -> Iterator[str]:
    """The deck is short, or it would take a quarter of an hour."""
    with _table(watchers=2, ranks=6) as table:
        ends = (table.megabytes("VmRSS") for ask in table.play(pause=0.02) if ask is None)
        sizes, peak = list(islice(ends, GAMES)), table.megabytes("VmHWM")
    after = ", ".join(f"{sizes[game - 1]:.0f} MB after game {game}" for game in (1, 10, GAMES // 2, GAMES))
    yield f"the host: {after}; at most {peak:.0f} MB"


def home() -> Iterator[str]:
    CURRENT.seconds("host", "--name", "Ann", "--bots", 1, "--autoplay", "--ui", "json")
    (game,) = (folder := CURRENT.home / "Ann").glob("profiles/*/games/*")
    summary = json.loads((game / "summary.json").read_bytes())
    for _ in range(PAST_GAMES - 1):
        shutil.copytree(game, copy := game.with_name(os.urandom(8).hex()))
        (copy / "summary.json").write_text(json.dumps(summary | {"id": os.urandom(32).hex()}))
    times = []
    with chromium() as browser:
        for _ in range(7):
            with browser.new_page() as page:
                began = time.monotonic()
                with WebPlayer(folder, "--name", "Ann", "--port", 0) as computer:
                    linked = time.monotonic()
                    page.goto(computer.url)
                    page.wait_for_function("() => document.querySelector('a[href^=\"#replay/\"]')")
                    times.append((time.monotonic() - linked, time.monotonic() - began))
    opening, in_all = map(median, zip(*times, strict=True))
    yield f"with {PAST_GAMES} past games: {opening:.2f} s from its link, and {in_all:.2f} s from the command"
