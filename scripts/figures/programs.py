"""This checkout and release 1.0.0 as real processes, each line of whose output is timed as it comes."""

import json
import os
import re
import selectors
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

RELEASE = "5e7fd8c"  # 1.0.0
PATIENCE = 120
_ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Program:
    name: str
    script: Path

    @property
    def home(self) -> Path:
        return Path(os.environ["P2PFISH_HOME"], self.name)

    def start(self, *arguments: object) -> "subprocess.Popen[bytes]":
        """Each name has a data folder of its own, as it would on a computer of its own."""
        name = str(arguments[arguments.index("--name") + 1]) if "--name" in arguments else ""
        environment = os.environ | {"P2PFISH_HOME": str(self.home / name), "PYTHONPATH": ""}
        command, pipe = [self.script, *map(str, arguments)], subprocess.PIPE
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment)

    def seconds(self, *arguments: object) -> float:
        began, process = time.monotonic(), self.start(*arguments)
        process.communicate()
        if process.returncode:
            raise RuntimeError(f"{self.name} {arguments} ended with {process.returncode}")
        return time.monotonic() - began


CURRENT = Program("current", Path(sys.executable).with_name("p2pfish"))


@cache
def _installed() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory()
    for words in (
        ["venv", "--python", sys.executable, folder.name],
        ["pip", "install", "--compile-bytecode", "--python", folder.name, f"git+{_ROOT.as_uri()}@{RELEASE}"],
    ):
        subprocess.run(["uv", "-q", *words], check=True)
    return folder


def released() -> Program:
    return Program("1.0.0", Path(_installed().name, "bin", "p2pfish"))


def cpu(process: "subprocess.Popen[Any]") -> float:
    """The seconds of all its threads. This is the id that clock_getcpuclockid gives."""
    return time.clock_gettime(~process.pid << 3 | 2)


def megabytes(process: "subprocess.Popen[Any]", field: str) -> float:
    return (
        int(re.findall(rf"{field}:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[0]) * 1.024e-3
    )


class Line(NamedTuple):
    at: float
    player: int
    said: dict[str, Any]

    @property
    def type(self) -> str:
        return str(self.said["type"])


class Crowd:
    """JSON seats of one program, numbered as they are added. Use it in a `with` block, which ends them."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.processes: list[subprocess.Popen[bytes]] = []
        self._selector = selectors.DefaultSelector()
        self._lines: deque[Line] = deque()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self.processes:
            process.kill()
            process.communicate()
        self._selector.close()

    def add(self, *arguments: object) -> int:
        self.processes.append(process := self.program.start(*arguments, "--ui", "json"))
        self._selector.register(process.stdout, selectors.EVENT_READ, (len(self.processes) - 1, bytearray()))
        return len(self.processes) - 1

    def cpu(self) -> float:
        return sum(map(cpu, self.processes))

    def send(self, player: int, move: dict[str, Any]) -> float:
        now = time.monotonic()
        os.write(self.processes[player].stdin.fileno(), json.dumps(move).encode() + b"\n")
        return now

    def lines(self) -> Iterator[Line]:
        while True:
            while self._lines:
                yield self._lines.popleft()
            if not (ready := self._selector.select(PATIENCE)):
                raise TimeoutError(f"{self.program.name} has stalled")
            now = time.monotonic()
            for key, _ in ready:
                player, unread = key.data
                if not (data := os.read(key.fd, 1 << 20)):
                    self._selector.unregister(key.fileobj)
                *whole, unread[:] = (unread + data).split(b"\n")
                self._lines += (Line(now, player, json.loads(line)) for line in whole)

    def until(self, is_last: Callable[[Line], object]) -> list[Line]:
        heard = []
        for line in self.lines():
            heard.append(line)
            if is_last(line):
                break
        return heard

    def next(self, *types: str) -> Line:
        return self.until(lambda line: line.type in types)[-1]
