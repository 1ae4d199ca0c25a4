"""Computers with a fake clock, network and disk, around the very seats that play."""

from collections import Counter, defaultdict
from contextlib import suppress
from itertools import combinations, count
from random import Random

from p2pfish.bots.bot import Bot
from p2pfish.rules.hands import Happening
from p2pfish.rules.moves import IllegalMove
from p2pfish.store.journal import HEADER, framed, parse_journal
from p2pfish.table.seat.effects import Send, Store
from p2pfish.table.seat.journal import Stored, first_item, read_items
from p2pfish.table.seat.party import FIRST_REMOTE_LINK, OWNER, Party
from tests.simulator.clock import Clock
from tests.support.rigging import sometimes_foul

TICK = 0.25
ENDING_SECONDS = 10  # for which a computer stays once it has stopped


class Disk:
    def __init__(self):
        self.journals = defaultdict(list)
        self._synced = defaultdict(int)

    def write(self, number, store):
        self.journals[number].append(store.item)
        if store.durable:
            self._synced[number] = len(self.journals[number])

    def cut_power(self, random):
        """Any amount of what was not synced is lost. Opening a journal again syncs the rest."""
        for number, journal in self.journals.items():
            self._synced[number] = random.randint(self._synced[number], len(journal))
            del journal[self._synced[number] :]

    def copy(self):
        copy = Disk()
        for number, journal in self.journals.items():
            copy.journals[number], copy._synced[number] = list(journal), len(journal)
        return copy

    def damage(self, random, size):
        """Flip one bit anywhere, or else overwrite `size` bytes after the seat's secrets."""
        number = random.choice(list(self.journals))
        data = bytearray(
            HEADER + b"".join(framed(item) if item else b"lost" for item in self.journals[number])
        )
        secrets_end = len(HEADER) + len(framed(self.journals[number][0]))
        if not size:
            data[random.randrange(len(HEADER), len(data))] ^= 1 << random.randrange(8)
        elif secrets_end < len(data):
            start = random.randrange(secrets_end, len(data))
            data[start : start + size] = random.randbytes(len(data[start : start + size]))
        self.journals[number] = parse_journal(bytes(data)).items
        self._synced[number] = len(self.journals[number])

    def messages(self, terms):
        items = (item for journal in self.journals.values() for item in read_items(terms, journal[1:]))
        return {item.signed.frame: item.signed.message for item in items if isinstance(item, Stored)}


class Link:
    def __init__(self, number, ends):
        self.number = number
        self.open_at = set(ends)  # the computers that still believe in it
        self.ends = ends
        self.is_cut = False
        self.last_arrival = dict.fromkeys(ends, 0)

    def other(self, computer):
        return self.ends[self.ends[0] is computer]


class Computer:
    def __init__(self, world, identity, manner):
        self.world, self.identity, self.manner = world, identity, manner
        self.disk = Disk()
        self.disk.write(OWNER, Store(first_item(world.terms, identity, world.random), durable=True))
        self.party = None  # as it last was, even while the computer is off
        self.is_on = False
        self.fuse = None  # how many more effects it does before it crashes, and what happens then
        self.links = {}
        self.is_filed = False  # it has seen the end and deleted its journals, so it never comes back

    @property
    def seat(self):
        return self.party.owner

    def switch_on(self):
        if self.is_on or self.is_filed:
            return
        random, journals = self.world.random, {n: list(items) for n, items in self.disk.journals.items()}
        self.party = Party(self.identity, journals, random, self.manner, is_resumed=self.party is not None)
        self.is_on, self._born, self._played_until = True, self.world.now, self.world.now
        self._bots = defaultdict(lambda: Bot(self.world.terms.rules, random))
        self.events = []
        self.do(self.party.tick(0))

    def switch_off(self):
        if self.is_on:
            self.is_on, self.fuse = False, None
            self.disk.cut_power(self.world.random)
            for link in list(self.links.values()):
                link.open_at.discard(self)
                self.world.cut(link)
            self.links.clear()

    def act(self, effects, number=OWNER):
        self.do(self.party.route(number, effects))

    def do(self, outward):
        for number, effect in outward:
            if self.fuse:
                steps, then = self.fuse
                self.fuse = (steps - 1, then)
                if not steps:
                    self.switch_off()
                    return then()
            if isinstance(effect, Store):
                self.disk.write(number, effect)
            elif isinstance(effect, Send):
                self.world.send(self, self.links[effect.link], effect.frame)
            elif isinstance(effect.news, Happening):
                self._bots[number].observe(effect.news.event)
                self.events += [effect.news.event] * (number == OWNER)
        if not self.party.is_quiet:
            self.world.later(self.world.random.uniform(0, 0.002), self._deliver, self.party)
        return None

    def _deliver(self, party):
        if self.is_on and party is self.party and not party.is_quiet:
            self.do(party.deliver())

    def tick(self):
        if self.is_on:
            self.do(self.party.tick(self.world.now - self._born))
        if self.is_on and not self.manner.is_autoplay:
            self._vote()
        for number, seat in enumerate(self.party.seats):
            may_move = self.is_on and seat.is_free and seat.view and seat.view.may_move
            if (
                may_move
                and self.world.random.random() < 0.7
                and (wish := self._bots[number].choose(seat.view))
            ):
                self.act(seat.wish(sometimes_foul(seat.view, wish, self.world.random)), number)
        if not self.is_on:
            return
        if any(seat.overshot for seat in self.party.seats):
            self.world.counts["resumed twice"] += 1
            self.switch_off()
            self.switch_on()
        elif self.seat.log.reason_of(self.identity.public) != "over":
            self._played_until = self.world.now
            if not self.world.keeps_everyone and self._has_left():
                self.switch_off()
        elif (
            self.world.goes_home
            and not self.world.keeps_everyone
            and self.world.now > self._played_until + ENDING_SECONDS
        ):
            self.is_filed = not (self.seat.unaware or self.seat.has_gap)
            self.world.counts["kept an ending to hand over"] += not self.is_filed
            self.switch_off()

    def _vote(self):
        """A person dithers, and starts votes on a whim, until the network has healed."""
        chance = self.world.random.random()
        with suppress(IllegalMove):
            if self.seat.ballot.is_asking and chance < 0.3:
                self.act(self.seat.vote(go_on=self.world.is_healed or chance > 0.05))
            elif not self.world.is_healed and chance > 0.98:
                self.act(self.seat.vote(go_on=chance > 0.995))

    def _has_left(self):
        has_left = self.seat.log.reason_of(self.identity.public) in ("quit", "gave-up", "dropped")
        has_told = all(link.last_arrival[link.other(self)] < self.world.now for link in self.links.values())
        return has_left and self.seat.is_finished and self.party.is_quiet and has_told


class World(Clock):
    def __init__(self, terms, people, seed):
        """`people` are pairs of an identity and a manner."""
        super().__init__()
        self.terms, self.random = terms, Random(seed)
        self.is_healed = False
        self.keeps_everyone = False  # even those who have left stay on
        self.goes_home = False  # those who have seen the end don't stay on
        self.delay, self.duplicates, self.reorders = 0.01, 0.0, False
        self.blocked = defaultdict(int)  # by pair of computers
        self.frames = set()  # all that were ever sent
        self.counts = Counter()
        self.forgotten = {}  # each message that its own computer has lost, and the others that held it
        self.computers = [Computer(self, identity, manner) for identity, manner in people]
        self._numbers = count(FIRST_REMOTE_LINK)
        for computer in self.computers:
            computer.switch_on()
        self.later(0, self._tick)

    def _tick(self):
        for computer in self.computers:
            computer.tick()
        for a, b in combinations(self.computers, 2):
            is_linked = any(b in link.ends for link in a.links.values())
            may_dial = a.is_on and b.is_on and not self.blocked[frozenset((a, b))] and not is_linked
            if may_dial and self.random.random() < 0.4:
                self._connect(a, b)
        self.later(TICK, self._tick)

    def _connect(self, a, b):
        link = Link(next(self._numbers), (a, b))
        a.links[link.number] = b.links[link.number] = link
        for computer in link.ends:
            computer.act(computer.seat.link_up(link.number, link.other(computer).identity.public))

    def block(self, a, b, seconds):
        def change(step):
            self.blocked[frozenset((a, b))] += step

        change(1)
        self.later(seconds, change, -1)
        for link in list(a.links.values()):
            if b in link.ends:
                self.cut(link)

    def cut(self, link):
        """What is on its way is lost, and each end finds out in its own time."""
        link.is_cut = True
        for computer in link.ends:
            self.later(self.random.uniform(0, 4), self._notice, computer, link)

    def _notice(self, computer, link):
        if computer in link.open_at:
            link.open_at.remove(computer)
            del computer.links[link.number]
            computer.act(computer.seat.link_down(link.number))

    def send(self, source, link, frame):
        self.frames.add(frame)
        target = link.other(source)
        for _ in range(1 + (self.random.random() < self.duplicates)):
            arrival = self.now + self.random.expovariate(1 / self.delay)
            if not self.reorders:
                arrival = max(arrival, link.last_arrival[target] + 1e-9)
            link.last_arrival[target] = max(arrival, link.last_arrival[target])
            self.later(arrival - self.now, self._arrive, target, link, frame)

    def _arrive(self, target, link, frame):
        if not link.is_cut:
            target.act(target.seat.receive(link.number, frame))
