"""From rules to their engine."""

from collections.abc import Callable

from p2pfish.rules.fish import Fish
from p2pfish.rules.game import Game
from p2pfish.rules.go_fish import GoFish
from p2pfish.rules.options import FISH, GO_FISH, Rules

_ENGINES: dict[str, Callable[[Rules], Game]] = {GO_FISH.name: GoFish.new, FISH.name: Fish.new}


def new_game(rules: Rules) -> Game:
    return _ENGINES[rules.kind.name](rules)
