"""A running game: this computer's seats, its links, its clock, its bots' timing and its screens."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

import trio

from p2pfish.app.changes import Changes
from p2pfish.app.evening.guests import Guest, Guests
from p2pfish.app.history.filing import yet_to_hear
from p2pfish.app.match.audience import Audience
from p2pfish.app.match.directory import Directory
from p2pfish.app.match.local_seats import LocalSeats
from p2pfish.app.match.mesh import Mesh
from p2pfish.app.settings import Settings
from p2pfish.lobby.rematch import Rematch
from p2pfish.net.beat import next_beat
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.link import Link
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove, Wish
from p2pfish.store.games import Contacts, GameFolder
from p2pfish.table.seat.effects import Effect, LinkId, Send, Show
from p2pfish.table.seat.party import OWNER
from p2pfish.view.updates import Notice, Replay, Screen, Status
from p2pfish.wire import limits
from p2pfish.wire.log import LEAVING

_TICK_SECONDS = limits.CATCH_UP_SECONDS
_LONGEST_TICK_SECONDS = 2  # time for which this computer slept is nobody else's fault
_TICKS_PER_ADDRESS_CHECK = 4
_ENDING_SECONDS = 10
_STANDSTILL_SECONDS = 2
_LONGEST_HOLD_SECONDS = 90  # a dialogue may have been left open
# How long a watched bot waits before it moves, by `history`: what won't stay on the screen needs longer.
_PAUSE_SECONDS = {"full": 1.2, "last": 2.5}


@dataclass
class Pacing:
    """When this computer's bots may move. They notice a change at the next tick."""

    pace: float
    holds: dict[Hashable, float] = field(default_factory=dict)  # since when each composes a declaration

    @property
    def is_held(self) -> bool:
        return any(trio.current_time() - since < _LONGEST_HOLD_SECONDS for since in self.holds.values())


class Match:
    def __init__(
        self,
        endpoint: Endpoint,
        folder: GameFolder,
        contacts: Contacts,
        settings: Settings,
        screen: Screen,
        guests: Guests,
        pacing: Pacing,
        is_resumed: bool,
    ) -> None:
        """The folder has the player's journal."""
        self._locals = LocalSeats(
            endpoint.identity, folder, settings, is_resumed, self._pass_on, self._note_change
        )
        self.seat = self._locals.owner
        self.terms = self.seat.log.terms
        names = [player.name for _, player in self._locals.party.others() if player.kind == "guest"]
        guests.begin_game(folder, names, is_resumed)
        self._audience = Audience(self._locals.party, screen, guests)
        self._pacing = pacing
        self._folder = folder
        self._network = endpoint.network
        self._directory = Directory(endpoint.network, folder, self.terms.game_id, contacts)
        self.mesh = Mesh(endpoint, self.terms, self._directory, self, self._audience.tell_all)
        self._settings = settings
        self._is_resumed = is_resumed
        self._had_stopped = self.seat.has_stopped  # before a crash, so the others may not know
        # The player has seen the result, and has come back only to hand it over.
        self._was_filed = self._had_stopped and folder.summary().verdict != "incomplete"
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

    def rematch(self) -> Rematch:
        """Its host is the first who is left. A dropped player is welcome back, and a cheat is not."""
        log, state = self.seat.log, self.seat.log.chain.state
        cheats = set(map(log.runner_of, log.convictions))
        invited = [runner for runner in self.terms.runners if runner not in cheats] or self.terms.runners
        host = min(invited, key=lambda runner: runner in log.drops.agreed)
        return Rematch(
            self.terms,
            seats=tuple(player.name for player in state.first_seats),
            host=state.players[host],
            invited=frozenset(invited),
            allows_guests=self._folder.summary().allows_guests,
            port=self._directory.port,
            host_addresses=tuple(self._directory.addresses(host)),
        )

    async def run(self, from_lobby: Sequence[Link]) -> None:
        """Play until this seat has stopped and has all that it can expect, or gives up waiting."""
        try:
            self._begin()
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self.mesh.run, from_lobby)
                for task in (self._locals.deliver, self._run_bots, self._tick):
                    nursery.start_soon(task)
                while not (self._failure or self.seat.has_stopped or self._is_put_aside or self._gives_up()):
                    await self._changed.wait()
                if self._failure:
                    raise self._failure
                with trio.move_on_after(self._ending_seconds()):
                    while not self._is_finished():
                        await self._changed.wait()
                await self.mesh.part()
                nursery.cancel_scope.cancel()
        finally:
            self._locals.close()

    def _ending_seconds(self) -> float:
        if self._was_filed and (unaware := yet_to_hear(self.seat)):
            self._audience.tell_all(Notice(f"The game is over. Waiting to tell {', '.join(unaware)}…"))
            return max(self._settings.patience, _ENDING_SECONDS)
        return _ENDING_SECONDS if self.seat.has_stopped else 0

    def _begin(self) -> None:
        self._check_addresses()
        self.seat.phones = self._audience.phones()
        if self._is_resumed:
            self._audience.tell_all(Replay(is_under_way=True))
        self._locals.read_records()  # before any seat may sign
        self._locals.tick(0)
        if self._is_resumed:
            self._audience.tell_all(Replay(is_under_way=False))
        for path in self._locals.damaged_copies:
            self._audience.show_owner(
                Notice(
                    f"Part of the saved game was damaged, and is being made good. The file is kept as {path}"
                )
            )

    def move(self, wish: Wish, guest: Guest | None) -> None:
        number = self._persons_number(guest)
        self._act(self._locals.party.seats[number].wish(wish), number)

    def say(self, text: str, guest: Guest | None) -> None:
        number = self._number(guest)
        self._act(self._locals.party.seats[number].say(text), number)

    def vote(self, go_on: bool, without: int | None) -> None:
        self._persons_number(None)
        seats = self.seat.log.chain.state.seats
        if without is not None and not 0 <= without < len(seats):
            raise IllegalMove(f"There is no such seat: they count from 0 to {len(seats) - 1}.")
        self._act(self.seat.vote(go_on, None if without is None else seats[without].runner))

    def quit(self) -> None:
        if not self._locals.is_closed:
            self._is_given_up = self._was_filed
            self._act(self.seat.quit())

    def put_aside(self) -> None:
        self._is_put_aside = True
        self._changed.ring()

    def _number(self, guest: Guest | None) -> int:
        """Of the guest's seat in the party, or else the owner's."""
        if self._locals.is_closed:
            raise IllegalMove("The game is over.")
        if guest is None:
            return OWNER
        for number, seated in self._audience.guests.items():
            if seated is guest and number < len(self._locals.party.seats):
                return number
        raise IllegalMove("You have no seat in this game.")

    def _persons_number(self, guest: Guest | None) -> int:
        if self._audience.is_bots(number := self._number(guest)):
            raise IllegalMove("A bot is playing this seat.")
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
            self._locals.apply(self.seat.receive(link, frame))

    def has_left(self, peer: bytes) -> bool:
        """Whether there is no more to hear from them or to tell them."""
        log = self.seat.log
        return peer in log.seeds or (peer in log.stops and not self.seat.has_stopped)

    def _pass_on(self, number: int, effect: Send | Show) -> None:
        if isinstance(effect, Send):
            self.mesh.send(effect.link, effect.frame, effect.is_spare)
        else:
            self._audience.show(number, effect)

    def _note_change(self) -> None:
        if any(seat.is_behind for seat in self._locals.party.seats):
            self._locals.close()
            raise Problem(
                "Another copy of your profile is playing this game, so this one signs no more.",
                f"Go on there. To play here, end that one first, and then type: {self._locals.way_back}",
                "Go on there. To play here, end that one first, and then go back in.",
            )
        if any(seat.overshot for seat in self._locals.party.seats):
            self._locals.close()
            raise Problem(
                "This copy of the game has followed a player whom you had already dropped. Nothing is lost.",
                f"To rejoin the others: {self._locals.way_back}",
                "Go back in, to rejoin the others.",
            )
        before, self._status = self._status, self._audience.follow()
        if before is None or before.round != self._status.round:
            self._round_since = trio.current_time()
        self._changed.ring()

    def _gives_up(self) -> bool:
        """Only once the game is stuck: those who are here may be able to play on, even to the end."""
        status = self._status
        if not (self._settings.gives_up and status and self.seat.ballot.is_stuck):
            return False
        is_our_turn = any(
            seat.is_free and seat.view and seat.view.on_turn for seat in self._locals.party.seats
        )
        is_still = trio.current_time() - self._round_since > _STANDSTILL_SECONDS
        if is_our_turn or not is_still:
            return False
        names = ", ".join(missing.name for missing in status.missing) or "the others"
        self._audience.tell_all(Notice(f"Gave up waiting for {names}. {status.obstacle}"))
        return True

    def _is_finished(self) -> bool:
        if self._is_given_up:
            return True
        if self._had_stopped and len(self.terms.runners) > 1 and not self.seat.relay.has_caught_up:
            return False
        has_quit = self.seat.log.reason_of(self.seat.identity.public) in LEAVING
        return self._locals.party.is_quiet and (self.seat.is_finished or (has_quit and self.mesh.is_alone))

    async def _tick(self) -> None:
        awake = 0.0
        while True:
            for _ in range(_TICKS_PER_ADDRESS_CHECK):
                before = trio.current_time()
                await trio.sleep_until(next_beat(_TICK_SECONDS))
                awake += min(trio.current_time() - before, _LONGEST_TICK_SECONDS)
                self.seat.phones = self._audience.phones()
                self._locals.tick(awake)
            self._check_addresses()
            self._audience.tell_of_other_hands()
            self._locals.read_records()

    def _check_addresses(self) -> None:
        hosts = self._network.addresses()[: limits.ADDRESSES]
        self.seat.addresses = tuple((host.partition("%")[0], self._directory.port) for host in hosts)
        for person, here in self.seat.roll.latest.items():
            if person != self.seat.identity.public:
                self._directory.announced(person, here.addresses)
        self._directory.save()

    async def _run_bots(self) -> None:
        pause, pacing = _PAUSE_SECONDS[str(self.terms.rules["history"])], self._pacing
        while True:
            wait = self._round_since + pause * pacing.pace - trio.current_time()
            if wait <= 0 and self._locals.party.is_quiet and not pacing.is_held and self._move_a_bot():
                await trio.lowlevel.checkpoint()
            else:
                with trio.move_on_after(wait if wait > 0 else float("inf")):
                    await self._changed.wait()

    def _move_a_bot(self) -> bool:
        """Whether any bot here had a move. One that would declare out of turn goes before the one on turn."""
        ready = [
            (view, number, seat, bot)
            for number, seat in enumerate(self._locals.party.seats)
            if self._audience.is_bots(number)
            and seat.is_free
            and (view := seat.view)
            and view.may_move
            and (bot := self._locals.bot(number))
        ]
        for view, number, seat, bot in sorted(ready, key=lambda entry: entry[0].on_turn):
            if wish := bot.choose(view):
                self._locals.apply(seat.wish(wish), number)
                return True
        return False
