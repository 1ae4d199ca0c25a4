"""Names of players and tables, and lines of chat. They come from strangers and end up on screens."""

import re
import unicodedata

from p2pfish.wire import limits

# Controls, line breaks, surrogates, and what is invisible or turns text around. The ranges are fixed,
# not Unicode categories, so that peers on different versions of Unicode agree. They may only shrink,
# since stored records hold names.
_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\xa0\xad\u034f\u061c\u115f\u1160\u1680\u180e\u2000-\u200b\u200e\u200f\u2028-\u202f"
    "\u205f-\u206f\u3000\u3164\ud800-\udfff\ufeff\uffa0\ufff9-\uffff\U000e0000-\U000e0fff]"
)
# Invisible too, but part of the spelling in Persian, in the scripts of India, and of emoji.
_JOINERS = re.compile("[\u200c\u200d]")
# The rest of what a name may hold and a screen doesn't show: with no width, and as a gap.
_UNSEEN = re.compile(
    "[\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a]"
)
_GAPS = re.compile("[\u2800\U00013441\U00013442\U00016fe4\U0001d159]")

# Letters that are drawn as others are. Case is folded first, so for some it is the capitals that match.
_TWINS = str.maketrans(
    dict(zip("авекмнорстухѕіј", "abekmhopctyxsij", strict=True))  # Cyrillic
    | dict(zip("αβεζηικμνορτυχ", "abezhikmnoptyx", strict=True))  # Greek
    | dict(zip("\u06cc\u06a9", "\u064a\u0643", strict=True))  # the Persian and the Arabic yeh and kaf
    # Malayalam and Bengali letters that are also spelt as a consonant, a virama and a joiner.
    | {letter: f"{consonant}\u0d4d" for letter, consonant in zip("ൺൻർൽൾൿ", "ണനരലളക", strict=True)}
    | {"\u09ce": "\u09a4\u09cd"}
)


def tidy(text: str) -> str:
    """What a person typed, with single spaces and composed accents."""
    return unicodedata.normalize("NFC", _single_spaced(text))


def is_name(text: str, longest: int) -> bool:
    """Whether it may be sent and stored. A name that is chosen now must also not be blank."""
    return 0 < len(text) <= longest and not _UNSAFE.search(text) and "" not in text.split(" ")


def is_blank(text: str) -> bool:
    return not appearance(text)


def as_line(text: str) -> str:
    """What a person typed, less all that a name may not hold."""
    line = _single_spaced(_UNSAFE.sub("", _single_spaced(text)))
    return min(tidy(line), line, key=len)  # NFC splits some letters, which would then count twice


def without_joiners(name: str) -> str:
    return _JOINERS.sub("", name)


def folded(name: str) -> str:
    """Equal for names that differ only in case, in joiners or in the form of their letters.

    A profile's folder is named from it, so it must never change.
    """
    return unicodedata.normalize("NFKC", tidy(without_joiners(name))).casefold()


def appearance(name: str) -> str:
    """Equal for names that look alike, and empty for a blank one. It may change, so it is never stored."""
    seen = _GAPS.sub(" ", _UNSEEN.sub("", as_line(name)))
    return _single_spaced(unicodedata.normalize("NFKD", folded(seen)).translate(_TWINS))


def harmless(text: str) -> str:
    """Any text, made fit to print."""
    return _UNSAFE.sub("?", text)


def _single_spaced(text: str) -> str:
    return " ".join(text.replace("\ufeff", "").split())


def check_names(*names: str) -> None:
    """For a message's decoder."""
    if not all(is_name(name, limits.NAME_CHARACTERS) for name in names):
        raise ValueError("not a name")
