"""The command that writes vectors never changes one."""

import pytest

from scripts.vectors.__main__ import write_new


def test_only_missing_files_are_written(tmp_path):
    (tmp_path / "old").write_bytes(b"frozen")
    assert write_new(tmp_path, {"old": b"frozen", "new": b"cases"}) == ["new"]
    assert (tmp_path / "new").read_bytes() == b"cases"


def test_nothing_is_written_beside_a_frozen_file_that_would_differ(tmp_path):
    (tmp_path / "old").write_bytes(b"frozen")
    with pytest.raises(SystemExit, match="frozen"):
        write_new(tmp_path, {"new": b"cases", "old": b"changed"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"old": b"frozen"}
