"""Who can hold each card in Fish, from the public events and one's own hand."""

from p2pfish.rules.cards import HALF_SUITS, Card, Cards, half_suit_of
from p2pfish.rules.events import Asked, Declared, Event, Gave, Missed
from p2pfish.rules.hands import View
from p2pfish.rules.moves import AskCard


class Deduction:
    def __init__(self, seats: int, deck: Cards) -> None:
        self.may_hold = [deck] * seats
        self._some_of: set[tuple[int, Cards]] = set()  # this seat holds at least one of these
        self._asked: Cards = 0

    def observe(self, event: Event) -> None:
        match event:
            case Asked(seat, AskCard(_, card)):
                self._asked = 1 << card
                self.may_hold[seat] &= ~self._asked
                self._some_of.add((seat, HALF_SUITS[half_suit_of(card)] & ~self._asked))
            case Missed(seat):
                self.may_hold[seat] &= ~self._asked
            case Gave(seat, target, cards):
                self._place(cards, target)
                self._some_of = {
                    (who, some) for who, some in self._some_of if who != seat or not some & cards
                }
            case Declared(_, half_suit):
                gone = HALF_SUITS[half_suit]
                self.may_hold = [cards & ~gone for cards in self.may_hold]
                self._some_of = {(who, some) for who, some in self._some_of if not some & gone}

    def deduce(self, view: View) -> None:
        """Narrow `may_hold` with the hand and the counts, until nothing more follows. Between moves only."""
        self._place(view.hand, view.seat)
        before = None
        while before != self.may_hold:
            before = list(self.may_hold)
            for seat, count in enumerate(view.game.counts):
                if (certain := self.certain(seat)).bit_count() == count:
                    self.may_hold[seat] = certain
                elif self.may_hold[seat].bit_count() == count:
                    self._place(self.may_hold[seat], seat)
            for seat, some in self._some_of:
                if (candidates := some & self.may_hold[seat]).bit_count() == 1:
                    self._place(candidates, seat)

    def certain(self, seat: int) -> Cards:
        cards = self.may_hold[seat]
        for other, theirs in enumerate(self.may_hold):
            cards &= ~theirs if other != seat else cards
        return cards

    def chances(self, view: View, cards: list[Card]) -> dict[Card, list[float]]:
        """Each card's rough chance, by seat. More room in a hand, or an ask, makes it likelier."""
        certain = [self.certain(seat) for seat in range(len(self.may_hold))]
        chances = {}
        for card in cards:
            weights = [self._weight(seat, 1 << card, view, own) for seat, own in enumerate(certain)]
            chances[card] = [weight / sum(weights) for weight in weights]
        return chances

    def _weight(self, seat: int, card: Cards, view: View, certain: Cards) -> float:
        unsure = self.may_hold[seat] & ~certain
        if not unsure & card:
            return float(bool(certain & card))
        room = (view.game.counts[seat] - certain.bit_count()) / unsure.bit_count()
        hints = [
            some & unsure for who, some in self._some_of if who == seat and some & card and not some & certain
        ]
        return room + max((1 / hint.bit_count() for hint in hints), default=0)

    def _place(self, cards: Cards, holder: int) -> None:
        self.may_hold = [
            held | cards if seat == holder else held & ~cards for seat, held in enumerate(self.may_hold)
        ]
