"""Failures that a player is told about in words, never with a traceback."""


class Problem(Exception):
    """What went wrong, and what to do about it."""

    def __init__(self, cause: str, hint: str = "", page_hint: str | None = None) -> None:
        """`page_hint` replaces a hint that speaks of the command line, for a player in a browser."""
        super().__init__(f"{cause} {hint}".strip())
        self.cause = cause
        self.hint = hint
        self.for_page = f"{cause} {hint if page_hint is None else page_hint}".strip()


def first_of(error: BaseException) -> BaseException:
    return first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


class UsageProblem(Problem):
    """The command asks for something that can't work."""
