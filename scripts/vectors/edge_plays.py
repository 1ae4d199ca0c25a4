"""edge_plays.json: as plays.json, for a game that chance would not find."""

from p2pfish.rules.games import new_game
from p2pfish.rules.options import make_rules
from scripts.vectors.common.layout import json_file
from tests.protocol.frozen import Json
from tests.protocol.steps import said, take

_HANDS = [4, 5, 8], [0, 6, 7], [9, 10, 11], [1, 2, 12], [3, 13, 52], [14, 15, 53]


def _move(seat: int, *move: object) -> Json:
    return {"seat": seat, "move": list(move)}


LAPSED_FORFEIT: list[Json] = [
    {"draw": list(enumerate(_HANDS))},
    _move(0, "ask-rank", 1, 1),
    _move(1, "answer", [6, 7]),
    _move(0, "lay", [], [], [[4, 5, 6, 7]]),
    _move(0, "ask-rank", 2, 2),
    _move(2, "answer", [9, 10, 11]),
    _move(0, "lay", [], [], [[8, 9, 10, 11]]),
    _move(1, "foul", 3),
    {"leave": [3, 4]},
    {"rebuild": 6},
    {"draw": [[0, [1, 2, 3, 12, 13, 52]]]},
    _move(0, "lay", [], [], [[1, 2, 3, 52]]),
    _move(1, "lay", [], [0], []),
    _move(5, "ask-rank", 0, 3),
    _move(0, "answer", [12, 13]),
    _move(5, "lay", [], [], [[12, 13, 14, 15]]),
]


def files() -> dict[str, bytes]:
    rules = make_rules("go-fish", 6, ["foul=forfeit", "jokers=on", "ranks=4", "deal=all", "refill=6"])
    game, steps = new_game(rules), []
    for step in LAPSED_FORFEIT:
        steps.append(step | said(outcome := take(game, step)))
        game = outcome.game
    case = {
        "name": "lapsed-forfeit",
        "how": "a joker book kills a fouler's last card, and the next player asks",
        "game": "go-fish",
        "seats": 6,
        "settings": rules.settings(),
        "steps": steps,
        "scores": game.scores,
    }
    return {"edge_plays.json": json_file([case])}
