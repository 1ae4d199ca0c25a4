"""The `p2pfish` command. Whatever ends it becomes an exit status here."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from p2pfish.cli import exits
from p2pfish.cli.arguments import parse_arguments
from p2pfish.problem import Problem, UsageProblem, first_of
from p2pfish.ui.console.output import prepare_streams, warn_of
from p2pfish.ui.console.streams import OutputLost, guarded_streams, results
from p2pfish.ui.console.terminals import unmask_input


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    unmask_input()
    with guarded_streams():
        status = _run(argv)
        with suppress(OutputLost):
            sys.stdout.flush()
    return exits.FAILED if results.is_lost and status == exits.DONE else status


def _run(argv: Sequence[str] | None) -> int:
    status = exits.FAILED
    try:
        arguments = parse_arguments(argv)
        status = arguments.run(arguments)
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
