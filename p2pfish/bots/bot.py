"""What a bot is, and which one plays which game."""

from collections.abc import Callable
from random import Random
from typing import Literal, Protocol, TypeAlias, get_args

from p2pfish.bots.fish import FishBot
from p2pfish.bots.go_fish import GoFishBot
from p2pfish.rules.events import Event
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Ask, Wish
from p2pfish.rules.options import FISH, GO_FISH, Rules

Level: TypeAlias = Literal["easy", "normal"]
LEVELS: tuple[Level, ...] = get_args(Level)
NAMES = ("Minnow", "Perch", "Trout", "Guppy", "Koi", "Salmon", "Wrasse", "Eel")
_CARELESS_SHARE = 0.8


class Bot(Protocol):
    def observe(self, event: Event) -> None: ...

    def choose(self, view: View) -> Wish | None:
        """Called whenever the seat may move. On its turn it must return a move."""


class _Careless:
    """Most of its asks are the first that come to mind."""

    def __init__(self, bot: Bot, random: Random) -> None:
        self._bot = bot
        self._random = random

    def observe(self, event: Event) -> None:
        self._bot.observe(event)

    def choose(self, view: View) -> Wish | None:
        wish = self._bot.choose(view)
        is_careless = isinstance(wish, Ask) and self._random.random() < _CARELESS_SHARE
        return self._random.choice(view.choices()) if is_careless else wish


_BOTS: dict[str, Callable[[Rules, Random], Bot]] = {GO_FISH.name: GoFishBot, FISH.name: FishBot}


def new_bot(rules: Rules, random: Random, level: Level = "normal") -> Bot:
    bot = _BOTS[rules.kind.name](rules, random)
    return _Careless(bot, random) if level == "easy" else bot
