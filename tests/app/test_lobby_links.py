"""A link gives out the frames that it holds even after it is closed. A lobby must not take them."""

from random import Random

import pytest
import trio

from p2pfish.app.evening.lobby_links import LobbyLinks
from p2pfish.lobby.joiner import JoinerLobby
from p2pfish.net.addresses import Address
from p2pfish.net.link import LinkClosed
from p2pfish.problem import Problem
from p2pfish.wire import limits
from p2pfish.wire.codec import encode
from p2pfish.wire.lobby import Join, Say
from tests.lobby.test_liars import ANN, BO, LOBBY, START, host_of
from tests.support.table import identity


class HeldFrames:
    """They all arrive at once, after that many seconds."""

    def __init__(self, peer, messages, delay=0):
        self.peer, self.address, self.is_visitor = peer, Address("127.0.0.1", 1), False
        self.frames, self._due = list(map(encode, messages)), trio.current_time() + delay

    def send(self, frame):
        pass

    def close(self):
        pass

    async def receive(self):
        await trio.sleep_until(self._due)
        if not self.frames:
            raise LinkClosed
        return self.frames.pop(0)


async def test_a_host_reads_nothing_after_a_bad_frame(autojump_clock):
    link = HeldFrames(BO.identity, [Join(BO, 1), *["junk"] * 100])
    await LobbyLinks(host_of(False), lambda _: None).carry(link)
    assert len(link.frames) == 99


async def test_a_joiner_who_has_hung_up_takes_no_start(autojump_clock, nursery):
    joiner = JoinerLobby(LOBBY, Join(BO, 1), None, identity(1), Random(0))
    lobby = LobbyLinks(joiner, lambda _: None)
    link = HeldFrames(ANN.identity, [LOBBY, *[Say("Ann", "hi")] * 300, START], limits.HANDSHAKE_SECONDS - 0.5)

    async def bring():
        with pytest.raises(Problem, match="doesn't answer"):
            await lobby.bring([], 0)

    nursery.start_soon(bring)
    with pytest.raises(Problem, match="closed before the game began"):
        await lobby.carry(link)
    assert not joiner.is_ready
