"""A table's state, and all that can happen next: in the ordinary way, or by a fault."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from p2pfish.table.verifier.drops import in_order
from p2pfish.table.verifier.signed import sign
from p2pfish.wire.log import DropWithQuits, Note, StopAt


class World(NamedTuple):
    states: tuple  # by computer. A liar who plays two games has a second state, last
    links: frozenset  # of pairs, in both directions
    is_mute: bool = False  # the liar passes on nothing that it would store

    def with_state(self, number, state):
        return World((*self.states[:number], state, *self.states[number + 1 :]), self.links, self.is_mute)


@cache
def reach(links, start):
    found, leads = set(), [start]
    while leads:
        if (number := leads.pop()) not in found:
            found.add(number)
            leads += (b for a, b in links if a == number)
    return frozenset(found)


@cache
def _news_routes(links, size, liar):
    """Who hears whose *here* notes. Of a liar's two selves, a computer hears only one."""
    routes = []
    for hearer in range(size + 1):
        sources = reach(links, hearer) - {hearer}
        selves = sorted(sources & {liar, size}, key=lambda self: (self, hearer) not in links)
        unheard = selves if hearer in (liar, size) else selves[1:]
        routes += [(source, hearer) for source in sorted(sources) if source not in unheard]
    return routes


def _sides(numbers):
    """Each way to part these in two, as the side without the first."""
    return [set(side) for size in range(1, len(numbers)) for side in combinations(numbers[1:], size)]


class Moves:
    def __init__(self, computers, liar):
        self.computers, self.liar = computers, liar
        self.size = len(computers.terms.runners)
        self.honest = [number for number in range(self.size) if number != liar]
        self.all_links = frozenset((a, b) for a in range(self.size) for b in range(self.size) if a != b)

    def ordinary(self, world):
        """Each step that may come next, with its name. The first is what a prompt network would do."""
        states = world.states
        yield from self._news(world)
        for sender, hearer in sorted(world.links):
            is_muted = world.is_mute and sender in (self.liar, self.size)
            if not is_muted and (state := states[hearer].after_next_from(states[sender])):
                yield ("deliver", sender, hearer), world.with_state(hearer, state)
        for number, state in enumerate(states):
            if state.is_asking:
                yield ("vote", number), world.with_state(number, state.after("vote", True))
            elif state.is_on_turn:
                yield ("move", number), world.with_state(number, state.after("move"))

    def when_still(self, world):
        """Patience runs out. If that is no help, somebody starts a vote on whoever is holding things up."""
        waited = world._replace(states=tuple(state.after("wait") for state in world.states))
        if waited != world:
            yield ("wait",), waited
            return
        for number in self.honest:
            if (state := world.states[number].after("call")) is not world.states[number]:
                yield ("call a vote", number), world.with_state(number, state)

    def faults(self, world):
        is_split = len(world.states) > self.size
        for side in _sides(range(self.size)) if not is_split else ():
            yield ("part", *side), self._linked(world, self._within(side, self.all_links))
        for a, b in combinations(self.honest if is_split else range(self.size), 2):
            yield ("cut or mend", a, b), self._linked(world, world.links ^ {(a, b), (b, a)})
        if not is_split:
            yield ("mend all",), self._linked(world, self.all_links)
        for number, state in enumerate(world.states):
            for step in (("quit",), ("wait",), ("vote", True), ("vote", False)):
                yield (*step, number), world.with_state(number, state.after(*step))
        if self.liar is not None:
            yield from self._lies(world, is_split)

    def _lies(self, world, is_split):
        yield ("mute",), world._replace(is_mute=not world.is_mute)
        for side in _sides(self.honest) if not is_split else ():
            links = self._within(side, self.all_links) | {(self.size, n) for n in side}
            twins = world._replace(states=(*world.states, world.states[self.liar]))
            yield ("play two games", *side), self._linked(twins, links | {(b, a) for a, b in links})
        me = world.states[self.liar].me
        for victim in self.honest:
            if (self.liar, victim) in world.links or (self.size, victim) in world.links:
                places = {world.states[victim].place, world.states[self.liar].place, world.states[-1].place}
                for name, frames in self.forgeries(frozenset(places)):
                    state = world.states[victim]
                    for frame in frames:
                        state = state.after("hear", me, frame)
                    yield ("forge", *name, victim), world.with_state(victim, state)._replace(is_mute=True)

    @cache  # noqa: B019 (there is one for each search)
    def forgeries(self, places):
        """Every stop and every drop note that the liar's seats could sign for these places."""
        terms = self.computers.terms
        me, others = terms.runners[self.liar], [terms.runners[number] for number in self.honest]
        mine = [self.computers.identities[player.identity] for player in terms.roster if player.runner == me]
        found = []
        for place in sorted(places):
            for reason in ("over", "cheat", "quit", "abandoned"):
                found.append(((reason, place.round), StopAt(reason, *place)))
            for them in (them for size in range(1, len(others)) for them in combinations(others, size)):
                if terms.leaves_majority(them):
                    drop = DropWithQuits(in_order(terms, them), place.round, place.previous, ())
                    found.append((("drop", [*map(terms.runners.index, them)], place.round), drop))
        return [
            (name, [sign(seat, Note(terms.game_id, seat.public, body)).frame for seat in mine])
            for name, body in found
        ]

    def _news(self, world):
        for source, hearer in _news_routes(world.links, self.size, self.liar):
            author, state = world.states[source], world.states[hearer]
            if state.heard.get(author.me) != (gist := author.heard[author.me]):
                yield (
                    ("news", source, hearer),
                    world.with_state(hearer, state.after("hear_of", author.me, gist)),
                )

    @staticmethod
    def _within(side, links):
        return frozenset((a, b) for a, b in links if (a in side) == (b in side))

    def _linked(self, world, links):
        """Word of the new links goes round at once."""
        states = tuple(
            state.after("link", frozenset(world.states[b].me for a, b in links if a == number))
            for number, state in enumerate(world.states)
        )
        world = World(states, frozenset(links), world.is_mute)
        while step := next(self._news(world), None):
            world = step[1]
        return world
