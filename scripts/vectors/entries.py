"""entries.json: one entry of a game in games.json, changed and signed again by its author."""

import base64
from collections.abc import Callable
from typing import Any, NamedTuple

import msgpack
from msgspec.structs import replace

from p2pfish.crypto.group import G
from p2pfish.table.verifier.signed import authenticate, sign
from p2pfish.table.verifier.terms import read_terms
from p2pfish.wire.codec import encode
from p2pfish.wire.log import Entry
from p2pfish.wire.record import decode_record
from scripts.vectors.common.layout import json_file
from tests.protocol.frozen import Json, stored
from tests.support.table import NAMES, identity

SIGNERS = {identity(number).public: number for number in range(len(NAMES))}
LEAVER, STRANGER = identity(3).public, identity(7).public


class Change(NamedTuple):
    """It replaces the first body with that tag, or the first move with it."""

    name: str
    how: str
    game: str
    tag: str
    # From the honest body, as a plain array, and its author. With None, the next such body is tried.
    body: Callable[[list[Any], bytes], list[Any] | None]
    convicts: bool = True


def substitute(name: str, how: str, field: int, value: object, *, convicts: bool = True) -> Change:
    """`field` is a place in the player's array. The value None stands for the author's identity."""

    def body(honest: list[Any], author: bytes) -> list[Any]:
        player = list(honest[1])
        player[field] = author if value is None else value
        return ["substitute", player]

    return Change(f"substitute-{name}", how, "substitute", "substitute", body, convicts)


def declaration(name: str, how: str, move: Callable[[list[Any]], bytes], *, convicts: bool = True) -> Change:
    """A declaration needs no proof, so nothing but the change can convict."""

    def body(honest: list[Any], author: bytes) -> list[Any]:
        return ["move", move(msgpack.unpackb(honest[1])), b"", b""]

    return Change(name, how, "literature", "declare", body, convicts)


CHANGES = (
    substitute("stranger", "any new identity will do", 0, STRANGER, convicts=False),
    substitute(
        "off-curve", "an identity off the curve is not refused", 0, (2).to_bytes(32, "little"), convicts=False
    ),
    substitute("leaver", "the leaver's identity", 0, LEAVER),
    substitute("member", "the speaker's own identity", 0, None),
    substitute("small-order", "an identity of order 4", 0, bytes(32)),
    substitute("name", "the leaver's name, in capitals", 1, NAMES[3].upper()),
    substitute("guest", "a guest", 2, "guest"),
    substitute("runner", "the leaver's bot", 3, LEAVER),
    declaration(
        "other-holders",
        "a wrong declaration is legal",
        lambda m: encode([m[0], m[1], [(seat + 2) % 4 for seat in m[2]]]),
        convicts=False,
    ),
    declaration(
        "opponents-named", "an illegal move", lambda m: encode([m[0], m[1], [seat ^ 1 for seat in m[2]]])
    ),
    declaration("negative", "a negative seat", lambda m: encode([m[0], m[1], [seat - 4 for seat in m[2]]])),
    declaration("unknown-move", "an unknown tag", lambda m: encode(["resign", *m[1:]])),
    declaration("extra-field", "a move with a field too many", lambda m: encode([*m, 0])),
    declaration(
        "long-move", "a move that is not in its shortest form", lambda m: b"\xdc\x00\x03" + encode(m)[1:]
    ),
    Change(
        "needless-proof", "a proof with no claim", "literature", "declare", lambda b, _: [*b[:3], bytes(32)]
    ),
    Change("needless-K", "a K with no claim", "literature", "declare", lambda b, _: [*b[:2], G.encoded, b""]),
    Change("no-proof", "claims with no proof", "literature", "ask-card", lambda b, _: [*b[:3], b""]),
    Change(
        "other-body",
        "a bid where no floor round is due",
        "literature",
        "ask-card",
        lambda b, _: ["bid", "play"],
    ),
    Change(
        "bid-to-declare",
        "anybody may bid to declare",
        "substitute",
        "bid",
        lambda b, _: ["bid", "declare"] if b[1] == "decline" else None,
        convicts=False,
    ),
    Change(
        "bid-to-play",
        "only the player on turn may bid to play",
        "substitute",
        "bid",
        lambda b, _: ["bid", "play"] if b[1] == "decline" else None,
    ),
    Change("unknown-bid", "an unknown bid", "substitute", "bid", lambda b, _: ["bid", "pass"]),
)


def _case(change: Change) -> Json:
    record = decode_record(stored(change.game))
    terms = read_terms(record.terms)
    for keep, frame in enumerate(record.messages):
        entry = authenticate(terms, frame).message
        if not isinstance(entry, Entry):
            continue
        honest = msgpack.unpackb(entry.body)
        tag = msgpack.unpackb(honest[1])[0] if honest[0] == "move" else honest[0]
        if tag == change.tag and (body := change.body(honest, entry.author)):
            number = SIGNERS[entry.author]
            signed = sign(identity(number), replace(entry, body=encode(body)))
            return {
                "name": change.name,
                "how": change.how,
                "verdict": "cheated" if change.convicts else "incomplete",
                "culprits": [NAMES[number]] * change.convicts,
                "round": entry.round,
                "game": change.game,
                "keep": keep,
                "then": [base64.b64encode(signed.frame).decode()],
            }
    raise ValueError(f"no entry fits {change.name}")


def files() -> dict[str, bytes]:
    return {"entries.json": json_file([_case(change) for change in CHANGES])}
