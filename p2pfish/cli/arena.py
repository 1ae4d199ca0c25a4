"""The `arena` command: its options and its results."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from p2pfish.arena.entrants import read_entrant
from p2pfish.arena.games import Schedule, Tally
from p2pfish.arena.workers import play_schedule
from p2pfish.bots.contest import Standing
from p2pfish.cli import exits
from p2pfish.cli.arguments import chosen_preset
from p2pfish.cli.copies import check_record_path
from p2pfish.problem import Problem, UsageProblem
from p2pfish.rules.options import make_rules
from p2pfish.ui.console.named_file import save_as
from p2pfish.ui.console.output import emit, printable, warn
from p2pfish.ui.console.progress import progress_bar

_REASONS_KEPT = 20


class _Saved:
    """The games' lines wait in a temporary file, in order, whichever worker finishes first."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._early: dict[int, bytes] = {}
        self._written = 0

    def add(self, tally: Tally) -> None:
        self._early[tally.number] = tally.line
        while self._written in self._early:
            self._file.write(self._early.pop(self._written))
            self._written += 1

    def save(self, path: Path | None) -> None:
        if path and self._written:
            self._file.seek(0)
            save_as(path, self._file)


def run(arguments: Namespace) -> int:
    schedule = _schedule(arguments)
    check_record_path(arguments.save, "--save")
    standings, counts = [Standing() for _ in schedule.entrants], Counter[str]()
    try:
        with progress_bar("Playing") as show, TemporaryFile() if arguments.save else BytesIO() as file:
            saved = _Saved(file)

            def add(tally: Tally) -> None:
                for standing, more in zip(standings, tally.standings, strict=True):
                    standing.add(more)
                counts.update(games=1, stalled=tally.has_stalled)
                saved.add(tally)
                show(counts["games"], schedule.games)

            try:
                play_schedule(schedule, add)
            finally:  # after Ctrl-C too
                saved.save(arguments.save)
    except OSError as error:
        if not arguments.save:
            raise
        raise Problem(f"Can't save the games as {arguments.save}: {error.strerror}.") from None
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
    entrants = tuple(read_entrant(player, rules) for player in arguments.players)
    return Schedule(
        rules, entrants, arguments.games, arguments.seed, arguments.patience, bool(arguments.save)
    )


def _as_json(schedule: Schedule, standings: Sequence[Standing], stalled: int, times: bool) -> dict[str, Any]:
    fields = {
        "game": schedule.rules.kind.name,
        "rules": dict(schedule.rules.values),
        "seats": schedule.rules.seats,
        "seed": schedule.seed,
        "games": schedule.games,
        "players": ["+".join(entrant) for entrant in schedule.entrants],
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
        yield f"{float(standing.wins / games):7.1%}  {f'{low:.1%} to {high:.1%}':>16}  {'+'.join(entrant)}"
        notes = [f"forfeited {count:,}: {reason}" for reason, count in _reasons(standing)[:3]]
        if made := standing.declarations:
            notes.append(f"{standing.right_declarations / made:.1%} of {made:,} declarations right")
        if times and standing.thinking:
            p99, most = standing.thinking_percentile(0.99), standing.thinking_percentile(1)
            notes.append(f"99% of moves within {p99} ms, and all within {most} ms")
        yield from (f"{'':29}{note}" for note in notes)
