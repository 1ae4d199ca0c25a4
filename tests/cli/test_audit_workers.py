"""Several games are audited in a process for each core."""

import pytest

from p2pfish.app.records import audits
from p2pfish.app.records.audits import Collection, audit_by_game
from tests.protocol.frozen import VECTORS

NAMES = "forfeits", "false-forfeit", "first-out", "two", "bot", "forfeits"


def audited(processes, tmp_path):
    collection, shown = Collection(), []
    (vanishing := tmp_path / "gone.p2pfish").write_bytes(b"soon gone")
    for path in (vanishing, *(VECTORS / f"{name}.p2pfish" for name in NAMES), VECTORS / "README.md"):
        collection.add_path(path)
    vanishing.unlink()
    batches = audit_by_game(collection, lambda done, total: shown.append(done / total), processes)
    found = [[(each.number, each.report) for each in batch.records] for batch in batches]
    assert len(collection.faults) == 1 and 0.99 < shown[-1] <= 1
    return found


@pytest.mark.parametrize("most", [20_000, 10**6])
def test_other_processes_find_the_same_in_the_same_order(tmp_path, monkeypatch, most):
    """A game that is too large to hand over stays in this process."""
    monkeypatch.setattr(audits, "_MOST_HANDED_OVER", most)
    alone = audited(1, tmp_path)
    assert [[number for number, _ in batch] for batch in alone] == [[1, 6], [2], [3], [4], [5], [7]]
    assert audited(2, tmp_path) == alone
