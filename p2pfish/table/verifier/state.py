"""The public state of a table: who sits where, their keys, the face-down cards and the game."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from p2pfish.cards import each
from p2pfish.crypto.counting import Count, Counting, Pile
from p2pfish.crypto.elgamal import Ciphertext, add_up, card_point, face_up
from p2pfish.crypto.flags import Flagging
from p2pfish.crypto.group import G, Point, total
from p2pfish.crypto.shuffle import Rows
from p2pfish.rules.claims import Claim
from p2pfish.rules.events import Left
from p2pfish.rules.game import POND, Outcome
from p2pfish.rules.games import new_game
from p2pfish.table.verifier.lineup import Lineup
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.log import Player


class TableState(Lineup):
    def __init__(self, terms: Terms) -> None:
        players = {player.identity: player for player in terms.roster}
        super().__init__(terms, new_game(terms.rules), tuple(players), players, (), (), {})
        self.seat_players(terms.roster)  # until the coins decide
        self.keys: dict[bytes, Point] = {}
        self.seed_commitments: dict[bytes, bytes] = {}
        self.coin_commitments: dict[bytes, bytes] = {}
        self.pond: Rows = [(face_up(card),) for card in each(terms.rules.deck)]
        # By seat, under that player's key alone: the sum of the hand, and of the last draw.
        self.hands = [add_up(())] * len(terms.roster)
        self.last_draws = list(self.hands)
        self._dropped_by: dict[int, tuple[int, ...]] = {}  # for the `Left` of each seat

    @property
    def joint_key(self) -> Point:
        return total(self.keys[member] for member in self.members)

    def seat_players(self, seats: tuple[Player, ...]) -> None:
        self.seats = self.first_seats = seats
        self.seat_numbers = {player.identity: seat for seat, player in enumerate(seats)}

    def drop(self, dropped: Container[bytes], quitters: Container[bytes]) -> Outcome:
        seats = self.seats_lost_with(dropped)
        signers = tuple(sorted(self.seat_of(who) for who in self.terms.runners if who not in dropped))
        self.members = self.members_without(dropped)
        for seat in seats:
            self.hands[seat] = self.last_draws[seat] = add_up(())
            self._dropped_by[seat] = () if self.seats[seat].runner in quitters else signers
        return self._follow_departure(self.game.leave(seats))

    def substitute(self, seat: int, player: Player) -> Outcome:
        self.members += (player.identity,)
        self.players = {**self.players, player.identity: player}
        self.seats = (*self.seats[:seat], player, *self.seats[seat + 1 :])
        self.seat_numbers = {**self.seat_numbers, player.identity: seat}
        return self._follow_departure(self.game.substituted(player.name))

    def _follow_departure(self, outcome: Outcome) -> Outcome:
        """The engine knows who is gone, but not why."""
        self.game = outcome.game
        events = (
            replace(event, dropped_by=self._dropped_by[event.seat]) if isinstance(event, Left) else event
            for event in outcome.events
        )
        return replace(outcome, events=tuple(events))

    def top_of_pond(self, counts: Sequence[tuple[int, int]]) -> list[tuple[int, list[Ciphertext]]]:
        """The cards that a draw takes, with the seat that each lot is for."""
        cards: Iterator[Ciphertext] = (row[0] for row in self.pond)
        return [(seat, list(islice(cards, count))) for seat, count in counts]

    def draw(self, seat: int, cards: Sequence[Ciphertext]) -> None:
        """The top of the pond, stripped of everyone else's shares, joins a hand."""
        self.pond = self.pond[len(cards) :]
        self.last_draws[seat] = add_up(cards)
        self.hands[seat] = add_up([self.hands[seat], self.last_draws[seat]])

    def move(self, seat: int, outcome: Outcome) -> None:
        self.game = outcome.game
        if not outcome.leaving:  # a shortcut
            return
        cards = total(map(card_point, each(outcome.leaving)))
        self.hands[seat] = self.hands[seat].shifted(-cards)
        if outcome.receiver == POND:
            # Masked with r = 1, since the A of a share must not be the identity, which has no encoding.
            self.pond = [*self.pond, (Ciphertext(G, cards + self.joint_key),)]
        elif outcome.receiver is not None:
            self.hands[outcome.receiver] = self.hands[outcome.receiver].shifted(cards)

    def counting(self, seat: int, claims: Sequence[Claim]) -> Counting:
        """A move's claims as a statement about the mover's hand and, if any speak of it, their last draw."""
        of_hand = [Count(each(c.cards), c.k, c.equal) for c in claims if not c.about_drawn]
        of_draw = [Count(each(c.cards), c.k, c.equal) for c in claims if c.about_drawn]
        piles = [Pile(self.hands[seat], of_hand)]
        if of_draw:
            piles.append(Pile(self.last_draws[seat], of_draw))
        return Counting(self.keys[self.seats[seat].identity], each(self.game.in_play), piles)

    def flagging(self, member: bytes) -> Flagging:
        hand = self.hands[self.seat_of(member)]
        return Flagging(self.keys[member], hand, each(self.game.in_play), self.joint_key)
