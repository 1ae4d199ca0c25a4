import pytest

from p2pfish import DEFAULT_PORT
from p2pfish.net.addresses import Address, parse_address
from p2pfish.net.advert import advert_text, parse_advert
from p2pfish.net.network import Network
from p2pfish.problem import UsageProblem


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 192.0.2.5:41234\r", ("192.0.2.5", 41234)),
        ("192.0.2.5", ("192.0.2.5", DEFAULT_PORT)),
        ("[fe80::1%eth0]:80", ("fe80::1%eth0", 80)),
        ("::1", ("::1", DEFAULT_PORT)),
        ("anns-laptop.local:80", ("anns-laptop.local", 80)),
        ("Ann's table", None),
        ("Round 2: the rematch", None),
    ],
)
def test_addresses_and_table_names(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize("typed", ["192.0.2.5:99999", "192.0.2.5:0", "192.0.2.5:http", "192.0.2.5:"])
def test_a_bad_port_is_named(typed):
    with pytest.raises(UsageProblem, match="not a port"):
        parse_address(typed)


def test_on_loopback_nothing_else_is_dialled_or_looked_up():
    network = Network("127.0.0.1")
    assert network.candidates(Address("LocalHost", 1)) == [("127.0.0.1", 1)]
    assert [network.candidates(Address(host, 1)) for host in ("192.0.2.5", "example.org", "fe80::1")] == [
        []
    ] * 3


@pytest.mark.parametrize("interface", ["eth0", "192.0.2.77", "0.0.0.0"])
def test_an_interface_is_one_of_this_computers_addresses(interface):
    with pytest.raises(UsageProblem, match="not an address of this computer"):
        Network(interface)


TEXT = {key.encode(): value.encode() for key, value in advert_text("Ann's table", bytes(32)).items()}


def test_an_advertisement_gives_its_likeliest_address_first():
    advert = parse_advert(TEXT, ["fe80::1", "127.0.0.1", "224.0.0.1", "192.0.2.5", "junk"], 80)
    assert [address.host for address in advert.addresses] == ["192.0.2.5", "fe80::1", "127.0.0.1"]


@pytest.mark.parametrize(
    "change",
    [{b"table": b"\x1b[2J"}, {b"table": b"\xff"}, {b"table": None}, {b"host": b"zz"}, {b"host": b"00"}],
)
def test_a_bad_advertisement_is_ignored(change):
    assert parse_advert(TEXT | change, ["192.0.2.5"], 80) is None
