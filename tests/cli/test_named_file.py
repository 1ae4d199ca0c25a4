"""`--record FILE` and `audit --html FILE` lose nothing that FILE held."""

import errno
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from p2pfish.ui.console.named_file import save_as
from p2pfish.wire.record import MAGIC
from tests.support.processes import COMMAND, PATIENCE, run

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")
DEMO = ["demo", "--seats", "2", "--rule", "ranks=4"]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "game.p2pfish"


def beside(path):
    return {file.name: file.read_bytes() for file in path.parent.iterdir()}


@pytest.mark.thorough
@pytest.mark.parametrize(
    "command", [DEMO, ["host", "--port", 0, "--bots", 1, "--rule", "ranks=4", "--autoplay"]]
)
def test_a_record_makes_way_for_what_was_there(path, command):
    path.write_bytes(b"my thesis")
    result, kept = run(*command, "--record", path), path.with_name("game.1.p2pfish")
    assert (result.returncode, f"kept as {kept}" in result.stderr) == (0, True)
    assert (path.read_bytes().startswith(MAGIC), kept.read_bytes()) == (True, b"my thesis")


@pytest.mark.thorough
def test_a_replay_makes_way_too_but_never_for_a_record(path, finished):
    path.write_bytes(finished.peers[0].record)
    (page := path.with_name("replay.html")).write_bytes(b"my page")
    said = [run("audit", path, "--html", page).stderr.count("is kept as") for _ in range(2)]
    assert (said, run("audit", "--html", path, path).returncode) == ([1, 0], 2)
    files = beside(path)
    assert b"<html" in files.pop("replay.html")
    assert files == {"replay.1.html": b"my page", "game.p2pfish": finished.peers[0].record}


def test_each_older_content_gets_the_next_number_and_the_same_content_none(path, capfd):
    path.touch()
    for data in (b"one", b"two", b"two", b"tw"):
        save_as(path, [data])
    assert beside(path) == {"game.p2pfish": b"tw", "game.1.p2pfish": b"one", "game.2.p2pfish": b"two"}
    assert capfd.readouterr().err.count("is kept as") == 2


@pytest.mark.parametrize(("owner", "call"), [(os, "fsync"), (Path, "rename"), (Path, "replace")])
def test_a_failure_at_any_step_leaves_all_as_it_was(path, monkeypatch, owner, call):
    def fail(*_):
        raise OSError(errno.ENOSPC, "full")

    path.write_bytes(b"old")
    monkeypatch.setattr(owner, call, fail)
    with pytest.raises(OSError, match="full"):
        save_as(path, [b"new"])
    assert beside(path) == {"game.p2pfish": b"old"}


@posix_only
def test_a_symlink_stays_and_its_file_keeps_its_mode(path, tmp_path):
    (link := tmp_path / "link").symlink_to(path)
    save_as(link, [b"old"])
    path.chmod(0o640)
    save_as(link, [b"new"])
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o640)
    assert beside(path) == {"game.p2pfish": b"new", "game.1.p2pfish": b"old"}


@posix_only
def test_a_fifo_is_written_to(path):
    os.mkfifo(path)
    with ThreadPoolExecutor() as pool:
        read = pool.submit(path.read_bytes)
        save_as(path, [b"record"])
        assert (read.result(PATIENCE), list(path.parent.iterdir()), path.is_fifo()) == (
            b"record",
            [path],
            True,
        )


@pytest.mark.thorough
@posix_only
def test_standard_output_that_leads_to_a_file_keeps_what_was_printed(path):
    path.write_bytes(b"earlier\n")
    with path.open("ab") as log:
        subprocess.run([*COMMAND, *DEMO, "--record", "/dev/stdout"], stdout=log, check=True, timeout=PATIENCE)
    (written,) = beside(path).values()
    assert written.startswith(b"earlier\nGo Fish") and b"Verdict: opened" in written.partition(MAGIC)[2]
