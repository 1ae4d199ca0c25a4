"""The moves that a seat may make, as data. The engine lists them, so the page needs no rules."""

from p2pfish.cards import (
    CARD_CODES,
    HALF_SUIT_NAMES,
    RANK_CODES,
    RANKS,
    codes,
    each,
    half_suit_of,
    plural,
)
from p2pfish.rules.events import ask_json
from p2pfish.rules.fish import Fish
from p2pfish.rules.go_fish import asked_rank, asked_words
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Ask, AskCard, AskRank, IllegalMove, Pass, Wish
from p2pfish.view.board import Json


def _is_taken(view: View, wish: Wish) -> bool:
    try:
        view.game.prepare(view.seat, view.hand, wish)
    except IllegalMove:
        return False
    return True


def _asks_of(target: int, view: View, choices: list[Ask | Pass]) -> list[Ask]:
    """Where a foul is played and not refused, it is on offer too."""
    if view.game.rules.values.get("foul") != "lose-turn":
        return [choice for choice in choices if isinstance(choice, Ask) and choice.target == target]
    asks: list[Ask] = []
    for rank, cards in enumerate(RANKS):
        asks += [AskRank(target, rank), *(AskCard(target, card) for card in each(cards))]
    return [ask for ask in asks if _is_taken(view, ask)]


def _heading(view: View, ask: Ask) -> str:
    if isinstance(view.game, Fish) and isinstance(ask, AskCard):
        return HALF_SUIT_NAMES[half_suit_of(ask.card)]
    return plural(asked_rank(ask)) if view.game.rules["ask"] == "card" else "ranks"


def offers_json(view: View) -> Json:
    """Every want may be asked of every target."""
    choices = view.choices()
    targets = sorted({choice.target for choice in choices})
    if all(isinstance(choice, Pass) for choice in choices):
        return {"verb": "pass" if choices else "declare", "targets": targets, "groups": [], "by_card": {}}
    groups: dict[str, list[Json]] = {}
    by_card: dict[str, str] = {}  # the want that a card of the hand stands for
    for ask in _asks_of(targets[0], view, choices):
        key = RANK_CODES[ask.rank] if isinstance(ask, AskRank) else CARD_CODES[ask.card]
        want = {name: value for name, value in ask_json(ask).items() if name != "target"}
        groups.setdefault(_heading(view, ask), []).append({"key": key, "words": asked_words(ask), **want})
        if isinstance(ask, AskRank):
            by_card |= dict.fromkeys(codes(view.hand & RANKS[ask.rank]), key)
    return {
        "verb": "ask",
        "targets": targets,
        "groups": [{"title": title, "wants": wants} for title, wants in groups.items()],
        "by_card": by_card,
    }


def why_not_declare(view: View, names: list[str]) -> str:
    """Empty if this seat may declare now."""
    try:
        if isinstance(view.game, Fish):
            view.game.check_may_declare(view.seat)
    except IllegalMove as illegal:
        return illegal.told(names)
    return ""
