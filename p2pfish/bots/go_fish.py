"""How good each ask is in Go Fish."""

from math import prod

from p2pfish.bots.knowledge import POND, Knowledge
from p2pfish.rules.cards import RANKS, each, ranks_in
from p2pfish.rules.go_fish import asked_cards, asked_rank
from p2pfish.rules.moves import Ask

_POINTLESS = -1000.0
_FULL_POND = 38


def is_sure(knowledge: Knowledge, ask: Ask) -> bool:
    return knowledge.must_hold_one(ask.target, asked_cards(ask))


def plain_merit(knowledge: Knowledge, ask: Ask) -> float:
    """A sure catch; or else the longest rank that isn't known to miss, from its likeliest holder."""
    chance = knowledge.chance_of_any(ask.target, asked_cards(ask))
    length = (knowledge.view.hand & RANKS[asked_rank(ask)]).bit_count()
    return 100 * is_sure(knowledge, ask) + 10 * (chance > 0) + 2 * length + chance * _has_choice(knowledge)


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
    miss, held, missing = 1 - hit, (view.hand & rank).bit_count(), rank & ~view.hand
    is_secret = not knowledge.public.has_shown(view.seat, rank)
    caught, in_pond = knowledge.expected(target, missing), knowledge.expected(POND, missing)
    elsewhere = missing.bit_count() - caught - in_pond
    completes = prod(knowledge.chances[target][card] for card in each(missing))
    nearly_completes = held + caught > 2.9 and completes < 0.5
    # With few cards left, it matters who draws the last one.
    last_draw = (pond == 1) - (pond == 2)
    sure = is_sure(knowledge, ask)

    terms = (  # each with its weight against one opponent, and against several
        (hit, 6.4, 17.1),
        (sure, 8.6, 7.4),
        (sure * is_secret, 0, 4.3),
        (completes, 17.5, 10.7),
        (hit * nearly_completes, 12.5, 6.2),
        (hit * (held - 1), 0.4, 3.8),
        (hit * (not is_secret), -1.9, -0.7),
        (hit * in_pond, -4.7, -4.3),  # a rank that can't be finished yet may be taken back
        (hit * elsewhere, 0, 3.7),
        (hit * last_draw, -8.0, -4.7),
        (hit / len(ranks_in(view.hand)), 0, 3.1),
        (miss * is_secret, 2.4, -2.0),
        (miss * is_secret * (held - 1), 0, 4.7),
        (miss * (held - 1), 1.5, -5.5),
        (miss * (held == 2), 0, 1.1),
        (miss * (held - 1) * pond / _FULL_POND, 1.5, 3.0),
        (miss * elsewhere, 0, -5.0),  # whoever has the rest hears the ask
        (miss * in_pond / max(pond, 1), 0, -22.5),
    )
    is_duel = view.game.rules.seats == 2
    return sum(value * (duel if is_duel else crowd) for value, duel, crowd in terms)
