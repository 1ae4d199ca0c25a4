"""What a player says aloud. These types are also the moves' form in the log."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from p2pfish.cards import RANKS, Card, Cards, Rank, each, mask_of, rank_of
from p2pfish.rules.options import Rules
from p2pfish.words.phrase import Phrase, PhrasedError


class IllegalMove(PhrasedError):
    """The rules don't allow it."""


class _Move(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    pass


class AskRank(_Move, frozen=True, tag="ask-rank"):
    target: int
    rank: Rank


class AskCard(_Move, frozen=True, tag="ask-card"):
    target: int
    card: Card


class Foul(_Move, frozen=True, tag="foul"):
    """What an ask for a rank that the player lacks becomes, unless `foul=refuse`."""

    rank: Rank


class ForfeitCard(_Move, frozen=True, tag="forfeit"):
    """The card that a foul costs under `foul=forfeit`."""

    card: Card


class Answer(_Move, frozen=True, tag="answer"):
    """The cards handed over. None means "Go fish"."""

    cards: Cards


class Lay(_Move, frozen=True, tag="lay"):
    """All that a Go Fish player must show after gaining cards; often nothing."""

    lucky: Cards = 0
    dead: Cards = 0
    books: tuple[Cards, ...] = ()


class Pass(_Move, frozen=True, tag="pass"):
    target: int


class Declare(_Move, frozen=True, tag="declare"):
    half_suit: int
    holders: tuple[int, ...]  # a seat for each card of the half-suit, lowest card first


class ShowCards(_Move, frozen=True, tag="show"):
    """A player's cards of the half-suit that was declared."""

    cards: Cards


Ask: TypeAlias = AskRank | AskCard
Play: TypeAlias = Ask | Pass | ForfeitCard  # the moves that a player on turn is offered
Wish: TypeAlias = Play | Declare  # the moves that take a decision
Move: TypeAlias = Wish | Foul | Answer | Lay | ShowCards


def asked_rank(ask: Ask) -> Rank:
    return ask.rank if isinstance(ask, AskRank) else rank_of(ask.card)


def asked_cards(ask: Ask) -> Cards:
    return RANKS[ask.rank] if isinstance(ask, AskRank) else 1 << ask.card


def asked_phrase(ask: Ask) -> Phrase:
    if isinstance(ask, AskRank):
        return Phrase("piece.wanted-rank", rank=ask.rank)
    return Phrase("piece.wanted-card", card=ask.card)


def declaration(rules: Rules, holders: Sequence[tuple[Card, int]]) -> Declare:
    """The declaration that names these (card, seat) pairs, in any order."""
    cards = [card for card, _ in holders]
    if not rules.half_suits:
        raise IllegalMove("illegal.only-asks")
    if not cards:
        raise IllegalMove("illegal.six-cards")
    for card in cards:
        if cards.count(card) > 1:
            raise IllegalMove("illegal.named-twice", card=card)
        if not rules.deck >> card & 1:
            raise IllegalMove("illegal.not-in-play", card=card)
    half_suits = rules.half_suits_in(mask_of(cards))
    if len(half_suits) > 1:
        mixed = tuple(Phrase("piece.half-suit", half_suit=half_suit) for half_suit in half_suits)
        raise IllegalMove("illegal.mixed", half_suits=mixed)
    members = rules.half_suits[half_suits[0]]
    if missing := members & ~mask_of(cards):
        raise IllegalMove("illegal.incomplete", cards=missing)
    seat_of = dict(holders)
    return Declare(half_suits[0], tuple(seat_of[card] for card in each(members)))
