"""One game's ruling, from all its records that are at hand. It is the only source of a winner."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from p2pfish.audit.chains import Chains
from p2pfish.audit.splits import double_entries, played_on, rival_notes
from p2pfish.audit.testimony import Offence, Testimony
from p2pfish.rules.options import Rules
from p2pfish.rules.steps import Over
from p2pfish.table.people import Culprit, Person, people
from p2pfish.table.verifier.drops import counts_on
from p2pfish.table.verifier.handovers import Handover, handovers, stand_ins
from p2pfish.table.verifier.lineup import Lineup
from p2pfish.table.verifier.trail import Agreement, People, Trail
from p2pfish.table.verifier.winners import Basis, Seats, find_winners
from p2pfish.wire.log import Player, Stop, StopAt, StopReason
from p2pfish.words.phrase import Phrase


@dataclass(frozen=True)
class Departure:
    """A drop that all who would remain have signed. Its seats are those of people."""

    gone: Seats  # whom no smaller drop had removed
    quit: Seats  # those of them whose quit it names
    signers: Seats
    stands: bool
    counts: bool  # the chain that counts has gone on without them


@dataclass(frozen=True)
class Ruling:
    """Its seats are numbered as on the chain that counts."""

    game_id: str
    rules: Rules
    people: tuple[Person, ...]  # as the game began
    finishers: tuple[Person, ...]  # as it ended, with any substitutes
    unsigned: Seats  # whose first players' computers signed nothing
    disgraced: Seats  # that a cheat ran at the end
    scores: tuple[int, ...]
    contenders: Seats  # those that had not gone by the end
    is_complete: bool  # the chain that counts reaches the game's end
    why_over: Phrase | None
    winners: Seats
    basis: Basis | None
    culprits: tuple[Culprit, ...]
    splitters: tuple[Culprit, ...]  # those whom the comparing of messages convicts
    stops: tuple[tuple[int, StopReason], ...]  # of people, by their own word
    departures: tuple[Departure, ...]
    handovers: tuple[Handover, ...]
    team_letters: str

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(person.name for person in self.finishers)

    @property
    def stand_ins(self) -> dict[str, str | None]:
        return stand_ins(self.handovers)

    @property
    def quitters(self) -> Seats:
        return tuple(seat for seat, reason in self.stops if reason == "quit")

    @property
    def dropped_by(self) -> Seats:
        return tuple(sorted({seat for departure in self.departures for seat in departure.signers}))


def rule(records: Sequence[Testimony]) -> Ruling:
    """The order of the records makes no difference."""
    chains = Chains(records)
    splits = _first_of_each(
        [
            *double_entries(chains.entries),
            *rival_notes(chains.notes),
            *played_on(chains.standing.values(), chains.entries, chains.chapters),
        ]
    )
    offences = splits | _first_of_each(pair for record in records for pair in record.offences.items())
    # Two chains may each have a substitute with one key, so it can have two runners.
    everyone = {player for record in records for player in record.trail[-1].lineup.players.values()}
    cheats = frozenset(player.runner for player in everyone if player.identity in offences)
    trail = chains.counting({player.identity for player in everyone if player.runner in cheats})
    lineup = trail[-1].lineup
    signers = frozenset().union(*(record.signers for record in records))

    seats, basis = find_winners(trail, cheats, _quits(chains, trail))
    # Anybody can write terms, so somebody who signed nothing may never have been there.
    winners = tuple(
        seat
        for seat in seats
        if lineup.seats[seat].identity not in offences and lineup.seats[seat].runner in signers
    )
    stops = {
        (lineup.seat_of(who), stop.reason)
        for who, stop in chains.stops
        if who in lineup.terms.runners and counts_on(trail, stop)
    }
    return Ruling(
        game_id=lineup.terms.game_id.hex(),
        rules=lineup.terms.rules,
        people=people(lineup.first_seats, signers),
        finishers=people([*lineup.seats, *lineup.terms.roster])[: len(lineup.seats)],
        unsigned=tuple(
            seat for seat, player in enumerate(lineup.first_seats) if player.runner not in signers
        ),
        disgraced=tuple(seat for seat, player in enumerate(lineup.seats) if player.runner in cheats),
        scores=lineup.game.scores,
        contenders=tuple(sorted(seat for side in lineup.game.sides for seat in side)),
        is_complete=isinstance(lineup.game.due, Over),
        why_over=due.why if isinstance(due := lineup.game.due, Over) else None,
        winners=winners,
        basis=basis if winners else None,
        culprits=_culprits(offences, everyone, lineup),
        splitters=_culprits(splits, everyone, lineup),
        stops=tuple(sorted(stops)),
        departures=_departures(chains, trail),
        handovers=tuple(handovers({note for record in records for note in record.handovers}, lineup.players)),
        team_letters=lineup.team_letters,
    )


def _first_of_each(offences: Iterable[tuple[bytes, Offence]]) -> dict[bytes, Offence]:
    return dict(sorted(offences, key=lambda pair: pair[1], reverse=True))


def _quits(chains: Chains, trail: Trail) -> set[tuple[bytes, int]]:
    """Where on the trail each person quit. At 0 if it names no place there, or is backdated past an entry."""
    indexes = {position.place: index for index, position in enumerate(trail)}

    def index_of(who: bytes, stop: Stop) -> int:
        named = indexes.get(stop.place, 0) if isinstance(stop, StopAt) else 0
        theirs = (indexes.get(entry.place, 0) for entry in chains.entries if entry.author == who)
        return 0 if any(index > named for index in theirs) else named

    runners = trail[0].lineup.terms.runners
    return {
        (who, index_of(who, stop)) for who, stop in chains.stops if stop.reason == "quit" and who in runners
    }


def _culprits(
    offences: Mapping[bytes, Offence], everyone: set[Player], lineup: Lineup
) -> tuple[Culprit, ...]:
    """A substitute who never sat on the chain that counts is given their runner's seat."""
    culprits = {
        Culprit(
            lineup.seat_of(player.identity if player.identity in lineup.players else player.runner),
            player.name,
            *offences[player.identity],
        )
        for player in everyone
        if player.identity in offences
    }
    return tuple(sorted(culprits))


def _departures(chains: Chains, trail: Trail) -> tuple[Departure, ...]:
    def seats(them: People) -> Seats:
        return tuple(sorted(map(trail[-1].lineup.seat_of, them)))

    def departure(drop: Agreement) -> Departure:
        gone = drop.dropped.difference(
            *(other.dropped for other in chains.drops if other.dropped < drop.dropped)
        )
        return Departure(
            seats(gone),
            seats(gone & drop.quitters(chains.placeless_quits)),
            seats(drop.signers),
            drop.stands(chains.placeless_quits),
            counts=drop.dropped <= trail[-1].dropped,
        )

    found = set(map(departure, chains.drops))
    return tuple(sorted(found, key=lambda each: (-len(each.signers), each.gone, each.quit, each.stands)))
