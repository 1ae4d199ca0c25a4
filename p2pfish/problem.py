"""Failures that a player is told about in words, never with a traceback."""

from typing import Any, Self, TypeAlias

from p2pfish.words.catalogue import template
from p2pfish.words.phrase import Phrase

Words: TypeAlias = Phrase | str  # a phrase, if a page may show it


class Problem(Exception):
    """What went wrong, and what to do about it."""

    def __init__(self, cause: Words, hint: Words = "", page_hint: Words | None = None) -> None:
        """`page_hint` replaces a hint that speaks of the command line, for a player in a browser."""
        self.why, self.what_to_do = cause, hint
        self.cause, self.hint = str(cause).strip(), str(hint).strip()
        super().__init__(f"{self.cause} {self.hint}".strip())
        advice = hint if page_hint is None else page_hint
        self.for_page = Phrase("piece.both", first=cause, second=advice) if str(advice) else cause

    @classmethod
    def of(cls, key: str, /, **slots: Any) -> Self:
        """From that sentence, and its `_hint` and `_page-hint` if it has them."""
        hints = (hint for hint in (f"{key}_hint", f"{key}_page-hint") if template(hint) is not None)
        return cls(*(Phrase(part, **slots) for part in (key, *hints)))


def first_of(error: BaseException) -> BaseException:
    return first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


class UsageProblem(Problem):
    """The command asks for something that can't work."""
