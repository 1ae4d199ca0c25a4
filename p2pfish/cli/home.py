"""`p2pfish` alone: the page, or a menu where no browser can open."""

import sys
from argparse import Namespace

from p2pfish.app.history.past_games import past_games
from p2pfish.app.preferences import remembered_name
from p2pfish.app.settings import player_name
from p2pfish.cli import exits
from p2pfish.cli.arguments import parse_arguments
from p2pfish.cli.copies import Copies
from p2pfish.cli.networked import networked
from p2pfish.cli.playing import chosen_settings
from p2pfish.ui.console.desktop import can_open_browser

_CARRIED_OVER = ("name", "port", "patience", "advertise", "interface")


def run(arguments: Namespace) -> int:
    if arguments.no_open or can_open_browser():
        return _open_page(arguments)
    chosen = _chosen_in_text(arguments)
    return int(chosen.run(chosen)) if chosen else exits.DONE


@networked
async def _open_page(arguments: Namespace) -> int:
    from p2pfish.cli.browser import play_in_browser

    arguments.name = remembered_name() if arguments.name is None else arguments.name
    return await play_in_browser(chosen_settings(arguments, "web"), None, not arguments.no_open, Copies())


def _choices(name: str) -> list[tuple[str, str]]:
    has_unfinished = any(game.is_unfinished for game in past_games(name)[0])
    return [
        *[("Go back into your unfinished game", "resume")] * has_unfinished,
        ("Play Go Fish against bots", "host --bots 2"),
        ("Play Fish with bots", "host --game fish --bots 5"),
        ("Open a table for two", "host"),
        ("Join a table nearby", "join"),
        ("List the tables nearby", "tables"),
        ("List past games", "games"),
    ]


def _chosen_in_text(given: Namespace) -> Namespace | None:
    """None if there is nobody to ask, or they want none."""
    choices = _choices(player_name(given.name))
    print("No browser can open here. For the page's link, run: p2pfish --no-open\n")
    for number, (meaning, command) in enumerate(choices, 1):
        print(f"  {number}. {meaning:36}p2pfish {command}")
    while sys.stdin and sys.stdin.isatty():
        try:
            typed = input(f"\nType a number from 1 to {len(choices)}, or quit: ").strip(" .\ufeff").casefold()
        except EOFError:
            break
        if typed in ("q", "quit", "exit"):
            break
        for number, (_, command) in enumerate(choices, 1):
            if typed == str(number):
                chosen = parse_arguments(command.split())
                vars(chosen).update({option: getattr(given, option) for option in _CARRIED_OVER})
                return chosen
    return None
