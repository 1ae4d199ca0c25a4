"""Players who see every hand. That keeps games short, and lets them go wrong on purpose."""

from collections.abc import Mapping
from random import Random

from p2pfish.cards import JOKER, JOKERS, RANKS, Cards, each
from p2pfish.rules.fish import Fish, team_of
from p2pfish.rules.game import Game
from p2pfish.rules.moves import Ask, AskRank, Declare, Wish, asked_cards


def choose(game: Game, hands: Mapping[int, Cards], random: Random) -> tuple[int, Wish]:
    """Who moves next, and how."""
    if isinstance(game, Fish):
        if game.floor and game.floor[1] == "declare":
            return _declaration(game, game.floor[0], hands, random)
        if not game.floor and (not game.choices(game.turn, hands[game.turn]) or random.random() < 0.25):
            return _declaration(game, random.choice(game.declarers()), hands, random)
    seat = game.turn
    choices = game.choices(seat, hands[seat])
    asks = [choice for choice in choices if isinstance(choice, Ask)]
    if not asks:
        return seat, random.choice(choices)
    lacked = [
        rank for rank in range(JOKER) if not RANKS[rank] & hands[seat] and RANKS[rank] & game.rules.deck
    ]
    may_foul = game.rules.values.get("foul") in ("lose-turn", "forfeit") and not game.rules.asks_for_cards
    if may_foul and lacked and random.random() < 0.15:
        return seat, AskRank(asks[0].target, random.choice(lacked))
    hits = [ask for ask in asks if asked_cards(ask) & hands[ask.target]]
    jokers = [ask for ask in hits if asked_cards(ask) == JOKERS]
    return seat, random.choice(jokers or (hits if hits and random.random() < 0.7 else asks))


def _declaration(game: Fish, seat: int, hands: Mapping[int, Cards], random: Random) -> tuple[int, Declare]:
    """Of the half-suit that the team has most of. One time in three, a card is misplaced."""
    team = [other for other in hands if team_of(other) == team_of(seat)]
    held = sum(hands[other] for other in team)
    half_suit = max(
        game.open_half_suits(), key=lambda number: (game.rules.half_suits[number] & held).bit_count()
    )
    holders = [
        next((other for other in team if hands[other] >> card & 1), seat)
        for card in each(game.rules.half_suits[half_suit])
    ]
    if random.random() < 1 / 3:
        holders[0] = (holders[0] + 2) % len(hands)
    return seat, Declare(half_suit, tuple(holders))
