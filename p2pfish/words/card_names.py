"""Cards as people see them."""

from p2pfish.cards import JOKER, JOKERS, Cards, as_held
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


def labels(cards: Cards, group: Cards = 0) -> str:
    """Such as `9♥ 10♠`, in the order of their group."""
    return (", " if cards & JOKERS else " ").join(
        CARD_LABELS[card] for card in as_held(group or cards, cards)
    )
