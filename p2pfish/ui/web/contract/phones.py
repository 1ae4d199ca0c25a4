"""What the owner is shown of their phones, which is never cards; and a phone that has no seat yet."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

from p2pfish.app.guests.guest import Guest
from p2pfish.ui.qr import qr_code
from p2pfish.ui.web.contract.game import Json
from p2pfish.view.updates import Latecomer
from p2pfish.words.phrase import say

Prospect: TypeAlias = Literal[
    "seat", "named", "own", "full", "line", "late", "onlooker", "too-late", "between", "waiting"
]


class CodeJson(Json, frozen=True):
    url: str
    qr: list[str]  # rows of modules, with 1 for a dark one


class PhoneJson(Json, frozen=True):
    number: int
    name: str | None
    seat: str | None
    state: Literal["here", "away", "bot"]
    code: CodeJson | None  # while its link is on offer


class PhonesJson(Json, frozen=True):
    are_allowed: bool
    door: CodeJson | None
    guests: list[PhoneJson]
    own: PhoneJson | None
    latecomers: Sequence[Latecomer]
    room: str | None  # the link to the room's screen


class ClaimJson(Json, frozen=True):
    owner: str
    title: str
    about: str
    button: str  # empty if there is nothing to do but wait
    asks_name: bool


@lru_cache(maxsize=16)
def code_json(url: str | None) -> CodeJson | None:
    if url is None:
        return None
    return CodeJson(url, ["".join(map(str, row)) for row in qr_code(url).matrix_iter(border=4)])


def phone_json(guest: Guest, url: str | None) -> PhoneJson:
    state: Literal["here", "away", "bot"] = "bot" if guest.is_bot else "here" if guest.tabs else "away"
    return PhoneJson(guest.number, guest.name, guest.seat, state, code_json(url))


def claim_json(prospect: Prospect, owner: str, name: str | None) -> ClaimJson:
    return ClaimJson(
        owner,
        say("phone.title", form=prospect, owner=owner, name=name),
        say("phone.about", form=prospect, owner=owner),
        say("phone.button", form=prospect),
        asks_name=prospect in ("seat", "line", "late", "onlooker"),
    )
