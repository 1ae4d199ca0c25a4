"""One computer's stay at a table, whether it hosts or not: its port, its games, and when it ends."""

import gc
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from random import SystemRandom

import trio

from p2pfish.app.changes import Changes
from p2pfish.app.evening.listener import Listener
from p2pfish.app.evening.lobby_links import LobbyLinks
from p2pfish.app.evening.memory import TableMemory
from p2pfish.app.evening.scorekeeper import Scorekeeper
from p2pfish.app.evening.watching import Watching
from p2pfish.app.guests.guests import Guests
from p2pfish.app.history.acquaintances import Acquaintances
from p2pfish.app.history.filing import file_game, file_watched, open_game, save_record
from p2pfish.app.history.past_games import past_games
from p2pfish.app.match.bot_timing import Pacing
from p2pfish.app.match.match import Match
from p2pfish.app.own_addresses import OwnAddresses
from p2pfish.app.settings import Settings
from p2pfish.lobby.effects import Gathering, HostAndPort
from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.lobby.side import new_player
from p2pfish.net.link import Link
from p2pfish.problem import Problem
from p2pfish.store.games import Contacts, GameFolder
from p2pfish.store.profile import Profile
from p2pfish.table.seat.news import Notice
from p2pfish.table.seat.watcher import Watcher
from p2pfish.view.updates import Begun, Ending, Screen, Update
from p2pfish.wire.log import Player, PlayerKind
from p2pfish.words.phrase import Phrase


class Stay:
    profile: Profile  # these three are there once the profile is open
    listener: Listener
    scorekeeper: Scorekeeper

    def __init__(
        self, settings: Settings, screen: Screen, guests: Guests, own: OwnAddresses, pacing: Pacing
    ) -> None:
        self.settings = settings
        self.screen = screen
        self.guests = guests
        self.own = own
        self.random = SystemRandom()
        self.memory = TableMemory(self._tell_of_memory)
        self.watching = Watching(screen, self.memory.folders, self._file_watched)
        self.lobby: LobbyLinks | None = None  # while this computer is in one
        self.match: Match | None = None  # the last that it has played
        self.is_playing = False
        self.has_brought = False  # the lobby has heard of all its phones
        self.last_ending: Ending | None = None  # once the stay has ended with a game
        self.wants_to_host = False
        self.changes = Changes()
        self._pacing = pacing
        self._dealt: tuple[bytes, GameFolder] | None = None
        self._leaving = trio.CancelScope()
        self._is_leaving = False
        self._may_come_back = False

    @cached_property
    def known(self) -> Acquaintances:
        """They are read once, however often a stranger dials."""
        return Acquaintances(game.summary for game in past_games(self.settings.name, self.settings.home)[0])

    def new_me(self) -> Player:
        kind: PlayerKind = "autoplay" if self.settings.autoplay else "person"
        identity = self.profile.identity
        return new_player(identity, self.profile.name, kind, identity, self.random)

    def leave(self, may_come_back: bool = False) -> None:
        """At once, or else when the game in play has been filed."""
        self._is_leaving, self._may_come_back = True, may_come_back
        if not self.is_playing:
            self._leaving.cancel()

    def tell_all(self, update: Update) -> None:
        for guest in self.guests.all:
            guest.show(update)
        self.screen(update)

    def show_in_lobby(self, update: Update) -> None:
        """Only the owner is told of strangers, and of what this profile remembers of the people here."""
        if isinstance(update, LobbyView):
            for guest in self.guests.all:
                guest.show(update)
            self.screen(self.known.remark_on(update, self.profile.identity.public))
        elif isinstance(update, DoorView):
            self.screen(self.known.remark_on_callers(update))
        elif isinstance(update, Notice):
            self.screen(replace(update, is_private=True))
        else:
            self.tell_all(update)

    def remember(self) -> None:
        """Something has changed of the table, its results or its phones."""
        if self.memory.lobby and not self.settings.watches:
            self.memory.save(self.profile.folder, self.settings, self.listener.port, self.guests.stored())
        self.changes.ring()

    def keep_look(self, look: Mapping[str, object]) -> None:
        if look != self.settings.look:
            self.settings = replace(self.settings, look=look)
            self.remember()

    def note_results(self) -> None:
        self.remember()
        self.scorekeeper.changes.ring()
        self.tell_all(self.memory.scorebook.standings)
        if self.lobby and isinstance(host := self.lobby.side, HostLobby):
            self.lobby.do(host.announce(self.memory.scorebook.results))

    def tell_ready(self) -> None:
        if self.lobby and self.has_brought and not self.is_playing:
            names = [guest.name for guest in self.guests.everyone if guest.name and guest.is_ready]
            self.lobby.do(self.lobby.side.set_ready(names))

    def keep_terms(self, me: Player, gathering: Gathering, peers: Mapping[bytes, HostAndPort]) -> GameFolder:
        contacts = Contacts(self.listener.port, {peer.hex(): (address,) for peer, address in peers.items()})
        folder = open_game(self.profile, me, gathering, contacts, self.settings)
        self._dealt = gathering.terms.game_id, folder
        return folder

    @property
    def stored_terms(self) -> bytes | None:
        """The id of a game that the lobby was dealing, and which may have begun."""
        return self._dealt[0] if self._dealt and self._dealt[1].path.exists() else None

    async def play(
        self,
        folder: GameFolder,
        from_lobby: Sequence[Link] | None,
        attend: Callable[[Match], None] = lambda _: None,
    ) -> bool:
        """A game is resumed if it has no links from a lobby. Returns whether the stay goes on."""
        self.is_playing, self.match = True, None
        await self.watching.finish()
        self.tell_all(Begun(folder.summary().style))
        self._pacing.holds.clear()
        match = self.match = Match(
            self.listener.endpoint,
            self.profile.identity,
            self.own,
            folder,
            self.settings,
            self.screen,
            self.guests,
            self._pacing,
            from_lobby is None,
        )
        self.memory.folders[match.terms.game_id], self._dealt = folder, None
        match.shows_latecomers = bool(self.memory.lobby and self.memory.lobby.customs.allows_watchers)
        self.remember()
        attend(match)
        if self._is_leaving:  # since the deal
            match.put_aside() if self._may_come_back else match.quit()
        await self._run(match, folder, from_lobby or ())
        if not self.settings.audits:
            return False
        ending = await trio.to_thread.run_sync(file_game, match.party, folder, match.hands_over)
        self.is_playing = False
        return self._conclude(replace(ending, is_put_away=match.is_put_away), folder, match.seat.has_stopped)

    async def _run(self, match: Match, folder: GameFolder, links: Sequence[Link]) -> None:
        self.listener.set_game(match.mesh)
        try:
            await match.run(links, self.listener.open)
        except BaseException:  # Ctrl-C too
            with suppress(Problem):  # the journal has it all, and the first fault is the one to tell
                save_record(match.seat, folder)
            raise
        finally:
            self.listener.set_game(None)
            self.guests.end_game()
        self.memory.note_addresses(match.addresses())

    async def _file_watched(self, watcher: Watcher) -> None:
        self.match = None
        folder, ending = await trio.to_thread.run_sync(
            file_watched, self.profile, watcher, self.watching.style
        )
        if not self._conclude(
            replace(ending, is_put_away=watcher.is_put_away), folder, not watcher.is_put_away
        ):
            self.leave()

    def _conclude(self, ending: Ending, folder: GameFolder, is_over: bool) -> bool:
        memory, settings = self.memory, self.settings
        if is_over:
            memory.folders[ending.result.game_id] = folder
            memory.scorebook.note(ending.result)
            self.listener.desk.add(folder)
            self.guests.carry_over()
        games = memory.lobby.customs.games if memory.lobby else 1
        has_more = memory.has_next_game and (games > 0 or settings.is_person)
        goes_on = is_over and not self._is_leaving and bool(memory.lobby) and (has_more or settings.stays)
        has_standings = is_over and (games > 1 or has_more or memory.played > 1)
        ending = replace(ending, is_last=not goes_on, has_standings=has_standings)
        self.last_ending = None if goes_on else ending
        self.tell_all(memory.scorebook.standings)
        self.tell_all(ending)
        if is_over:
            self.note_results()
        if goes_on:
            gc.collect()  # the game before this one, which is too old for the collections made in play
        return goes_on

    def _tell_of_memory(self, problem: Problem) -> None:
        self.screen(Notice(Phrase("evening.not-saved", cause=problem.why), is_private=True))
