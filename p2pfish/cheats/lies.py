"""Lies about the cards."""

from msgspec.structs import replace

from p2pfish.cards import JOKERS, RANKS, Cards, each, mask_of, rank_of
from p2pfish.cheats.mallory import Trick
from p2pfish.rules.books import book_rank
from p2pfish.rules.fish import Fish
from p2pfish.rules.go_fish import GoFish
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Answer, AskCard, AskRank, Foul, Lay, Move, ShowCards, asked_cards
from p2pfish.rules.options import BOOK


def _lowest(cards: Cards) -> Cards:
    return cards & -cards


def _wanted(view: View) -> Cards:
    """The cards that the ask under way is for."""
    game = view.game
    if isinstance(game, GoFish) and game.exchange:
        return asked_cards(game.exchange.ask) & game.in_play
    return asked_cards(game.asking) if isinstance(game, Fish) and game.asking else 0


def _unheld_set(view: View) -> Cards:
    """A rank, or in Fish a half-suit, that is in play and of which the hand has nothing."""
    sets = view.game.rules.groups
    return next((left for cards in sets if (left := cards & view.game.in_play) and not cards & view.hand), 0)


class FalseMiss(Trick):
    def lie(self, honest: Move, view: View) -> Move | None:
        return Answer(0) if isinstance(honest, Answer) else None


class PartialHandover(Trick):
    def lie(self, honest: Move, view: View) -> Move | None:
        return Answer(_lowest(honest.cards)) if isinstance(honest, Answer) else None


class PhantomHandover(Trick):
    def lie(self, honest: Move, view: View) -> Move | None:
        return Answer(honest.cards or _lowest(_wanted(view))) if isinstance(honest, Answer) else None


class AskWithoutHolding(Trick):
    def lie(self, honest: Move, view: View) -> Move | None:
        if not isinstance(honest, AskRank | AskCard) or not (cards := each(_unheld_set(view))):
            return None
        return (
            replace(honest, rank=rank_of(cards[0]))
            if isinstance(honest, AskRank)
            else replace(honest, card=cards[0])
        )


class AskForOwnCard(Trick):
    def lie(self, honest: Move, view: View) -> Move | None:
        if not isinstance(honest, AskCard):
            return None
        family = next(group for group in view.game.rules.groups if group >> honest.card & 1)
        return replace(honest, card=each(view.hand & family)[0])


class FalseFoul(Trick):
    def lie(self, honest: Move, view: View) -> Move | None:
        return Foul(rank_of(each(view.hand)[0])) if isinstance(honest, AskRank | AskCard) else None


class FalseLuck(Trick):
    def lie(self, honest: Move, view: View) -> Move | None:
        if not isinstance(honest, Lay) or honest.lucky:
            return None
        return replace(honest, lucky=_lowest(_wanted(view) & view.hand or _wanted(view)))


class HiddenLuck(Trick):
    def lie(self, honest: Move, view: View) -> Move | None:
        return replace(honest, lucky=0) if isinstance(honest, Lay) else None


class HiddenBook(Trick):
    def lie(self, honest: Move, view: View) -> Move | None:
        return replace(honest, books=()) if isinstance(honest, Lay) else None


class FalseBook(Trick):
    def lie(self, honest: Move, view: View) -> Move | None:
        if not isinstance(honest, Lay) or honest.books:
            return None
        return replace(honest, books=(mask_of(each(_unheld_set(view))[: view.game.rules[BOOK]]),))


class FalseBookTurn(FalseBook):
    def lie(self, honest: Move, view: View) -> Move | None:
        return super().lie(honest, view) if _wanted(view) else None


class KeptDeadCard(Trick):
    def lie(self, honest: Move, view: View) -> Move | None:
        return replace(honest, dead=0) if isinstance(honest, Lay) else None


class WrongJokerBook(Trick):
    """She holds every card of it, but the rules call for another book."""

    def lie(self, honest: Move, view: View) -> Move | None:
        if not isinstance(honest, Lay) or len(honest.books) != 1:
            return None
        jokers, right = view.hand & JOKERS, honest.books[0]
        for rank, cards in enumerate(RANKS[:-1]):
            for wild in (_lowest(jokers), jokers):
                book = mask_of(each(view.hand & cards & ~honest.dead)[: 4 - wild.bit_count()]) | wild
                is_other = (rank, wild.bit_count()) != (book_rank(right), (right & JOKERS).bit_count())
                if wild and book.bit_count() == 4 and is_other:
                    return replace(honest, books=(book,))
        return None


class FalseShow(Trick):
    def lie(self, honest: Move, view: View) -> Move | None:
        if not isinstance(honest, ShowCards) or not isinstance(view.game, Fish) or not view.game.showing:
            return None
        unseen = view.game.rules.half_suits[view.game.showing.declare.half_suit] & view.game.in_play
        return ShowCards(honest.cards ^ _lowest(unseen))
