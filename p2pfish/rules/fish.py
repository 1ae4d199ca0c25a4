"""Fish, the team game, with every option. words/en/fish.md says the same in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from p2pfish.cards import Card, Cards, each
from p2pfish.rules.claims import holds_none, holds_some, lacks
from p2pfish.rules.events import Asked, Dealt, Declared, Gave, Left, Missed, Passed, Redealt
from p2pfish.rules.game import Game, Outcome
from p2pfish.rules.moves import (
    Answer,
    AskCard,
    AskRank,
    Declare,
    ForfeitCard,
    IllegalMove,
    Move,
    Pass,
    Play,
    ShowCards,
    Wish,
)
from p2pfish.rules.options import BLUFF, DECLARE, FINISH, MISDECLARE, REWARD, Rules
from p2pfish.rules.steps import Bid, Decide, Draw, Floor, Over, Reply, Restock, Step, Substitute, bid_for
from p2pfish.words.phrase import Phrase

MOST_HALF_SUITS = 9


def team_of(seat: int) -> int:
    return seat % 2


class Shown(NamedTuple):
    card: Card
    seat: int
    origins: frozenset[int]  # the seats that may have held it when it was declared


@dataclass(frozen=True)
class Showing:
    """A declaration that is being settled: the players show their cards of it, one after another."""

    seat: int
    declare: Declare
    owing: tuple[int, ...]
    origins: tuple[frozenset[int], ...]  # by seat, of what it has yet to show: itself, until a redeal
    shown: tuple[Shown, ...] = ()

    def after_redeal(self, pooled: Sequence[int]) -> "Showing":
        """Any pooled seat may now have what another had yet to show, even one that has shown already."""
        mixed = frozenset[int]().union(*(self.origins[seat] for seat in pooled if seat in self.owing))
        if not mixed:
            return self
        seats = len(self.origins)
        return replace(
            self,
            owing=tuple(sorted({*self.owing, *pooled}, key=lambda seat: (seat - self.seat) % seats)),
            origins=tuple(mixed if seat in pooled else old for seat, old in enumerate(self.origins)),
        )


@dataclass(frozen=True)
class Fish(Game):
    next_up: int = 0  # whose turn it is, unless their whole team is out
    floor: tuple[int, Bid] | None = None  # who won the floor round, and for what
    asking: AskCard | None = None
    showing: Showing | None = None
    # A seat whose player has left keeps its count of cards and whatever it owed.
    vacant: tuple[int, ...] = ()  # the seats that have no substitute yet
    pooled: tuple[int, ...] = ()  # the seats whose cards have yet to be recovered and dealt
    is_restocked: bool = False  # those cards are the pond

    @classmethod
    def new(cls, rules: Rules) -> "Fish":
        return cls(rules, (0,) * rules.seats, rules.deck.bit_count(), rules.deck)

    @property
    def turn(self) -> int:
        if self.team_has_cards(team_of(self.next_up)):
            return self.next_up
        return next((seat for seat in self._from(self.next_up) if self.counts[seat]), self.next_up)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(
            sum(self.rules.worth(won.half_suit) for won in self.declared if won.team == team_of(seat))
            for seat in range(len(self.counts))
        )

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return self.rules.teams

    @property
    def unscored(self) -> int:
        return sum(map(self.rules.worth, self.rules.half_suits_in(self.in_play)))

    @property
    def winners(self) -> tuple[int, ...]:
        scores = self.scores if isinstance(self.due, Over) else ()
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def team_has_cards(self, team: int) -> bool:
        return any(self.counts[team::2])

    def open_half_suits(self) -> list[int]:
        """Those that nobody has declared."""
        taken = self.showing.declare.half_suit if self.showing else None
        return [half_suit for half_suit in self.rules.half_suits_in(self.in_play) if half_suit != taken]

    def declarers(self) -> tuple[int, ...]:
        """Who may declare, in order of precedence."""
        if self.rules[DECLARE] == "turn" and self.team_has_cards(0) and self.team_has_cards(1):
            return (self.turn,)
        return tuple(seat for seat in self._from(self.turn) if self.team_has_cards(team_of(seat)))

    def _next_step(self) -> Step:
        if not self.is_dealt:
            return Draw(tuple((seat, self.pond // len(self.counts)) for seat in self._from(0)))
        if self.vacant:
            return Substitute(self.vacant[0])
        if self.pooled:
            lots = tuple((seat, self.counts[seat]) for seat in self.pooled)
            return Draw(lots) if self.is_restocked else Restock(sum(count for _, count in lots))
        if self.showing:
            return Reply(self.showing.owing[0])
        if self.asking:
            return Reply(self.asking.target)
        if not self.in_play or (self.rules[FINISH] == "majority" and max(self.scores) >= self.rules.majority):
            return Over()
        if self.floor:
            return Decide(self.floor[0])
        declarers = self.declarers()
        return Decide(self.turn) if declarers == (self.turn,) else Floor(self.turn, declarers)

    def drawn(self, counts: tuple[tuple[int, int], ...]) -> Outcome:
        if self.pooled:
            return self._deal_pool()
        game = replace(self, counts=self._counts_after(*counts), pond=0, is_dealt=True)
        return Outcome(game, tuple(Dealt(seat, count) for seat, count in counts))

    def leave(self, seats: Sequence[int]) -> Outcome:
        """A pond that was recovered and not yet dealt is under the leavers' keys too, so it is lost again."""
        vacant = tuple(sorted({*self.vacant, *seats}))
        pooled = tuple(seat for seat in sorted({*self.pooled, *seats}) if self.counts[seat])
        return Outcome(replace(self, vacant=vacant, pooled=pooled, is_restocked=False))

    def substituted(self, name: str) -> Outcome:
        return Outcome(replace(self, vacant=self.vacant[1:]), (Left(self.vacant[0], name),))

    def restocked(self) -> "Fish":
        return replace(self, is_restocked=True)

    def _deal_pool(self) -> Outcome:
        """Only the union of the leavers' hands can be recovered, so two or more come back mixed."""
        game, pooled = replace(self, pooled=(), is_restocked=False), self.pooled
        if len(pooled) == 1:
            return Outcome(game)
        # Luck must not turn a catch into a miss. An asker who leaves still gets the answer, miss or not.
        voids_ask = self.asking is not None and self.asking.target in pooled
        game = replace(
            game,
            floor=None,  # the move that was bid for may no longer be legal, or true
            asking=None if voids_ask else self.asking,
            showing=self.showing.after_redeal(pooled) if self.showing else None,
        )
        return Outcome(game, tuple(Redealt(seat, self.counts[seat], pooled, voids_ask) for seat in pooled))

    @property
    def is_between_moves(self) -> bool:
        return super().is_between_moves and self.floor is None

    def fits_floor(self, wish: Wish) -> bool:
        return self.floor is None or self.floor[1] == bid_for(wish)

    def close_floor(self, floor: Floor, bids: Mapping[int, Bid]) -> "Fish":
        winner = floor.winner(bids)
        return self if winner is None else replace(self, floor=(winner, bids[winner]))

    def _play(self, seat: int, move: Move) -> Outcome:
        if self.showing and isinstance(move, ShowCards):
            return self._show(seat, self.showing, move.cards)
        if self.asking and isinstance(move, Answer):
            return self._answer(self.asking, move.cards)
        if isinstance(self.due, Reply) or not isinstance(move, Wish):
            raise IllegalMove("illegal.wrong-move")
        if not self.fits_floor(move):
            raise IllegalMove("illegal.not-bid")
        return replace(self, floor=None, next_up=self.turn)._decide(seat, move)

    def _decide(self, seat: int, wish: Wish) -> Outcome:
        match wish:
            case AskRank():
                raise IllegalMove("illegal.no-ranks")
            case ForfeitCard():
                raise IllegalMove("illegal.no-forfeit")
            case AskCard():
                return self._ask(seat, wish)
            case Pass():
                return self._pass(seat, wish.target)
            case Declare():
                return self._declare(seat, wish)

    def _ask(self, seat: int, ask: AskCard) -> Outcome:
        if not self.counts[seat]:
            raise IllegalMove("illegal.must-pass")
        self._check_target(seat, ask.target)
        if team_of(ask.target) == team_of(seat):
            raise IllegalMove("illegal.teammate", target=ask.target)
        self._check_in_play(ask.card)
        half_suit = self.rules.group_of(ask.card)
        refusal = Phrase("illegal.half-suit-not-held", half_suit=half_suit)
        claims = [holds_some(self.rules.half_suits[half_suit], refusal)]
        lie = Phrase("deed.false-bluff", card=ask.card)
        if not self.rules[BLUFF]:
            claims.append(lacks(ask.card))
            lie = Phrase("deed.false-card-ask_fish", card=ask.card)
        return Outcome(replace(self, asking=ask), (Asked(seat, ask),), tuple(claims), lie=lie)

    def _answer(self, ask: AskCard, cards: Cards) -> Outcome:
        asker = self.next_up
        if not cards:
            game = replace(self, asking=None, next_up=ask.target)
            lie = Phrase("deed.false-denial", card=ask.card)
            return Outcome(game, (Missed(ask.target),), (holds_none(1 << ask.card),), lie=lie)
        if cards != 1 << ask.card:
            raise IllegalMove("illegal.wrong-card")
        game = replace(self, asking=None, counts=self._counts_after((ask.target, -1), (asker, 1)))
        lie = Phrase("deed.false-handover_fish", cards=cards)
        return Outcome(game, (Gave(ask.target, asker, cards),), leaving=cards, receiver=asker, lie=lie)

    def _pass(self, seat: int, target: int) -> Outcome:
        if self.counts[seat]:
            raise IllegalMove("illegal.pass-with-cards")
        self._check_seat(target)
        if team_of(target) != team_of(seat):
            raise IllegalMove("illegal.pass-to-opponent", target=target)
        if not self.counts[target]:
            raise IllegalMove("illegal.no-cards", target=target)
        return Outcome(replace(self, next_up=target), (Passed(seat, target),))

    def _declare(self, seat: int, declare: Declare) -> Outcome:
        if not 0 <= declare.half_suit < MOST_HALF_SUITS or len(declare.holders) != 6:
            raise IllegalMove("illegal.six-cards")
        if declare.half_suit not in self.open_half_suits():
            raise IllegalMove("illegal.already-declared", half_suit=declare.half_suit)
        for holder in declare.holders:
            self._check_seat(holder)
            if team_of(holder) != team_of(seat):
                raise IllegalMove("illegal.holder-is-opponent", holder=holder)
        owing = tuple(other for other in self._from(seat) if self.counts[other])
        origins = tuple(frozenset([other]) for other in range(len(self.counts)))
        return Outcome(replace(self, showing=Showing(seat, declare, owing, origins)))

    def _show(self, seat: int, showing: Showing, cards: Cards) -> Outcome:
        half_suit = showing.declare.half_suit
        unseen = self.rules.half_suits[half_suit] & self.in_play
        if cards & ~unseen or (len(showing.owing) == 1 and cards != unseen):
            raise IllegalMove("illegal.wrong-showing")
        shown = showing.shown + tuple(Shown(card, seat, showing.origins[seat]) for card in each(cards))
        game = replace(
            self,
            counts=self._counts_after((seat, -cards.bit_count())),
            in_play=self.in_play & ~cards,
            showing=replace(showing, owing=showing.owing[1:], shown=shown),
        )
        events: tuple[Declared, ...] = ()
        if cards == unseen:
            events = (declared := self._settle(showing, sorted(shown)),)
            next_up = declared.seat if declared.takes_turn else self.next_up
            game = replace(game, showing=None, declared=self.declared + events, next_up=next_up)
        lie = Phrase("deed.false-showing", half_suit=half_suit)
        return Outcome(game, events, (holds_none(unseen & ~cards),), leaving=cards, lie=lie)

    def _settle(self, showing: Showing, shown: Sequence[Shown]) -> Declared:
        """Where a redeal has hidden who held a card, the declarer has the benefit of the doubt."""
        own, declare = team_of(showing.seat), showing.declare
        team: int | None = 1 - own
        if all(named in card.origins for named, card in zip(declare.holders, shown, strict=True)):
            team = own
        elif self.rules[MISDECLARE] == "cancel" and all(own in map(team_of, c.origins) for c in shown):
            team = None
        actual = tuple(card.seat for card in shown)
        cards = self.rules.half_suits[declare.half_suit]
        takes_turn = self.rules[REWARD] == "turn" and team == own and showing.seat != self.next_up
        return Declared(showing.seat, declare.half_suit, cards, declare.holders, actual, team, takes_turn)

    def reply(self, hand: Cards, drawn: Cards, random: Random) -> Move:
        if self.showing:
            return ShowCards(hand & self.rules.half_suits[self.showing.declare.half_suit])
        return Answer(hand & 1 << self.asking.card if self.asking else 0)

    def choices(self, seat: int, hand: Cards) -> list[Play]:
        if self.floor == (seat, "declare"):
            return []
        holding = [other for other, count in enumerate(self.counts) if count]
        if not hand:
            return [Pass(other) for other in holding if team_of(other) == team_of(seat)]
        opponents = [other for other in holding if team_of(other) != team_of(seat)]
        barred = 0 if self.rules[BLUFF] else hand
        wanted = [card for cards in self.rules.half_suits if cards & hand for card in each(cards & ~barred)]
        return [AskCard(target, card) for card in wanted for target in opponents]

    def check_may_declare(self, seat: int) -> None:
        if not self.is_dealt or isinstance(self.due, Over):
            raise self._not_now(seat)
        if not self.team_has_cards(team_of(seat)):
            raise IllegalMove("illegal.team-is-out")
        if seat not in self.declarers():
            raise IllegalMove("illegal.declare-on-turn", turn=self.turn)

    def prepare(self, seat: int, hand: Cards, wish: Wish) -> Move:
        """A wish may come while somebody else has the floor. It is judged as if they did not."""
        if isinstance(wish, Declare):
            self.check_may_declare(seat)
        elif seat != self.turn or self.asking or not self.is_dealt or isinstance(self.due, Over):
            raise self._not_now(seat)
        elif self.floor == (seat, "declare"):
            raise IllegalMove("illegal.must-declare")
        self._check_against(hand, self._decide(seat, wish))
        return wish
