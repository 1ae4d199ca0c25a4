"""The addresses that this computer gives out, in a phone's link and in the line to join by."""

import re
from dataclasses import dataclass

from p2pfish.app.changes import Changes
from p2pfish.net.addresses import Address, as_ip, parse_address
from p2pfish.net.network import Network
from p2pfish.problem import Problem, UsageProblem

_HOST_NAME = re.compile(r"(?=.*[a-z])[a-z0-9][a-z0-9.-]{0,200}")


@dataclass(frozen=True)
class Forward:
    """An address that leads to this computer, and is not one of its own."""

    host: str
    table_port: int | None = None  # None for the one that is listened on
    phones_port: int | None = None


def read_forward(typed: str, is_for_phones: bool) -> Forward:
    """`HOST` or `HOST:PORT`."""
    text = typed.strip().lower().removeprefix("http://").removesuffix("/")
    has_port = ":" in text and not as_ip(text.strip("[]"))
    host, port = (has_port and parse_address(text)) or (text.strip("[]"), None)
    ip = as_ip(host)
    if "%" in host or ((ip.is_unspecified or ip.is_multicast) if ip else not _HOST_NAME.fullmatch(host)):
        raise UsageProblem.of("lobby.bad-forward", typed=typed[:60])
    return Forward(str(ip or host), *((None, port) if is_for_phones else (port, None)))


class OwnAddresses:
    def __init__(self, network: Network, forward: Forward | None) -> None:
        self.choices = Changes()
        self._network = network
        self._forward = forward
        self._chosen: str | None = None

    def hosts(self) -> list[str]:
        """The one that is given out comes first."""
        return sorted(self.candidates(), key=lambda host: host != self._chosen)

    def candidates(self) -> list[str]:
        """The likeliest to work comes first."""
        forwarded = [self._forward.host] if self._forward else []
        return list(dict.fromkeys([*forwarded, *self._network.addresses()]))

    def given_out(self, candidates: list[str]) -> str:
        return self._chosen if self._chosen and self._chosen in candidates else candidates[0]

    def choose(self, host: str) -> None:
        """With none given, the next."""
        candidates, host = self.candidates(), host.strip().lower()
        if not host:
            host = candidates[(candidates.index(self.given_out(candidates)) + 1) % len(candidates)]
        if host not in candidates:
            raise Problem.of("lobby.no-such-address", addresses=candidates)
        self._chosen = host
        self.choices.ring()

    @property
    def forwarded_port(self) -> int | None:
        """At which other computers reach this one, if not the one that it listens on."""
        return self._forward.table_port if self._forward else None

    def of_table(self, port: int) -> list[Address]:
        return self._with_port(port, self.forwarded_port)

    def of_phones(self, port: int) -> list[Address]:
        return self._with_port(port, self._forward.phones_port if self._forward else None)

    def _with_port(self, port: int, forwarded: int | None) -> list[Address]:
        outside = self._forward and self._forward.host
        return [Address(host, forwarded if forwarded and host == outside else port) for host in self.hosts()]
