"""A move's claims in words."""

from collections.abc import Sequence

from p2pfish.cards import labels
from p2pfish.rules.claims import Claim
from p2pfish.telling.phrases import SET_NAMES, listed, set_words


def _claim_words(name: str, claim: Claim) -> str:
    cards, is_single = set_words(claim.cards), claim.cards.bit_count() == 1
    if claim.about_drawn:
        verb = "is" if bool(claim.k) == claim.equal else "is not"
        return f"The card that {name} drew {verb} {'' if is_single else 'one of '}{cards}."
    if not claim.equal:
        return f"{name} holds at least one of {cards}."
    if claim.k == claim.cards.bit_count():
        return f"{name} holds {'' if is_single else 'all of '}{cards}."
    if not claim.k:
        return f"{name} {'does not hold' if is_single else 'holds none of'} {cards}."
    return f"{name} holds exactly {claim.k} of {cards}."


def proved_words(name: str, claims: Sequence[Claim]) -> list[str]:
    """The many claims that say "no further book" make one sentence for each count."""
    sentences, not_exactly = [], dict[int, list[str]]()
    for claim in claims:
        if claim.k and not claim.equal and not claim.about_drawn:
            not_exactly.setdefault(claim.k, []).append(SET_NAMES.get(claim.cards, labels(claim.cards)))
        else:
            sentences.append(_claim_words(name, claim))
    for count, sets in not_exactly.items():
        sentences.append(f"{name} does not hold exactly {count} of any of these: {listed(sets)}.")
    return list(dict.fromkeys(sentences))
