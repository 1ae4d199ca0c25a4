"""Advertising and browsing. zeroconf runs its own thread, so its blocking calls go through trio's."""

import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import trio
import zeroconf
from zeroconf import InterfaceChoice, IPVersion, ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf

from p2pfish.net.advert import Advert, parse_advert
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.wire import limits

SERVICE = "_p2pfish._tcp.local."
_RESOLVE_MILLISECONDS = 1500
# By default the first question asks for a unicast answer, which may go to any process that shares port 5353.
_BY_MULTICAST = zeroconf.DNSQuestionType.QM

# It logs a traceback for every unreachable network.
logging.getLogger("zeroconf").addHandler(logging.NullHandler())
logging.getLogger("zeroconf").propagate = False


class NoDiscovery(Problem):
    """This computer can't use multicast DNS. Joining by address still works."""


def _start(network: Network) -> Zeroconf:
    try:
        if network.interface:
            return Zeroconf([str(network.interface)])
        try:
            return Zeroconf(InterfaceChoice.All, ip_version=IPVersion.All)
        except OSError:  # no IPv6
            return Zeroconf(InterfaceChoice.All, ip_version=IPVersion.V4Only)
    except (OSError, RuntimeError) as error:
        raise NoDiscovery(
            f"Tables can't be found by name from this computer ({error}).",
            "Join by address: p2pfish join HOST:PORT, as the host's screen shows it.",
        ) from None


@asynccontextmanager
async def _running(network: Network) -> AsyncIterator[Zeroconf]:
    responder = await trio.to_thread.run_sync(_start, network)
    try:
        yield responder
    finally:
        with trio.CancelScope(shield=True):
            await trio.to_thread.run_sync(responder.close)  # this also withdraws the advertisement


async def advertise(network: Network, port: int, texts: trio.MemoryReceiveChannel[dict[str, str]]) -> None:
    """Advertise each TXT record that arrives, in place of the last, until cancelled."""
    instance = f"p2pfish-{secrets.token_hex(6)}"  # random, so that no probing for a clash is needed
    addresses = [address.partition("%")[0] for address in network.addresses()]
    async with _running(network) as responder:
        publish = partial(responder.register_service, cooperating_responders=True)
        async for text in texts:
            info = ServiceInfo(
                SERVICE,
                f"{instance}.{SERVICE}",
                port,
                properties=text,
                server=f"{instance}.local.",
                parsed_addresses=addresses,
            )
            with suppress(zeroconf.Error):
                await trio.to_thread.run_sync(publish, info)
                publish = partial(responder.update_service)


@asynccontextmanager
async def browse(network: Network) -> AsyncIterator[dict[str, Advert]]:
    """The tables that are being advertised, by instance name, kept up to date."""
    heard: dict[str, Advert] = {}
    token = trio.lowlevel.current_trio_token()

    def note(name: str, advert: Advert | None) -> None:
        if advert is None:
            heard.pop(name, None)
        elif name in heard or len(heard) < limits.TABLES_HEARD:
            heard[name] = advert

    def on_change(name: str, state_change: ServiceStateChange, **_: object) -> None:
        advert = None if state_change is ServiceStateChange.Removed else _resolve(responder, name)
        with suppress(trio.RunFinishedError):
            token.run_sync_soon(note, name, advert)

    async with _running(network) as responder:
        browser = ServiceBrowser(responder, SERVICE, handlers=[on_change], question_type=_BY_MULTICAST)
        try:
            yield heard
        finally:
            with trio.CancelScope(shield=True):
                await trio.to_thread.run_sync(browser.cancel)


def _resolve(responder: Zeroconf, name: str) -> Advert | None:
    try:
        info = responder.get_service_info(SERVICE, name, _RESOLVE_MILLISECONDS, _BY_MULTICAST)
    except zeroconf.Error:
        return None
    return parse_advert(info.properties, info.parsed_scoped_addresses(), info.port) if info else None
