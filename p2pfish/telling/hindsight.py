"""The review of a move, in words."""

from collections.abc import Sequence

from p2pfish.bots.review import Certainty
from p2pfish.cards import HALF_SUIT_NAMES, RANK_WORDS, RANKS, Cards, labels, plural
from p2pfish.rules.go_fish import asked_words
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Ask, Declare
from p2pfish.telling.phrases import listed, set_words


def certainty_words(view: View, known: Certainty, names: Sequence[str]) -> str | None:
    holds = [labels(known.holds)] * bool(known.holds) + list(map(_one_of, known.holds_one_of))
    lacks, single_cards = [], known.lacks
    if not view.game.rules.kind.has_teams:
        for rank, cards in enumerate(RANKS):
            if cards & known.lacks and not cards & view.game.in_play & ~view.hand & ~known.lacks:
                lacks.append(f"no {plural(rank)}")
                single_cards &= ~cards
        if view.game.rules["ask"] == "rank":
            single_cards = 0
    if single_cards:
        lacks.append(f"{'none of' if single_cards.bit_count() > 1 else 'no'} {labels(single_cards)}")
    return f"{names[known.seat]} has {listed(holds + lacks)}." if holds or lacks else None


def _one_of(family: Cards) -> str:
    return f"at least one {RANK_WORDS[RANKS.index(family)] if family in RANKS else f'of {set_words(family)}'}"


def overlooked_words(seat: int, move: Ask | Declare, names: Sequence[str]) -> str:
    if isinstance(move, Declare):
        return f"{names[seat]} could have declared the {HALF_SUIT_NAMES[move.half_suit]}: they were proved."
    return f"{names[seat]} missed a sure catch: {asked_words(move)} from {names[move.target]}."
