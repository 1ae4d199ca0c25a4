"""Cards, names and moves as people type them."""

import re
import unicodedata
from collections.abc import Sequence

from p2pfish import cards
from p2pfish.cards import Card, Rank
from p2pfish.rules.moves import Ask, AskCard, AskRank

LONGEST_LINE = 4096
TOO_LONG = f"That line is over {LONGEST_LINE} bytes long."
_FILLER = {"ask", "for", "the", "a", "an", "any", "do", "you", "have", "got", "please", "your"}


class NotUnderstood(Exception):
    """The text says why, in words for the player."""


def decoded_line(line: bytes) -> str | None:
    """None if it is too long."""
    return None if len(line) > LONGEST_LINE else line.decode(errors="replace").replace("\ufeff", "").strip()


def words_of(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).casefold()
    return re.sub('[,:;?!."]', " ", re.sub("['’\ufe0e\ufe0f]", "", text)).split()


def _rank_spellings(rank: Rank) -> set[str]:
    return {cards.RANK_CODES[rank].casefold(), cards.RANK_LABELS[rank].casefold(), cards.RANK_WORDS[rank]}


def _suit_spellings(suit: int) -> set[str]:
    word = cards.SUIT_WORDS[suit]
    return {word, word[:-1], word[0], cards.SUIT_SIGNS[suit], "♧♢♡♤"[suit]}


_RANKS = {
    spelling: rank
    for rank in range(cards.JOKER + 1)
    for singular in _rank_spellings(rank)
    for spelling in (singular, f"{singular}s", cards.plural(rank))
}
_CARDS = {
    f"{rank_text}{of}{suit_text}": cards.card_of(rank, suit)
    for rank in range(cards.JOKER)
    for suit in range(4)
    for rank_text in _rank_spellings(rank)
    for suit_text in _suit_spellings(suit)
    for of in ("", "of")
    if f"{rank_text}{of}{suit_text}" != cards.plural(rank)  # "nines" is not the nine of spades
} | {
    "rj": cards.RED_JOKER,
    "redjoker": cards.RED_JOKER,
    "bj": cards.BLACK_JOKER,
    "blackjoker": cards.BLACK_JOKER,
}
_HALF_SUITS = (
    {
        spelling: 2 * suit + is_high
        for suit in range(4)
        for is_high, halves in enumerate((("low", "l", "lower", "minor"), ("high", "h", "upper", "major")))
        for half in halves
        for suit_text in _suit_spellings(suit)
        for spelling in (half + suit_text, *([suit_text + half] if len(half) > 1 else []))
    }
    | {
        eights + rest: len(cards.HALF_SUITS) - 1
        for eights in ("8", "8s", "eight", "eights")
        for rest in ("", "jokers", "andjokers", "&jokers")
    }
    | {"jokers": len(cards.HALF_SUITS) - 1}
)


def read_rank(text: str) -> Rank | None:
    return _RANKS.get("".join(words_of(text)))


def read_card(text: str) -> Card | None:
    return _CARDS.get("".join(words_of(text)))


def read_half_suit(text: str) -> int | None:
    return _HALF_SUITS.get("".join(word for word in words_of(text.replace("-", " ")) if word != "the"))


def seats_called(text: str, names: Sequence[str], among: Sequence[int]) -> list[int]:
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
    if seats:
        return NotUnderstood(f"Do you mean {' or '.join(names[seat] for seat in seats)}?")
    return NotUnderstood(
        f"Nobody here is called {text[:30]!r}. Try {' or '.join(names[seat] for seat in among)}."
    )


def read_ask(line: str, names: Sequence[str], targets: Sequence[int], by_card: bool) -> Ask:
    """A name and a rank or card, in either order. `9s` is a card where cards are asked for, or else nines."""
    words = line.replace(",", " ").split()
    if len(words) > 30:
        raise NotUnderstood("That is too long to be a move.")
    if len(targets) == 1 and (ask := _ask_for(words, targets[0], by_card)):
        return ask
    unclear: NotUnderstood | None = None
    for name, rest in _splits(words):
        if _ask_for(rest, 0, by_card):
            seats = seats_called(name, names, targets)
            if len(seats) == 1 and (ask := _ask_for(rest, seats[0], by_card)):
                return ask
            if _without_filler(name.split()) == words_of(name):
                unclear = _which_player(name, seats, names, targets)
    what = "card" if by_card else "rank"
    if _ask_for(words, 0, by_card):
        raise NotUnderstood(f"Say whom you are asking: {' or '.join(names[seat] for seat in targets)}.")
    for name, rest in _splits(words):
        if (
            unclear is None
            and len(seats_called(name, names, targets)) == 1
            and (wanted := _without_filler(rest))
        ):
            unclear = NotUnderstood(f"{' '.join(wanted)[:30]!r} is not a {what}.")
    raise unclear or NotUnderstood(f"That is not a move. Type a name and a {what}, or help.")


def _splits(words: list[str]) -> list[tuple[str, list[str]]]:
    """Every way to take a name from the start (after any "ask") or the end (after any "from")."""
    starts = [words[1:], words] if words and words[0].casefold() == "ask" else [words]
    first = [(" ".join(rest[:cut]), rest[cut:]) for rest in starts for cut in range(len(rest) - 1, 0, -1)]
    last = [
        (" ".join(words[cut:]), words[: cut - (words[cut - 1].casefold() == "from")])
        for cut in range(1, len(words))
    ]
    return first + last


def _without_filler(words: Sequence[str]) -> list[str]:
    return [word for word in words_of(" ".join(words)) if word not in _FILLER]


def _ask_for(words: Sequence[str], target: int, by_card: bool) -> Ask | None:
    typed = words_of(" ".join(words))
    # "a" is filler in "a nine", and the ace in "a" or "a h".
    for start in range(len(typed)):
        text = " ".join(word for word in typed[start:] if word != "please")
        rank, card = read_rank(text), read_card(text)
        if card is not None and (by_card or rank is None):
            return AskCard(target, card)
        if rank is not None:
            return AskRank(target, rank)
        if typed[start] not in _FILLER:
            break
    return None
