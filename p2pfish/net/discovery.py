"""Advertising and browsing. zeroconf runs its own thread, so its blocking calls go through trio's.

Both start afresh whenever this computer's addresses change, which zeroconf would not notice.
"""

import logging
import secrets
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Generic, TypeVar

import trio
import zeroconf
from zeroconf import InterfaceChoice, IPVersion, ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf

from p2pfish.net.advert import Service
from p2pfish.net.beat import next_beat
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.wire import limits

T = TypeVar("T")

_RESOLVE_MILLISECONDS = 1500
_TEXT_SECONDS = 0.25
_DIRECT_SECONDS = 0.9
_ASK_AGAIN_SECONDS = 10  # left alone, a browser soon asks only once in many minutes
# By default the first question asks for a unicast answer, which may go to any process that shares port 5353.
_BY_MULTICAST = zeroconf.DNSQuestionType.QM

# It logs a traceback for every unreachable network.
logging.getLogger("zeroconf").addHandler(logging.NullHandler())
logging.getLogger("zeroconf").propagate = False


class NoDiscovery(Problem):
    """This computer can't use multicast DNS. Joining by address still works."""


Trouble = Callable[[NoDiscovery], None]


def _start(network: Network, unicast: bool) -> Zeroconf:
    try:
        if network.interface:
            return Zeroconf([str(network.interface)], unicast)
        if sys.platform != "darwin":  # whose dual-stack sockets join no IPv4 group, and don't say so
            with suppress(OSError):  # no IPv6
                return Zeroconf(InterfaceChoice.All, unicast, IPVersion.All)
        return Zeroconf(InterfaceChoice.All, unicast, IPVersion.V4Only)
    except (OSError, RuntimeError) as error:
        raise NoDiscovery(
            f"Tables can't be found by name from this computer ({error}).",
            "Join by address: p2pfish join HOST:PORT, as the host's screen shows it.",
        ) from None


@asynccontextmanager
async def _running(network: Network, unicast: bool = False) -> AsyncIterator[Zeroconf]:
    with trio.CancelScope(shield=True):
        responder = await trio.to_thread.run_sync(_start, network, unicast)
    try:
        yield responder
    finally:
        with trio.CancelScope(shield=True):
            await trio.to_thread.run_sync(responder.close)  # this also withdraws the advertisement


async def _until_addresses_change(
    network: Network, work: Callable[[Zeroconf], Awaitable[None]], on_trouble: Trouble
) -> None:
    async with network.while_unchanged():
        try:
            async with _running(network) as responder:
                await work(responder)
        except NoDiscovery as trouble:
            on_trouble(trouble)
            await trio.sleep_forever()


async def advertise(
    network: Network, kind: str, port: int, text: Callable[[], Mapping[str, str]], on_trouble: Trouble
) -> None:
    """Advertise the TXT record that `text` gives, as it changes, until cancelled."""
    while True:
        await _until_addresses_change(
            network, lambda responder: _publish(responder, kind, network.addresses(), port, text), on_trouble
        )


async def _publish(
    responder: Zeroconf, kind: str, hosts: list[str], port: int, text: Callable[[], Mapping[str, str]]
) -> None:
    instance = f"p2pfish-{secrets.token_hex(6)}"  # random, so that no probing for a clash is needed
    publish, published = partial(responder.register_service, cooperating_responders=True), None
    while True:
        if published != (published := dict(text())):
            info = ServiceInfo(
                kind,
                f"{instance}.{kind}",
                port,
                properties=published,
                server=f"{instance}.local.",
                parsed_addresses=[host.partition("%")[0] for host in hosts],
            )
            with suppress(zeroconf.Error):
                await trio.to_thread.run_sync(publish, info)
                publish = partial(responder.update_service)
        await trio.sleep_until(next_beat(_TEXT_SECONDS))


class Browser(Generic[T]):
    def __init__(
        self,
        network: Network,
        service: Service[T],
        on_change: Callable[[], None] = lambda: None,
        *,
        multicast_only: bool = False,
    ) -> None:
        self.heard: dict[str, T] = {}  # by instance name
        self._network = network
        self._service = service
        self._on_change = on_change
        self._multicast_only = multicast_only

    async def run(self, on_trouble: Trouble) -> None:
        """Keep `heard` up to date, until cancelled."""
        while True:
            await _until_addresses_change(self._network, self._keep_asking, on_trouble)
            self.heard.clear()

    async def _keep_asking(self, responder: Zeroconf) -> None:
        async with trio.open_nursery() as nursery:
            if not self._multicast_only:
                nursery.start_soon(self._ask_directly)
            while True:
                await self._ask(responder, _BY_MULTICAST, _ASK_AGAIN_SECONDS)

    async def _ask_directly(self) -> None:
        """A question from a port of its own is answered at once, unless a firewall drops the answer.

        An answer by multicast is held back for over a second if the responder has just spoken.
        """
        with suppress(NoDiscovery):
            async with _running(self._network, unicast=True) as asker:
                await self._ask(asker, zeroconf.DNSQuestionType.QU, _DIRECT_SECONDS)

    async def _ask(self, responder: Zeroconf, question: zeroconf.DNSQuestionType, seconds: float) -> None:
        token = trio.lowlevel.current_trio_token()

        def on_change(name: str, state_change: ServiceStateChange, **_: object) -> None:
            advert = None if state_change is ServiceStateChange.Removed else self._resolve(responder, name)
            with suppress(trio.RunFinishedError):
                token.run_sync_soon(self._note, name, advert)

        browser = ServiceBrowser(responder, self._service.kind, handlers=[on_change], question_type=question)
        try:
            await trio.sleep(seconds)
        finally:
            with trio.CancelScope(shield=True):
                await trio.to_thread.run_sync(browser.cancel)

    def _note(self, name: str, advert: T | None) -> None:
        if advert is None:
            self.heard.pop(name, None)
        elif name in self.heard or len(self.heard) < limits.TABLES_HEARD:
            self.heard[name] = advert
        self._on_change()

    def _resolve(self, responder: Zeroconf, name: str) -> T | None:
        try:
            info = responder.get_service_info(self._service.kind, name, _RESOLVE_MILLISECONDS, _BY_MULTICAST)
        except zeroconf.Error:
            return None
        return (
            self._service.parse(info.properties, info.parsed_scoped_addresses(), info.port) if info else None
        )
