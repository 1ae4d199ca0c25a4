"""Cards, ranks and half-suits as people type them, in English, for the faces that they see."""

import re
import unicodedata
from functools import cache

from p2pfish import cards
from p2pfish.cards import Card, Faces, Rank
from p2pfish.words.card_names import SUIT_SIGNS, rank_label, rank_plural, rank_word, suit_word
from p2pfish.words.voice import current_voice, voice

_ACCENTS = re.compile("[\u0300-\u036f]")  # the marks of other scripts are vowels, and stay
# Unicode doesn't take these apart.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


def words_of(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).casefold()
    return re.sub('[,:;?!."]', " ", re.sub("['’\u200c\u200d\ufe0e\ufe0f]", "", text)).split()


def unaccented(text: str) -> str:
    """In lower case, such as `zoe` for Zoë."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen"


def _rank_spellings(rank: Rank, faces: Faces) -> set[str]:
    with voice(faces=faces):
        names = {rank_label(rank).casefold(), rank_word(rank)}
    if faces == "numbers" and rank != cards.JOKER:
        return names | {_NUMBER_WORDS.split()[rank]}
    return names | {cards.RANK_CODES[rank].casefold()}


def _plurals(rank: Rank, faces: Faces) -> set[str]:
    with voice(faces=faces):
        return {rank_plural(rank), *("sixes" for name in _rank_spellings(rank, faces) if name == "six")}


def _suit_spellings(suit: int) -> set[str]:
    word = suit_word(suit)
    return {word, word[:-1], word[0], SUIT_SIGNS[suit], "♧♢♡♤"[suit]}


@cache
def _ranks(faces: Faces) -> dict[str, Rank]:
    return {
        spelling: rank
        for rank in range(cards.JOKER + 1)
        for singular in _rank_spellings(rank, faces)
        for spelling in (singular, f"{singular}s", *_plurals(rank, faces))
    }


@cache
def _cards(faces: Faces) -> dict[str, Card]:
    with voice(faces=faces):
        plurals = {rank_plural(rank) for rank in range(cards.JOKER) if faces != "numbers"}
    suits = [_suit_spellings(suit) for suit in range(4)]
    return {
        f"{rank_text}{of}{suit_text}": cards.card_of(rank, suit)
        for rank in range(cards.JOKER)
        for rank_text in _rank_spellings(rank, faces)
        for suit in range(4)
        for suit_text in suits[suit]
        for of in ("", "of")
        if f"{rank_text}{of}{suit_text}" not in plurals  # "nines" is not the nine of spades
    } | {
        "rj": cards.RED_JOKER,
        "redjoker": cards.RED_JOKER,
        "bj": cards.BLACK_JOKER,
        "blackjoker": cards.BLACK_JOKER,
    }


_EIGHTS = len(cards.LAYOUTS[8]) - 1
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
        eights + rest: _EIGHTS
        for eights in ("8", "8s", "eight", "eights")
        for rest in ("", "jokers", "andjokers", "&jokers")
    }
    | {"jokers": _EIGHTS}
)


def read_rank(text: str) -> Rank | None:
    return _ranks(current_voice().faces).get("".join(words_of(text)))


def read_card(text: str) -> Card | None:
    return _cards(current_voice().faces).get("".join(words_of(text)))


def read_half_suit(text: str) -> int | None:
    return _HALF_SUITS.get("".join(word for word in words_of(text.replace("-", " ")) if word != "the"))
