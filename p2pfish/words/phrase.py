"""A fact as data: the key of a sentence, and what fills its slots."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from string import Formatter
from typing import Any

from p2pfish.words.catalogue import template
from p2pfish.words.voice import ENGLISH, current_voice

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


@dataclass(frozen=True, order=True, init=False)
class Phrase:
    key: str
    slots: tuple[tuple[str, Any], ...]

    def __init__(self, key: str, /, **slots: Any) -> None:
        vars(self).update(key=key, slots=tuple(slots.items()))

    def among(self, names: Sequence[str]) -> "Phrase":
        """The engine knows only seats. This gives them their players' names."""
        return Phrase(self.key, **dict(self.slots, seat_names=tuple(names)))

    def __str__(self) -> str:
        return say(self.key, **dict(self.slots))


class PhrasedError(Exception):
    def __init__(self, phrase: Phrase | str, /, **slots: Any) -> None:
        """It takes a phrase, or a key and its slots."""
        self.phrase = Phrase(phrase, **slots) if isinstance(phrase, str) else phrase
        super().__init__(self.phrase)


def say(key: str, /, **slots: Any) -> str:
    """The slot `form` picks a variant of the sentence, and `count` its plural."""
    pictures = current_voice().faces != "cards" and "pictures"
    found = template(key, slots.get("form"), pictures, count=slots.get("count"))
    if found is None:
        raise KeyError(key)
    return _Speller(slots.get("seat_names", ())).vformat(found, (), slots)


def listed(items: Sequence[object]) -> str:
    *first, last = items or [""]
    return say("piece.and", first=first, last=last) if first else str(last)


def joined(items: Sequence[object], between: str) -> str:
    return between.join(set_apart(str(item)) for item in items)


def set_apart(text: str) -> str:
    """On a page, so that a name or a card that runs the other way can't reorder the sentence around it."""
    language = (voice := current_voice()).language
    if not (text and voice.is_for_page) or voice.is_aloud or _ISOLATE in text:  # or its own parts are
        return text
    from p2pfish.words.languages import translation

    directions = set(map(unicodedata.bidirectional, text))
    has_right_to_left = not directions.isdisjoint(("R", "AL"))
    if language != ENGLISH and translation(language).is_right_to_left:
        is_along = has_right_to_left and "L" not in directions
    else:
        is_along = not has_right_to_left
    return text if is_along else f"{_ISOLATE}{text}{_END_ISOLATE}"


def counted(count: int, noun: str) -> str:
    return say(f"count.{noun}", count=count)


def _thousands(number: int) -> str:
    """In many languages a comma would be the decimal point."""
    return f"{number:,}".replace(",", "," if current_voice().language == ENGLISH else "\u202f")


@cache
def _spellings() -> dict[str, Callable[[Any], str]]:
    from p2pfish.words import card_names

    return {
        "": str,
        "card": card_names.card_label,
        "cards": card_names.some_cards,
        "rank": card_names.rank_word,
        "ranks": card_names.rank_plural,
        "Ranks": lambda rank: (word := card_names.rank_plural(rank))[0].upper() + word[1:],
        "half-suit": card_names.half_suit_name,
        "and": listed,
        "or": lambda items: joined(items, say("piece.or")),
        "spaces": lambda items: joined(items, " "),
        "commas": lambda items: joined(items, say("piece.comma")),
        "thousands": _thousands,
    }


class _Speller(Formatter):
    """After a slot's colon comes one of the spellings above, `seat`, or `#` and a noun to count."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "seat":
            return set_apart(self._names[value]) if self._names else say("piece.seat", number=value)
        if format_spec.startswith("#"):
            return counted(value, format_spec[1:])
        return set_apart(_spellings()[format_spec](value))
