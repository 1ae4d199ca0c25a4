"""An honest seat, but for one deed at the first chance. Each trick overrides one of the hooks here."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from p2pfish.crypto.hashing import Context
from p2pfish.crypto.identity import Identity
from p2pfish.rules.hands import Happening, View
from p2pfish.rules.moves import IllegalMove, Move
from p2pfish.table.departure.ballot import Manner
from p2pfish.table.seat.effects import Effect, Show
from p2pfish.table.seat.seat import Seat
from p2pfish.table.seat.speaker import Speaker
from p2pfish.table.verifier.chain import Chain
from p2pfish.wire.journal import Opening
from p2pfish.wire.log import Body, StopReason

NAME = "Mallory"


class Trick(Speaker):
    def __init__(self, identity: Identity, opening: Opening, chain: Chain, random: Random) -> None:
        super().__init__(identity, opening, chain, random)
        self.seed = opening.seed
        self.random = random
        self.has_cheated = False

    @property
    def context(self) -> Context:
        return self.chain.context(self.identity.public)

    def lie(self, honest: Move, view: View) -> Move | None:
        """Another move, to be sent with the best proof that can be made for it."""
        return None

    def forge(self, honest: Body) -> Body | None:
        """Another body."""
        return None

    def move(self, view: View) -> Move | None:
        honest = super().move(view)
        if honest and not self.has_cheated and (lie := self.lie(honest, view)) and lie != honest:
            # Only a lie that public state can't expose is worth telling.
            with suppress(IllegalMove):
                view.game.play(view.seat, lie)
                self.has_cheated = True
                return lie
        return honest

    def body(self) -> Body | None:
        honest = super().body()
        if honest and not self.has_cheated and (forged := self.forge(honest)):
            self.has_cheated = True
            return forged
        return honest


class CrookedSeat(Seat):
    """Her bot's game ends with the deed. It trusts what it is shown, and a lie can contradict that."""

    speaker: Trick
    speaker_type: type[Trick] = Trick

    @property
    def is_free(self) -> bool:
        return super().is_free and not self.speaker.has_cheated

    def _reason_to_stop(self) -> StopReason | None:
        """Her own log takes her lie for true, but she needs no proof that she was caught."""
        is_caught = self.speaker.has_cheated and any(
            stop.reason == "cheat" for stop in self.log.stops.values()
        )
        return super()._reason_to_stop() or ("abandoned" if is_caught else None)

    def _advance(self) -> list[Effect]:
        effects = super()._advance()
        if not self.speaker.has_cheated:
            return effects
        return [each for each in effects if not (isinstance(each, Show) and isinstance(each.news, Happening))]


class Mallory:
    """Call it as one would `Seat`, for one game."""

    def __init__(self, crook: type[Trick] | type[CrookedSeat]) -> None:
        self._seat_type: type[CrookedSeat] = (
            crook if issubclass(crook, Seat) else type(NAME, (CrookedSeat,), {"speaker_type": crook})
        )
        self._seat: CrookedSeat | None = None

    def __call__(
        self, identity: Identity, journal: Sequence[bytes], random: Random, manner: Manner | None
    ) -> Seat:
        self._seat = self._seat_type(identity, journal, random, manner)
        return self._seat

    @property
    def has_cheated(self) -> bool:
        return self._seat is not None and self._seat.speaker.has_cheated
