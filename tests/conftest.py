import os
from collections import Counter

import pytest

from p2pfish import cores
from p2pfish.table.verifier.parts import already_proved
from tests.simulator.shortcuts import remembered_arithmetic, shortcuts
from tests.support.table import Table

UNIT = {"rules", "crypto", "wire", "bots", "lobby", "view", "words", "store"}


def pytest_xdist_auto_num_workers():
    """One more than the cores, since some tests wait for a real clock."""
    return os.cpu_count() + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    cases = Counter()
    for item in items:
        cases[item.function] += 1
        if (sample := item.get_closest_marker("sample")) and cases[item.function] > sample.args[0]:
            item.add_marker("thorough")
        if item.path.parent.name in UNIT and not item.get_closest_marker("thorough"):
            item.add_marker("unit")


@pytest.fixture(autouse=True)
def confined(monkeypatch, tmp_path):
    """No test leaves loopback or touches a real profile."""
    monkeypatch.setenv("P2PFISH_INTERFACE", "127.0.0.1")
    monkeypatch.setenv("P2PFISH_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture(autouse=True)
def one_core(monkeypatch, request):
    """The other tests have the other cores, so a helper would only be in their way."""
    if request.path.parent.name not in ("crypto", "audit"):
        monkeypatch.setattr(cores, "_HELPERS", 0)


@pytest.fixture(autouse=True, scope="session")
def shared_arithmetic():
    with remembered_arithmetic(4096):
        yield


@pytest.fixture
def without_proofs(monkeypatch):
    """For tests in which no proof is false. The cards are still encrypted, and all is signed."""
    monkeypatch.setattr("p2pfish.audit.docket.check_proof", already_proved)
    with shortcuts(proofs=False):
        yield


@pytest.fixture(scope="session")
def finished():
    """A whole honest game of three, through the real cryptography. Don't change it."""
    return Table(seats=3).play()
