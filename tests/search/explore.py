"""Every course that a small game can take, within a bound on faults and on delays."""

import math
from collections import Counter
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

from p2pfish.table.seat import relay
from tests.search.checks import Checks
from tests.search.endgames import endgame
from tests.search.worlds import Moves, World
from tests.simulator.shortcuts import shortcuts


class Search(NamedTuple):
    seats_run: tuple  # by computer
    liar: int | None
    faults: int
    delays: float = math.inf  # how often a step may come before the one that a prompt network would take
    first_fault: tuple = ()  # it strikes at the start, on top of the others


class Found(AssertionError):
    pass


@contextmanager
def _without_proofs_or_pauses():
    with shortcuts(proofs=False), patch.object(relay, "CATCH_UP_SECONDS", 0):
        yield


def explore(search):
    """Returns counts of the states and of the kinds of ending. Raises Found, with the steps to the fault."""
    with _without_proofs_or_pauses():
        computers, states = endgame(search.seats_run)
        moves = Moves(computers, search.liar)
        world = World(states, moves.all_links)
        if search.first_fault:
            world = next(after for name, after in moves.faults(world) if name == search.first_fault)
        counts = _walk(world, search, moves, Checks(moves, start=len(states[0].testimony.trail) - 1))
        return counts + Counter({"steps of real seats": computers.steps_run})


def _walk(start, search, moves, checks):
    """All that takes no fault comes first, and so on, so a state is first met with the most left to spend."""
    counts, most_delays_left = Counter(), {}
    layer = [(start, search.delays, None)]
    for faults_left in range(search.faults, -1, -1):
        stack, layer = layer, []
        while stack:
            world, delays, path = stack.pop()
            if most_delays_left.get(world, -1) >= delays:
                continue
            most_delays_left[world] = delays
            ordinary = moves.ordinary(world)
            steps = list(ordinary) if delays else [step for step in [next(ordinary, None)] if step]
            steps = steps or list(moves.when_still(world))
            if not steps:
                try:
                    counts[checks.outcome(world)] += 1
                except AssertionError as failure:
                    raise Found(f"{str(failure).splitlines()[0]}, in {search}, after {_told(path)}") from None
            for place, (name, after) in reversed(list(enumerate(steps))):
                if delays >= bool(place):
                    stack.append((after, delays - bool(place), (path, name)))
            if faults_left and not all(state.has_stopped for state in world.states):
                layer += [
                    (after, delays, (path, name)) for name, after in moves.faults(world) if after != world
                ]
    return counts + Counter({"states": len(most_delays_left)})


def _told(path):
    names = []
    while path:
        path, name = path
        names.append(" ".join(map(str, name)))
    return "; ".join(reversed(names))
