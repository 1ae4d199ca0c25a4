"""Signing what she should not, where she should not."""

from p2pfish.cheats.mallory import CrookedSeat
from p2pfish.rules.moves import AskRank
from p2pfish.rules.steps import Floor
from p2pfish.table.seat.effects import Effect, Send
from p2pfish.table.verifier.signed import sign
from p2pfish.wire.codec import encode
from p2pfish.wire.log import BidBody, Body, Drop, Entry, MoveBody, Reveal, Stop


class OutOfTurn(CrookedSeat):
    def _advance(self) -> list[Effect]:
        view = self.view
        if (
            view
            and view.game.is_between_moves
            and not view.on_turn
            and view.hand
            and not self.speaker.has_cheated
        ):
            self.speaker.has_cheated = True
            ask = MoveBody(encode(AskRank(view.game.turn, 0)), b"", b"")
            self._speak(BidBody("play") if isinstance(view.game.due, Floor) else ask)
        return super()._advance()


class DoubleEntry(CrookedSeat):
    """She makes two asks, each with a good proof, and sends one to some players and the other to the rest."""

    def _speak(self, body: Body) -> None:
        speaker, view, context = self.speaker, self.view, self.speaker.context
        if speaker.has_cheated or view is None or not isinstance(body, MoveBody) or len(view.choices()) < 2:
            super()._speak(body)
            return
        other = next(move for move in view.choices() if encode(move) != body.move)
        speaker.has_cheated = True
        second = speaker.prover.move(context, self.log.chain.state, other, view.hand, 0)
        game_id, chapter, number, previous, author = context
        frame = sign(self.identity, Entry(game_id, chapter, number, author, previous, encode(second))).frame
        self._frames.add(frame)  # when it comes back to her, she knows it for her own
        already = len(self._effects)
        super()._speak(body)
        sends = [effect for effect in self._effects[already:] if isinstance(effect, Send)]
        if len(sends) > 1:  # a lone opponent gets both
            self._effects.remove(sends[-1])
        self._effects += (Send(send.link, frame) for send in sends[-1:])


class FalseSeed(CrookedSeat):
    def _due_note(self) -> Stop | Reveal | Drop | None:
        note = super()._due_note()
        if not isinstance(note, Reveal):
            return note
        had_cheated, self.speaker.has_cheated = self.speaker.has_cheated, True
        return None if had_cheated else Reveal(self.speaker.random.randbytes(32))
