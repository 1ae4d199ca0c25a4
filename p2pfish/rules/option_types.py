"""The two types of option: how each is typed, spelt and explained."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from p2pfish.words.phrase import Phrase

Value: TypeAlias = bool | int | str
Values: TypeAlias = Mapping[str, Value]  # by the option's name
V = TypeVar("V", bound=Value)

ALL = "all"
_SWITCH_WORDS = {"yes": "on", "true": "on", "no": "off", "false": "off"}


def spell(value: Value) -> str:
    """A value as it is typed, and as it stands in the terms."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


@dataclass(frozen=True)
class Choice(Generic[V]):
    """An option with a few values. The first is the default, and words/en/option.toml has their meanings."""

    name: str
    values: tuple[V, ...]

    @property
    def accepted(self) -> str:
        return ", ".join(map(spell, self.values))

    def default(self, seats: int, chosen: Values) -> Value:
        return self.values[0]

    def parse(self, text: str) -> Value | None:
        text = _SWITCH_WORDS.get(text, text)
        return next((value for value in self.values if spell(value) == text), None)

    def meaning(self, value: Value) -> Phrase:
        return Phrase(f"option.{self.name}_{spell(value)}")


@dataclass(frozen=True)
class Number:
    """An option that is a count. Its default may depend on the size of the table, and on other options."""

    name: str
    default: Callable[[int, Values], int]
    least: int = 1
    most: int = 999
    takes_all: bool = False  # as a value, beside the numbers

    @property
    def accepted(self) -> Phrase:
        return Phrase("rules.any-number", form=self.takes_all and ALL, least=self.least, most=self.most)

    def parse(self, text: str) -> Value | None:
        if self.takes_all and text == ALL:
            return ALL
        is_number = text.isascii() and text.isdigit() and len(text) < 10
        return int(text) if is_number and self.least <= int(text) <= self.most else None

    def meaning(self, value: object) -> Phrase:
        return Phrase(f"option.{self.name}_{ALL if value == ALL else 'number'}", number=value)

    @property
    def usual(self) -> Phrase:
        return Phrase(f"option.{self.name}_usual")


Option: TypeAlias = Choice[Any] | Number
