"""Cheating around a forfeit. Each trick first fouls on purpose, so that she owes one."""

from p2pfish.cards import JOKER, RANKS, Cards, each, rank_of
from p2pfish.cheats.mallory import Trick
from p2pfish.crypto.group import G
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Answer, Ask, AskCard, AskRank, ForfeitCard, Foul, Move
from p2pfish.table.verifier.stages import DrawStage
from p2pfish.wire.log import Body, SharesBody


class Fouler(Trick):
    forfeited: Cards = 0

    def move(self, view: View) -> Move | None:
        move = super().move(view)
        if isinstance(move, ForfeitCard):
            self.forfeited = 1 << move.card
        lacked = (cards for cards in view.game.rules.groups if not cards & view.hand)
        if isinstance(move, Ask) and not (self.forfeited or self.has_cheated) and (cards := next(lacked, 0)):
            return Foul(RANKS.index(cards))
        return move


class FalseForfeit(Fouler):
    def lie(self, honest: Move, view: View) -> Move | None:
        unheld = each(view.game.in_play & ~view.hand)
        return ForfeitCard(unheld[0]) if isinstance(honest, ForfeitCard) else None


class KeptForfeit(Fouler):
    """She plays on as if she still had the card."""

    def lie(self, honest: Move, view: View) -> Move | None:
        if not self.forfeited & view.game.in_play & ~view.hand:
            return None
        if isinstance(honest, Answer):
            return Answer(honest.cards | self.forfeited)  # which is legal only if its rank was asked for
        rank = rank_of(each(self.forfeited)[0])
        if not isinstance(honest, Ask) or view.hand & RANKS[rank]:
            return None
        others = each(RANKS[rank] & ~self.forfeited)
        is_by_card = view.game.rules.asks_for_cards and rank != JOKER
        return AskCard(honest.target, others[0]) if is_by_card else AskRank(honest.target, rank)


class BottomDeal(Fouler):
    """She helps to turn over the forfeited card, whose A is G, in place of the top of the pond."""

    def forge(self, honest: Body) -> Body | None:
        stage, pond = self.chain.stage, self.chain.state.pond
        if not (isinstance(honest, SharesBody) and isinstance(stage, DrawStage) and pond[-1][0].A == G):
            return None
        _, *rest = owed = stage.owed(self.identity.public)
        return None if owed[0] == G else self.prover.shares(self.context, [G, *rest])
