"""The owner of this computer's people, bots and phones. It runs lobby, game, lobby, for every screen."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import trio

from p2pfish.app.changes import Changes
from p2pfish.app.evening.guests import Guest, Guests
from p2pfish.app.evening.session import Session
from p2pfish.app.match.bot_timing import Pacing
from p2pfish.app.match.match import Match
from p2pfish.app.own_addresses import OwnAddresses
from p2pfish.app.settings import Settings
from p2pfish.app.shell import resume_command
from p2pfish.bots.levels import Level
from p2pfish.lobby.effects import LobbyEffect
from p2pfish.lobby.host import HostLobby
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.rules.moves import Declare, IllegalMove, Wish
from p2pfish.view.moves import (
    AddressMove,
    CardMove,
    DeclareMove,
    DropMove,
    HandToBotMove,
    KeepOutMove,
    LetInMove,
    QuitMove,
    RelinkMove,
    RemoveMove,
    SayMove,
    SeatMove,
    UnlockMove,
    WaitMove,
)
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import Ending, Screen, Update

Begin: TypeAlias = Callable[[Session], Awaitable[Ending | None]]  # such as Session.host, with its plan


class Evening:
    def __init__(self, settings: Settings, screen: Screen) -> None:
        """`screen` is told of each update, once `view` has followed it."""
        self.name = settings.name
        self.view = TableView()
        self.addresses = OwnAddresses(Network(settings.interface), settings.forward)
        self.guests = Guests(settings, self.addresses, self._bring)
        self.pacing = Pacing(settings.pace)
        self._screen = screen
        self._session = self._new_session(settings)
        self._plays_again: bool | None = None  # what the player has chosen, after a game
        self._chosen = Changes()

    async def run(self, begin: Begin) -> Ending | None:
        """Returns the last game's ending, or None if the player left a lobby."""
        while ending := await begin(self._session):
            self._plays_again = None if self._session.settings.stays else False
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
        self.guests.free_bots_seats()
        self.view.clear()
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
    def level(self) -> Level:
        """Of this computer's bots. It can change only in the lobby."""
        return self._session.settings.level

    @level.setter
    def level(self, level: Level) -> None:
        if self._session.lobby:
            self._session.settings = replace(self._session.settings, level=level)

    def take(self, move: SeatMove) -> None:
        """A move of the owner's. Raises NotUnderstood, IllegalMove or Problem, and then nothing is sent."""
        match move:
            case DropMove():
                self._match().vote(True, move.target)
            case WaitMove():
                self._match().vote(False, None)
            case RelinkMove():
                self.guests.relink(self.guests.numbered(move.phone))
            case HandToBotMove():
                self.guests.hand_to_bot(self.guests.numbered(move.phone))
            case LetInMove():
                self.arrange(partial(HostLobby.let_in, who=move.who))
            case KeepOutMove():
                self.arrange(partial(HostLobby.keep_out, who=move.who))
            case RemoveMove():
                self.arrange(partial(HostLobby.remove, name=move.name))
            case UnlockMove():
                self.arrange(HostLobby.unlock)
            case AddressMove():
                self.addresses.choose(move.host)
                self.guests.changes.ring()
            case QuitMove():
                self.quit()
            case _:
                self.take_for(None, move)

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
        self._screen(update)

    def _match(self) -> Match:
        if self._session.match is None:
            raise IllegalMove("illegal.not-started")
        return self._session.match

    async def _bring(self, names: Sequence[str], held: int) -> None:
        if self._session.lobby is None:
            raise Problem.of("lobby.phones-in-lobby")
        await self._session.lobby.bring(names, held)
