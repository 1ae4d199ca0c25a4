"""One seeded game with faults: they are injected, the network heals, and the game must end soundly."""

from collections import Counter
from itertools import product
from random import Random

from p2pfish.bots.bot import NAMES as BOT_NAMES
from p2pfish.table.departure.ballot import Manner
from p2pfish.table.verifier.terms import write_terms
from p2pfish.wire.log import Player
from tests.simulator import checks
from tests.simulator.shortcuts import shortcuts
from tests.simulator.world import World
from tests.support.rigging import random_rules
from tests.support.table import identity, player

FAULT_SECONDS = 40
QUIET_SECONDS = 90  # with no new message; longer than any patience, pause and vote together


def pick_rules(random):
    """Any options. Tables of two and short games survive few faults, and large tables are slow."""
    game = "fish" if random.random() < 0.25 else "go-fish"
    while True:
        rules = random_rules(game, random)
        is_short = rules.deck.bit_count() < 28 or rules.values.get("end", "books") != "books"
        if random.random() < {2: 0.1, 7: 0.3, 8: 0.3}.get(rules.seats, 1) * (0.25 if is_short else 1):
            return rules


def set_table(random):
    rules = pick_rules(random)
    bots = random.choice([0, 0, 0, 1, 2]) if rules.seats > 3 else 0
    roster = [player(number, random.randbytes(32)) for number in range(rules.seats - bots)]
    for name in BOT_NAMES[:bots]:
        bot = identity(0).for_bot(name).public
        roster.append(Player(bot, name, "bot", identity(0).public, random.randbytes(32)))
    people = [
        (identity(number), Manner(random.choice([3, 6, 20]), is_autoplay=random.random() < 0.6))
        for number in range(rules.seats - bots)
    ]
    world = World(write_terms(rules, roster), people, random.random())
    world.delay = random.choice([0.005, 0.03, 0.2])
    world.duplicates = random.choice([0, 0.1])
    world.reorders = random.random() < 0.3
    world.goes_home = random.random() < 0.5
    return world


class Faults:
    def __init__(self, world):
        self.world, self.random = world, world.random
        self.away = set()  # those who won't be back of their own accord
        self.counts = world.counts
        self._backups = {computer: [computer.disk.copy()] for computer in world.computers}

    def strike(self):
        kinds = [self.crash] * 4 + [
            self.block_a_link,
            self.partition,
            self.partition,
            self.leave,
            self.leave,
            self.quit,
            self.restore,
            self.restore,
            self.flip_a_bit,
            self.smash,
        ]
        fault = self.random.choice([*kinds, self.crash_all])
        self.counts[fault.__name__] += 1
        fault(self.random.choice(self.world.computers))

    def strike_in_the_next_vote(self):
        """The moments that matter most are too short for chance to find."""
        if self.world.is_healed:
            return
        if any(c.is_on and (c.seat.is_frozen or c.seat.ballot.vote) for c in self.world.computers):
            self.counts["during a vote"] += 1
            self.world.later(self.random.expovariate(1 / (3 * self.world.delay)), self.strike)
        else:
            self.world.later(0.05, self.strike_in_the_next_vote)

    def strike_at_the_last_move(self):
        for computer in () if self.world.keeps_everyone else self.world.computers:
            game = computer.seat.log.chain.state.game
            is_near = game.unscored <= 1 or (game.rules.teams and max(game.scores) >= game.rules.majority - 1)
            if computer.is_on and is_near and not computer.seat.has_stopped and self.random.random() < 0.3:
                self.counts["killed around the last move"] += 1
                return self.crash(computer)
        return self.world.later(0.2, self.strike_at_the_last_move)

    def back_up(self):
        for computer in self.world.computers:
            self._backups[computer].append(computer.disk.copy())
        if not self.world.is_healed:
            self.world.later(self.random.uniform(0, 6), self.back_up)

    def _while_off(self, computer, mishap, loses_nothing=False):
        def then():
            before = computer.disk.messages(self.world.terms)
            mishap()
            lost = before.keys() - computer.disk.messages(self.world.terms).keys()
            assert not (lost and loses_nothing), "a stored message is lost"
            held = {other: other.disk.messages(self.world.terms) for other in self.world.computers}
            for frame in lost:
                if before[frame].author in {seat.identity.public for seat in computer.party.seats}:
                    self.world.forgotten[frame] = computer, [other for other in held if frame in held[other]]
            self.world.later(self._outage(), self._bring_back, computer)

        self._fail(computer, then)

    def restore(self, computer):
        backup = self.random.choice(self._backups[computer][-3:])
        self._while_off(computer, lambda: setattr(computer, "disk", backup.copy()))

    def flip_a_bit(self, computer):
        is_whole = all(all(journal) for journal in computer.disk.journals.values())
        self._while_off(computer, lambda: computer.disk.damage(self.random, 0), loses_nothing=is_whole)

    def smash(self, computer):
        self._while_off(computer, lambda: computer.disk.damage(self.random, self.random.choice([9, 4096])))

    def _outage(self):
        return self.random.choice([0.5, 3, 7, 25]) * self.random.uniform(0.8, 1.2)

    def _bring_back(self, computer):
        if computer not in self.away:
            computer.switch_on()

    def _fail(self, computer, then):
        """Between any two effects, or in a second if it does none."""

        def at_the_latest():
            if computer.fuse:
                computer.switch_off()
                then()

        if computer.is_on:
            computer.fuse = (self.random.randrange(12), then)
            self.world.later(1, at_the_latest)

    def crash(self, computer):
        self._fail(computer, lambda: self.world.later(self._outage(), self._bring_back, computer))

    def crash_all(self, _):
        for computer in self.world.computers:
            self.crash(computer)

    def block_a_link(self, computer):
        other = self.random.choice([other for other in self.world.computers if other is not computer])
        self.world.block(computer, other, self._outage())

    def partition(self, computer):
        side = [c for c in self.world.computers if c is computer or self.random.random() < 0.2]
        seconds = self._outage()
        for a in side:
            for b in self.world.computers:
                if b not in side:
                    self.world.block(a, b, seconds)

    def leave(self, computer):
        self._fail(computer, lambda: self.away.add(computer))

    def quit(self, computer):
        if computer.is_on:
            computer.act(computer.seat.quit())


def run_until_still(world):
    """Until every computer that is on has finished, or nothing has been signed for a long time."""

    def progress():
        return sum(len(computer.seat.log.kept) for computer in world.computers)

    def all_finished():
        return all(c.seat.is_finished for c in world.computers if c.is_on)

    before = None
    while before != (before := progress()) and not world.run(QUIET_SECONDS, all_finished):
        assert world.now < 20_000, "the game never ends"


def send_records(world):
    """Those who went home can't refill a journal that was damaged at the very end, but their records can."""
    for sender, computer in product(world.computers, repeat=2):
        if sender.is_filed and computer.is_on and computer.seat.has_stopped and computer.seat.has_gap:
            world.counts["refilled from a record"] += 1
            computer.act(computer.seat.offer(sender.seat.record().messages))


def weathered(seed):
    """The world once its game is over, and whether that had to wait for somebody's return."""
    world = set_table(Random(seed))
    faults = Faults(world)
    for _ in range(world.random.randint(1, 6)):
        world.later(world.random.uniform(0, FAULT_SECONDS), faults.strike)
    for _ in range(world.random.randint(0, 2)):
        world.later(world.random.uniform(0, FAULT_SECONDS / 2), faults.strike_in_the_next_vote)
    world.later(0, faults.back_up)
    if world.random.random() < 0.4:
        world.later(0, faults.strike_at_the_last_move)
    world.run(FAULT_SECONDS + 1)
    world.is_healed = True
    world.run(35)  # the longest outage
    run_until_still(world)
    waited = checks.waits_only_for_want_of_players(world)
    world.keeps_everyone = True
    for computer in world.computers:
        computer.switch_on()
    world.run(5)
    run_until_still(world)
    send_records(world)
    world.run(5)  # for what is still on its way
    return world, waited


def simulate(seed, proofs):
    """Returns counts of what happened. Without `proofs`, the cards are still encrypted and all is signed."""
    with shortcuts(proofs):
        world, waited = weathered(seed)
        return world.counts + checks.ended_soundly(world) + Counter({"waited for a return": waited})
