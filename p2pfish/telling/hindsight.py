"""The review of a move, in words."""

from collections.abc import Sequence

from p2pfish.bots.review import Certainty
from p2pfish.cards import RANKS, Cards
from p2pfish.rules.events import Declared
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Ask, Declare, asked_phrase
from p2pfish.telling.proofs import set_words
from p2pfish.words.card_names import labels
from p2pfish.words.phrase import say


def certainty_words(view: View, known: Certainty, names: Sequence[str]) -> str | None:
    facts = [labels(known.holds)] * bool(known.holds) + list(map(_one_of, known.holds_one_of))
    rules, single_cards = view.game.rules, known.lacks
    for rank, cards in enumerate(RANKS):
        is_denied = cards & known.lacks and not cards & view.game.in_play & ~view.hand & ~known.lacks
        if is_denied and cards in rules.groups:
            facts.append(say("replay.none-of-rank", rank=rank))
            single_cards &= ~cards
    if single_cards and rules.asks_for_cards:
        facts.append(say("replay.none-of-cards", count=single_cards.bit_count(), cards=labels(single_cards)))
    return say("replay.has", name=names[known.seat], facts=facts) if facts else None


def _one_of(group: Cards) -> str:
    if group in RANKS:
        return say("replay.some-of-rank", rank=RANKS.index(group))
    return say("replay.some-of-group", cards=set_words(group))


def guess_words(view: View, declared: Declared, names: Sequence[str]) -> str:
    opponents = (count for seat, count in enumerate(view.game.counts) if (seat - view.seat) % 2)
    is_forced = not any(opponents)
    is_right = declared.team == view.game.rules.team_at(view.seat)
    form = "-".join(["forced"] * is_forced + ["right"] * is_right)
    return say("coach.guessed", form=form, name=names[view.seat], half_suit=declared.half_suit)


def overlooked_words(seat: int, move: Ask | Declare, names: Sequence[str]) -> str:
    if isinstance(move, Declare):
        return say("replay.undeclared", name=names[seat], half_suit=move.half_suit)
    return say("replay.sure-catch", name=names[seat], wanted=asked_phrase(move), whom=names[move.target])
