"""A page's requests and WebSocket, without a browser, so that a test can send what no browser would."""

import http.client
import json
import queue
import socket
import threading
from collections import deque
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from wsproto import ConnectionType, WSConnection, events
from wsproto.utilities import LocalProtocolError

from tests.support.processes import PATIENCE


class Reply(NamedTuple):
    status: int
    text: str
    headers: http.client.HTTPMessage


def origin(url):
    return f"http://{urlsplit(url).netloc}"


def fetch(url, body=None, **headers):
    parts = urlsplit(url)
    connection = http.client.HTTPConnection(parts.netloc, timeout=PATIENCE)
    connection.request("GET" if body is None else "POST", parts.path, body, headers)
    with connection.getresponse() as reply:
        result = Reply(reply.status, reply.read().decode(errors="replace"), reply.headers)
    connection.close()
    return result


def connect(url):
    parts = urlsplit(url)
    return socket.create_connection((parts.hostname, parts.port), PATIENCE)


class Refused(Exception):
    pass


class RawSocket:
    def __init__(self, url, host=None, extensions=(), **headers):
        self.tcp, self._ws, self._events = connect(url), WSConnection(ConnectionType.CLIENT), deque()
        self._sending, self.close_code = threading.Lock(), None
        headers = [(name, value) for name, value in ({"Origin": origin(url)} | headers).items() if value]
        parts = urlsplit(url)
        request = events.Request(host or parts.netloc, parts.path, list(extensions), headers)
        self.tcp.sendall(self._ws.send(request))
        self.accepted = self._event()
        if not isinstance(self.accepted, events.AcceptConnection):
            raise Refused(self.accepted.status_code)

    def _event(self):
        while not self._events:
            self._ws.receive_data(self.tcp.recv(65536) or None)
            self._events += self._ws.events()
        return self._events.popleft()

    def send_frame(self, data):
        with self._sending:
            self.tcp.sendall(self._ws.send(events.Message(data)))

    def frame(self):
        """None once it has closed."""
        parts = []
        with suppress(ConnectionError):
            while isinstance(event := self._event(), events.Message):
                parts.append(event.data.encode() if isinstance(event.data, str) else event.data)
                if event.message_finished:
                    return b"".join(parts)
            self.close_code = event.code
        return None


class Socket(RawSocket):
    """Like a page, it answers the heartbeat whether or not the test is reading."""

    def __init__(self, url, *arguments, **headers):
        super().__init__(f"{url}/socket", *arguments, **headers)
        self._listen()

    def _listen(self):
        self.messages, self.state, self._inbox = [], {}, queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with suppress(OSError):
            while text := self._text():
                self._inbox.put(message := json.loads(text))
                if "ping" in message:
                    with suppress(LocalProtocolError):  # a farewell is close behind it
                        self._send_text("")
        self._inbox.put(None)

    def _text(self):
        return self.frame()

    def _send_text(self, text):
        self.send_frame(text)

    def send(self, move=None, raw=None, **fields):
        self._send_text(raw or json.dumps({"move": move, **fields}))

    def receive(self):
        """None once it has closed."""
        if message := self._inbox.get(timeout=PATIENCE):
            self.messages.append(message)
            self.state = message.get("state", self.state)
        return message

    def next(self, field):
        for _ in range(10_000):
            message = self.receive()
            assert message is not None, f"it closed before {field}: {self.messages[-1:]}"
            if field in message:
                return message[field]
        raise AssertionError(f"no {field}")

    def seat(self, such_that=bool):
        """The seat's state, once it is such."""
        pings = 0
        while not (self.state.get("seat") and such_that(self.state["seat"])):
            message = self.receive()
            pings += "ping" in (message or {})
            assert message is not None and pings < PATIENCE / 4, self.state
        return self.state["seat"]

    def ask_anything(self, random):
        offers = self.state["seat"]["status"]["offers"]
        want = random.choice([want for group in offers["groups"] for want in group["wants"]])
        self.send(
            "ask",
            target=random.choice(offers["targets"]),
            rank=want["rank"],
            card=want["card"],
        )
