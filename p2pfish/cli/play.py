"""The commands that use the network: `host`, `join`, `resume`, `tables`, `doctor` and `demo`."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path

import trio

from p2pfish.app.codes import read_code
from p2pfish.app.demo import play_demo
from p2pfish.app.filing import was_autoplay
from p2pfish.app.finding import list_tables
from p2pfish.app.history import resume_command
from p2pfish.app.session import Session
from p2pfish.app.settings import Settings, plan_table, player_name
from p2pfish.app.updates import Ending, Started, Update
from p2pfish.cli import exits
from p2pfish.cli.doctor import examine
from p2pfish.cli.drawing import rules_summary
from p2pfish.cli.findings import describe
from p2pfish.cli.json_seat import JsonSeat, lobby_json
from p2pfish.cli.narration import Narrator, starts_exchange
from p2pfish.cli.output import emit, warn, wrapped
from p2pfish.cli.text_lobby import sighting_lines
from p2pfish.cli.text_table import TextTable
from p2pfish.problem import UsageProblem
from p2pfish.rules.events import Event
from p2pfish.rules.options import Rules, find_game, make_rules


def run(arguments: Namespace) -> int:
    commands = {
        "host": _host,
        "join": _join,
        "resume": _resume,
        "doctor": examine,
        "tables": _tables,
        "demo": _demo,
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


def _rules(arguments: Namespace, players: int) -> Rules:
    kind = find_game(arguments.game)
    usual = kind.usual_seats if kind.has_teams else max(kind.usual_seats, players)
    return make_rules(kind.name, usual if arguments.seats is None else arguments.seats, arguments.rule)


def _seat(arguments: Namespace) -> TextTable | JsonSeat:
    _check_record_path(arguments.record)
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
    rules = _rules(arguments, arguments.bots + 1)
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
    is_copied = _copy_record(ending, copy)
    seat.end(replace(ending, record=copy) if copy and is_copied else ending)
    _show_way_back(seat.session)
    return exits.for_verdicts([ending.report.verdict], file_failed=not is_copied)


def _show_way_back(session: Session) -> None:
    if session.can_resume:
        warn(f"The game is saved. To go back to it: {resume_command(session.name)}")


def _check_record_path(path: Path | None) -> None:
    """Before the game, so that nobody finds out after it."""
    if path and (os.path.isdir(path) or not os.path.isdir(path.parent)):  # noqa: PTH112 (these never raise)
        raise UsageProblem(f"Can't save a record as {path}.", "Give --record a file in a folder that exists.")


def _copy_record(ending: Ending, copy: Path | None) -> bool:
    try:
        if copy:
            copy.write_bytes(ending.record.read_bytes())
    except OSError as error:
        warn(f"Can't save a copy of the record as {copy}: {error.strerror}.")
        return False
    return True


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


async def _demo(arguments: Namespace) -> int:
    rules = _rules(arguments, 3)
    _check_record_path(arguments.record)
    print("\n".join(rules_summary(rules)), flush=True)
    narrator = Narrator(rules, (), None)

    def narrate(update: Update) -> None:
        nonlocal narrator
        if isinstance(update, Started):
            narrator = Narrator(rules, update.names, None)
            print(
                wrapped(f"{narrator.seating()} Each is a bot with its own keys, and each shuffles."),
                flush=True,
            )
        elif isinstance(update, Event) and (text := narrator.tell(update)):
            print(wrapped(text, indent="" if starts_exchange(update) else "  "), flush=True)

    async with play_demo(rules, narrate) as ending:
        if ending is None:
            return exits.FAILED
        is_copied = _copy_record(ending, arguments.record)
    print(f"\n{describe(ending.report)}")
    return exits.for_verdicts([ending.report.verdict], file_failed=not is_copied)
