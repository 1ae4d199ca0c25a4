"""Each end of a link learns that the other has another version, and takes nothing else for that."""

import pytest
import trio

from p2pfish import LINK_VERSION
from p2pfish.crypto.identity import Identity
from p2pfish.net import handshake
from p2pfish.net.addresses import Address
from p2pfish.net.advert import advert_text
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.handshake import OtherVersion
from p2pfish.net.network import Network, Unreachable
from p2pfish.wire import limits
from tests.releases.greetings import NEWER, dial_as, dial_as_first_release, hello, listen_as, secured

ANN, BO, CY = (Identity(bytes([n]) * 32) for n in (1, 2, 3))
LOOPBACK = Network("127.0.0.1")


class Listener:
    def __init__(self, nursery):
        self.endpoint, self.peers, self.others = Endpoint(ANN, LOOPBACK, nursery), [], []
        self.address = Address("127.0.0.1", self.endpoint.listen(0, self._take, on_other_version=self._note))

    async def _take(self, link):
        self.peers.append(link.peer)
        link.close()

    async def _note(self, other):
        self.others.append((other.is_older, other.peer))

    async def verdicts(self):
        """Once it is done with every caller."""
        with trio.fail_after(30):
            while self.endpoint._incoming:
                await trio.sleep(0.01)
        return self.others


@pytest.fixture
async def ann(nursery):
    return Listener(nursery)


@pytest.mark.parametrize(("version", "who"), [(1, "The host"), (NEWER, "You")])
async def test_a_dialler_learns_who_must_update_and_says_who_it_is(nursery, version, who):
    address, answers = listen_as(version, ANN, nursery)
    with pytest.raises(OtherVersion, match=f"link version {version}.*{who} must update") as caught:
        await Endpoint(BO, LOOPBACK, nursery).dial([address], None)
    assert caught.value.peer == ANN.public
    assert answers[0].startswith(hello(LINK_VERSION, BO.public))


async def test_the_first_release_gets_its_hello_and_is_noticed(ann, nursery):
    assert (await dial_as_first_release(ann.address, nursery))[:9] == hello(2, b"")
    assert await ann.verdicts() == [(True, None)]


@pytest.mark.parametrize(
    ("claimed", "proved"), [(BO.public, BO.public), (CY.public, None)], ids=["own", "false"]
)
async def test_a_newer_dialler_is_known_only_by_a_key_that_it_proves(ann, nursery, claimed, proved):
    await dial_as(NEWER, BO, ann.address, nursery, claimed=claimed)
    assert (await ann.verdicts(), ann.peers) == ([(False, proved)], [])


async def test_a_dialler_of_this_version_gets_in_without_announcing_itself(ann, nursery):
    await dial_as(LINK_VERSION, BO, ann.address, nursery, protocols=())
    assert (await ann.verdicts(), ann.peers) == ([], [BO.public])


@pytest.mark.parametrize("habit", ["leaves at once", "takes a banner", "speaks first", "answers", "lingers"])
async def test_a_scanner_is_no_old_player(ann, monkeypatch, habit):
    if habit == "lingers":
        monkeypatch.setattr(handshake, "_HANG_UP_SECONDS", 0)
    stream, received = await secured(ann.address), b""
    if habit == "speaks first":
        await stream.send_all(b"\r\n")
    while len(received) < {"leaves at once": 0, "takes a banner": 1}.get(habit, 50):
        received += await stream.receive_some()
    if habit == "answers":
        await stream.send_all(b"GET / HTTP/1.1\r\n\r\n")
    await stream.transport_stream.aclose()
    assert await ann.verdicts() == []


async def test_a_dialler_of_this_version_that_hangs_up_is_no_old_player(ann, nursery):
    with pytest.raises(Unreachable, match="somebody else"):
        await Endpoint(BO, LOOPBACK, nursery).dial([ann.address], CY.public)
    stream = await secured(ann.address, "p2pfish")  # as when another address of the table has answered first
    assert b"p2pfish" in await stream.receive_some()
    await stream.transport_stream.aclose()
    assert await ann.verdicts() == []


async def test_a_visitor_that_had_to_make_way_is_no_old_player(ann, monkeypatch):
    monkeypatch.setattr(limits, "VISITORS", 1)
    idle, received = await secured(ann.address), b""
    while b"p2pfish" not in received:
        received += await idle.receive_some()
    await (await secured(ann.address)).transport_stream.aclose()
    assert await ann.verdicts() == []


def test_an_advertisement_has_the_link_version():
    assert advert_text("Table", ANN.public)["v"] == "2"
