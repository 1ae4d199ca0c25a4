"""One seeded lobby, with faults at random moments. Everybody must reach a deal, or be told why not."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

from p2pfish.lobby.codes import new_code
from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.lobby.plan import plan_table
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.news import Notice
from tests.simulator.room import Room
from tests.support.table import identity

NAMES = ("Annabel", "Boris", "Cyrano", "Dimitri", "Edwina", "Florence")  # too long to turn up in random bytes
STRANGER = identity(20), "Zed"
LAST_FAULT = 20
AWAY_WITHIN, FREED_WITHIN = 10, 60


class Lobby:
    def __init__(self, seed):
        random = self.random = Random(seed)
        game = random.choice([("fish", 6), ("go-fish", random.randint(2, 6))])
        self.people = [(identity(number), NAMES[number]) for number in range(random.randint(2, game[1]))]
        self.door = random.choice(["asks", "open", "private"])
        self.code = new_code(random) if self.door == "private" else None
        bots = game[1] - len(self.people)
        plan = plan_table(
            NAMES[0], make_rules(*game), "Kitchen", bots, code=self.code, is_open=self.door == "open"
        )
        plan = replace(plan, deals_when_full=random.random() < 0.7)
        self.room = Room(plan, self.people[0], random, latency=random.choice([0.01, 0.3]))
        self.counts = Counter()

    def run(self):
        room, random = self.room, self.random
        for person in self.people[1:]:
            room.later(random.uniform(0, 12), self.join, *person)
        if self.door != "open":
            room.later(random.uniform(0, 12), self.join, *STRANGER, self.code and "a guess")
        for _ in range(random.randint(1, 5)):
            room.later(random.uniform(0, LAST_FAULT), self.strike)
        if random.random() < 0.5:
            room.later(0, self.strike_the_deal)
        room.later(0, self.attend)
        room.run(400, self.is_settled)
        assert self.is_settled(), "somebody is left waiting"
        self.check()
        return self.counts

    def join(self, who, name, code=None):
        if self.room.hosting.is_running and self.room.hosting.is_online:
            self.room.visit(who, name, code or self.code)

    def attend(self):
        """The person who hosts: slow to answer the door, and in the end content with whoever is there."""
        room, host = self.room, self.room.host
        if host.is_ready or not room.hosting.is_running:
            return
        with suppress(Problem):
            for caller in (room.hosting.last(DoorView) or DoorView()).callers[:1]:
                is_wanted = caller.person.name != STRANGER[1]
                room.do((host.let_in if is_wanted else host.keep_out)(caller.person.fingerprint))
            lobby = room.hosting.last(LobbyView)
            if room.now > 150 or (not lobby.free_seats and self.random.random() < 0.3):
                room.do(host.add_bot() if len(lobby.people) == 1 else host.deal())
        room.later(self.random.uniform(0.2, 3), self.attend)

    def strike_the_deal(self):
        """As soon as one joiner has stored the terms."""
        if any(visit.kept for visit in self.room.visits):
            self.counts["faults in mid-deal"] += not self.room.host.is_ready
            self.strike()
        else:
            self.room.later(self.room.latency / 2, self.strike_the_deal)

    def strike(self):
        faults = [
            self.kill,
            self.vanish,
            self.drop_out,
            self.fill_disk,
            self.move_host,
            self.remove,
            self.chat,
        ] * 3
        fault = self.random.choice([*faults, self.kill_host])
        victims = [visit for visit in self.room.visits if visit.is_running and visit.name != STRANGER[1]]
        if victims:
            self.counts[fault.__name__] += 1
            fault(self.random.choice(victims))

    def come_back(self, visit):
        if self.random.random() < 0.6:
            self.room.later(self.random.expovariate(1 / 15), self.join, visit.identity, visit.name)
            return True
        return False

    def kill(self, visit):
        visit.is_killed()
        self.come_back(visit)

    def vanish(self, visit):
        visit.loses_network()
        visit.is_killed()
        if not self.come_back(visit):
            self.room.later(AWAY_WITHIN, self.check_gone, visit, True)
            self.room.later(FREED_WITHIN, self.check_gone, visit, False)

    def drop_out(self, computer, longest=90):
        computer.loses_network()
        self.room.later(self.random.uniform(0, longest), setattr, computer, "is_online", True)

    def fill_disk(self, visit):
        visit.has_full_disk = True

    def move_host(self, _):
        self.drop_out(self.room.hosting, longest=10)

    def kill_host(self, _):
        self.room.hosting.is_killed()

    def remove(self, visit):
        with suppress(Problem):
            if self.room.hosting.is_running:
                self.room.do(self.room.host.remove(visit.name))
                self.come_back(visit)

    def chat(self, visit):
        with suppress(IllegalMove):
            visit.do(visit.lobby.say(visit.name, "hello", self.room.now))

    def check_gone(self, visit, may_be_shown):
        room = self.room
        has_twin = any(other.name == visit.name and other is not visit for other in room.visits)
        if room.hosting.is_running and not (room.host.is_ready or has_twin):
            lobby = room.hosting.last(LobbyView)
            is_listed = visit.name in [person.name for person in lobby.people]
            assert not is_listed or (may_be_shown and visit.name in lobby.away), (
                f"{visit.name} is still seated"
            )
            self.counts["shown as away"] += is_listed

    def is_settled(self):
        computers = [self.room.hosting, *self.room.visits]
        return self.room.now > 2 * LAST_FAULT and all(
            each.lobby.is_ready for each in computers if each.is_running
        )

    def check(self):
        room, dealt = self.room, self.room.host.is_ready and self.room.hosting.kept
        self.counts["dealt" if dealt else "the host was killed"] += 1
        notices = [update.phrase.key for update in room.hosting.shown if isinstance(update, Notice)]
        self.counts["deals called off"] += notices.count("notice.called-off")
        holders = {
            visit.identity.public
            for visit in room.visits
            if dealt and visit.kept and visit.kept.terms.encoded == dealt.terms.encoded
        }
        if dealt:
            lost = set(dealt.addresses) - holders
            assert not lost, "somebody was dealt in who has no journal"
            assert STRANGER[0].public not in dealt.addresses
        for visit in room.visits:
            if visit.problem:
                assert visit.problem.cause.endswith(".") and "sent" not in visit.problem.cause, visit.problem
                self.counts["told why not"] += 1
            elif visit.is_running and dealt and visit.kept.terms.encoded == dealt.terms.encoded:
                self.counts["joiners dealt in"] += 1
            elif visit.is_running:
                assert visit.last(Notice).phrase.key == "notice.may-have-begun"
                self.counts["lost the host in mid-deal"] += 1
            if visit.name == STRANGER[1]:
                secrets = [part for who, name in self.people for part in (who.public, name.encode())]
                assert not any(secret in visit.heard_outside for secret in secrets), (
                    "a stranger learnt too much"
                )


def simulate_lobby(seed):
    return Lobby(seed).run()
