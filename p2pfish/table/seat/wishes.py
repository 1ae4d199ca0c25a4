"""A player's confirmed moves that are waiting for the floor."""

from collections.abc import Sequence

from p2pfish.rules.events import Event, Redealt, unsettled
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Declare, ForfeitCard, IllegalMove, Wish
from p2pfish.rules.options import Rules
from p2pfish.table.seat.news import Returned
from p2pfish.words.phrase import Phrase


def _subject(wish: Wish) -> int | None:
    return wish.half_suit if isinstance(wish, Declare) else None


def _seats_named(wish: Wish) -> set[int]:
    if isinstance(wish, Declare):
        return set(wish.holders)
    return set() if isinstance(wish, ForfeitCard) else {wish.target}


class Wishes:
    def __init__(self, rules: Rules) -> None:
        self._half_suits = rules.half_suits
        self.waiting: list[Wish] = []
        self.are_held = False  # by a pause

    def add(self, view: View, wish: Wish) -> None:
        view.game.prepare(view.seat, view.hand, wish)
        if _subject(wish) in map(_subject, self.waiting):
            raise IllegalMove("illegal.on-its-way")
        self.waiting.append(wish)

    def drop_overtaken(self, event: Event) -> list[Returned]:
        """A declaration goes back to its player if one of its cards moves before it is made.

        So does any move that names a seat whose cards are redealt.
        """
        if isinstance(event, Redealt):
            stale = [wish for wish in self.waiting if event.seat in _seats_named(wish)]
            return [self._give_back(wish, Phrase("illegal.redealt")) for wish in stale]
        return [
            self._give_back(wish, Phrase("illegal.changed-hands", half_suit=wish.half_suit))
            for wish in list(self.waiting)
            if isinstance(wish, Declare) and self._half_suits[wish.half_suit] & unsettled(event)
        ]

    def drop_illegal(self, view: View, names: Sequence[str]) -> list[Returned]:
        returned = []
        for wish in list(self.waiting):
            try:
                view.game.prepare(view.seat, view.hand, wish)
            except IllegalMove as illegal:
                returned.append(self._give_back(wish, illegal.phrase.among(names)))
        return returned

    def _give_back(self, wish: Wish, reason: Phrase) -> Returned:
        self.waiting.remove(wish)
        return Returned(wish, reason)
