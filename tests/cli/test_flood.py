"""A game beside a local client that is no member, and means it harm."""

import os
import socket
import ssl
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

import pytest

from tests.support.processes import JsonPlayer

CONNECTIONS = 400


def with_tls(connection):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context.wrap_socket(connection)


def pester(port, is_over, counts):
    """Keeps hundreds of connections open, replacing the oldest, each with one of five bad habits."""
    random, held = Random(0), []
    while not is_over.is_set():
        with suppress(OSError):
            connection = socket.create_connection(("127.0.0.1", port), timeout=2)
            habit = random.choice(["idle", "idle", "dribble", "garbage", "oversize", "endless"])
            held.append(
                (
                    connection := with_tls(connection) if habit in ("oversize", "endless") else connection,
                    habit,
                )
            )
            counts[habit] = counts.get(habit, 0) + 1
            if habit == "dribble":
                connection.send(b"\x16\x03\x01\x3f\xff")  # the start of a long TLS record
            elif habit == "garbage":
                connection.send(random.randbytes(5000))
            elif habit != "idle":
                connection.send((2**31 if habit == "oversize" else 2**16).to_bytes(4) + bytes(60_000))
        for connection, habit in random.sample(held, min(len(held), 5)):
            with suppress(OSError):
                connection.send(b"\x01" * (habit == "dribble"))
        if len(held) > CONNECTIONS:
            held.pop(0)[0].close()
            time.sleep(0.005)
    for connection, _ in held:
        connection.close()


def peak_megabytes(process):
    (line,) = [
        line for line in Path(f"/proc/{process.pid}/status").read_text().splitlines() if "VmHWM" in line
    ]
    return int(line.split()[1]) / 1000


@pytest.mark.thorough
@pytest.mark.skipif(not os.path.isdir("/proc/self"), reason="reads the peak memory from /proc")  # noqa: PTH112
def test_a_game_begins_and_finishes_under_a_flood():
    is_over, counts = threading.Event(), {}
    with ExitStack() as stack:
        ann = stack.enter_context(JsonPlayer("host", "--name", "Ann", "--port", 0, "--autoplay"))
        table = ann.next("table")
        flood = threading.Thread(target=pester, args=(table["port"], is_over, counts))
        flood.start()
        stack.callback(flood.join)
        stack.callback(is_over.set)
        while sum(counts.values()) < CONNECTIONS:
            assert flood.is_alive()
            time.sleep(0.05)
        bo = stack.enter_context(JsonPlayer("join", table["address"], "--name", "Bo", "--autoplay"))
        for _ in range(12):
            ann.next("book")
        megabytes = peak_megabytes(ann.process)
        assert [player.next("end")["verdict"] for player in (ann, bo)] == ["opened", "opened"]
        assert ann.finish() == (0, "")
    print(f"{megabytes:.0f} MB at most, with these connections: {counts}")
    assert megabytes < 200
