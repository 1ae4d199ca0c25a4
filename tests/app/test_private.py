from random import Random

import pytest

from p2pfish.app.nearby.dialling import look
from p2pfish.lobby.code_exchange import CodeExchange
from p2pfish.lobby.codes import new_code, read_code
from p2pfish.lobby.side import new_player
from p2pfish.lobby.tries import Guesses
from p2pfish.net.addresses import parse_address
from p2pfish.net.advert import Advert
from p2pfish.net.endpoint import open_endpoint
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.news import Notice, Started
from p2pfish.wire import limits
from p2pfish.wire.codec import Malformed, encode
from p2pfish.wire.lobby import Join, Private, Refused
from tests.support.table import identity

TWO = make_rules("go-fish", 2)
CODE = "apple-banjo-camel"


@pytest.mark.parametrize(
    "typed",
    [
        ["Apple Banjo  CAMEL\r"],
        ["apple", "banjo", "camel"],
        ["\ufeffapplebanjocamel"],
        ["apple,", "ban jo_camel"],
    ],
)
def test_case_and_spacing_do_not_matter(typed):
    assert read_code([*typed, "Ann's", "table"]) == (CODE, ["Ann's", "table"])


@pytest.mark.parametrize(
    "typed", ["", "apple banjo", "apple banjo camel acorn", pytest.param("x" * 100_000, id="long")]
)
def test_what_cannot_be_a_code_costs_no_guess(typed):
    with pytest.raises(Problem, match="not a table's code"):
        read_code([typed])


def test_new_codes_differ_and_read_back():
    random = Random(0)
    codes = [new_code(random) for _ in range(200)]
    assert len(set(codes)) > 190
    assert [read_code([code.upper().replace("-", "")])[0] for code in codes] == codes


async def test_only_the_right_code_gets_a_seat(player):
    ann = player("Ann")
    address = await ann.host(TWO, is_private=True)
    assert "is private" in str(await player("Bo").join(address).ends())
    wrong = player("Bo").join(address, CODE)
    assert "not the code" in str(await wrong.ends())
    assert wrong.updates == []  # not even who is seated
    assert "gave a wrong code" in (await ann.sees(Notice)).text
    assert sorted((await player("Bo").join(address, ann.table.code).sees(Started)).names) == ["Ann", "Bo"]


async def test_a_code_is_tried_on_each_private_table(player, monkeypatch):
    hosts = [player("Eve"), player("Ann")]
    adverts = [Advert("", None, (parse_address(await host.host(TWO, is_private=True)),)) for host in hosts]

    async def find_tables(*_):
        return adverts

    monkeypatch.setattr("p2pfish.app.evening.session.find_tables", find_tables)
    assert "Ann" in (await player("Bo").join("Ann", hosts[1].table.code).sees(Started)).names


async def test_guesses_are_limited(player):
    ann = player("Ann")
    address = await ann.host(TWO, is_private=True)
    guessers = [player("Bo").join(address, CODE) for _ in range(limits.WRONG_CODES_PER_ADDRESS + 3)]
    refusals = [str(await guesser.ends()) for guesser in guessers]
    assert sum("not the code" in refusal for refusal in refusals) == limits.WRONG_CODES_PER_ADDRESS
    assert "too many wrong codes" in str(await player("Bo").join(address, ann.table.code).ends())


def test_one_address_cannot_lock_out_another_but_many_can():
    guesses = Guesses()
    for number in range(limits.WRONG_CODES):
        assert not guesses.locks_out("a newcomer")
        guesses.finish(str(number // limits.WRONG_CODES_PER_ADDRESS), is_right=False)
    assert guesses.locks_out("a newcomer")


async def test_a_join_that_skips_the_code_is_refused(player):
    address = parse_address(await (ann := player("Ann")).host(TWO, is_private=True))
    async with open_endpoint(identity(1), Network("127.0.0.1")) as endpoint:
        link, front = await look(endpoint, [address], None)
        await link.receive()
        link.send(encode(Join(new_player(identity(1), "Bo", "person", identity(1), Random(0)), 1)))
        assert (front, await link.receive()) == (Private(ann.table.name, 1), encode(Refused("wrong-code")))


async def test_a_joiner_with_a_code_sits_at_no_table_that_lacks_it(player, monkeypatch):
    assert "not a private table" in str(await player("Bo").join(await player("Ann").host(TWO), CODE).ends())
    is_proved_by = CodeExchange.is_proved_by
    monkeypatch.setattr(
        CodeExchange, "is_proved_by", lambda self, proof: self._own == "host" or is_proved_by(self, proof)
    )
    address = await player("Eve").host(TWO, is_private=True)
    assert "false proof" in str(await player("Bo").join(address, CODE).ends())


@pytest.mark.parametrize(
    ("joiner", "host", "holds"), [(b"bo", b"ann", True), (b"eve", b"ann", False), (b"bo", b"eve", False)]
)
def test_an_exchange_is_bound_to_both_identities(joiner, host, holds):
    bo, ann = (
        CodeExchange(CODE, b"bo", host, is_host=False, random=Random(0)),
        CodeExchange(CODE, joiner, b"ann", is_host=True, random=Random(1)),
    )
    bo.finish(ann.message), ann.finish(bo.message)
    assert (ann.is_proved_by(bo.proof), bo.is_proved_by(ann.proof), bo.is_proved_by(bo.proof)) == (
        holds,
        holds,
        False,
    )


@pytest.mark.parametrize(
    "message",
    [
        bytes(33),
        b"A" + bytes(32),
        b"A\x01" + bytes(31),
        b"A\x02" + bytes(31),
        b"B" * 33,
        b"A\x01" + bytes(30) + b"\x80",
        b"A\xee" + b"\xff" * 30 + b"\x7f",
    ],
)
def test_a_bad_point_is_malformed(message):
    with pytest.raises(Malformed):
        CodeExchange(CODE, b"bo", b"ann", is_host=True, random=Random(1)).finish(message)
