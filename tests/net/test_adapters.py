"""Computers that are made up, so nothing here looks at a real route."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from p2pfish.net import adapters
from p2pfish.net.network import Network

ETHERNET, TUNNEL, LOOPBACK = "up,broadcast,running", "up,pointopoint,running", "up,loopback,running"


@pytest.fixture
def computer(monkeypatch, tmp_path):
    entries, states, routed = {}, {}, set()
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(adapters, "default_sources", lambda: routed)
    monkeypatch.setattr(adapters, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(adapters, "_SYSFS", tmp_path)

    def add(name, *hosts, flags=ETHERNET, is_up=True, has_route=False, has_mac=True, trait=None):
        entries[name] = [SimpleNamespace(family=psutil.AF_LINK)] * has_mac + [
            SimpleNamespace(family=socket.AF_INET6, address=host, netmask=None)
            if ":" in host
            else SimpleNamespace(family=socket.AF_INET, address=host, netmask="255.255.255.0")
            for host in hosts
        ]
        if ":" not in name:
            states[name] = SimpleNamespace(isup=is_up, flags=flags)
        routed.update(hosts * has_route)
        if trait:
            (tmp_path / name / trait).mkdir(parents=True)

    add("lo", "127.0.0.1", flags=LOOPBACK)
    return add


def test_an_alias_on_loopback_and_a_dead_link_are_left_out(computer):
    computer("lo:0", "10.255.255.254")
    computer("enp1s0", "10.1.0.5", is_up=False)
    assert Network(None).addresses() == ["127.0.0.1"]
    computer("wlan0", "fe80::3%wlan0", "2001:db8::3", "192.168.1.3")
    assert Network(None).addresses() == ["192.168.1.3", "2001:db8::3", "fe80::3"]


def test_an_address_that_is_left_out_can_still_be_chosen(computer):
    computer("enp1s0", "10.1.0.5", is_up=False)
    assert Network("10.1.0.5").addresses() == ["10.1.0.5"]


def test_a_tunnel_comes_last_even_with_the_default_route_and_carries_no_advertisement(computer):
    computer("nordlynx", "10.5.0.2", flags=TUNNEL, has_route=True)
    computer("podman0", "10.88.0.1", trait="bridge")
    computer("wlan0", "192.168.1.3")
    assert Network(None).addresses() == ["192.168.1.3", "10.88.0.1", "10.5.0.2"]
    assert [adapter.name for adapter in Network(None).neighbourhoods()] == ["wlan0", "podman0"]


def test_the_default_route_comes_first_even_on_a_bridge(computer):
    computer("eth1", "10.0.0.7")
    computer("home", "192.168.1.3", trait="bridge", has_route=True)
    assert Network(None).addresses() == ["192.168.1.3", "10.0.0.7"]


def test_dockers_bridges_crowd_out_nothing(computer):
    for n in range(22):
        computer(f"br-{n}", f"172.20.{n}.1", trait="bridge")
        computer(f"veth{n}", f"fe80::{n + 1}", trait="brport")
    computer("wlan0", "192.168.1.3")
    computer("tailscale0", "100.64.0.7", flags=TUNNEL)
    assert Network(None).addresses() == ["192.168.1.3", "172.20.0.1", "172.20.1.1", "100.64.0.7"]


def test_windows_which_has_no_flags(computer):
    computer("NordLynx", "10.5.0.2", flags="", has_mac=False, has_route=True)
    computer("vEthernet (WSL)", "172.24.0.1", flags="")
    computer("無線", "192.168.1.3", flags="")
    assert Network(None).addresses() == ["192.168.1.3", "172.24.0.1", "10.5.0.2"]


def test_a_macs_own_adapters_lead_nowhere(computer, monkeypatch):
    computer("awdl0", "fe80::1%awdl0")
    computer("utun0", "fe80::2%utun0", flags=TUNNEL)
    computer("bridge100", "192.168.64.1")
    computer("en0", "192.168.86.20", "fe80::3%en0")
    monkeypatch.setattr(socket, "if_nametoindex", {"awdl0": 1, "utun0": 2, "en0": 4}.get)
    assert Network(None).addresses() == ["192.168.86.20", "192.168.64.1", "fe80::3"]
    assert adapters.with_scopes("fe80::9") == ["fe80::9%4"]
