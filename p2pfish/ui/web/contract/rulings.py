"""Several audited records for the page: each game's ruling, above its files."""

from collections.abc import Sequence

from p2pfish.app.records.audits import Batch
from p2pfish.telling.findings import disclosures, file_words, role
from p2pfish.telling.rulings import reasons_in_full, result_words
from p2pfish.telling.scoreboard import ruled_rows, table_words
from p2pfish.view.board import Json


class Rulings:
    """static/js/records/rulings.js has the types."""

    def __init__(self) -> None:
        self._games: list[Json] = []
        self._damaged: list[Json] = []

    def add(self, batch: Batch, warnings: Sequence[str] = ()) -> None:
        files = [
            {
                "number": number,
                "name": file.name.label,
                "verdict": report.verdict,
                "words": file_words(report),
            }
            for number, file, report in batch.records
        ]
        if not (reports := batch.reports):
            self._damaged += files
            return
        ruling = reports[0].ruling
        seats = [
            {
                "name": row.person.name,
                "fingerprint": row.person.fingerprint,
                "score": row.score,
                "has_won": seat in ruling.winners,
                "note": row.note,
                "substitute": row.substitute and {**vars(row.substitute), "note": role(row.substitute)},
            }
            for seat, row in enumerate(ruled_rows(reports))
        ]
        self._games.append(
            {
                "headline": f"{ruling.rules.kind.title}: {result_words(ruling)}",
                "house_rules": [meaning for _, meaning in ruling.rules.house_rules()],
                "seats": seats,
                "reasons": [*reasons_in_full(ruling), *disclosures(ruling.people)],
                "warnings": warnings,
                "words": table_words(reports),
                "files": files,
            }
        )

    def as_json(self, faults: Sequence[str]) -> Json:
        return {"games": self._games, "damaged": self._damaged, "faults": faults}
