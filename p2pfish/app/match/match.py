"""A running game: this computer's seats, its links, its clock, its bots and its screens."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress

import trio
from msgspec.structs import replace

from p2pfish.app.changes import Changes
from p2pfish.app.guests.guest import Guest
from p2pfish.app.guests.guests import Guests
from p2pfish.app.match.audience import Audience
from p2pfish.app.match.bot_timing import Pacing, move_a_bot
from p2pfish.app.match.directory import Directory
from p2pfish.app.match.local_seats import LocalSeats
from p2pfish.app.match.mesh import Mesh
from p2pfish.app.match.move_clock import move_for_the_late
from p2pfish.app.own_addresses import OwnAddresses
from p2pfish.app.settings import Settings
from p2pfish.crypto.identity import Identity
from p2pfish.net.addresses import Address, as_ip
from p2pfish.net.beat import next_beat
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.link import Link
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove, Wish
from p2pfish.store.games import GameFolder
from p2pfish.table.seat.effects import Effect, LinkId, Send, Show
from p2pfish.table.seat.news import Notice
from p2pfish.table.seat.party import OWNER
from p2pfish.table.seat.status import Status
from p2pfish.table.seat.watcher import Feed
from p2pfish.view.updates import Recap, Screen
from p2pfish.wire import limits
from p2pfish.wire.log import RUN_BY_ANOTHER
from p2pfish.words.phrase import Phrase

_TICK_SECONDS = limits.CATCH_UP_SECONDS
_LONGEST_TICK_SECONDS = 2  # time for which this computer slept is nobody else's fault
_TICKS_PER_ADDRESS_CHECK = 4
_ENDING_SECONDS = 10
_STANDSTILL_SECONDS = 2
_HANDOVERS_IN_RESERVE = 32  # for what guests do by themselves, which can't be refused


class Match:
    def __init__(
        self,
        endpoint: Endpoint,
        me: Identity,
        own_addresses: OwnAddresses,
        folder: GameFolder,
        settings: Settings,
        screen: Screen,
        guests: Guests,
        pacing: Pacing,
        is_resumed: bool,
    ) -> None:
        """The folder has the player's journal."""
        self._locals = LocalSeats(me, folder, settings, is_resumed, self._pass_on, self._note_change)
        self.seat = self._locals.owner
        self.party = self._locals.party
        self.terms = self.party.terms
        names = {kind: [p.name for _, p in self.party.others() if p.kind == kind] for kind in RUN_BY_ANOTHER}
        guests.begin_game(folder, is_resumed, names["guest"], names["bot"])
        summary = folder.summary()
        self.allows_guests = summary.allows_guests
        self.seat.tempo.clock, self.party.was_put_away = summary.clock, summary.was_put_away
        self.party.is_unattended = settings.gives_up
        self.on_change: Callable[[], None] = lambda: None
        self.onlookers: Callable[[], list[str]] = list  # at other computers, to whom this one shows the game
        self.shows_latecomers = False
        self._folder = folder
        self._guests = guests
        self._has_run = False
        self._audience = Audience(self.party, screen, guests, bool(settings.autoplay), summary.allows_hints)
        self._pacing = pacing
        self._own_addresses = own_addresses
        self._directory = Directory(endpoint.network, folder, self.terms.game_id, folder.contacts())
        self.mesh = Mesh(endpoint, me, self.terms, self._directory, self, self._audience.tell_all)
        self._settings = settings
        self._is_resumed = is_resumed
        self._had_stopped = self.seat.has_stopped  # before a crash, so the others may not know
        # The player has seen the result, and has come back only to hand it over.
        self._was_filed = self._had_stopped and summary.verdict != "incomplete"
        self._is_given_up = False
        self._changed = Changes()
        self._status: Status | None = None
        self._round_since = trio.current_time()
        self._is_put_aside = False
        self._failure: Problem | None = None

    @property
    def hands_over(self) -> bool:
        """Whether the ending is to be kept for somebody who has yet to hear it."""
        return bool(self.seat.unaware) and not self._is_given_up

    @property
    def is_put_away(self) -> bool:
        return self.seat.tempo.later.is_agreed and not self.seat.has_stopped

    def addresses(self) -> dict[bytes, list[Address]]:
        return {who: self._directory.addresses(who) for who in self.terms.runners}

    def open_feed(self) -> Feed:
        return Feed(self.seat, lambda: self._has_run or not self._locals.is_closed)

    async def run(self, from_lobby: Sequence[Link], listen: Callable[[], int]) -> None:
        """Play until this seat has stopped and has all that it can expect, or gives up waiting.

        `listen` gives the port, and is called only if another computer plays.
        """
        try:
            if len(self.terms.runners) > 1:
                self._directory.port = listen()
            self._begin()
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self.mesh.run, from_lobby)
                for task in (self._locals.deliver, self._run_bots, self._tick):
                    nursery.start_soon(task)
                while not (self._failure or self.seat.has_stopped or self._is_put_aside or self._gives_up()):
                    if self.is_put_away:
                        self._folder.save_summary(replace(self._folder.summary(), was_put_away=True))
                        break
                    await self._changed.wait()
                if self._failure:
                    raise self._failure
                with trio.move_on_after(self._ending_seconds()):
                    while not self._is_finished():
                        await self._changed.wait()
                await self.mesh.part()
                nursery.cancel_scope.cancel()
            self._has_run = not self._locals.is_closed
        finally:
            self._locals.close()

    def _ending_seconds(self) -> float:
        if self._was_filed and (unaware := self.party.aftermath().unaware):
            self._audience.tell_all(Notice(Phrase("notice.handing-over", names=unaware)))
            return max(self._settings.patience, _ENDING_SECONDS)
        return _ENDING_SECONDS if self.seat.has_stopped else 0

    def _begin(self) -> None:
        self._check_addresses()
        self._note_attendance()
        if self._is_resumed:
            self._audience.tell_all(Recap(is_under_way=True))
        self._locals.read_records()  # before any seat may sign
        self._locals.tick(0)
        if self._is_resumed:
            self._audience.tell_all(Recap(is_under_way=False))
        for path in self._locals.damaged_copies:
            self._audience.show(
                OWNER, Notice(Phrase("notice.damaged-journal", path=str(path)), is_private=True)
            )

    def bots_seats(self) -> list[str]:
        """Those that a latecomer could take."""
        players = () if self.seat.has_stopped or self._locals.is_closed else enumerate(self.party.players)
        return [player.name for number, player in players if number and self._audience.is_bots(number)]

    def check_handover(self) -> None:
        """A seat changes hands only if the record can say so. Raises Problem."""
        if self.seat.handovers_left <= _HANDOVERS_IN_RESERVE:
            raise Problem.of("lobby.many-handovers")

    def check_latecomer(self) -> None:
        """They are shown a hand at once, so their note can't wait."""
        self.check_handover()
        if not self.seat.can_hand_over:
            raise Problem.of("lobby.not-yet")

    def check_lending(self) -> None:
        if self._settings.autoplay:
            raise Problem.of("lobby.on-autoplay")
        if not self.allows_guests and self.terms.runners[0] != self.seat.identity.public:
            raise Problem.of("lobby.no-lending")

    def note_handovers(self) -> None:
        """Before any move that somebody new could make."""
        self.seat.let_bot_vote(self._audience.is_bots(OWNER))
        for handover in self._audience.untold_handovers():
            if not self.seat.can_hand_over or self._locals.is_closed:
                break
            self._act(self.seat.hand_over(*handover))

    def move(self, wish: Wish, guest: Guest | None) -> None:
        number = self._persons_number(guest)
        self.note_handovers()
        self._act(self.party.seats[number].wish(wish), number)
        self.end_declaring(guest)

    def do_chore(self, chore: int, is_whole: bool, guest: Guest | None) -> None:
        seat = self.party.seats[number := self._persons_number(guest)]
        seat.by_hand.note_done(chore, is_whole)
        self._act(seat.refresh(), number)

    def move_for_program(self, wish: Wish) -> None:
        self._number(None)
        self._act(self.seat.wish(wish))

    def pause(self, guest: Guest | None, is_declaring: bool) -> None:
        self._act(self.party.pause(self._number(guest), is_declaring))

    def go_on(self, guest: Guest | None) -> None:
        self._act(self.party.go_on(self._number(guest)))

    def end_declaring(self, guest: Guest | None) -> None:
        with suppress(IllegalMove):
            self._act(self.party.end_declaring(self._number(guest)))

    def finish_later(self) -> None:
        self._number(None)
        self._act(self.party.finish_later())

    def say(self, text: str, guest: Guest | None) -> None:
        number = self._number(guest)
        self._act(self.party.seats[number].say(text), number)

    def vote(self, go_on: bool, without: int | None) -> None:
        """Where a bot would start no vote, its owner can."""
        (self._number if self.party.awaits_call else self._persons_number)(None)
        self._act(self.party.vote(go_on, without))

    def quit(self) -> None:
        if not self._locals.is_closed:
            self._is_given_up = self._was_filed
            self.note_handovers()
            self._act(self.seat.quit())

    def put_aside(self) -> None:
        self._is_put_aside = True
        self._changed.ring()

    def _number(self, guest: Guest | None) -> int:
        """Of the guest's seat in the party, or else the owner's."""
        if self._locals.is_closed:
            raise IllegalMove("illegal.over")
        if guest is None:
            return OWNER
        for number in range(len(self.party.seats)):
            if self._audience.guest_at(number) is guest:
                return number
        raise IllegalMove("illegal.no-seat-here")

    def _persons_number(self, guest: Guest | None) -> int:
        if self._audience.is_bots(number := self._number(guest)):
            raise IllegalMove("illegal.bots-seat")
        return number

    def _act(self, effects: list[Effect], number: int = OWNER) -> None:
        """The caller is a screen's task, and a failure must end the game's."""
        try:
            self._locals.apply(effects, number)
        except Problem as problem:
            self._failure = problem
            self._changed.ring()

    def link_up(self, link: LinkId, peer: bytes) -> None:
        self._locals.apply(self.seat.link_up(link, peer))

    def link_down(self, link: LinkId) -> None:
        self._locals.apply(self.seat.link_down(link))

    def receive(self, link: LinkId, frame: bytes) -> None:
        if not self.seat.is_repeat(frame):
            self._locals.hear(link, frame)

    def has_left(self, peer: bytes) -> bool:
        return self.party.is_done_with(peer)

    def _pass_on(self, number: int, effect: Send | Show) -> None:
        if isinstance(effect, Send):
            self.mesh.send(effect.link, effect.frame, effect.is_spare)
        else:
            self._audience.show(number, effect.news)

    def _note_change(self) -> None:
        before, self._status = self._status, self._audience.follow()
        if before is None or before.round != self._status.round:
            self._round_since = trio.current_time()
        self.on_change()
        self._changed.ring()

    def _gives_up(self) -> bool:
        """Only once the game is stuck: those who are here may be able to play on, even to the end."""
        status, is_still = self._status, trio.current_time() - self._round_since > _STANDSTILL_SECONDS
        if not (self._settings.gives_up and status and is_still and self.party.is_stuck):
            return False
        names = [missing.name for missing in status.missing]
        told = Phrase(
            "notice.gave-up", form="anybody" * (not names), names=names, obstacle=status.obstacle or ""
        )
        self._audience.tell_all(Notice(told))
        return True

    def _is_finished(self) -> bool:
        if self._is_given_up:
            return True
        if self._had_stopped and not self.party.has_caught_up:
            return False
        return self.party.is_quiet and (self.seat.is_finished or (self.party.has_left and self.mesh.is_alone))

    async def _tick(self) -> None:
        awake = 0.0
        while True:
            for _ in range(_TICKS_PER_ADDRESS_CHECK):
                before = trio.current_time()
                await trio.sleep_until(next_beat(_TICK_SECONDS))
                awake += min(trio.current_time() - before, _LONGEST_TICK_SECONDS)
                self._note_attendance()
                self.seat.attendance.watchers = self._watchers()
                self.note_handovers()
                self._locals.tick(awake)
            self._check_addresses()
            self._locals.read_records()

    def _note_attendance(self) -> None:
        self.seat.attendance.away = self._audience.away()
        self._audience.note_hands_on()
        for seat in self.party.seats if self._pacing.speakers else ():
            seat.by_hand.give_time()

    def _watchers(self) -> tuple[str, ...]:
        phones = [guest.name for guest in self._guests.latecomers if guest.name and self.shows_latecomers]
        return (*self.onlookers(), *phones)

    def _check_addresses(self) -> None:
        own = self._own_addresses.of_table(self._directory.port)[: limits.ADDRESSES]
        self.seat.attendance.addresses = tuple((ip.partition("%")[0], port) for ip, port in own if as_ip(ip))
        for person, addresses in self.party.announced_addresses().items():
            self._directory.announced(person, addresses)
        self._directory.save()

    async def _run_bots(self) -> None:
        while True:
            self.note_handovers()
            change = self._changed.next
            await move_for_the_late(self._locals, self._has_bot)
            wait = self._round_since + self._pacing.pause(self.terms.rules) - trio.current_time()
            if wait > 0 or not await move_a_bot(self._locals, self._may_bot_move):
                with trio.move_on_after(wait if wait > 0 else math.inf):
                    await change.wait()

    def _has_bot(self, number: int) -> bool:
        return self._audience.is_bots(number) and not (number == OWNER and self._settings.program)

    def _may_bot_move(self, number: int) -> bool:
        is_held = self._pacing.holds_since(self._round_since) or self.seat.tempo.is_paused
        return self.party.is_quiet and not is_held and self._has_bot(number)
