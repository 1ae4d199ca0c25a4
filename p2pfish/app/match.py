"""A running game: this process's seats, its links, its bots' timing and its player's screen."""

import trio

from p2pfish.app.lobby import Gathering
from p2pfish.app.mesh import Mesh
from p2pfish.app.seats import LocalSeat, LocalSeats
from p2pfish.app.settings import Settings
from p2pfish.app.updates import Notice, Rejected, Screen, Started, Status
from p2pfish.audit.report import people
from p2pfish.net.endpoint import Endpoint
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove, Wish
from p2pfish.store.games import GameFolder
from p2pfish.table.effects import LinkId, Returned, Seated, Send, Show

_TICK_SECONDS = 0.5
_MISSED_AFTER_SECONDS = 2
_ENDING_SECONDS = 10
# How long a watched bot waits before it moves, by `history`: what won't stay on the screen needs longer.
_PAUSE_SECONDS = {"full": 1.2, "last": 2.5}


class Match:
    def __init__(
        self, endpoint: Endpoint, gathering: Gathering, folder: GameFolder, settings: Settings, screen: Screen
    ) -> None:
        self.terms = gathering.terms
        self.mesh = Mesh(endpoint, gathering, self)
        self._locals = LocalSeats(self.terms, endpoint.identity, folder, self._pass_on, self._note_change)
        self.seat = self._locals.owner.seat
        self._settings = settings
        self._screen = screen
        self._changed = trio.Event()
        self._status: Status | None = None
        self._round_since = trio.current_time()
        self._bots_held = False

    async def run(self) -> None:
        """Play until this seat has stopped and has all that it can expect, or gives up waiting."""
        try:
            self._locals.start()
            async with trio.open_nursery() as nursery:
                for task in (self._locals.deliver, self.mesh.run, self._run_bots, self._tick):
                    nursery.start_soon(task)
                while not self.seat.has_stopped and not self._is_out_of_patience():
                    await self._changed.wait()
                with trio.move_on_after(_ENDING_SECONDS if self.seat.has_stopped else 0):
                    while not self.seat.is_finished and not (self.mesh.is_alone and self._locals.is_quiet):
                        await self._changed.wait()
                await self.mesh.part()
                nursery.cancel_scope.cancel()
        finally:
            self._locals.close()

    def move(self, wish: Wish) -> None:
        if self._locals.owner.bot:
            raise IllegalMove("A bot is playing this seat.")
        self._locals.apply(self._locals.owner, self.seat.wish(wish))

    def quit(self) -> None:
        self._locals.apply(self._locals.owner, self.seat.quit())

    def hold_bots(self, held: bool) -> None:
        self._bots_held = held  # they notice their release at the next tick

    def link_up(self, link: LinkId) -> None:
        self._locals.apply(self._locals.owner, self.seat.link_up(link))

    def link_down(self, link: LinkId) -> None:
        self.seat.link_down(link)
        self._note_change()

    def receive(self, link: LinkId, frame: bytes) -> None:
        self._locals.apply(self._locals.owner, self.seat.receive(link, frame))
        if self.seat.is_behind:
            raise Problem(
                "Another copy of your profile has signed in this game, so this one has stopped signing.",
                "Use each profile on one computer only.",
            )

    def _pass_on(self, effect: Send | Show) -> None:
        if isinstance(effect, Send):
            self.mesh.send(effect.link, effect.frame)
        elif isinstance(effect.news, Seated):
            state = self.seat.log.chain.state
            you = state.seat_of(self.seat.identity.public)
            self._screen(Started(self.terms.rules, people(state.seats), you, state.words))
        elif not isinstance(effect.news, Returned):
            self._screen(effect.news)
        elif not self._locals.owner.bot:
            self._screen(Rejected(effect.news.reason))

    def _note_change(self) -> None:
        status = self._current_status()
        if status != self._status:
            if self._status is None or status.round != self._status.round:
                self._round_since = trio.current_time()
            self._status = status
            self._screen(status)
        self._changed.set()
        self._changed = trio.Event()

    def _current_status(self) -> Status:
        log, view = self.seat.log, self.seat.view
        stage = None if self.seat.has_stopped else log.chain.stage
        awaited = log.chain.awaited() if stage else [m for m in log.trusted_members() if m not in log.seeds]
        absences = self.mesh.absences()
        return Status(
            round=log.chain.round,
            stage=stage.name if stage else "ending",
            view=view,
            deciding=bool(view and view.on_turn and self.seat.is_free and not self._locals.owner.bot),
            awaited=tuple(player.name for player in self.terms.roster if player.identity in awaited),
            unreachable=tuple(
                player.name
                for player in self.terms.roster
                if stage and absences.get(player.runner, 0) > _MISSED_AFTER_SECONDS
            ),
        )

    def _is_out_of_patience(self) -> bool:
        patience, status = self._settings.patience, self._status
        if patience is None or status is None or trio.current_time() - self._round_since < patience:
            return False
        absences = self.mesh.absences()
        awaited = [player for player in self.terms.roster if player.name in status.awaited]
        gone = [player.name for player in awaited if absences.get(player.runner, 0) > patience]
        if gone:
            self._screen(Notice(f"Gave up waiting for {', '.join(gone)} after {patience:g} s."))
        return bool(gone)

    async def _tick(self) -> None:
        while True:
            await trio.sleep(_TICK_SECONDS)
            self._note_change()

    async def _run_bots(self) -> None:
        pause = _PAUSE_SECONDS[str(self.terms.rules["history"])] if self._settings.is_watched else 0
        while True:
            wait = self._round_since + pause - trio.current_time()
            if wait <= 0 and self._locals.is_quiet and not self._bots_held and (choice := self._bot_move()):
                local, wish = choice
                self._locals.apply(local, local.seat.wish(wish))
                await trio.lowlevel.checkpoint()
            else:
                with trio.move_on_after(wait if wait > 0 else float("inf")):
                    await self._changed.wait()

    def _bot_move(self) -> tuple[LocalSeat, Wish] | None:
        """The next move of any bot here. One that would declare out of turn goes before the one on turn."""
        ready = [
            (local, local.bot, view)
            for local in self._locals.all
            if local.bot and local.seat.is_free and (view := local.seat.view) and view.may_move
        ]
        for local, bot, view in sorted(ready, key=lambda entry: entry[2].on_turn):
            if wish := bot.choose(view):
                return local, wish
        return None
