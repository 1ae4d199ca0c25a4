"""What never changes in a game: its rules and its people."""

from collections.abc import Sequence

from msgspec import Struct

from p2pfish.cards import CARD_CODES, as_held
from p2pfish.rules.options import MISDECLARE, Rules
from p2pfish.table.people import Person
from p2pfish.telling.basics import basics
from p2pfish.telling.findings import disclosures, role
from p2pfish.telling.narration import team_name
from p2pfish.telling.proofs import group_name
from p2pfish.words.phrase import say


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
    team_names: list[str] | None  # in a game, that of the even seats first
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


class GameJson(Json, frozen=True):
    rules: RulesJson
    people: list[PersonJson]  # by their first seats, and then any substitutes
    disclosures: list[str]
    words: Sequence[str]
    teams: list[int] | None  # by seat
    groups: list[GroupJson]


def person_json(person: Person) -> PersonJson:
    return PersonJson(**vars(person), role=role(person))


def rules_json(rules: Rules, team_letters: str = "ab") -> RulesJson:
    return RulesJson(
        str(rules.kind.title),
        rules.seats,
        team_names=[team_name(team, team_letters) for team in range(len(rules.teams))] or None,
        point=rules.point,
        asks_for_cards=rules.asks_for_cards,
        questions_shown=rules.questions_shown,
        mistake=say("rules.mistake", form=rules.has(MISDECLARE, "cancel") and "cancel"),
        basics=basics(rules),
        options=[(say(f"option.{o.name}"), str(o.meaning(rules.values[o.name]))) for o in rules.kind.options],
        house_rules=[str(meaning) for _, meaning in rules.house_rules()],
    )


def game_json(rules: Rules, people: Sequence[Person], words: Sequence[str], team_letters: str) -> GameJson:
    teams = [team for seat in range(rules.seats) if (team := rules.team_at(seat)) is not None]
    groups = [
        GroupJson(group_name(cards), [CARD_CODES[card] for card in as_held(cards)]) for cards in rules.groups
    ]
    everyone = [person_json(person) for person in people]
    return GameJson(
        rules_json(rules, team_letters), everyone, disclosures(people), words, teams or None, groups
    )
