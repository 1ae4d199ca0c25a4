"""Small pieces of sentences."""

from collections.abc import Sequence

from p2pfish.cards import HALF_SUIT_NAMES, HALF_SUITS, RANKS, Cards, labels, plural

SET_NAMES = {cards: plural(rank) for rank, cards in enumerate(RANKS)} | dict(
    zip(HALF_SUITS, HALF_SUIT_NAMES, strict=True)
)


def set_words(cards: Cards) -> str:
    return f"the {SET_NAMES[cards]}" if cards in SET_NAMES else labels(cards)


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + "s" * (count != 1)
