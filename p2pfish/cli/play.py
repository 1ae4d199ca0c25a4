"""The commands that use the network: `host`, `join`, `resume`, `tables`, `doctor` and `demo`."""

import signal
import sys
from argparse import Namespace
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path

import trio

from p2pfish.app.codes import read_code
from p2pfish.app.filing import was_autoplay
from p2pfish.app.finding import list_tables
from p2pfish.app.history import resume_command
from p2pfish.app.session import Session
from p2pfish.app.settings import Settings, plan_table, player_name
from p2pfish.app.updates import Ending
from p2pfish.cli import exits
from p2pfish.cli.arguments import chosen_game, chosen_seats
from p2pfish.cli.copies import check_record_path, copy_record
from p2pfish.cli.demo import demonstrate
from p2pfish.cli.doctor import examine
from p2pfish.cli.json_seat import JsonSeat, lobby_json
from p2pfish.cli.output import emit, warn
from p2pfish.cli.text_lobby import sighting_lines
from p2pfish.cli.text_table import TextTable
from p2pfish.rules.options import make_rules


def run(arguments: Namespace) -> int:
    commands = {
        "host": _host,
        "join": _join,
        "resume": _resume,
        "doctor": examine,
        "tables": _tables,
        "demo": demonstrate,
    }
    return trio.run(_until_interrupted, commands[arguments.command], arguments)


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


def _seat(arguments: Namespace) -> TextTable | JsonSeat:
    check_record_path(arguments.record)
    is_json = arguments.ui == "json"
    if arguments.autoplay and hasattr(signal, "SIGTTIN"):
        # In the background, reading the terminal would suspend the process.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    settings = Settings(
        name=player_name(arguments.name),
        interface=arguments.interface,
        port=arguments.port,
        autoplay=arguments.autoplay,
        is_watched=not is_json and sys.stdout.isatty(),
        patience=arguments.patience,
        gives_up=is_json or arguments.autoplay or not (sys.stdin and sys.stdin.isatty()),
    )
    return JsonSeat(settings) if is_json else TextTable(settings)


async def _host(arguments: Namespace) -> int:
    game = chosen_game(arguments)
    rules = make_rules(game.name, chosen_seats(arguments, game, arguments.bots + 1), arguments.rule)
    plan = plan_table(
        player_name(arguments.name), rules, arguments.table, arguments.bots, arguments.team, arguments.private
    )
    seat = _seat(arguments)
    return await _sit(seat, lambda: seat.session.host(plan), arguments.record)


async def _join(arguments: Namespace) -> int:
    seat = _seat(arguments)
    code, rest = read_code(arguments.code) if arguments.code else (None, ())
    table = " ".join([*arguments.table, *rest]).strip() or None
    return await _sit(seat, lambda: seat.session.join(table, seat.choose, code), arguments.record)


async def _resume(arguments: Namespace) -> int:
    arguments.autoplay |= was_autoplay(player_name(arguments.name))
    seat = _seat(arguments)
    return await _sit(seat, seat.session.resume, arguments.record)


async def _sit(
    seat: TextTable | JsonSeat, play: Callable[[], Awaitable[Ending | None]], copy: Path | None
) -> int:
    try:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(seat.run)
            ending = await play()
            nursery.cancel_scope.cancel()
    except* trio.Cancelled:
        _show_way_back(seat.session)
        raise
    if ending is None:
        seat.end(None)
        return exits.DONE
    is_copied = copy_record(ending, copy)
    seat.end(replace(ending, record=copy) if copy and is_copied else ending)
    _show_way_back(seat.session)
    return exits.for_verdicts([ending.report.verdict], file_failed=not is_copied)


def _show_way_back(session: Session) -> None:
    if session.can_resume:
        warn(f"The game is saved. To go back to it: {resume_command(session.name)}")


async def _tables(arguments: Namespace) -> int:
    tables = await list_tables(arguments.interface)
    for table in tables:
        if arguments.json:
            little = {"problem": table.trouble} if table.trouble else {"free": table.free_seats}
            details = lobby_json(table.lobby) if table.lobby else {"name": table.name, **little}
            emit(
                {
                    **details,
                    "address": table.address,
                    "reachable": not table.trouble,
                    "private": table.is_private,
                }
            )
        else:
            print("\n".join(sighting_lines(table)))
    if not tables:
        warn("No tables nearby. Open one with: p2pfish host")
    return exits.DONE
