"""What real processes cost while they wait."""

import os
import time
from contextlib import ExitStack, contextmanager

from scripts.figures.programs import cpu, megabytes
from scripts.figures.seats import SEATS
from tests.support.browser import Tab, WebPlayer, chromium, prefer
from tests.support.processes import JsonPlayer
from tests.support.table import NAMES

WAITING_SECONDS = 20


@contextmanager
def seated(game):
    """The players, once the cards are dealt."""
    with ExitStack() as stack:
        host = stack.enter_context(JsonPlayer("host", "--game", game, "--seats", SEATS, "--name", NAMES[0]))
        address = host.next("table")["address"]
        joiners = [stack.enter_context(JsonPlayer("join", address, "--name", n)) for n in NAMES[1:SEATS]]
        for player in (players := [host, *joiners]):
            player.next("deal")
        time.sleep(1)  # for the last links
        yield players


def idle(*players):
    time.sleep(3)
    before = {player.process: cpu(player.process) for player in players}
    time.sleep(WAITING_SECONDS)
    share = max(cpu(process) - began for process, began in before.items()) / WAITING_SECONDS
    return f"{share:.2%} of a core, {max(megabytes(process, 'VmHWM') for process in before):.0f} MB"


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
