"""Every game and option, declared once. Help, the lobby, the terms and validation all read this."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, overload

from p2pfish.cards import JOKER, JOKERS, LAYOUTS, RANKS, Card, Cards, mask_of
from p2pfish.problem import UsageProblem
from p2pfish.rules.option_types import ALL, Choice, Number, Option, V, Value, Values, spell
from p2pfish.words.phrase import Phrase


class RuleError(UsageProblem):
    """An unknown game, option or value, or a combination that can't be played."""


def _fitted(usual: int, seats: int, chosen: Values) -> int:
    """Hands of a default size take at most half of a short deck, so that there is a pond."""
    ranks = int(chosen.get(RANK_COUNT.name, JOKER))
    return usual if ranks == JOKER else min(usual, 2 * ranks // max(seats, 1))


BOOK = Choice("book", (4, 2))
ASK = Choice[Literal["rank", "card"]]("ask", ("rank", "card"))
GIVE = Choice[Literal["all", "one"]]("give", ("all", "one"))
WILD = Choice("jokers", (False, True))
TIE = Choice[Literal["shared", "last-loses", "first-wins"]]("tie", ("shared", "last-loses", "first-wins"))
FOUL = Choice[Literal["refuse", "lose-turn", "forfeit"]]("foul", ("refuse", "lose-turn", "forfeit"))
NEXT = Choice[Literal["left", "asked"]]("next", ("left", "asked"))
LUCKY = Choice("lucky", (True, False))
DEAL = Number("deal", lambda seats, chosen: _fitted(7 if seats <= 3 else 5, seats, chosen), takes_all=True)
REFILL = Number("refill", lambda seats, chosen: _fitted(7 if seats == 2 else 5, seats, chosen))
HISTORY = Choice[Literal["full", "last", "two"]]("history", ("full", "last"))
RANK_COUNT = Number("ranks", lambda seats, chosen: JOKER, least=4, most=JOKER)
END = Choice[Literal["books", "first-out", "first-empty"]]("end", ("books", "first-out", "first-empty"))
BOOK_TURN = Choice("book-turn", (False, True))
DECK = Choice("deck", (54, 48))
DECLARE = Choice[Literal["any-time", "turn"]]("declare", ("any-time", "turn"))
MISDECLARE = Choice[Literal["opponents", "cancel"]]("misdeclare", ("opponents", "cancel"))
FINISH = Choice[Literal["majority", "all"]]("finish", ("majority", "all"))
BLUFF = Choice("bluff", (False, True))
WITHOUT = Choice("without", (8, 7, 2))
HIGH = Choice[Literal["single", "double"]]("high", ("single", "double"))
REWARD = Choice[Literal["none", "turn"]]("reward", ("none", "turn"))


@dataclass(frozen=True)
class GameKind:
    name: str
    usual_seats: int
    options: tuple[Option, ...]  # terms list them in this order, so a new one comes last
    fewest_settings: int  # that terms may list; frozen, since the oldest records list this many
    groups: Callable[["Rules"], tuple[Cards, ...]]
    check: Callable[["Rules"], None]  # raises RuleError for a combination that can't be played
    teams: int = 0
    has_chat: bool = True
    has_declarations: bool = False

    @property
    def title(self) -> Phrase:
        return Phrase("rules.title", form=self.name)

    def seats_for(self, players: int) -> int:
        """The usual table for so many. Teams have their size, and any other table grows to fit."""
        return self.usual_seats if self.teams else max(self.usual_seats, players)


@dataclass(frozen=True)
class Rules:
    """A game, a number of seats and a value for every option. Build one with `make_rules`."""

    kind: GameKind = field(repr=False)
    seats: int
    values: Values
    typed: frozenset[str] = field(default=frozenset(), compare=False)  # options that their maker named

    @overload
    def __getitem__(self, option: Choice[V]) -> V: ...
    @overload
    def __getitem__(self, option: Number) -> int: ...
    def __getitem__(self, option: Option) -> Any:
        value = self.values[option.name]
        return self.deck.bit_count() // self.seats if option is DEAL and value == ALL else value

    def has(self, option: Choice[V], value: V) -> bool:
        """False in a game without that option."""
        return self.values.get(option.name) == value

    def __hash__(self) -> int:
        return hash((self.seats, frozenset(self.values.items())))

    def __reduce__(self) -> tuple[object, ...]:
        """Rules go to another process by name, since a kind holds functions."""
        return make_rules, (self.kind.name, self.seats, self.settings())

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each. There are none where everybody plays alone."""
        return tuple(tuple(range(team, self.seats, self.kind.teams)) for team in range(self.kind.teams))

    def team_at(self, seat: int) -> int | None:
        return seat % self.kind.teams if self.kind.teams else None

    def mates(self, seat: int) -> list[int]:
        return [other for team in self.teams if seat in team for other in team if other != seat]

    @property
    def team_size(self) -> int:
        return max(map(len, self.teams), default=0)

    @cached_property
    def groups(self) -> tuple[Cards, ...]:
        """The deck, by rank or by half-suit. To ask for a card, a player must hold one of its group."""
        return self.kind.groups(self)

    def group_of(self, card: Card) -> int:
        """Its number among the groups. The card must be one of the deck."""
        return next(number for number, group in enumerate(self.groups) if group >> card & 1)

    @property
    def half_suits(self) -> tuple[Cards, ...]:
        """None in a game without declarations."""
        return self.groups if self.kind.has_declarations else ()

    def half_suits_in(self, cards: Cards) -> list[int]:
        return [number for number, members in enumerate(self.half_suits) if members & cards]

    @property
    def breaks_ties(self) -> bool:
        return TIE in self.kind.options and self[TIE] != "shared"

    @property
    def point(self) -> str:
        """What a score counts."""
        if self.kind.has_declarations:
            return "point" if self[HIGH] == "double" else "half-suit"
        return "pair" if self[BOOK] == 2 else "book"

    def worth(self, half_suit: int) -> int:
        """The high half-suits have the odd numbers."""
        return 2 if self[HIGH] == "double" and half_suit % 2 else 1

    @cached_property
    def majority(self) -> int:
        """The least score that is more than half of all there is, in a game with half-suits."""
        return sum(map(self.worth, range(len(self.half_suits)))) // 2 + 1

    @property
    def questions_shown(self) -> int | None:
        """None for all of them."""
        return {"last": 1, "two": 2}.get(self[HISTORY])

    @property
    def asks_for_cards(self) -> bool:
        return not self.has(ASK, "rank")

    @cached_property
    def deck(self) -> Cards:
        return sum(self.groups)

    def settings(self) -> tuple[str, ...]:
        """As a game's terms list them: every option, in order."""
        return tuple(map(self._setting, self.kind.options))

    def house_rules(self) -> list[tuple[str, Phrase]]:
        """Each setting that differs from the standard game, with its meaning."""
        return [
            (self._setting(option), option.meaning(self.values[option.name]))
            for option in filter(self._differs, self.kind.options)
        ]

    def _setting(self, option: Option) -> str:
        return f"{option.name}={spell(self.values[option.name])}"

    def _differs(self, option: Option) -> bool:
        return self.values[option.name] != option.default(self.seats, self.values)

    def for_seats(self, seats: int) -> "Rules":
        """The same house rules at a table of another size. Raises RuleError."""
        return make_rules(self.kind.name, seats, self.choices())

    def choices(self) -> list[str]:
        """The house rules, and what was typed even though it is usual at this size."""
        options = self.kind.options
        return [
            self._setting(option) for option in options if self._differs(option) or option.name in self.typed
        ]


def _check_go_fish(rules: Rules) -> None:
    if not 2 <= (seats := rules.seats) <= 8:
        raise RuleError.of("rules.go-fish-seats", seats=seats)
    deal, size = rules[DEAL], rules.deck.bit_count()
    if rules[WILD] and rules[BOOK] == 2:
        raise RuleError.of("rules.wild-pairs")
    if deal * seats > size:
        raise RuleError.of(
            "rules.large-deal", deal=deal, seats=seats, needed=deal * seats, size=size, most=size // seats
        )
    if rules[END] == "first-empty" and deal * seats == size:
        raise RuleError.of("rules.no-pond")


def _check_fish(rules: Rules) -> None:
    if rules.seats not in ((6,) if rules[DECK] == 54 else (4, 6, 8)):
        raise RuleError.of("rules.fish-seats", seats=rules.seats, deck=rules[DECK])
    if rules[DECK] == 54 and rules[WITHOUT] != 8:
        raise RuleError.of("rules.full-deck")


GO_FISH = GameKind(
    name="go-fish",
    usual_seats=2,
    options=(
        BOOK,
        ASK,
        GIVE,
        WILD,
        TIE,
        FOUL,
        NEXT,
        LUCKY,
        DEAL,
        REFILL,
        HISTORY,
        RANK_COUNT,
        END,
        BOOK_TURN,
    ),
    fewest_settings=11,
    groups=lambda rules: RANKS[: rules[RANK_COUNT]] + (JOKERS,) * rules[WILD],
    check=_check_go_fish,
)

FISH = GameKind(
    name="fish",
    usual_seats=6,
    options=(
        DECK,
        DECLARE,
        MISDECLARE,
        FINISH,
        Choice(HISTORY.name, ("last", "full", "two")),
        BLUFF,
        WITHOUT,
        HIGH,
        REWARD,
    ),
    fewest_settings=5,
    groups=lambda rules: tuple(map(mask_of, LAYOUTS[rules[WITHOUT]][: rules[DECK] // 6])),
    check=_check_fish,
    teams=2,
    has_chat=False,  # teammates may not talk
    has_declarations=True,
)

GAMES = {kind.name: kind for kind in (GO_FISH, FISH)}


def find_game(name: str) -> GameKind:
    wanted = squashed(name)
    for kind in GAMES.values():
        if squashed(kind.name) == wanted:
            return kind
    raise RuleError.of("rules.no-such-game", typed=name[:40], games=GAMES)


def make_rules(game: str, seats: int, settings: Iterable[str] = ()) -> Rules:
    """Rules from settings as people type them: `book=2`, `Jokers`, `tie = last-loses`."""
    kind = find_game(game)
    chosen: dict[str, Value] = {}
    for setting in settings:
        name, value = parse_setting(kind, setting)
        if chosen.setdefault(name, value) != value:
            raise RuleError.of(
                "rules.two-values", option=name, first=spell(chosen[name]), second=spell(value)
            )
    values = {option.name: chosen.get(option.name, option.default(seats, chosen)) for option in kind.options}
    rules = Rules(kind, seats, values, frozenset(chosen))
    kind.check(rules)
    return rules


def parse_setting(kind: GameKind, setting: str) -> tuple[str, Value]:
    name, equals, text = (part.strip() for part in setting.casefold().partition("="))
    option = next((option for option in kind.options if squashed(option.name) == squashed(name)), None)
    if option is None:
        names = [option.name for option in kind.options]
        raise RuleError.of("rules.no-such-option", game=kind.title, typed=name[:40], options=names)
    value = option.parse("-".join(text.replace("_", " ").split()) if equals else "on")
    if value is None:
        key = "rules.no-such-value" if text else "rules.no-value"
        raise RuleError.of(key, option=option.name, typed=text[:40], accepted=option.accepted)
    return option.name, value


def squashed(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
