"""A LAN of network namespaces on a bridge, and p2pfish processes in them. No route leads out of it."""

import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from p2pfish import DEFAULT_PORT

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")
SECONDS = 150  # for anything that is waited for
EVENTS = ("ask", "give", "miss", "draw", "book", "declare", "pass")

_lans = count()


class Failed(Exception):
    pass


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


def ip(command: str) -> None:
    subprocess.run(["ip", *command.split()], check=True)


class Process:
    """p2pfish with JSON output. Unless it is on autoplay, its prompts for a move are answered at random."""

    def __init__(self, host: "Host", arguments: tuple[object, ...]) -> None:
        # Only the namespace confines it.
        environment = os.environ | {"P2PFISH_HOME": str(host.folder), "P2PFISH_INTERFACE": ""}
        command = host.command(sys.executable, "-m", "p2pfish", *arguments)
        self.name, self.lines = host.name, list[dict]()
        self._errors = host.folder.with_suffix(f".{time.monotonic_ns()}.err")
        pipe = subprocess.PIPE
        with self._errors.open("wb") as errors:
            self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=errors, env=environment)
        self._news = threading.Condition()
        self._has_ended = False
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        for text in self._process.stdout:
            line = json.loads(text) | {"at": time.monotonic()}
            with self._news:
                self.lines.append(line)
                self._news.notify_all()
            if line.get("type") == "prompt" and "missing" not in line:
                self.send(random.choice(line["moves"] or [self._declaration(line["hand"][0])]))
        with self._news:
            self._has_ended = True
            self._news.notify_all()

    def _declaration(self, card: str) -> dict:
        you = next(line["you"] for line in self.lines if line["type"] == "start")
        halves = [[rank + card[1] for rank in ranks] for ranks in ("234567", "9TJQKA")]
        cards = next(
            (half for half in halves if card in half and card[1] != "J"), ["8C", "8D", "8H", "8S", "RJ", "BJ"]
        )
        return {"move": "declare", "holders": dict.fromkeys(cards, you)}

    def send(self, move: dict) -> None:
        with suppress(OSError):
            self._process.stdin.write(json.dumps(move).encode() + b"\n")
            self._process.stdin.flush()

    def sees(self, *types: str, nth: int = 1, such_that: Callable[[dict], bool] = bool) -> dict:
        def found() -> list[dict]:
            return [line for line in self.lines if line["type"] in types and such_that(line)][nth - 1 :]

        with self._news:
            self._news.wait_for(lambda: found() or self._has_ended, SECONDS)
        require(
            found(),
            f"{self.name} never saw {types}. The end of their output: {self.lines[-3:]} {self.errors}",
        )
        return found()[0]

    def seconds_to_next_event(self, since: float) -> float:
        return self.sees(*EVENTS, such_that=lambda line: line["at"] > since)["at"] - since

    @property
    def errors(self) -> str:
        return self._errors.read_text()

    def finish(self, status: int = 0) -> list[dict]:
        with self._news:
            require(
                self._news.wait_for(lambda: self._has_ended, SECONDS),
                f"{self.name} is stuck: {self.lines[-3:]}",
            )
        actual = self._process.wait()
        require(
            actual == status and "Traceback" not in self.errors,
            f"{self.name} exited {actual}: {self.lines[-1:]} {self.errors}",
        )
        return self.lines

    def signal(self, number: int) -> None:
        self._process.send_signal(number)

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()


class Host:
    def __init__(self, stack: ExitStack, namespace: str, switch: str, number: int, folder: Path) -> None:
        self.name, self.number, self.folder = NAMES[number - 1], number, folder
        self.address = f"10.77.0.{number}"
        self._stack, self._namespace, self._switch = stack, namespace, switch
        folder.mkdir()

    @property
    def table_address(self) -> str:
        return f"{self.address}:{DEFAULT_PORT}"

    def command(self, *words: object) -> list[str]:
        return ["ip", "netns", "exec", self._namespace, *map(str, words)]

    def run(self, *arguments: object) -> Process:
        process = Process(self, arguments)
        self._stack.callback(process.kill)
        return process

    def play(self, *arguments: object, autoplay: bool = True) -> Process:
        return self.run(*arguments, "--name", self.name, "--ui", "json", *["--autoplay"] * autoplay)

    def ip(self, command: str) -> None:
        ip(f"-n {self._namespace} {command}")

    def set_port(self, setting: str) -> None:
        """Change this host's port on the switch."""
        ip(f"-n {self._switch} link set port{self.number} {setting}")

    def move_to(self, number: int) -> None:
        self.ip("address flush dev eth0")
        self.address = f"10.77.0.{number}"
        self.ip(f"address add {self.address}/24 dev eth0")
        self.ip(f"address add fe80::{number}/64 dev eth0 nodad")

    def drop_incoming(self, *matches: str) -> None:
        self.filter("input", *(f"{match} drop" for match in matches))

    def filter(self, hook: str, *rules: str) -> None:
        chain = f"chain {hook} {{ type filter hook {hook} priority 0; {'; '.join(rules)}; }}"
        subprocess.run(self.command("nft", f"table inet firewall {{ {chain}; }}"), check=True)

    @contextmanager
    def small_disk(self) -> Iterator[Callable[[], None]]:
        """Its profiles go on a disk of their own. This gives what fills it."""

        def fill() -> None:
            with suppress(OSError):
                (self.folder / "filler").write_bytes(bytes(2**21))

        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", self.folder], check=True)
        try:
            yield fill
        finally:
            subprocess.run(["umount", "--lazy", self.folder], check=True)

    def python(self, program: str) -> subprocess.Popen:
        """Start a program of the scenario's own, and wait for its first line."""
        pipe, command = subprocess.PIPE, self.command(sys.executable, "-uc", program)
        process = self._stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True))
        self._stack.callback(process.kill)
        require(process.stdout.readline(), f"this didn't start: {program}")
        return process

    def wait_until_up(self, *devices: str) -> None:
        """The kernel may take a second to note a carrier."""
        deadline = time.monotonic() + SECONDS
        for device in devices:
            while b"NO-CARRIER" in subprocess.check_output(self.command("ip", "link", "show", device)):
                require(time.monotonic() < deadline, f"{device} has no carrier")
                time.sleep(0.02)

    def connections_to(self, other: "Host") -> int:
        listing = subprocess.run(
            self.command("ss", "-tnH", "state", "established"), check=True, capture_output=True, text=True
        )
        peers = [line.split()[-1] for line in listing.stdout.splitlines()]
        return sum(other.address in peer or f"fe80::{other.number}]" in peer for peer in peers)


@contextmanager
def lan(size: int, ipv4: bool = True) -> Iterator[list[Host]]:
    """The bridge has a namespace of its own, so nothing touches this machine's network."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        prefix = f"p2pfish-{os.getpid()}-{next(_lans)}"

        def namespace(name: str) -> str:
            ip(f"netns add {prefix}-{name}")
            stack.callback(ip, f"netns delete {prefix}-{name}")
            return f"{prefix}-{name}"

        switch = namespace("switch")
        ip(f"-n {switch} link add bridge0 type bridge mcast_snooping 0")
        ip(f"-n {switch} link set bridge0 up")
        hosts = []
        for number, name in enumerate(NAMES[:size], 1):
            hosts.append(host := Host(stack, own := namespace(name), switch, number, folder / name))
            ip(f"-n {switch} link add port{number} type veth peer name eth0 netns {own}")
            host.set_port("master bridge0 up")
            host.ip("link set eth0 addrgenmode none")
            host.ip(f"address add fe80::{number}/64 dev eth0 nodad")
            if ipv4:
                host.ip(f"address add {host.address}/24 dev eth0")
            host.ip("link set eth0 up")
            host.ip("link set lo up")
        for host in hosts:
            host.wait_until_up("eth0")
        yield hosts
