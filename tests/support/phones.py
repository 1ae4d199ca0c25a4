"""A phone without a browser. Its end of the handshake is another author's: PyPI's noiseprotocol."""

import base64
import os
import threading
import time

from noise.connection import NoiseConnection

from tests.support.processes import PATIENCE
from tests.support.sockets import RawSocket, Refused, Socket, origin

FULL_FRAME = 65535


def secret_of(link):
    return base64.urlsafe_b64decode(link.partition("#")[2] + "=")


def initiator(secret):
    noise = NoiseConnection.from_name(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256")
    noise.set_as_initiator()
    noise.set_psks(secret)
    noise.set_prologue(b"p2pfish/1/phone")
    noise.start_handshake()
    return noise


class Phone(Socket):
    """It dials with its own secret if it is given one, and otherwise with the link's."""

    def __init__(self, link, secret=None, **headers):
        RawSocket.__init__(self, f"{origin(link)}/link", **headers)
        self.link, self.secret = link, secret
        self.noise, self._sealing = initiator(secret or secret_of(link)), threading.Lock()
        self.send_frame(bytes(self.noise.write_message()))
        if (reply := self.frame()) is None:
            raise Refused(self.close_code)
        self.noise.read_message(reply)
        self._send_text("")
        self._listen()

    def _text(self):
        text = b""
        while frame := self.frame():
            text += self.noise.decrypt(frame)
            if len(frame) < FULL_FRAME:
                return text
        return None

    def _send_text(self, text):
        with self._sealing:
            self.send_frame(self.noise.encrypt(text.encode()))

    def claim(self, title=""):
        """What it is offered, once that has these words."""
        deadline = time.monotonic() + PATIENCE
        while title not in self.state.get("claim", {}).get("title", "") or not self.state:
            assert self.receive() and time.monotonic() < deadline, self.state
        return self.state["claim"]

    def sit(self, name, secret=None):
        """The secret that it has sent."""
        secret = secret or os.urandom(32)
        self.send("sit", name=name, secret=base64.b64encode(secret).decode())
        return secret

    def again(self):
        return Phone(self.link, self.secret)


def seated(link, name=""):
    visitor = Phone(link)
    secret = visitor.sit(name)
    visitor.next("redial")
    return Phone(link, secret)
