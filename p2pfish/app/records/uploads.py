"""Records that a page has sent, audited in the background."""

from collections.abc import Callable
from dataclasses import replace

import trio

from p2pfish.app.records.audits import Audited, Batch, audit_by_game
from p2pfish.audit.report import Damaged, Report
from p2pfish.audit.verdict import audit
from p2pfish.store.collection import Collection
from p2pfish.store.upload import Upload
from p2pfish.words.phrase import Phrase

__all__ = ["Upload", "UploadAudit"]


class UploadAudit:
    def __init__(self, collection: Collection) -> None:
        self.collection = collection
        self.percent = 0
        self.has_ended = trio.Event()
        self._scope = trio.CancelScope()
        self._records: dict[int, Audited] = {}

    async def run(self, on_batch: Callable[[Batch], None]) -> None:
        """`on_batch` is called in another thread."""
        try:
            with self._scope:
                await trio.to_thread.run_sync(self._audit, on_batch, abandon_on_cancel=True)
        except Exception as error:  # whatever a stranger's file does must not end a game in play
            self.collection.faults.append(Phrase("fault.audit-failed", why=type(error).__name__))
        self.has_ended.set()

    def cancel(self) -> None:
        self._scope.cancel()

    def _audit(self, on_batch: Callable[[Batch], None]) -> None:
        for batch in audit_by_game(self.collection, self._note_progress):
            on_batch(batch)
            for each in batch.records:
                # The moves are most of a report, and few of them will be looked at.
                if isinstance(each.report, Report) and len(self.collection.files) > 1:
                    each = each._replace(report=replace(each.report, moments=()))
                self._records[each.number] = each

    def _note_progress(self, done: int, total: int) -> None:
        trio.from_thread.check_cancelled()
        self.percent = 100 * done // total

    def report(self, number: int) -> Report | Damaged | None:
        """With its moves and its game's ruling. It may take an audit, so call it in a thread."""
        if number not in self._records:
            return None
        _, file, report = self._records[number]
        if isinstance(report, Damaged) or report.moments:
            return report
        alone = audit(file.read())
        return replace(report, moments=alone.moments) if isinstance(alone, Report) else alone
