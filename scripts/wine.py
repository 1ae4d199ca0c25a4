"""Plays a Windows Python under Wine against this one, on loopback: python -m scripts.wine

It needs Linux on x86-64, uv, micromamba, and Debian's wine and wine64. The Windows Python is conda-forge's.
"""

import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import chdir, contextmanager
from pathlib import Path
from threading import Timer

CHECKOUT = Path(__file__).parents[1]
PYTHON = "3.11"
PATIENCE = 120  # seconds for one command
LINUX = [sys.executable, "-m", "p2pfish"]
WINDOWS = ["wine", r"python\python.exe", "-m", "p2pfish"]
PERSIAN = "علی\u200cرضا"

# The Windows Python runs this as it starts.
SHIMS = """
# trio asks which socket lies under a firewall's wrapper. Wine has no wrappers, and refuses the question.
from trio._core import _io_windows as io
underlying = io._get_underlying_socket
io._get_underlying_socket = lambda sock, which=None: underlying(sock)
"""


def forwarding_dll(name, target):
    """A DLL with no code, whose one function is another DLL's. It has one section: the table of exports."""
    base, name, target = 0x1000, f"{name}\0".encode(), f"{target}\0".encode()
    tables, strings = base + 40, base + 50
    exports = struct.pack("<12x7I", strings, 1, 1, 1, tables, tables + 4, tables + 8)
    exports += struct.pack("<IIH", strings + len(name), strings, 0) + name + target
    headers = struct.pack("<2s58xI", b"MZ", 64)
    headers += struct.pack("<4sHH12xHH", b"PE", 0x8664, 1, 240, 0x2022)  # a DLL for x86-64
    headers += struct.pack("<H22xQII8xH6xII4xH38x", 0x20B, 0x180000000, base, 512, 6, 2 * base, 512, 3)
    headers += struct.pack("<III120x", 16, base, len(exports))
    headers += struct.pack("<8s4I12xI", b".edata", len(exports), base, 512, 512, 0x40000040)
    return headers.ljust(512, b"\0") + exports.ljust(512, b"\0")


def call(*words):
    options = {"stdin": subprocess.DEVNULL, "capture_output": True, "encoding": "utf-8", "timeout": PATIENCE}
    result = subprocess.run(words, **options)
    require(result.returncode == 0, f"{words} ended with status {result.returncode}\n{result.stderr}")
    return result.stdout


def require(is_true, fault):
    if not is_true:
        sys.exit(f"FAILED: {fault}")


def install():
    conda = "--platform", "win-64", "--override-channels", "-c", "conda-forge"
    call("micromamba", "create", "-qy", "-p", Path("python").absolute(), *conda, f"python={PYTHON}")
    packages = Path("python", "Lib", "site-packages")
    system = "--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON
    call("uv", "build", "-q", "--wheel", "-o", ".", CHECKOUT)
    call("uv", "pip", "install", "-q", "--target", packages, *system, *Path().glob("*.whl"))
    (packages / "sitecustomize.py").write_text(SHIMS)
    # cryptography takes its random bytes from a DLL that Wine 8 lacks. This is the older name for them.
    Path("python", "bcryptprimitives.dll").write_bytes(
        forwarding_dll("ProcessPrng", "advapi32.SystemFunction036")
    )
    call("wine", "winecfg", "-v", "win10")
    version = call(*WINDOWS[:2], "-c", "import platform as p; print(p.python_version(), p.platform())")
    print(f"Python {version.strip()}, under {call('wine', '--version').strip()}", flush=True)


@contextmanager
def playing(command, *words):
    """Yields a function that waits for the player's next line of some type."""
    words = [*command, *words, "--port", "0", "--autoplay", "--ui", "json"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as player:

        def next_line(kind):
            line = next((line for line in map(json.loads, player.stdout) if line["type"] == kind), None)
            require(line, f"{words} ended before its '{kind}' line")
            return line

        watchdog = Timer(PATIENCE, player.kill)
        watchdog.start()
        try:
            yield next_line
            require(player.wait() == 0, f"{words} ended with status {player.returncode}")
        finally:
            watchdog.cancel()
            player.kill()


def play(title, hosting, joining, *options):
    """Each side saves its record in this folder."""
    host_words = "host", "--name", "Ann", "--record", f"{title}, host.p2pfish", *options
    join_words = "join", "--name", PERSIAN, "--record", f"{title}, joiner.p2pfish"
    with (
        ThreadPoolExecutor() as pool,  # both are read at once, or one's full pipe would stop the game
        playing(hosting, *host_words) as host,
        playing(joining, *join_words, host("table")["address"]) as joiner,
    ):
        ends = [end.result() for end in as_completed([pool.submit(host, "end"), pool.submit(joiner, "end")])]
    require([end["verdict"] for end in ends] == ["opened"] * 2, f"the game ended {ends}")
    print(f"{title}: played to the end", flush=True)


def check_audit():
    records = sorted(map(str, Path().glob("*.p2pfish")))
    here, there = (
        list(map(json.loads, call(*words, "--json").splitlines()))
        for words in ([*LINUX, "audit", *records], [*WINDOWS, "audit", "*.p2pfish"])
    )
    require(here == there, "the two systems' audits differ")
    require(all(r["verdict"] == "opened" and PERSIAN in r["seats"] for r in here), f"the audit says {here}")
    print(f"audit *.p2pfish: the same on both systems, for {len(here)} records", flush=True)


def check_nul():
    """A menu that takes NUL for a keyboard asks it for a number."""
    menu = "import sys; from p2pfish.ui.console import desktop; desktop.can_open_browser = bool"
    Path("menu.py").write_text(
        f"{menu}\nfrom p2pfish.cli.main import main\nprint(sys.stdin.isatty())\nmain([])"
    )
    claim, _, shown = call("wine", "cmd", "/c", rf"{WINDOWS[1]} menu.py < NUL").partition("\n")
    require(claim == "True", "NUL doesn't claim to be a terminal here, so this shows nothing")
    require("p2pfish join" in shown and "Type a number" not in shown, f"NUL got this menu:\n{shown}")
    print("< NUL: not taken for a terminal", flush=True)


def main():
    for program in ("uv", "micromamba", "wine", "wineserver"):
        require(shutil.which(program), f"{program} is not on the PATH")
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ |= {"P2PFISH_HOME": "home", "P2PFISH_INTERFACE": "127.0.0.1"}
        os.environ |= {"WINEPREFIX": f"{folder}/wine", "WINEDEBUG": "-all"}
        os.environ["WINEDLLOVERRIDES"] = (
            "mscoree,mshtml,winemenubuilder.exe="  # no downloads, no menu entries
        )
        try:
            install()
            play("go fish, hosted on linux", LINUX, WINDOWS)
            play("fish, hosted on windows", WINDOWS, LINUX, "--game", "fish", "--bots", "4")
            check_audit()
            check_nul()
        finally:
            subprocess.run(["wineserver", "--kill"])  # that of this WINEPREFIX alone


if __name__ == "__main__":
    main()
