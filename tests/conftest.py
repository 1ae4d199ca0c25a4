import pytest

from tests.support.table import Table


@pytest.fixture(autouse=True)
def confined(monkeypatch, tmp_path):
    """No test leaves loopback or touches a real profile."""
    monkeypatch.setenv("P2PFISH_INTERFACE", "127.0.0.1")
    monkeypatch.setenv("P2PFISH_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture(scope="session")
def finished():
    """A whole honest game of three, through the real cryptography. Don't change it."""
    return Table(seats=3).play()
