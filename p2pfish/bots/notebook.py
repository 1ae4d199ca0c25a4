"""Who must, may and can't hold each card, by what one seat has seen and heard."""

from typing import Literal, NamedTuple, TypeAlias

from p2pfish.bots.knowledge import Knowledge
from p2pfish.cards import Card, Cards, as_held
from p2pfish.rules.game import POND

Mark: TypeAlias = Literal["must", "may", "cannot"]


class GroupNotes(NamedTuple):
    """Of one rank or half-suit. Its marks are by seat, and then for the pond if the game has one."""

    group: int
    any_card: tuple[Mark, ...]  # whether that place has at least one
    cards: dict[Card, tuple[Mark, ...]]  # empty where nobody asks for a single card


def notebook(knowledge: Knowledge) -> list[GroupNotes]:
    """Of the groups that are in play."""
    game = knowledge.view.game
    places = [*range(game.rules.seats), *([] if game.rules.teams else [POND])]

    def marks(cards: Cards) -> tuple[Mark, ...]:
        return tuple(
            "must"
            if knowledge.must_hold_one(place, cards)
            else "may"
            if knowledge.may[place] & cards
            else "cannot"
            for place in places
        )

    def of_cards(group: Cards) -> dict[Card, tuple[Mark, ...]]:
        return {card: marks(1 << card) for card in as_held(group)} if game.rules.asks_for_cards else {}

    return [
        GroupNotes(number, marks(group), of_cards(group))
        for number, group in enumerate(game.rules.groups)
        if group & game.in_play
    ]
