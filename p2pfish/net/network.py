"""TCP sockets, on every interface or confined to one."""

import errno
import os
import socket
import sys
from contextlib import suppress
from typing import Any

import trio

from p2pfish import DEFAULT_PORT
from p2pfish.net.adapters import LOOPBACK, Adapter, adapter_with, adapters, best_adapters, with_scopes
from p2pfish.net.addresses import Address, as_ip
from p2pfish.problem import Problem, UsageProblem, Words
from p2pfish.words.phrase import Phrase

ADDRESS_CHECK_SECONDS = 1
_MOST_NEIGHBOURHOODS = 4
_SEGMENT_BYTES = 1200  # with its headers, within the 1,280 that any IPv6 path must carry
_NO_WAY = {errno.EHOSTUNREACH, errno.EHOSTDOWN}


class Unreachable(Problem):
    """No link came about."""


class Silent(Unreachable):
    def __init__(self) -> None:
        super().__init__(Phrase("fault.silent"))


class PortClosed(Unreachable):
    def __init__(self) -> None:
        super().__init__(Phrase("fault.port-closed"))


class NoComputer(Unreachable):
    def __init__(self) -> None:
        super().__init__(Phrase("fault.no-computer"))


class Blocked(Unreachable):
    """This computer refuses to send, so nothing is known about the other."""

    def __init__(self) -> None:
        super().__init__(Phrase("fault.blocked"), Phrase("fault.unblock", form=sys.platform))


class Network:
    def __init__(self, interface: str | None, *, small_packets: bool = True) -> None:
        """Some networks lose large packets and don't say so. Only the doctor wants to find that out."""
        self.interface = as_ip(interface.strip()) if interface else None
        self._only = adapter_with(self.interface) if self.interface else None
        self._small_packets = small_packets
        if interface and not self._only:
            own = ", ".join(host for adapter in adapters() for host in adapter.hosts)
            raise UsageProblem(
                f"{interface[:60]!r} is not an address of this computer.",
                f"Its addresses are {own or 'none'}.",
            )

    def adapters(self) -> list[Adapter]:
        """Best first. Loopback only if there is nothing else."""
        return [self._only] if self._only else best_adapters() or [LOOPBACK]

    def neighbourhoods(self) -> list[Adapter]:
        """The few adapters on which tables are advertised and looked for."""
        shared = [adapter for adapter in self.adapters() if adapter.is_shared or self._only]
        return shared[:_MOST_NEIGHBOURHOODS] or [LOOPBACK]

    def addresses(self) -> list[str]:
        """Where others may reach this computer, best first. Loopback only if there is nothing else."""
        if self.interface:
            return [str(self.interface)]
        ips = [own.ip for adapter in self.adapters() for own in adapter.ips]
        return list(dict.fromkeys(str(ip) for ip in sorted(ips, key=lambda ip: ip.is_link_local)))

    def listen(self, port: int | None, usual: int = DEFAULT_PORT) -> trio.SocketListener:
        """On the given port; with none, on the usual one, or any free one if that is taken."""
        try:
            return trio.SocketListener(
                trio.socket.from_stdlib_socket(self._bind(usual if port is None else port))
            )
        except OSError as error:
            if port is None:
                return self.listen(0)
            cause = Phrase("fault.port-in-use") if error.errno == errno.EADDRINUSE else _in_words(error.errno)
            raise Problem.of("fault.no-listening", port=port, why=cause) from None

    def _bind(self, port: int) -> socket.socket:
        if self.interface:
            family, _, _, _, address = socket.getaddrinfo(str(self.interface), port, type=socket.SOCK_STREAM)[
                0
            ]
            return socket.create_server(address, family=family)
        if socket.has_dualstack_ipv6():
            return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
        return socket.create_server(("", port))

    def candidates(self, address: Address) -> list[Address]:
        """The ways to dial an address without leaving the interface."""
        host = address.host
        if self.interface:
            ip = as_ip("127.0.0.1" if host.casefold() == "localhost" else host)
            # Looking up a name would send a query through any interface.
            if ip is None or (ip.version, ip.is_loopback) != (
                self.interface.version,
                self.interface.is_loopback,
            ):
                return []
            host = str(ip)
        return [Address(scoped, address.port) for scoped in with_scopes(host)]

    async def connect(self, address: Address) -> trio.SocketStream:
        """A name may have several addresses, and the first to answer is kept."""
        try:
            targets = await trio.socket.getaddrinfo(address.host, address.port, type=socket.SOCK_STREAM)
        except (OSError, UnicodeError) as error:
            raise _failure(error) from None
        opened: list[trio.socket.SocketType] = []
        connected: list[trio.SocketStream] = []
        errors: list[OSError] = []

        async def attempt(family: int, target: Any) -> None:
            try:
                opened.append(tcp := trio.socket.socket(family))
                await self._connect(tcp, target)
                connected.append(trio.SocketStream(tcp))
                attempts.cancel_scope.cancel()
            except OSError as error:
                errors.append(error)

        try:
            async with trio.open_nursery() as attempts:
                for family, _, _, _, target in targets:
                    attempts.start_soon(attempt, family, target)
            if not connected:
                raise _failure(errors[-1])  # the first to fail is of a family that has no route
            opened.remove(connected[0].socket)
            return connected[0]
        finally:
            for spare in opened:
                spare.close()

    async def _connect(self, tcp: trio.socket.SocketType, target: Any) -> None:
        if self._small_packets and hasattr(socket, "TCP_MAXSEG"):
            # The first packet tells the listener, so this holds both ways. macOS and Windows refuse it.
            with suppress(OSError):
                tcp.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, _SEGMENT_BYTES)
        if self.interface:
            await tcp.bind((str(self.interface), 0))
        await tcp.connect(target)

    def own_fault(self, address: Address | None = None) -> Blocked | None:
        """Blocked if this computer won't send there; with no IP address, to its own network.

        TCP reports this computer's firewall just as it does the other's. UDP fails in the call to send.
        """
        ip = as_ip(address.host) if address else None
        subnets = [own.network for adapter in self.neighbourhoods() for own in adapter.broadcasting]
        if address and ip:
            targets = self.candidates(address)
            # macOS gives the same error for a neighbour that has lately failed to answer.
            if sys.platform == "darwin" and targets:
                targets += [Address(str(subnet[-1]), address.port) for subnet in subnets if ip in subnet]
        else:
            targets = [Address(str(subnet[-1]), DEFAULT_PORT) for subnet in subnets[:1]]
        return Blocked() if targets and all(self._refuses(target) for target in targets) else None

    def _refuses(self, target: Address) -> bool:
        try:
            family, _, _, _, where = socket.getaddrinfo(*target, type=socket.SOCK_DGRAM)[0]
            with socket.socket(family, socket.SOCK_DGRAM) as probe:
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
                if self.interface:
                    probe.bind(socket.getaddrinfo(str(self.interface), 0)[0][4])
                probe.sendto(b"\0", where)
        except OSError as error:
            return isinstance(error, PermissionError) or error.errno == errno.EHOSTUNREACH
        return False


def _failure(error: OSError | UnicodeError) -> Unreachable:
    if isinstance(error, PermissionError):
        return Blocked()
    if isinstance(error, ConnectionRefusedError):
        return PortClosed()
    if isinstance(error, socket.gaierror | UnicodeError):
        return Unreachable.of("fault.no-such-name")
    number = error.errno if isinstance(error, OSError) else None
    if number in _NO_WAY:
        return NoComputer()
    if number == errno.ENETUNREACH:  # Windows has no words for its sockets' errors
        return Unreachable.of("fault.no-network")
    if number == errno.ETIMEDOUT:
        return Silent()
    return Unreachable(_in_words(number))


def _in_words(number: int | None) -> Words:
    return os.strerror(number).lower() if number else Phrase("fault.no-connection")


def notice_silence(stream: trio.SocketStream) -> None:
    """Have the system close a connection whose other end has vanished, within about half a minute."""
    for level, name, value in (
        (socket.SOL_SOCKET, "SO_KEEPALIVE", 1),
        (socket.IPPROTO_TCP, "TCP_KEEPIDLE", 10),
        (socket.IPPROTO_TCP, "TCP_KEEPALIVE", 10),
        (socket.IPPROTO_TCP, "TCP_KEEPINTVL", 5),
        (socket.IPPROTO_TCP, "TCP_KEEPCNT", 4),
    ):
        if option := getattr(socket, name, None):
            with suppress(OSError):  # a system may name an option, and yet refuse it
                stream.setsockopt(level, option, value)
