"""p2pfish won't let a person type a blank name, but another program may offer one."""

from random import Random

import pytest
from msgspec.structs import replace

from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.plan import plan_table
from p2pfish.lobby.side import Admitted
from p2pfish.rules.options import make_rules
from p2pfish.wire.codec import encode
from p2pfish.wire.lobby import Join
from tests.support.names import BLANK
from tests.support.table import identity, player

BO = player(1)
GUEST = replace(player(2), kind="guest", runner=BO.identity)


def is_seated(join):
    host = HostLobby(plan_table("Ann", make_rules("go-fish", 4)), player(0), identity(0), Random(0))
    host.link_up(0, BO.identity, "127.0.0.1", 0)
    return any(isinstance(effect, Admitted) for effect in host.receive(0, encode(join), 0))


@pytest.mark.parametrize("name", [BLANK, "\ufe0f"])
def test_neither_a_person_nor_a_guest_is_seated_under_a_blank_name(name):
    assert is_seated(Join(BO, 1, (GUEST,)))
    assert not is_seated(Join(replace(BO, name=name), 1))
    assert not is_seated(Join(BO, 1, (replace(GUEST, name=name),)))
