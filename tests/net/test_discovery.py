import secrets
import time
from dataclasses import replace
from itertools import count, pairwise

import pytest
import trio
import zeroconf
from zeroconf import DNSOutgoing, ServiceInfo, Zeroconf

from p2pfish.net import broadcast, mdns
from p2pfish.net.adapters import LOOPBACK as ADAPTER
from p2pfish.net.advert import SEATS
from p2pfish.net.discovery import Browser, advertise
from p2pfish.net.network import Network

LOOPBACK = Network("127.0.0.1")


@pytest.fixture
def service():
    """Of a kind that no other test hears."""
    return replace(SEATS, kind=f"_t{secrets.token_hex(4)}._tcp.local.")


@pytest.fixture
def other_computer():
    with Zeroconf(["127.0.0.1"]) as responder:
        yield responder


@pytest.fixture
def questions(monkeypatch):
    """When each went out, whether from a port of its own, and the question."""
    asked, send = [], Zeroconf.async_send

    def spy(self, out, *arguments, **options):
        if out.is_query():
            asked.extend((time.monotonic(), self.unicast, question) for question in out.questions)
        send(self, out, *arguments, **options)

    monkeypatch.setattr(Zeroconf, "async_send", spy)
    return asked


async def until(holds):
    with trio.fail_after(30):
        while not holds():
            await trio.sleep(0.01)


def seat(service, name, **options):
    return ServiceInfo(
        service.kind,
        f"{name}.{service.kind}",
        1,
        server=f"{name}.{service.kind[1:10]}.local.",
        parsed_addresses=["127.0.0.1"],
        **options,
    )


async def register(responder, info):
    await trio.to_thread.run_sync(lambda: responder.register_service(info, cooperating_responders=True))


async def test_a_browser_wants_a_unicast_answer_only_on_a_port_that_no_other_process_shares(
    service, questions, nursery
):
    nursery.start_soon(Browser(LOOPBACK, service).run, print)
    await until(lambda: len({is_direct for _, is_direct, _ in questions}) == 2)
    assert all(question.unicast == is_direct for _, is_direct, question in questions)


async def test_an_advertisement_is_heard_once_and_goes_with_its_goodbye(service, nursery):
    browser = Browser(LOOPBACK, service)
    nursery.start_soon(browser.run, print)
    async with trio.open_nursery() as host:
        host.start_soon(advertise, LOOPBACK, service.kind, 7, {"seat": "ann"}, print)
        await until(lambda: browser.heard_by("multicast"))
        assert [(seat.tag, seat.addresses) for seat in browser.heard.values()] == [
            (b"ann", (("127.0.0.1", 7),))
        ]
        host.cancel_scope.cancel()
    await until(lambda: not browser.heard)


async def test_dead_names_delay_nobody(service, other_computer, questions, nursery):
    browser = Browser(LOOPBACK, service)
    nursery.start_soon(browser.run, print)
    await until(lambda: {is_direct for _, is_direct, _ in questions} == {True, False})
    remains = DNSOutgoing(0x8400)
    for n in range(100):
        remains.add_answer_at_time(seat(service, f"dead{n}").dns_pointer(), 0)
    other_computer.send(remains)
    await until(lambda: any(question.name.startswith("dead") for _, _, question in questions))
    # It only announces itself, as if the direct question had been too early for it.
    other_computer.send(other_computer.generate_service_broadcast(seat(service, "live"), None))
    await until(lambda: browser.heard)
    assert list(browser.heard) == [f"live.{service.kind}"]


@pytest.mark.thorough
async def test_a_killed_host_ages_out_and_is_heard_again_if_it_was_only_cut_off(
    service, other_computer, nursery
):
    browser, info = Browser(LOOPBACK, service), seat(service, "ann", host_ttl=2)
    await register(other_computer, info)
    nursery.start_soon(browser.run, print)
    await until(lambda: browser.heard)
    other_computer.loop.call_soon_threadsafe(other_computer.registry.async_remove, info)
    await until(lambda: not browser.heard)
    other_computer.loop.call_soon_threadsafe(other_computer.registry.async_add, info)
    await until(lambda: browser.heard)


@pytest.mark.thorough
async def test_repeated_questions_back_off(service, questions, nursery):
    def times():
        return [when for when, is_direct, _ in questions if not is_direct]

    nursery.start_soon(Browser(LOOPBACK, service).run, print)
    await until(lambda: len(times()) >= 4)
    pauses = [later - earlier for earlier, later in pairwise(times())]
    assert pauses[2] > 1.5 * pauses[1]  # twice, but for a busy computer


async def test_a_failure_to_register_is_told(monkeypatch, service, nursery):
    def fail(*arguments, **options):
        raise zeroconf.EventLoopBlocked

    monkeypatch.setattr(Zeroconf, "register_service", fail)
    troubles = []
    nursery.start_soon(advertise, LOOPBACK, service.kind, 7, {}, troubles.append)
    await until(lambda: troubles)
    assert "EventLoopBlocked" in troubles[0].cause


async def test_a_close_that_gives_up_is_harmless(monkeypatch, service):
    registered, close = [], Zeroconf.close

    def give_up(self):
        close(self)
        raise zeroconf.EventLoopBlocked

    monkeypatch.setattr(Zeroconf, "register_service", lambda self, info, **_: registered.append(info))
    monkeypatch.setattr(Zeroconf, "close", give_up)
    async with trio.open_nursery() as host:
        host.start_soon(advertise, LOOPBACK, service.kind, 7, {}, print)
        await until(lambda: registered)
        host.cancel_scope.cancel()


async def test_a_flapping_adapter_changes_the_record_at_most_ten_times_a_minute(
    monkeypatch, service, autojump_clock
):
    changes, flaps = [], count()

    async def publish(*_):
        changes.append(trio.current_time())
        try:
            await trio.sleep_forever()
        finally:
            changes.append(trio.current_time())

    monkeypatch.setattr(mdns, "publish", publish)
    monkeypatch.setattr(broadcast, "answer_questions", lambda *_: trio.sleep_forever())
    monkeypatch.setattr(Network, "neighbourhoods", lambda _: [replace(ADAPTER, name=str(next(flaps)))])
    with trio.move_on_after(200):
        await advertise(LOOPBACK, service.kind, 7, {}, print)
    assert len(changes) > 20
    assert all(later - earlier >= 60 for earlier, later in zip(changes, changes[10:-1], strict=False))
