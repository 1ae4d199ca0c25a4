"""How often a stranger may guess at a table's code, knock at its door, and come in to watch."""

from collections import Counter
from collections.abc import Sequence

from p2pfish.wire import limits

_KNOCK_SECONDS = 60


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


class Knocks:
    """A knock counts while it waits, and for a minute more unless it is let in."""

    def __init__(self) -> None:
        self._ended: list[tuple[str, float]] = []

    def has_room(self, host: str, waiting: Sequence[str], was_sent_away: bool, now: float) -> bool:
        self._ended = [(other, at) for other, at in self._ended if now - at < _KNOCK_SECONDS]
        hosts = [*waiting, *(other for other, _ in self._ended)]
        return len(hosts) < limits.KNOCKS and hosts.count(host) < (
            limits.KNOCKS_AFTER_NO if was_sent_away else limits.KNOCKS_PER_ADDRESS
        )

    def end(self, host: str, now: float) -> None:
        self._ended.append((host, now))


class Arrivals:
    """In mid-game. Each costs the host a copy of the game so far, and the players a note."""

    def __init__(self) -> None:
        self._times: list[float] = []

    def take(self, now: float) -> bool:
        self._times = [at for at in self._times if now - at < _KNOCK_SECONDS]
        if has_room := len(self._times) < limits.ARRIVALS:
            self._times.append(now)
        return has_room
