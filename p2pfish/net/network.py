"""TCP sockets, on every interface or confined to one."""

import errno
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import trio

from p2pfish import DEFAULT_PORT
from p2pfish.net.addresses import Address, as_ip, own_addresses, with_scopes
from p2pfish.net.beat import next_beat
from p2pfish.problem import Problem, UsageProblem

_ADDRESS_CHECK_SECONDS = 1
_NO_WAY = {errno.EHOSTUNREACH, errno.EHOSTDOWN}


class Unreachable(Problem):
    """No link came about."""


class Silent(Unreachable):
    def __init__(self) -> None:
        super().__init__("it doesn't answer")


class PortClosed(Unreachable):
    def __init__(self) -> None:
        super().__init__("nothing is listening there")


class NoComputer(Unreachable):
    def __init__(self) -> None:
        super().__init__("no computer answers at that address")


class Network:
    def __init__(self, interface: str | None) -> None:
        self.interface = as_ip(interface.strip()) if interface else None
        if interface and not (self.interface and (self.interface.is_loopback or self._is_own())):
            raise UsageProblem(
                f"{interface[:60]!r} is not an address of this computer.",
                f"Its addresses are {', '.join(own_addresses()) or 'none'}.",
            )

    def _is_own(self) -> bool:
        return str(self.interface).partition("%")[0] in own_addresses()

    def addresses(self) -> list[str]:
        """Where others may reach this computer, best first. Loopback only if there is nothing else."""
        if self.interface:
            return [str(self.interface)]
        return [own for own in own_addresses() if (ip := as_ip(own)) and not ip.is_loopback] or ["127.0.0.1"]

    @asynccontextmanager
    async def while_unchanged(self) -> AsyncIterator[None]:
        """Cancels the block when this computer's addresses change."""
        before = self.addresses()

        async def watch() -> None:
            while self.addresses() == before:
                await trio.sleep_until(next_beat(_ADDRESS_CHECK_SECONDS))
            nursery.cancel_scope.cancel()

        async with trio.open_nursery() as nursery:
            nursery.start_soon(watch)
            yield
            nursery.cancel_scope.cancel()

    def listen(self, port: int | None, usual: int = DEFAULT_PORT) -> trio.SocketListener:
        """On the given port; with none, on the usual one, or any free one if that is taken."""
        try:
            return trio.SocketListener(
                trio.socket.from_stdlib_socket(self._bind(usual if port is None else port))
            )
        except OSError as error:
            if port is None:
                return self.listen(0)
            cause = "it is in use" if error.errno == errno.EADDRINUSE else _failure(error).cause
            raise Problem(f"Can't listen on port {port}: {cause}.", "Choose another with --port.") from None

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
        source = str(self.interface) if self.interface else None
        try:
            return await trio.open_tcp_stream(address.host, address.port, local_address=source)
        except (OSError, UnicodeError) as error:
            raise _failure(error) from None


def _failure(error: BaseException) -> Unreachable:
    error = error.__cause__ or error  # trio wraps the failures of its attempts
    if isinstance(error, BaseExceptionGroup):
        return _failure(error.exceptions[0])
    if isinstance(error, ConnectionRefusedError):
        return PortClosed()
    if isinstance(error, socket.gaierror | UnicodeError):
        return Unreachable("no computer has that name")
    number = error.errno if isinstance(error, OSError) else None
    if number in _NO_WAY:
        return NoComputer()
    if number == errno.ENETUNREACH:  # Windows has no words for its sockets' errors
        return Unreachable("network is unreachable")
    if number == errno.ETIMEDOUT:
        return Silent()
    return Unreachable(os.strerror(number).lower() if number else "no connection")


def notice_silence(stream: trio.SocketStream) -> None:
    """Have the system close a connection whose other end has vanished, within about half a minute."""
    stream.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in (
        ("TCP_KEEPIDLE", 10),
        ("TCP_KEEPALIVE", 10),
        ("TCP_KEEPINTVL", 5),
        ("TCP_KEEPCNT", 4),
    ):
        if option := getattr(socket, name, None):
            stream.setsockopt(socket.IPPROTO_TCP, option, value)
