"""A game looked back on: what each seat could have known before a move, and what the mover overlooked."""

from collections.abc import Sequence
from dataclasses import dataclass

from p2pfish.bots.declaring import proved
from p2pfish.bots.deduction import Deduction
from p2pfish.bots.go_fish import is_sure
from p2pfish.bots.knowledge import Knowledge
from p2pfish.bots.notebook import GroupNotes, notebook
from p2pfish.cards import Cards
from p2pfish.rules.events import Declared, Event
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Ask, Declare
from p2pfish.rules.options import Rules


@dataclass(frozen=True)
class Certainty:
    """What one seat can be sure of in another's hand."""

    seat: int
    holds: Cards
    holds_one_of: Sequence[Cards]  # ranks or half-suits, of which no card is certain
    lacks: Cards  # among those that the knowing seat could ask for


class Review:
    def __init__(self, rules: Rules) -> None:
        self._deduction = Deduction(rules)
        self._noted: set[tuple[int, int]] = set()  # a seat, and a half-suit that it left undeclared

    def observe(self, event: Event) -> None:
        self._deduction.observe(event)

    def certainties(self, view: View) -> list[Certainty]:
        knowledge, families = Knowledge(self._deduction, view), self._deduction.families
        wanted = sum(family for family in families if family & view.hand) & view.game.in_play & ~view.hand
        if view.game.rules.kind.has_declarations:
            wanted &= knowledge.in_doubt  # that one seat holds a card says that the others don't
        return [
            Certainty(
                seat,
                holds := knowledge.must[seat],
                [f for f in families if not f & holds and knowledge.must_hold_one(seat, f)],
                wanted & ~knowledge.may[seat],
            )
            for seat, count in enumerate(view.game.counts)
            if count and seat != view.seat
        ]

    def notebook(self, view: View) -> list[GroupNotes]:
        return notebook(Knowledge(self._deduction, view))

    def was_guess(self, view: View, declared: Declared) -> bool:
        return Declare(declared.half_suit, declared.holders) not in proved(Knowledge(self._deduction, view))

    def overlooked(self, view: View, move: Event, has_missed: bool) -> list[Ask | Declare]:
        """A sure catch, if the move missed instead; and a proved half-suit, the first time it is left."""
        if isinstance(move, Declared):
            return []
        knowledge, missed = Knowledge(self._deduction, view), list[Ask | Declare]()
        if has_missed:
            missed += [ask for ask in view.choices() if isinstance(ask, Ask) and is_sure(knowledge, ask)][:1]
        for declaration in proved(knowledge) if view.game.rules.kind.has_declarations else ():
            if (view.seat, declaration.half_suit) not in self._noted:
                self._noted.add((view.seat, declaration.half_suit))
                missed.append(declaration)
        return missed
