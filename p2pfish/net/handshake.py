"""TLS 1.3 between two identities.

Python's `ssl` can't accept an unknown client certificate. So only the listener shows one, whose key is
its identity, and the dialler signs that certificate's hash together with the listener's nonce.
"""

import datetime
import secrets
import ssl
import tempfile
from pathlib import Path

import trio
from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from p2pfish import PROTOCOL_VERSION
from p2pfish.crypto.hashing import digest
from p2pfish.crypto.identity import Identity, is_acceptable, is_signed
from p2pfish.net.link import Link, LinkClosed
from p2pfish.net.network import Unreachable, notice_silence
from p2pfish.problem import Problem

# The first frame each way starts with this and two bytes of version, in every version of the protocol.
_MAGIC = b"p2pfish"
_STRANGER = "what answers there is not p2pfish"


class OtherVersion(Unreachable):
    def __init__(self, theirs: int) -> None:
        older = "Your" if theirs > PROTOCOL_VERSION else "The host's"
        super().__init__(
            f"it speaks protocol version {theirs}, and this p2pfish speaks version {PROTOCOL_VERSION}",
            f"{older} p2pfish is the older one: upgrade it, and try again.",
        )


class Credentials:
    """A listener's certificate, loaded into a TLS context."""

    def __init__(self, identity: Identity) -> None:
        key = identity.private_key
        name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "p2pfish")])
        dates = datetime.datetime(2000, 1, 1), datetime.datetime(2049, 1, 1)  # nobody checks them
        certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, *dates).sign(key, None)
        self.certificate = certificate.public_bytes(serialization.Encoding.DER)
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.minimum_version = ssl.TLSVersion.TLSv1_3
        self.context.num_tickets = 0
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
            raise Problem(
                f"Can't write a temporary file: {error.strerror or error}.",
                "Check that the disk has room, or set TMPDIR to a folder that does.",
            ) from None


async def greet_dialler(tcp: trio.SocketStream, credentials: Credentials, nursery: trio.Nursery) -> Link:
    stream = trio.SSLStream(tcp, credentials.context, server_side=True)
    link = await _secure(stream, nursery)
    link.is_visitor = True
    nonce = secrets.token_bytes(32)
    link.send(_hello(nonce))
    answer = await _read_hello(link, 96)
    link.peer, signature = answer[:32], answer[32:]
    if not is_signed(link.peer, signature, "link", digest("certificate", credentials.certificate), nonce):
        raise Unreachable("it can't prove who it is")
    return link


async def greet_listener(
    tcp: trio.SocketStream, identity: Identity, expected: bytes | None, nursery: trio.Nursery
) -> Link:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    # TLS still proves that the listener holds the certificate's key. That key is compared below.
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    stream = trio.SSLStream(tcp, context)
    link = await _secure(stream, nursery)
    certificate = stream.getpeercert(binary_form=True)
    link.peer = _identity_in(certificate)
    if expected not in (None, link.peer):
        raise Unreachable("somebody else answers there")
    nonce = await _read_hello(link, 32)
    link.send(_hello(identity.public + identity.sign("link", digest("certificate", certificate), nonce)))
    return link


async def _secure(stream: "trio.SSLStream[trio.SocketStream]", nursery: trio.Nursery) -> Link:
    try:
        notice_silence(stream.transport_stream)
        await stream.do_handshake()
        return Link(stream, nursery)
    except (trio.BrokenResourceError, trio.ClosedResourceError, OSError):
        raise Unreachable(_STRANGER) from None


def _identity_in(certificate: bytes | None) -> bytes:
    try:
        key = x509.load_der_x509_certificate(certificate or b"").public_key()
    except (ValueError, UnsupportedAlgorithm, x509.InvalidVersion):
        raise Unreachable(_STRANGER) from None
    if not isinstance(key, Ed25519PublicKey) or not is_acceptable(key.public_bytes_raw()):
        raise Unreachable(_STRANGER)
    return key.public_bytes_raw()


def _hello(rest: bytes) -> bytes:
    return _MAGIC + PROTOCOL_VERSION.to_bytes(2) + rest


async def _read_hello(link: Link, size: int) -> bytes:
    try:
        frame = await link.receive()
    except LinkClosed:
        raise Unreachable(_STRANGER) from None
    version, rest = int.from_bytes(frame[7:9]), frame[9:]
    if frame.startswith(_MAGIC) and version != PROTOCOL_VERSION:
        raise OtherVersion(version)
    if not frame.startswith(_MAGIC) or len(rest) != size:
        raise Unreachable(_STRANGER)
    return rest
