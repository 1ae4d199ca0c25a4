"""The expert's move for a seat, with a reason that a person in that seat could have worked out."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from p2pfish.bots.bot import Bot
from p2pfish.bots.declaring import proved
from p2pfish.bots.knowledge import Knowledge
from p2pfish.rules.events import Event
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Ask, AskCard, Declare, ForfeitCard, Pass, Wish, asked_cards


class Hint(NamedTuple):
    wish: Wish | None
    reason: str  # a form of the sentence `coach.hint`
    held: int = 0  # how many cards the seat has of the rank or half-suit in question


def hint(events: Iterable[Event], view: View, random: Random) -> Hint:
    """The events are all that the seat has seen, and the view is from between two moves."""
    bot = Bot(view.game.rules, random, "expert")
    for event in events:
        bot.observe(event)
    knowledge = bot.knowledge(view)
    match wish := bot.choose(view) if view.may_move else None:
        case None:
            return Hint(None, "wait")
        case Pass():
            return Hint(wish, "pass")
        case ForfeitCard():
            return Hint(wish, "forfeit")
        case Declare():
            return Hint(
                wish, "proved" if wish in proved(knowledge) else "likely" if view.choices() else "forced"
            )
    held = view.hand & knowledge.public.family_of(asked_cards(wish))
    return Hint(wish, _why_ask(knowledge, wish), held.bit_count())


def _why_ask(knowledge: Knowledge, ask: Ask) -> str:
    view, public, wanted = knowledge.view, knowledge.public, asked_cards(ask)
    rules, has_shown = view.game.rules, public.has_shown(ask.target, public.family_of(wanted))
    if public.face_up[ask.target] & wanted:
        return "seen"
    if knowledge.must_hold_one(ask.target, wanted):
        return "asked" if has_shown and not isinstance(ask, AskCard) else "deduced"
    if not knowledge.may[ask.target] & wanted:
        if not rules.teams:
            return "fishing" if view.game.pond else "no-catch"
        return "no-catch" if public.has_denied(view.seat, wanted) else "signal"
    if has_shown:
        return "shown"
    others = [seat for seat, count in enumerate(view.game.counts) if count and seat != view.seat]
    opponents = [seat for seat in others if seat not in rules.mates(view.seat)]
    if len(opponents) > 1 and [seat for seat in opponents if knowledge.may[seat] & wanted] == [ask.target]:
        return "only"
    if not rules.teams:
        return "guess"
    is_fewest = all(view.game.counts[ask.target] < view.game.counts[s] for s in opponents if s != ask.target)
    return "short" if is_fewest and len(opponents) > 1 else "card"
