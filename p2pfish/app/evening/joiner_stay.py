"""A stay at somebody else's table: lobby, game, and the way back to the lobby."""

import math
from contextlib import suppress
from functools import partial

import trio

from p2pfish.app.evening.host_search import REDIAL_SECONDS, HostSearch
from p2pfish.app.evening.joined_table import JoinedTable
from p2pfish.app.evening.lobby_links import LobbyLinks
from p2pfish.app.evening.stay import Stay
from p2pfish.lobby.effects import Gathering, OnShow, Seen, TableNews
from p2pfish.lobby.joiner import HostGone, JoinerLobby
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.lobby.plan import allowed_style
from p2pfish.lobby.reopening import successors
from p2pfish.lobby.side import guest_players
from p2pfish.net.link import Link
from p2pfish.net.network import Unreachable
from p2pfish.problem import Problem
from p2pfish.store.games import GameFolder
from p2pfish.table.seat.news import Notice
from p2pfish.view.updates import Hostless, Update
from p2pfish.wire.evening import Scored, Style
from p2pfish.wire.lobby import Join, Lobby
from p2pfish.words.phrase import Phrase

_LEAST_WAIT_SECONDS = 10  # of a program, for a table whose host has gone


class JoinerStay:
    def __init__(self, stay: Stay) -> None:
        self._stay = stay
        self._me = stay.profile.identity.public
        self._has_host_left = False  # on purpose
        self.shunned: frozenset[bytes] = frozenset()  # cheats, whose tables are not gone back to
        self._gone_since = math.inf
        self._next_try = 0.0

    async def visit(self, link: Link, code: str | None = None, host: bytes | None = None) -> bool:
        """Until a game has been played, or the host has gone. Returns whether the stay goes on."""
        stay = self._stay
        try:
            folder, links = await self._wait_at(link, code, host)
        except HostGone as gone:
            self._has_host_left |= gone.is_on_purpose
            if gone.is_on_purpose:
                await stay.watching.finish()
            return True
        except Problem:
            if host and not stay.memory.has_next_game:  # that table has yet to close
                return True
            await stay.watching.finish()
            stay.memory.forget()
            raise
        stay.lobby = None
        return await self.play(folder, links)

    async def play(self, folder: GameFolder, links: list[Link] | None) -> bool:
        stay = self._stay
        goes_on = await stay.play(folder, links)
        if stay.match:
            aftermath = stay.match.party.aftermath()
            self.shunned |= aftermath.cheats
            self._has_host_left = stay.match.terms.runners[0] in aftermath.cheats | aftermath.quitters
        return goes_on

    async def come_back(self) -> bool:
        """For game after game. Returns whether this computer is to open a table for the rest."""
        stay = self._stay
        while stay.memory.lobby and (link := await self._find_table(stay.memory.lobby)):
            if not await self.visit(link, host=link.peer):
                return False
        return stay.wants_to_host

    async def _find_table(self, last: Lobby) -> Link | None:
        """The last host's, or failing that one of another player's."""
        stay, host = self._stay, last.players[0]
        stay.lobby = None
        search = HostSearch(stay.listener.endpoint, last.secret, self._me, stay.memory.addresses)
        stay.listener.on_moved = search.note_call
        first, *rest = (who if who not in self.shunned | {self._me} else b"" for who in successors(last))
        is_watching = stay.settings.watches or stay.watching.watcher is not None
        with search.browsing():
            while True:
                await trio.sleep_until(self._next_try)
                self._next_try = trio.current_time() + REDIAL_SECONDS
                for hosts in ([first], rest):
                    with suppress(Unreachable):
                        if any(hosts):
                            return await search.dial(hosts)
                if self._gone_since == math.inf:
                    self._gone_since = trio.current_time()
                    is_over = not stay.memory.has_next_game
                    stay.tell_all(Hostless(host.name, self._has_host_left, is_over, not is_watching))
                if stay.wants_to_host or await self._gives_up(last):
                    return None

    async def _gives_up(self, last: Lobby) -> bool:
        """A person waits for as long as they like. Raises Problem if the host may not have meant to go."""
        stay, settings = self._stay, self._stay.settings
        seconds = _LEAST_WAIT_SECONDS if self._has_host_left else max(settings.patience, _LEAST_WAIT_SECONDS)
        is_done = self._has_host_left and not stay.memory.has_next_game and not settings.stays
        if not is_done and (settings.is_person or trio.current_time() < self._gone_since + seconds):
            return False
        if stay.watching.watcher:
            stay.screen(Notice(Phrase("lobby.host-gone", table=last.table)))
            stay.leave()
        elif not self._has_host_left:
            raise Problem.of("lobby.host-gone", table=last.table)
        return True

    async def _wait_at(
        self, link: Link, code: str | None, host: bytes | None
    ) -> tuple[GameFolder, list[Link]]:
        stay, identity, me = self._stay, self._stay.profile.identity, self._stay.new_me()
        last = stay.memory.lobby if host else None
        before = last.guests_of(self._me) if last else []
        known = [name for name in stay.guests.names if name in before]
        join = Join(
            me,
            stay.own.forwarded_port or stay.listener.port,
            guest_players(identity, known, stay.random),
            held=0 if host else stay.settings.guests,
            wants="watch" if stay.settings.watches else "turn" if host else "seat",
        )
        joiner = JoinerLobby(join, identity, stay.random, code, host, stay.settings.is_person, last)
        table = JoinedTable(joiner, stay.listener, link, self._me)

        def keep(gathering: Gathering) -> GameFolder:
            return stay.keep_terms(me, gathering, table.addresses_in(gathering))

        def sit_down() -> None:
            if stay.lobby is not lobby:
                stay.lobby, stay.has_brought, stay.wants_to_host = lobby, False, False
                self._gone_since, self._has_host_left = math.inf, False
                stay.memory.code = stay.memory.code or code
                stay.guests.hold(join.held)
                stay.listener.endpoint.nursery.start_soon(self._bring, lobby, known if host else None)

        def show(update: Update | TableNews) -> None:
            if isinstance(update, LobbyView) and joiner.host:
                stay.memory.note_addresses({joiner.host: [table.link.address]})
            self._show(joiner, lobby, update)

        lobby: LobbyLinks = LobbyLinks(joiner, show, keep, sit_down)
        await table.run(lobby)
        return await lobby.hand_over()

    async def _bring(self, lobby: LobbyLinks, known: list[str] | None) -> None:
        """The phones that the table has yet to hear of, and then who is ready."""
        stay = self._stay
        if known is not None and (stay.guests.held or stay.guests.names != known):
            await stay.guests.bring_all(known)
        if stay.lobby is lobby:
            stay.has_brought = True
            stay.tell_ready()

    def _show(self, joiner: JoinerLobby, lobby: LobbyLinks, update: Update | TableNews) -> None:
        stay, memory = self._stay, self._stay.memory
        match update:
            case Scored():
                is_news = memory.scorebook.hear(update)
                if is_news and joiner.lobby and len(memory.scorebook.announced) >= joiner.lobby.played:
                    stay.note_results()
            case OnShow(terms):
                last = joiner.lobby
                ask = partial(self._ask_to_see, joiner, lobby, terms.game_id)
                style = allowed_style(terms.rules, last.style) if last else Style()
                stay.watching.offer(terms, last.customs.clock if last else 0, style, ask)
            case Seen(frame):
                stay.watching.see(frame, joiner.lobby.table if joiner.lobby else "")
            case LobbyView():
                memory.lobby = joiner.lobby
                stay.remember()
                stay.scorekeeper.changes.ring()
                if not update.is_playing:
                    stay.watching.note_end()
                stay.show_in_lobby(update)
            case _:
                stay.show_in_lobby(update)

    @staticmethod
    def _ask_to_see(joiner: JoinerLobby, lobby: LobbyLinks, game_id: bytes) -> None:
        lobby.do(joiner.ask_to_see(game_id))
