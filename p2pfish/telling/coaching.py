"""A hint in words."""

from p2pfish.rules.moves import Ask, Declare, ForfeitCard, Pass, asked_cards, asked_phrase
from p2pfish.telling.narration import Narrator
from p2pfish.telling.proofs import group_name
from p2pfish.view.updates import Advice
from p2pfish.words.phrase import say


def hint_words(advice: Advice) -> str:
    hint, view, names = advice.hint, advice.view, advice.names
    rules, wish, slots = view.game.rules, hint.wish, dict[str, object](form=hint.reason)
    if isinstance(wish, Ask | Pass):
        slots["whom"] = names[wish.target]
    if isinstance(wish, Ask):
        group = next(cards for cards in rules.groups if cards & asked_cards(wish))
        slots |= {"wanted": asked_phrase(wish), "group": group_name(group), "count": hint.held}
    elif isinstance(wish, Declare):
        holders = Narrator(rules, names, view.seat).holders(wish.half_suit, wish.holders)
        slots |= {"half_suit": wish.half_suit, "holders": holders}
    elif isinstance(wish, ForfeitCard):
        slots["card"] = wish.card
    elif wish is None and rules.half_suits:
        slots["form"] = "wait-fish"
    return say("coach.hint", **slots)
