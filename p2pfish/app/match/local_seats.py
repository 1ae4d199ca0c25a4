"""This computer's seats, with their journals on disk and the bots that play them."""

from collections.abc import Callable, Iterable
from pathlib import Path
from random import SystemRandom

import trio

from p2pfish.app.history.filing import messages_in
from p2pfish.app.match.thinker import Thinker
from p2pfish.app.settings import Settings
from p2pfish.app.shell import resume_command
from p2pfish.bots.bot import Bot
from p2pfish.bots.levels import PROGRAM
from p2pfish.crypto.identity import Identity
from p2pfish.problem import Problem
from p2pfish.rules.hands import Happening
from p2pfish.store.games import GameFolder, stored_record
from p2pfish.store.journal import Journal
from p2pfish.table.departure.ballot import Manner
from p2pfish.table.seat.effects import Effect, LinkId, Send, Show, Store
from p2pfish.table.seat.party import OWNER, Party
from p2pfish.table.seat.seat import Seat
from p2pfish.wire.codec import Malformed


class LocalSeats:
    def __init__(
        self,
        owner: Identity,
        folder: GameFolder,
        settings: Settings,
        is_resumed: bool,
        on_outward: Callable[[int, Send | Show], None],
        on_change: Callable[[], None],
    ) -> None:
        """`on_outward` gets what each seat shows, and what the owner's sends to other computers."""
        self._folder = folder
        self._on_outward = on_outward
        self._on_change = on_change
        self._settings = settings
        self._random = SystemRandom()
        self._journals = {number: Journal(path) for number, path in folder.journal_paths().items()}
        self.thinker = Thinker(self._new_bot)
        self._posted = trio.Event()
        self._has_news = False  # an event since the screens last heard of a change
        self.is_closed = False
        manner = Manner(settings.patience, bool(settings.autoplay))
        items = {number: journal.items for number, journal in self._journals.items()}
        self._offered: set[Path] = set()
        try:
            self.party = Party(owner, items, self._random, manner, is_resumed, settings.new_seat)
        except Malformed as fault:
            self.close()
            raise Problem.of("fault.unresumable", path=folder.path, why=str(fault)) from None

    @property
    def damaged_copies(self) -> list[Path]:
        return [journal.damaged_copy for journal in self._journals.values() if journal.damaged_copy]

    @property
    def way_back(self) -> str:
        return resume_command(self._settings.name, self.party.terms.game_id.hex())

    def read_records(self) -> None:
        """Take from the game's records whatever the journals lack."""
        for path in self._folder.records():
            if path not in self._offered:
                self._offered.add(path)
                self.apply(self.owner.offer(messages_in(stored_record(path))))

    def settle(self) -> None:
        """What `deliver` does, for a caller with nothing else to do meanwhile."""
        while not self.party.is_quiet:
            self._do(self.party.deliver())
        self._show_change()

    def _new_bot(self, number: int) -> Bot:
        own = self._settings.autoplay if number == OWNER else None
        level = self._settings.level if own is None or own == PROGRAM else own
        return Bot(self.party.terms.rules, self._random, level)

    async def deliver(self) -> None:
        while True:
            while not self.party.is_quiet:
                self._do(self.party.deliver())
                if self.party.is_quiet or self._has_news:
                    self._show_change()
                await trio.lowlevel.checkpoint()
            self._posted = trio.Event()
            await self._posted.wait()

    def apply(self, effects: Iterable[Effect], number: int = OWNER) -> None:
        self._do(self.party.route(number, effects))
        self._show_change()

    def hear(self, link: LinkId, frame: bytes) -> None:
        """Working out each screen's status is dear, so it is left until there is something to show."""
        self._do(self.party.route(OWNER, self.owner.receive(link, frame)))
        if self._has_news or (self.party.is_quiet and not self.owner.is_only_waiting):
            self._show_change()

    def tick(self, now: float) -> None:
        self._do(self.party.tick(now))
        self._show_change()

    def _do(self, outward: Iterable[tuple[int, Effect]]) -> None:
        """In order, and without yielding: nothing is sent unless all before it was stored."""
        if self.is_closed:
            return
        for number, effect in outward:
            if isinstance(effect, Store):
                self._store(number, effect)
                continue
            if isinstance(effect, Show) and isinstance(effect.news, Happening):
                self.thinker.observe(number, effect.news.event)
                self._has_news |= number == OWNER
            self._on_outward(number, effect)
        if not self.party.is_quiet:
            self._posted.set()
        # At once, or another of these seats could sign before the journals are closed.
        if any(seat.is_behind for seat in self.party.seats):
            self.close()
            raise Problem.of("notice.other-copy", command=self.way_back)
        if any(seat.overshot for seat in self.party.seats):
            self.close()
            raise Problem.of("notice.overshot", command=self.way_back)

    def _show_change(self) -> None:
        self._has_news = False
        if not self.is_closed:
            self._on_change()

    def _store(self, number: int, store: Store) -> None:
        try:
            if number in self._journals:
                self._journals[number].append(store.item, store.durable)
            else:
                self._journals[number] = self._folder.new_journal(number, store.item)
        except Problem as problem:
            self.close()  # the seat is now ahead of its journal, and other tasks run on for a moment
            raise Problem.of("notice.not-stored", cause=problem.why, command=self.way_back) from None

    def close(self) -> None:
        """From now on nothing is stored, and so nothing is sent."""
        self.is_closed = True
        for journal in self._journals.values():
            journal.close()

    @property
    def owner(self) -> Seat:
        return self.party.owner
