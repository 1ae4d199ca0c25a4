"""The seats that one process runs: its player's, and their bots'.

Each is a full peer with its own keys, journal and verifier. A bot's only link is to its owner's seat, in
memory, and that seat passes everything on as it would for anybody.
"""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import SystemRandom

import trio

from p2pfish.bots.bot import Bot, new_bot
from p2pfish.crypto.identity import Identity
from p2pfish.problem import Problem
from p2pfish.rules.events import Event
from p2pfish.store.games import GameFolder
from p2pfish.store.journal import Journal
from p2pfish.table.effects import Effect, LinkId, Send, Show, Store
from p2pfish.table.seat import Seat, first_item
from p2pfish.table.terms import Terms

FIRST_REMOTE_LINK = 100  # below it, link n leads to local seat n


@dataclass
class LocalSeat:
    number: int
    seat: Seat
    journal: Journal
    bot: Bot | None


class LocalSeats:
    def __init__(
        self,
        terms: Terms,
        owner: Identity,
        folder: GameFolder,
        on_outward: Callable[[Send | Show], None],
        on_change: Callable[[], None],
    ) -> None:
        """`on_outward` gets what the owner's seat shows, and what it sends to other processes."""
        self._on_outward = on_outward
        self._on_change = on_change
        self._in_transit: deque[tuple[LocalSeat, LinkId, bytes]] = deque()
        self._posted = trio.Event()
        self._is_closed = False
        self.all: list[LocalSeat] = []
        random = SystemRandom()
        players = [player for player in terms.roster if player.runner == owner.public]
        for number, player in enumerate(sorted(players, key=lambda player: player.kind == "bot")):
            identity = owner.for_bot(player.name) if player.kind == "bot" else owner
            opening = first_item(terms, identity, random)
            bot = None if player.kind == "person" else new_bot(terms.rules, random)
            journal = folder.new_journal(number, opening)
            self.all.append(LocalSeat(number, Seat(identity, [opening], random), journal, bot))
        self.owner = self.all[0]

    @property
    def is_quiet(self) -> bool:
        return not self._in_transit

    def start(self) -> None:
        for local in self.all:
            self.apply(local, local.seat.start())
        for bot in self.all[1:]:
            self.apply(self.owner, self.owner.seat.link_up(bot.number))
            self.apply(bot, bot.seat.link_up(self.owner.number))

    async def deliver(self) -> None:
        while True:
            while self._in_transit:
                local, link, frame = self._in_transit.popleft()
                self.apply(local, local.seat.receive(link, frame))
                await trio.lowlevel.checkpoint()
            self._posted = trio.Event()
            await self._posted.wait()

    def apply(self, local: LocalSeat, effects: Iterable[Effect]) -> None:
        """In order, and without yielding: nothing is sent unless all before it was stored."""
        if self._is_closed:
            return
        for effect in effects:
            if isinstance(effect, Store):
                self._store(local, effect)
            elif isinstance(effect, Send) and effect.link < FIRST_REMOTE_LINK:
                self._in_transit.append((self.all[effect.link], local.number, effect.frame))
                self._posted.set()
            else:
                if local.bot and isinstance(effect, Show) and isinstance(effect.news, Event):
                    local.bot.observe(effect.news)
                if local is self.owner:
                    self._on_outward(effect)
        self._on_change()

    def _store(self, local: LocalSeat, store: Store) -> None:
        try:
            local.journal.append(store.item, store.durable)
        except Problem:
            self.close()  # the seat is now ahead of its journal, and other tasks run on for a moment
            raise

    def close(self) -> None:
        """From now on nothing is stored, and so nothing is sent."""
        self._is_closed = True
        for local in self.all:
            local.journal.close()
