"""Installs p2pfish outside the checkout and plays a game with it: python -m scripts.installs [WAY…]

The ways are wheel, git, pipx and uv-tool. All need uv, and `git` takes the last commit.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from p2pfish.ui.web.assets import assets

CHECKOUT = Path(__file__).parents[1]
BIN = "Scripts" if sys.platform == "win32" else "bin"


def call(*words, **options):
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


def by_pip(folder, source):
    call(sys.executable, "-m", "venv", folder / "venv")
    call(folder / "venv" / BIN / "python", "-m", "pip", "install", "-q", source)
    return folder / "venv" / BIN


def wheel(folder):
    call("uv", "build", "-q", "-o", folder, CHECKOUT)  # by way of the source distribution
    return by_pip(folder, next(folder.glob("*.whl")))


def git(folder):
    return by_pip(folder, f"git+{CHECKOUT.as_uri()}")


def pipx(folder):
    places = {"PIPX_HOME": folder / "pipx", "PIPX_BIN_DIR": folder / "bin", "PIPX_MAN_DIR": folder / "man"}
    call("uv", "tool", "run", "-q", "pipx", "install", "-q", CHECKOUT, env=os.environ | places)
    return folder / "bin"


def uv_tool(folder):
    places = {"UV_TOOL_DIR": folder / "tools", "UV_TOOL_BIN_DIR": folder / "bin"}
    call("uv", "tool", "install", "-q", CHECKOUT, env=os.environ | places)
    return folder / "bin"


def require(is_true, fault):
    if not is_true:
        sys.exit(f"FAILED: {fault}")


def check_game(command):
    table = "--bots", "2", "--level", "expert", "--faces", "animals"
    played = call(command, "host", *table, "--autoplay", "--ui", "json", input="")
    end = json.loads(played.splitlines()[-1])
    require(end["verdict"] == "opened", f"the game ended {end['verdict']}")
    call(command, "audit", end["record"], "--html", "replay.html")
    for name in ("verifier.html", "verifier.mjs"):
        call(command, "verifier", name)
    checked = json.loads(call("node", "verifier.mjs", end["record"]))
    require(checked["winners"] == end["winners"], "the second verifier has other winners")
    call(command, "arena", "--game", "fish", "--games", "1", "expert", "normal")  # it has other weights
    for game in ("go-fish", "fish"):
        text = call(command, "host", "--game", game, input="rules\nquit\n")
        require("When a player leaves" in text, f"the rules of {game} are missing")


def check_page(command):
    fetch = build_opener(ProxyHandler({})).open
    with subprocess.Popen([command, "--no-open"], stdout=subprocess.PIPE, encoding="utf-8") as program:
        try:
            url = program.stdout.readline().strip()
            require(b"main.js" in fetch(url).read(), "the page is missing")
            for name, own in assets().items():
                require(fetch(urljoin(url, f"/static/{name}")).read() == own, f"{name} is not the checkout's")
            labels = json.loads(fetch(urljoin(url, "/static/labels?language=ar")).read())
            require(labels["is_right_to_left"] and labels["labels"], "the translations are missing")
        finally:
            program.terminate()


WAYS = {"wheel": wheel, "git": git, "pipx": pipx, "uv-tool": uv_tool}

if __name__ == "__main__":
    os.environ.pop("PYTHONPATH", None)
    for way in sys.argv[1:] or WAYS:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            os.environ |= {"P2PFISH_HOME": folder, "P2PFISH_INTERFACE": "127.0.0.1", "PYTHONUTF8": "1"}
            installed = WAYS[way](Path(folder)) / "p2pfish"
            check_game(installed)
            check_page(installed)
            os.chdir(CHECKOUT)
        print(f"{way}: played a game, and has its rules, its page, its cards and its languages", flush=True)
