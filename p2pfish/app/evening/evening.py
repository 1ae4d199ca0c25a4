"""The owner of this computer's people, bots and phones. It runs lobby, game, lobby, for every screen."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import trio

from p2pfish.app.changes import Changes
from p2pfish.app.evening.seat_changes import SeatChanges
from p2pfish.app.evening.session import Session
from p2pfish.app.guests.guest import Guest
from p2pfish.app.guests.guests import Guests
from p2pfish.app.guests.port import PhonePort
from p2pfish.app.match.bot_timing import Pacing
from p2pfish.app.match.match import Match
from p2pfish.app.own_addresses import OwnAddresses
from p2pfish.app.settings import Settings
from p2pfish.app.shell import resume_command
from p2pfish.bots.levels import Level
from p2pfish.lobby.effects import LobbyEffect
from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.rules.moves import Declare, IllegalMove, Wish
from p2pfish.table.seat.news import Notice
from p2pfish.view.moves import (
    AddressMove,
    CardMove,
    DeclareMove,
    DropMove,
    HandToBotMove,
    KeepOutMove,
    LendMove,
    LetInMove,
    PhonesMove,
    QuitMove,
    RelinkMove,
    RemoveMove,
    SayMove,
    SeatMove,
    TakeBackMove,
    UnlockMove,
    WaitMove,
)
from p2pfish.view.public import without_hand
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import Ending, Screen, Update
from p2pfish.wire.names import folded
from p2pfish.words.phrase import Phrase

Begin: TypeAlias = Callable[[Session], Awaitable[Ending | None]]  # such as Session.host, with its plan


class Evening:
    def __init__(self, settings: Settings, screen: Screen) -> None:
        """`screen` is told of each update, once `view` has followed it."""
        self.name = settings.name
        self.view = TableView()
        self.public_view = TableView()
        self.addresses = OwnAddresses(Network(settings.interface), settings.forward)
        self.guests = Guests(self.name, self.view, PhonePort(settings, self.addresses), self._bring)
        self.seats = SeatChanges(self.guests, lambda: self._session.match)
        self.door = self.seats.door
        self.pacing = Pacing(settings.pace)
        self._screen = screen
        self._opens_door = settings.opens_door  # once it has a seat
        self._session = self._new_session(settings)
        self._plays_again: bool | None = None  # what the player has chosen, after a game
        self._chosen = Changes()

    async def run(self, begin: Begin) -> Ending | None:
        """Returns the last game's ending, or None if the player left a lobby."""
        while ending := await begin(self._session):
            self._plays_again = None if self._session.settings.stays else False
            self.door.send_home()
            for guest in self.guests.all:
                guest.show(ending)
            self._show(ending)
            while self._plays_again is None:
                await self._chosen.wait()
            if not self._plays_again:
                break
            begin = self.next_game()
        return ending

    def next_game(self) -> Begin:
        """The same people, bots and phones, at a new lobby."""
        last, settings = self._match(), self._session.settings
        settings = replace(settings, guests=0, port=settings.port or None)  # "any port" is now the last one
        self._session = self._new_session(settings)
        self.pacing.holds.clear()
        self.view.clear()
        self.public_view.clear()
        return partial(Session.play_again, last=last)

    @property
    def way_back(self) -> str | None:
        """The command that resumes the game, if it can be resumed."""
        match = self._session.match
        if match and (not match.seat.has_stopped or match.hands_over):
            return resume_command(self.name, match.terms.game_id.hex())
        stored = None if match else self._session.stored_terms
        return resume_command(self.name, stored.hex()) if stored else None

    @property
    def last_word(self) -> Ending | None:
        """The ending of a game in which this computer will play no more."""
        match = self._session.match
        return self.view.ending if match and match.seat.has_stopped else None

    @property
    def level(self) -> Level:
        """Of this computer's bots. It can change only in the lobby."""
        return self._session.settings.level

    @level.setter
    def level(self, level: Level) -> None:
        if self._session.lobby:
            self._session.settings = replace(self._session.settings, level=level)

    async def take(self, move: SeatMove) -> None:
        """A move of the owner's. Raises NotUnderstood, IllegalMove or Problem, and then nothing is sent."""
        match move:
            case DropMove():
                self._match().vote(True, move.target)
            case WaitMove():
                self._match().vote(False, None)
            case RelinkMove():
                self.seats.relink(self.guests.numbered(move.phone))
            case HandToBotMove():
                self.seats.hand_to_bot(self.guests.numbered(move.phone))
            case LendMove() | TakeBackMove():
                self.seats.lend(isinstance(move, LendMove))
            case PhonesMove(open=True):
                self._open_door()
            case PhonesMove():
                self.door.close()
            case LetInMove() if self.guests.is_playing:
                self.seats.let_in(move.who, move.instead_of)
            case KeepOutMove() if self.guests.is_playing:
                self.door.keep_out(move.who)
            case LetInMove():
                self.arrange(partial(HostLobby.let_in, who=move.who))
            case KeepOutMove():
                self.arrange(partial(HostLobby.keep_out, who=move.who))
            case RemoveMove():
                await self._remove(move.name)
            case UnlockMove():
                self.arrange(HostLobby.unlock)
            case AddressMove():
                self.addresses.choose(move.host)
                self.guests.changes.ring()
            case QuitMove():
                self.quit()
            case _:
                self.take_for(None, move)

    @property
    def allows_guests(self) -> bool:
        table = self._session.match or self.view.lobby
        return bool(table and table.allows_guests)

    def _open_door(self) -> None:
        if not self.allows_guests:
            raise Problem.of("lobby.guests-refused" if self.view.rules else "lobby.phones-in-lobby")
        self.door.open()

    async def _remove(self, name: str) -> None:
        if guest := next((g for g in self.guests.all if g.name and folded(g.name) == folded(name)), None):
            await self.guests.remove(guest)
            return
        people = self.view.lobby.people if self.view.lobby else ()
        self.arrange(partial(HostLobby.remove, name=name))
        if any(folded(person.name) == folded(name) and person.kind != "bot" for person in people):
            self.guests.change_door()  # they may have seen its code

    def take_for(self, guest: Guest | None, move: CardMove | SayMove) -> None:
        """What a guest may do too."""
        if isinstance(move, SayMove):
            self._say(move.text, guest)
            return
        wish = move.wish()
        if isinstance(move, DeclareMove) and isinstance(wish, Declare) and move.seen is not None:
            (guest or self).view.check_not_overtaken(wish, move.seen)
        self.move(wish, guest)

    def move(self, wish: Wish, guest: Guest | None = None) -> None:
        try:
            self._match().move(wish, guest)
        except IllegalMove as illegal:
            raise IllegalMove(illegal.phrase.among(self.view.names)) from None

    def arrange(self, change: Callable[[HostLobby], list[LobbyEffect]]) -> None:
        """What only a host may do: let somebody in, add a bot, set the teams, or deal."""
        lobby = self._session.lobby
        if not (lobby and isinstance(lobby.side, HostLobby)):
            raise Problem.of("lobby.has-started" if self.view.opened else "lobby.only-host")
        lobby.do(change(lobby.side))

    def rematch(self) -> None:
        if not self.view.ending:
            raise Problem.of("lobby.not-over")
        self._choose(True)

    def quit(self) -> None:
        self._session.quit_lobby()
        if self.view.ending:
            self._choose(False)
        elif self._session.match:
            self._session.match.quit()

    def put_aside(self) -> None:
        """Leave the lobby, or save the game so that it can be resumed."""
        self._session.leaving_lobby.cancel()
        if self._session.match:
            self._session.match.put_aside()

    def hold_bots(self, held: bool, who: Hashable = None) -> None:
        """Keep this computer's bots from moving, while somebody at it composes a declaration."""
        if not held:
            self.pacing.holds.pop(who, None)
        elif self.view.started and self.view.started.rules.kind.has_declarations:
            self.pacing.holds.setdefault(who, trio.current_time())

    def _new_session(self, settings: Settings) -> Session:
        return Session(settings, self._show, self.guests, self.addresses, self.pacing)

    def _say(self, text: str, guest: Guest | None) -> None:
        if lobby := self._session.lobby:
            lobby.do(lobby.side.say((guest and guest.name) or self.name, text, trio.current_time()))
        else:
            self._match().say(text, guest)

    def _choose(self, plays_again: bool) -> None:
        self._plays_again = plays_again
        self._chosen.ring()

    def _show(self, update: Update) -> None:
        self.view.follow(update)
        if public := without_hand(update):
            self.public_view.follow(public)
        self.guests.own.changes.ring()
        self._screen(update)
        if self._opens_door and isinstance(update, LobbyView):
            self._opens_door = False
            if update.allows_guests:
                self.door.open()
            else:
                self._show(Notice(Phrase("lobby.guests-refused")))

    def _match(self) -> Match:
        if self._session.match is None:
            raise IllegalMove("illegal.not-started")
        return self._session.match

    async def _bring(self, names: Sequence[str], held: int) -> None:
        if self._session.lobby is None:
            raise Problem.of("lobby.phones-in-lobby")
        await self._session.lobby.bring(names, held)
