"""Finding by multicast DNS (RFC 6762). zeroconf has its own thread, and its blocking calls use trio's."""

import logging
import math
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import trio
import zeroconf
from zeroconf import DNSOutgoing, DNSPointer, DNSQuestion, ServiceBrowser, ServiceInfo, ServiceStateChange

from p2pfish.net.adapters import Adapter
from p2pfish.net.addresses import as_ip
from p2pfish.net.advert import Listing
from p2pfish.problem import Problem
from p2pfish.wire import limits
from p2pfish.words.phrase import Phrase

_LIFE_SECONDS = 30  # of the records that say where a table is: a killed host is listed for that long
_RENEW_PERCENT = 75
_BROWSER_SECONDS = 14  # zeroconf asks after 0, 1, 5 and 14 s, and then no more
_NEXT_PAUSE_SECONDS = 20  # each is twice the last (§5.2)
_LONGEST_PAUSE_SECONDS = 3600
_SWEEP_SECONDS = 0.02  # at least, between two, so that a flood costs little
_PTR, _TXT, _SRV, _IN = 12, 16, 33, 1

# It logs a traceback for every unreachable network.
logging.getLogger("zeroconf").addHandler(logging.NullHandler())
logging.getLogger("zeroconf").propagate = False


class NoDiscovery(Problem):
    """This computer can't use multicast DNS. Joining by address still works."""

    def __init__(self, error: Exception) -> None:
        super().__init__(
            Phrase("fault.no-multicast", why=str(error) or type(error).__name__),
            Phrase("fault.join-by-address"),
        )


class _Responder(zeroconf.Zeroconf):
    """It hears questions from every adapter, but must answer only its own neighbours (§6.2)."""

    def __init__(self, adapters: Sequence[Adapter], unicast: bool, version: int | None) -> None:
        """With no version of IP, it uses both."""
        self._adapters = adapters
        self._scopes = [scope for adapter in adapters if (scope := adapter.scope)]
        firsts = (next((own.ip for own in adapter.ips if own.version == 4), None) for adapter in adapters)
        fours = [str(ip) for ip in firsts if ip and version != 6]
        # The dual-stack sockets of macOS join no IPv4 group, and don't say so.
        sixes = [] if version == 4 or (fours and sys.platform == "darwin") else self._scopes
        super().__init__([*fours, *sixes], unicast)

    def close(self) -> None:
        """zeroconf leaves its loop to the garbage collector, which at exit can print a traceback."""
        super().close()
        if self.loop:
            self.loop.close()

    def async_send(
        self,
        out: DNSOutgoing,
        addr: str | None = None,
        port: int = 5353,
        v6_flow_scope: Any = (),
        transport: Any = None,
    ) -> None:
        ip = as_ip(addr) if addr else None
        if ip and ip.version == 6 and ip.is_link_local:
            is_near = bool(v6_flow_scope) and v6_flow_scope[1] in self._scopes
        else:
            is_near = not ip or ip.is_multicast or any(adapter.is_beside(ip) for adapter in self._adapters)
        if is_near:
            super().async_send(out, addr, port, v6_flow_scope, transport)


@asynccontextmanager
async def _running(
    adapters: Sequence[Adapter], unicast: bool = False, version: int | None = None
) -> AsyncIterator[_Responder]:
    try:
        with trio.CancelScope(shield=True):
            responder = await trio.to_thread.run_sync(_Responder, adapters, unicast, version)
    except (OSError, RuntimeError) as error:
        raise NoDiscovery(error) from None
    try:
        yield responder
    finally:
        # This also withdraws the advertisement. On a busy or waking computer it may give up waiting.
        with trio.CancelScope(shield=True), suppress(zeroconf.EventLoopBlocked, TimeoutError):
            await trio.to_thread.run_sync(responder.close)


async def publish(kind: str, listing: Listing, adapter: Adapter, version: int) -> None:
    """On one adapter, with that adapter's addresses alone, until cancelled. Raises NoDiscovery.

    By one version of IP, since among dual-stack sockets Linux may hand a question to another adapter's.
    """
    info = ServiceInfo(
        kind,
        listing.name,
        listing.port,
        properties=dict(listing.text),
        server=f"{listing.name.partition('.')[0]}.local.",
        host_ttl=_LIFE_SECONDS,
        parsed_addresses=adapter.hosts[: limits.ADDRESSES],
    )
    async with _running([adapter], version=version) as responder:
        try:
            # The name is random, so no probing for a clash is needed.
            await trio.to_thread.run_sync(
                partial(responder.register_service, info, cooperating_responders=True)
            )
        except zeroconf.Error as error:
            raise NoDiscovery(error) from None
        await trio.sleep_forever()


@dataclass
class _Followed:
    listing: Listing | None = None
    pause: int = 1  # after the next question
    next_question: float = -math.inf


class Querier:
    """Follows the names of one kind. It only reads zeroconf's cache, so a dead name delays no other.

    A direct querier asks from a port of its own. That is answered at once, unless a firewall drops the
    answer. An answer by multicast is held back for over a second if the responder has just spoken.
    """

    def __init__(
        self, kind: str, on_change: Callable[[], None], on_goodbye: Callable[[str], None], *, is_direct: bool
    ) -> None:
        self._kind = kind
        self._on_change = on_change
        self._on_goodbye = on_goodbye
        self._is_direct = is_direct
        self._names: dict[str, _Followed] = {}
        self._news = trio.Event()

    @property
    def listings(self) -> list[Listing]:
        return [followed.listing for followed in self._names.values() if followed.listing]

    def forget(self, name: str) -> None:
        self._names.pop(name, None)

    async def run(self, adapters: Sequence[Adapter]) -> None:
        """Until cancelled. Raises NoDiscovery."""
        self._names.clear()
        self._on_change()
        token = trio.lowlevel.current_trio_token()

        def on_record(name: str, state_change: ServiceStateChange, **_: object) -> None:
            with suppress(trio.RunFinishedError):
                token.run_sync_soon(self._note, name, state_change)

        # A unicast answer to port 5353 may go to any process that shares it.
        how = zeroconf.DNSQuestionType.QU if self._is_direct else zeroconf.DNSQuestionType.QM
        async with _running(adapters, self._is_direct) as responder:
            browser = ServiceBrowser(responder, self._kind, handlers=[on_record], question_type=how)
            try:
                async with trio.open_nursery() as nursery:
                    nursery.start_soon(self._keep_asking, responder)
                    await self._keep_sweeping(responder)
            finally:
                with trio.CancelScope(shield=True):
                    await trio.to_thread.run_sync(browser.cancel)

    def _note(self, name: str, change: ServiceStateChange) -> None:
        if change is ServiceStateChange.Removed:
            self.forget(name)
            self._on_goodbye(name)
        elif name not in self._names:
            dead = [other for other, followed in self._names.items() if not followed.listing]
            if dead and len(self._names) >= limits.TABLES_HEARD:
                self.forget(dead[0])
            if len(self._names) < limits.TABLES_HEARD:
                self._names[name] = _Followed()
        self._news.set()

    async def _keep_asking(self, responder: _Responder) -> None:
        """An announcement may be lost."""
        pause = _NEXT_PAUSE_SECONDS
        await trio.sleep(_BROWSER_SECONDS)
        while True:
            await trio.sleep(pause)
            out, alive = _question(self._kind, _PTR), [listing.name for listing in self.listings]
            for record in responder.cache.entries_with_name(self._kind):
                if isinstance(record, DNSPointer) and record.alias in alive:
                    out.add_answer_at_time(
                        record, zeroconf.current_time_millis()
                    )  # these need not answer (§7.1)
            responder.send(out)
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)

    async def _keep_sweeping(self, responder: _Responder) -> None:
        while True:
            before, self._news = self.listings, trio.Event()
            pause = min([self._look_after(responder, name) for name in list(self._names)], default=math.inf)
            if self.listings != before:
                self._on_change()
            with trio.move_on_after(pause):
                await self._news.wait()
            await trio.sleep(_SWEEP_SECONDS)

    def _look_after(self, responder: _Responder, name: str) -> float:
        """Read its records, and ask for them if they are old or missing. Returns the seconds to wait."""
        followed, now = self._names[name], trio.current_time()
        followed.listing = _cached(responder, self._kind, name)
        record = responder.cache.get_by_details(name, _SRV, _IN)
        if followed.listing and record:
            fresh_for = record.get_expiration_time(_RENEW_PERCENT) - zeroconf.current_time_millis()
            if fresh_for > 0:
                followed.pause, followed.next_question = 1, -math.inf
                return fresh_for / 1000
        if now >= followed.next_question:
            responder.send(_question(name, _SRV, _TXT))
            followed.next_question = now + followed.pause
            followed.pause = min(2 * followed.pause, _LONGEST_PAUSE_SECONDS)
        return min(followed.next_question - now, 1 if followed.listing else math.inf)  # it may soon expire


def _cached(responder: _Responder, kind: str, name: str) -> Listing | None:
    with suppress(zeroconf.Error):  # a name that is not of this kind
        if (info := ServiceInfo(kind, name)).load_from_cache(responder):
            return Listing(name, info.port or 0, info.properties, tuple(info.parsed_scoped_addresses()))
    return None


def _question(name: str, *types: int) -> DNSOutgoing:
    out = DNSOutgoing(0)
    for type_ in types:
        out.add_question(DNSQuestion(name, type_, _IN))
    return out
