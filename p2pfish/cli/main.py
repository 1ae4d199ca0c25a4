"""The `p2pfish` command. Each subcommand imports what it needs, so `--help` and `audit` start quickly."""

import errno
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from p2pfish.cli import exits
from p2pfish.cli.arguments import parse_arguments
from p2pfish.cli.output import prepare_streams, warn
from p2pfish.problem import Problem, UsageProblem, first_of


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    status = exits.FAILED
    try:
        status = _dispatch(parse_arguments(argv))
        sys.stdout.flush()
    except* Problem as problems:
        problem = first_of(problems)
        if isinstance(problem, Problem):
            warn(problem.cause, problem.hint)
        status = exits.USAGE if isinstance(problem, UsageProblem) else exits.FAILED
    except* KeyboardInterrupt:
        status = exits.INTERRUPTED
    except* OSError as errors:
        if not _is_closed_pipe(first_of(errors)):
            raise
        # Otherwise the exit would flush, and fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = exits.FAILED
    return status


def _is_closed_pipe(error: BaseException) -> bool:
    is_windows_kind = sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or is_windows_kind


def _dispatch(arguments: Namespace) -> int:
    if arguments.command is None and not arguments.no_open:
        from p2pfish.cli.desktop import can_open_browser
        from p2pfish.cli.text_home import chosen_in_text

        if not can_open_browser():
            chosen = chosen_in_text(arguments)
            return _dispatch(chosen) if chosen else exits.DONE
    if arguments.command == "audit":
        from p2pfish.cli.records import audit_files

        return audit_files(arguments)
    if arguments.command == "games":
        from p2pfish.cli.games import list_games

        return list_games(arguments)
    if arguments.command == "arena":
        from p2pfish.cli.arena import run_arena

        return run_arena(arguments)
    from p2pfish.cli import play

    return play.run(arguments)
