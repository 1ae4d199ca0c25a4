"""One worker's games in the arena: who sits where, with which deal, and how each game is scored."""

import json
import math
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from random import Random

import trio

from p2pfish.arena.entrants import Entrant
from p2pfish.arena.program import Program
from p2pfish.bots.bot import Bot
from p2pfish.bots.contest import Contest, Forfeit, Standing
from p2pfish.bots.levels import command_in, level_named
from p2pfish.rules.events import Declared, Event, event_json
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Wish
from p2pfish.rules.options import Rules
from p2pfish.rules.referee import Referee


@dataclass(frozen=True)
class Schedule:
    rules: Rules
    entrants: tuple[Entrant, ...]
    games: int
    seed: int
    patience: float  # seconds for a program's move
    tells_games: bool = False

    def player(self, entrant: int, member: int) -> str:
        return self.entrants[entrant][member % len(self.entrants[entrant])]


@dataclass(frozen=True)
class Tally:
    standings: Sequence[Standing]  # by entrant
    has_stalled: bool
    number: int
    line: bytes  # the game as JSON, if the schedule asks for it


class _Scored:
    """Passes everything on to a player, and keeps its figures."""

    def __init__(self, player: Bot | Program, seat: int, standing: Standing) -> None:
        self._player = player
        self._seat = seat
        self._standing = standing

    def observe(self, event: Event) -> None:
        self._player.observe(event)
        if isinstance(event, Declared) and event.seat == self._seat:
            self._standing.declarations += 1
            self._standing.right_declarations += event.holders == event.actual

    async def choose(self, view: View) -> Wish | None:
        began = time.perf_counter()
        wish = (
            await self._player.choose(view)
            if isinstance(self._player, Program)
            else self._player.choose(view)
        )
        if view.on_turn:
            self._standing.thinking[math.ceil(1000 * (time.perf_counter() - began))] += 1
        return wish


async def play_games(schedule: Schedule, numbers: Iterable[int], report: Callable[[Tally], None]) -> None:
    """A team has a copy of its program for each seat, so that none sees two hands."""
    copies = schedule.rules.seats // len(schedule.entrants)
    async with trio.open_nursery() as nursery:
        programs = {
            (entrant, member): Program(command, schedule.patience, nursery)
            for entrant, member in product(range(len(schedule.entrants)), range(copies))
            if (command := command_in(schedule.player(entrant, member)))
        }
        for number in numbers:
            report(await _play(schedule, number, programs))
            await trio.lowlevel.checkpoint()  # for a signal
        for program in programs.values():
            nursery.start_soon(program.close)


async def _play(schedule: Schedule, number: int, programs: dict[tuple[int, int], Program]) -> Tally:
    rules, count = schedule.rules, len(schedule.entrants)
    deal, rotation = divmod(number, count)
    referee = Referee(rules, Random(f"{schedule.seed} deal {deal}"))
    entrant_at = [(seat + rotation) % count for seat in range(rules.seats)]
    standings = [Standing() for _ in range(count)]
    players, seated, names = [], [], []
    for seat, entrant in enumerate(entrant_at):
        member = (seat // count + deal) % (
            rules.seats // count
        )  # each of a team has each of its seats in turn
        names.append(schedule.player(entrant, member))
        if program := programs.get((entrant, member)):
            program.begin(rules, seat)
            seated.append(program)
        random = Random(f"{schedule.seed} game {number} seat {seat}")
        player = program or Bot(rules, random, level_named(names[seat]))
        players.append(_Scored(player, seat, standings[entrant]))

    has_stalled, contest, forfeiter = False, Contest(referee, players), None
    try:
        while movers := contest.movers():
            for view in movers:
                if wish := await players[view.seat].choose(view):
                    contest.play(view.seat, wish)
                    break
        has_stalled = contest.has_stalled
        winners = set(entrant_at) if has_stalled else {entrant_at[seat] for seat in referee.game.winners}
    except Forfeit as forfeit:
        standings[entrant_at[forfeit.seat]].forfeits[str(forfeit)] += 1
        winners, forfeiter = set(entrant_at) - {entrant_at[forfeit.seat]}, forfeit.seat
    for entrant in winners:
        standings[entrant].wins = Fraction(1, len(winners))
    scores, winning_seats = (
        referee.game.scores,
        [seat for seat, who in enumerate(entrant_at) if who in winners],
    )
    for program in seated:
        await program.end(scores, winning_seats)
    if not schedule.tells_games:
        return Tally(standings, has_stalled, number, b"")
    game = {"number": number, "seed": schedule.seed, "game": rules.kind.name, "rules": dict(rules.values)}
    play = {"seats": names, "events": list(map(event_json, contest.events)), "scores": scores}
    result = {"winners": winning_seats, "forfeit": forfeiter, "stalled": has_stalled}
    return Tally(
        standings,
        has_stalled,
        number,
        json.dumps(game | play | result, separators=(",", ":")).encode() + b"\n",
    )
