"""Names of players and tables, and lines of chat. They come from strangers and end up on screens."""

import re
import unicodedata

# Controls, line breaks, surrogates, and what is invisible or turns text around. The ranges are fixed,
# not Unicode categories, so that peers on different versions of Unicode agree.
_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\xa0\xad\u034f\u061c\u115f\u1160\u1680\u180e\u2000-\u200f\u2028-\u202f\u205f-\u206f"
    "\u3000\u3164\ud800-\udfff\ufeff\uffa0\ufff9-\uffff\U000e0000-\U000e0fff]"
)


def tidy(text: str) -> str:
    """What a person typed, with single spaces and composed accents."""
    return unicodedata.normalize("NFC", " ".join(text.replace("\ufeff", "").split()))


def is_name(text: str, longest: int) -> bool:
    return 0 < len(text) <= longest and not _UNSAFE.search(text) and "" not in text.split(" ")


def as_line(text: str) -> str:
    """What a person typed, less all that a name may not hold."""
    return tidy(_UNSAFE.sub("", tidy(text)))


def folded(name: str) -> str:
    """Equal for names that differ only in case or in the form of their letters."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


def harmless(text: str) -> str:
    """Any text, made fit to print."""
    return _UNSAFE.sub("?", text)
