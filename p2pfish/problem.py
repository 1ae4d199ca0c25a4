"""Failures that a player is told about in words, never with a traceback."""

from typing import Any, Self

from p2pfish.words.catalogue import template
from p2pfish.words.phrase import say


class Problem(Exception):
    """What went wrong, and what to do about it."""

    def __init__(self, cause: str, hint: str = "", page_hint: str | None = None) -> None:
        """`page_hint` replaces a hint that speaks of the command line, for a player in a browser."""
        super().__init__(f"{cause} {hint}".strip())
        self.cause = cause
        self.hint = hint
        self.for_page = f"{cause} {hint if page_hint is None else page_hint}".strip()

    @classmethod
    def of(cls, key: str, /, **slots: Any) -> Self:
        """From that sentence, and its `_hint` and `_page-hint` if it has them."""
        keys = key, f"{key}_hint", f"{key}_page-hint"
        return cls(*(say(part, **slots).strip() for part in keys if template(part) is not None))


def first_of(error: BaseException) -> BaseException:
    return first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


class UsageProblem(Problem):
    """The command asks for something that can't work."""
