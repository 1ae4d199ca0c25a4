"""A player's confirmed moves that are waiting for the floor."""

from collections.abc import Sequence

from p2pfish.cards import HALF_SUIT_NAMES, HALF_SUITS
from p2pfish.rules.events import Event, Gave, Redealt
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Declare, IllegalMove, Wish
from p2pfish.table.seat.effects import Returned


def _subject(wish: Wish) -> int | None:
    return wish.half_suit if isinstance(wish, Declare) else None


def _seats_named(wish: Wish) -> set[int]:
    return set(wish.holders) if isinstance(wish, Declare) else {wish.target}


class Wishes:
    def __init__(self) -> None:
        self.waiting: list[Wish] = []

    def add(self, view: View, wish: Wish) -> None:
        view.game.prepare(view.seat, view.hand, wish)
        if _subject(wish) in map(_subject, self.waiting):
            raise IllegalMove("Your last move is still on its way.")
        self.waiting.append(wish)

    def drop_overtaken(self, event: Event) -> list[Returned]:
        """A declaration goes back to its player if one of its cards moves before it is made.

        So does any move that names a seat whose cards are redealt.
        """
        if isinstance(event, Redealt):
            stale = [wish for wish in self.waiting if event.seat in _seats_named(wish)]
            return [self._give_back(wish, "The leavers' cards have just been dealt again.") for wish in stale]
        moved = event.cards if isinstance(event, Gave) else 0
        return [
            self._give_back(wish, f"One of the {HALF_SUIT_NAMES[wish.half_suit]} has just changed hands.")
            for wish in list(self.waiting)
            if isinstance(wish, Declare) and HALF_SUITS[wish.half_suit] & moved
        ]

    def drop_illegal(self, view: View, names: Sequence[str]) -> list[Returned]:
        returned = []
        for wish in list(self.waiting):
            try:
                view.game.prepare(view.seat, view.hand, wish)
            except IllegalMove as illegal:
                returned.append(self._give_back(wish, illegal.told(names)))
        return returned

    def _give_back(self, wish: Wish, reason: str) -> Returned:
        self.waiting.remove(wish)
        return Returned(wish, reason)
