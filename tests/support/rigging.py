"""Games on the open engine, with chosen cards."""

from contextlib import suppress
from random import Random

from p2pfish.bots.contest import Contest
from p2pfish.cards import CARD_CODES, RANK_CODES, each, mask_of
from p2pfish.rules.events import event_json
from p2pfish.rules.moves import Ask, AskCard, AskRank, declaration
from p2pfish.rules.option_types import Choice, spell
from p2pfish.rules.options import FOUL, GAMES, RANK_COUNT, RuleError, make_rules
from p2pfish.rules.referee import Referee

FISH_RULES = make_rules("fish", 6)


def card(code):
    return CARD_CODES.index(code)


def cards(codes):
    return mask_of(map(card, codes.split()))


def ask(target, wanted):
    if wanted in RANK_CODES:
        return AskRank(target, RANK_CODES.index(wanted))
    return AskCard(target, card(wanted))


def declare(text, rules=FISH_RULES):
    """From `2H=0 3H=2 …`."""
    return declaration(rules, [(card(pair[:2]), int(pair[3:])) for pair in text.split()])


def rigged(rules, top, seed=0):
    """The pond starts with `top`, and the other cards follow in order. Nothing is dealt yet."""
    referee = Referee(rules, Random(seed))
    chosen = [card(code) for code in top.split()]
    referee.pond = chosen + each(rules.deck & ~mask_of(chosen))
    assert len(referee.pond) == rules.deck.bit_count()
    return referee


def told(events):
    """Events in a line that a test can compare: `ask 0 1 9; miss 1`."""

    def words(event):
        for key, value in event_json(event).items():
            if isinstance(value, list):
                yield from value
            elif isinstance(value, bool):
                yield from [key] * value
            elif not isinstance(value, dict):
                yield str(value)

    return "; ".join(" ".join(words(event)) for event in events)


def _some_values(option):
    """None stands for the default of a number, which depends on the rest."""
    if isinstance(option, Choice):
        return option.values
    return [4, 5, 7, 10, None, None] if option is RANK_COUNT else [1, 2, 5, 7, 8, 13, 26, "all", None, None]


def random_rules(game, random):
    """A lawful combination of options and seats."""
    while True:
        chosen = [(option.name, random.choice(_some_values(option))) for option in GAMES[game].options]
        settings = [f"{name}={spell(value)}" for name, value in chosen if value is not None]
        with suppress(RuleError):
            return make_rules(game, random.randint(2, 8), settings)


def sometimes_foul(view, wish, random):
    """Bots never foul. Where the rules allow it, this turns one ask in ten into a foul."""
    if isinstance(wish, Ask) and not view.game.rules.has(FOUL, "refuse") and random.random() < 0.1:
        offers = view.game.offers(view.seat, view.hand)
        return random.choice(offers[len(view.choices()) :] or [wish])
    return wish


def play_out(referee, bots, fouls=None):
    """Whether the game reached its end. Given a `Random` as `fouls`, the bots sometimes foul."""
    contest = Contest(referee, bots)
    while movers := contest.movers():
        view, wish = next((view, wish) for view in movers if (wish := bots[view.seat].choose(view)))
        contest.play(view.seat, sometimes_foul(view, wish, fouls) if fouls else wish)
    return not contest.has_stalled
