"""Bots play a whole game as real peers over loopback, each with its own profile, listener and journal."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import trio

from p2pfish.app.evening.evening import Evening
from p2pfish.app.evening.session import Session
from p2pfish.app.settings import Settings
from p2pfish.lobby.plan import TablePlan
from p2pfish.rules.events import Gave, Missed
from p2pfish.rules.hands import Happening
from p2pfish.rules.options import Rules
from p2pfish.table.seat.party import SeatMaker
from p2pfish.view.updates import Ending, Screen, TableOpened, Update

_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_LEAVING_SECONDS = 0.1  # after the first answer, by when the leaver too has seen the deal


@dataclass(frozen=True)
class Stranger:
    """Takes the first place after the host's, with a seat of their own making."""

    name: str
    new_seat: SeatMaker


async def _quit(evening: Evening) -> None:
    await trio.sleep(_LEAVING_SECONDS)
    evening.quit()


@asynccontextmanager
async def play_demo(
    rules: Rules, screen: Screen, stranger: Stranger | None = None, last_leaves: bool = False
) -> AsyncIterator[Ending | None]:
    """The screen is the host's. Its record lasts until the block ends."""
    with tempfile.TemporaryDirectory(prefix="p2pfish-demo-") as home:
        host = Settings(_NAMES[0], Path(home), interface="127.0.0.1", port=0, autoplay="normal")
        others = [replace(host, name=name, audits=False) for name in _NAMES[1 : rules.seats]]
        if stranger:
            others[0] = replace(others[0], name=stranger.name, new_seat=stranger.new_seat)
        joiners = [Evening(settings, lambda _: None) for settings in others]
        leavers = joiners[-1:] * last_leaves

        def host_screen(update: Update) -> None:
            screen(update)
            if isinstance(update, TableOpened):
                for joiner in joiners:
                    nursery.start_soon(joiner.run, partial(Session.join, table=update.addresses[0]))
            elif isinstance(update, Happening) and isinstance(update.event, Missed | Gave) and leavers:
                nursery.start_soon(_quit, leavers.pop())

        async with trio.open_nursery() as nursery:
            plan = TablePlan(
                "the demo table", rules, bots=(), teams=((), ()), is_advertised=False, is_open=True
            )
            ending = await Evening(host, host_screen).run(partial(Session.host, plan=plan))
            if stranger:
                nursery.cancel_scope.cancel()  # they may be waiting for seeds that nobody owes them
        yield ending
