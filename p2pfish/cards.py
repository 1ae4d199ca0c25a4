"""Cards are the numbers 0 to 53, and a set of cards is a bit mask, which can't hold one twice."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

Card: TypeAlias = int  # 4 * rank + suit; the jokers are 52 and 53
Cards: TypeAlias = int
Rank: TypeAlias = int  # 0 is the two, 12 the ace
Faces: TypeAlias = Literal["cards", "animals", "numbers"]  # what is drawn on them, which changes no rule

RANK_CODES = (*"23456789TJQKA", "joker")
SUIT_CODES = "CDHS"

JOKER: Rank = 13
RED_JOKER: Card = 52
BLACK_JOKER: Card = 53
CARD_CODES = (*(rank + suit for rank in RANK_CODES[:JOKER] for suit in SUIT_CODES), "RJ", "BJ")

STANDARD_DECK: Cards = (1 << 52) - 1
JOKERS: Cards = 1 << RED_JOKER | 1 << BLACK_JOKER
RANKS: tuple[Cards, ...] = (*(0b1111 << 4 * rank for rank in range(JOKER)), JOKERS)


def mask_of(cards: Iterable[Card]) -> Cards:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def each(cards: Cards) -> list[Card]:
    """The cards of a set, lowest first."""
    found = []
    while cards > 0:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


def card_of(rank: Rank, suit: int) -> Card:
    return 4 * rank + suit


def rank_of(card: Card) -> Rank:
    return card // 4


def ranks_in(cards: Cards) -> list[Rank]:
    return [rank for rank, members in enumerate(RANKS) if members & cards]


def codes(cards: Cards) -> list[str]:
    """As programs see them: `["TS"]`."""
    return [CARD_CODES[card] for card in each(cards)]


def _halves(*halves: str) -> list[tuple[Card, ...]]:
    return [tuple(CARD_CODES.index(rank + suit) for rank in half) for suit in SUIT_CODES for half in halves]


# By the rank that is left out of the suits: the half-suits, each in the order in which people hold it.
LAYOUTS: dict[int, list[tuple[Card, ...]]] = {
    8: [*_halves("234567", "9TJQKA"), (*each(RANKS[6]), RED_JOKER, BLACK_JOKER)],
    7: _halves("A23456", "89TJQK"),
    2: _halves("345678", "9TJQKA"),
}
_ORDERS = {mask_of(cards): cards for layout in LAYOUTS.values() for cards in layout}


def as_held(group: Cards, cards: Cards = -1) -> list[Card]:
    """These cards of a rank or a half-suit, lowest first. A half-suit's ace may be its lowest."""
    return [card for card in _ORDERS.get(group) or each(group) if cards >> card & 1]
