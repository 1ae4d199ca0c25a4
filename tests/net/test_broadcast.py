import secrets
import sys
from dataclasses import replace
from ipaddress import IPv4Interface
from random import Random

import pytest
import trio
import trio.testing

from p2pfish.net import broadcast
from p2pfish.net.adapters import LOOPBACK
from p2pfish.net.advert import TABLES, Listing, advert_text
from p2pfish.net.broadcast import Asker, answer, answer_questions, parse_answer, question
from p2pfish.wire import limits

KIND, NONCE = TABLES.kind, bytes(range(8))
TEXT = {key.encode(): value.encode() for key, value in advert_text("🐟" * 40, bytes(32)).items()}
LISTING = Listing(f"p2pfish-01.{KIND}", 23474, TEXT, ("192.0.2.5",))
ANSWER = answer(KIND, NONCE, LISTING)


def test_the_longest_answer_is_read_and_is_no_larger_than_its_question():
    assert parse_answer(KIND, NONCE, ANSWER, "192.0.2.5") == LISTING
    assert len(ANSWER) <= len(question(KIND, NONCE))


@pytest.mark.parametrize(
    "datagram",
    [
        b"",
        ANSWER[:18],
        ANSWER[:-1],
        ANSWER + b"\x01a" * 200,
        answer(KIND, bytes(8), LISTING),
        ANSWER[:18] + b"\x01\xff",
    ],
    ids=["empty", "nameless", "cut", "long", "unasked", "bad name"],
)
def test_a_bad_answer_is_ignored(datagram):
    assert parse_answer(KIND, NONCE, datagram, "192.0.2.5") is None


def test_no_damage_to_an_answer_raises():
    random = Random(0)
    for _ in range(2000):
        damaged = bytearray(ANSWER[: random.randint(17, len(ANSWER) + 99)])
        damaged[random.randrange(16, len(damaged))] = random.randrange(256)
        if listing := parse_answer(KIND, NONCE, bytes(damaged), "192.0.2.5"):
            TABLES.parse(listing.text, listing.hosts, listing.port)


class Wire:
    """Stands in for every socket."""

    def __init__(self):
        self.sent = []
        self.deliver, self._incoming = trio.open_memory_channel(10_000)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    async def recvfrom(self, size):
        datagram, host = await self._incoming.receive()
        return datagram[:size], (host, 9)

    async def sendto(self, datagram, where):
        self.sent.append((datagram, where[0]))

    async def brings(self, *arrivals):
        for arrival in arrivals:
            self.deliver.send_nowait(arrival)
        await trio.testing.wait_all_tasks_blocked()


LAN = [replace(LOOPBACK, ips=(IPv4Interface("192.0.2.1/24"),))]


@pytest.fixture
def wire(monkeypatch):
    wire = Wire()
    monkeypatch.setattr(broadcast, "_bound", lambda host, port: wire)
    return wire


async def test_only_a_neighbours_whole_question_is_answered_and_not_too_often(wire, mock_clock, nursery):
    nursery.start_soon(answer_questions, KIND, LISTING, LAN)
    asked = question(KIND, NONCE)
    await wire.brings(
        *((asked, host) for host in ("198.51.100.2", "192.0.2.255")),
        *((bad, "192.0.2.2") for bad in (asked[:-1], asked + b"\0", question("_other.", NONCE), ANSWER)),
        *[(asked, "192.0.2.3")] * 100,
        (asked, "192.0.2.4"),
    )
    assert wire.sent == [(ANSWER, "192.0.2.3")] * limits.ANSWERS_PER_SECOND + [(ANSWER, "192.0.2.4")]


async def test_an_asker_keeps_only_so_many_and_forgets_the_silent(wire, autojump_clock, nursery):
    asker = Asker(KIND, lambda: None)
    nursery.start_soon(asker.run, LAN)
    await wire.brings()
    nonce = wire.sent[0][0][8:16]
    many = [answer(KIND, nonce, replace(LISTING, name=f"n{n}.{KIND}")) for n in range(40)]
    await wire.brings(*((datagram, host) for host in ("198.51.100.2", "192.0.2.2") for datagram in many))
    assert [listing.hosts for listing in asker.listings] == [("192.0.2.2",)] * limits.ANSWERS_PER_ADDRESS
    await wire.brings(*((datagram, f"192.0.2.{n}") for n in range(3, 9) for datagram in many))
    assert len(asker.listings) == limits.TABLES_HEARD
    await trio.sleep(10)
    assert asker.listings == []


@pytest.mark.skipif(sys.platform != "linux", reason="loopback may carry no broadcast")
async def test_every_host_on_one_computer_answers(nursery):
    kind, news = f"_t{secrets.token_hex(4)}._tcp.local.", trio.Semaphore(0)
    asker = Asker(kind, news.release)
    for port in (1, 2, 3):
        nursery.start_soon(answer_questions, kind, Listing(f"n{port}.{kind}", port, {}), [LOOPBACK])
    nursery.start_soon(asker.run, [LOOPBACK])
    with trio.fail_after(30):
        while len(asker.listings) < 3:
            await news.acquire()
    assert {(listing.port, listing.hosts) for listing in asker.listings} == {
        (n, ("127.0.0.1",)) for n in (1, 2, 3)
    }
