"""Go Fish books: which ones a hand must lay, and the claims that show it laid just those."""

from collections.abc import Sequence
from random import Random

from p2pfish.cards import JOKER, JOKERS, RANKS, Cards, Rank, each, mask_of, ranks_in
from p2pfish.rules.claims import Claim, holds_fewer
from p2pfish.rules.moves import IllegalMove


def book_rank(book: Cards) -> Rank:
    return ranks_in(book)[0]


def books_in(hand: Cards, size: int, random: Random) -> tuple[Cards, ...]:
    """The books that a hand without dead cards must lay: fewest jokers first, then highest rank."""
    books = []
    for wild in range((hand & JOKERS).bit_count() + 1):
        for rank in reversed(range(JOKER)):
            while (hand & RANKS[rank]).bit_count() >= size - wild and (hand & JOKERS).bit_count() >= wild:
                # Any fixed choice, such as lowest first, would tell the table about the cards kept.
                natural = random.sample(each(hand & RANKS[rank]), size - wild)
                book = mask_of(natural + random.sample(each(hand & JOKERS), wild))
                books.append(book)
                hand &= ~book
    return tuple(books)


def check_books(books: Sequence[Cards], size: int, live: Cards) -> None:
    """Refuse what is no list of books, whatever the hand."""
    for book in books:
        if book & ~live or book.bit_count() != size or len(ranks_in(book & ~JOKERS)) != 1:
            raise IllegalMove("illegal.not-a-book")
        live &= ~book
    precedence = [((book & JOKERS).bit_count(), -book_rank(book)) for book in books]
    if precedence != sorted(precedence):
        raise IllegalMove("illegal.book-order")


def book_claims(books: Sequence[Cards], size: int, live: Cards, hand_size: int, news: Cards) -> list[Claim]:
    """That each joker book was the right one, and that no book is left.

    The hand had no book before it gained cards, so only ranks that `news` could complete need a claim.
    """
    claims = []
    for book in books:
        if book & JOKERS:
            claims += _joker_book_claims(book, live, hand_size)
            live &= ~RANKS[book_rank(book)]
        live &= ~book
        hand_size -= size
    for rank in ranks_in(live & ~JOKERS):
        usable = live & (RANKS[rank] | JOKERS)
        if usable & news:
            claims += holds_fewer(usable, size, hand_size)
    return claims


def _joker_book_claims(book: Cards, live: Cards, hand_size: int) -> list[Claim]:
    booked, natural = book_rank(book), (book & ~JOKERS).bit_count()
    claims = [Claim(RANKS[booked], natural)]
    for rank in ranks_in(live & ~JOKERS & ~RANKS[booked]):
        better = natural if rank > booked else natural + 1
        claims += holds_fewer(RANKS[rank], better, hand_size - book.bit_count())
    return claims
