from contextlib import asynccontextmanager, suppress
from datetime import datetime
from unittest.mock import AsyncMock, Mock

import pytest
import trio
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey
from cryptography.hazmat.primitives.serialization import Encoding

from p2pfish.crypto.identity import Identity
from p2pfish.net import handshake
from p2pfish.net.addresses import Address
from p2pfish.net.endpoint import open_endpoint
from p2pfish.net.link import LinkClosed
from p2pfish.net.network import Network, Unreachable
from p2pfish.problem import Problem
from p2pfish.wire import limits

ANN, BO, CY = (Identity(bytes([n]) * 32) for n in (1, 2, 3))
LOOPBACK = Network("127.0.0.1")


@asynccontextmanager
async def listening(identity=ANN):
    """Its address, and a channel of the links that it accepts."""
    accepted, links = trio.open_memory_channel(10)
    async with open_endpoint(identity, LOOPBACK) as endpoint:
        yield Address("127.0.0.1", endpoint.listen(0, accepted.send)), links


async def test_a_link_proves_both_identities_and_keeps_order():
    async with listening() as (address, links), open_endpoint(BO, LOOPBACK) as bo:
        outgoing = await bo.dial([address], ANN.public)
        frames = [b"one", bytes(limits.FRAME_BYTES), b"three"]
        for frame in frames:
            outgoing.send(frame)
        incoming = await links.receive()
        assert (outgoing.peer, incoming.peer) == (ANN.public, BO.public)
        assert [await incoming.receive() for _ in frames] == frames
        outgoing.send(bytes(limits.FRAME_BYTES + 1))
        with pytest.raises(LinkClosed):
            await incoming.receive()


@pytest.mark.parametrize("is_alive", [True, False])
async def test_a_link_is_closed_if_and_only_if_it_falls_silent(monkeypatch, is_alive):
    monkeypatch.setattr(limits, "PING_SECONDS", 0.2)
    async with listening() as (address, links), open_endpoint(BO, LOOPBACK) as bo:
        outgoing, incoming = await bo.dial([address], ANN.public), await links.receive()
        outgoing.keep_alive()
        if is_alive:
            incoming.keep_alive()

        async def listen(link):
            with suppress(LinkClosed):
                raise AssertionError(await link.receive())

        with trio.move_on_after(1.5 if is_alive else 30):
            async with trio.open_nursery() as nursery:
                nursery.start_soon(listen, incoming)
                nursery.start_soon(listen, outgoing)
        assert outgoing.closed.is_set() != is_alive


async def test_a_frame_that_may_wait_goes_out_with_the_next_ping():
    async with listening() as (address, links), open_endpoint(BO, LOOPBACK) as bo:
        outgoing, incoming = await bo.dial([address], ANN.public), await links.receive()
        outgoing.send(b"spare", may_wait=True)
        with trio.move_on_after(0.2):
            raise AssertionError(await incoming.receive())
        outgoing.keep_alive()
        assert await incoming.receive() == b"spare"


async def test_of_several_addresses_the_one_with_the_right_identity_is_kept():
    async with listening(CY) as (wrong, _), listening() as (right, _), open_endpoint(BO, LOOPBACK) as bo:
        assert (await bo.dial([wrong, right], ANN.public)).address == right
        with pytest.raises(Unreachable, match="somebody else"):
            await bo.dial([wrong], ANN.public)


@pytest.mark.parametrize("fraud", ["another's key", "a signature for another listener"])
async def test_a_dialler_cannot_pass_for_somebody_else(fraud):
    class Impostor:
        public = CY.public

        def sign(self, label, certificate, nonce):
            return (
                BO.sign(label, certificate, nonce)
                if fraud == "another's key"
                else CY.sign(label, bytes(32), nonce)
            )

    async with listening() as (address, links), open_endpoint(Impostor(), LOOPBACK) as impostor:
        with pytest.raises(LinkClosed):
            await (await impostor.dial([address], None)).receive()
        with pytest.raises(trio.WouldBlock):
            links.receive_nowait()


async def test_something_that_is_not_p2pfish_is_named(nursery):
    async def web_server(stream):
        await stream.send_all(b"HTTP/1.1 400 Bad Request\r\n\r\n")

    listener = LOOPBACK.listen(0)
    await nursery.start(trio.serve_listeners, web_server, [listener])
    async with open_endpoint(BO, LOOPBACK) as bo:
        with pytest.raises(Unreachable, match="not p2pfish"):
            await bo.dial([Address(*listener.socket.getsockname())], None)


async def test_garbage_does_not_stop_a_listener():
    async with listening() as (address, links), open_endpoint(BO, LOOPBACK) as bo:
        async with await trio.open_tcp_stream(*address) as stream:
            await stream.send_all(b"GET / HTTP/1.1\r\n\r\n")
        await bo.dial([address], ANN.public)
        assert (await links.receive()).peer == BO.public


async def test_a_port_that_is_taken():
    async with listening() as (address, _):
        with pytest.raises(Problem, match="in use"):
            LOOPBACK.listen(address.port)
        async with LOOPBACK.listen(None, usual=address.port) as other:
            assert other.socket.getsockname()[1] != address.port


async def test_idle_connections_keep_nobody_out_and_evict_no_player(monkeypatch):
    monkeypatch.setattr(limits, "VISITORS", 4)
    async with listening() as (address, links), open_endpoint(BO, LOOPBACK) as bo:
        playing = await bo.dial([address], ANN.public)
        (seated := await links.receive()).is_visitor = False
        idle = [await trio.open_tcp_stream(*address) for _ in range(10)]
        await bo.dial([address], ANN.public)
        assert (await links.receive()).peer == BO.public
        assert await idle[0].receive_some() == b""
        playing.send(b"still here")
        assert await seated.receive() == b"still here"


@pytest.mark.parametrize("is_visitor", [True, False])
async def test_a_visitor_may_say_little_and_a_player_only_so_fast(monkeypatch, is_visitor):
    monkeypatch.setattr(limits, "FRAMES_PER_SECOND", 30)
    async with listening() as (address, links), open_endpoint(BO, LOOPBACK) as bo:
        outgoing, incoming, taken = await bo.dial([address], ANN.public), await links.receive(), 0
        incoming.is_visitor = is_visitor
        for _ in range(100):
            outgoing.send(b"frame")
        with suppress(LinkClosed), trio.move_on_after(30 if is_visitor else 0.9):
            while await incoming.receive():
                taken += 1
        assert taken <= (limits.VISITOR_FRAMES if is_visitor else 30)
        assert incoming.closed.is_set() == is_visitor


@pytest.mark.parametrize(
    "key", [X25519PublicKey.from_public_bytes(ANN.public), Ed25519PublicKey.from_public_bytes(bytes(32))]
)
def test_a_certificate_must_hold_a_sound_identity(key):
    name, day = x509.Name([]), datetime(2000, 1, 1)
    certificate = x509.CertificateBuilder(name, name, key, 1, day, day).sign(ANN.private_key, None)
    with pytest.raises(Unreachable):
        handshake._identity_in(certificate.public_bytes(Encoding.DER))


@pytest.mark.parametrize(
    "hello", [b"p2pfisH\x00\x02" + bytes(32), b"p2pfish\x00\x02" + bytes(31), b"p2pfish\x01"]
)
async def test_a_hello_must_have_its_form(hello):
    with pytest.raises(Unreachable, match="not p2pfish"):
        await handshake._read_hello(Mock(receive=AsyncMock(return_value=hello)), 32)
