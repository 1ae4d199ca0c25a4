"""Go Fish, with every option. words/en/go-fish.md says the same in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from p2pfish.cards import JOKER, JOKERS, RANKS, STANDARD_DECK, Card, Cards, Rank, each, ranks_in
from p2pfish.rules.books import book_claims, book_rank, books_in, check_books
from p2pfish.rules.claims import Claim, holds_none, holds_some, lacks
from p2pfish.rules.events import (
    Asked,
    Booked,
    Dealt,
    Discarded,
    Drew,
    Event,
    Forfeited,
    Fouled,
    Gave,
    Left,
    Missed,
)
from p2pfish.rules.game import POND, Game, Outcome
from p2pfish.rules.moves import (
    Answer,
    Ask,
    AskCard,
    AskRank,
    ForfeitCard,
    Foul,
    IllegalMove,
    Lay,
    Move,
    Play,
    Wish,
    asked_cards,
    asked_phrase,
    asked_rank,
)
from p2pfish.rules.options import ASK, BOOK, BOOK_TURN, DEAL, END, FOUL, GIVE, LUCKY, NEXT, REFILL, TIE, Rules
from p2pfish.rules.steps import Decide, Draw, Over, Reply, Restock, Step
from p2pfish.words.phrase import Phrase


@dataclass(frozen=True)
class Exchange:
    """An ask that is still under way: it awaits the answer, the draw, or word of the drawn card."""

    ask: Ask
    awaits: Literal["answer", "draw", "luck"]


@dataclass(frozen=True)
class GoFish(Game):
    order: tuple[int, ...]  # who lays and refills first
    news: tuple[Cards, ...]  # by seat: cards that may have joined the hand, or died, since it last laid
    next_up: int = 0  # whose turn it is, unless they are out
    exchange: Exchange | None = None
    dead: Cards = 0  # left over from joker books, and not yet shown
    is_restocking: bool = False
    has_fouled: bool = False  # `next_up` has, and has yet to give up a card

    @classmethod
    def new(cls, rules: Rules) -> "GoFish":
        nothing = (0,) * rules.seats
        return cls(rules, nothing, rules.deck.bit_count(), rules.deck, tuple(range(rules.seats)), nothing)

    @property
    def turn(self) -> int:
        present = (seat for seat in self._from(self.next_up) if seat not in self.gone)
        return next((seat for seat in present if self.counts[seat] or self.pond), self.next_up)

    @property
    def owes_forfeit(self) -> bool:
        """A fouler can lose their last card to a joker book after a departure. Nobody inherits the debt."""
        return self.has_fouled and self.turn == self.next_up

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(book.seat == seat for book in self.books) for seat in range(len(self.counts)))

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return tuple((seat,) for seat in self._from(0) if seat not in self.gone)

    @property
    def unscored(self) -> int:
        return (self.rules.deck & STANDARD_DECK).bit_count() // self.rules[BOOK] - len(self.books)

    @property
    def winners(self) -> tuple[int, ...]:
        if not isinstance(self.due, Over):
            return ()
        scores = {seat: score for seat, score in enumerate(self.scores) if seat not in self.gone}
        tied = tuple(seat for seat, score in scores.items() if score == max(scores.values()))
        bookers = [book.seat for book in self.books if book.seat in tied]
        if not bookers:  # those who left had every book
            return tied
        if self.rules[TIE] == "first-wins":
            return (bookers[0],)
        if self.rules[TIE] == "last-loses" and len(tied) > 1:
            return tuple(seat for seat in tied if seat != bookers[-1])
        return tied

    @property
    def discards(self) -> Cards:
        return self.rules.deck & ~self.in_play & ~sum(book.cards for book in self.books)

    def _next_step(self) -> Step:
        if not self.is_dealt:
            return Draw(tuple((seat, self.rules[DEAL]) for seat in self.order))
        if not self.in_play & STANDARD_DECK & ~self.dead:
            return Over()
        if self.is_restocking:
            return Restock(self.pond)
        match self.exchange:
            case Exchange(ask, "answer"):
                return Reply(ask.target)
            case Exchange(_, "draw"):
                return Draw(((self.next_up, 1),))
            case Exchange(_, "luck"):
                return Reply(self.next_up)
        for seat in self.order:
            if self._may_have_to_lay(seat):
                return Reply(seat)
        empty = [seat for seat in self.order if not self.counts[seat] and seat not in self.gone]
        if empty and self.rules[END] != "books":
            return Over(Phrase("play.first-out", seat=empty[0]))
        if not self.pond and self.rules[END] == "first-empty":
            return Over(Phrase("play.first-empty"))
        if empty and self.pond:
            return Draw(((empty[0], min(self.rules[REFILL], self.pond)),))
        return Decide(self.turn)

    def _may_have_to_lay(self, seat: int) -> bool:
        news, count = self.news[seat] & self.in_play, self.counts[seat]
        return bool(count and news & self.dead) or bool(news and count >= self.rules[BOOK])

    def drawn(self, counts: tuple[tuple[int, int], ...]) -> Outcome:
        drawers = dict(counts)
        game = replace(
            self,
            counts=self._counts_after(*counts),
            pond=self.pond - sum(drawers.values()),
            is_dealt=True,
            news=tuple(self.in_play if seat in drawers else news for seat, news in enumerate(self.news)),
        )
        if not self.is_dealt:
            return Outcome(game, tuple(Dealt(seat, count) for seat, count in counts))
        if self.exchange is None:
            return Outcome(game, tuple(Drew(seat, count, refill=True) for seat, count in counts))
        if self.rules[LUCKY] or self.rules[BOOK_TURN]:
            return Outcome(replace(game, exchange=Exchange(self.exchange.ask, "luck")))
        return Outcome(game._after_miss(self.exchange.ask), (Drew(self.next_up, 1),))

    def leave(self, seats: Sequence[int]) -> Outcome:
        exchange, events = self.exchange, list[Event](map(Left, seats))
        if exchange and self.next_up in seats:
            if exchange.awaits == "luck":  # the draw happened, and its event was waiting for the lay
                events.insert(0, Drew(self.next_up, 1))
            exchange = None
        elif exchange and exchange.awaits == "answer" and exchange.ask.target in seats:
            exchange = None
        pond = self.pond + sum(self.counts[seat] for seat in seats)
        game = replace(
            self,
            counts=self._counts_after(*((seat, -self.counts[seat]) for seat in seats)),
            pond=pond,
            order=self._from(0),
            # Fixed now, or a player who was out would take the turn back on refilling.
            next_up=self.next_up if self.exchange else self.turn,
            exchange=exchange,
            has_fouled=self.owes_forfeit and self.next_up not in seats,
            gone=(*self.gone, *seats),
            is_restocking=pond > 0,
        )
        return Outcome(game, tuple(events))

    def restocked(self) -> "GoFish":
        return replace(self, is_restocking=False)

    def _after_miss(self, ask: Ask) -> "GoFish":
        left = self._from(self.next_up)[1]
        next_up = ask.target if self.rules[NEXT] == "asked" else left
        return replace(self, exchange=None, next_up=next_up)

    def _play(self, seat: int, move: Move) -> Outcome:
        if isinstance(self.due, Decide):
            self._check_kind(move)
            if isinstance(move, ForfeitCard):
                return self._forfeit(seat, move.card)
            if isinstance(move, Ask):
                return self._ask(seat, move)
            if isinstance(move, Foul) and self.rules[FOUL] != "refuse":
                return self._foul(seat, move.rank)
            raise IllegalMove("illegal.only-asks")
        if self.exchange and self.exchange.awaits == "answer":
            if isinstance(move, Answer):
                return self._answer(self.exchange.ask, move.cards)
        elif isinstance(move, Lay):
            return self._lay(seat, move)
        raise IllegalMove("illegal.wrong-reply")

    def _check_kind(self, decision: Move) -> None:
        if self.owes_forfeit != isinstance(decision, ForfeitCard):
            raise IllegalMove("illegal.must-forfeit" if self.owes_forfeit else "illegal.no-forfeit")

    def _check_rank(self, rank: Rank) -> None:
        if not 0 <= rank <= JOKER:
            raise IllegalMove("illegal.no-such-rank")
        if not RANKS[rank] & self.rules.deck:
            raise IllegalMove("illegal.not-in-deck", rank=rank)

    def _check_form(self, seat: int, ask: Ask) -> None:
        """What must be right before an ask can even be a foul."""
        self._check_target(seat, ask.target)
        if isinstance(ask, AskCard):
            self._check_card(ask.card)
        self._check_rank(asked_rank(ask))
        if asked_rank(ask) == JOKER:
            if isinstance(ask, AskCard):
                raise IllegalMove("illegal.joker-by-card")
        elif isinstance(ask, AskCard) and self.rules[ASK] == "rank":
            raise IllegalMove("illegal.ask-by-rank", rank=asked_rank(ask))
        elif isinstance(ask, AskRank) and self.rules[ASK] == "card":
            raise IllegalMove("illegal.ask-by-card")

    def _ask(self, seat: int, ask: Ask) -> Outcome:
        self._check_form(seat, ask)
        rank = asked_rank(ask)
        claims = [holds_some(RANKS[rank], Phrase("illegal.rank-not-held", rank=rank))]
        lie = Phrase("deed.false-ask", rank=rank)
        if isinstance(ask, AskCard):
            self._check_in_play(ask.card)
            claims.append(lacks(ask.card))
            lie = Phrase("deed.false-card-ask", card=ask.card)
        others = (other for other in self._from(seat)[1:] if other != ask.target)
        game = replace(
            self,
            next_up=seat,
            exchange=Exchange(ask, "answer"),
            order=(seat, ask.target, *others),
            has_fouled=False,
        )
        return Outcome(game, (Asked(seat, ask),), tuple(claims), lie=lie)

    def _foul(self, seat: int, rank: Rank) -> Outcome:
        self._check_rank(rank)
        owes = self.rules[FOUL] == "forfeit"
        return Outcome(
            replace(self, next_up=seat if owes else self._from(seat)[1], has_fouled=owes),
            (Fouled(seat, rank),),
            (holds_none(RANKS[rank]),),
            lie=Phrase("deed.false-foul", rank=rank),
        )

    def _forfeit(self, seat: int, card: Card) -> Outcome:
        self._check_in_play(card)
        counts, left = self._counts_after((seat, -1)), self._from(seat)[1]
        game = replace(self, counts=counts, pond=self.pond + 1, next_up=left, has_fouled=False)
        lie = Phrase("deed.false-forfeit", card=card)
        return Outcome(game, (Forfeited(seat, 1 << card),), leaving=1 << card, receiver=POND, lie=lie)

    def _answer(self, ask: Ask, cards: Cards) -> Outcome:
        asker, wanted, count = self.next_up, asked_cards(ask), cards.bit_count()
        if not cards:
            game = replace(self, exchange=Exchange(ask, "draw")) if self.pond else self._after_miss(ask)
            lie = Phrase("deed.false-go-fish", wanted=asked_phrase(ask))
            return Outcome(game, (Missed(ask.target),), (holds_none(wanted),), lie=lie)
        if cards & ~(wanted & self.in_play):
            raise IllegalMove("illegal.wrong-cards")
        if self.rules[GIVE] == "one" and count > 1:
            raise IllegalMove("illegal.one-card")
        gives_all = self.rules[GIVE] == "all" and isinstance(ask, AskRank)
        game = replace(
            self,
            exchange=None,
            counts=self._counts_after((ask.target, -count), (asker, count)),
            news=tuple(news | cards if seat == asker else news for seat, news in enumerate(self.news)),
        )
        return Outcome(
            game,
            (Gave(ask.target, asker, cards),),
            (Claim(wanted, count),) if gives_all else (),
            leaving=cards,
            receiver=asker,
            lie=Phrase("deed.false-handover", form="all" * gives_all, cards=cards, wanted=asked_phrase(ask)),
        )

    def _lay(self, seat: int, lay: Lay) -> Outcome:
        game, events, claims = self._luck(seat, lay)
        size, live = self.rules[BOOK], self.in_play & ~self.dead
        if lay.dead & ~self.dead:
            raise IllegalMove("illegal.not-dead")
        check_books(lay.books, size, live)
        leaving = lay.dead | sum(lay.books)
        if leaving.bit_count() > self.counts[seat]:
            raise IllegalMove("illegal.too-many")

        claims.append(holds_none(self.dead & ~lay.dead))
        claims += book_claims(
            lay.books, size, live, self.counts[seat] - lay.dead.bit_count(), self.news[seat]
        )
        between = [game] * len(events)
        laid_down: list[Booked | Discarded] = [Discarded(seat, lay.dead)] if lay.dead else []
        laid_down += (Booked(seat, book, self._keeps_turn(lay)) for book in lay.books)
        for laid in laid_down:
            events.append(laid)
            between.append(game := game._without(laid))
        killed = sum(RANKS[book_rank(book)] & ~book for book in lay.books if book & JOKERS)
        news = tuple(0 if other == seat else news | killed for other, news in enumerate(self.news))
        game = replace(game, dead=self.dead & ~lay.dead | killed, news=news)
        return Outcome(game, tuple(events), tuple(claims), leaving, None, self._lie_in(lay), tuple(between))

    def _without(self, laid: Booked | Discarded) -> "GoFish":
        return replace(
            self,
            counts=self._counts_after((laid.seat, -laid.cards.bit_count())),
            in_play=self.in_play & ~laid.cards,
            books=(*self.books, laid) if isinstance(laid, Booked) else self.books,
        )

    def _keeps_turn(self, lay: Lay) -> bool:
        """By `book-turn` alone. The hand had no book before the draw, so the drawn card made any there is."""
        return bool(self.rules[BOOK_TURN] and self.exchange and lay.books and not lay.lucky)

    @property
    def _lucky_cards(self) -> Cards:
        return asked_cards(self.exchange.ask) & self.in_play if self.exchange and self.rules[LUCKY] else 0

    def _luck(self, seat: int, lay: Lay) -> tuple["GoFish", list[Event], list[Claim]]:
        """The part of a lay that says whether the card just drawn was the one asked for."""
        wanted, lucky = self._lucky_cards, lay.lucky
        if lucky & ~wanted or lucky.bit_count() > 1:
            raise IllegalMove("illegal.not-lucky")
        if self.exchange is None:
            return self, [], []
        if lucky:
            caught = Drew(seat, 1, lucky=True, cards=lucky)
            return replace(self, exchange=None), [caught], [Claim(lucky, 1, about_drawn=True)]
        game = replace(self, exchange=None) if self._keeps_turn(lay) else self._after_miss(self.exchange.ask)
        return game, [Drew(seat, 1)], [Claim(wanted, 0, about_drawn=True)]

    def _lie_in(self, lay: Lay) -> Phrase:
        """One proof covers the whole lay, so a failure shows only that one of these happened."""
        lie = Phrase("deed.hidden-book")
        for key, is_possible in {
            "deed.dead-card": self.dead,
            "deed.false-book": lay.books,
            "deed.hidden-luck": self._lucky_cards and not lay.lucky,
            "deed.false-luck": lay.lucky,
        }.items():
            if is_possible:
                lie = Phrase("deed.either", first=Phrase(key), rest=lie)
        return lie

    def reply(self, hand: Cards, drawn: Cards, random: Random) -> Move:
        if self.exchange and self.exchange.awaits == "answer":
            held = hand & asked_cards(self.exchange.ask)
            return Answer(1 << random.choice(each(held)) if held and self.rules[GIVE] == "one" else held)
        books = books_in(hand & ~self.dead, self.rules[BOOK], random)
        return Lay(drawn & self._lucky_cards, hand & self.dead, books)

    def choices(self, seat: int, hand: Cards) -> list[Play]:
        if self.owes_forfeit and seat == self.turn:
            return [ForfeitCard(card) for card in each(hand)]
        return self._asks(seat, hand, self.in_play & ~hand)

    def _asks(self, seat: int, of_ranks: Cards, wanted: Cards) -> list[Play]:
        targets = [other for other, count in enumerate(self.counts) if count and other != seat]
        asks: list[Play] = []
        for rank in ranks_in(of_ranks):
            if self.rules[ASK] == "rank" or rank == JOKER:
                asks += (AskRank(target, rank) for target in targets)
            else:
                cards = each(RANKS[rank] & wanted)
                asks += (AskCard(target, card) for card in cards for target in targets)
        return asks

    def offers(self, seat: int, hand: Cards) -> list[Play]:
        lacking = sum(cards for cards in RANKS if not cards & hand) & self.rules.deck
        fouls = (
            self._asks(seat, lacking, lacking)
            if self.rules[FOUL] != "refuse" and not self.owes_forfeit
            else []
        )
        return [*self.choices(seat, hand), *fouls]

    def prepare(self, seat: int, hand: Cards, wish: Wish) -> Move:
        if not isinstance(wish, Ask | ForfeitCard):
            raise IllegalMove("illegal.only-asks")
        if self.due != Decide(seat):
            raise self._not_now(seat)
        self._check_kind(wish)
        if isinstance(wish, Ask):
            self._check_form(seat, wish)
            if self.rules[FOUL] != "refuse" and not hand & RANKS[asked_rank(wish)]:
                return Foul(asked_rank(wish))
        self._check_against(hand, self.play(seat, wish))
        return wish
