"""Which of the tables nearby `join` means."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, TypeAlias

from p2pfish.app.nearby.tables import SEARCH_SECONDS, Nearby, Sighting, watching
from p2pfish.net.advert import Advert
from p2pfish.net.network import Network
from p2pfish.problem import Problem
from p2pfish.table.seat.news import Notice
from p2pfish.view.updates import Screen
from p2pfish.wire.names import folded, harmless
from p2pfish.words.phrase import Phrase, say

Chooser: TypeAlias = Callable[[Sequence[Sighting]], Awaitable[Sighting]]

_CODE_TRIES = 4  # each table that is offered the code gets one guess at it
_STRAGGLER_SECONDS = 2  # for a table that has been heard to answer, when another already has


class Seeker(NamedTuple):
    has_code: bool = False
    watches: bool = False
    is_patient: bool = False  # will wait in line, at a table with no limit of games

    def has_place_at(self, table: Sighting) -> bool:
        if self.watches:
            return table.customs.allows_watchers
        waits = table.has_line and (self.is_patient or table.customs.games > 0)
        return bool(table.free_seats or table.kept_seats or waits)


def answers_to(table: str, wanted: str) -> bool:
    """Ann's table answers to Ann too."""
    return _loosely(table) in (_loosely(wanted), _loosely(say("lobby.table-name", host=wanted)))


def _loosely(name: str) -> str:
    return "".join(character for character in folded(name) if character not in " '’")


async def find_tables(
    network: Network, wanted: str | None, seeker: Seeker, choose: Chooser | None, screen: Screen
) -> list[Advert]:
    """One table, or the private ones to try the code on: they don't say whose they are."""
    screen(Notice(Phrase("notice.looking", form=wanted and "named", table=harmless(wanted or ""))))
    if blocked := network.own_fault():
        screen(Notice(Phrase("notice.blocked", cause=blocked.why, hint=blocked.what_to_do)))
    async with watching(network) as nearby:
        tables = await (
            _any_open(nearby, seeker, screen) if wanted is None else _named(nearby, wanted, seeker)
        )
    if len(tables) == 1 or (seeker.has_code and len(tables) <= _CODE_TRIES):
        return [table.advert for table in tables]
    if choose is None:
        raise Problem.of("lobby.several", tables=[f"{table.name} ({table.address})" for table in tables])
    return [(await choose(tables)).advert]


def _why_not(table: Sighting, seeker: Seeker) -> Phrase | None:
    """None for a table that this player could join."""
    if table.trouble:
        return Phrase("notice.problem", problem=table.trouble)
    if not seeker.has_place_at(table):
        return Phrase("notice.is-full", form=seeker.watches and "watchers", table=table.name)
    if table.is_private == seeker.has_code:
        return None
    return Phrase("notice.is-public" if seeker.has_code else "notice.is-private", table=table.name)


def _has_heard_all(nearby: Nearby) -> bool:
    return nearby.is_quiet and (not nearby.undialled or nearby.age > _STRAGGLER_SECONDS)


async def _any_open(nearby: Nearby, seeker: Seeker, screen: Screen) -> list[Sighting]:
    told: set[Phrase] = set()
    while True:
        found = [table for table in nearby.tables if not _why_not(table, seeker)]
        if found and (_has_heard_all(nearby) if seeker.has_code else nearby.is_quiet):
            return [table for table in found if table.free_seats and not seeker.watches] or found
        news = [_why_not(table, seeker) for table in nearby.tables]
        if nearby.age > SEARCH_SECONDS / 2:
            news.append(Phrase("notice.none-yet"))
        for phrase in filter(None, news):
            if phrase not in told:
                told.add(phrase)
                screen(Notice(phrase))
        await nearby.news()


async def _named(nearby: Nearby, wanted: str, seeker: Seeker) -> list[Sighting]:
    while True:
        named = [table for table in nearby.tables if answers_to(table.name, wanted)]
        private = [table for table in nearby.tables if table.is_private]
        is_last_look = nearby.age > SEARCH_SECONDS
        is_awaited = any(answers_to(advert.table, wanted) for advert in nearby.undialled)
        if seeker.has_code and not any(table.is_private for table in named):
            is_settled = _has_heard_all(nearby) and not is_awaited
            named = private or named
        else:
            is_settled = nearby.is_quiet and not is_awaited
        reachable = [table for table in named if not table.trouble]
        if reachable and (is_settled or is_last_look):
            # With none open, dialling one gives the reason.
            return [table for table in reachable if seeker.has_place_at(table)] or reachable[:1]
        if named and (is_last_look or (is_settled and nearby.age > _STRAGGLER_SECONDS)):
            raise Problem(named[0].trouble)
        if is_last_look:
            form = "private" if private else "others" if nearby.tables else None
            others = [table.name for table in nearby.tables]
            raise Problem.of("lobby.no-such-table", form=form, wanted=wanted[:60], others=others)
        await nearby.news()
