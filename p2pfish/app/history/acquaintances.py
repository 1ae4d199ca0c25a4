"""What a profile remembers of the people that it has played."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from p2pfish.audit.report import Report
from p2pfish.audit.ruling import Ruling
from p2pfish.store.games import Met, Summary
from p2pfish.table.people import Person
from p2pfish.wire.log import RUN_BY_ANOTHER
from p2pfish.wire.names import folded, harmless


def met_in(report: Report) -> tuple[Met, ...]:
    """The people who signed in a game. A bot's or a guest's deeds are their runner's."""
    everyone = [*report.people, *(person for _, person in report.all_substitutes)]
    culprits = {culprit.name for culprit in report.culprits}
    cheats = culprits | {person.run_by for person in everyone if person.name in culprits}
    return tuple(
        Met(person.name, person.fingerprint, person.name in cheats)
        for seat, person in enumerate(report.people)
        if person.kind not in RUN_BY_ANOTHER and seat not in report.unsigned
    )


class Acquaintances:
    def __init__(self, games: Iterable[Summary]) -> None:
        self._meetings = [(met, game) for game in games for met in game.met]

    def know(self, person: Person) -> bool:
        return any(met.fingerprint == person.fingerprint for met, _ in self._meetings)

    def other_keys(self, ruling: Ruling) -> list[str]:
        """Warnings for an audit. The game itself vouches for nobody, even if it was played here."""
        warnings = []
        for person in ruling.people:
            keys = self._keys_by_name.get(folded(person.name), [])
            elsewhere = [key for key, game_id in keys if game_id != ruling.game_id]
            if elsewhere and person.fingerprint not in elsewhere and not person.is_run_by_another:
                warnings.append(
                    f"This computer knows {person.name} under another key, {harmless(elsewhere[-1])}. "
                    f"The {person.name} in this game may have used another computer, or be another person."
                )
        return warnings

    @cached_property
    def _keys_by_name(self) -> dict[str, list[tuple[str, str]]]:
        """Each with the id of its game."""
        keys = defaultdict(list)
        for met, game in self._meetings:
            keys[folded(met.name)].append((met.fingerprint, game.id))
        return keys

    def warnings(self, person: Person) -> Iterator[str]:
        same_key = [(met, game) for met, game in self._meetings if met.fingerprint == person.fingerprint]
        for met, game in [meeting for meeting in same_key if meeting[0].cheated][-1:]:
            alias = f", under the name {met.name}" * (folded(met.name) != folded(person.name))
            yield f"Your record of {game.started:%Y-%m-%d} shows that {person.name} cheated{alias}."
        keys = [met.fingerprint for met, _ in self._meetings if folded(met.name) == folded(person.name)]
        if keys and person.fingerprint not in keys and person.kind not in RUN_BY_ANOTHER:
            yield (
                f"{person.name} has a new key: the {person.name} whom you have played had {keys[-1]}. "
                "It may be another computer, or another person."
            )
