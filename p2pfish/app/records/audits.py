"""The audit of a collection of records, one game at a time, so that a thousand need little memory."""

import hashlib
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from itertools import accumulate, islice
from typing import NamedTuple

from p2pfish.app.history.past_games import PastGame, past_games
from p2pfish.audit.report import Damaged, Report
from p2pfish.audit.verdict import Progress, audit_together
from p2pfish.store.collection import Collection, RecordFile, is_zip
from p2pfish.wire.codec import Malformed
from p2pfish.wire.record import decode_record
from p2pfish.words.phrase import Phrase

__all__ = ["Audited", "Batch", "Collection", "audit_by_game", "complete_own_games", "games_here", "is_zip"]

_GAMES_PER_PROCESS = 2  # fewer are not worth its start
_MOST_PROCESSES = 8
_MOST_HANDED_OVER = 4 * 1024 * 1024  # bytes of one game; more is read a record at a time


class Audited(NamedTuple):
    number: int  # its place in the collection
    file: RecordFile
    report: Report | Damaged


class Batch(NamedTuple):
    """All the records of one game, or else one damaged file."""

    records: Sequence[Audited]

    @property
    def reports(self) -> list[Report]:
        return [each.report for each in self.records if isinstance(each.report, Report)]


class _Started(NamedTuple):
    size: int
    read: list[int]  # the numbers of the files so far
    reports: Callable[[], list[Report | Damaged]]


def audit_by_game(collection: Collection, show: Progress, processes: int = 1) -> Iterator[Batch]:
    """A file that can't be read is added to the collection's faults."""
    total, done = sum(file.size for file in collection.files) + 1, 0

    def contents(numbers: Sequence[int], read: list[int]) -> Iterator[bytes]:
        for number in numbers:
            with collection.reading(collection.files[number].name):
                data = collection.files[number].read()
                read.append(number)
                yield data

    def started(numbers: Sequence[int]) -> _Started:
        sizes, read = {number: collection.files[number].size for number in numbers}, list[int]()
        *starts, size = accumulate(sizes.values(), initial=0)
        if elsewhere and size <= _MOST_HANDED_OVER:
            return _Started(size, read, elsewhere(list(contents(numbers, read))))
        start_of = dict(zip(numbers, starts, strict=True))

        def show_overall(part: int, whole: int) -> None:
            show(done + start_of[read[-1]] + sizes[read[-1]] * part // whole, total)

        return _Started(size, read, partial(audit_together, contents(numbers, read), show_overall))

    games, elsewhere = _by_terms(collection, show), None
    with ExitStack() as stack:
        if (processes := min(processes, len(games) // _GAMES_PER_PROCESS, _MOST_PROCESSES)) > 1:
            from p2pfish.app.records.workers import audit_workers  # slow to load

            elsewhere = stack.enter_context(audit_workers(processes))
        starts = map(started, games)
        under_way = deque(islice(starts, 2 * processes + 1))
        while under_way:
            size, read, reports = under_way.popleft()
            yield from _batches(collection, reports(), read)
            under_way += islice(starts, 1)
            show(done := done + size, total)


def _batches(collection: Collection, reports: Sequence[Report | Damaged], read: Sequence[int]) -> list[Batch]:
    batches: dict[str | int, list[Audited]] = defaultdict(list)
    for number, report in zip(read, reports, strict=True):
        key = report.game_id if isinstance(report, Report) else number
        batches[key].append(Audited(number, collection.files[number], report))
    return list(map(Batch, batches.values()))


def _by_terms(collection: Collection, show: Progress) -> list[list[int]]:
    """A game's id is the hash of its terms, so its records can be found before any is audited."""
    groups: dict[bytes, list[int]] = defaultdict(list)
    for number, file in enumerate(collection.files):
        show(0, 1)
        with collection.reading(file.name):
            try:
                terms = decode_record(file.read()).terms
            except Malformed:
                terms = b""
            groups[hashlib.sha256(terms).digest()].append(number)
    return list(groups.values())


def games_here() -> list[PastGame]:
    """Those of all this computer's profiles. An audit needs no data folder, and makes none."""
    with suppress(OSError, RuntimeError):  # the latter if there is no home folder either
        return past_games(None)[0]
    return []


def complete_own_games(batch: Batch, games: Sequence[PastGame]) -> list[Phrase]:
    """Hand a record of a game's ending to this computer's unfinished copies. Returns what to tell."""
    news = []
    for _, file, report in batch.records:
        if isinstance(report, Report) and (report.reaches_end or report.culprits or report.ruling.stops):
            for game in games:
                if game.summary.id == report.game_id and game.can_resume:
                    from p2pfish.app.records.completion import (
                        complete_from,
                    )  # slow to load, and seldom needed

                    news.append(complete_from(file.read(), game))
    return list(filter(None, news))
