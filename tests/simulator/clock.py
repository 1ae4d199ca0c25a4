"""Simulated time."""

import heapq
from itertools import count


class Clock:
    """A subclass has a `_tick`, which puts itself back on the agenda."""

    def __init__(self):
        self.now = 0.0
        self._agenda, self._order = [], count()

    def later(self, seconds, action, *arguments):
        heapq.heappush(self._agenda, (self.now + seconds, next(self._order), action, arguments))

    def step(self):
        self.now, _, action, arguments = heapq.heappop(self._agenda)
        action(*arguments)
        return action

    def run(self, seconds, until=lambda: False):
        """Whether the condition came true in that time."""
        deadline = self.now + seconds
        while self._agenda[0][0] < deadline:
            if self.step() == self._tick and until():
                return True
        return False
