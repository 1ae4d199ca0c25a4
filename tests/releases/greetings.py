"""How other releases greet, written out, so that no test needs one installed."""

import ssl
from contextlib import suppress

import trio

from p2pfish import LINK_VERSION
from p2pfish.crypto.hashing import digest
from p2pfish.net.addresses import Address
from p2pfish.net.handshake import Credentials
from p2pfish.net.link import Link, LinkClosed
from p2pfish.net.network import Network

NEWER = LINK_VERSION + 1


def hello(version, rest):
    return b"p2pfish" + version.to_bytes(2) + rest


async def secured(address, *protocols):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    if protocols:
        context.set_alpn_protocols(protocols)
    stream = trio.SSLStream(await trio.open_tcp_stream(*address), context)
    await stream.do_handshake()
    return stream


async def dial_as_first_release(address, nursery):
    """Returns the hello, from which 1.0.0 words its own advice to upgrade."""
    link = Link(await secured(address), nursery)
    frame = await link.receive()
    link.close()
    return frame


async def dial_as(version, identity, address, nursery, protocols=("p2pfish",), claimed=None):
    stream = await secured(address, *protocols)
    link = Link(stream, nursery)
    nonce = (await link.receive())[9:]
    signature = identity.sign("link", digest("certificate", stream.getpeercert(binary_form=True)), nonce)
    link.send(hello(version, (claimed or identity.public) + signature))
    with suppress(LinkClosed):
        await link.receive()


def listen_as(version, identity, nursery):
    """Its address, and a list that gains each dialler's answer."""
    context, answers = Credentials(identity).context, []
    context.set_alpn_protocols(["none"])  # 1.0.0 takes no notice of what is offered

    async def greet(tcp):
        with suppress(LinkClosed, trio.BrokenResourceError, OSError):
            stream = trio.SSLStream(tcp, context, server_side=True)
            await stream.do_handshake()
            link = Link(stream, nursery)
            link.send(hello(version, bytes(32)))
            answers.append(await link.receive())

    listener = Network("127.0.0.1").listen(0)
    nursery.start_soon(trio.serve_listeners, greet, [listener])
    return Address(*listener.socket.getsockname()), answers
