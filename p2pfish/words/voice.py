"""For whom a sentence is worded. Unless a screen says otherwise: in English, of ordinary cards."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Any

from p2pfish.cards import Faces

ENGLISH = "en"


@dataclass(frozen=True)
class Voice:
    language: str = ENGLISH
    faces: Faces = "cards"
    is_for_page: bool = False  # where a name in the other direction of writing is set apart
    is_aloud: bool = False  # so cards are named in words


_current = ContextVar("voice", default=Voice())  # noqa: B039 (it is frozen)


def current_voice() -> Voice:
    return _current.get()


@contextmanager
def voice(**changes: Any) -> Iterator[None]:
    """Only around drawing a screen: what is stored, sent to a peer or printed as JSON must not change."""
    token = _current.set(replace(_current.get(), **changes))
    try:
        yield
    finally:
        _current.reset(token)
