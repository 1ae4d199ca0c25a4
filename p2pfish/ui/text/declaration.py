"""The dialogue for a declaration in Fish: the half-suit, who holds each card, and a confirmation."""

from collections.abc import Sequence

from p2pfish.cards import Card, Cards, each
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Declare
from p2pfish.telling.narration import Narrator
from p2pfish.ui.text.typed_moves import read_seat
from p2pfish.view.moves import NotUnderstood
from p2pfish.words.card_names import half_suit_name
from p2pfish.words.phrase import say
from p2pfish.words.spellings import read_half_suit, words_of


def half_suits_left(view: View) -> list[str]:
    return [half_suit_name(half_suit) for half_suit in view.game.rules.half_suits_in(view.game.in_play)]


class Declaration:
    def __init__(self, view: View, names: Sequence[str]) -> None:
        self.view = view  # kept up to date by the table
        self.half_suit: int | None = None
        self._names = names
        self._named: dict[Card, int] = {}
        self._mates = view.game.rules.mates(view.seat)

    @property
    def cards(self) -> Cards:
        return 0 if self.half_suit is None else self.view.game.rules.half_suits[self.half_suit]

    def _holders(self) -> dict[Card, int | None]:
        return {
            card: self.view.seat if self.view.hand >> card & 1 else self._named.get(card)
            for card in each(self.cards)
        }

    def _next_card(self) -> Card | None:
        return next((card for card, holder in self._holders().items() if holder is None), None)

    def _declaration(self, half_suit: int) -> Declare:
        return Declare(half_suit, tuple(holder for holder in self._holders().values() if holder is not None))

    def question(self) -> str:
        if self.half_suit is None:
            return say("terminal.which-half-suit", left=half_suits_left(self.view))
        if (card := self._next_card()) is not None:
            mates = [self._names[seat] for seat in self._mates]
            return say("terminal.who-holds", half_suit=self.half_suit, card=card, names=mates)
        narrator = Narrator(self.view.game.rules, self._names, self.view.seat)
        holders = narrator.holders(self.half_suit, self._declaration(self.half_suit).holders)
        return say("terminal.confirm", half_suit=self.half_suit, holders=holders)

    def answers(self) -> list[str]:
        if self.half_suit is None:
            return [*half_suits_left(self.view), "cancel"]
        if self._next_card() is not None:
            return [*(self._names[seat] for seat in self._mates), "back", "cancel"]
        return ["yes", "back", "cancel"]

    def answer(self, line: str) -> Declare | None:
        """Returns the declaration once it is confirmed. Raises NotUnderstood or IllegalMove to ask again."""
        if self.half_suit is None:
            self._choose(line)
        elif words_of(line) == ["back"]:
            self._step_back()
        elif (card := self._next_card()) is not None:
            self._named[card] = self._mate(line, card)
        elif words_of(line) in (["yes"], ["y"]):
            return self._declaration(self.half_suit)
        else:
            raise NotUnderstood("typed.confirm")
        return None

    def reconsider(self, moved: Cards) -> None:
        """Cards of the half-suit have changed hands, so the player is asked about them again."""
        self._named = {card: seat for card, seat in self._named.items() if not moved >> card & 1}

    def _choose(self, line: str) -> None:
        half_suit = read_half_suit(line)
        if half_suit is None:
            raise NotUnderstood("typed.no-half-suit", typed=line[:30])
        self._try(Declare(half_suit, (self.view.seat,) * 6))
        self.half_suit = half_suit
        if len(self._mates) == 1:
            self._named = dict.fromkeys(each(self.cards & ~self.view.hand), self._mates[0])

    def _mate(self, line: str, card: Card) -> int:
        seat = (
            self.view.seat if words_of(line) in (["me"], ["i"]) else read_seat(line, self._names, self._mates)
        )
        if seat == self.view.seat:
            raise NotUnderstood("illegal.not-held", cards=1 << card)
        self._try(Declare(self.view.game.rules.group_of(card), (seat,) * 6))
        return seat

    def _try(self, declare: Declare) -> None:
        """Have the engine refuse a wrong answer at once, not after five more."""
        self.view.game.prepare(self.view.seat, self.view.hand, declare)

    def _step_back(self) -> None:
        if self._named:
            self._named.popitem()
        else:
            self.half_suit = None
