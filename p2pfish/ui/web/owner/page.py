"""The owner's page. It is at home, or at one table."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import msgspec
import trio

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Begin, Evening
from p2pfish.app.lessons.lesson import Lesson
from p2pfish.app.lessons.positions import POSITIONS
from p2pfish.app.preferences import change_preferences, check_preferences, load_preferences
from p2pfish.app.settings import Settings
from p2pfish.cards import Faces
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.lobby.plan import checked_name
from p2pfish.problem import Problem, Words, first_of
from p2pfish.table.seat.news import Notice
from p2pfish.ui.web.contract import requests
from p2pfish.ui.web.contract.lesson import lesson_json
from p2pfish.ui.web.contract.message import MessageJson, StateJson, look_json
from p2pfish.ui.web.guest.phones import Announce
from p2pfish.ui.web.guest.player_requests import forget_tab
from p2pfish.ui.web.http.language import page_voice
from p2pfish.ui.web.http.tab import Tab
from p2pfish.ui.web.owner.home_page import HomePage
from p2pfish.ui.web.owner.table_page import TablePage
from p2pfish.view.moves import CardMove
from p2pfish.view.updates import Begun, Ending, Update
from p2pfish.words.phrase import Phrase

_FAREWELL_SECONDS = 0.2


@dataclass(frozen=True)
class Terminal:
    """What the terminal that started the page is told."""

    announce: Announce
    on_ending: Callable[[Ending], None]
    on_problem: Callable[[Problem], None]
    on_leaving: Callable[[Evening], None] = lambda _: None


class OwnerPage:
    decoder = msgspec.json.Decoder(requests.OwnerRequest)

    def __init__(self, settings: Settings, terminal: Terminal, first: Begin | None = None) -> None:
        """`first` is a table that the command line asked for."""
        self.changes = Changes()
        self.home = HomePage(
            replace(settings, guests=0, opens_door=False, autoplay=None, program=None, watches=False),
            self.changes,
        )
        self.home_folder = settings.home
        self.is_closed = False
        self.last_ending: Ending | None = None
        self._settings = settings
        self._terminal = terminal
        self._name = settings.name
        self._preferences = load_preferences(settings.home)
        self._problem: Words = ""
        self._tabs: set[Tab] = set()
        self._lesson: Lesson | None = None
        self.table = TablePage(settings, self._preferences, self._show, first, self._tabs) if first else None
        self._preferences_problem: Words = ""
        try:
            check_preferences(settings.home)
        except Problem as problem:
            self._tell_of_preferences(problem)

    async def run(self) -> None:
        """Until the player closes p2pfish from the page."""
        async with trio.open_nursery() as nursery:
            while not self.is_closed:
                if self.table:
                    await self._stay(self.table)
                    continue
                # Not waited for, since zeroconf is slow to stop.
                nursery.start_soon(self._look_around, looking := trio.CancelScope())
                while not (self.table or self.is_closed):
                    await self.changes.wait()
                looking.cancel()
            await trio.sleep(_FAREWELL_SECONDS)

    async def _look_around(self, scope: trio.CancelScope) -> None:
        with scope:
            await self.home.run()

    async def _stay(self, table: TablePage) -> None:
        try:
            await table.run(self._terminal.announce, self.changes.ring)
        except* Problem as problems:
            if isinstance(problem := first_of(problems), Problem):
                self._problem = problem.for_page
                self._terminal.on_problem(problem)
        finally:
            self._terminal.on_leaving(table.evening)
        self.table = None
        self.changes.ring()

    @property
    def faces(self) -> Faces:
        return self.table.view.style.faces if self.table else "cards"

    def news(self, tab: Tab) -> MessageJson:
        return tab.news(self.table.view if self.table else self._lesson.view if self._lesson else None)

    def state(self) -> StateJson:
        if self.table:
            return self.table.state()
        if self._lesson:
            return StateJson(look_json(self._preferences), lesson=lesson_json(self._lesson))
        home = self.home.state(
            self._name, str(self._problem), str(self._preferences_problem), self._preferences.last_table
        )
        return StateJson(look_json(self._preferences), home=home)

    def _show(self, update: Update) -> None:
        if isinstance(update, Ending):
            self.last_ending = update
            self._terminal.on_ending(update)
        if isinstance(update, LobbyView | Begun):
            self._note_preferences_at_table()
        self.changes.ring()

    def attend(self, tab: Tab, is_here: bool) -> None:
        (self._tabs.add if is_here else self._tabs.discard)(tab)
        if self.table:
            forget_tab(self.table.evening, tab)

    async def take(self, request: requests.OwnerRequest, tab: Tab) -> None:
        table = self.table
        if isinstance(request, requests.Preferring):
            self._remember(**(table.prefer(request.changes) if table else request.changes))
        elif isinstance(request, requests.HomeRequest):
            if table:
                raise Problem.of("fault.at-a-table")
            self._take_at_home(request, tab)
        elif table:
            await table.take(request, tab)
        elif self._lesson and isinstance(request, CardMove) and (rules := self._lesson.view.rules):
            self._lesson.move(request.wish(rules))
        self.changes.ring()

    def _take_at_home(self, request: requests.HomeRequest, tab: Tab) -> None:
        if isinstance(request, requests.Exiting):
            self.is_closed = True
        elif isinstance(request, requests.Naming):
            self._rename(checked_name(request.name))
        elif isinstance(request, requests.Learning):
            number = len(POSITIONS) if request.lesson is None else request.lesson
            with page_voice(tab.language):  # for the player's name
                self._lesson = Lesson(number) if number < len(POSITIONS) else None
        elif isinstance(request, requests.Dismissing):
            self._problem = ""
        else:
            settings, play = self.home.begin(request)
            self._lesson = None
            self.table, self._problem = (
                TablePage(settings, self._preferences, self._show, play, self._tabs),
                "",
            )
            if not isinstance(request, requests.Resuming):  # which may be somebody else's game
                self._rename(settings.name)
            if isinstance(request, requests.Hosting) and request.is_remembered:
                self._remember(last_table=request.form)

    def _rename(self, name: str) -> None:
        self._name = name
        if name != self._preferences.name:
            self._remember(name=name)

    def _remember(self, **changes: object) -> None:
        self._preferences = msgspec.structs.replace(self._preferences, **changes)
        try:
            change_preferences(self._settings.home, **changes)
            self._preferences_problem = ""
        except Problem as problem:  # they still hold for this run
            self._tell_of_preferences(problem)

    def _tell_of_preferences(self, problem: Problem) -> None:
        """Once, however many settings are changed."""
        if self._preferences_problem != problem.for_page:
            self._preferences_problem = problem.for_page
            self._terminal.on_problem(problem)
            self._note_preferences_at_table()

    def _note_preferences_at_table(self) -> None:
        notice = Notice(Phrase("notice.problem", problem=self._preferences_problem))
        view = self.table.evening.view if self.table and self._preferences_problem else None
        if view and all(line != notice for _, line in view.lines):
            view.follow(notice)
