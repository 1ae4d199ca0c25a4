"""The `arena` command: its options and its results."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from p2pfish.arena.games import Schedule, Tally, check_entrant
from p2pfish.arena.workers import play_schedule
from p2pfish.bots.contest import Standing
from p2pfish.cli import exits
from p2pfish.cli.arguments import chosen_preset
from p2pfish.problem import UsageProblem
from p2pfish.rules.options import make_rules
from p2pfish.ui.console.output import emit, printable, warn
from p2pfish.ui.console.progress import progress_bar

_REASONS_KEPT = 20


def run(arguments: Namespace) -> int:
    schedule = _schedule(arguments)
    standings, counts = [Standing() for _ in schedule.entrants], Counter[str]()
    with progress_bar("Playing") as show:

        def add(tally: Tally) -> None:
            for standing, more in zip(standings, tally.standings, strict=True):
                standing.add(more)
            counts.update(games=1, stalled=tally.has_stalled)
            show(counts["games"], schedule.games)

        play_schedule(schedule, add)
    if arguments.json:
        emit(_as_json(schedule, standings, counts["stalled"], arguments.times))
    else:
        print("\n".join(map(printable, _as_text(schedule, standings, arguments.times))))
    if counts["stalled"]:
        warn(f"{counts['stalled']} of the games went on without end, and count as ties.")
    return exits.DONE


def _schedule(arguments: Namespace) -> Schedule:
    preset = chosen_preset(arguments)
    game, players = preset.kind, len(arguments.players)
    if game.teams and players != game.teams:
        raise UsageProblem(f"{game.title} takes two players, one for each team, not {players}.")
    if not game.teams and arguments.seats not in (None, players):
        raise UsageProblem(f"{game.title} takes one player for each seat.", "Leave out --seats.")
    usual = game.usual_seats if game.teams else players
    rules = make_rules(
        game.name, usual if arguments.seats is None else arguments.seats, preset.changed_by(arguments.rule)
    )
    entrants = tuple(map(check_entrant, arguments.players))
    return Schedule(rules, entrants, arguments.games, arguments.seed, arguments.patience)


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
