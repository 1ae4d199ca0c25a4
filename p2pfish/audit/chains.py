"""Which chain counts, when the records of one game are read together (SPEC section 7)."""

from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence

from p2pfish.audit.splits import rival_notes
from p2pfish.audit.testimony import Testimony
from p2pfish.rules.steps import Over
from p2pfish.table.verifier.drops import Drops
from p2pfish.table.verifier.log import placeless_quits
from p2pfish.table.verifier.trail import Agreement, Position, Trail
from p2pfish.wire.log import Place, StopAt


class Chains:
    """Every record's chain, as one tree. It forks at a drop, and where somebody has signed twice."""

    def __init__(self, records: Sequence[Testimony]) -> None:
        self.entries = frozenset().union(*(record.entries for record in records))
        self.stops = frozenset().union(*(record.stops for record in records))
        self.placeless_quits = placeless_quits(self.stops)
        self.notes = list({note.signed.payload: note for r in records for note in r.drops}.values())
        self._root = records[0].trail[0]
        self._positions = {self._root.place: self._root}
        self._parents: dict[Place, Place] = {}
        for record in records:
            for parent, position in zip(record.trail, record.trail[1:], strict=False):
                self._add(position, parent.place)
        self._add_pooled_drops()
        self.chapters = {place.chapter: position.dropped for place, position in self._positions.items()}
        starts = {place: at.agreement for place, at in self._positions.items() if at.agreement}
        self.drops = list(starts.values())
        weak = [place for place, drop in starts.items() if not drop.stands(self.placeless_quits)]
        self._void = self._from(weak)
        self.standing = {place: drop for place, drop in starts.items() if place not in self._void}

    def _add(self, position: Position, parent: Place) -> None:
        """A parent is always added before its children."""
        self._positions.setdefault(position.place, position)
        self._parents[position.place] = parent

    def _add_pooled_drops(self) -> None:
        """A drop's notes may lie in several records, or in one whose chain had already gone past it."""
        drops, two_faced = Drops(self._root.lineup.terms), dict(rival_notes(self.notes))
        for note in self.notes:
            if note.signed.message.author not in two_faced:
                drops.add(note)
        named = {(note.drop.round, note.drop.previous) for note in drops}
        for place, position in list(self._positions.items()):
            if (place.round, place.previous) not in named:  # a shortcut
                continue
            if not position.agreement:
                for drop in drops.agreements(self._trail_to(place)):
                    start = place._replace(chapter=drop.chapter)
                    self._add(Position(start, position.lineup, drop.dropped, drop), place)

    def counting(self, cheats: Container[bytes]) -> Trail:
        """`cheats` are all the seats of those who are convicted."""
        outranked = [
            place
            for place, drop in self.standing.items()
            if all(signer in cheats for signer in drop.signers) or self._is_outranked(place, drop)
        ]
        void = self._void | self._from(outranked)
        standing = {place: drop.dropped for place, drop in self.standing.items() if place not in void}
        last = [
            place for place, them in standing.items() if not any(them < more for more in standing.values())
        ]
        if len({standing[place] for place in last}) > 1:
            shared = set.intersection(*(self._up_to([place]) for place in last))
            return Trail(position for position in self._trail_to(last[0]) if position.place in shared)
        open_ways = (self._up_to(last) | self._from(last) if last else set(self._positions)) - void
        return self._follow(open_ways, self._vouchers(open_ways, cheats))

    def _is_outranked(self, start: Place, drop: Agreement) -> bool:
        """By an ending for which all its signers have signed `over`."""
        later = self._from([start])
        return any(
            all((signer, StopAt("over", *place)) in self.stops for signer in drop.signers)
            for place, position in self._positions.items()
            if isinstance(position.lineup.game.due, Over) and place not in later and place not in self._void
        )

    def _vouchers(self, open_ways: Container[Place], cheats: Container[bytes]) -> Mapping[Place, set[bytes]]:
        """For each place, the computers that have signed something at it or after it."""
        named = [(who, stop.place) for who, stop in self.stops if isinstance(stop, StopAt)]
        vouchers = defaultdict[Place, set[bytes]](set)
        for who, place in [*named, *((entry.author, entry.place) for entry in self.entries)]:
            players = self._positions[place].lineup.players if place in open_ways else {}
            if who in players and who not in cheats:
                vouchers[place].add(players[who].runner)
        for place, parent in reversed(self._parents.items()):
            vouchers[parent] |= vouchers[place]
        return vouchers

    def _follow(self, open_ways: Container[Place], vouchers: Mapping[Place, set[bytes]]) -> Trail:
        """Otherwise a loser could wipe the result, by signing a second version of an old move."""
        children = defaultdict(list)
        for place, parent in self._parents.items():
            if place in open_ways:
                children[parent].append(place)
        trail = Trail([self._root])
        while True:
            ways = children[trail[-1].place]
            if len(ways) > 1:
                # No honest computer signs on two branches.
                branches = Counter(who for place in ways for who in vouchers[place])
                ways = [place for place in ways if any(branches[who] == 1 for who in vouchers[place])]
            if len(ways) != 1:
                return trail
            trail.append(self._positions[ways[0]])

    def _ancestry(self, place: Place) -> Iterator[Place]:
        yield place
        while place in self._parents:
            yield (place := self._parents[place])

    def _trail_to(self, place: Place) -> Trail:
        return Trail(self._positions[each] for each in reversed(list(self._ancestry(place))))

    def _up_to(self, places: Iterable[Place]) -> set[Place]:
        """These, and all that comes before them."""
        found: set[Place] = set()
        for place in places:
            for each in self._ancestry(place):
                if each in found:  # a shortcut
                    break
                found.add(each)
        return found

    def _from(self, places: Collection[Place]) -> set[Place]:
        """These, and all that follows them."""
        found = set(places)
        for place, parent in self._parents.items() if found else ():
            if parent in found:
                found.add(place)
        return found
