"""Names and asks as people type them."""

import re
from collections.abc import Sequence

from p2pfish.cards import RANKS, Cards, each
from p2pfish.rules.moves import Ask, AskCard, AskRank, ForfeitCard
from p2pfish.view.moves import NotUnderstood
from p2pfish.words.spellings import read_card, read_rank, unaccented, words_of

_COURTESIES = {"please", "hey", "thanks"}
_FILLER = {"ask", "for", "the", "a", "an", "any", "all", "do", "you", "have", "got", "your", "gimme"}
# These count only whole, since a word of one may be a name, as May is.
_REQUEST = re.compile(
    r"(?<!\S)(?:(?:can|could|may) i (?:have|get)|(?:can|could|will|would) you|(?:give|hand) me|hand over"
    r"|let me have|i (?:want|need|would like)|id like|do you|have you|got any|(?:all|any) of|all your)(?!\S)"
)


def seats_called(
    text: str, names: Sequence[str], among: Sequence[int], bystanders: Sequence[str] = ()
) -> list[int]:
    """Accents are ignored only if no name fits as it is spelt, not even one of the `bystanders`."""
    if (seats := _seats_spelt(text, names, among)) or _seats_spelt(text, bystanders, ()):
        return seats
    return _seats_spelt(unaccented(text), list(map(unaccented, names)), among)


def with_accents(text: str, names: Sequence[str]) -> str:
    """The one name that differs from the text in its accents alone, or else the text."""
    alike = [name for name in names if words_of(unaccented(name)) == words_of(unaccented(text))]
    return alike[0] if len(alike) == 1 and words_of(alike[0]) != words_of(text) else text


def _seats_spelt(text: str, names: Sequence[str], among: Sequence[int]) -> list[int]:
    """The seat with that name; failing that, those whose names start so, preferring the seats `among`."""
    typed = " ".join(words_of(text))
    spelled = [" ".join(words_of(name)) for name in names]
    verbatim = [seat for seat, name in enumerate(names) if name.casefold() == text.strip().casefold()]
    exact = [seat for seat, name in enumerate(spelled) if typed and name == typed]
    begun = [seat for seat, name in enumerate(spelled) if typed and name.startswith(typed)]
    return verbatim or exact or [seat for seat in begun if seat in among] or begun


def read_seat(text: str, names: Sequence[str], among: Sequence[int]) -> int:
    seats = seats_called(text, names, among)
    if len(seats) != 1:
        raise _which_player(text, seats, names, among)
    return seats[0]


def _which_player(
    text: str, seats: Sequence[int], names: Sequence[str], among: Sequence[int]
) -> NotUnderstood:
    key = "typed.which-player" if seats else "typed.no-such-player"
    return NotUnderstood(key, typed=text[:30], names=[names[seat] for seat in seats or among])


def read_ask(line: str, names: Sequence[str], targets: Sequence[int], by_card: bool) -> Ask:
    """A name and a rank or card, in either order. `9s` is a card where cards are asked for, or else nines."""
    words = line.replace(",", " ").split()
    if len(words) > 30:
        raise NotUnderstood("typed.too-many-words")
    if len(targets) == 1 and (ask := _ask_for(words, targets[0], by_card)):
        return ask
    unclear: NotUnderstood | None = None
    for name, rest in _splits(words):
        if _ask_for(rest, 0, by_card):
            seats = seats_called(name, names, targets)
            if len(seats) == 1 and (ask := _ask_for(rest, seats[0], by_card)):
                return ask
            if without_filler(name.split()) == words_of(name):
                unclear = _which_player(name, seats, names, targets)
    form = "card" * by_card
    if _ask_for(words, 0, by_card):
        raise NotUnderstood("typed.ask-whom", names=[names[seat] for seat in targets])
    for name, rest in _splits(words):
        if (
            unclear is None
            and len(seats_called(name, names, targets)) == 1
            and (wanted := without_filler(rest))
        ):
            unclear = NotUnderstood("typed.not-wanted", form=form, typed=" ".join(wanted)[:30])
    raise unclear or NotUnderstood("typed.no-move", form=form)


def read_forfeit(line: str, hand: Cards) -> ForfeitCard:
    """A rank will do if the hand has one card of it."""
    text = " ".join(word for word in words_of(line) if word not in ("forfeit", "give", "up", "the", "my"))
    if (card := read_card(text)) is not None:
        return ForfeitCard(card)
    meant = 0 if (rank := read_rank(text)) is None else hand & RANKS[rank]
    if meant.bit_count() != 1:
        raise NotUnderstood("typed.which-forfeit", cards=meant or hand)
    return ForfeitCard(each(meant)[0])


def _splits(words: list[str]) -> list[tuple[str, list[str]]]:
    """Every way to take a name from the start (after any "ask") or the end (after any "from")."""
    starts = [words[1:], words] if words and {"ask", *_COURTESIES} & set(words_of(words[0])) else [words]
    first = [
        (" ".join(rest[:cut]), rest[cut:])
        for rest in starts
        if not _REQUEST.match(" ".join(words_of(" ".join(rest))))  # "all your" is not meant for Allan
        for cut in range(len(rest) - 1, 0, -1)
    ]
    ends = [words[:-1], words] if words and _COURTESIES & set(words_of(words[-1])) else [words]
    last = [
        (" ".join(rest[cut:]), rest[: cut - (rest[cut - 1].casefold() == "from")])
        for rest in ends
        for cut in range(1, len(rest))
    ]
    return first + last


def _without_requests(words: Sequence[str]) -> list[str]:
    plain = " ".join(word for word in words_of(" ".join(words)) if word not in _COURTESIES)
    return _REQUEST.sub("", plain).split()


def without_filler(words: Sequence[str]) -> list[str]:
    return [word for word in _without_requests(words) if word not in _FILLER]


def _ask_for(words: Sequence[str], target: int, by_card: bool) -> Ask | None:
    typed = _without_requests(words)
    # "a" is filler in "a nine", and the ace in "a" or "a h".
    for start in range(len(typed)):
        text = " ".join(typed[start:])
        rank, card = read_rank(text), read_card(text)
        if card is not None and (by_card or rank is None):
            return AskCard(target, card)
        if rank is not None:
            return AskRank(target, rank)
        if typed[start] not in _FILLER:
            break
    return None
