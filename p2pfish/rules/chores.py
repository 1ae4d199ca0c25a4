"""A reply in Go Fish, as the steps that a person would take at a real table."""

from dataclasses import dataclass
from typing import Literal

from p2pfish.cards import JOKERS, RANKS, Cards
from p2pfish.rules.books import book_rank
from p2pfish.rules.events import Drew, Event
from p2pfish.rules.go_fish import GoFish
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Answer, Lay, Move, asked_cards


@dataclass(frozen=True)
class Chore:
    """It is only for show: the reply is fixed before it, and no tap can change that."""

    kind: Literal["answer", "draw", "book"]
    hand: Cards  # as its player is to see it meanwhile
    # For a handover or each book: the cards that would do, and how many it takes. "Go fish" has none.
    sets: tuple[tuple[Cards, int], ...] = ()


def chores_of(view: View, reply: Move, drawn: Cards, last_event: Event | None) -> list[Chore]:
    game, hand = view.game, view.hand
    if not isinstance(game, GoFish):
        return []
    if isinstance(reply, Answer) and game.exchange:
        caught = hand & asked_cards(game.exchange.ask), reply.cards.bit_count()
        return [Chore("answer", hand, (caught,) if reply.cards else ())]
    # A draw after a miss may be told only with the lay that follows it.
    has_drawn = game.exchange or (isinstance(last_event, Drew) and last_event.seat == view.seat)
    books = tuple(
        (hand & (RANKS[book_rank(book)] | (JOKERS if book & JOKERS else 0)), book.bit_count())
        for book in (reply.books if isinstance(reply, Lay) else ())
    )
    return [Chore("draw", hand & ~drawn)] * bool(has_drawn) + [Chore("book", hand, books)] * bool(books)
