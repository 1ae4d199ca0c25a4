"""The owner of this computer's people, bots and phones. Every screen sends its moves here."""

from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

import trio

from p2pfish.app.evening.advice import advice_for
from p2pfish.app.evening.arranging import arrange
from p2pfish.app.evening.seat_changes import SeatChanges
from p2pfish.app.evening.session import Session
from p2pfish.app.evening.views import Views
from p2pfish.app.guests.guest import Guest
from p2pfish.app.guests.guests import Guests
from p2pfish.app.guests.port import PhonePort
from p2pfish.app.match.bot_timing import Pacing
from p2pfish.app.match.match import Match
from p2pfish.app.own_addresses import OwnAddresses
from p2pfish.app.settings import Settings
from p2pfish.app.shell import resume_command
from p2pfish.bots.levels import Level
from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.rules.moves import Declare, IllegalMove, Wish
from p2pfish.table.seat.news import Notice
from p2pfish.view import moves
from p2pfish.view.updates import Begun, Ending, Screen, Update
from p2pfish.wire.names import folded
from p2pfish.words.phrase import Phrase

Begin: TypeAlias = Callable[[Session], Awaitable[Ending | None]]  # such as Session.host, with its plan

_READING_SECONDS = 10  # that phones have for a result, at a table where nobody would deal without them


class Evening:
    def __init__(self, settings: Settings, screen: Screen) -> None:
        """`screen` is told of each update, once `view` has followed it."""
        self.name = settings.name
        self.views = Views()
        self.view = self.views.own
        self.addresses = OwnAddresses(Network(settings.interface), settings.forward)
        self.guests = Guests(self.name, self.view, PhonePort(settings, self.addresses), self._bring)
        self.pacing = Pacing(settings.pace)
        self._session = Session(settings, self._show, self.guests, self.addresses, self.pacing)
        self.seats = SeatChanges(self.guests, lambda: self._session.match, lambda: self.takes_latecomers)
        self.door = self.seats.door
        self.room_voices: set[Hashable] = set()  # the room's screens that speak for all
        self._screen = screen
        self._opens_door = settings.opens_door  # once it is in
        self._has_quit = trio.Event()
        self._read_by: float | None = None

    async def run(self, begin: Begin) -> Ending | None:
        """Returns the last game's ending, or None if the player left a lobby."""
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._hurry_phones)
            if program := self._session.settings.program:
                nursery.start_soon(program.play, lambda wish: self._match().move_for_program(wish))
            ending = await begin(self._session)
            if program:
                await program.finish()
            nursery.cancel_scope.cancel()
        if ending and self._session.settings.stays:
            await self._has_quit.wait()
        return ending

    @property
    def way_back(self) -> str | None:
        """The command that resumes the game or the table, if one can be resumed."""
        session, match = self._session, self._session.match
        if match and (not match.seat.has_stopped or (match.hands_over and not session.memory.path)):
            return resume_command(self.name, match.terms.game_id.hex())
        if session.stored_terms:
            return resume_command(self.name, session.stored_terms.hex())
        return resume_command(self.name, session.memory.path.stem) if session.memory.path else None

    @property
    def is_between_games(self) -> bool:
        match = self._session.match
        return not ((match and not match.seat.has_stopped) or self._session.stored_terms)

    @property
    def last_word(self) -> Ending | None:
        """The ending of a game in which this computer will play no more."""
        match = self._session.match
        return self.view.ending if match is None or match.seat.has_stopped else None

    @property
    def records(self) -> list[Path]:
        """All that this computer has of the table's games."""
        return [path for folder in self._session.memory.folders.values() for path in folder.records()]

    @property
    def is_in_lobby(self) -> bool:
        return self._session.lobby is not None

    @property
    def is_hosting(self) -> bool:
        return bool((lobby := self._session.lobby) and isinstance(lobby.side, HostLobby))

    @property
    def has_next_game(self) -> bool:
        return self._session.memory.has_next_game and not self._session.last_ending

    @property
    def is_only_watching(self) -> bool:
        return self._session.settings.watches

    @property
    def allows_guests(self) -> bool:
        table = self._session.match or self.view.lobby
        return bool(table and table.allows_guests) and not self.is_only_watching

    @property
    def allows_watchers(self) -> bool:
        return bool((lobby := self._session.memory.lobby) and lobby.customs.allows_watchers)

    @property
    def takes_latecomers(self) -> bool:
        """Whether a phone that comes in mid-game could watch, or play the next."""
        memory = self._session.memory
        return self.allows_watchers or bool(
            memory.lobby and memory.lobby.customs.has_game_after(memory.played + 1)
        )

    @property
    def level(self) -> Level:
        """Of this computer's bots. It can change only in the lobby."""
        return self._session.settings.level

    @level.setter
    def level(self, level: Level) -> None:
        if not self._session.is_playing:
            self._session.settings = replace(self._session.settings, level=level)
            if (lobby := self._session.lobby) and isinstance(lobby.side, HostLobby):
                lobby.do(lobby.side.set_level(level))

    @property
    def look(self) -> Mapping[str, object]:
        """The page's settings that the owner has chosen for this table alone."""
        return self._session.settings.look

    def keep_look(self, changes: Mapping[str, object]) -> None:
        self._session.keep_look({**self.look, **changes})

    @property
    def is_for_children(self) -> bool:
        next_game = self.view.lobby if self.view.ending else None
        return (next_game or self.view).style.is_for_children

    def wear(self, badge: int, guest: Guest | None) -> None:
        if lobby := self._session.lobby:
            lobby.do(lobby.side.wear((guest and guest.name) or self.name, badge))

    def do_chore(self, number: int, is_whole: bool, guest: Guest | None) -> None:
        self._match().do_chore(number, is_whole, guest)

    def note_speech(self, who: Hashable, is_speaking: bool) -> None:
        (self.pacing.speakers.add if is_speaking else self.pacing.speakers.discard)(who)

    async def take(self, move: moves.SeatMove) -> None:
        """A move of the owner's. Raises NotUnderstood, IllegalMove or Problem, and then nothing is sent."""
        match move:
            case moves.DropMove():
                self._match().vote(True, move.target)
            case moves.WaitMove():
                self._match().vote(False, None)
            case moves.FinishLaterMove():
                self._match().finish_later()
            case moves.RelinkMove():
                self.seats.relink(self.guests.numbered(move.phone))
            case moves.HandToBotMove():
                self.seats.hand_to_bot(self.guests.numbered(move.phone))
            case moves.LendMove() | moves.TakeBackMove():
                self.seats.lend(isinstance(move, moves.LendMove))
            case moves.PhonesMove(open=True):
                self._open_door()
            case moves.PhonesMove():
                self.door.close()
            case moves.RoomMove():
                self.guests.set_room(move.open)
            case moves.LetInMove() if self._means_phone(move.who):
                self.seats.let_in(move.who, move.instead_of)
            case moves.KeepOutMove() if self._means_phone(move.who):
                self.door.keep_out(move.who)
            case moves.RemoveMove():
                await self._remove(move)
            case moves.AddressMove():
                self.addresses.choose(move.host)
                self.guests.changes.ring()
            case moves.TakeOverMove():
                self._take_over()
            case moves.HintMove():
                await self.advise(None)
            case moves.QuitMove():
                self.quit()
            case _ if isinstance(move, moves.DoorMove | moves.TableMove):
                self._arrange(move)
            case _:
                self.take_for(None, move)

    def take_for(self, guest: Guest | None, move: moves.PlayerMove) -> None:
        """What a guest may do too."""
        match move:
            case moves.SayMove():
                self._say(move.text, guest)
            case moves.ReadyMove():
                self._set_ready(guest or self.guests.own, move.ready)
            case moves.PauseMove():
                self._match().pause(guest, move.declaring)
            case moves.GoOnMove():
                self._match().go_on(guest)
            case _:
                wish = move.wish(self._match().terms.rules)
                if (
                    isinstance(move, moves.DeclareMove)
                    and isinstance(wish, Declare)
                    and move.seen is not None
                ):
                    (guest or self).view.check_not_overtaken(wish, move.seen)
                self.move(wish, guest)

    async def advise(self, guest: Guest | None) -> None:
        """Show a hint to this player alone. Raises IllegalMove."""
        if guest and guest is not self.guests.own:
            guest.show(await advice_for(self.views.of(guest)))
        else:
            self._show(await advice_for(self.view))

    def move(self, wish: Wish, guest: Guest | None = None) -> None:
        try:
            self._match().move(wish, guest)
        except IllegalMove as illegal:
            raise IllegalMove(illegal.phrase.among(self.view.names)) from None

    def quit(self) -> None:
        """The page stays at the table after it has quit a game."""
        session = self._session
        if not (session.is_playing and session.settings.stays):
            session.leave()
            self._has_quit.set()
        if session.is_playing and session.match:
            session.match.quit()

    def put_aside(self) -> None:
        """Leave, so that the game or the table can be resumed."""
        self._session.leave(may_come_back=True)
        if self._session.match:
            self._session.match.put_aside()

    def hold_bots(self, held: bool, who: Hashable = None, guest: Guest | None = None) -> None:
        """Keep this computer's bots from moving, while somebody at it composes a declaration."""
        if held and self.view.started and self.view.started.rules.kind.has_declarations:
            self.pacing.holds.setdefault(who, trio.current_time())
        elif not held and self.pacing.holds.pop(who, None) is not None and self._session.match:
            self._session.match.end_declaring(guest)

    def _open_door(self) -> None:
        if not self.allows_guests:
            raise Problem.of("lobby.guests-refused" if self.view.rules else "lobby.phones-in-lobby")
        self.door.open()

    def _means_phone(self, who: str) -> bool:
        """In mid-game, a computer may be at the door too."""
        return self.guests.is_playing and (self.door.is_waiting(who) or not self.view.door.callers)

    def _arrange(self, move: moves.DoorMove | moves.TableMove) -> None:
        lobby, view = self._session.lobby, self.view.lobby
        if not (lobby and view and isinstance(lobby.side, HostLobby)):
            raise Problem.of("lobby.has-started" if self.view.opened else "lobby.only-host")
        if self._session.settings.is_person and not isinstance(move, moves.DoorMove):
            self._set_ready(
                self.guests.own, False
            )  # or the cards could be dealt half-way through the changes
        lobby.do(arrange(lobby.side, view, move))

    async def _remove(self, move: moves.RemoveMove) -> None:
        name = folded(move.name)
        if guest := next((g for g in self.guests.all if g.name and folded(g.name) == name), None):
            await self.guests.remove(guest)
            return
        people = self.view.lobby.everyone if self.view.lobby else ()
        self._arrange(move)
        if any(folded(person.name) == name and person.kind != "bot" for person in people):
            self.guests.change_door()  # they may have seen its code

    def _take_over(self) -> None:
        if not (self.views.hostless and self.views.hostless.can_take_over):
            raise Problem.of("lobby.has-host")
        self.guests.own.is_ready = not self._session.settings.is_person
        self._session.wants_to_host = True

    def _set_ready(self, guest: Guest, is_ready: bool) -> None:
        if self._session.is_playing and is_ready:
            raise Problem.of("lobby.not-over")
        guest.is_ready = is_ready
        guest.changes.ring()
        self._session.tell_ready()

    async def _hurry_phones(self) -> None:
        while True:
            await self._session.changes.wait()
            while self._read_by is not None and trio.current_time() < self._read_by:
                await trio.sleep_until(self._read_by)
            if self._read_by is not None:
                self._read_by = None
                for guest in self.guests.all:
                    guest.is_ready = True
                self._session.tell_ready()

    def _say(self, text: str, guest: Guest | None) -> None:
        if (lobby := self._session.lobby) and not (
            self._session.is_playing or self._session.watching.watcher
        ):
            lobby.do(lobby.side.say((guest and guest.name) or self.name, text, trio.current_time()))
        else:
            self._match().say(text, guest)

    def _show(self, update: Update) -> None:
        if isinstance(update, Begun):
            self._read_by = None
            self.guests.clear_seats()
        elif isinstance(update, Ending):
            self._await_readiness()
        self.views.follow(update)
        for guest in self.guests.everyone:
            if guest is self.guests.own or not guest.seat:
                guest.changes.ring()
        if program := self._session.settings.program:
            program.show(update)
        self._screen(update)
        if self._opens_door and isinstance(update, LobbyView):
            self._opens_door = False
            if update.allows_guests:
                self.door.open()
            else:
                self._show(Notice(Phrase("lobby.guests-refused")))

    def _await_readiness(self) -> None:
        """A program is always ready. A bot in the host's seat is not, at a table that would never end."""
        settings, lobby = self._session.settings, self._session.memory.lobby
        is_endless = self.is_hosting and bool(lobby and not lobby.customs.games)
        for guest in self.guests.all:
            guest.is_ready = False
        self.guests.own.is_ready = not settings.is_person or bool(settings.autoplay and not is_endless)
        if self.guests.own.is_ready:
            self._read_by = trio.current_time() + _READING_SECONDS

    def _match(self) -> Match:
        session = self._session
        if session.watching.watcher or session.settings.watches:
            raise IllegalMove("illegal.only-watching")
        if session.match is None:
            raise IllegalMove("illegal.not-started")
        return session.match

    async def _bring(self, names: Sequence[str], held: int) -> None:
        """While the table is being looked for, it is told once it is found."""
        if lobby := self._session.lobby:
            await lobby.bring(names, held)
            self._session.tell_ready()
        elif not self._session.memory.lobby:
            raise Problem.of("lobby.phones-in-lobby")
