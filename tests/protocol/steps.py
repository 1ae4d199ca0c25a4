"""The steps of plays.json and illegal.json, and what the engine makes of them."""

from collections.abc import Iterator
from typing import Any

from p2pfish.cards import each, mask_of
from p2pfish.rules.events import event_json
from p2pfish.rules.game import Game, Outcome
from p2pfish.rules.games import new_game
from p2pfish.rules.moves import Answer, IllegalMove, Lay, Move, ShowCards
from p2pfish.rules.options import make_rules
from p2pfish.rules.steps import Decide, Draw, Floor, Reply, Restock, Substitute
from p2pfish.wire.codec import Decoder, encode
from tests.protocol.frozen import Json

_decode_move = Decoder[Move](Move)
_decode_array = Decoder[list[Any]](list[Any])


def move_json(move: Move) -> list[Any]:
    """Sets are lists, since many JSON readers would round a number of 54 bits."""
    fields = _decode_array(encode(move))
    if isinstance(move, Lay):
        return ["lay", each(move.lucky), each(move.dead), [each(book) for book in move.books]]
    return [fields[0], each(move.cards)] if isinstance(move, Answer | ShowCards) else fields


def move_from(fields: list[Any]) -> Move:
    match fields:
        case ["lay", lucky, dead, books]:
            fields = ["lay", mask_of(lucky), mask_of(dead), [mask_of(book) for book in books]]
        case ["answer" | "show" as tag, cards]:
            fields = [tag, mask_of(cards)]
    return _decode_move(encode(fields))


def take(game: Game, step: Json) -> Outcome:
    """Raises IllegalMove for a forbidden move or bid, and ValueError for a step out of place."""
    match step, game.due:
        case {"leave": seats}, _ if game.can_lose(seats):
            return game.leave(seats)
        case {"move": move}, Decide(seat) | Reply(seat) if seat == step["seat"]:
            return game.play(seat, move_from(move))
        case {"bids": bids}, Floor() as floor:
            if not all(floor.allows(seat, bid) for seat, bid in enumerate(bids)):
                raise IllegalMove("illegal.not-bid")
            return Outcome(game.close_floor(floor, dict(enumerate(bids))))
        case {"draw": lots}, Draw(counts) if counts == tuple((seat, len(cards)) for seat, cards in lots):
            return game.drawn(counts)
        case {"substitute": [seat, name]}, due if due == Substitute(seat):
            return game.substituted(name)
        case {"rebuild": count}, due if due == Restock(count):
            return Outcome(game.restocked())
    raise ValueError(f"{step} where {game.due} is due")


def said(outcome: Outcome) -> Json:
    """A step's expected fields. Those that are empty are left out."""
    claims = [
        ["draw" if claim.about_drawn else "hand", each(claim.cards), "=" if claim.equal else "!=", claim.k]
        for claim in outcome.claims
    ]
    fields: Json = {"claims": claims, "events": [event_json(event) for event in outcome.events]}
    return {name: items for name, items in fields.items() if items}


def positions(play: Json) -> Iterator[Game]:
    """The state before each step, and after the last."""
    game = new_game(make_rules(play["game"], play["seats"], play["settings"]))
    yield game
    for step in play["steps"]:
        game = take(game, step).game
        yield game
