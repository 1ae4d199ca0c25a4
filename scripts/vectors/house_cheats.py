"""house_cheats.json and its records: each ends with a lie about a forfeit, a drawn book or a bluff."""

from itertools import count

from p2pfish.audit.verdict import audit
from p2pfish.cheats.kinds import find_cheat
from p2pfish.wire.record import Record, decode_record, encode_record
from scripts.vectors.common.layout import json_file
from tests.support.cheating import play_with

CHEATS = "false-forfeit", "kept-forfeit", "bottom-deal", "false-book-turn", "false-bluff"


def _record(name: str) -> Record:
    """Up to the lie, so that no seed is open and only the proofs can show it."""
    cheat = find_cheat(name)
    game = cheat.games[0]
    seats, size = (4, "deck=48") if game.teams else (2, "ranks=4")
    tries = (play_with(cheat, game.name, seats, [size, *cheat.settings_for(game, seats)], n) for n in count())
    honest = next(table for table, has_cheated in tries if has_cheated).peers[0]
    (conviction,) = honest.seat.log.convictions.values()
    terms, messages = decode_record(honest.record)
    return Record(terms, messages[: list(messages).index(conviction.evidence[-1].frame) + 1])


def files() -> dict[str, bytes]:
    records, cases = {}, []
    for name in CHEATS:
        record = _record(name)
        records[f"{name}.p2pfish"] = encoded = encode_record(record)
        (culprit,) = audit(encoded).as_json()["culprits"]
        finding = {"verdict": "cheated", "culprits": [culprit["name"]], "round": culprit["round"]}
        how = f"the cheat {find_cheat(name).deed}"
        cases.append(
            {"name": name, "how": how, **finding, "game": name, "keep": len(record.messages), "then": []}
        )
    return records | {"house_cheats.json": json_file(cases)}
