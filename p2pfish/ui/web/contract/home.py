"""The first screen: the tables nearby, past games, and the choices for a new table."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from p2pfish.app.history.left_tables import LeftTable
from p2pfish.app.history.past_games import PastGame
from p2pfish.app.nearby.tables import Sighting
from p2pfish.app.preferences import TableForm
from p2pfish.cards import Faces
from p2pfish.rules.option_types import Choice, Option, spell
from p2pfish.rules.options import GAMES, GameKind, RuleError, make_rules
from p2pfish.rules.presets import PRESETS, Preset
from p2pfish.telling.rulings import credited
from p2pfish.telling.table_names import table_title
from p2pfish.ui.web.contract.game import Json, RulesJson, rules_json
from p2pfish.words.phrase import say
from p2pfish.words.voice import Voice, current_voice, voice

_LARGEST_TABLE = 8


class SightingJson(Json, frozen=True):
    name: str
    address: str
    free: int
    kept: int  # for somebody who is away
    is_private: bool
    has_line: bool
    allows_watchers: bool
    trouble: str  # why it can't be reached
    rules: RulesJson | None


class PastGameJson(Json, frozen=True):
    key: str
    title: str
    started: str
    player: str
    seats: Sequence[str]
    winners: list[str]
    basis: str | None
    verdict: str
    has_record: bool
    can_resume: bool
    is_unfinished: bool


class LeftTableJson(Json, frozen=True):
    key: str
    name: str
    player: str
    played: int


class OptionJson(Json, frozen=True):
    name: str
    title: str
    values: list[tuple[str, str]] | None = None  # each with its meaning, unless it is a number
    meaning: str = ""
    usual: str = ""


class PresetJson(Json, frozen=True):
    name: str
    title: str
    about: str
    game: str
    seats: int
    values: dict[str, str]
    level: str
    faces: Faces
    bots: int
    is_for_children: bool


class KindJson(Json, frozen=True):
    name: str
    title: str
    pitch: str
    with_bots: int  # the seats of a game in one click
    sizes: list[tuple[int, dict[str, str]]]  # each possible number of seats, with any option that it takes
    options: list[OptionJson]
    presets: list[PresetJson]
    has_faces: bool


class HomeJson(Json, frozen=True):
    name: str
    problem: str
    lasting_problem: str  # which has to be mended
    news: str
    trouble: str  # with looking for tables
    tables: list[SightingJson]
    past: list[PastGameJson]
    left: list[LeftTableJson]
    last_table: TableForm | None
    games: list[KindJson]


def sighting_json(table: Sighting) -> SightingJson:
    rules = rules_json(table.front.rules) if table.front else None
    return SightingJson(
        table_title(table.name),
        table.address,
        table.free_seats,
        table.kept_seats,
        table.is_private,
        table.has_line,
        table.customs.allows_watchers and not table.trouble,
        str(table.trouble_for_page),
        rules,
    )


def left_table_json(table: LeftTable) -> LeftTableJson:
    return LeftTableJson(
        table.id, table_title(table.stored.lobby.table), table.stored.player, len(table.stored.folders)
    )


def past_game_json(game: PastGame) -> PastGameJson:
    summary = game.summary
    return PastGameJson(
        key=game.folder.path.name,
        title=game.title,
        started=summary.started.isoformat(),
        player=summary.player,
        seats=summary.seats,
        winners=[
            credited(name, summary.stand_ins)
            for seat, name in enumerate(summary.seats)
            if seat in summary.winners
        ],
        basis=summary.basis,
        verdict=summary.verdict,
        has_record=game.record is not None,
        can_resume=game.can_resume,
        is_unfinished=game.is_unfinished,
    )


def _option_json(option: Option) -> OptionJson:
    title = say(f"option.{option.name}")
    if isinstance(option, Choice):
        return OptionJson(option.name, title, [(spell(v), str(option.meaning(v))) for v in option.values])
    return OptionJson(
        option.name,
        title,
        None,
        str(option.meaning(say("rules.so-many", form=option.name))),
        str(option.usual),
    )


def _sizes(kind: GameKind) -> Iterator[tuple[int, dict[str, str]]]:
    choices = [option for option in kind.options if isinstance(option, Choice)]
    needs = [{}, *({option.name: spell(value)} for option in choices for value in option.values)]
    for seats in range(2, _LARGEST_TABLE + 1):
        for need in needs:
            with suppress(RuleError):
                make_rules(kind.name, seats, [f"{name}={value}" for name, value in need.items()])
                yield seats, need
                break


def _preset_json(preset: Preset) -> PresetJson:
    values = dict(setting.split("=") for setting in preset.settings)
    words = str(preset.title), str(preset.about)
    return PresetJson(
        preset.name,
        *words,
        preset.kind.name,
        preset.seats,
        values,
        preset.level,
        preset.faces,
        preset.bots,
        preset.is_for_children,
    )


@voice(faces="cards")
def catalogue() -> list[KindJson]:
    return _catalogue(current_voice())


@cache
def _catalogue(_: Voice) -> list[KindJson]:
    return [
        KindJson(
            kind.name,
            str(kind.title),
            say("rules.pitch", form=kind.name),
            kind.seats_for(3),
            list(_sizes(kind)),
            [_option_json(option) for option in kind.options],
            [_preset_json(preset) for preset in PRESETS if preset.kind is kind],
            not kind.has_declarations,
        )
        for kind in GAMES.values()
    ]
