"""Records that are stored, and those that cheats and the simulator make."""

from collections import defaultdict
from functools import cache
from pathlib import Path

from p2pfish.cheats.kinds import CHEATS
from p2pfish.wire.record import decode_record, encode_record
from tests.protocol.frozen import VECTORS, cases_of, record_of
from tests.simulator.scenario import weathered
from tests.simulator.shortcuts import shortcuts
from tests.support.cheating import caught

LIES = "records", "entries", "house_cheats"  # the vectors that alter one of the whole games
CHEATS_IN_GAMES = [(cheat, game) for cheat in CHEATS for game in cheat.games]


@cache
def stored_cases():
    """Every vector that is a record, and each released record, alone and with the others of its game."""
    found = [(f"{file}: {case['name']}", [record_of(case)]) for file in LIES for case in cases_of(file)]
    found += [
        (f"{file}: {case['name']}", list(map(record_of, case["records"])))
        for file in ("rulings", "edges")
        for case in cases_of(file)
    ]
    found += [(path.name, [path.read_bytes()]) for path in sorted(VECTORS.glob("*.p2pfish"))]
    games = defaultdict(list)
    for path in sorted((releases := Path(__file__).parents[1] / "releases").rglob("*.p2pfish")):
        found.append((str(path.relative_to(releases)), [path.read_bytes()]))
        games[decode_record(path.read_bytes()).terms].append(found[-1])
    return found + [
        (f"{cases[0][0]}, with the rest", [records[0] for _, records in cases])
        for cases in games.values()
        if len(cases) > 1
    ]


def stored_case(number):
    return stored_cases()[number]


def cheating_case(number):
    """The cheat's own record too, which may hide what she did."""
    cheat, game = CHEATS_IN_GAMES[number]
    return f"{cheat.name} in {game.name}", [peer.record for peer in caught(cheat, game).peers]


def simulated_case(seed):
    """Every computer's record of a game with random options, crashes and departures."""
    with shortcuts(proofs=True):
        world, _ = weathered(seed)
    return f"simulated {seed}", [encode_record(computer.seat.record()) for computer in world.computers]
