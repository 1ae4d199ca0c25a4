"""Advertising and browsing, by multicast DNS and by broadcast at once.

Each way starts afresh whenever this computer's adapters change, which its sockets would not notice.
"""

import math
import secrets
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Generic, Literal, TypeAlias, TypeVar

import trio

from p2pfish.net import broadcast, mdns
from p2pfish.net.adapters import LOOPBACK, Adapter
from p2pfish.net.advert import Listing, Service
from p2pfish.net.beat import next_beat
from p2pfish.net.mdns import NoDiscovery
from p2pfish.net.network import ADDRESS_CHECK_SECONDS, Network
from p2pfish.wire import limits

T = TypeVar("T")
Trouble: TypeAlias = Callable[[NoDiscovery], None]
Means: TypeAlias = Literal["broadcast", "multicast", "direct"]
_Work: TypeAlias = Callable[[Sequence[Adapter]], Awaitable[None]]

# A goodbye and an announcement are two changes, and RFC 6762 §8.4 allows ten a minute.
_MDNS_STARTS_A_MINUTE = 5


async def _on_adapters(network: Network, work: _Work, starts_a_minute: int = 60) -> None:
    starts = deque([-math.inf] * starts_a_minute, starts_a_minute)
    while True:
        adapters = network.neighbourhoods()
        starts.append(trio.current_time())
        async with trio.open_nursery() as nursery:
            nursery.start_soon(work, adapters)
            await trio.sleep_until(starts[0] + 60)
            while True:
                await trio.sleep_until(next_beat(ADDRESS_CHECK_SECONDS))
                if network.neighbourhoods() != adapters:
                    break
            nursery.cancel_scope.cancel()


async def advertise(
    network: Network, kind: str, port: int, text: Mapping[str, str], on_trouble: Trouble
) -> None:
    """Until cancelled. After trouble with multicast, broadcast questions are still answered."""
    name = f"p2pfish-{secrets.token_hex(6)}.{kind}"
    listing = Listing(name, port, {key.encode(): value.encode() for key, value in text.items()})

    async def publish_on(adapter: Adapter, version: int, is_best: bool) -> None:
        try:
            await mdns.publish(kind, listing, adapter, version)
        except NoDiscovery as trouble:
            if is_best:
                on_trouble(trouble)

    async def publish(adapters: Sequence[Adapter]) -> None:
        places = dict.fromkeys((adapter, own.version) for adapter in adapters for own in adapter.ips)
        async with trio.open_nursery() as nursery:
            for rank, (adapter, version) in enumerate(places):
                nursery.start_soon(publish_on, adapter, version, rank == 0)

    async with trio.open_nursery() as nursery:
        nursery.start_soon(_on_adapters, network, partial(broadcast.answer_questions, kind, listing))
        nursery.start_soon(_on_adapters, network, publish, _MDNS_STARTS_A_MINUTE)


class Browser(Generic[T]):
    def __init__(
        self, network: Network, service: Service[T], on_change: Callable[[], None] = lambda: None
    ) -> None:
        self.heard: dict[str, T] = {}  # by instance name
        self._network = network
        self._service = service
        self._on_change = on_change
        self._means: dict[Means, broadcast.Asker | mdns.Querier] = {}

    def heard_by(self, *means: Means) -> list[T]:
        names = {listing.name for one in means if one in self._means for listing in self._means[one].listings}
        return [advert for name, advert in self.heard.items() if name in names]

    async def run(self, on_trouble: Trouble) -> None:
        """Keep `heard` up to date, until cancelled. It is trouble only if no way of asking is left."""
        kind = self._service.kind
        self._means = {
            "broadcast": broadcast.Asker(kind, self._merge),
            "multicast": mdns.Querier(kind, self._merge, self._forget, is_direct=False),
            "direct": mdns.Querier(kind, self._merge, lambda _: self._merge(), is_direct=True),
        }

        async def ask(means: Means, adapters: Sequence[Adapter]) -> None:
            # A table on this computer may be confined to loopback.
            extra = [] if self._network.interface or LOOPBACK in adapters else [LOOPBACK]
            try:
                await self._means[means].run([*adapters, *extra])
            except NoDiscovery as trouble:
                if means == "multicast" and not any(adapter.broadcasting for adapter in adapters):
                    on_trouble(trouble)

        try:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(_on_adapters, self._network, partial(ask, "broadcast"))
                for means in ("multicast", "direct"):
                    nursery.start_soon(
                        _on_adapters, self._network, partial(ask, means), _MDNS_STARTS_A_MINUTE
                    )
        finally:
            self._means = {}

    def _forget(self, name: str) -> None:
        """A goodbye comes only by multicast, but counts for every way."""
        for means in self._means.values():
            means.forget(name)
        self._merge()

    def _merge(self) -> None:
        by_name: dict[str, list[Listing]] = {}
        for means in self._means.values():
            for listing in means.listings:
                by_name.setdefault(listing.name, []).append(listing)
        heard: dict[str, T] = {}
        for name, (first, *others) in by_name.items():
            hosts = dict.fromkeys(host for listing in (first, *others) for host in listing.hosts)
            advert = self._service.parse(first.text, list(hosts), first.port)
            if advert is not None and len(heard) < limits.TABLES_HEARD:
                heard[name] = advert
        if heard != self.heard:
            self.heard.clear()  # in place, since callers keep it
            self.heard.update(heard)
            self._on_change()
