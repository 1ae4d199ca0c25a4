"""Output to a full disk, to a closed pipe, or to nothing at all."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.processes import COMMAND, PATIENCE

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")

RELEASED = Path(__file__).parents[1] / "releases" / "1.0.0"
RECORD = next(RELEASED.glob("profiles/*/games/a1d2*/record.p2pfish"))
COMMANDS = [
    ["--help"],
    ["--version"],
    [],
    ["--no-open"],
    ["games"],
    ["games", "--json"],
    ["audit", RECORD],
    ["arena", "--games", "1", "easy", "easy"],
    ["demo"],
    ["doctor", "--json", "--port", "0"],
    ["host", "--port", "0"],
    ["host", "--port", "0", "--ui", "json"],
]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for variable in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(variable, raising=False)
    shutil.copytree(RELEASED, tmp_path / "home")


@pytest.fixture(params=["full disk", "closed pipe"])
def sink(request):
    """A descriptor that can't be written, and the message that this earns."""
    if request.param == "full disk":
        descriptor, message = (
            os.open("/dev/full", os.O_WRONLY),
            "Can't write the output: No space left on device.\n",
        )
    else:
        (reader, descriptor), message = os.pipe(), ""
        os.close(reader)
    yield descriptor, message
    os.close(descriptor)


def run_with(arguments, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.run([*COMMAND, *arguments], input="", text=True, timeout=PATIENCE, **streams)


@pytest.mark.sample(4)
@pytest.mark.parametrize("arguments", COMMANDS, ids=lambda words: " ".join(map(str, words))[:30])
def test_a_command_that_cannot_write_its_results_fails_plainly(arguments, sink):
    result = run_with(arguments, stdout=sink[0])
    errors = "".join(line for line in result.stderr.splitlines(True) if not line.startswith("Auditing"))
    assert (result.returncode, errors) == (1, sink[1])


@pytest.mark.sample(1)
@pytest.mark.parametrize("ui", ["text", "json"])
def test_a_game_that_cannot_be_shown_is_saved(ui, sink):
    result = run_with(["resume", "--name", "Ann", "--port", "0", "--ui", ui], stdout=sink[0])
    assert (result.returncode, sink[1] in result.stderr) == (4, True)
    assert result.stderr.splitlines()[-1].startswith("The game is saved. To go back to it: p2pfish resume")


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("arguments", "status", "results"),
    [(["audit", "missing", RECORD], 1, 1), (["host", "--rule", "wild"], 2, 0), (["--wrong"], 2, 0)],
)
def test_without_standard_error_the_results_and_the_status_stand(arguments, status, results, sink):
    result = run_with(arguments, stderr=sink[0])
    assert (result.returncode, result.stdout.count("Verdict: opened")) == (status, results)


@pytest.mark.thorough
def test_a_game_is_played_with_all_three_streams_closed():
    closing = ["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh"]
    host = ["host", "--port", "0", "--bots", "1", "--rule", "ranks=4", "--autoplay"]
    assert subprocess.run([*closing, *COMMAND, *host], timeout=PATIENCE).returncode == 0
