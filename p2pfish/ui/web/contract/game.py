"""What never changes in a game: its rules and its people."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from p2pfish.cards import CARD_CODES, Card, Cards, Faces, as_held, rank_of
from p2pfish.rules.options import MISDECLARE, Rules
from p2pfish.table.people import Person
from p2pfish.telling.basics import basics
from p2pfish.telling.findings import disclosures, role
from p2pfish.telling.proofs import group_name
from p2pfish.wire.evening import Style
from p2pfish.words.card_names import card_in_words, rank_word
from p2pfish.words.phrase import say
from p2pfish.words.voice import Voice, current_voice


class Json(Struct, frozen=True):
    """Something that a page is sent."""


class PersonJson(Json, frozen=True):
    name: str
    fingerprint: str
    kind: str
    run_by: str | None
    role: str


class RulesJson(Json, frozen=True):
    title: str
    seats: int
    teams: list[str] | None  # their letters; in a game, that of the even seats first
    point: str  # what a score counts
    asks_for_cards: bool
    questions_shown: int | None
    mistake: str  # what a wrong declaration costs
    basics: list[str]
    options: list[tuple[str, str]]  # each with its title and its meaning
    house_rules: list[str]


class GroupJson(Json, frozen=True):
    """A rank, or a half-suit."""

    name: str
    cards: list[str]
    card_names: list[str]


class StyleJson(Json, frozen=True):
    faces: Faces
    is_for_children: bool
    badges: tuple[tuple[str, int], ...]


class GameJson(Json, frozen=True):
    rules: RulesJson
    people: list[PersonJson]  # by their first seats, and then any substitutes
    disclosures: list[str]
    words: Sequence[str]
    teams: list[int] | None  # by seat
    groups: list[GroupJson]
    style: StyleJson


def person_json(person: Person) -> PersonJson:
    return PersonJson(**vars(person), role=role(person))


def rules_json(rules: Rules, team_letters: str = "ab") -> RulesJson:
    return RulesJson(
        str(rules.kind.title),
        rules.seats,
        teams=list(team_letters.upper()) if rules.teams else None,
        point=rules.point,
        asks_for_cards=rules.asks_for_cards,
        questions_shown=rules.questions_shown,
        mistake=say("rules.mistake", form=rules.has(MISDECLARE, "cancel") and "cancel"),
        basics=basics(rules),
        options=[(say(f"option.{o.name}"), str(o.meaning(rules.values[o.name]))) for o in rules.kind.options],
        house_rules=[str(meaning) for _, meaning in rules.house_rules()],
    )


def style_json(style: Style) -> StyleJson:
    return StyleJson(style.faces, style.is_for_children, style.badges)


def _groups(groups: Sequence[Cards], shows_suits: bool) -> list[GroupJson]:
    def name(card: Card) -> str:
        return card_in_words(card) if shows_suits else rank_word(rank_of(card))

    return [
        GroupJson(group_name(cards), [CARD_CODES[card] for card in held], list(map(name, held)))
        for cards in groups
        for held in [as_held(cards)]
    ]


def game_json(
    rules: Rules, people: Sequence[Person], words: Sequence[str], team_letters: str, style: Style
) -> GameJson:
    """Every page is sent it with each change of its state."""
    return _game(rules, tuple(people), tuple(words), team_letters, style, current_voice())


@lru_cache(16)
def _game(
    rules: Rules, people: Sequence[Person], words: Sequence[str], team_letters: str, style: Style, _: Voice
) -> GameJson:
    teams = [team for seat in range(rules.seats) if (team := rules.team_at(seat)) is not None]
    groups = _groups(rules.groups, style.faces == "cards" or rules.asks_for_cards)
    everyone = [person_json(person) for person in people]
    return GameJson(
        rules_json(rules, team_letters),
        everyone,
        disclosures(people),
        words,
        teams or None,
        groups,
        style_json(style),
    )
