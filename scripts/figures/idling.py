"""What real processes cost while they wait."""

import os
import subprocess
import time
from collections.abc import Iterator
from typing import Any

from scripts.figures.programs import CURRENT, Crowd, cpu, megabytes
from scripts.figures.seats import SEATS
from scripts.figures.waits import playing
from tests.support.browser import Tab, WebPlayer, chromium, prefer

WAITING_SECONDS = 20


def _idle(*processes: "subprocess.Popen[Any]") -> str:
    time.sleep(3)
    before = {process: cpu(process) for process in processes}
    time.sleep(WAITING_SECONDS)
    share = max(cpu(process) - began for process, began in before.items()) / WAITING_SECONDS
    return f"{share:.2%} of a core, {max(megabytes(process, 'VmHWM') for process in before):.0f} MB"


def waiting() -> Iterator[str]:
    for what, command in (("a table", "join"), ("players", "host")):
        with Crowd(CURRENT) as crowd:
            crowd.add(command, "--name", "Ann")
            yield f"for {what}: {_idle(*crowd.processes)}"
    with playing(CURRENT, "fish", SEATS) as (crowd, _, _):
        yield f"for a move, six computers: {_idle(*crowd.processes)}"
    prefer(os.environ["P2PFISH_HOME"], pace="instant")
    with chromium() as browser, WebPlayer(os.environ["P2PFISH_HOME"], "--name", "Zed") as player:
        tab = Tab(browser, player.url)
        yield f"at the page's home: {_idle(player.process)}"
        tab.click("Play Fish with bots")
        while not tab.has_turn:
            if tab.has_ended:  # a game of Fish can pass a seat by
                tab.click("Rematch")
            time.sleep(1)
        yield f"for a move, at the page with five bots: {_idle(player.process)}"
