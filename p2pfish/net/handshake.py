"""TLS 1.3 between two keys.

Python's `ssl` can't accept an unknown client certificate. So only the listener shows one, and the dialler
signs that certificate's hash together with the listener's nonce.
"""

import datetime
import secrets
import ssl
import tempfile
from contextlib import suppress
from pathlib import Path

import trio
from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from p2pfish import LINK_VERSION
from p2pfish.crypto.hashing import digest
from p2pfish.crypto.identity import Identity, is_acceptable, is_signed
from p2pfish.crypto.link_keys import LinkKeys
from p2pfish.net.link import PING, Link, LinkClosed
from p2pfish.net.network import Unreachable, notice_silence
from p2pfish.net.tls import BROKEN, TlsStream
from p2pfish.problem import Problem
from p2pfish.words.phrase import Phrase

# The first frame each way starts with this and two bytes of version, in every version of the protocol.
_MAGIC = b"p2pfish"
_ALPN = "p2pfish"  # a dialler that offers it in TLS answers any hello, even one of another version
_STRANGER = Phrase("fault.stranger")
_HOLD_SECONDS = 0.3
_HANG_UP_SECONDS = 1


class OtherVersion(Unreachable):
    def __init__(self, theirs: int, host: str, peer: bytes | None) -> None:
        """`peer` is the other end's key, if it has proved one."""
        self.host, self.peer = host, peer
        self.is_older = theirs < LINK_VERSION
        self.what = Phrase("fault.version", form="older" if self.is_older else "newer")
        cause = Phrase("fault.other-version", what=self.what, theirs=theirs, ours=LINK_VERSION)
        super().__init__(cause, self.remedy(None))

    def remedy(self, name: str | None) -> Phrase:
        """For whoever dialled a table. `name` is its host's, if the key is a known one."""
        return Phrase("fault.must-update", form="host" * (not name) if self.is_older else "you", name=name)


class SomebodyElse(Unreachable):
    def __init__(self) -> None:
        super().__init__(Phrase("fault.somebody-else"))


class Credentials:
    """A listener's certificate, loaded into a TLS context."""

    def __init__(self, identity: Identity) -> None:
        key, self.key = identity.private_key, identity.public
        name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "p2pfish")])
        dates = datetime.datetime(2000, 1, 1), datetime.datetime(2049, 1, 1)  # nobody checks them
        certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, *dates).sign(key, None)
        self.certificate = certificate.public_bytes(serialization.Encoding.DER)
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.minimum_version = ssl.TLSVersion.TLSv1_3
        self.context.num_tickets = 0
        self.context.set_alpn_protocols([_ALPN])
        # `ssl` loads keys only from a file, so this one is encrypted with a password that is never stored.
        password = secrets.token_hex(32).encode()
        pem = serialization.Encoding.PEM
        sealed = key.private_bytes(
            pem, serialization.PrivateFormat.PKCS8, serialization.BestAvailableEncryption(password)
        )
        try:
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "listener.pem")
                path.write_bytes(certificate.public_bytes(pem) + sealed)
                self.context.load_cert_chain(path, password=password)
        except OSError as error:
            raise Problem.of("fault.no-temporary-file", why=error.strerror or str(error)) from None


async def greet_dialler(tcp: trio.SocketStream, credentials: Credentials, nursery: trio.Nursery) -> Link:
    stream = TlsStream(tcp, credentials.context, server_side=True)
    link = await _secure(stream, nursery)
    link.is_visitor = True
    nonce = secrets.token_bytes(32)
    if stream.session.selected_alpn_protocol():
        link.send(_hello(nonce))
        version, answer = await _read_hello(link, 96)
    else:
        version, answer = await _greet_unannounced(link, _hello(nonce))
    link.peer, signature = answer[:32], answer[32:]
    is_proved = is_signed(link.peer, signature, "link", digest("certificate", credentials.certificate), nonce)
    if version != LINK_VERSION:
        raise OtherVersion(version, link.address.host, link.peer if is_proved else None)
    if not is_proved:
        raise Unreachable.of("fault.unproved")
    link.keys = LinkKeys(credentials.key, link.peer, nonce)
    return link


async def _greet_unannounced(link: Link, hello: bytes) -> tuple[int, bytes]:
    """A dialler of version 1 never says so. It waits through a ping, and hangs up as soon as it has a hello.

    A scanner speaks first, or leaves at the first bytes, or stays until its own time is out.
    """
    link.send(PING)
    with trio.move_on_after(_HOLD_SECONDS):
        with suppress(LinkClosed):
            await link.receive()
        raise Unreachable(_STRANGER)
    link.send(hello)
    deadline = trio.current_time() + _HANG_UP_SECONDS
    try:
        return await _read_hello(link, 96)
    except Unreachable:
        if link.has_spoken or trio.current_time() > deadline:
            raise
        return 1, b""


async def greet_listener(
    tcp: trio.SocketStream, identity: Identity, expected: bytes | None, nursery: trio.Nursery
) -> Link:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    # TLS still proves that the listener holds the certificate's key. That key is compared below.
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    context.set_alpn_protocols([_ALPN])
    stream = TlsStream(tcp, context)
    link = await _secure(stream, nursery)
    certificate = stream.session.getpeercert(binary_form=True) or b""
    link.peer = _identity_in(certificate)
    if expected not in (None, link.peer):
        raise SomebodyElse
    version, nonce = await _read_hello(link, 32)
    link.send(_hello(identity.public + identity.sign("link", digest("certificate", certificate), nonce)))
    if version != LINK_VERSION:
        with trio.move_on_after(_HANG_UP_SECONDS), suppress(LinkClosed):
            await link.receive()  # until it hangs up, so that it learns who dialled
        raise OtherVersion(version, link.address.host, link.peer)
    link.keys = LinkKeys(link.peer, identity.public, nonce)
    return link


async def _secure(stream: TlsStream, nursery: trio.Nursery) -> Link:
    try:
        notice_silence(stream.transport_stream)
        await stream.do_handshake()
        return Link(stream, nursery)
    except (*BROKEN, OSError):
        raise Unreachable(_STRANGER) from None


def _identity_in(certificate: bytes) -> bytes:
    try:
        key = x509.load_der_x509_certificate(certificate).public_key()
    except (ValueError, UnsupportedAlgorithm, x509.InvalidVersion):
        raise Unreachable(_STRANGER) from None
    if not isinstance(key, Ed25519PublicKey) or not is_acceptable(key.public_bytes_raw()):
        raise Unreachable(_STRANGER)
    return key.public_bytes_raw()


def _hello(rest: bytes) -> bytes:
    return _MAGIC + LINK_VERSION.to_bytes(2) + rest


async def _read_hello(link: Link, size: int) -> tuple[int, bytes]:
    """The version, and the rest. Only in this version must the rest have that size."""
    try:
        frame = await link.receive()
    except LinkClosed:
        raise Unreachable(_STRANGER) from None
    version, rest = int.from_bytes(frame[7:9]), frame[9:]
    if not frame.startswith(_MAGIC) or len(frame) < 9 or (version == LINK_VERSION and len(rest) != size):
        raise Unreachable(_STRANGER)
    return version, rest
