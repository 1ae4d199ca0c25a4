"""Failures that a player is told about in words, never with a traceback."""


class Problem(Exception):
    """What went wrong, and what to do about it."""

    def __init__(self, cause: str, hint: str = "") -> None:
        super().__init__(f"{cause} {hint}".strip())
        self.cause = cause
        self.hint = hint


class UsageProblem(Problem):
    """The command asks for something that can't work."""
