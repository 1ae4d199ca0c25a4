"""What a stranger learns by dialling a port, and what a false player gets by it."""

import pytest
import trio

from p2pfish.app.match.introductions import Introductions
from p2pfish.app.nearby.dialling import look
from p2pfish.app.nearby.tables import watching
from p2pfish.crypto.link_keys import pass_key
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.net.addresses import Address, parse_address
from p2pfish.net.advert import Advert
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.handshake import SomebodyElse
from p2pfish.net.link import LinkClosed
from p2pfish.net.network import Network, PortClosed
from p2pfish.rules.events import Dealt
from p2pfish.rules.options import make_rules
from p2pfish.store.profile import open_profile
from p2pfish.table.seat.news import Started
from p2pfish.table.verifier.terms import write_terms
from p2pfish.view.moves import AddBotMove, DealMove, RemoveMove
from p2pfish.view.updates import TableOpened
from p2pfish.wire.codec import encode
from p2pfish.wire.lobby import Connect, Introduction
from tests.support.table import identity
from tests.support.table import player as seated

TWO = make_rules("go-fish", 2)
TERMS = write_terms(TWO, [seated(0), seated(1)])
ANN, BO, EVE = map(identity, range(3))


@pytest.fixture
async def stranger(nursery):
    return Endpoint(identity(20), Network("127.0.0.1"), nursery)


async def test_a_private_table_shows_no_name_and_no_lasting_key(player, stranger, monkeypatch, tmp_path):
    adverts = []

    async def advertise(network, kind, port, text, on_trouble):
        adverts.append(text)

    monkeypatch.setattr("p2pfish.app.evening.hosted_table.advertise", advertise)
    with open_profile(tmp_path / "ann", "Annabel") as profile:
        lasting = profile.identity.public
    address = await player("Annabel", tmp_path / "ann").host(TWO, is_private=True)
    link, front = await look(stranger, [parse_address(address)], None)
    (advert,) = adverts
    assert link.peer != lasting and advert["host"] == link.peer.hex()
    assert "Annabel" not in f"{front} {advert}"


async def test_a_running_game_tells_a_stranger_nothing(player, stranger):
    ann = player("Ann")
    address = await ann.host(TWO)
    await player("Bo").join(address).sees(Dealt)
    link = await stranger.dial([parse_address(address)], None)
    link.send(encode(Connect()))
    with pytest.raises(LinkClosed):
        await link.receive()
    assert link.peer not in ann.evening._session.match.terms.runners


async def test_a_table_listens_only_while_another_computer_may_play(player, stranger):
    solo = player("Ann")
    await solo.host(TWO, bots=1)
    await solo.sees(Dealt)
    assert solo.table.port == 0
    ann = player("Ann", guests=1)
    await ann.host(make_rules("go-fish", 3), bots=1)
    await ann.sees(LobbyView)
    await ann.evening.take(RemoveMove("Minnow"))
    address = parse_address((await ann.sees(TableOpened)).addresses[0])
    assert (await look(stranger, [address], None))[1].free == 1
    await ann.evening.take(AddBotMove()), await ann.evening.take(DealMove())
    await ann.sees(Started)
    await trio.testing.wait_all_tasks_blocked()
    with pytest.raises(PortClosed):
        await stranger.dial([address], None)


async def test_a_killed_tables_advertisement_makes_way_for_the_table_at_its_address(player):
    address = parse_address(await player("Ann").host(TWO, name="Again"))
    async with watching(Network("127.0.0.1")) as nearby:
        nearby.browser.heard["killed"] = Advert("Again", EVE.public, (address,))
        nearby.changes.ring()
        with trio.fail_after(60):
            while nearby.undialled or not any(t.name == "Again" and not t.trouble for t in nearby.tables):
                await nearby.news()
        assert [table.trouble for table in nearby.tables if table.address == str(address)] == [""]


class Posing:
    """Eve, who knows the game's id and claims another's key."""

    def __init__(self, victim):
        self.public, self.sign = victim.public, EVE.sign


def listen_as(who, nursery):
    endpoint, outcomes = Endpoint(identity(21), Network("127.0.0.1"), nursery), trio.open_memory_channel(9)

    async def answer(link):
        await link.receive()
        try:
            await Introductions(endpoint, who, TERMS).answer(link)
            outcomes[0].send_nowait(link.peer)
        except SomebodyElse:
            outcomes[0].send_nowait(None)
            link.close()

    return [Address("127.0.0.1", endpoint.listen(0, answer))], outcomes[1]


@pytest.mark.parametrize(("dialler", "taken_for"), [(BO, BO.public), (Posing(BO), None)])
async def test_a_pass_alone_gets_no_link_of_the_game(stranger, nursery, dialler, taken_for):
    addresses, outcomes = listen_as(ANN, nursery)
    link = await Introductions(stranger, dialler, TERMS).dial(ANN.public, addresses)
    assert (link.peer, await outcomes.receive()) == (ANN.public, taken_for)


async def test_a_dialler_says_who_it_is_only_to_the_player_whom_it_wants(stranger, nursery):
    addresses, outcomes = listen_as(Posing(ANN), nursery)
    with pytest.raises(SomebodyElse):
        await Introductions(stranger, BO, TERMS).dial(ANN.public, addresses)
    assert await outcomes.receive() is None


async def test_somebody_in_the_middle_cannot_pass_an_introduction_on(stranger, nursery):
    anns, _ = listen_as(ANN, nursery)
    to_ann = await stranger.dial(anns, None, key=pass_key(TERMS.game_id, BO.public))
    to_ann.send(encode(Connect()))
    overheard = await to_ann.receive()
    assert ANN.public in overheard and Introduction.__struct_config__.tag.encode() in overheard

    async def replay(link):
        link.send(overheard)

    middle = [Address("127.0.0.1", Endpoint(EVE, Network("127.0.0.1"), nursery).listen(0, replay))]
    with pytest.raises(SomebodyElse):
        await Introductions(stranger, BO, TERMS).dial(ANN.public, middle)
