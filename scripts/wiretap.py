"""Somebody on the Wi-Fi, who has the door's code: they record a computer's traffic, and see what it gives."""

import base64
import inspect
import os
import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import product
from pathlib import Path

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from wsproto.frame_protocol import FrameProtocol, Opcode

from p2pfish import GUEST_PORT
from p2pfish.app.guests.sealed_link import PROLOGUE
from p2pfish.crypto.noise import CipherState, Inauthentic, respond
from p2pfish.ui.web.assets import assets
from scripts.bed import Host, require
from tests.support.phones import secret_of

_CARDS = re.compile(rb'"[2-9TJQKA][CDHS]"[,\]}]"|"(hands|cards?|move|name)"')


def _record(path: str) -> None:
    """It runs in the host's namespace, until its input closes."""
    import select
    import socket
    import sys
    from pathlib import Path

    tap = socket.socket(socket.AF_PACKET, socket.SOCK_DGRAM, socket.htons(3))
    tap.setsockopt(socket.SOL_SOCKET, 33, 2**28)  # SO_RCVBUFFORCE
    tap.bind(("eth0", 3))
    with Path(path).open("wb") as file:
        print("recording")
        while tap in select.select([tap, sys.stdin], [], [])[0]:
            packet = tap.recv(2**17)
            file.write(len(packet).to_bytes(4) + packet)


@contextmanager
def recording(host: Host) -> Iterator[Path]:
    tape = host.folder / "tape"
    recorder = host.python(f"{inspect.getsource(_record)}\n_record({str(tape)!r})")
    yield tape
    recorder.stdin.close()
    recorder.wait()


@dataclass
class Connection:
    up: bytearray = field(default_factory=bytearray)  # from the phone
    down: bytearray = field(default_factory=bytearray)


def connections(tape: bytes) -> dict[tuple[bytes, int], Connection]:
    """To the phones' port, by the phone's address and port."""
    found, starts, at = defaultdict(Connection), {}, 0
    while at < len(tape):
        size = int.from_bytes(tape[at : at + 4])
        packet, at = tape[at + 4 : at + 4 + size], at + 4 + size
        if packet[0] != 0x45 or packet[9] != 6:
            continue
        source, goal, number, offset, flags = struct.unpack("!HHI4xBB", packet[20:34])
        if GUEST_PORT not in (source, goal):
            continue
        is_up = goal == GUEST_PORT
        key = (packet[12:16], source) if is_up else (packet[16:20], goal)
        if flags & 2:  # SYN
            starts[key, is_up] = number + 1
        elif data := packet[20 + (offset >> 4) * 4 :]:
            stream, place = found[key].up if is_up else found[key].down, (number - starts[key, is_up]) % 2**32
            require(place <= len(stream), "the recording has a gap")
            stream[place : place + len(data)] = data
    return found


def frames(stream: bytes, from_phone: bool) -> list[bytes]:
    """Unmasked, as anybody can."""
    reader, found, parts = FrameProtocol(client=not from_phone, extensions=[]), [], []
    reader.receive_bytes(stream.partition(b"\r\n\r\n")[2])
    for frame in reader.received_frames():
        require(frame.opcode in (Opcode.BINARY, Opcode.CLOSE), f"a frame in clear: {frame}")
        if frame.opcode is Opcode.BINARY:
            parts.append(bytes(frame.payload))
            if frame.message_finished:
                found, parts = [*found, b"".join(parts)], []
    return found


def _replay(link: str, sent: list[list[bytes]]) -> None:
    """It runs in another host's namespace, and prints the sizes of all that comes back."""
    from contextlib import suppress

    from tests.support.sockets import RawSocket

    print("replaying")
    for frames in sent:
        socket = RawSocket(link)
        with suppress(OSError):
            for frame in frames:
                socket.send_frame(frame)
        print(*map(len, iter(socket.frame, None)))


def _keys_without_curve(psk: bytes, first: bytes, reply: bytes) -> list[bytes]:
    """All that the handshake's steps give somebody who can't do its Diffie-Hellman."""
    ck, keys = sha256(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256").digest(), []
    for material in (psk, first[:32], reply[:32], b""):
        stream = HKDF(SHA256(), 96, ck, b"").derive(material)
        ck, keys = stream[:32], [*keys, stream[:32], stream[32:64], stream[64:]]
    return keys


def _opens(door: bytes, up: list[bytes], down: list[bytes]) -> tuple[bool, bool]:
    """Whether the door's secret began this link, and whether it opens a later frame."""
    try:
        respond(door, PROLOGUE, up[0], os.urandom(32))
    except Inauthentic:
        return False, False
    for key, frame in product(_keys_without_curve(door, up[0], down[0]), (up[1], down[1])):
        with suppress(Inauthentic):
            CipherState(key).decrypt(frame)
            return True, True
    return True, False


def check_recording(tape: Path, door: str, own_secrets: list[str], names: list[str], attacker: Host) -> str:
    """Raises Failed, or says what was checked."""
    raw, links, fetched = tape.read_bytes(), [], defaultdict(list)
    for (address, _), connection in connections(raw).items():
        if connection.up.startswith(b"GET /link?"):
            links.append((frames(bytes(connection.up), True), frames(bytes(connection.down), False)))
        else:
            require(re.fullmatch(rb"(GET \S+ HTTP/1.1\r\n(.+\r\n)+\r\n)*", connection.up), "more than a GET")
            fetched[address] += re.findall(rb"GET (\S+)", connection.up)
    paths = [sorted(set(each)) for each in fetched.values()]
    require(
        len(paths) == len(names) and all(each == paths[0] for each in paths), "phones fetch different files"
    )
    require(
        all(
            path.partition(b"?")[0] in (b"/door", b"/static/labels") or path[8:].decode() in assets()
            for path in paths[0]
        ),
        f"fetched {paths[0]}",
    )

    unmasked = b"\n".join(frame for up, down in links for frame in (*up, *down))
    secrets = [secret_of(door), *map(base64.b64decode, own_secrets)]
    spellings = [
        spell(s)[:30] for s in secrets for spell in (bytes, base64.b64encode, base64.urlsafe_b64encode)
    ]
    for wanted in (*spellings, *(name.encode() for name in names), b"ookie"):
        require(wanted not in raw and wanted not in unmasked, f"the recording holds {wanted!r}")
    require(not _CARDS.search(unmasked), "the recording holds a card")

    tried = [_opens(secrets[0], up, down) for up, down in links]
    require(sum(began for began, _ in tried) == len(names), "the door's secret begins one link of each phone")
    require(not any(opened for _, opened in tried), "the door's secret opens a frame")

    link, sent = door.replace("/door", "/link").partition("#")[0], [up[:4] for up, _ in links]
    answers = (
        attacker.python(f"{inspect.getsource(_replay)}\n_replay({link!r}, {sent!r})")
        .stdout.read()
        .split("\n")
    )
    require(
        len(answers) == len(links) + 1 and set(answers) <= {"48", ""}, f"a replay was answered: {answers}"
    )
    count = sum(len(up) + len(down) for up, down in links)
    return f"{len(raw) >> 10} KiB: {count} frames on {len(links)} links, and {len(paths[0])} files a phone"
