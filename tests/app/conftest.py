"""Evenings in one process, over loopback."""

import os
from functools import partial
from random import Random

import pytest
import trio

from p2pfish.app.evening.evening import Evening
from p2pfish.app.evening.session import Session
from p2pfish.app.settings import Settings
from p2pfish.lobby.codes import new_code
from p2pfish.lobby.plan import plan_table
from p2pfish.problem import Problem
from p2pfish.rules.hands import Happening
from p2pfish.view.moves import ReadyMove
from p2pfish.view.updates import Ending, TableOpened

AT_A_PAGE = {"stays": True, "is_person": True}


class Player:
    def __init__(self, nursery, home, name, **settings):
        self.name, self.home, self.updates, self.outcome = name, home, [], None
        self.evening = Evening(Settings(name, home, "127.0.0.1", **{"port": 0, **settings}), self._show)
        self.scope = trio.CancelScope()
        self._nursery, self._done = nursery, trio.Event()

    def _show(self, update):
        self.updates.append(update.event if isinstance(update, Happening) else update)

    async def _run(self, begin):
        try:
            with self.scope:
                self.outcome = await self.evening.run(begin)
        except* Problem as problems:
            while isinstance(problems, ExceptionGroup):
                problems = problems.exceptions[0]
            self.outcome = problems
        self._done.set()

    async def host(self, rules, is_private=False, **plan):
        plan = {"is_open": not is_private, **plan}
        plan = plan_table(self.name, rules, code=new_code(Random()) if is_private else None, **plan)
        self._nursery.start_soon(self._run, partial(Session.host, plan=plan))
        self.table = await self.sees(TableOpened)
        return self.table.addresses[0]

    def join(self, address, code=None):
        self._nursery.start_soon(self._run, partial(Session.join, table=address, code=code))
        return self

    def resume(self):
        self._nursery.start_soon(self._run, Session.resume)
        return self

    async def gives_up_the_game(self):
        """For a player who stays at the table."""
        self.evening.quit()
        return await self.sees(Ending)

    async def plays_again(self):
        for guest in self.evening.guests.everyone:
            self.evening.take_for(guest, ReadyMove())
        return self

    async def seats(self, name, link=None):
        """A phone, by that link or else the door. Returns its secret."""
        await self.evening.door.sit(link or self.evening.guests.door, name, secret := os.urandom(32))
        return secret

    async def is_interrupted(self):
        self.scope.cancel()
        await self.ends()

    async def sees(self, kind, such_that=lambda update: True):
        with trio.fail_after(60):
            while True:
                while self.updates:
                    if isinstance(update := self.updates.pop(0), kind) and such_that(update):
                        return update
                await trio.sleep(0.01)

    async def ends(self):
        with trio.fail_after(60):
            await self._done.wait()
        return self.outcome


@pytest.fixture
async def player(nursery, tmp_path):
    """Each is on a computer of their own."""
    homes = (tmp_path / str(number) for number in range(100))
    return lambda name, home=None, **settings: Player(nursery, home or next(homes), name, **settings)
