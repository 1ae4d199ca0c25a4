"""How well a bot plays. docs/bots.md describes each level."""

from typing import Literal, TypeAlias, get_args

from p2pfish.problem import UsageProblem

Level: TypeAlias = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def level_named(name: str) -> Level:
    for level in LEVELS:
        if level == name.strip().casefold():
            return level
    raise UsageProblem.of("rules.no-such-level", typed=name[:40], levels=LEVELS)
