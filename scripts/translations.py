"""Brings each language's catalogue up to date with the English of words/en and of the page's scripts.

uv run python -m scripts.translations         # every language. What is new or changed is left to translate
uv run python -m scripts.translations pt      # also begins one for Portuguese
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from p2pfish import __version__
from p2pfish.words.catalogue import section

PACKAGE = Path(__file__).parents[1] / "p2pfish"
FOLDER = PACKAGE / "words" / "translations"
_TERMINAL_ONLY = "terminal", "typed"
_STRING = r'"(?:[^"\\]|\\.)*"'
# Babel's own reader of scripts loses its place in a template within a template, as most of the page is.
_LABEL = re.compile(rf"(?<![\w.])(?:(?:t|rich)\(\s*({_STRING})|tn\(\s*({_STRING}),\s*({_STRING}))")


def _sentences() -> Iterator[Message]:
    for path in sorted((PACKAGE / "words" / "en").glob("*.toml")):
        entries = {} if path.stem in _TERMINAL_ONLY else section(path.stem)
        # `give_one` is no singular, but the meaning of give=one.
        singulars = {k: text for k, text in entries.items() if k.endswith("_one") and path.stem != "option"}
        for key, text in entries.items():
            is_for_terminal = key.endswith("_hint") and key.replace("_hint", "_page-hint") in entries
            has_words = re.sub(r"\{[^}]*\}|\s", "", text)
            if has_words and not (key in singulars or is_for_terminal):
                one = singulars.get(f"{key}_one")
                yield Message((one, text) if one else text, context=f"{path.stem}.{key}")


def _labels() -> Iterator[Message]:
    scripts = PACKAGE / "ui" / "web" / "static" / "js"
    for path in sorted(scripts.rglob("*.js")):
        for plain, *forms in _LABEL.findall(path.read_text(encoding="utf-8")):
            english = json.loads(plain) if plain else tuple(map(json.loads, forms))
            yield Message(english, locations=[(path.relative_to(scripts).as_posix(), None)])


def english() -> Catalog:
    catalogue = Catalog(project="p2pfish")
    for message in (*_sentences(), *_labels()):
        message.flags.clear()  # the slots are not quite Python's, and tests/words checks them
        catalogue[message.id] = message
    return catalogue


def update(language: str) -> None:
    path, locale = FOLDER / f"{language}.po", language.replace("-", "_")
    nobody = {"msgid_bugs_address": " ", "last_translator": " ", "language_team": " "}
    comment = f"# p2pfish in {Locale.parse(locale).english_name}. docs/languages.md says how to mend it."
    catalogue = Catalog(
        locale, header_comment=comment, project="p2pfish", version=__version__, fuzzy=False, **nobody
    )
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file, locale=locale)
    catalogue.update(english(), update_creation_date=False)
    for message in catalogue:
        message.flags &= {"fuzzy"}
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True)


if __name__ == "__main__":
    for code in {*sys.argv[1:], *(path.stem for path in FOLDER.glob("*.po"))}:
        update(code)
