"""pooled_games.json and its records: signed games of Fish in which two hands are pooled."""

from p2pfish.audit.verdict import audit
from p2pfish.table.verifier.stages import CommitStage
from scripts.vectors.common.layout import json_file
from scripts.vectors.common.leaving import dealt, leave, play_on, run_until, runner, staying


def _two_at_once() -> bytes:
    table = play_on(dealt(), moves=2)
    leave(table, *table.peers[4:])
    return bytes(staying(play_on(table.settle()))[0].record)


def _runner_leaves() -> bytes:
    table = dealt()
    leave(table, table.peers[5])
    first = runner(table)
    run_until(table, lambda: all(isinstance(peer.chain.stage, CommitStage) for peer in staying(table)))
    leave(table, first)
    return bytes(staying(play_on(table.settle(), moves=3))[0].record)


def files() -> dict[str, bytes]:
    games = {
        "pooled": ("two players quit at once, and the rest play to the end", _two_at_once()),
        "pooled-again": ("a substitute's runner quits before it has a key", _runner_leaves()),
    }
    cases = []
    for name, (how, record) in games.items():
        report = audit(record).as_json()
        fields = ("verdict", "culprits", "scores", "substitutes", "events")
        cases.append({"game": name, "how": how} | {field: report[field] for field in fields})
    records = {f"{name}.p2pfish": record for name, (_, record) in games.items()}
    return records | {"pooled_games.json": json_file(cases)}
