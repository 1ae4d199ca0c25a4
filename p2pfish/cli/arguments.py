"""The command line."""

import argparse
import gc
import math
import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import get_args

from p2pfish import DEFAULT_PORT, __version__
from p2pfish.bots.levels import LEVELS, command_in
from p2pfish.cards import Faces
from p2pfish.rules.option_types import ALL, Choice, Option, spell
from p2pfish.rules.options import GAMES, GO_FISH, GameKind, find_game
from p2pfish.rules.presets import PRESETS, Preset, find_preset

_MOST_GUESTS = 7
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
_ABOUT = """\
Go Fish and Fish on your local network, with no server. Nobody can peek or lie.

  p2pfish                  play in your browser
  p2pfish host --bots 1    play against a bot, in this terminal
  p2pfish host             open a table, and on another computer:
  p2pfish join             sit down at it"""


class _Parser(ArgumentParser):
    def format_help(self) -> str:
        """A command that takes --rule lists the rules, whose words are loaded only now."""
        self.epilog = None if self.get_default("rule") is None else _rules_help()
        return super().format_help()


def parse_arguments(argv: Sequence[str] | None) -> Namespace:
    parser = _Parser("p2pfish", description=_ABOUT, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--version", action="version", version=f"p2pfish {__version__}")
    _add_name(parser)
    _add_connection(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(
            name, help=summary, description=summary, formatter_class=parser.formatter_class
        )
        added.set_defaults(run=partial(_run, name))
        return added

    host = command("host", "open a table, and deal when it is full")
    _add_game(host, "2, or one more than --bots; Fish: 6")
    host.add_argument("--bots", type=int, metavar="K", help="fill K of the seats with bots")
    host.add_argument("--table", metavar="NAME", help="the name that others see")
    host.add_argument(
        "--team",
        action="append",
        default=[],
        metavar="NAME,NAME",
        help="Fish: these play together; give it again for the other team",
    )
    host.add_argument("--open", action="store_true", help="let anybody in, without asking you first")
    host.add_argument("--private", action="store_true", help="only those who know its code can join")
    host.add_argument("--level", help=f"of the bots: {', '.join(LEVELS)} (default: normal)")
    host.add_argument("--no-guests", action="store_true", help="allow no guests, and no bots but yours")
    host.add_argument("--hints", action="store_true", help="let every player have hints and a notebook")
    host.add_argument(
        "--faces",
        type=lambda typed: typed.strip().casefold(),
        choices=get_args(Faces),
        help="Go Fish: what is drawn on the cards (default: cards)",
    )
    host.add_argument("--no-watchers", action="store_true", help="let nobody watch")
    host.add_argument(
        "--games",
        type=_games,
        metavar="N",
        help="play N games, and keep the standings (default: 1, or with the page as many as you like)",
    )
    host.add_argument("--clock", type=_whole_seconds, default=0, metavar="SECONDS", help="for each move")
    _add_guests(host)
    _add_player(host)

    for join in (
        command("join", "sit down at a table"),
        command("watch", "follow a table, and check its games"),
    ):
        join.add_argument(
            "table", nargs="*", metavar="TABLE | HOST:PORT", help="by default, the table nearby"
        )
        join.add_argument("--code", nargs="+", metavar="WORDS", help="of a private table")
        _add_guests(join)
        _add_player(join)

    resume = command("resume", "go back to an unfinished game, or to a table")
    resume.add_argument(
        "game_id", nargs="?", metavar="GAME", help="its id, as 'p2pfish games' shows it (default: the latest)"
    )
    _add_player(resume)

    tables = command("tables", "list the tables nearby")
    _add_json(tables, "table")
    _add_interface(tables)

    doctor = command("doctor", "find out why players can't see each other")
    doctor.add_argument("address", nargs="?", metavar="HOST:PORT", help="as the host's screen shows it")
    doctor.add_argument(
        "--port", type=_port, metavar="P", help=f"the port to try listening on (default: {DEFAULT_PORT})"
    )
    _add_json(doctor, "run")
    _add_interface(doctor)

    demo = command("demo", "watch bots play a whole game as real peers, and audit it")
    _add_game(demo, "3; Fish: 6")
    demo.add_argument(
        "--cheat", metavar="KIND", help="seat Mallory, who cheats in that way; 'list' prints the kinds"
    )
    _add_record(demo)

    arena = command("arena", "play bots against each other, without cryptography")
    arena.add_argument(
        "players",
        nargs="+",
        metavar="PLAYER",
        help=f"one for each seat, or in Fish each team: {', '.join(LEVELS)} or exec:COMMAND; "
        "a team may be mixed, as expert+normal+normal",
    )
    _add_game(arena, "one for each PLAYER; Fish: 6")
    arena.add_argument("--games", type=_games, default=1000, metavar="N", help="default: 1000")
    arena.add_argument("--seed", type=int, default=0, metavar="S", help="of the deals and bots (default: 0)")
    arena.add_argument(
        "--patience", type=_seconds, default=5, metavar="SECONDS", help="for a program's move (default: 5)"
    )
    arena.add_argument("--save", type=Path, metavar="FILE", help="write each game as a line of JSON")
    arena.add_argument("--times", action="store_true", help="also say how long the moves took")
    _add_json(arena, "run")

    audit = command("audit", "check records offline, and give each game one ruling")
    audit.add_argument("files", nargs="+", type=Path, metavar="PATH", help="a record, a folder or a zip")
    _add_json(audit, "record")
    audit.add_argument("--standings", action="store_true", help="end with each name's games, wins and points")
    audit.add_argument(
        "--html",
        type=Path,
        metavar="FILE",
        help="also write the rulings and replays, as one self-contained page",
    )

    verifier = command("verifier", "write a second verifier, which checks records with nothing installed")
    verifier.add_argument(
        "file", type=Path, metavar="FILE", help="a page if it ends in .html, or a Node script if in .mjs"
    )

    games = command("games", "list past games, with results and verdicts")
    games.add_argument("--name", help="whose games (default: every profile on this computer)")
    _add_json(games, "game")

    parser.set_defaults(
        run=partial(_run, "home"), ui=None, autoplay=None, record=None, guests=0, phones=False, level=None
    )
    # A command's own defaults would overwrite the options that stand before it, without a word.
    words = list(sys.argv[1:] if argv is None else argv)
    arguments = parser.parse_args(words)
    if arguments.command and words[0] != arguments.command:
        parser.error(f"options go after the command: p2pfish {arguments.command} …")
    player = (arguments.autoplay or "normal").strip().casefold()
    is_level = player in LEVELS or command_in(player) is not None
    if arguments.command == "join" and not is_level and not arguments.table:  # join --autoplay TABLE
        arguments.table, arguments.autoplay = [arguments.autoplay], ""
    is_id = re.fullmatch(r"\s*[0-9a-fA-F]+\s*", arguments.autoplay or "")
    if arguments.command == "resume" and is_id and arguments.game_id is None:  # resume --autoplay GAME
        arguments.game_id, arguments.autoplay = arguments.autoplay, ""
    return arguments


def _run(command: str, arguments: Namespace) -> int:
    """A command's module is loaded only when it is wanted, so that each starts quickly."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    module = import_module(f"p2pfish.cli.{command}")
    gc.freeze()  # or a collection would go through all that was loaded, in the middle of somebody's ask
    return int(module.run(arguments))


def chosen_preset(arguments: Namespace, usual: GameKind = GO_FISH) -> Preset:
    """The one that was named, or else the standard rules of the game."""
    game = None if arguments.game is None else find_game(arguments.game)
    if arguments.preset is None:
        return next(preset for preset in PRESETS if preset.kind is (game or usual))
    return find_preset(arguments.preset, game)


def chosen_seats(arguments: Namespace, game: GameKind, players: int) -> int:
    return game.seats_for(players) if arguments.seats is None else int(arguments.seats)


def _rules_help() -> str:
    lines = ["", "presets:"]
    for preset in PRESETS:
        lines.append(f"  {preset.name:22}{preset.about} {' '.join(preset.settings)}".rstrip())
    for kind in GAMES.values():
        lines += ["", f"rules of {kind.name} (each option's first value is the default):"]
        lines += [f"  {setting:22}{meaning}" for option in kind.options for setting, meaning in _help(option)]
    return "\n".join(lines[1:])


def _help(option: Option) -> list[tuple[str, object]]:
    if isinstance(option, Choice):
        return [(f"{option.name}={spell(value)}", option.meaning(value)) for value in option.values]
    whole = [(f"{option.name}={ALL}", option.meaning(ALL))] if option.takes_all else []
    return [(f"{option.name}=N", f"{option.meaning('N')} (usually {option.usual})"), *whole]


def _add_game(parser: ArgumentParser, usual_seats: str) -> None:
    parser.add_argument("--game", metavar="|".join(GAMES), help=f"default: {GO_FISH.name}")
    parser.add_argument(
        "--preset", metavar="NAME", help="a game and its rules, which --rule can change; see below"
    )
    parser.add_argument("--seats", type=int, metavar="N", help=f"how many play (default: {usual_seats})")
    parser.add_argument("--rule", action="append", default=[], metavar="NAME[=VALUE]", help="see below")


def _add_name(parser: ArgumentParser) -> None:
    parser.add_argument("--name", help="your name, and so your profile (default: your login name)")


def _add_guests(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--phones", action="store_true", help="show one code, by which phones take free seats"
    )
    parser.add_argument(
        "--guests",
        type=_guests,
        default=0,
        metavar="N",
        help="hold N seats for phones, each with a link of its own",
    )


def _add_player(parser: ArgumentParser) -> None:
    _add_name(parser)
    parser.add_argument(
        "--ui", type=str.lower, choices=["web", "text", "json"], help="default: text, or web with --no-open"
    )
    parser.add_argument(
        "--autoplay",
        nargs="?",
        const="",
        metavar="LEVEL",
        help="a bot of this level (default: normal) or exec:COMMAND plays your seat, and the table is told",
    )
    _add_record(parser)
    parser.add_argument(
        "--zip", type=Path, metavar="FILE", help="on leaving, save all the table's records as one"
    )
    _add_connection(parser)


def _add_connection(parser: ArgumentParser) -> None:
    parser.add_argument("--no-open", action="store_true", help="print the page's link, and open no browser")
    parser.add_argument(
        "--port", type=_port, metavar="P", help=f"default: {DEFAULT_PORT}, or any free port if that is taken"
    )
    parser.add_argument(
        "--patience",
        type=_seconds,
        default=120,
        metavar="SECONDS",
        help="how long to wait for a missing player, before the vote on going on (default: 120)",
    )
    parser.add_argument(
        "--advertise",
        metavar="HOST[:PORT]",
        help="the address to give out, behind a port forward; with --phones or --guests, PORT is the phones'",
    )
    _add_interface(parser)


def _add_record(parser: ArgumentParser) -> None:
    parser.add_argument("--record", type=Path, metavar="FILE", help="save a copy of the game's record")


def _add_json(parser: ArgumentParser, each: str) -> None:
    parser.add_argument("--json", action="store_true", help=f"print a line of JSON for each {each}")


def _add_interface(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--interface",
        default=os.environ.get("P2PFISH_INTERFACE"),
        metavar="ADDRESS",
        help="use only the interface with this address (default: $P2PFISH_INTERFACE, or all)",
    )


def _port(text: str) -> int:
    if not text.strip().isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _guests(text: str) -> int:
    if not text.strip().isdecimal() or int(text) > _MOST_GUESTS:
        raise argparse.ArgumentTypeError(f"it takes a number from 0 to {_MOST_GUESTS}")
    return int(text)


def _games(text: str) -> int:
    digits = text.strip().replace(",", "").replace("_", "")
    if not digits.isdecimal() or len(digits) > 9 or not int(digits):
        raise argparse.ArgumentTypeError("it takes a number from 1 to 999,999,999")
    return int(digits)


def _whole_seconds(text: str) -> int:
    if not (digits := text.strip().casefold().removesuffix("s").strip()).isdecimal() or len(digits) > 9:
        raise argparse.ArgumentTypeError("it takes a whole number of seconds")
    return int(digits)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds >= 0:
        raise argparse.ArgumentTypeError("it takes a number of seconds, 0 or more")
    return seconds
