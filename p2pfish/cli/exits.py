"""Exit statuses."""

from collections.abc import Collection

DONE = 0
FAILED = 1
USAGE = 2
INTERRUPTED = 130

_BY_VERDICT = {"cheated": 3, "damaged": 5, "incomplete": 4}  # in order of precedence


def for_verdicts(verdicts: Collection[str]) -> int:
    return next((status for verdict, status in _BY_VERDICT.items() if verdict in verdicts), DONE)
