"""A move's claims in words."""

from collections.abc import Sequence

from p2pfish.cards import LAYOUTS, RANKS, Cards, mask_of
from p2pfish.rules.claims import Claim
from p2pfish.words.card_names import half_suit_name, labels, rank_plural
from p2pfish.words.phrase import say

_HALF_SUITS = {mask_of(cards): number for layout in LAYOUTS.values() for number, cards in enumerate(layout)}


def group_name(cards: Cards) -> str:
    if cards in _HALF_SUITS:
        return half_suit_name(_HALF_SUITS[cards])
    return rank_plural(RANKS.index(cards)) if cards in RANKS else labels(cards)


def set_words(cards: Cards) -> str:
    is_group = cards in _HALF_SUITS or cards in RANKS
    return say("replay.group", group=group_name(cards)) if is_group else labels(cards)


def _key(claim: Claim) -> str:
    if claim.about_drawn:
        return "replay.drew" if bool(claim.k) == claim.equal else "replay.drew-not"
    if not claim.equal:
        return "replay.holds-some"
    if claim.k == claim.cards.bit_count():
        return "replay.holds-all"
    return "replay.holds-exactly" if claim.k else "replay.holds-none"


def proved_words(name: str, claims: Sequence[Claim]) -> list[str]:
    """The many claims that say "no further book" make one sentence for each count."""
    sentences, not_exactly = [], dict[int, list[str]]()
    for claim in claims:
        if claim.k and not claim.equal and not claim.about_drawn:
            not_exactly.setdefault(claim.k, []).append(group_name(claim.cards))
        else:
            cards, count = set_words(claim.cards), claim.cards.bit_count()
            sentences.append(say(_key(claim), name=name, cards=cards, count=count, k=claim.k))
    sentences += [say("replay.holds-not-exactly", name=name, k=k, groups=of) for k, of in not_exactly.items()]
    return list(dict.fromkeys(sentences))
