"""The `host` command."""

from argparse import Namespace
from dataclasses import replace
from functools import partial
from random import SystemRandom

from p2pfish.app.evening.session import Session
from p2pfish.app.settings import player_name
from p2pfish.cli.arguments import chosen_preset, chosen_seats
from p2pfish.cli.networked import networked
from p2pfish.cli.playing import chosen_ui, has_person, play
from p2pfish.lobby.codes import new_code
from p2pfish.lobby.plan import checked_style, plan_table
from p2pfish.problem import UsageProblem
from p2pfish.rules.options import make_rules


@networked
async def run(arguments: Namespace) -> int:
    if arguments.phones and arguments.no_guests:
        raise UsageProblem.of("lobby.guests-forbidden")
    game = (preset := chosen_preset(arguments)).kind
    bots = (0 if arguments.seats else preset.bots) if arguments.bots is None else arguments.bots
    least = preset.seats if preset.bots and arguments.bots is None else 0
    seats = chosen_seats(arguments, game, max(bots + arguments.guests + 1, least))
    plan = plan_table(
        player_name(arguments.name),
        make_rules(game.name, seats, preset.changed_by(arguments.rule)),
        arguments.table,
        bots,
        arguments.team,
        new_code(SystemRandom()) if arguments.private else None,
        arguments.guests,
        not arguments.no_guests,
        arguments.open or not (arguments.private or has_person(arguments)),
        arguments.games or (0 if chosen_ui(arguments) == "web" else 1),
        arguments.clock,
        not arguments.no_watchers,
        arguments.hints,
    )
    style = checked_style(plan.rules, plan.style, preset, arguments.faces)
    plan = replace(plan, grows=arguments.seats is None, style=style)
    return await play(arguments, lambda _: partial(Session.host, plan=plan))
