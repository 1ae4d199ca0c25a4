"""What the public events show of every hand, in either game.

A hand is the cards that everybody has seen go into it, and some face-down ones. For each of those, this keeps
the set of cards that it could be. "Holds at least one nine" is a face-down card that could only be a nine. A
card drawn after "Go fish" could be a nine again, while the older ones still can't.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from p2pfish.cards import RANKS, Cards, each
from p2pfish.rules.events import (
    Asked,
    Booked,
    Dealt,
    Declared,
    Discarded,
    Drew,
    Event,
    Forfeited,
    Fouled,
    Gave,
    Left,
    Missed,
    Redealt,
)
from p2pfish.rules.moves import AskCard, asked_cards
from p2pfish.rules.options import BLUFF, GIVE, LUCKY, Rules


class Deduction:
    def __init__(self, rules: Rules) -> None:
        self.families = rules.groups
        self.face_up: list[Cards] = [0] * rules.seats
        self.face_down: list[list[Cards]] = [[] for _ in range(rules.seats)]
        self.unseen = rules.deck  # face down in a hand, or in the pond
        self.under_pond: list[Cards] = []  # forfeited cards, which everybody has seen, from the top down
        self._pond = rules.deck.bit_count()  # how many face-down cards lie above those
        self.asked_for: list[Cards] = [0] * rules.seats  # so the asker lacked them, or was bluffing
        self._may_bluff = rules.has(BLUFF, True)
        self._gives_all = rules.has(GIVE, "all")
        self._shows_luck = rules.has(LUCKY, True)
        self._wanted: Cards = 0  # by the last ask

    def family_of(self, cards: Cards) -> Cards:
        return next(family for family in self.families if family & cards)

    def has_shown(self, seat: int, family: Cards) -> bool:
        """Whether everybody has been told that this hand has one of these."""
        return bool(self.face_up[seat] & family) or any(not card & ~family for card in self.face_down[seat])

    def could_hold(self, seat: int) -> Cards:
        return reduce(or_, self.face_down[seat], self.face_up[seat])

    def has_denied(self, seat: int, cards: Cards) -> bool:
        return not self.could_hold(seat) & cards

    def observe(self, event: Event) -> None:
        seat = event.seat
        match event:
            case Dealt():
                self._draw(seat, event.count, self.unseen)
            case Drew(lucky=True):
                self._draw(seat, 1, event.cards)
                self._show(seat, event.cards)
            case Drew():
                unlucky = self._wanted if self._shows_luck and not event.refill else 0
                self._draw(seat, event.count, self.unseen & ~unlucky)
            case Asked(_, ask):
                self._wanted = asked_cards(ask)
                if self._may_bluff:
                    self.asked_for[seat] |= self._wanted
                elif isinstance(ask, AskCard):
                    self._deny(seat, self._wanted)
                if not self.has_shown(seat, family := self.family_of(self._wanted)):
                    self.face_down[seat].append(self._single_out(seat, family))
            case Missed():
                self._deny(seat, self._wanted)
            case Fouled(_, rank):
                self._deny(seat, RANKS[rank])
            case Gave(_, target, cards):
                self._part_with(seat, cards)
                self.face_up[target] |= cards
                if self._gives_all:
                    self._deny(seat, self._wanted)
            case Booked(_, cards) | Discarded(_, cards):
                self._part_with(seat, cards)
            case Forfeited(_, cards):
                self._part_with(seat, cards)
                self.under_pond.append(cards)
            case Declared():
                for holder, card in zip(event.actual, each(event.cards), strict=True):
                    self._part_with(holder, 1 << card)
            case Left(substitute=None):
                known = self.face_up[seat] | sum(self.under_pond)  # until the pond is shuffled
                self.unseen |= known
                self._pond += known.bit_count() + len(self.face_down[seat])
                self.face_up[seat], self.face_down[seat], self.under_pond = 0, [], []
            case Redealt():
                self._mix(event.pooled)

    def forget(self, family: Cards) -> None:
        """Lose all that was heard of these cards. What remains is less, and still true."""
        forgotten = [cards & family for cards in self.face_up]
        self.unseen |= sum(forgotten)
        anything_of_it = family & self.unseen
        for seat, cards in enumerate(forgotten):
            self.face_up[seat] &= ~cards
            kept = [card | anything_of_it if card & ~family else self.unseen for card in self.face_down[seat]]
            self.face_down[seat] = kept + [self.unseen] * cards.bit_count()

    def _draw(self, seat: int, count: int, could_be: Cards) -> None:
        unseen = min(count, self._pond)
        self._pond -= unseen
        self.face_down[seat] += [could_be] * unseen
        self.face_up[seat] |= sum(self.under_pond[: count - unseen])
        del self.under_pond[: count - unseen]

    def _mix(self, seats: Sequence[int]) -> None:
        """Each of these hands could now have whatever one of them could. The others still can't."""
        pool = 0
        for seat in seats:
            self.unseen |= self.face_up[seat]
            pool |= self.could_hold(seat)
        for seat in seats:
            count = self.face_up[seat].bit_count() + len(self.face_down[seat])
            self.face_up[seat], self.face_down[seat], self.asked_for[seat] = 0, [pool] * count, 0

    def _deny(self, seat: int, cards: Cards) -> None:
        self.face_down[seat][:] = [card & ~cards for card in self.face_down[seat]]

    def _single_out(self, seat: int, cards: Cards) -> Cards:
        """Remove a face-down card that is one of these, and return what it could be.

        Nobody sees which of the candidates it is. So the narrowest goes, and each of the others, which may
        really have been the one, could from now on be whatever that could.
        """
        hand, any_candidate = self.face_down[seat], 0
        candidates = [card for card in hand if card & cards]
        hand.remove(narrowest := min(candidates, key=int.bit_count))
        hand[:] = [card | narrowest if card & cards else card for card in hand]
        for card in candidates:
            any_candidate |= card
        return any_candidate & cards

    def _turn_up(self, seat: int, cards: Cards) -> None:
        self.face_up[seat] |= cards
        self.unseen &= ~cards
        for anybody in range(len(self.face_down)):
            self._deny(anybody, cards)

    def _show(self, seat: int, cards: Cards) -> None:
        for card in each(cards & ~self.face_up[seat]):
            self._single_out(seat, 1 << card)
            self._turn_up(seat, 1 << card)

    def _part_with(self, seat: int, cards: Cards) -> None:
        self._show(seat, cards)
        self.face_up[seat] &= ~cards
