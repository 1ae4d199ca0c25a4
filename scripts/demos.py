#!/usr/bin/env python3
"""Runs `p2pfish demo` for each table size and each option, and prints its time, memory and record size.

Fails unless every game ends `opened`. Needs Linux. Give --sizes to leave out the options.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from p2pfish.rules.option_types import Choice, spell
from p2pfish.rules.options import GAMES

SIZES = [
    *(f"--seats {seats}" for seats in range(2, 7)),
    "--game fish",
    *(f"--game fish --rule deck=48 --seats {seats}" for seats in (4, 6, 8)),
]
OPTIONS = [
    f"--game {kind.name} --rule {option.name}={spell(value)}"
    for kind in GAMES.values()
    for option in kind.options
    for value in (list(option.values)[1:] if isinstance(option, Choice) else [2])
]


def measure(arguments: str, record: Path) -> None:
    began = time.monotonic()
    command = [sys.executable, "-m", "p2pfish", "demo", *arguments.split(), "--record", record]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as demo:
        narration = demo.stdout.read()
        usage = os.wait4(demo.pid, 0)[2]
    if b"Verdict: opened" not in narration:
        sys.exit(f"FAILED: p2pfish demo {arguments}")
    seconds, megabytes, kilobytes = (
        time.monotonic() - began,
        usage.ru_maxrss / 1024,
        record.stat().st_size / 1024,
    )
    print(
        f"{arguments:42} opened {seconds:5.1f} s {megabytes:4.0f} MiB, record {kilobytes:5.0f} KiB",
        flush=True,
    )


if __name__ == "__main__":
    for table in SIZES if "--sizes" in sys.argv else SIZES + OPTIONS:
        with tempfile.TemporaryDirectory() as folder:
            measure(table, Path(folder, "demo.p2pfish"))
