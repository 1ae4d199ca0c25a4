"""The rounds with which a chapter begins. They recover the leavers' cards without their keys."""

from collections.abc import Mapping

from p2pfish.cards import each
from p2pfish.crypto.elgamal import add_up, face_up
from p2pfish.crypto.group import IDENTITY, G, Point, total
from p2pfish.crypto.shuffle import decode_rows
from p2pfish.rules.steps import Restock
from p2pfish.table.verifier.parts import FlagsPart, OpenPart, SharesPart, SubstitutePart
from p2pfish.table.verifier.stages import Result, SharingStage, Stage
from p2pfish.table.verifier.state import TableState
from p2pfish.table.verifier.terms import check_roster
from p2pfish.table.verifier.trail import People
from p2pfish.wire.codec import Malformed
from p2pfish.wire.log import FlagsBody, OpenBody, SubstituteBody


class OpenStage(Stage[OpenBody, OpenPart]):
    """Nothing changes until all who remain have spoken, so a further departure can still void it."""

    name = "rebuild"
    body_type = OpenBody

    def __init__(self, state: TableState, dropped: People, quitters: People) -> None:
        super().__init__(state)
        self._dropped = dropped
        self._quitters = quitters
        self.speakers = state.members_without(dropped)

    def read(self, author: bytes, body: OpenBody) -> OpenPart:
        return OpenPart()

    def close(self, parts: Mapping[bytes, OpenPart]) -> Result:
        return Result(outcome=self.state.drop(self._dropped, self._quitters))


class SubstituteStage(Stage[SubstituteBody, SubstitutePart]):
    name = "rebuild"
    body_type = SubstituteBody

    def __init__(self, state: TableState, seat: int) -> None:
        super().__init__(state)
        self._seat = seat
        self.speakers = (state.players[min(state.members, key=state.seat_of)].runner,)

    def read(self, author: bytes, body: SubstituteBody) -> SubstitutePart:
        if (body.player.kind, body.player.runner) != ("bot", author):
            raise Malformed("a substitute that is not their own bot")
        check_roster([*self.state.players.values(), body.player])
        return SubstitutePart(body.player)

    def close(self, parts: Mapping[bytes, SubstitutePart]) -> Result:
        player = parts[self.speakers[0]].player
        return Result(newcomer=player.identity, outcome=self.state.substitute(self._seat, player))


class FlagsStage(Stage[FlagsBody, FlagsPart]):
    """Summed over the members, a card's flag says whether any of them holds it."""

    name = "rebuild"
    body_type = FlagsBody

    def read(self, author: bytes, body: FlagsBody) -> FlagsPart:
        flagging = self.state.flagging(author)
        flags = [row[0] for row in decode_rows(body.flags, len(flagging.in_play), 1)]
        return FlagsPart(self.state.seat_of(author), flagging, flags, body.proof)

    def close(self, parts: Mapping[bytes, FlagsPart]) -> Result:
        self.state.pond = [
            (face_up(card), add_up(part.flags[row] for part in parts.values()))
            for row, card in enumerate(each(self.state.game.in_play))
        ]
        return Result()


class SiftStage(SharingStage):
    """The shuffled rows' flags are decrypted, and the cards that nobody holds stay, still face down."""

    name = "rebuild"

    def owed(self, member: bytes) -> list[Point]:
        return [flag.A for _, flag in self.state.pond]

    def close(self, parts: Mapping[bytes, SharesPart]) -> Result:
        rows, game = self.state.pond, self.state.game
        flags = [
            flag.B - total(part.shares[row] for part in parts.values()) for row, (_, flag) in enumerate(rows)
        ]
        unheld = [(card,) for (card, _), flag in zip(rows, flags, strict=True) if flag == IDENTITY]
        # The proofs guarantee this. For a reader who checks none, false flags lead to no pond.
        if set(flags) <= {IDENTITY, G} and game.due == Restock(len(unheld)):
            self.state.pond, self.state.game = unheld, game.restocked()
        return Result()
