"""A page at a table. It is built from one seat's view, so it holds nothing that the seat may not know."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import msgspec

from p2pfish.app.evening.evening import Evening
from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.rules.moves import Declare
from p2pfish.table.seat.news import Notice, Said
from p2pfish.telling.absence import dropped_words, unaware_words
from p2pfish.telling.callers import caller_warnings, caller_words, locked_words
from p2pfish.telling.findings import disclosures
from p2pfish.telling.rulings import headline
from p2pfish.telling.scoreboard import own_placings
from p2pfish.telling.table_names import table_title
from p2pfish.ui.web.contract.coach import CoachJson, coach_json
from p2pfish.ui.web.contract.evening import EveningJson, evening_json
from p2pfish.ui.web.contract.findings import FindingsJson, findings_json
from p2pfish.ui.web.contract.frames import ShownJson, declarations_json
from p2pfish.ui.web.contract.game import (
    GameJson,
    Json,
    PersonJson,
    RulesJson,
    StyleJson,
    game_json,
    person_json,
    rules_json,
    style_json,
)
from p2pfish.ui.web.contract.home import KindJson, catalogue
from p2pfish.ui.web.contract.phones import PhonesJson
from p2pfish.ui.web.contract.status import StatusJson, status_json
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import Ending, TableOpened
from p2pfish.words.phrase import say
from p2pfish.words.voice import voice


class LobbyJson(Json, frozen=True):
    table: str
    rules: RulesJson
    people: list[PersonJson]  # the host first
    known: Sequence[str]
    away: Sequence[str]
    disclosures: list[str]
    held: Sequence[str]
    free: int
    teams: list[list[str]]
    allows_guests: bool
    game: str
    values: dict[str, str]  # of its house rules
    clock: int
    allows_hints: bool
    played: int
    is_playing: bool
    can_change: bool
    line: list[PersonJson]
    watchers: list[PersonJson]
    ready: Sequence[str]
    gone: Sequence[str]
    level: str
    style: StyleJson


class CallerJson(Json, frozen=True):
    person: PersonJson
    address: str
    words: str
    warnings: list[str]


class DoorJson(Json, frozen=True):
    callers: list[CallerJson]
    locked: str  # who is locked out for wrong codes


class AddressesJson(Json, frozen=True):
    candidates: list[str]
    chosen: str


class LineJson(Json, frozen=True):
    number: int
    name: str | None  # null for a notice
    text: str
    returned: Literal["declaration", "other", ""]  # a move of this seat's that has come back


class EndJson(FindingsJson, frozen=True):
    headline: str
    summary: str
    unaware: str
    winners: Sequence[int] = ()


class SeatJson(Json, frozen=True):
    name: str | None
    number: int  # of the game, at this table
    phase: Literal["connecting", "lobby", "dealing", "table"]
    lobby: LobbyJson | None
    warnings: Sequence[str]
    invitation: TableOpened | None
    game: GameJson | None
    you: int | None
    status: StatusJson | None
    declarations: list[ShownJson]
    lines: list[LineJson]
    why_not_chat: str
    end: EndJson | None
    evening: EveningJson
    coach: CoachJson | None = None
    owner: str | None = None  # of the computer, on a phone's page
    is_own: bool = False  # that phone is the owner's
    door: DoorJson | None = None  # this and the rest are for the owner alone
    games: list[KindJson] | None = None  # that the host can change to
    phones: PhonesJson | None = None  # and these for the owner's computer
    record: str | None = None
    addresses: AddressesJson | None = None


def lobby_page_json(lobby: LobbyView) -> LobbyJson:
    with voice(faces=lobby.style.faces):
        rules = rules_json(lobby.rules)
    return LobbyJson(
        table=table_title(lobby.table),
        rules=rules,
        people=[person_json(person) for person in lobby.people],
        known=lobby.known,
        away=lobby.away,
        disclosures=disclosures(lobby.people),
        held=lobby.held,
        free=lobby.free_seats,
        teams=[[p.name for p in lobby.people if lobby.team_of(p.name) == team] for team in (0, 1)],
        allows_guests=lobby.allows_guests,
        game=lobby.rules.kind.name,
        values=dict(setting.split("=") for setting, _ in lobby.rules.house_rules()),
        clock=lobby.customs.clock,
        allows_hints=lobby.customs.allows_hints,
        played=lobby.played,
        is_playing=lobby.is_playing,
        can_change=lobby.customs.games != 1,
        line=[person_json(person) for person in lobby.line],
        watchers=[person_json(person) for person in lobby.watchers],
        ready=lobby.ready,
        gone=lobby.gone,
        level=lobby.level,
        style=style_json(lobby.style),
    )


def door_json(door: DoorView) -> DoorJson:
    callers = [
        CallerJson(person_json(caller.person), caller.address, caller_words(caller), caller_warnings(caller))
        for caller in door.callers
    ]
    return DoorJson(callers, locked_words(door))


def owners_seat_json(view: TableView, evening: Evening) -> SeatJson:
    """At the computer or on their phone."""
    seat, own = seat_json(view, evening.name, evening_json(evening, evening.guests.own)), evening.view
    return msgspec.structs.replace(
        seat,
        lobby=seat.lobby and own.lobby and lobby_page_json(own.lobby),
        warnings=list(map(str, own.lobby.warnings)) if own.lobby else (),
        door=door_json(own.door),
        games=catalogue() if seat.evening.is_host and seat.lobby else None,
    )


def seat_json(view: TableView, name: str | None, evening: EveningJson) -> SeatJson:
    started, lobby = view.started, view.lobby
    return SeatJson(
        name=name,
        number=view.games,
        phase=view.phase,
        lobby=lobby_page_json(lobby) if lobby and (view.phase != "table" or view.ending) else None,
        warnings=list(map(str, lobby.warnings)) if lobby else (),
        invitation=view.opened and replace(view.opened, name=table_title(view.opened.name))
        if not view.is_in_game
        else None,
        game=game_json(started.rules, view.people, started.words, started.team_letters, view.style)
        if started
        else None,
        you=view.you,
        status=status_json(view, view.status) if view.status else None,
        declarations=declarations_json(view.story, view.you) if view.story else [],
        lines=[_line_json(*line) for line in view.lines],
        why_not_chat=str(view.why_not_chat or ""),
        end=_end_json(view.ending, view.you) if view.ending else None,
        evening=evening,
        coach=coach_json(view),
    )


def _line_json(number: int, line: Said | Notice) -> LineJson:
    if isinstance(line, Said):
        return LineJson(number, line.name, line.text, "")
    return LineJson(
        number,
        None,
        line.text,
        "declaration" if isinstance(line.returned, Declare) else "other" if line.returned else "",
    )


def _end_json(ending: Ending, you: int | None) -> EndJson:
    report = ending.report
    findings = findings_json(report, own_placings(report))
    if ending.is_put_away:
        words = say("evening.put-away"), say("evening.put-away-about")
        return EndJson(findings.verdict, "", "", [], [], findings.placings, *words, "")
    return EndJson(
        **msgspec.structs.asdict(findings),
        headline=say("ruling.headline", form="dropped") if ending.dropped_by else headline(report, you),
        summary=dropped_words(ending.dropped_by) or findings.result * bool(report.winners),
        unaware=unaware_words(ending.unaware),
        winners=report.winners,
    )
