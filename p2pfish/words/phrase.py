"""A fact as data: the key of a sentence, and what fills its slots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from string import Formatter
from typing import Any

from p2pfish.words.catalogue import template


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
    """The slot `form` picks a variant of the sentence, and a `count` of 1 picks the variant `one`."""
    found = template(key, slots.get("form"), slots.get("count") == 1 and "one")
    if found is None:
        raise KeyError(key)
    return _Speller(slots.get("seat_names", ())).vformat(found, (), slots)


def listed(items: Sequence[object]) -> str:
    *first, last = map(str, items or [""])
    return say("piece.and", first=", ".join(first), last=last) if first else last


def counted(count: int, noun: str) -> str:
    return say(f"count.{noun}", count=count)


@cache
def _spellings() -> dict[str, Callable[[Any], str]]:
    from p2pfish.words.card_names import CARD_LABELS, HALF_SUIT_NAMES, RANK_PLURALS, RANK_WORDS, labels

    return {
        "card": CARD_LABELS.__getitem__,
        "cards": labels,
        "rank": RANK_WORDS.__getitem__,
        "ranks": RANK_PLURALS.__getitem__,
        "Ranks": lambda rank: RANK_PLURALS[rank].capitalize(),
        "half-suit": HALF_SUIT_NAMES.__getitem__,
        "and": listed,
        "or": lambda items: say("piece.or").join(items),
        "spaces": lambda items: " ".join(map(str, items)),
        "commas": lambda items: ", ".join(map(str, items)),
    }


class _Speller(Formatter):
    """After a slot's colon comes one of the spellings above, `seat`, or `#` and a noun to count."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "seat":
            return self._names[value] if self._names else say("piece.seat", number=value)
        if format_spec.startswith("#"):
            return counted(value, format_spec[1:])
        return _spellings()[format_spec](value) if format_spec else str(value)
