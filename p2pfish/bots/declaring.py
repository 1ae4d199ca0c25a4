"""Declarations in Fish: those that are proved, and the best guess when one is needed."""

from collections.abc import Sequence
from math import prod

from p2pfish.bots.knowledge import Knowledge
from p2pfish.cards import Card, each
from p2pfish.rules.fish import team_of
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Declare

_BLUFFS = 0.1  # how much less likely an ask for a card is from its holder


def team(view: View) -> range:
    return range(team_of(view.seat), len(view.game.counts), 2)


def proved(knowledge: Knowledge) -> list[Declare]:
    seats, must = team(knowledge.view), knowledge.must
    ours = sum(must[seat] for seat in seats)
    return [
        Declare(index, tuple(seat for card in each(cards) for seat in seats if must[seat] >> card & 1))
        for index, cards in enumerate(knowledge.view.game.rules.half_suits)
        if not cards & ~ours
    ]


def best_guess(
    knowledge: Knowledge, chances: Sequence[Sequence[float]] | None = None
) -> tuple[float, Declare]:
    """The safest, with its chance, since the cards that it shows may settle the others."""
    seats, game = team(knowledge.view), knowledge.view.game

    def belief(seat: int, card: Card) -> float:
        if chances:
            return chances[seat][card]
        may_have_bluffed = (knowledge.public.asked_for[seat] & knowledge.in_doubt) >> card & 1
        return knowledge.chances[seat][card] * (_BLUFFS if may_have_bluffed else 1)

    def guess(half_suit: int) -> tuple[float, Declare]:
        cards = each(game.rules.half_suits[half_suit])
        odds, holders = zip(
            *(max((belief(seat, card), seat) for seat in seats) for card in cards), strict=True
        )
        return prod(odds), Declare(half_suit, holders)

    return max(map(guess, game.rules.half_suits_in(game.in_play)), key=lambda rated: rated[0])
