"""Where the cards lie after each event, and which of them move. It judges nothing: the engine has."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from p2pfish.cards import HALF_SUITS, RANKS, Cards, codes, each, half_suit_of
from p2pfish.rules.events import Booked, Dealt, Declared, Discarded, Drew, Event, Gave, Left, Redealt
from p2pfish.rules.options import Rules

Json: TypeAlias = dict[str, Any]


def _flight(source: str, goal: str, cards: Cards, count: int = 0, private_to: int | None = None) -> Json:
    """A card whose face is not known flies as null."""
    faces = [*codes(cards), *[None] * (count - cards.bit_count())]
    return {"from": source, "to": goal, "cards": faces, "private_to": private_to}


class Board:
    def __init__(self, rules: Rules, names: Sequence[str], open_seats: Iterable[int]) -> None:
        """Only the hands of `open_seats` are followed, so the page is no memory aid."""
        self.names = list(names)
        self.counts = [0] * rules.seats
        self.pond = rules.deck.bit_count()
        self.hands: dict[int, Cards] = dict.fromkeys(open_seats, 0)
        self.handovers = [0] * len(HALF_SUITS)  # how often a card of each half-suit has changed hands
        self._has_teams = rules.kind.has_teams
        self._books: list[list[Cards]] = [[] for _ in names]
        self._declared: dict[int, int | None] = {}
        self._discards: Cards = 0
        self._gone: list[int] = []

    def follow(self, event: Event) -> list[Json]:
        seat, hand = event.seat, f"seat-{event.seat}"
        match event:
            case Dealt() | Drew():
                self.pond -= event.count
                self._gain(seat, event.cards, event.count)
                is_public = isinstance(event, Drew) and event.lucky
                return [_flight("pond", hand, event.cards, event.count, None if is_public else seat)]
            case Gave():
                self._lose(seat, event.cards)
                self._gain(event.target, event.cards, event.cards.bit_count())
                for card in each(event.cards):
                    self.handovers[half_suit_of(card)] += 1
                return [_flight(hand, f"seat-{event.target}", event.cards)]
            case Booked():
                self._lose(seat, event.cards)
                self._books[seat].append(event.cards)
                return [_flight(hand, f"books-{seat}", event.cards)]
            case Discarded():
                self._lose(seat, event.cards)
                self._discards |= event.cards
                return [_flight(hand, "discards", event.cards)]
            case Declared():
                self._declared[event.half_suit] = event.team
                shown = list(zip(event.actual, each(HALF_SUITS[event.half_suit]), strict=True))
                for holder, card in shown:
                    self._lose(holder, 1 << card)
                return [_flight(f"seat-{who}", f"set-{event.half_suit}", 1 << card) for who, card in shown]
            case Redealt():
                self.hands |= {seat: event.cards} if seat in self.hands else {}
                # Any card may have changed hands, so a declaration that is being composed needs another look.
                self.handovers = [times + 1 for times in self.handovers]
                return [_flight("pond", hand, event.cards, event.count, seat)]
            case Left(substitute=str(substitute)):
                self.names[seat] = substitute
            case Left():
                count, self.counts[seat] = self.counts[seat], 0
                self.pond += count
                self.hands |= {seat: 0} if seat in self.hands else {}
                self._gone.append(seat)
                return [_flight(hand, "pond", 0, count)]
        return []

    def _gain(self, seat: int, cards: Cards, count: int) -> None:
        self.counts[seat] += count
        if seat in self.hands:
            self.hands[seat] |= cards

    def _lose(self, seat: int, cards: Cards) -> None:
        self.counts[seat] -= cards.bit_count()
        if seat in self.hands:
            self.hands[seat] &= ~cards

    def as_json(self) -> Json:
        groups = HALF_SUITS if self._has_teams else RANKS
        hands = {
            seat: [code for group in groups for code in codes(hand & group)]
            for seat, hand in self.hands.items()
        }
        return {
            "names": list(self.names),
            "counts": list(self.counts),
            "pond": self.pond,
            "hands": hands,
            "books": [[codes(book) for book in books] for books in self._books],
            "declared": dict(self._declared),
            "handovers": list(self.handovers) if self._has_teams else [],
            "discards": codes(self._discards),
            "gone": list(self._gone),
        }
