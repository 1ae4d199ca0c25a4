"""Sessions in one process, over loopback."""

from dataclasses import replace

import pytest
import trio

from p2pfish.app.evening.evening import Session
from p2pfish.app.settings import Settings, plan_table
from p2pfish.problem import Problem
from p2pfish.view.updates import TableOpened


class Player:
    def __init__(self, nursery, home, name, **settings):
        self.name, self.home, self.updates, self.outcome = name, home, [], None
        self._settings = Settings(name, home, "127.0.0.1", **{"port": 0, **settings})
        self.session = Session(self._settings, self.updates.append)
        self.scope = trio.CancelScope()
        self._nursery, self._done = nursery, trio.Event()

    async def _run(self, play, *arguments):
        try:
            with self.scope:
                self.outcome = await play(*arguments)
        except* Problem as problems:
            while isinstance(problems, ExceptionGroup):
                problems = problems.exceptions[0]
            self.outcome = problems
        self._done.set()

    async def host(self, rules, **plan):
        self._nursery.start_soon(self._run, self.session.host, plan_table(self.name, rules, **plan))
        self.table = await self.sees(TableOpened)
        return self.table.addresses[0]

    def join(self, address, code=None):
        self._nursery.start_soon(self._run, self.session.join, address, None, code)
        return self

    def resume(self):
        self._nursery.start_soon(self._run, self.session.resume)
        return self

    def plays_again(self):
        last, self.scope, self._done = self.session, trio.CancelScope(), trio.Event()
        self.updates.clear()
        self.session = Session(replace(self._settings, guests=0), self.updates.append, last.guests)
        self._nursery.start_soon(self._run, self.session.play_again, last)
        return self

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
