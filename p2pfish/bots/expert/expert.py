"""The expert's choice on its own turn, once nothing is proved that it could declare."""

from random import Random

from p2pfish.bots.declaring import best_guess
from p2pfish.bots.expert.belief import Belief
from p2pfish.bots.expert.fish import FishPosition
from p2pfish.bots.expert.go_fish import GoFishPosition, is_trained_for
from p2pfish.bots.expert.network import SURE_ENOUGH, merit
from p2pfish.bots.expert.tells import Tells
from p2pfish.bots.knowledge import Knowledge
from p2pfish.rules.moves import Ask, Wish
from p2pfish.rules.options import Rules


def has_expert(rules: Rules) -> bool:
    return rules.kind.has_declarations or is_trained_for(rules)


def expert_move(knowledge: Knowledge, tells: Tells, must_guess: bool, random: Random) -> Wish | None:
    """None for a pass or a forfeit, which it makes as any bot does."""
    view, belief = knowledge.view, Belief(knowledge, tells)
    kind = view.game.rules.kind
    if kind.has_declarations:
        chance, guess = best_guess(knowledge, belief.chances)
        if (must_guess or chance >= SURE_ENOUGH) and view.game.fits_floor(guess):
            return guess
    if not any(isinstance(choice, Ask) and not view.is_bluff(choice) for choice in view.choices()):
        return None
    position = FishPosition(belief) if kind.has_declarations else GoFishPosition(belief)
    rated = [(merit(kind.name, traits), asks) for asks, traits in position.candidates()]
    best = max(rating for rating, _ in rated)
    return random.choice([ask for rating, asks in rated if rating == best for ask in asks])
