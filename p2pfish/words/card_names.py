"""Cards as people see them."""

from p2pfish.cards import JOKER, JOKERS, Cards, each
from p2pfish.words.catalogue import section

_NAMES = section("card")
SUIT_SIGNS = "♣♦♥♠"
RANK_LABELS: list[str] = _NAMES["rank-labels"]
RANK_WORDS: list[str] = _NAMES["ranks"]
RANK_PLURALS: list[str] = _NAMES["rank-plurals"]
SUIT_WORDS: list[str] = _NAMES["suits"]
HALF_SUIT_NAMES: list[str] = _NAMES["half-suits"]
CARD_LABELS: list[str] = [
    *(rank + suit for rank in RANK_LABELS[:JOKER] for suit in SUIT_SIGNS),
    *_NAMES["jokers"],
]


def labels(cards: Cards) -> str:
    """Such as `9♥ 10♠`."""
    return (", " if cards & JOKERS else " ").join(CARD_LABELS[card] for card in each(cards))
