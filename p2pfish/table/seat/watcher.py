"""Somebody with no seat and no key, who checks a game as it is played. They send nothing."""

from collections.abc import Callable

from p2pfish.rules.hands import View
from p2pfish.table.departure.roll import Roll
from p2pfish.table.seat.chat import TableChat
from p2pfish.table.seat.news import News, Said, handover_news, seating_news
from p2pfish.table.seat.seat import Seat
from p2pfish.table.seat.status import Status, public_status
from p2pfish.table.tempo.tempo import Tempo
from p2pfish.table.verifier.log import Fate, Log
from p2pfish.table.verifier.sight import Sight
from p2pfish.table.verifier.signed import authenticate
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.log import Chat, Here
from p2pfish.wire.record import Record


class Feed:
    """What a seat would pass on to any player, each frame once, for one watcher."""

    def __init__(self, seat: Seat, is_stored: Callable[[], bool] = lambda: True) -> None:
        """Nothing may leave a computer whose journal has fallen behind its seat."""
        self._seat = seat
        self._is_stored = is_stored
        self._kept = 0
        self._passing: list[bytes] = []

    def __call__(self) -> list[bytes]:
        if not self._is_stored():
            return []
        kept, before = self._seat.log.kept[self._kept :], self._passing
        self._kept += len(kept)
        self._passing = self._seat.roll.frames + self._seat.chat.frames
        return [*(signed.frame for signed in kept), *(f for f in self._passing if f not in before)]


class Watcher:
    def __init__(self, terms: Terms, clock: int = 0) -> None:
        self.terms = terms
        self.checked: list[bytes] = []  # as a seat has them
        self._log = Log(terms)
        self._roll = Roll(terms)
        self._chat = TableChat(self._log)
        self._tempo = Tempo(self._log, self._roll)
        self._tempo.clock = clock
        self._sight = Sight(self._log.chain.state, {})

    @property
    def has_seen_all(self) -> bool:
        return all(member in self._log.seeds for member in self._log.trusted_members())

    @property
    def is_put_away(self) -> bool:
        return self._tempo.later.is_agreed and not self.has_seen_all

    @property
    def status(self) -> Status:
        state = self._log.chain.state
        return public_status(
            self._log, self._roll, self._tempo, View(state.game, 0, 0) if state.words else None
        )

    def record(self) -> Record:
        return Record(self.terms.encoded, [signed.frame for signed in self._log.kept])

    def tick(self, now: float) -> list[News]:
        self._tempo.run(now)
        return [*self._tempo.follow()]

    def receive(self, frame: bytes, now: float) -> list[News]:
        """Raises Malformed. What doesn't fit is passed over, since a feed comes in order."""
        signed, state = authenticate(self.terms, frame), self._log.chain.state
        message, news = signed.message, list[News]()
        if isinstance(message.body, Here):
            self._roll.add(signed, message.body)
        elif isinstance(message.body, Chat):
            if self._chat.add(signed, message.body, now):
                news.append(Said(state.players[message.author].name, message.body.text))
        else:
            fate, result = self._log.add(signed)
            if fate is Fate.KEPT:
                self.checked.append(frame)
                news += handover_news(message, state)
            if result:
                self._tempo.count(result)
                news += [*self._sight.follow(result), *seating_news(result, state, b"")]
        return news + self.tick(now)
