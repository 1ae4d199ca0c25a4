"""The `watch` command."""

from argparse import Namespace

from p2pfish.cli import join
from p2pfish.problem import UsageProblem


def run(arguments: Namespace) -> int:
    if arguments.autoplay is not None or arguments.guests or arguments.phones:
        raise UsageProblem.of("lobby.watcher-has-no-seat")
    return join.run(arguments)
