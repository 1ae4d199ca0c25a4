"""The translations: one gettext catalogue for each language, which has the page's own labels too."""

import gettext
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from p2pfish.words.voice import ENGLISH

_PLURAL_CYCLE = 100  # beyond the first hundred, every language's plurals repeat
_LEFT_TO_RIGHT = re.compile(r"--[a-z-]+|(?:10|[2-9JQKA])[♣♦♥♠]")  # flags and cards, in any language


class Translation:
    def __init__(self, language: str) -> None:
        from babel.messages.pofile import read_po  # slow to load, and English needs none

        with catalogues()[language].open("rb") as file:
            catalogue = read_po(file, locale=language.replace("-", "_"))
        form_of = gettext.c2py(catalogue.plural_expr)
        self.is_right_to_left = bool(catalogue.locale and catalogue.locale.text_direction == "rtl")
        self.plurals = [form_of(count) for count in range(2 * _PLURAL_CYCLE)]
        self.sentences: dict[str, list[str]] = {}  # Python's, by their keys
        self.labels: dict[str, list[str]] = {}  # the page's, by their English
        for message in catalogue:
            forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
            if self.is_right_to_left:
                forms = [_LEFT_TO_RIGHT.sub("\u2066\\g<0>\u2069", form) for form in forms]
            english = message.id if isinstance(message.id, str) else message.id[0]
            if english and forms and all(forms) and not message.fuzzy:
                (self.sentences if message.context else self.labels)[message.context or english] = forms

    def sentence(self, key: str, count: int) -> str | None:
        if not (forms := self.sentences.get(key)):
            return None
        form = self.plurals[min(count, _PLURAL_CYCLE + count % _PLURAL_CYCLE)]
        return forms[form if len(forms) > 1 else 0]


@cache
def catalogues() -> dict[str, Traversable]:
    found = (files("p2pfish.words") / "translations").iterdir()
    return {path.name.removesuffix(".po"): path for path in found if path.name.endswith(".po")}


@cache
def translation(language: str) -> Translation:
    return Translation(language)


def languages() -> list[str]:
    return [ENGLISH, *sorted(catalogues())]


def best_language(wanted: Iterable[str]) -> str:
    """From tags such as `es-MX`, the most wanted first."""
    known = {language.casefold(): language for language in languages()}
    tags = (tag.strip().casefold() for tag in wanted)
    return next((known[t] for tag in tags for t in (tag, tag.partition("-")[0]) if t in known), ENGLISH)
