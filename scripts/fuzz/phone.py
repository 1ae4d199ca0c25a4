"""A phone's handshake and requests."""

import base64
import json
from contextlib import suppress
from functools import cache
from typing import Any

import msgspec
import trio

from p2pfish.app.evening.evening import Evening
from p2pfish.app.guests.sealed_link import Inauthentic, Porter, SealedLink
from p2pfish.app.settings import Settings
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import make_rules
from p2pfish.ui.web.contract.requests import GuestRequest, Sitting
from p2pfish.view.moves import CardMove, NotUnderstood, OwnMove
from tests.support.phones import initiator

REQUESTS = msgspec.json.Decoder(GuestRequest | OwnMove | Sitting)


async def _agree(*_: object) -> None:
    """As a lobby with room for anybody."""


def open_door() -> Evening:
    evening = Evening(Settings("Ann", interface="127.0.0.1"), lambda _: None)
    evening.guests._bring = _agree
    evening.door.open()
    return evening


@cache
def linked() -> tuple[Evening, Any, SealedLink, SealedLink]:
    """A phone that has the door's code, its link, and another link on which nothing is ever sealed."""
    evening = open_door()
    noise, porter = initiator(evening.guests.door), Porter(evening.door)
    first = bytes(noise.write_message())
    link, other = porter.answer(first, "10.0.0.1", 0), porter.answer(first, "10.0.0.1", 0)
    noise.read_message(link.reply)
    return evening, noise, link, other


def fuzz(data: bytes) -> None:
    """The bytes as a first frame, as a later one, and sealed by somebody who has the door's code."""
    evening, noise, link, other = linked()
    with suppress(Inauthentic):
        Porter(evening.door).answer(data, "10.0.0.1", 0)
        raise AssertionError("a handshake without the secret")
    with suppress(Inauthentic):
        other.unseal(data)
        raise AssertionError("a frame without the key")
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError, Problem, IllegalMove, NotUnderstood):
        request = REQUESTS.decode(link.unseal(noise.encrypt(data[:4000])))
        if isinstance(request, Sitting):
            fresh = open_door()
            trio.run(fresh.door.sit, fresh.guests.door, request.name, request.secret)
        elif isinstance(request, CardMove):
            request.wish(make_rules("fish", 6))


def samples() -> list[bytes]:
    moves = [
        {"move": "sit", "name": "Cy", "secret": base64.b64encode(bytes(32)).decode()},
        {"move": "ask", "target": 1, "rank": "9"},
        {"move": "ask", "target": 1, "card": "9H"},
        {"move": "declare", "holders": {f"{rank}H": 0 for rank in range(2, 8)}, "seen": 1},
        {"move": "prefer", "pace": "slow", "sound": True},
    ]
    return [bytes(48), *(json.dumps(move).encode() for move in moves)]
