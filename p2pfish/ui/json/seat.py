"""The JSON seat: one object a line each way. docs/json.md describes them."""

from collections.abc import Callable

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Evening
from p2pfish.app.settings import Settings
from p2pfish.audit.standings import Standings
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove
from p2pfish.table.seat.news import Notice
from p2pfish.table.seat.status import Status
from p2pfish.telling.absence import countdown_key, dropped_words, missing_key
from p2pfish.ui.console.keyboard import input_lines
from p2pfish.ui.console.output import emit, warn
from p2pfish.ui.json.lines import (
    ending_json,
    error_json,
    lobby_json,
    phone_news_json,
    prompt_json,
    update_json,
    vote_json,
)
from p2pfish.view.moves import TOO_LONG, NotUnderstood, read_move
from p2pfish.view.updates import Begun, Ending, PhoneNews, Update


class JsonSeat:
    choose = None

    def __init__(self, settings: Settings) -> None:
        self.evening = Evening(settings, self.show)
        self._autoplay = settings.autoplay
        self._missing: object = []
        self._countdown: object = None
        self._unanswered: tuple[str, ...] = ()
        self._prompt: object = None  # what the standing prompt is about
        self._prompted = Changes()
        self._watchers: tuple[str, ...] = ()
        self._later: object = None
        self._standings: Standings | None = None  # the last that were sent, until the next game
        self._has_lobby = False
        self.on_ending: Callable[[Ending], None] = self.end  # of each game but the last

    async def run(self) -> None:
        async for line in input_lines():
            try:
                if line is None:
                    raise NotUnderstood(TOO_LONG)
                if line:
                    await self.evening.take(read_move(line))
            except (NotUnderstood, IllegalMove, Problem) as refusal:
                emit(error_json(refusal))
        if not self._autoplay:
            while self._prompt is None:
                await self._prompted.wait()
            warn("The input has closed, so this seat can't move.")
            self.evening.put_aside()

    def invite(self, news: PhoneNews) -> None:
        emit(phone_news_json(news))

    def show(self, update: Update) -> None:
        if isinstance(update, Status):
            self._follow(update)
        elif isinstance(update, Notice):
            warn(update.text)
        elif isinstance(update, Begun):
            self._prompt, self._standings, self._watchers = None, None, ()
        elif isinstance(update, Ending):
            self._prompt = None
            if not update.is_last:
                self.on_ending(update)
        elif isinstance(update, Standings):
            if self._standings not in (None, update):  # a record has come that shows more
                self._send_standings()
        elif isinstance(update, LobbyView):
            is_next_games = update.is_playing and (self._has_lobby or self.evening.is_hosting)
            if not (is_next_games or self.evening.view.is_in_game):
                emit({"type": "lobby", **lobby_json(update)})
            self._has_lobby = True
        elif line := update_json(update):
            emit(line)

    def _follow(self, status: Status) -> None:
        if self._missing != (missing := missing_key(status)):
            self._missing = missing
            emit({"type": "missing", "players": [vars(player) for player in status.missing]})
        if self._countdown != (countdown := countdown_key(status)):
            self._countdown = countdown
            fields = vars(status.countdown) if status.countdown else {"asked_by": [], "seconds": None}
            emit({"type": "countdown", **fields})
        if self._unanswered != status.unanswered:
            self._unanswered = status.unanswered
            emit({"type": "recall", "awaited": status.unanswered})
        if self._watchers != status.watchers:
            self._watchers = status.watchers
            emit({"type": "watchers", "names": status.watchers})
        if self._later != (later := status.later and (status.later.in_favour, status.later.awaited)):
            self._later = later
            emit({"type": "finish-later", **dict(zip(("names", "awaited"), later or ((), ()), strict=True))})
        vote = status.vote if status.vote and status.vote.is_asking else None
        # A tuple of seats for a vote, and a number for a move.
        prompt = vote.seats if vote else status.round if status.deciding else None
        clock = {} if status.clock is None else {"clock": status.clock}
        if status.view and prompt not in (None, self._prompt):
            emit(vote_json(status.view, vote) if vote else prompt_json(status.view) | clock)
            self._prompted.ring()
        self._prompt = prompt

    def end(self, ending: Ending | None) -> None:
        if ending:
            warn(dropped_words(ending.dropped_by))
            emit(ending_json(ending))
            if ending.has_standings:
                self._send_standings()

    def _send_standings(self) -> None:
        self._standings = self.evening.views.standings
        emit(self._standings.as_json())
