"""Several audited records: each game's ruling, above its files."""

from collections.abc import Sequence

from p2pfish.app.records.audits import Batch
from p2pfish.audit.report import Verdict
from p2pfish.telling.findings import disclosures, file_words
from p2pfish.telling.rulings import reasons_in_full, result_words
from p2pfish.telling.scoreboard import ruled_rows, words_shown
from p2pfish.ui.web.contract.game import Json, PersonJson, person_json, rules_json
from p2pfish.words.phrase import Phrase, say


class FileJson(Json, frozen=True):
    number: int
    name: str
    verdict: Verdict
    words: str


class RuledSeatJson(Json, frozen=True):
    name: str
    fingerprint: str
    score: int
    has_won: bool
    note: str
    substitute: PersonJson | None


class RulingJson(Json, frozen=True):
    headline: str
    house_rules: list[str]
    seats: list[RuledSeatJson]
    reasons: list[str]
    warnings: Sequence[str]
    words: list[tuple[str, ...]]
    files: list[FileJson]


class RulingsJson(Json, frozen=True):
    games: list[RulingJson]
    damaged: list[FileJson]
    faults: list[str]

    def add(self, batch: Batch, warnings: Sequence[Phrase] = ()) -> None:
        files = [
            FileJson(n, file.name.label, found.verdict, file_words(found)) for n, file, found in batch.records
        ]
        if not (reports := batch.reports):
            self.damaged.extend(files)
            return
        ruling, seats = reports[0].ruling, []
        for seat, (person, score, note, then) in enumerate(ruled_rows(reports)):
            substitute, has_won = person_json(then) if then else None, seat in ruling.winners
            seats.append(RuledSeatJson(person.name, person.fingerprint, score, has_won, note, substitute))
        title = say("ruling.titled", game=ruling.rules.kind.title, result=result_words(ruling))
        house_rules, why = (
            rules_json(ruling.rules).house_rules,
            reasons_in_full(ruling) + disclosures(ruling.people),
        )
        self.games.append(
            RulingJson(title, house_rules, seats, why, list(map(str, warnings)), words_shown(reports), files)
        )


class AuditJson(Json, frozen=True):
    """The page asks for it again and again, until it has the rulings."""

    count: int
    percent: int
    rulings: RulingsJson | None
