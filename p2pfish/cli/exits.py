"""Exit statuses."""

from collections.abc import Collection

DONE = 0
FAILED = 1
USAGE = 2
INTERRUPTED = 130

_BY_VERDICT = {"cheated": 3, "damaged": 5, "incomplete": 4}  # in order of precedence


def for_verdicts(verdicts: Collection[str], file_failed: bool) -> int:
    """A bad verdict matters more than a file that couldn't be read or copied."""
    otherwise = FAILED if file_failed else DONE
    return next((status for verdict, status in _BY_VERDICT.items() if verdict in verdicts), otherwise)
