"""The one way in which the rules speak of hidden cards."""

from typing import NamedTuple

from p2pfish.cards import Card, Cards
from p2pfish.words.phrase import Phrase

_MISFIT = Phrase("illegal.misfit")


class Claim(NamedTuple):
    """The mover's hand, or the card just drawn, has exactly (or not exactly) `k` of `cards`."""

    cards: Cards
    k: int
    equal: bool = True
    about_drawn: bool = False
    refusal: Phrase = _MISFIT  # for a player whose hand makes the claim false

    def holds(self, hand: Cards, drawn: Cards = 0) -> bool:
        pile = drawn if self.about_drawn else hand
        return ((pile & self.cards).bit_count() == self.k) == self.equal


def holds_all(cards: Cards) -> Claim:
    return Claim(cards, cards.bit_count(), refusal=Phrase("illegal.not-held", cards=cards))


def holds_none(cards: Cards) -> Claim:
    return Claim(cards, 0)


def lacks(card: Card) -> Claim:
    """Of the card that the mover asks for."""
    return Claim(1 << card, 0, refusal=Phrase("illegal.own-card", card=card))


def holds_some(cards: Cards, refusal: Phrase) -> Claim:
    return Claim(cards, 0, equal=False, refusal=refusal)


def holds_fewer(cards: Cards, limit: int, hand_size: int) -> list[Claim]:
    """Fewer than `limit` of `cards`: one claim against each count that is possible from there up."""
    most = min(cards.bit_count(), hand_size)
    return [Claim(cards, count, equal=False) for count in range(limit, most + 1)]
