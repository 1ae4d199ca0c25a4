"""What a page is sent of the table around its game: the standings, and the way to the next one."""

from p2pfish.app.evening.evening import Evening
from p2pfish.app.guests.guest import Guest
from p2pfish.audit.standings import Standings
from p2pfish.telling.standings import shared_names, standings_columns, standings_row, standings_title
from p2pfish.telling.tempo import hostless_words
from p2pfish.ui.web.contract.game import Json


class StandingsJson(Json, frozen=True):
    games: int
    title: str
    columns: list[str]
    rows: list[list[str]]
    warnings: list[str]


class EveningJson(Json, frozen=True):
    standings: StandingsJson | None
    has_next_game: bool
    is_ready: bool
    is_host: bool  # and this page may run the table
    only_watches: bool
    hostless: str  # why there is no lobby
    can_take_over: bool
    room_speaks: bool = False  # for all, so the other pages keep quiet


def standings_json(standings: Standings) -> StandingsJson:
    rows = list(map(standings_row, standings.players))
    return StandingsJson(
        standings.games, standings_title(standings), standings_columns(), rows, shared_names(standings)
    )


def evening_json(evening: Evening, guest: Guest | None) -> EveningJson:
    """With no guest, it is for the room."""
    standings, hostless, is_own = evening.views.standings, evening.views.hostless, guest is evening.guests.own
    return EveningJson(
        standings=standings_json(standings) if standings.games else None,
        has_next_game=evening.has_next_game,
        is_ready=bool(guest and guest.is_ready),
        is_host=is_own and evening.is_hosting,
        only_watches=evening.is_only_watching,
        hostless=hostless_words(hostless) if hostless else "",
        can_take_over=is_own and bool(hostless and hostless.can_take_over),
        room_speaks=guest is not None and bool(evening.room_voices),
    )
