"""Mallory joins a table and cheats: python -m tests.support.mallory ADDRESS KIND"""

import sys
from functools import partial

import trio

from p2pfish.app.evening.evening import Evening
from p2pfish.app.evening.session import Session
from p2pfish.app.settings import Settings
from p2pfish.cheats.kinds import find_cheat
from p2pfish.cheats.mallory import NAME, Mallory

if __name__ == "__main__":
    address, kind = sys.argv[1:]
    settings = Settings(
        NAME, None, "127.0.0.1", 0, autoplay="normal", new_seat=Mallory(find_cheat(kind).crook)
    )
    trio.run(Evening(settings, lambda _: None).run, partial(Session.join, table=address))
