"""The code and the files of sentences agree."""

import ast
import re
from string import Formatter

from p2pfish.words.catalogue import section
from p2pfish.words.phrase import Phrase, say
from tests.support.source import PACKAGE, nodes

SECTIONS = {path.stem for path in (PACKAGE / "words" / "en").glob("*.toml")}
SENTENCES = {f"{name}.{key}": text for name in SECTIONS for key, text in section(name).items()}
KEY = re.compile(rf"({'|'.join(SECTIONS)})\.[a-z_-]*")


def is_key(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and KEY.fullmatch(node.value)


def forms_of(key):
    return [text for name, text in SENTENCES.items() if name == key or name.startswith(f"{key}_")]


def test_every_key_has_a_sentence_and_every_sentence_is_used():
    named = {node.value for _, node in nodes() if is_key(node)}
    # The start of a key whose end is worked out, such as a refusal's reason.
    starts = tuple(key for key in named if key.endswith((".", "-")))
    assert [key for key in named if key not in starts and not forms_of(key)] == []
    unused = [key for key in SENTENCES if not {key, key.partition("_")[0]} & named]
    assert [key for key in unused if not key.startswith(starts)] == []


def test_every_slot_is_given():
    checked = 0
    for path, call in nodes():
        if isinstance(call, ast.Call) and len(call.args) == 1 and is_key(call.args[0]):
            given = {keyword.arg for keyword in call.keywords}
            slots = {slot for text in forms_of(call.args[0].value) for _, slot, *_ in Formatter().parse(text)}
            assert None in given or slots - {None} <= given, (path, call.lineno)
            checked += 1
    assert checked > 200


def test_every_spelling_and_counted_noun_exists():
    for key, text in SENTENCES.items():
        specs = {slot: spec for _, slot, spec, _ in Formatter().parse(text) if slot}
        slots = {
            slot: ["a", "b"] if spec in ("and", "or", "commas", "spaces") else 2
            for slot, spec in specs.items()
        }
        assert "{" not in say(key, **slots)


def test_a_phrase_names_seats_once_it_is_among_players():
    phrase = Phrase("illegal.others-turn", turn=1)
    assert (str(phrase), str(phrase.among(["Ann", "{turn}"]))) == (
        "It is Seat 1's turn.",
        "It is {turn}'s turn.",
    )
