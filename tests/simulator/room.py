"""A host and its joiners on a fake clock and network, around the very lobbies that play."""

from itertools import count

from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.joiner import JoinerLobby, decode_reply
from p2pfish.lobby.side import new_player
from p2pfish.problem import Problem
from p2pfish.table.seat.effects import Send
from p2pfish.wire.lobby import Join, Refused
from tests.simulator.clock import Clock

PORT = 1


class Room(Clock):
    def __init__(self, plan, host, random):
        """A person is a pair of an identity and a name."""
        super().__init__()
        self.random, self._host_key = random, host[0].public
        self.host = HostLobby(plan, self._player(*host), host[0], random)
        self.joiners = {}  # by link; None while the look is on its way
        self.problems = {}  # by name
        self._callers, self._links, self._last_arrival = {}, count(), 0
        self._do(self.host, self.host.bring([], 0, self.now))
        self.later(0, self._tick)

    def _player(self, identity, name):
        return new_player(identity, name, "autoplay", identity, self.random)

    def dial(self, identity, name, code=None):
        link = next(self._links)
        self.joiners[link], self._callers[link] = None, (identity, name, code)
        self._do(self.host, self.host.link_up(link, identity.public, f"192.0.2.{link}", self.now))
        return link

    def hang_up(self, link):
        self.joiners.pop(link, None)
        self._in_turn(lambda: self._do(self.host, self.host.link_down(link)))

    def gather(self):
        """What each computer takes into the game, the host's first."""
        assert self.run(60, lambda: self.host.is_ready), "the table never filled"
        gathering, effects = self.host.start()
        self._do(self.host, effects)
        assert self.run(60, lambda: all(joiner and joiner.is_ready for joiner in self.joiners.values()))
        return [gathering, *(joiner.start()[0] for joiner in self.joiners.values())]

    def _tick(self):
        for side in (self.host, *filter(None, self.joiners.values())):
            self._do(side, side.tick(self.now))
        self.later(1, self._tick)

    def _in_turn(self, action, *arguments):
        self._last_arrival = max(self._last_arrival, self.now) + self.random.expovariate(50)
        self.later(self._last_arrival - self.now, action, *arguments)

    def _do(self, side, effects):
        for effect in effects:
            if isinstance(effect, Send):
                self._in_turn(
                    self._to_joiner if side is self.host else self._to_host, effect.link, effect.frame
                )

    def _to_host(self, link, frame):
        self._do(self.host, self.host.receive(link, frame, self.now))

    def _to_joiner(self, link, frame):
        identity, name, code = self._callers[link]
        try:
            if joiner := self.joiners.get(link):
                self._do(joiner, joiner.receive(link, frame, self.now))
            elif link in self.joiners:
                if isinstance(front := decode_reply(frame), Refused):
                    raise Problem(front.reason)
                join = Join(self._player(identity, name), PORT)
                joiner = self.joiners[link] = JoinerLobby(front, join, code, identity, self.random)
                self._do(joiner, joiner.link_up(link, self._host_key, "192.0.2.200", self.now))
        except Problem as problem:
            self.problems[name] = problem.cause
            self.hang_up(link)
