"""A link gives out the frames that it holds even after it is closed. A lobby must not take them."""

import pytest
import trio

from p2pfish.app.evening.lobby_links import LobbyLinks
from p2pfish.net.addresses import Address
from p2pfish.net.link import LinkClosed
from p2pfish.problem import Problem
from p2pfish.wire.codec import encode
from tests.lobby.scripts import (
    ANN,
    BO,
    FRONT,
    KEYS,
    LOBBY,
    START,
    host_of,
    introduction,
    joiner_told,
    joining,
)


class HeldFrames:
    def __init__(self, messages):
        self.keys, self.address, self.is_visitor, self.is_lost = KEYS, Address("127.0.0.1", 1), False, False
        self.frames = list(map(encode, messages))

    def keep_alive(self):
        pass

    def send(self, frame):
        pass

    def close(self):
        pass

    async def receive(self):
        await trio.lowlevel.checkpoint()
        if not self.frames:
            raise LinkClosed
        return self.frames.pop(0)


async def test_a_host_reads_nothing_after_a_bad_frame(autojump_clock):
    link = HeldFrames([joining(BO), *["junk"] * 100])
    await LobbyLinks(host_of(), lambda _: None, None).carry(link)
    assert len(link.frames) == 99


async def test_a_joiner_who_has_hung_up_takes_no_start(autojump_clock, nursery):
    joiner, _ = joiner_told()
    lobby = LobbyLinks(joiner, lambda _: None, lambda _: pytest.fail("the terms were kept"))
    link = HeldFrames([FRONT, introduction(ANN), LOBBY, *[LOBBY] * 1500, START])

    async def bring():
        await trio.sleep(0.1)
        with pytest.raises(Problem, match="doesn't answer"):
            await lobby.bring([], 0)

    nursery.start_soon(bring)
    await lobby.carry(link)
    assert link.frames
