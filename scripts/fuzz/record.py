"""The audit of one record."""

import base64
import json

from p2pfish.audit.verdict import audit
from p2pfish.ui.text.audit_report import describe
from p2pfish.wire.record import Record, encode_record
from scripts.fuzz.games import GAMES
from tests.protocol.frozen import VECTORS


def fuzz(data: bytes) -> None:
    report = audit(data)
    describe(report), json.dumps(report.as_json())


def samples() -> list[bytes]:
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
