"""Trains the expert for one game from nothing, on one core, and writes its weights into the package.

uv run --with torch python -m scripts.training fish|go-fish [ROUNDS]
"""

import json
import sys
import time
from dataclasses import replace
from pathlib import Path

import torch

from p2pfish.bots.expert import network
from p2pfish.bots.expert.network import SURE_ENOUGH
from scripts.training.learning import Plan, learn, try_out
from scripts.training.networks import Networks
from scripts.training.room import COMPANIES, Room

_FOR_THE_WIN = Plan(rounds=400, tables=1024, foresight=0.7, curiosity=0.003, rate=1e-3, seed=2, ambition=5)
PLANS = {
    "fish": [Plan(rounds=1100, tables=1024, foresight=0.8, curiosity=0.02)],
    # A win is mostly luck, and teaches slowly. So it first learns to make books.
    "go-fish": [
        Plan(rounds=900, tables=1024, foresight=0.6, curiosity=0.01, rate=3e-3),
        _FOR_THE_WIN,
        replace(_FOR_THE_WIN, rounds=900, rate=1.5e-3),
    ],
}
_REPORTS, _TRIAL_GAMES = 10, 3000


def train(game: str, plan: Plan, earlier: Networks | None) -> Networks:
    torch.set_num_threads(1)
    torch.manual_seed(plan.seed)
    room, began = Room(game, plan.tables, plan.seed, "practice", SURE_ENOUGH), time.monotonic()
    networks = Networks(room)
    if earlier:
        networks.load_state_dict(earlier.state_dict())
    for number, (surprise, error, entropy) in enumerate(learn(networks, room, plan), 1):
        if number % max(plan.rounds // _REPORTS, 1) == 0:
            wins, right = try_out(networks, Room(game, 256, 0, "against hard", SURE_ENOUGH), _TRIAL_GAMES)
            print(
                f"round {number}, {time.monotonic() - began:.0f} s, {room.tally()[0]:,.0f} games:",
                f"surprise {surprise:.2f}, error {error:.3f}, entropy {entropy:.2f};",
                f"{wins:.1%} against hard, with {right:.1%} of declarations right",
                flush=True,
            )
    return networks


def report(game: str, networks: Networks) -> None:
    """What each idea gains, at the practice tables."""
    trials = [(company, SURE_ENOUGH, True) for company in COMPANIES[1 : 5 if game == "fish" else 3]]
    trials.append(("against hard", SURE_ENOUGH, False))
    trials += [("against hard", sure_enough, True) for sure_enough in (0.8, 0.9, 2) if game == "fish"]
    for company, sure_enough, reads_asks in trials:
        wins, right = try_out(
            networks, Room(game, 256, 0, company, sure_enough, reads_asks), _TRIAL_GAMES * 2
        )
        print(f"{company}, {sure_enough=}, {reads_asks=}: {wins:.1%}, with {right:.1%} of declarations right")


if __name__ == "__main__":
    game, *rounds = sys.argv[1:]
    first, *later = (replace(plan, rounds=int(rounds[0])) if rounds else plan for plan in PLANS[game])
    trained = train(game, first, None)
    for plan in later:
        trained = train(game, plan, trained)
    weights = Path(network.__file__).with_name("weights") / f"{game}.json"
    weights.write_text(json.dumps(trained.shipped(), separators=(",", ":")) + "\n", encoding="utf-8")
    report(game, trained)
