"""What one seat can work out between two moves: who must, may and can't hold each card, and the odds.

The cards that it can't see have to fill the other hands' face-down cards and the pond, one each. That is a
bipartite matching, and a place may hold a card only if some whole matching puts the card there.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import prod

from p2pfish.bots.deduction import Deduction
from p2pfish.cards import CARD_CODES, Cards, each
from p2pfish.rules.game import POND
from p2pfish.rules.hands import View

_SCALING_ROUNDS = 8


@dataclass
class _Lot:
    """Face-down cards in one place, of which the same is known."""

    place: int
    could_be: Cards
    count: int
    matched: Cards = 0


class Knowledge:
    def __init__(self, deduction: Deduction, view: View) -> None:
        self.view = view
        self.public = deduction
        hidden = deduction.unseen & ~view.hand
        self._lots = [
            _Lot(seat, could_be, count)
            for seat, hand in enumerate(deduction.face_down)
            if seat != view.seat
            for could_be, count in Counter(card & hidden for card in hand).items()
        ]
        self._lots.append(_Lot(POND, hidden, view.game.pond - len(deduction.under_pond)))
        _match(self._lots, hidden)
        _narrow(self._lots)

        self.may: list[Cards] = [*deduction.face_up, sum(deduction.under_pond)]  # by seat, and then the pond
        self.may[view.seat] = view.hand
        for lot in self._lots:
            self.may[lot.place] |= lot.could_be
        somewhere = in_doubt = 0
        for cards in self.may:
            in_doubt |= somewhere & cards
            somewhere |= cards
        self.in_doubt = in_doubt
        self.must: list[Cards] = [cards & ~in_doubt for cards in self.may]

    def must_hold_one(self, seat: int, cards: Cards) -> bool:
        """Whether at least one of these is certain to be in that hand."""
        return bool(self.must[seat] & cards) or any(
            lot.place == seat and (lot.could_be & ~cards).bit_count() < lot.count for lot in self._lots
        )

    def chance_of_any(self, seat: int, cards: Cards) -> float:
        if self.must_hold_one(seat, cards):
            return 1.0
        return 1 - prod(1 - self.chances[seat][card] for card in each(cards & self.may[seat]))

    def expected(self, seat: int, cards: Cards) -> float:
        """How many of these are in that hand, on average."""
        return sum(self.chances[seat][card] for card in each(cards & self.may[seat]))

    @cached_property
    def chances(self) -> list[list[float]]:
        """By seat and card, if all the deals that fit are about equally likely.

        Sinkhorn's scaling: weights are fitted in turn to each lot's count, and to each card being somewhere.
        """
        lots = [(lot, each(lot.could_be)) for lot in self._lots if lot.count]
        card_weights = [1.0] * len(CARD_CODES)
        for _ in range(_SCALING_ROUNDS):
            lot_weights = [lot.count / sum(map(card_weights.__getitem__, cards)) for lot, cards in lots]
            totals = [0.0] * len(CARD_CODES)
            for (_, cards), weight in zip(lots, lot_weights, strict=True):
                for card in cards:
                    totals[card] += weight
            card_weights = [total and 1 / total for total in totals]

        chances = [[0.0] * len(CARD_CODES) for _ in self.may]
        for (lot, cards), weight in zip(lots, lot_weights, strict=True):
            for card in cards:
                chances[lot.place][card] += weight * card_weights[card]
        for of_place, certain in zip(chances, self.must, strict=True):
            for card in each(certain):
                of_place[card] = 1.0
        return chances


def _match(lots: list[_Lot], free: Cards) -> None:
    """Find one way to fill every lot, by augmenting paths."""

    def extend(lot: _Lot, tried: set[int]) -> bool:
        nonlocal free
        if cards := lot.could_be & free:
            free ^= cards & -cards
            lot.matched |= cards & -cards
            return True
        tried.add(id(lot))
        for other in lots:
            if id(other) not in tried and (cards := other.matched & lot.could_be) and extend(other, tried):
                other.matched ^= cards & -cards
                lot.matched |= cards & -cards
                return True
        return False

    for lot in sorted(lots, key=lambda lot: lot.could_be.bit_count()):
        for _ in range(lot.count):
            if not extend(lot, set()):
                raise ValueError("no deal fits the events, so the view is not from between two moves")


def _narrow(lots: list[_Lot]) -> None:
    """A lot can take another's card only if a chain of such exchanges leads from that lot back to it."""
    reach = [lot.could_be for lot in lots]
    for via, lot in enumerate(lots):
        further = reach[via]
        reach = [cards | further if cards & lot.matched else cards for cards in reach]
    for lot in lots:
        lot.could_be &= sum(
            other.matched for other, cards in zip(lots, reach, strict=True) if cards & lot.matched
        )
