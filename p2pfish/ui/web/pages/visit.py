"""The owner's stay at one table: a game, and any rematches."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import trio

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Session
from p2pfish.app.evening.guests import Guests
from p2pfish.app.preferences import PACES, Preferences
from p2pfish.app.settings import Settings
from p2pfish.bots.levels import level_named
from p2pfish.problem import Problem
from p2pfish.ui.web.contract import requests
from p2pfish.ui.web.pages.seat_page import SeatPage
from p2pfish.ui.web.site.phones import Announce, Phones
from p2pfish.view.board import Json
from p2pfish.view.updates import Ending

Play: TypeAlias = Callable[[Session], Awaitable[Ending | None]]


class Visit:
    def __init__(self, settings: Settings, look: Preferences, changes: Changes, play: Play) -> None:
        self.page = SeatPage(changes)
        self._settings = settings
        self._changes = changes
        self._play = play
        self._guests = Guests(settings)
        self._phones = Phones(self._guests, lambda: self.session, lambda: self.look)
        self._wants_rematch = False
        self._decided = trio.Event()
        self.session = Session(settings, self.page.show, self._guests)
        self.prefer(look)

    def prefer(self, look: Preferences) -> None:
        self.look = look
        self.session.pacing.pace = PACES[look.pace]
        self._guests.changes.ring()

    async def run(self, announce: Announce, on_ending: Callable[[Ending], None]) -> None:
        async with self._phones.serving(announce, self._changes.ring):
            while ending := await self._play(self.session):
                self.page.show(ending)
                on_ending(ending)
                await self._decided.wait()
                if not self._wants_rematch:
                    return
                self._prepare_rematch()

    def _prepare_rematch(self) -> None:
        self._wants_rematch, self._decided = False, trio.Event()
        self._play = partial(Session.play_again, last=self.session)
        self.page.clear()
        settings = replace(self._settings, guests=0, level=self.session.level)
        self.session = Session(settings, self.page.show, self._guests)
        self.prefer(self.look)
        self._changes.ring()

    def state(self) -> Json:
        ending = self.page.ending
        return {
            **self.page.state(),
            "name": self.session.name,
            "level": self.session.level,
            "phones": self._phones.as_json(),
            "record": ending.record.parent.name if ending else None,
        }

    async def take(self, request: requests.TableRequest) -> None:
        session, guests = self.session, self._guests
        match request:
            case requests.Voting():
                session.vote(request.go_on, request.without)
            case requests.AddingBot():
                session.as_host.add_bot()
            case requests.Levelling() if guests.lobby:
                session.level = level_named(request.level)
            case requests.Removing():
                session.as_host.remove(request.name)
            case requests.Teaming():
                session.as_host.set_teams(request.teams)
            case requests.Dealing():
                session.as_host.deal()
            case requests.AddingPhone():
                await guests.add()
            case requests.RemovingPhone():
                await guests.remove(guests.numbered(request.phone))
            case requests.Relinking():
                guests.relink(guests.numbered(request.phone))
            case requests.HandingToBot():
                guests.hand_to_bot(guests.numbered(request.phone))
            case requests.Rematching() | requests.Leaving() if self.page.ending:
                self._wants_rematch = isinstance(request, requests.Rematching)
                self._decided.set()
            case requests.Leaving():
                session.quit()
            case requests.Rematching():
                raise Problem("The game isn't over yet.")
