"""The owner's page while they are at no table: the tables nearby, past games, and the ways to begin."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from random import SystemRandom

import trio

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Begin
from p2pfish.app.evening.session import Session
from p2pfish.app.history.left_tables import LeftTable, tables_between_games, way_back_in
from p2pfish.app.history.past_games import PastGame, past_games, rule_again, unruled
from p2pfish.app.nearby.tables import Sighting, follow_tables
from p2pfish.app.preferences import TableForm
from p2pfish.app.settings import Settings
from p2pfish.bots.levels import level_named, stored_level
from p2pfish.lobby.codes import new_code, read_code
from p2pfish.lobby.plan import checked_name, checked_style, plan_table
from p2pfish.problem import Problem, Words
from p2pfish.rules.options import make_rules
from p2pfish.rules.presets import find_preset
from p2pfish.ui.web.contract import requests
from p2pfish.ui.web.contract.home import HomeJson, catalogue, left_table_json, past_game_json, sighting_json
from p2pfish.words.phrase import Phrase

_GAMES_LISTED = 200
_COMMAND = re.compile(r"^.*?p2pfish(?:\.exe)?\s+(?:join|watch)\b", re.IGNORECASE | re.DOTALL)


class HomePage:
    def __init__(self, settings: Settings, changes: Changes) -> None:
        self._settings = settings
        self._changes = changes
        self._tables: list[Sighting] = []
        self._trouble: Words = ""
        self._news: Sequence[Phrase] = ()
        self._games: dict[Path, PastGame] = {}
        self._left: list[LeftTable] = []

    async def run(self) -> None:
        self._games = {game.folder.path: game for game in self.past_games()}
        self._trouble, self._news = "", ()
        self._left = [table for table in tables_between_games(self._settings.home) if table.is_recent]
        self._show([])
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._bring_rulings_up_to_date)
            await follow_tables(self._settings.interface, self._show, self._note_trouble)

    async def _bring_rulings_up_to_date(self) -> None:
        for copies in reversed(unruled(self._games.values())):
            with suppress(Problem):  # its replay will say what is wrong
                ruled = await trio.to_thread.run_sync(rule_again, copies, abandon_on_cancel=True)
                self._games |= {game.folder.path: game for game in ruled}
                self._changes.ring()

    def note_completed(self, news: Sequence[Phrase]) -> None:
        self._games = {game.folder.path: game for game in self.past_games()}
        self._news = news
        self._changes.ring()

    def _show(self, tables: list[Sighting]) -> None:
        self._tables = tables
        self._changes.ring()

    def _note_trouble(self, trouble: Problem) -> None:
        self._trouble = trouble.why
        self._changes.ring()

    def state(self, name: str, problem: str, lasting: str, last_table: TableForm | None) -> HomeJson:
        tables = [sighting_json(table) for table in self._tables]
        past = [past_game_json(game) for game in islice(reversed(self._games.values()), _GAMES_LISTED)]
        left = list(map(left_table_json, self._left))
        return HomeJson(
            name,
            problem,
            lasting,
            " ".join(map(str, self._news)),
            str(self._trouble),
            tables,
            past,
            left,
            last_table,
            catalogue(),
        )

    def past_games(self) -> list[PastGame]:
        return past_games(None, self._settings.home)[0]

    def past_game(self, key: str) -> PastGame:
        for game in self.past_games():
            if game.folder.path.name == key:
                return game
        raise Problem.of("fault.game-gone")

    def begin(
        self, request: requests.Hosting | requests.Joining | requests.Resuming
    ) -> tuple[Settings, Begin]:
        """Raises Problem for a wish that can't work, before anything opens."""
        if isinstance(request, requests.Resuming):
            if left := next((table for table in self._left if table.id == request.game), None):
                name, wanted = left.stored.player, left.id
            else:
                name, wanted = (summary := self.past_game(request.game).summary).player, summary.id
            autoplay = way_back_in(self._settings.home, name, wanted).autoplay
            settings = replace(self._settings, name=name, autoplay=stored_level(autoplay))
            return settings, partial(Session.resume, game_id=wanted)
        settings = replace(self._settings, name=checked_name(request.name))
        if isinstance(request, requests.Hosting):
            return _hosting(settings, request.form)
        typed, code = read_join_line(request.address)
        code = code or request.code.strip()
        # A table from the list is held to the key that it advertised.
        table = next((seen.advert for seen in self._tables if seen.address == typed), typed)
        settings = replace(settings, watches=request.watches)
        return settings, partial(Session.join, table=table, code=read_code([code])[0] if code else None)


def _hosting(settings: Settings, form: TableForm) -> tuple[Settings, Begin]:
    needs = (
        need
        for kind in catalogue()
        if kind.name == form.game
        for size, need in kind.sizes
        if size == form.seats
    )
    values = {option: value for option, value in form.values.items() if value} | next(needs, {})
    plan = plan_table(
        settings.name,
        make_rules(form.game, form.seats, [f"{option}={value}" for option, value in values.items()]),
        form.table if form.table.strip() else None,
        form.bots,
        code=new_code(SystemRandom()) if form.is_private else None,
        allows_guests=form.allows_guests,
        is_open=form.is_open,
        games=0,
        clock=form.clock,
        allows_watchers=form.allows_watchers,
        allows_hints=form.allows_hints,
    )
    style = checked_style(
        plan.rules, plan.style, find_preset(form.preset) if form.preset else None, form.faces
    )
    plan = replace(plan, deals_when_full=not form.preset, grows=True, style=style)
    return replace(settings, level=level_named(form.level)), partial(Session.host, plan=plan)


def read_join_line(line: str) -> tuple[str, str]:
    """The table and any code, from an address or from a whole command that was pasted."""
    table, *options = re.split(r"(?:^|\s)--", _COMMAND.sub("", line.strip("\ufeff` \t\r\n")))
    if not (table := table.strip().strip("'\"")):
        raise Problem.of("fault.no-address")
    codes = (option[len("code ") :] for option in options if option.casefold().startswith(("code ", "code=")))
    return table, next(codes, "").strip().strip("'\"")
