"""Reading the frozen vectors."""

import base64
import json
from pathlib import Path
from typing import Any, TypeAlias

from p2pfish.wire.record import Record, decode_record, encode_record

Json: TypeAlias = dict[str, Any]

PROTOCOL = Path(__file__).parents[2] / "protocol"
VECTORS = PROTOCOL / "vectors"


def cases_of(name: str) -> list[Json]:
    cases: list[Json] = json.loads((VECTORS / f"{name}.json").read_bytes())["cases"]
    return cases


def stored(game: str) -> bytes:
    return (VECTORS / f"{game}.p2pfish").read_bytes()


def record_of(case: Json) -> bytes:
    terms, messages = decode_record(stored(case["game"]))
    return encode_record(Record(terms, [*messages[: case["keep"]], *map(base64.b64decode, case["then"])]))
