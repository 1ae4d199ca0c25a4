"""Tables before the deal, as the page shows them: those nearby, a lobby, and the choices for a new one."""

from contextlib import suppress

from p2pfish.app.nearby.tables import Sighting
from p2pfish.rules.options import FISH, GAMES, GO_FISH, Choice, GameKind, Option, RuleError, make_rules, spell
from p2pfish.telling.findings import disclosures
from p2pfish.telling.guide import PITCHES
from p2pfish.view.board import Json
from p2pfish.view.story import person_json, rules_json
from p2pfish.view.updates import LobbyView

_LARGEST_TABLE = 8
_PRESETS = [
    {"title": "Classic", "about": "Go Fish as everybody knows it.", "game": GO_FISH.name, "seats": 4},
    {
        "title": "Small children",
        "about": "Pairs, easy bots, a slow pace and large cards.",
        "game": GO_FISH.name,
        "seats": 3,
        "values": {"book": "2"},
        "level": "easy",
        "look": {"pace": "slow", "large_cards": True},
    },
    {"title": "Fish", "about": "Two teams of three, and a test of memory.", "game": FISH.name, "seats": 6},
]


def lobby_json(lobby: LobbyView) -> Json:
    return {
        "table": lobby.table,
        "rules": rules_json(lobby.rules),
        "people": [
            {**person_json(person), "is_known": person.name in lobby.known} for person in lobby.people
        ],
        "disclosures": disclosures(lobby.people),
        "held": lobby.held,
        "free": lobby.free_seats,
        "teams": [
            [person.name for person in lobby.people if lobby.team_of(person.name) == team] for team in (0, 1)
        ],
        "allows_guests": lobby.allows_guests,
    }


def sighting_json(table: Sighting) -> Json:
    return {
        "name": table.name,
        "address": table.address,
        "free": table.free_seats,
        "is_private": table.is_private,
        "is_reachable": not table.trouble,
        "trouble": table.trouble_for_page,
        "lobby": lobby_json(table.lobby) if table.lobby else None,
    }


def _option_json(option: Option) -> Json:
    about = {"name": option.name, "title": option.title}
    if isinstance(option, Choice):
        values = [{"value": spell(value), "meaning": meaning} for value, meaning in option.meanings.items()]
        return {**about, "values": values}
    return {**about, "meaning": option.meaning("this many cards"), "usual": option.usual}


def _sizes(kind: GameKind) -> list[Json]:
    """Each possible number of seats, with the option that it takes, if any."""
    choices = [option for option in kind.options if isinstance(option, Choice)]
    needs = [{}, *({option.name: spell(value)} for option in choices for value in option.meanings)]
    sizes = []
    for seats in range(2, _LARGEST_TABLE + 1):
        for need in needs:
            with suppress(RuleError):
                make_rules(kind.name, seats, [f"{name}={value}" for name, value in need.items()])
                sizes.append({"seats": seats, "needs": need})
                break
    return sizes


def catalogue_json() -> Json:
    games = [
        {
            "name": kind.name,
            "title": kind.title,
            "pitch": PITCHES[kind.name],
            "with_bots": kind.usual_seats if kind.has_teams else 3,  # the seats of a game in one click
            "sizes": _sizes(kind),
            "options": [_option_json(option) for option in kind.options],
        }
        for kind in GAMES.values()
    ]
    return {"games": games, "presets": _PRESETS}
