import errno
import os
import socket

import pytest

from p2pfish.app.nearby import doctor
from p2pfish.app.nearby.doctor import Measured, Way, diagnose, measure
from p2pfish.net.addresses import Address
from p2pfish.rules.options import make_rules

THERE = Address("192.0.2.5", 23474)


@pytest.fixture
def briefly(monkeypatch):
    monkeypatch.setattr(doctor, "_LISTEN_SECONDS", 0)


@pytest.mark.parametrize("number", [errno.EPERM, errno.EHOSTUNREACH])
async def test_an_error_on_sending_is_not_blamed_on_the_host(monkeypatch, briefly, number):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(socket.socket, "sendto", refuse)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        measured = await measure("127.0.0.1", str(Address(*closed.getsockname())), 0)
    assert diagnose(measured) == "blocked-here"


async def test_a_table_sends_the_large_message_back(player, briefly):
    (way,) = (await measure("127.0.0.1", await player("Ann").host(make_rules("go-fish", 2, [])), 0)).ways
    assert (way.answer, way.loses_large_packets) == ("table", False)


@pytest.mark.parametrize(
    ("found", "diagnosis"),
    [
        ({"is_blocked": True, "hears_itself": True}, "blocked-here"),
        # A firewall that stops only broadcast, or only multicast, keeps nobody from playing.
        ({"is_blocked": True, "ways": [Way(THERE, "table", "", True, True)]}, "healthy"),
        ({"hears_itself": False, "ways": [Way(THERE, "table", "", True, True)]}, "healthy"),
        ({"hears_itself": True, "ways": [Way(THERE, "table", "", False, True)]}, "multicast-dropped"),
        ({"hears_itself": False}, "multicast-dropped"),
        ({"hears_itself": True}, "inconclusive"),
        ({"ways": [Way(THERE, "table", "", True, True, loses_large_packets=True)]}, "large-packets-lost"),
    ],
)
def test_the_likeliest_story(found, diagnosis):
    assert diagnose(Measured([("eth0", "192.0.2.6")], [], False, **found)) == diagnosis
