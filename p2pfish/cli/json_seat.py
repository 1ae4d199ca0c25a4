"""The JSON seat: one object a line each way. docs/json.md describes them."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from p2pfish.app.changes import Changes
from p2pfish.app.session import Session
from p2pfish.app.settings import Settings
from p2pfish.app.updates import (
    Ending,
    Invitation,
    LobbyView,
    Notice,
    Rejected,
    Replay,
    Said,
    Started,
    Status,
    Substitute,
    TableOpened,
    Update,
    Vote,
)
from p2pfish.audit.report import people_json
from p2pfish.cli.keyboard import TOO_LONG, input_lines
from p2pfish.cli.output import emit, warn
from p2pfish.cli.reading import NotUnderstood, read_card, read_rank
from p2pfish.problem import Problem
from p2pfish.rules.cards import Card, codes
from p2pfish.rules.events import ask_json, event_json
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Ask, AskCard, AskRank, IllegalMove, Pass, Wish, declaration
from p2pfish.telling.absence import DROPPED, missing_key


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


class Voting(NamedTuple):
    go_on: bool
    without: int | None = None


class Saying(NamedTuple):
    text: str


class Tending(NamedTuple):
    """A fresh link for a guest's seat, or else a bot for it."""

    phone: int
    is_relink: bool


def vote_json(view: View, vote: Vote) -> dict[str, Any]:
    moves = [{"move": "drop"}, {"move": "wait"}]
    return {**prompt_json(view), "moves": moves, "must_declare": False, "missing": vote.seats}


def prompt_json(view: View) -> dict[str, Any]:
    moves = [
        {"move": "ask", **ask_json(choice)}
        if isinstance(choice, Ask)
        else {"move": "pass", "target": choice.target}
        for choice in view.choices()
    ]
    table = {"hand": codes(view.hand), "counts": view.game.counts, "pond": view.game.pond}
    return {
        "type": "prompt",
        **table,
        "scores": view.game.scores,
        "moves": moves,
        "must_declare": view.must_declare,
    }


def read_move(line: str) -> Wish | Voting | Saying | Tending:
    try:
        fields = json.loads(line, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        raise NotUnderstood("That line is not JSON.") from None
    kind = fields.get("move") if isinstance(fields, dict) else None
    match kind.strip().casefold() if isinstance(kind, str) else None:
        case "ask" if ("rank" in fields) == ("card" in fields):
            raise NotUnderstood('An ask has either "rank" or "card".')
        case "ask" if "card" in fields:
            return AskCard(_seat(fields.get("target")), _card(fields["card"]))
        case "ask":
            if (rank := read_rank(str(fields["rank"]))) is None:
                raise NotUnderstood(f"{_shown(fields['rank'])} is not a rank.")
            return AskRank(_seat(fields.get("target")), rank)
        case "pass":
            return Pass(_seat(fields.get("target")))
        case "declare":
            if not isinstance(holders := fields.get("holders"), dict):
                raise NotUnderstood('A declaration has "holders": an object from each card to a seat.')
            return declaration([(_card(card), _seat(seat)) for card, seat in holders.items()])
        case "drop":
            return Voting(go_on=True, without=_seat(fields["target"]) if "target" in fields else None)
        case "wait":
            return Voting(go_on=False)
        case "say":
            if not isinstance(text := fields.get("text"), str):
                raise NotUnderstood('A line of chat has "text".')
            return Saying(text)
        case "relink" | "hand-to-bot" as verb:
            if type(phone := fields.get("phone")) is not int:
                raise NotUnderstood(f'"phone" is a whole number, not {_shown(phone)}.')
            return Tending(phone, verb == "relink")
    raise NotUnderstood(
        'A move is an object whose "move" is "ask", "pass", "declare", "drop", "wait", "say", "relink" or '
        '"hand-to-bot".'
    )


def _without_repeats(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise NotUnderstood(f"The move names {_shown(key)} twice.")
        fields[key] = value
    return fields


def _shown(value: object) -> str:
    return json.dumps(value)[:40]


def _seat(value: object) -> int:
    if type(value) is not int:
        raise NotUnderstood(f"A seat is a whole number, not {_shown(value)}.")
    return value


def _card(value: object) -> Card:
    if (card := read_card(str(value))) is None:
        raise NotUnderstood(f"{_shown(value)} is not a card.")
    return card


class JsonSeat:
    choose = None

    def __init__(self, settings: Settings) -> None:
        self.session = Session(settings, self.show)
        self._autoplay = settings.autoplay
        self._names: list[str] = []
        self._missing: object = []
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
            warn("The input has closed, so this seat can't move, and quits.")
            self.session.quit()

    def _take(self, move: Wish | Voting | Saying | Tending) -> None:
        guests = self.session.guests
        match move:
            case Voting():
                self.session.vote(*move)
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
            case Substitute():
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
        game = {"game": started.rules.kind.name, "rules": dict(started.rules.values)}
        emit(
            {
                "type": "start",
                **game,
                **people_json(started.people),
                "you": started.you,
                "words": started.words,
            }
        )

    def _follow(self, status: Status) -> None:
        if self._missing != (missing := missing_key(status)):
            self._missing = missing
            emit({"type": "missing", "players": [vars(player) for player in status.missing]})
        vote = status.vote if status.vote and status.vote.is_asking else None
        # A tuple of seats for a vote, and a number for a move.
        prompt = vote.seats if vote else status.round if status.deciding else None
        if status.view and prompt not in (None, self._prompt):
            emit(vote_json(status.view, vote) if vote else prompt_json(status.view))
            self._prompted.ring()
        self._prompt = prompt

    def end(self, ending: Ending | None) -> None:
        if ending:
            report = ending.report.as_json()
            outcome = {field: report[field] for field in ("scores", "winners", "verdict", "culprits")}
            if ending.is_dropped:
                warn(DROPPED)
            emit({"type": "end", **outcome, "dropped": ending.is_dropped, "record": str(ending.record)})
