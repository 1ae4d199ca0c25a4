#!/usr/bin/env python3
"""Fuzz one reader of untrusted bytes with atheris. Anything but a clean refusal is a finding.

uv run --with atheris scripts/fuzz.py frame|record|advert|phone [SECONDS]
"""

import base64
import json
import sys
import tempfile
from contextlib import suppress
from functools import cache, reduce
from operator import or_
from pathlib import Path
from typing import Any

import atheris

with atheris.instrument_imports(include=["p2pfish", "ipaddress"]):
    from p2pfish.app.guests.sealed_link import Inauthentic, Porter, SealedLink
    from p2pfish.audit.standings import standings
    from p2pfish.audit.verdict import audit
    from p2pfish.net.adapters import with_scopes
    from p2pfish.net.advert import SEATS, TABLES
    from p2pfish.net.broadcast import parse_answer
    from p2pfish.rules.moves import Move
    from p2pfish.table.verifier import signed
    from p2pfish.table.verifier.chain import Chain
    from p2pfish.table.verifier.log import Log
    from p2pfish.table.verifier.parts import Cheating, already_proved
    from p2pfish.table.verifier.terms import read_rules, read_terms
    from p2pfish.ui.text.audit_report import describe
    from p2pfish.ui.text.standings import standings_text
    from p2pfish.ui.web.contract.requests import GuestRequest, Sitting
    from p2pfish.wire import evening, lobby, log
    from p2pfish.wire.codec import Decoder, Malformed, Message, encode
    from p2pfish.wire.record import Record, decode_record, encode_record

import msgspec
import trio
from msgspec.structs import replace
from zeroconf import ServiceInfo

from p2pfish.app.evening.evening import Evening
from p2pfish.app.settings import Settings
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import make_rules
from p2pfish.view.moves import CardMove, NotUnderstood, OwnMove
from tests.support.phones import initiator

VECTORS = Path(__file__).parents[1] / "protocol" / "vectors"
GAMES = [decode_record(path.read_bytes()) for path in sorted(VECTORS.glob("*.p2pfish"))]
_TAGGED = [kind for kind in Message.__subclasses__() if kind.__struct_config__.tag]
LOBBY = reduce(or_, (kind for kind in _TAGGED if kind.__module__ in (lobby.__name__, evening.__name__)))
FRAME = log.Have | log.Done | log.SignedEntry | log.SignedNote
DECODERS = [Decoder(kind) for kind in (LOBBY, FRAME, log.Entry, log.Note, log.Body, Move)]
REQUESTS = msgspec.json.Decoder(GuestRequest | OwnMove | Sitting)


def places() -> list[tuple[Chain, log.Entry]]:
    """For each kind of entry in each of the vectors' games, one such entry and the chain that it followed."""
    found = {}
    for game in GAMES:
        terms = read_terms(game.terms)
        messages = [signed.authenticate(terms, frame) for frame in game.messages]
        for count, (entry, _, _) in enumerate(messages):
            if not isinstance(entry, log.Entry):
                continue
            body = Decoder(log.Body)(entry.body)
            kind = game.terms, type(Decoder(Move)(body.move) if isinstance(body, log.MoveBody) else body)
            if kind not in found:
                so_far = Log(terms)
                for earlier in messages[:count]:
                    so_far.add(earlier, already_proved)
                found[kind] = so_far.chain, entry
    return list(found.values())


def frame(data: bytes) -> None:
    """Every message type, and then the bytes as the body of a well-signed entry."""
    for decode in DECODERS:
        with suppress(Malformed):
            if isinstance(message := decode(data[1:]), lobby.Lobby | lobby.Front):
                read_rules(message.game, message.seats, message.settings)
            elif isinstance(message, evening.Scored):
                standings_text(standings([message]))
    with suppress(Malformed):
        read_terms(data[1:])
    if data:
        chain, entry = PLACES[data[0] % len(PLACES)]
        with suppress(Cheating):
            chain.check(replace(entry, body=data[1:]), already_proved)


def record(data: bytes) -> None:
    """Signatures are taken on trust, as if the players had all signed whatever the fuzzer makes."""
    report = audit(data)
    describe(report), json.dumps(report.as_json())


def advert(data: bytes) -> None:
    text, _, hosts = data.partition(b"\xff\xff")
    if listing := parse_answer(TABLES.kind, bytes(8), b"p2pfish!" + bytes(8) + b"\0\1\1x" + text, "10.0.0.1"):
        TABLES.parse(listing.text, listing.hosts, listing.port)
    parse_answer(TABLES.kind, bytes(8), b"p2pfish!" + bytes(8) + data, "10.0.0.1")
    info = ServiceInfo(TABLES.kind, f"x.{TABLES.kind}", properties=text)
    for service in (TABLES, SEATS):
        found = service.parse(
            info.properties, hosts.decode(errors="replace").split(","), len(data) % 3 or None
        )
        if found and not (
            str(found.addresses).isprintable()
            and all(with_scopes(a.host) is not None for a in found.addresses)
        ):
            raise ValueError(f"unprintable: {found!r}")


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


def phone(data: bytes) -> None:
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


def samples(target: str) -> list[bytes]:
    if target == "phone":
        moves = [
            {"move": "sit", "name": "Cy", "secret": base64.b64encode(bytes(32)).decode()},
            {"move": "ask", "target": 1, "rank": "9"},
            {"move": "ask", "target": 1, "card": "9H"},
            {"move": "declare", "holders": {f"{rank}H": 0 for rank in range(2, 8)}, "seen": 1},
            {"move": "prefer", "pace": "slow", "sound": True},
        ]
        return [bytes(48), *(json.dumps(move).encode() for move in moves)]
    if target == "advert":
        fields = [b"v=1", b"table=Ann's table", b"host=" + b"ab" * 32, b"seat=" + b"cd" * 16]
        return [
            b"".join(bytes([len(field)]) + field for field in fields)
            + b"\xff\xff10.0.0.1,fe80::1%2,::ffff:1.2.3.4"
        ]
    if target == "record":
        cases = json.loads((VECTORS / "records.json").read_text(encoding="utf-8"))["cases"]
        early = [
            base64.b64decode(frame)
            for case in cases
            if case["keep"] < 7
            for frame in case["then"]
            if len(frame) < 999
        ]
        return [
            encode_record(Record(game.terms, [*game.messages[:count], *early[:extra]]))
            for game in GAMES
            for count in (1, 3, 6)
            for extra in (0, 2)
        ]
    bodies = [bytes([number]) + entry.body for number, (_, entry) in enumerate(PLACES)]
    table = lobby.Lobby("t", "go-fish", 2, read_terms(GAMES[0].terms).rules.settings(), (), ((), ()))
    key = bytes(32)
    answer = log.Holding(bytes(16), key, key, 1, key)
    others = [
        GAMES[0].terms,
        GAMES[0].messages[0],
        GAMES[0].messages[-1],
        encode(table),
        encode(log.Here(1, (), (), (), ((key, 9),), (("a", 1),), (key,), bytes(16), (answer,))),
        encode(log.Note(key, key, log.StopAt("quit", key, 1, key))),
        encode(log.Note(key, key, log.PlayedBy(1, 1, key, "other", "Di"))),
        encode(log.Chat(1, "hello")),
        encode(log.Here(1, (), (), (), (), (), (), halts=(log.Halt(key, True, 1),), watchers=("Wes",))),
        encode(evening.Scored(key, True, 1, (evening.Earned("Ann", "ab-cd", True, 7),))),
    ]
    return [*bodies, *(b"\x00" + other for other in others)]


if __name__ == "__main__":
    target, seconds = sys.argv[1], sys.argv[2] if len(sys.argv) > 2 else "600"
    PLACES = places() if target == "frame" else []
    signed.is_signed = lambda *_: True
    with tempfile.TemporaryDirectory() as corpus:
        for number, sample in enumerate(samples(target)):
            Path(corpus, str(number)).write_bytes(sample)
        options = [
            f"-max_total_time={seconds}",
            f"-artifact_prefix={tempfile.gettempdir()}/",
            "-timeout=20",
            "-print_final_stats=1",
        ]
        atheris.Setup(
            [sys.argv[0], corpus, *options],
            {"frame": frame, "record": record, "advert": advert, "phone": phone}[target],
        )
        atheris.Fuzz()
