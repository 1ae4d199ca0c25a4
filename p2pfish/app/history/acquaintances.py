"""What a profile remembers of the people that it has played."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from p2pfish.audit.report import Report
from p2pfish.audit.ruling import Ruling
from p2pfish.crypto.identity import fingerprint
from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.store.games import Met, Summary
from p2pfish.table.people import Person
from p2pfish.wire.log import RUN_BY_ANOTHER
from p2pfish.wire.names import appearance, harmless
from p2pfish.words.phrase import Phrase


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
        self._names = {met.fingerprint: met.name for met, _ in self._meetings}

    def name_of(self, key: bytes | None) -> str | None:
        """The name under which this profile last played that key."""
        return harmless(name) if key and (name := self._names.get(fingerprint(key))) else None

    def walks_in(self, key: bytes) -> bool:
        """Whether this profile has played that key, and never seen it cheat."""
        meetings = [met for met, _ in self._meetings if met.fingerprint == fingerprint(key)]
        return bool(meetings) and not any(met.cheated for met in meetings)

    def remark_on_callers(self, door: DoorView) -> DoorView:
        callers = (replace(caller, warnings=tuple(self._warnings(caller.person))) for caller in door.callers)
        return replace(door, callers=tuple(callers))

    def remark_on(self, lobby: LobbyView, me: bytes) -> LobbyView:
        others = [person for person in lobby.everyone if person.fingerprint != fingerprint(me)]
        known = tuple(person.name for person in others if person.fingerprint in self._names)
        return replace(
            lobby, known=known, warnings=tuple(w for person in others for w in self._warnings(person))
        )

    def other_keys(self, ruling: Ruling) -> list[Phrase]:
        """Warnings for an audit. The game itself vouches for nobody, even if it was played here."""
        warnings = []
        for person in ruling.people:
            keys = self._keys_by_name.get(appearance(person.name), [])
            elsewhere = [key for key, game_id in keys if game_id != ruling.game_id]
            if elsewhere and person.fingerprint not in elsewhere and not person.is_run_by_another:
                warnings.append(Phrase("audit.other-key", name=person.name, key=harmless(elsewhere[-1])))
        return warnings

    @cached_property
    def _keys_by_name(self) -> dict[str, list[tuple[str, str]]]:
        """Each with the id of its game."""
        keys = defaultdict(list)
        for met, game in self._meetings:
            keys[appearance(met.name)].append((met.fingerprint, game.id))
        return keys

    def _warnings(self, person: Person) -> Iterator[Phrase]:
        same_key = [(met, game) for met, game in self._meetings if met.fingerprint == person.fingerprint]
        for met, game in [meeting for meeting in same_key if meeting[0].cheated][-1:]:
            form = "alias" * (appearance(met.name) != appearance(person.name))
            yield Phrase(
                "lobby.past-cheat",
                form=form,
                date=f"{game.started:%Y-%m-%d}",
                name=person.name,
                alias=met.name,
            )
        keys = [
            met.fingerprint for met, _ in self._meetings if appearance(met.name) == appearance(person.name)
        ]
        if keys and person.fingerprint not in keys and person.kind not in RUN_BY_ANOTHER:
            yield Phrase("lobby.new-key", name=person.name, key=keys[-1])
