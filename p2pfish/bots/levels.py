"""How well a bot plays. docs/bots.md describes each level."""

from typing import Final, Literal, TypeAlias, get_args

from p2pfish.problem import UsageProblem

Level: TypeAlias = Literal["random", "easy", "normal", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
PROGRAM: Final = "exec:"  # and a command: an outside program, wherever a level could stand
Autoplay: TypeAlias = Level | Literal["exec:"]  # without the command, so that no stored file can run one


def command_in(player: str) -> str | None:
    """None unless it is `exec:COMMAND`."""
    player = player.strip()
    return player[len(PROGRAM) :].strip() if player.casefold().startswith(PROGRAM) else None


def stored_level(autoplay: str | None) -> Level | None:
    """Of the bot that played a seat which is being resumed."""
    if autoplay == PROGRAM:
        raise UsageProblem.of("rules.program-played")
    return level_named(autoplay) if autoplay else None


def level_named(name: str) -> Level:
    for level in LEVELS:
        if level == name.strip().casefold():
            return level
    raise UsageProblem.of("rules.no-such-level", typed=name[:40], levels=LEVELS)
