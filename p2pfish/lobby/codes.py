"""A private table's code: three words, read out by the host and typed by the others."""

import difflib
import re
from collections.abc import Sequence
from random import Random

from p2pfish.problem import Problem
from p2pfish.table.verifier.word_list import WORDS
from p2pfish.wire.names import folded
from p2pfish.words.phrase import Phrase

_LENGTH = 3


def new_code(random: Random) -> str:
    while True:
        words = [random.choice(WORDS) for _ in range(_LENGTH)]
        if _readings("".join(words), _LENGTH) == [words]:  # it reads one way even without its hyphens
            return "-".join(words)


def read_code(typed: Sequence[str]) -> tuple[str, Sequence[str]]:
    """The code that these arguments start with, whatever its case and spacing, and the arguments after it."""
    for count in range(len(typed), 0, -1):
        if readings := _readings(_letters("".join(typed[:count])), _LENGTH):
            return "-".join(readings[0]), typed[count:]
    guesses = []
    for word in re.findall("[a-z]+", folded(" ".join(typed)))[:_LENGTH]:
        if word not in WORDS and (near := difflib.get_close_matches(word[:30], WORDS, 2, 0.75)):
            guesses.append(Phrase("lobby.code-word", typed=word[:30], near=near))
    raise Problem.of("lobby.bad-code", length=_LENGTH, guesses=guesses)


def _letters(text: str) -> str:
    return "".join(character for character in folded(text) if character.isalnum())


def _readings(letters: str, count: int) -> list[list[str]]:
    if not count:
        return [] if letters else [[]]
    starts = (word for word in WORDS if letters.startswith(word))
    return [[word, *rest] for word in starts for rest in _readings(letters[len(word) :], count - 1)]
