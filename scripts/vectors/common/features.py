"""What a game must show to be worth keeping, as tests of its events in their JSON form."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import TypeAlias

from tests.protocol.frozen import Json

Feature: TypeAlias = Callable[[list[Json]], bool]


def has(kind: str, **fields: object) -> Feature:
    return lambda events: any({"type": kind, **fields}.items() <= event.items() for event in events)


def declared(*results: str) -> Feature:
    return lambda events: set(results) <= {_result(event) for event in events if event["type"] == "declare"}


def _result(declaration: Json) -> str:
    if declaration["holders"] == declaration["actual"]:
        return "right"
    is_held = all(seat % 2 == declaration["seat"] % 2 for seat in declaration["actual"].values())
    return "misplaced" if is_held else "wrong"


def books_both_jokers(events: list[Json]) -> bool:
    """With two more cards in the hand: only then would a claim about the jokers' own rank be possible."""
    counts: dict[int, int] = {}
    for event in events:
        for seat, change in _changes(event):
            counts[seat] = counts.get(seat, 0) + change
        if event["type"] == "book" and {"RJ", "BJ"} <= set(event["cards"]):
            return counts[event["seat"]] >= 2
    return False


def _changes(event: Json) -> Iterable[tuple[int, int]]:
    if event["type"] in ("deal", "draw"):
        yield event["seat"], event["count"]
    if event["type"] in ("give", "book", "discard"):
        yield event["seat"], -len(event["cards"])
    if event["type"] == "give":
        yield event["target"], len(event["cards"])


def in_a_row(*kinds: str) -> Feature:
    """Events of these types, one straight after another."""
    return lambda events: f" {' '.join(kinds)} " in f" {' '.join(event['type'] for event in events)} "


def asks_again_after_drawn_book(events: list[Json]) -> bool:
    return any(
        [event["type"] for event in run] == ["miss", "draw", "book", "ask"]
        and not run[1]["lucky"]
        and run[1]["seat"] == run[3]["seat"]
        for run in (events[start : start + 4] for start in range(len(events)))
    )


def asks_for_a_card_just_caught(events: list[Json]) -> bool:
    """A bluff that the events alone show."""
    return any(a["type"] == "give" and a["cards"] == [b.get("card")] for a, b in pairwise(events))
