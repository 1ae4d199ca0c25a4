"""One seeded evening: a lobby, a game with crashes and partitions, and the lobby of its rematch."""

from collections import Counter
from dataclasses import replace
from random import Random

from p2pfish.lobby.codes import new_code
from p2pfish.lobby.plan import plan_table
from p2pfish.lobby.rematch import Rematch
from p2pfish.rules.options import make_rules
from p2pfish.table.departure.ballot import Manner
from tests.simulator import checks
from tests.simulator.room import Room
from tests.simulator.scenario import Faults, run_until_still
from tests.simulator.shortcuts import shortcuts
from tests.simulator.world import World
from tests.support.table import NAMES, identity

STRANGER = identity(20), "Zed"


def first_lobby(rules, people, random):
    """Somebody sits down and leaves again, and at a private table a stranger guesses at the code."""
    code = random.choice([None, new_code(random)])
    plan = plan_table(people[0][1], rules, bots=rules.seats - len(people), code=code, is_open=not code)
    room = Room(replace(plan, deals_when_full=False), people[0], random)
    passing = room.visit(*STRANGER, code and random.choice([code, "a guess"]))
    room.run(random.uniform(0, 2))
    passing.is_killed()
    room.run(2)
    for person in people[1:]:
        room.later(random.uniform(0, 3), room.visit, *person, code)
    assert room.run(60, lambda: not room.host.free_seats), room.problems
    room.do(room.host.deal())
    return agreed(room.gather(), people)


def agreed(gatherings, people):
    (terms,) = {gathering.terms.encoded: gathering.terms for gathering in gatherings}.values()
    assert len(gatherings) == len(people) and set(terms.runners) == {who.public for who, _ in people}
    return terms


def second_lobby(world, people, random):
    """Each computer works out the rematch from its own copy of the game."""
    rematch, *others = (Rematch(world.terms, c.party.aftermath(), True) for c in world.computers)
    assert all((other.host, other.plan) == (rematch.host, rematch.plan) for other in others), "two tables"
    host = next(person for person in people if person[0].public == rematch.host.identity)
    room = Room(rematch.plan, host, random)
    for person in (STRANGER, *(person for person in people if person is not host)):
        room.visit(*person, rematch=rematch)
    terms = agreed(room.gather(), people)
    assert room.problems == {"Zed": f"{rematch.plan.name} is not open."}, "a stranger was let in"
    return terms


def simulate_evening(seed, proofs):
    random = Random(seed)
    game, seats, settings = random.choice(
        [("fish", 4, ["deck=48"]), ("go-fish", random.randint(2, 5), ["book=2"])]
    )
    people = [(identity(number), NAMES[number]) for number in range(random.randint(2, seats))]
    with shortcuts(proofs):
        first = first_lobby(make_rules(game, seats, settings), people, random)
        world = World(first, [(who, Manner(is_autoplay=True)) for who, _ in people], random.random())
        faults = Faults(world)
        for fault in (faults.crash, faults.partition):
            world.later(random.uniform(0, 10), fault, random.choice(world.computers))
        world.run(45)  # the longest outage, after the last fault
        run_until_still(world)
        counts = checks.ended_soundly(world)
    second = second_lobby(world, people, random)
    assert (second.rules, second.game_id != first.game_id) == (first.rules, True)
    assert {player.identity for player in second.roster} == {player.identity for player in first.roster}
    seated = world.computers[0].party.aftermath().seats
    teams = [{second.roster[place].name for place in team} for team in second.teams if team]
    assert teams == [{seated[seat] for seat in team} for team in first.rules.teams], "the teams have changed"
    return counts + Counter(["second lobbies"])
