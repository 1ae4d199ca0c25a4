"""One seeded evening: games with faults, and lobbies that lose people, gain them and change hosts.

The lobbies, seats and scorebooks are the real ones. Dialling, and handing a record over, are done here.
"""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from random import Random

from p2pfish.app.evening.scorebook import Scorebook
from p2pfish.audit.ruling import rule
from p2pfish.audit.standings import scored, standings
from p2pfish.audit.testimony import as_testimony
from p2pfish.lobby.codes import new_code
from p2pfish.lobby.joiner import HostGone
from p2pfish.lobby.plan import plan_table
from p2pfish.lobby.reopening import TableBefore, plan_for_the_rest, successors
from p2pfish.lobby.side import new_player
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import make_rules
from p2pfish.table.departure.ballot import Manner
from p2pfish.wire import limits
from p2pfish.wire.evening import Scored, Style
from tests.simulator.room import Room
from tests.simulator.scenario import Faults, run_until_still
from tests.simulator.shortcuts import shortcuts
from tests.simulator.world import World
from tests.support.table import NAMES, identity

GAMES = 3


def any_rules(random):
    return random.choice(
        [make_rules("fish", 4, ["deck=48"]), make_rules("go-fish", random.randint(2, 4), ["book=2"])]
    )


class Person:
    def __init__(self, number):
        self.identity, self.name = identity(number), NAMES[number]
        self.scorebook, self.records = Scorebook(), defaultdict(list)
        self.visit = None
        self.was_dropped = False  # and so has lost their place

    def add_record(self, record):
        records = self.records[record.trail[0].lineup.terms.game_id]
        records.append(record)
        self.scorebook.note(scored(rule(records)))


class Gathered:
    """Those who are in the room."""

    def __init__(self, random):
        self.random, self.counts = random, Counter()
        rules, self.code = any_rules(random), random.choice([None, new_code(random)])
        self.people = [Person(number) for number in range(random.randint(2, rules.seats))]
        self.yet_to_come = [Person(number) for number in range(len(self.people), 6)]
        self.host, bots = self.people[0], rules.seats - len(self.people)
        plan = plan_table(self.host.name, rules, bots=bots, code=self.code, is_open=not self.code, games=0)
        self.plan = replace(plan, deals_when_full=False, grows=True)
        self.room = Room(self.plan, (self.host.identity, self.host.name), random)
        self.truth = {}  # each game's result, from all its records
        for person in self.joiners:
            self.arrive(person)
            self.room.run(2)  # so that they come in this order

    @property
    def joiners(self):
        return [person for person in self.people if person is not self.host]

    def arrive(self, person, is_back=False):
        back = (self.host.identity.public, self.room.host.secret) if is_back else None
        person.visit = self.room.visit(person.identity, person.name, self.code, back, is_patient=True)

    def settle(self):
        """Everybody finds the table, and asks for whatever records the scorebooks want."""
        for _ in range(3):
            for person in self.joiners:
                if person.visit is None or not person.visit.is_running or person.visit.lobby.is_ready:
                    assert person.visit is None or isinstance(person.visit.problem, HostGone | None)
                    self.arrive(person, is_back=True)
            self.room.run(3)
            for person in self.joiners:
                for result in person.visit.shown:
                    if isinstance(result, Scored):
                        person.scorebook.hear(result)
            for asker, peer in (pair for p in self.joiners for pair in ((self.host, p), (p, self.host))):
                for game_id in asker.scorebook.to_ask_about(asker is self.host):
                    if peer.records.get(game_id) and peer.records[game_id][0] not in asker.records[game_id]:
                        self.counts["records handed over"] += 1
                        asker.add_record(peer.records[game_id][0])
            self.room.do(self.room.host.announce(self.host.scorebook.results))

    def deal(self):
        room = self.room
        room.run(limits.AWAY_SECONDS + 2)  # in which those who have gone lose their seats
        waiting = [person.name for person in room.host.lobby.line]
        assert not (waiting and room.host.free_seats), "somebody waits beside a free seat"
        order = [person.name for person in self.people if person.name in waiting and not person.was_dropped]
        assert [name for name in waiting if name in order] == order, f"the line is {waiting}, and not {order}"
        if len(room.host.lobby.players) < 2:
            room.do(room.host.add_bot())
        room.do(room.host.deal())
        assert room.run(60, lambda: room.host.is_ready), "no deal"
        room.run(2)
        terms = room.hosting.kept.terms
        seated = [person for person in self.people if person.identity.public in terms.runners]
        assert len(seated) == len(terms.runners), "somebody was dealt in who had gone"
        for person in self.joiners:
            is_dealt_in = person.visit.lobby.is_ready and person.visit.kept.terms == terms
            assert is_dealt_in == (person in seated) != (person.name in waiting)
        return terms, seated

    def play(self, terms, seated):
        world = World(
            terms, [(p.identity, Manner(6, is_autoplay=True)) for p in seated], self.random.random()
        )
        faults = Faults(world)
        kinds = [faults.crash, faults.partition, faults.quit, faults.leave, lambda c: self._pause(world, c)]
        for fault in self.random.sample(kinds, self.random.randint(0, 3) * (len(seated) > 1)):
            world.later(self.random.uniform(0, 15), fault, self.random.choice(world.computers))
        world.run(50)  # the longest outage, after the last fault
        run_until_still(world)
        for computer in world.computers:
            self._wind_up(world, computer)
        records = [as_testimony(computer.seat.log) for computer in world.computers]
        ruling, aftermath = rule(records), world.computers[0].party.aftermath()
        assert not ruling.culprits, "an honest player was blamed"
        self.truth[terms.game_id] = scored(ruling)
        self.counts.update(["games", f"ruling: {ruling.basis or 'no winner'}"])
        for person, record in zip(seated, records, strict=True):
            person.add_record(record)
            person.was_dropped |= person.identity.public in aftermath.dropped
        return aftermath

    def _pause(self, world, computer):
        def go_on(other):
            with suppress(IllegalMove):
                if other.is_on:
                    other.act(other.party.go_on(0))
            if any(each.is_on and each.seat.tempo.pauses.standing for each in world.computers):
                world.later(1, go_on, self.random.choice(world.computers))

        with suppress(IllegalMove):
            if computer.is_on:
                computer.act(computer.party.pause(0))
                self.counts["pauses"] += 1
                world.later(self.random.uniform(0, 20), go_on, self.random.choice(world.computers))

    @staticmethod
    def _wind_up(world, computer):
        """Somebody who missed the end is handed the records, and gives up if that is no help."""
        if not computer.seat.has_stopped:
            computer.switch_on()
            for other in world.computers:
                if other.seat.has_stopped:
                    computer.act(computer.seat.offer(other.seat.record().messages))
            world.run(3)
            computer.act(computer.seat.quit())
            world.run(3)

    def somebody_comes(self):
        if self.yet_to_come:
            self.people.append(person := self.yet_to_come.pop(0))
            self.arrive(person)
            self.room.run(2)

    def somebody_goes(self):
        if len(self.joiners) > 1:
            self.people.remove(person := self.random.choice(self.joiners))
            self.random.choice([person.visit.is_killed, person.visit.loses_network])()
            person.visit.is_running = False

    def host_crashes(self):
        self._reopen(self.room.host.lobby, self.room.host.door_memory)

    def host_goes(self):
        if len(self.joiners) > 1:
            self.people.remove(self.host)
            self.host = self.random.choice(self.joiners)
            last = self.host.visit.lobby.lobby
            assert self.host.identity.public in successors(last)
            self.people.sort(key=lambda person: person is not self.host)
            self._reopen(last)

    def game_changes(self):
        self.room.do(self.room.host.change(any_rules(self.random), 0, Style()))

    def teams_are_drawn(self):
        self.room.do(self.room.host.set_teams([]))

    def _reopen(self, last, *door):
        played = len(self.host.scorebook.results)
        self.room.hosting.is_killed()
        self.room.run(1)
        plan = replace(plan_for_the_rest(last, played, self.host.name, self.code, True), grows=True)
        before = TableBefore(last, played, {}, *door)
        self.room = Room(plan, (self.host.identity, self.host.name), self.random, before=before)
        self.room.do(self.room.host.announce(self.host.scorebook.results))

    def check_standings(self):
        """Whoever was there for a game's end is, or has been, at the table."""
        tables = [person.scorebook.standings for person in self.people]
        assert all(table == tables[0] for table in tables), "two computers have different standings"
        assert tables[0].games == len(self.truth), "a game is lost"
        assert not any(person.scorebook.disputed for person in self.joiners), "an honest host is doubted"
        assert tables[0] == standings(self.truth.values()), "the standings don't follow the rulings"


def simulate_evening(seed, proofs):
    party = Gathered(random := Random(seed))
    party.settle()
    with shortcuts(proofs):
        for _ in range(GAMES):
            terms, seated = party.deal()
            if random.random() < 0.4:
                party.counts["latecomers"] += bool(party.yet_to_come)
                party.somebody_comes()
            aftermath, room, host = party.play(terms, seated), party.room, party.host
            me = new_player(host.identity, host.name, "person", host.identity, random)
            room.do(room.host.announce(host.scorebook.results) + room.host.end_game(me, aftermath, room.now))
            party.settle()
            party.check_standings()
            changes = party.somebody_comes, party.somebody_goes, party.host_crashes, party.host_goes
            for change in random.sample(
                [*changes, party.game_changes, party.teams_are_drawn], random.randint(0, 3)
            ):
                party.counts[change.__name__] += 1
                change()
                party.settle()
            party.check_standings()
    return party.counts
