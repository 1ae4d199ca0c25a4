"""Where a player waits, on the clock. This checkout and 1.0.0 take turns, so a slow minute slows both."""

import json
import os
import shutil
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from urllib.request import urlopen

from p2pfish.crypto.group import generator, public_combination, random_scalar
from scripts.figures.programs import CURRENT, Crowd, Line, Program, released
from scripts.figures.seats import SEATS, p95
from tests.support.browser import prefer
from tests.support.table import NAMES

ASKS = 250
LONG_GAME = 1000  # asks
_QUIET_SECONDS = 0.05  # between two asks, for the slowest computer to catch up


def compared(what: str, aim: float, ours: float, theirs: float) -> str:
    return f"{what}: {1000 * ours:.0f} ms, and 1.0.0 {1000 * theirs:.0f} ms: {ours / theirs:.2f} (aim {aim})"


def medians(runs: int, measure: Callable[[Program], float]) -> list[float]:
    times = [(measure(CURRENT), measure(released())) for _ in range(runs)]
    return list(map(median, zip(*times, strict=True)))


def _gather(crowd: Crowd, game: str, seats: int, joiners: int, *each: str) -> str:
    """Returns the table's address, once so many have joined it."""
    crowd.add("host", "--game", game, "--seats", seats, "--name", NAMES[0], "--port", 0, *each)
    address = crowd.next("table").said["address"]
    for name in NAMES[1 : joiners + 1]:
        crowd.add("join", address, "--name", name, "--port", 0, *each)
    crowd.until(lambda line: line.type == "lobby" and len(line.said["players"]) == joiners + 1)
    return str(address)


def _until_dealt(crowd: Crowd, hands: int) -> list[Line]:
    heard = []
    for _ in range(hands):
        heard += crowd.until(lambda line: line.type == "deal" and line.said.get("cards"))
    return heard


@contextmanager
def playing(program: Program, game: str, seats: int) -> Iterator[tuple[Crowd, list[Line], Line]]:
    """The players, all that they said before the first prompt, and that prompt."""
    with Crowd(program) as crowd:
        _gather(crowd, game, seats, seats - 1)
        heard = _until_dealt(crowd, seats)
        prompt = next((line for line in heard if line.type == "prompt"), None) or crowd.next("prompt")
        time.sleep(1.5)  # for the last links
        yield crowd, heard, prompt


def _ask_times(program: Program, game: str, seats: int) -> Iterator[tuple[float, float]]:
    """The seconds on the clock, and of all the players' CPU."""
    random = Random(0)
    while True:
        with playing(program, game, seats) as (crowd, _, prompt):
            while prompt.type == "prompt" and prompt.said["moves"]:
                time.sleep(_QUIET_SECONDS)
                before, sent = crowd.cpu(), crowd.send(prompt.player, random.choice(prompt.said["moves"]))
                if (prompt := crowd.next("prompt", "end")).type == "prompt":
                    yield prompt.at - sent, crowd.cpu() - before


def asks() -> Iterator[str]:
    """From a random ask until the next prompt, so with its answer, any draw and any book."""
    for game, seats in (("go-fish", SEATS), ("fish", SEATS), ("go-fish", 2)):
        both = [_ask_times(program, game, seats) for program in (CURRENT, released())]
        ours, theirs = zip(*islice(zip(*both, strict=True), ASKS), strict=True)
        for games in both:
            games.close()
        (times, work), (their_times, _) = zip(*ours, strict=True), zip(*theirs, strict=True)
        line = compared(f"{game} for {seats}, 95th percentile", 0.75, p95(times), p95(their_times))
        yield f"{line}; {sum(work) / sum(times):.1f} cores were busy"


def _deal_time(program: Program, bots: int) -> float:
    with Crowd(program) as crowd:
        if bots:
            crowd.add("host", "--bots", bots, "--name", NAMES[0], "--port", 0)
        else:
            crowd.add("join", _gather(crowd, "go-fish", SEATS, SEATS - 2), "--name", "Zed", "--port", 0)
        heard = _until_dealt(crowd, SEATS - bots)
    return heard[-1].at - next(line.at for line in heard if line.type == "lobby" and not line.said["free"])


def deal() -> Iterator[str]:
    """From the last seat being taken, upon which a table deals, until every player has their hand."""
    yield compared("six computers", 0.8, *medians(11, lambda program: _deal_time(program, 0)))
    yield compared("one computer with five bots", 0.8, *medians(11, lambda program: _deal_time(program, 5)))


def _game_of_1_0_0(number: int) -> bytes:
    """1.0.0 can't read the terms of a later game."""
    program = Program(f"maker-{number}", released().script)
    program.seconds("host", "--bots", SEATS - 1, "--autoplay", "--ui", "json", "--name", "Ann", "--port", 0)
    return next(program.home.rglob("record.p2pfish")).read_bytes()


def audit() -> Iterator[str]:
    folder = Path(os.environ["P2PFISH_HOME"], "league")
    folder.mkdir()
    released()
    with ProcessPoolExecutor() as pool:
        for number, record in enumerate(pool.map(_game_of_1_0_0, range(50))):
            (folder / f"{number}.p2pfish").write_bytes(record)
    paths = sorted(folder.iterdir())
    sizes = [path.stat().st_size / 1000 for path in paths]
    singly = [[program.seconds("audit", path) for program in (CURRENT, released())] for path in paths[:21]]
    yield compared("one game", 0.7, *map(median, zip(*singly, strict=True)))
    yield compared("50 games", 0.55, CURRENT.seconds("audit", folder), released().seconds("audit", *paths))
    yield f"their records: median {median(sizes):.0f} KB, at most {max(sizes):.0f} KB"


def _play_long(program: Program) -> None:
    with playing(program, "fish", SEATS) as (crowd, heard, prompt):
        hands = {line.said["seat"]: line.said["cards"] for line in heard if line.said.get("cards")}
        random = Random(0)
        for _ in range(LONG_GAME):  # Fish goes on for ever if every ask misses
            misses = [move for move in prompt.said["moves"] if move["card"] not in hands[move["target"]]]
            crowd.send(prompt.player, random.choice(misses))
            prompt = crowd.next("prompt")
        time.sleep(1)


def _resume_time(program: Program) -> float:
    with Crowd(program) as crowd:
        began = time.monotonic()
        crowd.add("resume", "--name", NAMES[1])
        return [crowd.next("miss") for _ in range(LONG_GAME)][-1].at - began


def resume() -> Iterator[str]:
    """From the start of the process until its last ask is shown again."""
    for program in (CURRENT, released()):
        _play_long(program)
    yield compared(f"Fish after {LONG_GAME} asks", 0.4, *medians(7, _resume_time))


def _ending_time(program: Program) -> float:
    shutil.rmtree(program.home, ignore_errors=True)
    prefer(program.home / "Zed", pace="instant")
    with Crowd(program) as crowd, ExitStack() as stack:
        address = _gather(crowd, "go-fish", SEATS, SEATS - 2, "--autoplay")
        page = stack.enter_context(program.start("join", address, "--name", "Zed", "--autoplay", "--no-open"))
        stack.callback(page.kill)
        url = page.stdout.readline().decode().strip()
        over = crowd.until(lambda line: line.type == "end")
        (summary,) = program.home.glob("Zed/profiles/zed-*/games/*/summary.json")
        while json.loads(summary.read_bytes())["verdict"] == "incomplete":
            time.sleep(0.005)
        with urlopen(f"{url}/records/{summary.parent.name}/replay") as replay:
            replay.read()
        return time.monotonic() - max(line.at for line in over if line.type == "book")


def ending() -> Iterator[str]:
    """From the last book until one of six computers has its ruling, and has sent its page the replay."""
    yield compared("six computers", 0.5, *medians(5, _ending_time))


def second_core() -> Iterator[str]:
    """What bounds any gain from sharing work: two cores may be two threads of one."""

    def seconds(processes: int) -> float:
        began = time.monotonic()
        list(pool.map(_multiply, [10_000 // processes] * processes))
        return time.monotonic() - began

    with ProcessPoolExecutor(2) as pool:
        one, two = map(min, zip(*[(seconds(1), seconds(2)) for _ in range(9)], strict=True))
    yield f"a multiplication takes {100 * one:.0f} µs; two processes are {one / two:.1f} times as quick"


def _multiply(count: int) -> None:
    random = Random(0)
    multiples = [(random_scalar(random), generator("card", card)) for card in range(10)]
    for _ in range(count // len(multiples)):
        public_combination(multiples)
