"""Every game and option, declared once. Help, the lobby, the terms and validation all read this."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from p2pfish.cards import HALF_SUITS, JOKERS, STANDARD_DECK, Cards
from p2pfish.problem import UsageProblem

Value: TypeAlias = bool | int | str

LARGEST_NUMBER = 999
_SWITCH_WORDS = {"yes": "on", "true": "on", "no": "off", "false": "off"}


class RuleError(UsageProblem):
    """An unknown game, option or value, or a combination that can't be played."""


def spell(value: Value) -> str:
    """A value as it is typed, and as it stands in the terms."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


@dataclass(frozen=True)
class Choice:
    """An option with a few values, each with its meaning. The first is the default."""

    name: str
    title: str
    meanings: Mapping[Value, str]

    @property
    def accepted(self) -> str:
        return ", ".join(map(spell, self.meanings))

    def default(self, seats: int) -> Value:
        return next(iter(self.meanings))

    def parse(self, text: str) -> Value | None:
        text = _SWITCH_WORDS.get(text, text)
        return next((value for value in self.meanings if spell(value) == text), None)

    def meaning(self, value: Value) -> str:
        return self.meanings[value]

    def help(self) -> list[tuple[str, str]]:
        return [(f"{self.name}={spell(value)}", meaning) for value, meaning in self.meanings.items()]


@dataclass(frozen=True)
class Number:
    """An option that is a count of cards, whose default depends on the size of the table."""

    name: str
    title: str
    template: str
    usual: str
    default: Callable[[int], int]
    accepted = f"a number from 1 to {LARGEST_NUMBER}"

    def parse(self, text: str) -> Value | None:
        is_number = text.isascii() and text.isdigit() and len(text) < 10
        return int(text) if is_number and 1 <= int(text) <= LARGEST_NUMBER else None

    def meaning(self, value: Value) -> str:
        return self.template.format(value)

    def help(self) -> list[tuple[str, str]]:
        return [(f"{self.name}=N", f"{self.meaning('N')} ({self.usual})")]


Option: TypeAlias = Choice | Number


@dataclass(frozen=True)
class GameKind:
    name: str
    title: str
    usual_seats: int
    options: tuple[Option, ...]  # terms list them in this order, so a new one comes last
    fewest_settings: int  # that terms may list; frozen, since the oldest records list this many
    deck: Callable[["Rules"], Cards]
    check: Callable[["Rules"], None]  # raises RuleError for a combination that can't be played
    has_teams: bool = False


@dataclass(frozen=True)
class Rules:
    """A game, a number of seats and a value for every option. Build one with `make_rules`."""

    kind: GameKind = field(repr=False)
    seats: int
    values: Mapping[str, Value]

    def __getitem__(self, name: str) -> Value:
        return self.values[name]

    def __reduce__(self) -> tuple[object, ...]:
        """Rules go to another process by name, since a kind holds functions."""
        return make_rules, (self.kind.name, self.seats, self.settings())

    def number(self, name: str) -> int:
        return int(self.values[name])

    @property
    def deck(self) -> Cards:
        return self.kind.deck(self)

    def settings(self) -> tuple[str, ...]:
        """As a game's terms list them: every option, in order."""
        return tuple(map(self._setting, self.kind.options))

    def house_rules(self) -> list[tuple[str, str]]:
        """Each setting that differs from the standard game, with its meaning."""
        return [
            (self._setting(option), option.meaning(self[option.name]))
            for option in filter(self._differs, self.kind.options)
        ]

    def _setting(self, option: Option) -> str:
        return f"{option.name}={spell(self[option.name])}"

    def _differs(self, option: Option) -> bool:
        return self[option.name] != option.default(self.seats)

    def for_seats(self, seats: int) -> "Rules":
        """The same house rules at a table of another size. Raises RuleError."""
        return make_rules(self.kind.name, seats, [setting for setting, _ in self.house_rules()])


def _check_go_fish(rules: Rules) -> None:
    if not 2 <= rules.seats <= 6:
        raise RuleError(f"Go Fish takes 2 to 6 seats, not {rules.seats}.")
    if rules["jokers"] and rules["book"] == 2:
        raise RuleError("Jokers can't be played with pairs (book=2).", "Leave out one of the two rules.")
    needed, size = rules.number("deal") * rules.seats, rules.deck.bit_count()
    if needed > size:
        raise RuleError(
            f"A deal of {rules['deal']} to {rules.seats} seats takes {needed} cards, of only {size}.",
            f"Use deal={size // rules.seats} or less.",
            f"Start each hand with {size // rules.seats} or fewer.",
        )


def _check_fish(rules: Rules) -> None:
    if rules.seats not in ((6,) if rules["deck"] == 54 else (4, 6, 8)):
        raise RuleError(
            f"Fish can't be played with {rules.seats} seats and deck={rules['deck']}.",
            "It takes 6 seats, or 4, 6 or 8 with --rule deck=48.",
            "It takes 6 seats, or 4, 6 or 8 with the deck that has no eights.",
        )


_FULL_HISTORY: dict[Value, str] = {"full": "the screen keeps everything that was said"}
_LAST_HISTORY: dict[Value, str] = {"last": "the screen shows only the last question"}

GO_FISH = GameKind(
    name="go-fish",
    title="Go Fish",
    usual_seats=2,
    options=(
        Choice("book", "Books", {4: "a book is four of a rank", 2: "a book is a pair"}),
        Choice(
            "ask", "Asking", {"rank": "ask for a rank", "card": "ask for one card, of a rank that you hold"}
        ),
        Choice(
            "give",
            "Catches",
            {"all": "a catch takes every card of the rank", "one": "a catch takes one card"},
        ),
        Choice("jokers", "Jokers", {False: "no jokers", True: "two wild jokers"}),
        Choice(
            "tie",
            "Ties",
            {
                "shared": "tied players share the win",
                "last-loses": "of those tied, whoever booked last drops out",
                "first-wins": "of those tied, whoever booked first wins",
            },
        ),
        Choice(
            "foul",
            "Fouls",
            {
                "refuse": "an ask for a rank that you lack is refused",
                "lose-turn": "an ask for a rank that you lack loses the turn",
            },
        ),
        Choice(
            "next",
            "Who is next",
            {"left": "after a miss the next seat plays", "asked": "after a miss the player asked plays"},
        ),
        Choice(
            "lucky",
            "Lucky catches",
            {True: "a lucky catch is shown and keeps the turn", False: "no lucky catches"},
        ),
        Number(
            "deal",
            "First hand",
            "each hand starts with {}",
            "7, or 5 for four or more",
            lambda n: 7 if n <= 3 else 5,
        ),
        Number(
            "refill", "New hand", "an empty hand draws {}", "5, or 7 for two", lambda n: 7 if n == 2 else 5
        ),
        Choice("history", "Memory", _FULL_HISTORY | _LAST_HISTORY),
    ),
    fewest_settings=11,
    deck=lambda rules: STANDARD_DECK | (JOKERS if rules["jokers"] else 0),
    check=_check_go_fish,
)

FISH = GameKind(
    name="fish",
    title="Fish",
    usual_seats=6,
    options=(
        Choice(
            "deck",
            "Deck",
            {54: "nine half-suits, for 6 seats", 48: "no eights or jokers, for 4, 6 or 8 seats"},
        ),
        Choice(
            "declare",
            "Declaring",
            {"any-time": "declare on anyone's turn", "turn": "declare only on your own turn"},
        ),
        Choice(
            "misdeclare",
            "Mistakes",
            {
                "opponents": "a wrong declaration scores for the other team",
                "cancel": "nobody scores if a team misplaces its own six",
            },
        ),
        Choice(
            "finish",
            "The end",
            {"majority": "stop at a majority of the half-suits", "all": "play every half-suit"},
        ),
        Choice("history", "Memory", _LAST_HISTORY | _FULL_HISTORY),
    ),
    fewest_settings=5,
    deck=lambda rules: sum(HALF_SUITS[: rules.number("deck") // 6]),
    check=_check_fish,
    has_teams=True,
)

GAMES = {kind.name: kind for kind in (GO_FISH, FISH)}


def find_game(name: str) -> GameKind:
    wanted = squashed(name)
    for kind in GAMES.values():
        if squashed(kind.name) == wanted:
            return kind
    raise RuleError(f"There is no game called {name[:40]!r}.", f"The games are {', '.join(GAMES)}.")


def make_rules(game: str, seats: int, settings: Iterable[str] = ()) -> Rules:
    """Rules from settings as people type them: `book=2`, `Jokers`, `tie = last-loses`."""
    kind = find_game(game)
    chosen: dict[str, Value] = {}
    for setting in settings:
        name, value = _parse_setting(kind, setting)
        if chosen.setdefault(name, value) != value:
            raise RuleError(f"The rule {name} is given as both {spell(chosen[name])} and {spell(value)}.")
    values = {option.name: chosen.get(option.name, option.default(seats)) for option in kind.options}
    rules = Rules(kind, seats, values)
    kind.check(rules)
    return rules


def _parse_setting(kind: GameKind, setting: str) -> tuple[str, Value]:
    name, equals, text = (part.strip() for part in setting.casefold().partition("="))
    option = next((option for option in kind.options if option.name == name), None)
    if option is None:
        names = ", ".join(option.name for option in kind.options)
        raise RuleError(f"{kind.title} has no rule called {name[:40]!r}.", f"Its rules are {names}.")
    value = option.parse("-".join(text.replace("_", " ").split()) if equals else "on")
    if value is None:
        cause = f"The rule {name} can't be {text[:40]!r}." if text else f"The rule {name} needs a value."
        raise RuleError(cause, f"It takes {option.accepted}.")
    return name, value


def squashed(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
