"""What the two engines have in common, and all that the rest of the program knows of either."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from random import Random

from p2pfish.cards import CARD_CODES, Card, Cards
from p2pfish.rules.claims import Claim, holds_all
from p2pfish.rules.events import Booked, Declared, Event
from p2pfish.rules.moves import IllegalMove, Move, Play, Wish
from p2pfish.rules.options import Rules
from p2pfish.rules.steps import Bid, Decide, Floor, Over, Reply, Step
from p2pfish.words.phrase import Phrase

POND = -1  # stands for the pond wherever a seat is taken
_FALSE_CLAIM = Phrase("deed.false-claim")


@dataclass(frozen=True)
class Outcome:
    """The result of a step. It stands only if its claims are true of the mover's hand before the step."""

    game: "Game"
    events: tuple[Event, ...] = ()
    claims: tuple[Claim, ...] = ()
    leaving: Cards = 0  # the cards that leave the mover's hand, face up
    receiver: int | None = None  # a seat, or under the POND; with nobody they leave play
    lie: Phrase = _FALSE_CLAIM  # what the mover did if a claim is false
    between: tuple["Game", ...] = ()  # the game after each of its first events, where that is not yet `game`


@dataclass(frozen=True)
class Game(ABC):
    """Public state. It holds no hidden card: methods that need a hand are given one."""

    rules: Rules
    counts: tuple[int, ...]
    pond: int
    in_play: Cards  # in a hand or in the pond
    _: KW_ONLY
    is_dealt: bool = False
    books: tuple[Booked, ...] = ()
    declared: tuple[Declared, ...] = ()
    gone: tuple[int, ...] = ()  # the seats of players who have left, and have no substitute

    @cached_property
    def due(self) -> Step:
        return self._next_step()

    def play(self, seat: int, move: Move) -> Outcome:
        """Apply the move that is due, or raise IllegalMove if public state alone forbids it."""
        if not isinstance(self.due, Decide | Reply) or self.due.seat != seat:
            raise IllegalMove("illegal.not-your-move")
        outcome = self._play(seat, move)
        # Hands stay sums of real cards only because nothing leaves one without this claim.
        claims = (holds_all(outcome.leaving), *outcome.claims)
        return replace(outcome, claims=self._hidden(claims))

    def _hidden(self, claims: tuple[Claim, ...]) -> tuple[Claim, ...]:
        """The claims that need a proof. One about no card in play is decided here, in the open."""
        hidden = []
        for claim in claims:
            if cards := claim.cards & self.in_play:
                hidden.append(claim if cards == claim.cards else claim._replace(cards=cards))
            elif not claim.holds(0):
                raise IllegalMove(claim.refusal)
        return tuple(hidden)

    def _check_against(self, hand: Cards, outcome: Outcome) -> None:
        for claim in outcome.claims:
            if not claim.holds(hand):
                raise IllegalMove(claim.refusal)

    def _not_now(self, seat: int) -> IllegalMove:
        if isinstance(self.due, Over):
            return IllegalMove("illegal.over")
        if seat == self.turn:
            return IllegalMove("illegal.unfinished")
        return IllegalMove("illegal.others-turn", turn=self.turn)

    def _check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.counts):
            raise IllegalMove("illegal.no-such-seat", last=len(self.counts) - 1)

    def _check_target(self, seat: int, target: int) -> None:
        self._check_seat(target)
        if target == seat:
            raise IllegalMove("illegal.yourself")
        if not self.counts[target]:
            raise IllegalMove("illegal.no-cards", target=target)

    def _check_card(self, card: Card) -> None:
        if not 0 <= card < len(CARD_CODES):
            raise IllegalMove("illegal.no-such-card")

    def _check_in_play(self, card: Card) -> None:
        self._check_card(card)
        if not self.in_play >> card & 1:
            raise IllegalMove("illegal.not-in-play", card=card)

    def _counts_after(self, *changes: tuple[int, int]) -> tuple[int, ...]:
        counts = list(self.counts)
        for seat, change in changes:
            counts[seat] += change
        return tuple(counts)

    def _from(self, seat: int) -> tuple[int, ...]:
        """Every seat, leftwards from this one."""
        return tuple((seat + step) % len(self.counts) for step in range(len(self.counts)))

    @property
    def is_between_moves(self) -> bool:
        """Whether the last move is settled, and nobody has the floor for the next."""
        return isinstance(self.due, Floor | Decide)

    @property
    def discards(self) -> Cards:
        return 0

    def check_may_declare(self, seat: int) -> None:
        raise IllegalMove("illegal.only-asks")

    def offers(self, seat: int, hand: Cards) -> list[Play]:
        """The choices, and any ask that the table would play as a foul."""
        return self.choices(seat, hand)

    def fits_floor(self, wish: Wish) -> bool:
        """Whether this is the kind of move that the player who has the floor bid for."""
        return True

    def close_floor(self, floor: Floor, bids: Mapping[int, Bid]) -> "Game":
        raise TypeError(f"{self.rules.kind.title} has no floor rounds")

    def can_lose(self, seats: Sequence[int]) -> bool:
        """Whether the game could go on if the players in these seats left now."""
        return self.is_dealt and not isinstance(self.due, Over)

    def substituted(self, name: str) -> Outcome:
        """Apply the Substitute that is due."""
        raise TypeError(f"{self.rules.kind.title} has no substitutes")

    @cached_property
    def uncatchable(self) -> tuple[int, ...]:
        """The side that no other could equal, even with all that is left to score. Often there is none."""
        scores = self.scores
        (best, side), *rest = sorted(((scores[side[0]], side) for side in self.sides), reverse=True)
        return side if all(best > score + self.unscored for score, _ in rest) else ()

    @property
    @abstractmethod
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that win or lose together, of those that can still win."""

    @property
    @abstractmethod
    def unscored(self) -> int:
        """The most that could still be scored."""

    @property
    @abstractmethod
    def turn(self) -> int: ...

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """By seat."""

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""

    @abstractmethod
    def drawn(self, counts: tuple[tuple[int, int], ...]) -> Outcome:
        """Apply the draw that is due."""

    @abstractmethod
    def leave(self, seats: Sequence[int]) -> Outcome:
        """The players in these seats, whom the game can lose, are gone for good."""

    @abstractmethod
    def restocked(self) -> "Game":
        """Apply the Restock that is due."""

    @abstractmethod
    def reply(self, hand: Cards, drawn: Cards, random: Random) -> Move:
        """The honest move for the Reply that is due. Where several cards would do, it picks uniformly."""

    @abstractmethod
    def choices(self, seat: int, hand: Cards) -> list[Play]:
        """Every legal move but a declaration, for the player on turn."""

    @abstractmethod
    def prepare(self, seat: int, hand: Cards, wish: Wish) -> Move:
        """The move that a player's wish comes to, or IllegalMove with the reason."""

    @abstractmethod
    def _next_step(self) -> Step: ...

    @abstractmethod
    def _play(self, seat: int, move: Move) -> Outcome: ...
