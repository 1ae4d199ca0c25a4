"""What Windows does otherwise, imitated in this process. scripts/wine.py tries it with a Windows Python."""

import ctypes
import io
import json
import shutil
import sys
from argparse import Namespace
from pathlib import Path
from types import SimpleNamespace

import pytest
from rich.console import Console

import p2pfish.cli.audit  # noqa: F401 (so that no library is loaded as if on Windows)
from p2pfish.cli.arguments import parse_arguments
from p2pfish.cli.main import main
from p2pfish.cli.playing import chosen_settings

RECORD = Path(__file__).parents[2] / "protocol" / "vectors" / "two.p2pfish"
CONSOLE, NUL = 100, 101


@pytest.fixture
def windows(monkeypatch):
    kernel32 = SimpleNamespace(GetConsoleMode=lambda handle, _: handle.value == CONSOLE)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
    monkeypatch.setitem(sys.modules, "colorama", SimpleNamespace(just_fix_windows_console=lambda: None))
    monkeypatch.setattr(sys, "platform", "win32")


@pytest.fixture
def audit(tmp_path, monkeypatch, capsys):
    """Gives the status, the files that were audited and the complaints."""
    monkeypatch.chdir(tmp_path)
    Path("round [1]").mkdir()
    for name in ("b.p2pfish", "a.p2pfish", "round [1]/c.p2pfish"):
        shutil.copy(RECORD, name)

    def audit(*words):
        status, said = main(["audit", "--json", *words]), capsys.readouterr()
        return status, [Path(json.loads(line)["file"]).name for line in said.out.splitlines()], said.err

    return audit


@pytest.mark.parametrize(
    ("pattern", "files"),
    [
        ("*.p2pfish", ["a.p2pfish", "b.p2pfish"]),
        ("round [1]/?.p2pfish", ["c.p2pfish"]),
        ("r*", ["c.p2pfish"]),
    ],
)
def test_audit_expands_a_pattern(windows, audit, pattern, files):
    assert audit(pattern)[:2] == (0, files)


def test_a_pattern_that_matches_nothing_is_named_and_hides_no_record(windows, audit):
    status, files, complaints = audit("*.zip", "a.p2pfish")
    assert (status, files, "No file matches *.zip." in complaints) == (1, ["a.p2pfish"], True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell that expands patterns")
def test_elsewhere_a_star_is_part_of_a_name(audit):
    shutil.copy(RECORD, "*.p2pfish")
    assert audit("*.p2pfish")[:2] == (0, ["*.p2pfish"])


class Device(io.StringIO):
    def __init__(self, number):
        super().__init__()
        self.fileno = lambda: number

    def isatty(self):
        return True


@pytest.mark.parametrize("stdin", [CONSOLE, NUL], ids=["typed", "from NUL"])
@pytest.mark.parametrize("stdout", [CONSOLE, NUL], ids=["shown", "to NUL"])
def test_nul_is_no_terminal(windows, monkeypatch, stdin, stdout):
    seen = []

    def look(_):
        settings = chosen_settings(parse_arguments(["host"]), "text")
        seen.extend([not settings.gives_up, bool(settings.pace), Console().is_terminal, sys.stderr.isatty()])
        return 0

    monkeypatch.setattr("p2pfish.cli.main.parse_arguments", lambda _: Namespace(run=look))
    with monkeypatch.context() as patch:
        for stream, device in (("stdin", stdin), ("stdout", stdout), ("stderr", stdout)):
            patch.setattr(sys, stream, Device(device))
        main([])
    assert seen == [stdin == CONSOLE, *[stdout == CONSOLE] * 3]
