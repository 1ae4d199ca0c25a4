"""Six real processes at one table over loopback, with their links, journals and screens."""

import os
import re
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random

from p2pfish.cards import codes
from scripts.figures.commands import seconds
from scripts.figures.seats import SEATS, percentiles
from tests.support.browser import Tab, WebPlayer, chromium, prefer
from tests.support.processes import JsonPlayer
from tests.support.rigging import FISH_RULES
from tests.support.table import NAMES

USUAL_ASKS = 100  # in Fish between normal bots
WAITING_SECONDS = 20


def cpu(player):
    """Of all its threads. This is the id that clock_getcpuclockid gives."""
    return time.clock_gettime(~player.process.pid << 3 | 2)


def megabytes(player):
    return (
        int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{player.process.pid}/status").read_text())[1])
        * 1.024e-3
    )


@contextmanager
def on_one_core():
    """Two busy threads of one physical core slow each other down, which would count as CPU time."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


@contextmanager
def seated(game):
    """The players, by seat, once each has its hand."""
    with on_one_core(), ExitStack() as stack:
        host = stack.enter_context(JsonPlayer("host", "--game", game, "--seats", SEATS, "--name", NAMES[0]))
        address = host.next("table")["address"]
        joiners = [stack.enter_context(JsonPlayer("join", address, "--name", n)) for n in NAMES[1:SEATS]]
        players = sorted([host, *joiners], key=lambda player: player.next("start")["you"])
        for player in players:
            player.hand = next(cards for _ in range(SEATS) if (cards := player.next("deal").get("cards")))
        time.sleep(1)  # for the last links
        yield players


def settled(players):
    """Wait for a prompt and until no process works on. Returns who has it, and what it is, or the end."""
    due, before = None, None
    while not due or before != (before := [round(cpu(player), 4) for player in players]):
        time.sleep(0.01)
        for player in players:
            due = next(((player, said) for said in player.news() if said["type"] in ("prompt", "end")), due)
        if due and due[1]["type"] == "end":
            break
    return due


def play(players, choose, most):
    """Yields the CPU that each ask took in the process where it took most."""
    mover, prompt = settled(players)
    for _ in range(most):
        before = list(map(cpu, players))
        mover.send(choose(prompt["moves"]))
        mover, prompt = settled(players)
        if prompt["type"] == "end":  # that took an audit too
            return
        yield max(cpu(player) - began for player, began in zip(players, before, strict=True))


def missing(players, random):
    """Fish goes on for ever if every ask misses."""
    return lambda moves: random.choice([m for m in moves if m["card"] not in players[m["target"]].hand])


def asks():
    random, peak = Random(0), 0
    for game in ("go-fish", "fish"):
        times = []
        while len(times) < 200:
            with seated(game) as players:
                for taken in play(players, random.choice, USUAL_ASKS):
                    times.append(taken)
                    peak = max(peak, *map(megabytes, players))
        yield f"{game}, the whole process: {percentiles(times)}"
    yield f"a peer's memory: at most {peak:.0f} MB"


def idle(*players):
    time.sleep(3)
    before = list(map(cpu, players))
    time.sleep(WAITING_SECONDS)
    share = max(cpu(player) - began for player, began in zip(players, before, strict=True)) / WAITING_SECONDS
    return f"{share:.2%} of a core, {max(map(megabytes, players)):.0f} MB"


def waiting():
    with JsonPlayer("join", "--name", "Bo") as joiner:
        yield f"for a table: {idle(joiner)}"
    with JsonPlayer("host", "--name", "Ann") as host:
        yield f"for players: {idle(host)}"
    with seated("fish") as players:
        yield f"for a move, six computers: {idle(*players)}"
    prefer(os.environ["P2PFISH_HOME"], pace="instant")
    with chromium() as browser, WebPlayer(os.environ["P2PFISH_HOME"], "--name", "Zed") as player:
        tab = Tab(browser, player.url)
        yield f"at the page's home: {idle(player)}"
        tab.click("Play Fish with bots")
        while not tab.has_turn:
            if tab.has_ended:  # a game of Fish can pass a seat by
                tab.click("Rematch")
            time.sleep(1)
        yield f"for a move, at the page with five bots: {idle(player)}"


def game_of(length):
    """The seconds that a game of Fish takes live, on resume and in the audit."""
    with seated("fish") as players:
        live = sum(play(players, missing(players, Random(0)), length))
        name = next(said for said in players[0].seen if said["type"] == "start")["seats"][0]
        players[0].__exit__()
        began = time.monotonic()
        with JsonPlayer("resume", "--name", name) as resumed:
            for _ in range(length):
                resumed.next("miss")
            resuming = time.monotonic() - began
            holder = {card: seat for seat, player in enumerate(players) for card in player.hand}
            for half_suit in FISH_RULES.half_suits:
                holders = {card: holder[card] if holder[card] % 2 else 1 for card in codes(half_suit)}
                players[1].send({"move": "declare", "holders": holders})
                if players[1].next("declare", "end")["type"] == "end":
                    break
            record = resumed.next("end")["record"]
    return live, resuming, seconds("audit", record)


def length():
    usual, long = game_of(USUAL_ASKS), game_of(10 * USUAL_ASKS)
    for what, short, tenfold in zip(("live", "resume", "audit"), usual, long, strict=True):
        yield f"{what}: {short:.2f} s, and {tenfold:.2f} s for ten times the asks: {tenfold / short:.1f}"
