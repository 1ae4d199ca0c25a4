"""What the JSON seat and the arena both say and hear."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from p2pfish.cards import Card, codes
from p2pfish.rules.events import ask_json
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Ask, AskCard, AskRank, Pass, Wish, declaration
from p2pfish.rules.options import Rules
from p2pfish.table.people import Culprit, Person, people_json
from p2pfish.table.verifier.winners import Basis
from p2pfish.ui.text.typed_moves import NotUnderstood, read_card, read_rank


class Voting(NamedTuple):
    go_on: bool
    without: int | None = None


class Saying(NamedTuple):
    text: str


class Tending(NamedTuple):
    """A fresh link for a guest's seat, or else a bot for it."""

    phone: int
    is_relink: bool


class Quitting:
    """Leaving the game for good."""


def start_json(rules: Rules, people: Sequence[Person], you: int, words: Sequence[str]) -> dict[str, Any]:
    game = {"game": rules.kind.name, "rules": dict(rules.values)}
    return {"type": "start", **game, **people_json(people), "you": you, "words": words}


def end_json(
    scores: Sequence[int],
    winners: Sequence[int],
    basis: Basis | None = "played",
    verdict: str | None = None,
    culprits: Sequence[Culprit] = (),
    is_dropped: bool = False,
    record: str | None = None,
) -> dict[str, Any]:
    findings = {"verdict": verdict, "culprits": [vars(culprit) for culprit in culprits]}
    return {
        "type": "end",
        "scores": scores,
        "winners": winners,
        "basis": basis,
        **findings,
        "dropped": is_dropped,
        "record": record,
    }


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


def read_move(line: str) -> Wish | Voting | Saying | Tending | Quitting:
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
            if (rank := read_rank(_text(fields["rank"]))) is None:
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
        case "quit":
            return Quitting()
        case "say":
            if not isinstance(text := fields.get("text"), str):
                raise NotUnderstood('A line of chat has "text".')
            return Saying(text)
        case "relink" | "hand-to-bot" as verb:
            if type(phone := fields.get("phone")) is not int:
                raise NotUnderstood(f'"phone" is a whole number, not {_shown(phone)}.')
            return Tending(phone, verb == "relink")
    raise NotUnderstood(
        'A move is an object whose "move" is "ask", "pass", "declare", "drop", "wait", "say", "relink", '
        '"hand-to-bot" or "quit".'
    )


def _without_repeats(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise NotUnderstood(f"The move names {_shown(key)} twice.")
        fields[key] = value
    return fields


def _shown(value: object) -> str:
    """Nothing looks inside a list or an object, which may be nested too deeply for Python."""
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return json.dumps(value)[:40]


def _text(value: object) -> str:
    return "" if isinstance(value, list | dict) else str(value)


def _seat(value: object) -> int:
    if type(value) is not int:
        raise NotUnderstood(f"A seat is a whole number, not {_shown(value)}.")
    return value


def _card(value: object) -> Card:
    if (card := read_card(_text(value))) is None:
        raise NotUnderstood(f"{_shown(value)} is not a card.")
    return card
