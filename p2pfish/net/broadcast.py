"""Finding by IPv4 broadcast, for networks that drop multicast: a question to all, answered to the asker.

question: "p2pfish?", 8 random bytes, the service's kind, and zeros up to the full size
answer:   "p2pfish!", those 8 bytes, the port, and strings as in a TXT record: the instance, each key=value
"""

import secrets
import socket
import sys
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from ipaddress import IPv4Address, IPv4Interface
from itertools import chain, repeat

import trio

from p2pfish import DEFAULT_PORT
from p2pfish.net.adapters import Adapter
from p2pfish.net.advert import Listing
from p2pfish.net.beat import next_beat
from p2pfish.wire import limits

PORT = DEFAULT_PORT
_QUESTION, _ANSWER = b"p2pfish?", b"p2pfish!"
_FIRST_PAUSES = (0.3, 0.7)  # Wi-Fi doesn't resend a lost broadcast
_PAUSE_SECONDS = 2
_FORGET_SECONDS = 7  # three questions without an answer


def question(kind: str, nonce: bytes) -> bytes:
    """Padded, so that no answer is larger, and a forged sender gains nothing."""
    return (_QUESTION + nonce + kind.encode()).ljust(limits.DATAGRAM_BYTES, b"\0")


def answer(kind: str, nonce: bytes, listing: Listing) -> bytes:
    strings = [listing.name.removesuffix(f".{kind}").encode()]
    strings += [key + b"=" + (value or b"") for key, value in listing.text.items()]
    return _ANSWER + nonce + listing.port.to_bytes(2) + b"".join(bytes([len(s)]) + s for s in strings)


def parse_answer(kind: str, nonce: bytes, datagram: bytes, sender: str) -> Listing | None:
    """It names no address, so nobody can point others at a third computer."""
    if not datagram.startswith(_ANSWER + nonce) or len(datagram) > limits.DATAGRAM_BYTES:
        return None
    port, rest, strings = int.from_bytes(datagram[16:18]), datagram[18:], []
    while rest and rest[0] < len(rest):
        strings.append(rest[1 : 1 + rest[0]])
        rest = rest[1 + rest[0] :]
    if rest or not strings or not strings[0].replace(b"-", b"").isalnum():
        return None
    text = {key: value for key, _, value in (string.partition(b"=") for string in strings[1:])}
    return Listing(f"{strings[0].decode()}.{kind}", port, text, (sender,))


@contextmanager
def _bound(host: IPv4Address, port: int) -> Iterator[trio.socket.SocketType]:
    with socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        if port:  # every host on this computer shares it, and each gets a copy of a broadcast
            udp.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            if sys.platform == "darwin":
                udp.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        udp.bind((str(host), port))
        with trio.socket.from_stdlib_socket(udp) as wrapped:
            yield wrapped


async def _from_neighbours(
    udp: trio.socket.SocketType, own: IPv4Interface
) -> AsyncIterator[tuple[bytes, tuple[str, int]]]:
    """A flood waits in the system's buffer, and overflows there."""
    while True:
        second_ends = trio.current_time() + 1
        for _ in range(limits.DATAGRAMS_PER_SECOND):
            try:
                datagram, sender = await udp.recvfrom(limits.DATAGRAM_BYTES + 1)
            except OSError:  # how Windows reports a datagram that is too long, or an earlier one that bounced
                continue
            if own.network[0] < IPv4Address(sender[0]) < own.network[-1]:
                yield datagram, sender
        await trio.sleep_until(second_ends)


async def answer_questions(kind: str, listing: Listing, adapters: Sequence[Adapter]) -> None:
    """On each subnet where the port can be had, until cancelled."""
    async with trio.open_nursery() as nursery:
        for adapter in adapters:
            for own in adapter.broadcasting:
                nursery.start_soon(_answer_on, own, kind, listing)


async def _answer_on(own: IPv4Interface, kind: str, listing: Listing) -> None:
    with suppress(OSError), ExitStack() as stack:
        mouth = ear = stack.enter_context(_bound(own.ip, PORT))
        if sys.platform != "win32":  # which hands a broadcast to a socket on the adapter's own address
            ear = stack.enter_context(_bound(own.network.broadcast_address, PORT))
        second, answered = 0, Counter[str]()
        async for datagram, sender in _from_neighbours(ear, own):
            if second != (second := int(trio.current_time())):
                answered.clear()
            nonce = datagram[8:16]
            if datagram == question(kind, nonce) and answered[sender[0]] < limits.ANSWERS_PER_SECOND:
                answered[sender[0]] += 1
                with suppress(OSError):
                    await mouth.sendto(answer(kind, nonce, listing), sender)


class Asker:
    """Keeps asking, since a host says nothing unless asked."""

    def __init__(self, kind: str, on_change: Callable[[], None]) -> None:
        self._kind = kind
        self._on_change = on_change
        self._nonce = secrets.token_bytes(8)
        self._answers: dict[tuple[str, str], tuple[Listing, float]] = {}  # by name and sender, with when

    @property
    def listings(self) -> list[Listing]:
        return [listing for listing, _ in self._answers.values()]

    def forget(self, name: str) -> None:
        self._answers = {key: kept for key, kept in self._answers.items() if key[0] != name}

    async def run(self, adapters: Sequence[Adapter]) -> None:
        self._answers.clear()
        self._on_change()
        async with trio.open_nursery() as nursery:
            for adapter in adapters:
                for own in adapter.broadcasting:
                    nursery.start_soon(self._ask_on, own)

    async def _ask_on(self, own: IPv4Interface) -> None:
        with suppress(OSError), _bound(own.ip, 0) as udp:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self._listen, udp, own)
                for pause in chain(_FIRST_PAUSES, repeat(_PAUSE_SECONDS)):
                    with suppress(OSError):  # a kill switch may yet be turned off
                        await udp.sendto(question(self._kind, self._nonce), (str(own.network[-1]), PORT))
                    await trio.sleep_until(next_beat(pause))
                    self._forget_the_silent()

    async def _listen(self, udp: trio.socket.SocketType, own: IPv4Interface) -> None:
        async for datagram, (sender, _) in _from_neighbours(udp, own):
            if listing := parse_answer(self._kind, self._nonce, datagram, sender):
                self._note(listing, sender)

    def _note(self, listing: Listing, sender: str) -> None:
        before, _ = self._answers.get((listing.name, sender), (None, 0))
        theirs = sum(host == sender for _, host in self._answers)
        if before or (len(self._answers) < limits.TABLES_HEARD and theirs < limits.ANSWERS_PER_ADDRESS):
            self._answers[listing.name, sender] = listing, trio.current_time()
            if listing != before:
                self._on_change()

    def _forget_the_silent(self) -> None:
        since = trio.current_time() - _FORGET_SECONDS
        fresh = {key: (listing, when) for key, (listing, when) in self._answers.items() if when > since}
        if len(fresh) < len(self._answers):
            self._answers = fresh
            self._on_change()
