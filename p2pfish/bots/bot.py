"""What a bot is, and which one plays which game."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from p2pfish.bots.fish import FishBot
from p2pfish.bots.go_fish import GoFishBot
from p2pfish.rules.events import Event
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Wish
from p2pfish.rules.options import FISH, GO_FISH, Rules

NAMES = ("Minnow", "Perch", "Trout", "Guppy", "Koi", "Salmon", "Wrasse", "Eel")


class Bot(Protocol):
    def observe(self, event: Event) -> None: ...

    def choose(self, view: View) -> Wish | None:
        """Called whenever the seat may move. On its turn it must return a move."""


_BOTS: dict[str, Callable[[Rules, Random], Bot]] = {GO_FISH.name: GoFishBot, FISH.name: FishBot}


def new_bot(rules: Rules, random: Random) -> Bot:
    return _BOTS[rules.kind.name](rules, random)
