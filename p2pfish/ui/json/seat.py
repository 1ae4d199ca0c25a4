"""The JSON seat: one object a line each way. docs/json.md describes them."""

from typing import Any

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Session
from p2pfish.app.settings import Settings
from p2pfish.problem import Problem
from p2pfish.rules.events import event_json
from p2pfish.rules.hands import View
from p2pfish.rules.moves import IllegalMove, Wish
from p2pfish.telling.absence import countdown_key, dropped_words, missing_key
from p2pfish.ui.console.keyboard import input_lines
from p2pfish.ui.console.output import emit, warn
from p2pfish.ui.text.typed_moves import TOO_LONG, NotUnderstood
from p2pfish.view.moves import (
    Quitting,
    Saying,
    Tending,
    Voting,
    end_json,
    prompt_json,
    read_move,
    start_json,
)
from p2pfish.view.updates import (
    Ending,
    Invitation,
    LobbyView,
    Newcomer,
    Notice,
    Rejected,
    Replay,
    Said,
    Started,
    Status,
    TableOpened,
    Update,
    Vote,
)


def lobby_json(lobby: LobbyView) -> dict[str, Any]:
    return {
        "name": lobby.table,
        "game": lobby.rules.kind.name,
        "rules": dict(lobby.rules.values),
        "seats": lobby.rules.seats,
        "free": lobby.free_seats,
        "players": [vars(person) for person in lobby.people],
        "teams": lobby.teams,
        "held": lobby.held,
        "allows_guests": lobby.allows_guests,
    }


def vote_json(view: View, vote: Vote) -> dict[str, Any]:
    moves = [{"move": "drop"}, {"move": "wait"}]
    return {
        **prompt_json(view),
        "moves": moves,
        "must_declare": False,
        "missing": vote.seats,
        "asked_by": vote.asked_by,
    }


class JsonSeat:
    choose = None

    def __init__(self, settings: Settings) -> None:
        self.session = Session(settings, self.show)
        self._autoplay = settings.autoplay
        self._names: list[str] = []
        self._missing: object = []
        self._countdown: object = None
        self._unanswered: tuple[str, ...] = ()
        self._prompt: object = None  # what the standing prompt is about
        self._prompted = Changes()

    async def run(self) -> None:
        async for line in input_lines():
            try:
                if line is None:
                    raise NotUnderstood(TOO_LONG)
                if line:
                    self._take(read_move(line))
            except (NotUnderstood, Problem) as unclear:
                emit({"type": "error", "message": str(unclear)})
            except IllegalMove as illegal:
                emit({"type": "error", "message": illegal.told(self._names)})
        if not self._autoplay:
            while self._prompt is None:
                await self._prompted.wait()
            warn("The input has closed, so this seat can't move.")
            self.session.put_aside()

    def _take(self, move: Wish | Voting | Saying | Tending | Quitting) -> None:
        guests = self.session.guests
        match move:
            case Voting():
                self.session.vote(*move)
            case Quitting():
                self.session.quit()
            case Saying():
                self.session.say(move.text)
            case Tending():
                (guests.relink if move.is_relink else guests.hand_to_bot)(guests.numbered(move.phone))
            case _:
                self.session.move(move)

    def invite(self, invitation: Invitation) -> None:
        emit({"type": "guest", **vars(invitation)})

    def show(self, update: Update) -> None:
        match update:
            case TableOpened():
                emit(
                    {
                        "type": "table",
                        "name": update.name,
                        "address": update.addresses[0],
                        "port": update.port,
                        **({"code": update.code} if update.code else {}),
                    }
                )
            case LobbyView():
                emit(
                    {
                        "type": "lobby",
                        **lobby_json(update),
                        "known": update.known,
                        "warnings": update.warnings,
                    }
                )
            case Started():
                self._start(update)
            case Status():
                self._follow(update)
            case Newcomer():
                self._names[update.seat] = update.person.name
                emit({"type": "substitute", **vars(update.person)})
            case Replay():
                pass
            case Rejected():
                emit({"type": "error", "message": update.reason})
            case Said():
                emit({"type": "chat", **vars(update)})
            case Notice():
                warn(update.text)
            case _:
                emit(event_json(update))

    def _start(self, started: Started) -> None:
        self._names = started.names
        emit(start_json(started.rules, started.people, started.you, started.words))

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
        vote = status.vote if status.vote and status.vote.is_asking else None
        # A tuple of seats for a vote, and a number for a move.
        prompt = vote.seats if vote else status.round if status.deciding else None
        if status.view and prompt not in (None, self._prompt):
            emit(vote_json(status.view, vote) if vote else prompt_json(status.view))
            self._prompted.ring()
        self._prompt = prompt

    def end(self, ending: Ending | None) -> None:
        if ending:
            warn(dropped_words(ending.dropped_by))
            report = ending.report
            findings = report.scores, report.winners, report.ruling.basis, report.verdict, report.culprits
            emit(end_json(*findings, ending.is_dropped, str(ending.record)))
