"""Small pieces of sentences."""

from collections.abc import Sequence


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + "s" * (count != 1)
