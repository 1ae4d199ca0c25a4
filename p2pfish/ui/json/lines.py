"""The lines that a program is sent, at a table and in the arena. docs/json.md describes them."""

from collections.abc import Sequence
from typing import Any

import msgspec

from p2pfish.cards import codes
from p2pfish.lobby.lobby_view import DoorView, FrontView, LobbyView
from p2pfish.rules.events import event_json
from p2pfish.rules.hands import Happening, View
from p2pfish.table.people import Culprit, people_json
from p2pfish.table.seat.news import Newcomer, Returned, Said, Started
from p2pfish.table.seat.status import Vote
from p2pfish.table.tempo.pauses import Paused, WentOn
from p2pfish.table.tempo.tempo import TimedOut
from p2pfish.table.verifier.winners import Basis
from p2pfish.telling.callers import caller_warnings
from p2pfish.telling.coaching import hint_words
from p2pfish.view.moves import as_move, as_request
from p2pfish.view.updates import (
    Advice,
    DoorCode,
    Ending,
    Hostless,
    Invitation,
    PhoneNews,
    RoomLink,
    TableOpened,
    Update,
)


def update_json(update: Update) -> dict[str, Any] | None:
    match update:
        case TableOpened(name, addresses, port, code):
            table = {"type": "table", "name": name, "address": addresses[0], "port": port}
            return table | ({"code": code} if code else {})
        case DoorView():
            callers = [
                {
                    **vars(c.person),
                    "address": c.address,
                    "warnings": caller_warnings(c),
                    "watches": c.only_watches,
                }
                for c in update.callers
            ]
            return {
                "type": "callers",
                "callers": callers,
                "locked": update.locked,
                "locked_to_all": update.is_locked_to_all,
            }
        case Started():
            return start_json(update)
        case Happening():
            return event_json(update.event)
        case Newcomer():
            return {"type": "substitute", **vars(update.person)}
        case Returned():
            return error_json(update.reason)
        case Said():
            return {"type": "chat", **vars(update)}
        case Paused(name, is_declaring):
            return {"type": "pause", "name": name} | ({"declaring": True} if is_declaring else {})
        case WentOn(name):
            return {"type": "go-on", "name": name}
        case TimedOut(name):
            return {"type": "timeout", "name": name}
        case Advice(hint, view):
            move = msgspec.to_builtins(as_request(hint.wish, view.game.rules))
            return {"type": "hint", "message": hint_words(update), "move": move}
        case Hostless():
            return {"type": "host-gone", "name": update.host, "has_left": update.has_left}
    return None


def phone_news_json(news: PhoneNews) -> dict[str, Any]:
    if isinstance(news, Invitation):
        return {"type": "guest", **vars(news)}
    if isinstance(news, DoorCode | RoomLink):
        return {"type": "door" if isinstance(news, DoorCode) else "room", "url": news.url}
    return {"type": "latecomers", "latecomers": [vars(latecomer) for latecomer in news.waiting]}


def start_json(started: Started) -> dict[str, Any]:
    game = {"game": started.rules.kind.name, "rules": dict(started.rules.values)}
    return {
        "type": "start",
        **game,
        **people_json(started.people),
        "you": started.you,
        "words": started.words,
    }


def error_json(cause: object) -> dict[str, Any]:
    return {"type": "error", "message": str(cause)}


def end_json(
    scores: Sequence[int],
    winners: Sequence[int],
    basis: Basis | None = "played",
    verdict: str | None = None,
    culprits: Sequence[Culprit] = (),
    is_dropped: bool = False,
    record: str | None = None,
) -> dict[str, Any]:
    findings = {"verdict": verdict, "culprits": [culprit.as_json() for culprit in culprits]}
    return {
        "type": "end",
        "scores": scores,
        "winners": winners,
        "basis": basis,
        **findings,
        "dropped": is_dropped,
        "record": record,
    }


def ending_json(ending: Ending) -> dict[str, Any]:
    report = ending.report
    findings = report.scores, report.winners, report.ruling.basis, report.verdict, report.culprits
    return end_json(*findings, ending.is_dropped, str(ending.record))


def prompt_json(view: View) -> dict[str, Any]:
    table = {"hand": codes(view.hand), "counts": view.game.counts, "pond": view.game.pond}
    return {
        "type": "prompt",
        **table,
        "scores": view.game.scores,
        "moves": [msgspec.to_builtins(as_move(choice)) for choice in view.choices()],
        "must_declare": view.must_declare,
    }


def front_json(table: FrontView | LobbyView, free_seats: int) -> dict[str, Any]:
    """From outside, nobody can be seen in the seats."""
    return {
        "name": table.table,
        "game": table.rules.kind.name,
        "rules": dict(table.rules.values),
        "seats": table.rules.seats,
        "free": free_seats,
        "players": [],
        "teams": [[], []],
        "held": [],
        "allows_guests": table.allows_guests,
        "allows_watchers": table.customs.allows_watchers,
        "hints": table.customs.allows_hints,
        "games": table.customs.games or None,
        "clock": table.customs.clock or None,
    }


def lobby_json(lobby: LobbyView) -> dict[str, Any]:
    return front_json(lobby, lobby.free_seats) | {
        "players": [vars(person) for person in lobby.people],
        "teams": lobby.teams,
        "held": lobby.held,
        "away": lobby.away,
        "known": lobby.known,
        "warnings": list(map(str, lobby.warnings)),
        "faces": lobby.style.faces,
        "played": lobby.played,
        "playing": lobby.is_playing,
        "line": [person.name for person in lobby.line],
        "watchers": [person.name for person in lobby.watchers],
        "ready": lobby.ready,
        "gone": lobby.gone,
        "level": lobby.level,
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
