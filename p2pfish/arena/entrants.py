"""Who plays in the arena: `hard`, `exec:python bot.py`, or a team such as `expert+normal+normal`."""

from typing import TypeAlias

from p2pfish.bots.levels import LEVELS, PROGRAM, command_in, level_named
from p2pfish.problem import UsageProblem
from p2pfish.rules.options import Rules
from p2pfish.ui.console.child import command_words

Entrant: TypeAlias = tuple[str, ...]  # its one player, or one for each seat of its team


def read_entrant(text: str, rules: Rules) -> Entrant:
    players: list[str] = []
    for part in text.split("+"):
        is_player = part.strip().casefold() in LEVELS or command_in(part) is not None
        if players and not is_player and command_in(players[-1]) is not None:
            players[-1] += f"+{part}"  # as in exec:./c++/bot
        else:
            players.append(part)
    if len(players) not in (1, rules.team_size):
        hint = f"A team has {rules.team_size}." if rules.teams else f"{rules.kind.title} has no teams."
        raise UsageProblem(f"{text[:60]!r} names {len(players)} players.", hint)
    return tuple(map(_checked, players))


def _checked(player: str) -> str:
    if (command := command_in(player)) is not None:
        command_words(command)
        return PROGRAM + command
    try:
        return level_named(player)
    except UsageProblem as unknown:
        raise UsageProblem(unknown.cause, f"A player is {', '.join(LEVELS)} or {PROGRAM}COMMAND.") from None
