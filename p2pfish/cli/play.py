"""The commands that use the network: the page, `host`, `join`, `resume`, `tables`, `doctor` and `demo`."""

import signal
import sys
from argparse import Namespace
from collections.abc import Awaitable, Callable
from contextlib import suppress

import trio

from p2pfish.app.evening.evening import Session
from p2pfish.app.history.past_games import past_games
from p2pfish.app.history.unfinished import autoplay_in, unfinished_game, ways_back
from p2pfish.app.nearby.tables import Chooser
from p2pfish.app.preferences import remembered_name
from p2pfish.app.settings import Settings, plan_table, player_name
from p2pfish.bots.levels import level_named
from p2pfish.cli import exits
from p2pfish.cli.arguments import chosen_game, chosen_seats
from p2pfish.cli.copies import check_record_path
from p2pfish.lobby.codes import read_code
from p2pfish.rules.options import make_rules
from p2pfish.ui.console.output import warn
from p2pfish.view.updates import Ending

_OPEN_FILES = 1024


def run(arguments: Namespace) -> int:
    _allow_many_sockets()
    return trio.run(_until_interrupted, _command(arguments.command), arguments)


def _allow_many_sockets() -> None:
    """macOS allows 256 open files at first, which visitors alone could use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, _OPEN_FILES), hard))


def _command(name: str | None) -> Callable[[Namespace], Awaitable[int]]:
    """Each screen is loaded only when it is wanted, so that the page opens quickly."""
    match name:
        case "doctor":
            from p2pfish.cli.doctor import examine

            return examine
        case "tables":
            from p2pfish.cli.tables import show_tables

            return show_tables
        case "demo":
            from p2pfish.cli.demo import demonstrate

            return demonstrate
    return {None: _home, "host": _host, "join": _join, "resume": _resume}[name]


async def _until_interrupted(command: Callable[[Namespace], Awaitable[int]], arguments: Namespace) -> int:
    """A signal cancels the command between two steps, never between storing an entry and sending it."""
    stop_signals = [
        getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
    ]
    # nohup ignores SIGHUP on purpose.
    wanted = [s for s in stop_signals if s == signal.SIGINT or signal.getsignal(s) != signal.SIG_IGN]
    with trio.open_signal_receiver(*wanted) as signals:
        async with trio.open_nursery() as nursery:

            async def watch() -> None:
                await anext(signals)
                nursery.cancel_scope.cancel()

            nursery.start_soon(watch)
            status = await command(arguments)
            nursery.cancel_scope.cancel()
            return status
    warn("Interrupted.")
    return exits.INTERRUPTED


def _settings(arguments: Namespace, ui: str) -> Settings:
    is_typed = ui == "text" and bool(sys.stdin and sys.stdin.isatty())
    autoplay = None if arguments.autoplay is None else level_named(arguments.autoplay or "normal")
    return Settings(
        name=player_name(arguments.name),
        interface=arguments.interface,
        port=arguments.port,
        autoplay=autoplay,
        level=level_named(arguments.level),
        pace=1 if ui == "text" and sys.stdout.isatty() else 0,
        guests=arguments.guests,
        patience=arguments.patience,
        gives_up=ui != "web" and (bool(autoplay) or not is_typed),
    )


async def _home(arguments: Namespace) -> int:
    from p2pfish.cli.browser import play_in_browser

    arguments.name = remembered_name() if arguments.name is None else arguments.name
    return await play_in_browser(_settings(arguments, "web"), None, not arguments.no_open, None)


async def _host(arguments: Namespace) -> int:
    game = chosen_game(arguments)
    seats = chosen_seats(arguments, game, arguments.bots + arguments.guests + 1)
    plan = plan_table(
        player_name(arguments.name),
        make_rules(game.name, seats, arguments.rule),
        arguments.table,
        arguments.bots,
        arguments.team,
        arguments.private,
        arguments.guests,
        not arguments.no_guests,
    )
    return await _sit(arguments, lambda session, _: session.host(plan))


async def _join(arguments: Namespace) -> int:
    code, rest = read_code(arguments.code) if arguments.code else (None, ())
    table = " ".join([*arguments.table, *rest]).strip() or None
    return await _sit(arguments, lambda session, choose: session.join(table, choose, code))


async def _resume(arguments: Namespace) -> int:
    name = player_name(arguments.name)
    chosen = unfinished_game(None, name, arguments.game_id).summary
    if arguments.game_id is None:
        _tell_of_other_games(name, chosen.id)
    arguments.autoplay = arguments.autoplay or autoplay_in(chosen) or arguments.autoplay
    return await _sit(arguments, lambda session, _: session.resume(chosen.id))


def _tell_of_other_games(name: str, chosen: str) -> None:
    """The latest may be damaged, or be the latest only by a wrong clock."""
    games, problems = past_games(name)
    warn(*map(str, problems))
    if others := [game for game in games if game.can_resume and game.summary.id != chosen]:
        warn("Resuming the latest of your unfinished games.", *ways_back(others).splitlines())


async def _sit(
    arguments: Namespace, play: Callable[[Session, Chooser | None], Awaitable[Ending | None]]
) -> int:
    copy, ui = arguments.record, arguments.ui or ("web" if arguments.no_open else "text")
    check_record_path(copy)
    settings = _settings(arguments, ui)
    if ui == "web":
        from p2pfish.cli.browser import play_in_browser

        return await play_in_browser(
            settings, lambda session: play(session, None), not arguments.no_open, copy
        )
    from p2pfish.cli.terminal import play_in_terminal

    may_have_guests = bool(arguments.guests) or arguments.command == "resume"
    return await play_in_terminal(settings, play, ui == "json", may_have_guests, copy)
