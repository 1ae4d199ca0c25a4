"""How good each ask and pass is in Fish."""

from collections.abc import Sequence
from math import prod

from p2pfish.bots.declaring import team
from p2pfish.bots.knowledge import Knowledge
from p2pfish.cards import Card, Cards, each
from p2pfish.rules.moves import AskCard

_POINTLESS = -1000.0
_LONG_SHOT = 0.25


def _is_news(knowledge: Knowledge, card: Card) -> bool:
    """An ask says "I lack this card". Once the opponents are out of a half-suit, only that can place it."""
    public, seat = knowledge.public, knowledge.view.seat
    return not (public.has_denied(seat, 1 << card) or public.asked_for[seat] >> card & 1)


def plain_merits(knowledge: Knowledge, asks: Sequence[AskCard]) -> list[float]:
    """The likeliest catch. Failing that, an ask that tells the team something, in a long half-suit."""
    hand = knowledge.view.hand
    return [
        knowledge.chances[ask.target][ask.card]
        + 0.001 * _is_news(knowledge, ask.card)
        + 0.0001 * (hand & knowledge.public.family_of(1 << ask.card)).bit_count()
        for ask in asks
    ]


def shrewd_merits(knowledge: Knowledge, asks: Sequence[AskCard]) -> list[float]:
    """The weights were fitted in simulated games, against plain players and against itself."""
    view, chances = knowledge.view, knowledge.chances
    ours = [sum(by_seat) for by_seat in zip(*(chances[seat] for seat in team(view)), strict=True)]
    exposed = sum(knowledge.public.face_up[seat] for seat in team(view))
    # What a miss costs: the target could take back our known cards, and a long hand has many asks.
    risk = {
        target: 4 * _within_reach(knowledge, target, exposed) + 1.8 * view.game.counts[target]
        for target in {ask.target for ask in asks}
    }

    def worth(card: Card) -> tuple[float, float, bool]:
        """Of catching the card; of asking for it at all; and whether that is news."""
        half_suit, is_news = knowledge.public.family_of(1 << card), _is_news(knowledge, card)
        rest_is_ours = prod(ours[other] for other in each(half_suit) if other != card)
        focus = (
            sum(ours[other] for other in each(half_suit))
            + 3 * (exposed & half_suit).bit_count()  # the table knows of it already
            - 2.8 * (knowledge.in_doubt & half_suit).bit_count()
        )
        signal = 12 * rest_is_ours * ours[card] * is_news
        return 17 + 10 * rest_is_ours, focus + signal, is_news

    worths = {card: worth(card) for card in {ask.card for ask in asks}}

    def merit(ask: AskCard) -> float:
        chance, (of_catch, of_asking, is_news) = chances[ask.target][ask.card], worths[ask.card]
        sure_miss = 0 if chance else -7 if is_news else _POINTLESS
        return chance * of_catch - (1 - chance) * risk[ask.target] + of_asking + sure_miss

    return list(map(merit, asks))


def bluffs(knowledge: Knowledge, best: AskCard) -> list[AskCard]:
    """A bluff loses the turn, so it replaces only a long shot, and is for a card that is still secret."""
    view = knowledge.view
    secret = view.hand & knowledge.public.family_of(1 << best.card) & knowledge.public.unseen
    asks = (AskCard(best.target, card) for card in each(secret))
    is_long_shot = knowledge.chances[best.target][best.card] < _LONG_SHOT
    return [ask for ask in asks if _is_news(knowledge, ask.card)] if is_long_shot else []


def pass_merit(knowledge: Knowledge, mate: int) -> float:
    """The turn goes to whoever has catches waiting, or else the most cards."""
    ours = team(knowledge.view)
    theirs = sum(cards for seat, cards in enumerate(knowledge.public.face_up) if seat not in ours)
    return _within_reach(knowledge, mate, theirs) + 0.1 * knowledge.view.game.counts[mate]


def _within_reach(knowledge: Knowledge, seat: int, cards: Cards) -> float:
    """How many of these cards that seat may ask for, on average."""
    return sum(
        knowledge.chance_of_any(seat, half_suit) * (cards & half_suit).bit_count()
        for half_suit in knowledge.public.families
        if cards & half_suit
    )
