import errno
import os
import socket
import sys

import pytest
import trio

from p2pfish.net import network
from p2pfish.net.addresses import Address
from p2pfish.net.network import Network, PortClosed, notice_silence

LOOPBACK = Network("127.0.0.1")


def test_a_keepalive_option_that_is_refused_is_skipped():
    class Stream:
        def setsockopt(self, level, option, value):
            if option == socket.TCP_KEEPINTVL and level == socket.IPPROTO_TCP:
                raise OSError(errno.ENOPROTOOPT, "refused")
            accepted.append(option)

    accepted = []
    notice_silence(Stream())
    assert (accepted[0], accepted[-1]) == (socket.SO_KEEPALIVE, socket.TCP_KEEPCNT)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse it")
async def test_both_ends_of_a_link_keep_their_packets_small():
    async with LOOPBACK.listen(0) as listener:
        address = Address(*listener.socket.getsockname())
        async with await LOOPBACK.connect(address) as dialled, await listener.accept() as accepted:
            assert (
                max(end.getsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG) for end in (dialled, accepted))
                <= 1200
            )


async def test_any_address_of_a_name_will_do(monkeypatch):
    async def resolve(host, port, **_):
        return [(socket.AF_INET, 0, 0, "", where) for where in places]

    monkeypatch.setattr(trio.socket, "getaddrinfo", resolve)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        async with LOOPBACK.listen(0) as listener:
            places = [closed.getsockname(), listener.socket.getsockname()]
            async with await LOOPBACK.connect(Address("laptop", 1)) as stream:
                assert stream.socket.getpeername() == places.pop()
        with pytest.raises(PortClosed):
            await LOOPBACK.connect(Address("laptop", 1))


@pytest.mark.parametrize(
    ("platform", "number", "is_broadcast_refused", "is_blocked"),
    [
        ("linux", errno.EPERM, False, True),
        ("linux", errno.EACCES, False, True),
        ("linux", errno.ENETUNREACH, True, False),
        ("darwin", errno.EHOSTUNREACH, True, True),
        ("darwin", errno.EHOSTUNREACH, False, False),  # only a neighbour that is off
    ],
)
def test_an_error_on_sending_is_this_computers(
    monkeypatch, platform, number, is_broadcast_refused, is_blocked
):
    def sendto(self, data, where):
        if is_broadcast_refused or not where[0].endswith(".255"):
            raise OSError(number, os.strerror(number))

    monkeypatch.setattr(socket.socket, "sendto", sendto)
    monkeypatch.setattr(network, "sys", type("System", (), {"platform": platform}))
    if blocked := LOOPBACK.own_fault(Address("127.0.0.1", 1)):
        assert (is_blocked, "Local Network" in blocked.hint) == (True, platform == "darwin")
    else:
        assert not is_blocked


def test_a_confined_check_sends_nothing_elsewhere(monkeypatch):
    sent = []
    monkeypatch.setattr(socket.socket, "sendto", lambda self, data, where: sent.append(where[0]))
    for address in (Address("192.0.2.5", 1), Address("example.org", 1), None):
        LOOPBACK.own_fault(address)
    assert set(sent) == {"127.255.255.255"}
