"""Bots play a whole game as real peers over loopback, each with its own profile, listener and journal."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path

import trio

from p2pfish.app.session import Session
from p2pfish.app.settings import Settings, TablePlan
from p2pfish.app.updates import Ending, Screen, TableOpened, Update
from p2pfish.rules.options import Rules

_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


@asynccontextmanager
async def play_demo(rules: Rules, screen: Screen) -> AsyncIterator[Ending | None]:
    """The screen is the host's. Its record lasts until the block ends."""
    with tempfile.TemporaryDirectory(prefix="p2pfish-demo-") as home:
        settings = Settings(_NAMES[0], Path(home), interface="127.0.0.1", port=0, autoplay=True)

        def host_screen(update: Update) -> None:
            screen(update)
            if isinstance(update, TableOpened):
                for name in _NAMES[1 : rules.seats]:
                    joiner = Session(replace(settings, name=name, audits=False), lambda _: None)
                    nursery.start_soon(joiner.join, update.addresses[0])

        async with trio.open_nursery() as nursery:
            plan = TablePlan("the demo table", rules, bots=(), teams=((), ()), is_advertised=False)
            ending = await Session(settings, host_screen).host(plan)
        yield ending
