"""The `p2pfish` command. Each subcommand imports what it needs, so `--help` and `audit` start quickly."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from p2pfish.cli import exits
from p2pfish.cli.arguments import parse_arguments
from p2pfish.problem import Problem, UsageProblem, first_of
from p2pfish.ui.console.output import prepare_streams, warn_of
from p2pfish.ui.console.streams import OutputLost, guarded_streams, results


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    with guarded_streams():
        status = _run(argv)
        with suppress(OutputLost):
            sys.stdout.flush()
    return exits.FAILED if results.is_lost and status == exits.DONE else status


def _run(argv: Sequence[str] | None) -> int:
    status = exits.FAILED
    try:
        status = _dispatch(parse_arguments(argv))
    except* Problem as problems:
        problem = first_of(problems)
        if isinstance(problem, Problem):
            warn_of(problem)
        status = exits.USAGE if isinstance(problem, UsageProblem) else exits.FAILED
    except* KeyboardInterrupt:
        status = exits.INTERRUPTED
    except* OutputLost:
        status = exits.FAILED
    except* SystemExit as stops:  # after --help too, whose text has yet to be flushed
        if isinstance(stop := first_of(stops), SystemExit) and isinstance(stop.code, int):
            status = stop.code
    return status


def _dispatch(arguments: Namespace) -> int:
    if arguments.command is None and not arguments.no_open:
        from p2pfish.cli.home import chosen_in_text
        from p2pfish.ui.console.desktop import can_open_browser

        if not can_open_browser():
            chosen = chosen_in_text(arguments)
            return _dispatch(chosen) if chosen else exits.DONE
    if arguments.command == "audit":
        from p2pfish.cli.audit import audit_files

        return audit_files(arguments)
    if arguments.command == "games":
        from p2pfish.cli.games import list_games

        return list_games(arguments)
    if arguments.command == "arena":
        from p2pfish.cli.arena import run_arena

        return run_arena(arguments)
    from p2pfish.cli import play

    return play.run(arguments)
