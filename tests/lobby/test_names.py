"""p2pfish won't let a person type a blank name, but another program may offer one."""

import pytest
from msgspec.structs import replace

from p2pfish.lobby.effects import Admitted
from p2pfish.lobby.lobby_view import as_seated
from p2pfish.problem import Problem
from p2pfish.table.seat.news import Said
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.evening import Customs
from p2pfish.wire.lobby import Private
from tests.lobby.scripts import ANN, BO, CY, LOBBY, guest_of, host_of, joining, line_of, seated_joiner, visit
from tests.support.names import BLANK

GUEST = guest_of(BO, 2)


def is_seated(join):
    return any(isinstance(effect, Admitted) for effect in visit(host_of(seats=4), join))


@pytest.mark.parametrize("name", [BLANK, "\ufe0f", "A\u200dnn", "\u0410nn"])
def test_nobody_is_seated_under_a_blank_name_or_one_that_looks_like_anothers(name):
    assert is_seated(joining(BO, (GUEST,)))
    assert not is_seated(joining(replace(BO, name=name)))
    assert not is_seated(joining(BO, (replace(GUEST, name=name),)))
    with pytest.raises(Problem, match="two names alike, or a blank one"):
        seated_joiner(replace(LOBBY, players=as_seated([ANN, BO, replace(CY, name=name)])))


def test_the_lobbys_chat_takes_200_characters_of_any_script():
    text = "\U0001f41f" * 197 + "\u06cc\u200c\u06cc"
    assert seated_joiner(line_of(CY, text))[1][-1] == Said("Cy", text)


def test_a_table_cannot_have_a_blank_name():
    assert Decoder(Private)(encode(["private", "Table", 1, 0, Customs(), False])) == Private("Table", 1)
    with pytest.raises(Malformed):
        Decoder(Private)(encode(["private", BLANK, 1, 0, Customs(), False]))
