"""A host and its joiners on a fake clock, network and disk, around the very lobbies that play."""

from itertools import count

from p2pfish.crypto.link_keys import LinkKeys, pass_key
from p2pfish.lobby.effects import Admitted, ForgetTerms, HangUp, KeepAlive, KeepTerms
from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.joiner import JoinerLobby
from p2pfish.lobby.side import new_player
from p2pfish.problem import Problem
from p2pfish.table.seat.effects import Send
from p2pfish.wire import limits
from p2pfish.wire.lobby import Join
from tests.simulator.clock import Clock

PORT = 1


class End:
    """Of a link."""

    def __init__(self, computer, number):
        self.computer, self.number = computer, number
        self.is_open, self.is_cut, self.is_pinging, self.last_arrival = True, False, False, 0


class Computer:
    def __init__(self, room, name, lobby):
        self.room, self.name, self.lobby = room, name, lobby
        self.ends, self.shown = {}, []
        self.kept = self.problem = None
        self.is_running, self.is_online, self.has_full_disk = True, True, False

    def last(self, kind):
        return next((update for update in reversed(self.shown) if isinstance(update, kind)), None)

    def call(self, method, *arguments):
        try:
            if self.is_running:
                self.do(method(*arguments, self.room.now) or ())
        except Problem as problem:
            self.problem, self.kept = problem, None
            self.is_killed()

    def do(self, effects):
        for effect in effects:
            end = self.ends.get(getattr(effect, "link", None))
            match effect:
                case Send() if end:
                    self._to_other(end, "receive", effect.frame)
                case HangUp() if end:
                    self._close(end)
                    self.room.later(0, self.note_down, end, True)
                case KeepAlive() if end:
                    end.is_pinging = True
                    self._await_silence(end)
                case KeepTerms() if self.has_full_disk:
                    raise Problem("The disk is full.")
                case KeepTerms():
                    self.kept = effect.gathering
                case ForgetTerms():
                    self.kept = None
                case _:
                    self.shown.append(effect)

    def is_killed(self):
        self.is_running = False
        for end in list(self.ends.values()):
            self._close(end)

    def loses_network(self):
        self.is_online = False
        for end in self.ends.values():
            for each in (end, end.other):
                each.is_cut = True
                each.computer._await_silence(each)

    def _await_silence(self, end):
        if end.is_cut and end.is_pinging:
            self.room.later(limits.SILENT_PINGS + self.room.random.random(), self.drop, end, True)

    def _to_other(self, end, what, *arguments):
        other, room = end.other, self.room
        other.last_arrival = max(other.last_arrival, room.now) + room.random.expovariate(1 / room.latency)
        action = getattr(other.computer, what)
        room.later(other.last_arrival - room.now, lambda: other.is_cut or action(other, *arguments))

    def _close(self, end):
        end.is_open = False
        del self.ends[end.number]
        self._to_other(end, "drop", False)

    def receive(self, end, frame):
        if end.is_open and not self.lobby.hands_over(end.number):
            self.call(self.lobby.receive, end.number, frame)

    def drop(self, end, is_lost):
        if end.is_open and not self.lobby.hands_over(end.number):
            self._close(end)
            self.note_down(end, is_lost)

    def note_down(self, end, is_lost):
        self.call(self.lobby.link_down, end.number, is_lost)


class Visit(Computer):
    """One run of `join`."""

    def __init__(self, room, identity, name, code, back, address, is_patient):
        join = Join(new_player(identity, name, "person", identity, room.random), PORT)
        super().__init__(
            room, name, JoinerLobby(join, identity, room.random, code, back and back[0], is_patient)
        )
        self.identity, self.address = identity, address
        self.heard_outside = b""  # before it had a seat

    @property
    def was_seated(self):
        return self.last(Admitted) is not None

    def dial(self, key):
        room, host = self.room, self.room.hosting
        number, keys = next(room.links), LinkKeys(room.table_key, key, room.random.randbytes(32))
        own, theirs = self.ends[number], host.ends[number] = End(self, number), End(host, number)
        own.other, theirs.other = theirs, own
        self.call(self.lobby.link_up, number, keys, "192.0.2.200")
        host.call(host.lobby.link_up, number, keys, self.address)

    def receive(self, end, frame):
        super().receive(end, frame)
        if not self.was_seated:
            self.heard_outside += frame

    def note_down(self, end, is_lost):
        super().note_down(end, is_lost)
        self._redial()

    def _redial(self):
        host = self.room.hosting
        if not self.is_running or self.lobby.is_ready:
            return
        if self.is_online and host.is_online and host.is_running:
            self.dial(pass_key(self.lobby.lobby.secret, self.identity.public).public)
            return
        if self.is_online and host.is_online:
            self.call(self.lobby.is_not_there)
        self.room.later(0.5, self._redial)


class Room(Clock):
    def __init__(self, plan, host, random, has_played=lambda key: False, latency=0.02, before=None):
        """A person is a pair of an identity and a name."""
        super().__init__()
        self.random, self.latency = random, latency
        self.links, self.table_key, self.visits = count(), random.randbytes(32), []
        identity, name = host
        self.host = HostLobby(
            plan, new_player(identity, name, "person", identity, random), identity, random, has_played
        )
        if before:
            self.host.reopen(before, 0)
        self.hosting = Computer(self, name, self.host)
        self.do = self.hosting.do
        self.hosting.call(self.host.bring, [], 0)
        self.later(0, self._tick)

    @property
    def problems(self):
        return {visit.name: visit.problem.cause for visit in self.visits if visit.problem}

    def visit(self, identity, name, code=None, back=None, address=None, is_patient=False):
        """Somebody who comes `back` has the host's identity and the table's secret."""
        visit = Visit(self, identity, name, code, back, address or f"192.0.2.{len(self.visits)}", is_patient)
        self.visits.append(visit)
        visit.dial(pass_key(back[1], identity.public).public if back else self.random.randbytes(32))
        return visit

    def gather(self):
        """What each computer takes into the game, the host's first."""
        computers = [self.hosting, *self.visits]
        assert self.run(60, lambda: all(each.lobby.is_ready for each in computers if each.is_running)), (
            "no deal"
        )
        return [each.kept for each in computers if each.is_running]

    def _tick(self):
        for computer in (self.hosting, *self.visits):
            computer.call(computer.lobby.tick)
        self.later(1, self._tick)
