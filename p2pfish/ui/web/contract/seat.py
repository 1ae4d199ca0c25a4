"""A page at a table. It is built from one seat's view, so it holds nothing that the seat may not know."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.table.seat.news import Said
from p2pfish.telling.absence import dropped_words, unaware_words
from p2pfish.telling.callers import caller_warnings, caller_words, locked_words
from p2pfish.telling.findings import disclosures
from p2pfish.telling.rulings import headline
from p2pfish.telling.scoreboard import own_standings
from p2pfish.ui.web.contract.findings import FindingsJson, findings_json
from p2pfish.ui.web.contract.game import (
    GameJson,
    Json,
    PersonJson,
    RulesJson,
    game_json,
    person_json,
    rules_json,
)
from p2pfish.ui.web.contract.phones import PhonesJson
from p2pfish.ui.web.contract.status import StatusJson, status_json
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import Ending, TableOpened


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


class EndJson(FindingsJson, frozen=True):
    headline: str
    summary: str
    unaware: str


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
    lines: list[LineJson]
    why_not_chat: str
    end: EndJson | None
    owner: str | None = None  # of the computer, on a phone's page
    is_own: bool = False  # that phone is the owner's
    level: str | None = None  # this and the rest are for the owner alone
    phones: PhonesJson | None = None
    record: str | None = None
    door: DoorJson | None = None
    addresses: AddressesJson | None = None


def lobby_page_json(lobby: LobbyView) -> LobbyJson:
    return LobbyJson(
        table=lobby.table,
        rules=rules_json(lobby.rules),
        people=[person_json(person) for person in lobby.people],
        known=lobby.known,
        away=lobby.away,
        disclosures=disclosures(lobby.people),
        held=lobby.held,
        free=lobby.free_seats,
        teams=[[p.name for p in lobby.people if lobby.team_of(p.name) == team] for team in (0, 1)],
        allows_guests=lobby.allows_guests,
    )


def door_json(door: DoorView) -> DoorJson:
    callers = [
        CallerJson(person_json(caller.person), caller.address, caller_words(caller), caller_warnings(caller))
        for caller in door.callers
    ]
    return DoorJson(callers, locked_words(door))


def seat_json(view: TableView, name: str | None) -> SeatJson:
    started, lobby = view.started, view.lobby
    lines = enumerate(view.lines, view.lines_ever - len(view.lines) + 1)
    return SeatJson(
        name=name,
        number=view.games,
        phase=view.phase,
        lobby=lobby_page_json(lobby) if lobby and view.phase != "table" else None,
        warnings=lobby.warnings if lobby else (),
        invitation=None if view.status else view.opened,
        game=game_json(started.rules, view.people, started.words) if started else None,
        you=view.you,
        status=status_json(view, view.status) if view.status else None,
        lines=[LineJson(n, line.name if isinstance(line, Said) else None, line.text) for n, line in lines],
        why_not_chat=str(view.why_not_chat or ""),
        end=_end_json(view.ending, view.you) if view.ending else None,
    )


def _end_json(ending: Ending, you: int | None) -> EndJson:
    report = ending.report
    findings = findings_json(report, own_standings(report))
    return EndJson(
        **msgspec.structs.asdict(findings),
        headline=headline(report, you),
        summary=dropped_words(ending.dropped_by) or findings.result * bool(report.winners),
        unaware=unaware_words(ending.unaware),
    )
