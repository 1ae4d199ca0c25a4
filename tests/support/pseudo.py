"""A made-up language, with no plain letter and with words 40% longer. It poses as Esperanto."""

import math
import re
import sys

from babel.messages import Catalog
from babel.messages.pofile import write_po

from scripts.translations import english

CODE = "eo"
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áḃçďéḟĝĥíĵķĺḿñóṗǫŕšťúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĹḾÑÓṖǪŔŠŤÚṼŴẊÝŽ",
)
_LAUNCHER = """import pathlib, sys
from p2pfish.words.languages import catalogues
from p2pfish.cli.main import main
catalogues()[{code!r}] = pathlib.Path({path!r})
sys.exit(main())"""


def pseudo(text):
    def longer(found):
        word = found[0]
        return (
            word if word[0] == "{" else (word * 2)[: math.floor(len(word) * 1.4 + 0.5)].translate(_ACCENTED)
        )

    return re.sub(r"\{[^}]*\}|[A-Za-z]+", longer, text)


def write_catalogue(path):
    catalogue = Catalog(CODE, fuzzy=False)
    for message in list(english())[1:]:
        text = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
        catalogue.add(message.id, text, context=message.context)
    with path.open("wb") as file:
        write_po(file, catalogue)
    return path


def command(path):
    """p2pfish, with that catalogue among its own."""
    return [sys.executable, "-c", _LAUNCHER.format(code=CODE, path=str(path))]
