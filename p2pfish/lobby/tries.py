"""How often a stranger may guess at a table's code, or try anything else at its door."""

from collections import Counter, deque
from collections.abc import Sequence

from p2pfish.wire import limits

_MINUTE = 60
_TRIES_KEPT = 1000


class RecentTries:
    """Those of the last minute, by the address that each came from."""

    def __init__(self) -> None:
        self._tries: deque[tuple[str, float]] = deque(maxlen=_TRIES_KEPT)

    def add(self, host: str, now: float) -> None:
        self._tries.append((host, now))

    def hosts(self, now: float) -> list[str]:
        return [host for host, at in self._tries if now - at < _MINUTE]


class Guesses:
    """Limited for each address as well as in all, so that one stranger can't lock everybody out.

    An exchange counts from its start, since the time that it takes may tell something of the code.
    """

    def __init__(self) -> None:
        self._wrong = Counter[str]()
        self._open = Counter[str]()

    @property
    def are_spent(self) -> bool:
        return self._wrong.total() >= limits.WRONG_CODES

    @property
    def locked(self) -> tuple[str, ...]:
        return tuple(host for host, count in self._wrong.items() if count >= limits.WRONG_CODES_PER_ADDRESS)

    def locks_out(self, host: str) -> bool:
        return self.are_spent or host in self.locked

    def start(self, host: str) -> bool:
        """False if the exchanges under way could use up what is left."""
        counted = self._wrong + self._open
        has_room = counted.total() < limits.WRONG_CODES and counted[host] < limits.WRONG_CODES_PER_ADDRESS
        if has_room:
            self._open[host] += 1
        return has_room

    def finish(self, host: str, is_right: bool) -> None:
        self._open -= Counter([host])
        if not is_right:
            self._wrong[host] += 1

    def forgive(self) -> None:
        self._wrong.clear()


class Knocks(RecentTries):
    """A knock counts while it waits, and for a minute more unless it is let in."""

    def has_room(self, host: str, waiting: Sequence[str], was_sent_away: bool, now: float) -> bool:
        hosts = [*waiting, *self.hosts(now)]
        return len(hosts) < limits.KNOCKS and hosts.count(host) < (
            limits.KNOCKS_AFTER_NO if was_sent_away else limits.KNOCKS_PER_ADDRESS
        )
