"""How good each ask is in Go Fish."""

from math import prod

from p2pfish.bots.knowledge import Knowledge
from p2pfish.cards import JOKERS, RANKS, Card, each, rank_of
from p2pfish.rules.game import POND
from p2pfish.rules.moves import Ask, asked_cards, asked_rank
from p2pfish.rules.options import BOOK

_POINTLESS = -1000.0
_FULL_POND = 38


def is_sure(knowledge: Knowledge, ask: Ask) -> bool:
    return knowledge.must_hold_one(ask.target, asked_cards(ask))


def plain_merit(knowledge: Knowledge, ask: Ask) -> float:
    """A sure catch; or else the longest rank that isn't known to miss, from its likeliest holder."""
    chance = knowledge.chance_of_any(ask.target, asked_cards(ask))
    length = (knowledge.view.hand & RANKS[asked_rank(ask)]).bit_count()
    return 100 * is_sure(knowledge, ask) + 10 * (chance > 0) + 2 * length + chance * _has_choice(knowledge)


def forfeit_merit(knowledge: Knowledge, card: Card) -> float:
    """The shortest rank is the least loss, and a joker the most."""
    return -(knowledge.view.hand & RANKS[rank_of(card)]).bit_count() - 4 * (JOKERS >> card & 1)


def _has_choice(knowledge: Knowledge) -> bool:
    """Of whom to ask. With one opponent, the likeliest catch is a poor ask."""
    return sum(map(bool, knowledge.view.game.counts)) > 2


def shrewd_merit(knowledge: Knowledge, ask: Ask) -> float:
    """A sum of what the ask may gain and give away. Its weights were fitted in simulated games."""
    view, target, wanted = knowledge.view, ask.target, asked_cards(ask)
    rank, pond = RANKS[asked_rank(ask)] & view.game.in_play, view.game.pond
    hit = knowledge.chance_of_any(target, wanted)
    if not hit and not pond:
        return _POINTLESS
    if view.game.rules[BOOK] == 2:  # every catch makes a pair
        return hit
    miss, held, missing = 1 - hit, (view.hand & rank).bit_count(), rank & ~view.hand
    is_secret = not knowledge.public.has_shown(view.seat, rank)
    caught, in_pond = knowledge.expected(target, missing), knowledge.expected(POND, missing)
    elsewhere = missing.bit_count() - caught - in_pond
    completes = prod(knowledge.chances[target][card] for card in each(missing))
    nearly_completes = held + caught > 2.9 and completes < 0.5
    # With few cards left, it matters who draws the last one.
    last_draw = (pond == 1) - (pond == 2)
    sure = is_sure(knowledge, ask)

    terms = (  # each with its weight at a table of two, of three or four, and of more
        (hit, 13, 35, 50),
        (sure, 17, 14, 50),
        (completes, 35, 31, 14),
        (hit * nearly_completes, 25, 10, -6),
        (hit * (held - 1), 1, 20, 30),
        (hit * (not is_secret), -4, 20, 14),
        (hit * in_pond, -9, -40, -20),  # a rank that can't be finished yet may be taken back
        (hit * elsewhere, 0, 40, 7),
        (hit * last_draw, -16, 0, -4),
        (miss * is_secret, 5, 15, 13),
        (miss * is_secret * (held - 1), 0, 3, 32),
        (miss * (held - 1), 3, -28, 2),
        (miss * (held == 2), 0, -12, 5),
        (miss * (held - 1) * pond / _FULL_POND, 3, 28, 24),
        (miss * elsewhere, 0, -25, -13),  # whoever has the rest hears the ask
        (miss * in_pond / max(pond, 1), 0, -70, 100),
        (miss * view.game.counts[target], 0, 0.8, 1.3),  # a denial says more of a long hand
    )
    column = min((view.game.rules.seats - 1) // 2, 2)
    return sum(value * weights[column] for value, *weights in terms)
