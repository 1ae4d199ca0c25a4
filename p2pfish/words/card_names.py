"""Cards as people see them, in the current voice."""

from p2pfish.cards import (
    CARD_CODES,
    JOKER,
    JOKERS,
    RANK_CODES,
    RANKS,
    SUIT_CODES,
    Card,
    Cards,
    Rank,
    as_held,
    rank_of,
    ranks_in,
)
from p2pfish.words.phrase import joined, listed, say
from p2pfish.words.voice import current_voice

SUIT_SIGNS = "♣♦♥♠"
# From the twos up, so that a short deck has the easiest to tell apart.
ANIMALS = "dog cat pig frog elephant duck cow rabbit lion monkey horse turtle butterfly".split()  # noqa: SIM905


def face_of(rank: Rank) -> str:
    """The form of a sentence about that rank: its animal, `number`, or its code."""
    faces = current_voice().faces
    if faces == "cards" or rank == JOKER:
        return RANK_CODES[rank]
    return ANIMALS[rank] if faces == "animals" else "number"


def rank_word(rank: Rank) -> str:
    return say("card.rank", form=face_of(rank), number=rank + 1)


def rank_plural(rank: Rank) -> str:
    return say("card.ranks", form=face_of(rank), number=rank + 1)


def rank_label(rank: Rank) -> str:
    is_plain = current_voice().faces == "cards" and rank != JOKER
    return RANK_CODES[rank].replace("T", "10") if is_plain else rank_word(rank)


def suit_word(suit: int) -> str:
    return say("card.suit", form=SUIT_CODES[suit])


def half_suit_name(half_suit: int) -> str:
    return say("card.half-suit", form=str(half_suit))


def card_in_words(card: Card) -> str:
    if JOKERS >> card & 1:
        return say("card.joker", form=CARD_CODES[card])
    return say("card.in-words", rank=rank_of(card), suit=suit_word(card % 4))


def card_label(card: Card) -> str:
    if JOKERS >> card & 1 or current_voice().is_aloud:
        return card_in_words(card)
    return rank_label(rank_of(card)) + SUIT_SIGNS[card % 4]


def labels(cards: Cards, group: Cards = 0) -> str:
    """Such as `9♥ 10♠`, in the order of their group."""
    named = [card_label(card) for card in as_held(group or cards, cards)]
    return (
        joined(named, say("piece.comma")) if cards & JOKERS or current_voice().is_aloud else " ".join(named)
    )


def some_cards(cards: Cards) -> str:
    """A picture deck leaves out the suits, as in `2 lions and a frog`."""
    if current_voice().faces == "cards":
        return labels(cards)
    return listed([_some_of(rank, cards & RANKS[rank]) for rank in ranks_in(cards)])


def _some_of(rank: Rank, cards: Cards) -> str:
    if rank == JOKER:
        return labels(cards)
    return say("card.some-" + face_of(rank), count=cards.bit_count(), number=rank + 1)
