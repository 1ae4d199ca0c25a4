"""The `arena` command: its options, its workers and its results."""

import multiprocessing
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from p2pfish.arena.games import Schedule, Tally, check_entrant, play_games
from p2pfish.bots.contest import Standing
from p2pfish.cli import exits
from p2pfish.cli.arguments import chosen_game
from p2pfish.problem import Problem, UsageProblem
from p2pfish.rules.options import make_rules
from p2pfish.ui.console.output import emit, printable, warn
from p2pfish.ui.console.progress import progress_bar

_GAMES_PER_WORKER = 8  # fewer are not worth a process
_MOST_WORKERS = 60  # Windows can't wait for more
_REASONS_KEPT = 20


def run_arena(arguments: Namespace) -> int:
    schedule = _schedule(arguments)
    _exit_on_signals()
    standings, stalled = [Standing() for _ in schedule.entrants], 0
    with progress_bar("Playing") as show, closing(schedule_results(schedule)) as results:
        for done, result in enumerate(results, 1):
            stalled += result.has_stalled
            for standing, more in zip(standings, result.standings, strict=True):
                standing.add(more)
            show(done, schedule.games)
    if arguments.json:
        emit(_as_json(schedule, standings, stalled, arguments.times))
    else:
        print("\n".join(map(printable, _as_text(schedule, standings, arguments.times))))
    if stalled:
        warn(f"{stalled} of the games went on without end, and count as ties.")
    return exits.DONE


def _exit_on_signals() -> None:
    """In good order, so that workers and programs are ended too."""
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: sys.exit(exits.INTERRUPTED))


def _schedule(arguments: Namespace) -> Schedule:
    game, players = chosen_game(arguments), len(arguments.players)
    if game.has_teams and players != 2:
        raise UsageProblem(f"{game.title} takes two players, one for each team, not {players}.")
    if not game.has_teams and arguments.seats not in (None, players):
        raise UsageProblem(f"{game.title} takes one player for each seat.", "Leave out --seats.")
    usual = game.usual_seats if game.has_teams else players
    rules = make_rules(game.name, usual if arguments.seats is None else arguments.seats, arguments.rule)
    entrants = tuple(map(check_entrant, arguments.players))
    return Schedule(rules, entrants, arguments.games, arguments.seed, arguments.patience)


def schedule_results(schedule: Schedule) -> Generator[Tally, None, None]:
    """On every core. Each game has seeds of its own, so it doesn't matter which worker plays it."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    count = min(cores, schedule.games // _GAMES_PER_WORKER, _MOST_WORKERS)
    if count < 2:
        yield from play_games(schedule, range(schedule.games))
        return
    context, pipes, due = multiprocessing.get_context("spawn"), list[Any](), schedule.games
    with ExitStack() as stack:
        for number in range(count):
            ours, theirs = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(schedule, range(number, due, count), theirs))
            worker.start()
            theirs.close()
            stack.callback(worker.join)
            stack.callback(worker.terminate)
            pipes.append(ours)
        while pipes:
            for pipe in [pipe for pipe in pipes if pipe in wait(pipes)]:
                try:
                    yield pipe.recv()
                    due -= 1
                except EOFError:
                    pipes.remove(pipe)
    if due:
        raise Problem(f"A worker of the arena ended with {due} games to go.")


def _work(schedule: Schedule, numbers: range, results: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and ends this process
    _exit_on_signals()
    with suppress(BrokenPipeError), closing(play_games(schedule, numbers)) as played:
        for result in played:
            results.send(result)


def _as_json(schedule: Schedule, standings: Sequence[Standing], stalled: int, times: bool) -> dict[str, Any]:
    fields = {
        "game": schedule.rules.kind.name,
        "rules": dict(schedule.rules.values),
        "seats": schedule.rules.seats,
        "seed": schedule.seed,
        "games": schedule.games,
        "players": schedule.entrants,
        "wins": [float(standing.wins / schedule.games) for standing in standings],
        "intervals": [[round(end, 4) for end in standing.interval(schedule.games)] for standing in standings],
        "declarations": [{"made": s.declarations, "right": s.right_declarations} for s in standings],
        "forfeits": [standing.forfeits.total() for standing in standings],
        "forfeit_reasons": [dict(_reasons(standing)) for standing in standings],
        "stalled": stalled,
    }
    if times:
        fields["milliseconds"] = [
            {"p99": standing.thinking_percentile(0.99), "most": standing.thinking_percentile(1)}
            for standing in standings
        ]
    return fields


def _reasons(standing: Standing) -> list[tuple[str, int]]:
    return sorted(standing.forfeits.items(), key=lambda pair: (-pair[1], pair[0]))[:_REASONS_KEPT]


def _as_text(schedule: Schedule, standings: Sequence[Standing], times: bool) -> Iterator[str]:
    rules, games = schedule.rules, schedule.games
    settings = [setting for setting, _ in rules.house_rules()]
    yield ", ".join(
        [f"{rules.kind.title} for {rules.seats}", *settings, f"{games:,} games", f"seed {schedule.seed}"]
    )
    yield f"{'wins':>7}  {'95% interval':>16}  player"
    for entrant, standing in zip(schedule.entrants, standings, strict=True):
        low, high = standing.interval(games)
        yield f"{float(standing.wins / games):7.1%}  {f'{low:.1%} to {high:.1%}':>16}  {entrant}"
        notes = [f"forfeited {count:,}: {reason}" for reason, count in _reasons(standing)[:3]]
        if made := standing.declarations:
            notes.append(f"{standing.right_declarations / made:.1%} of {made:,} declarations right")
        if times and standing.thinking:
            p99, most = standing.thinking_percentile(0.99), standing.thinking_percentile(1)
            notes.append(f"99% of moves within {p99} ms, and all within {most} ms")
        yield from (f"{'':29}{note}" for note in notes)
