"""Timers that go off together, since waking up is most of what a waiting peer does."""

import trio


def next_beat(seconds: float) -> float:
    """The multiple of `seconds` on trio's clock that is nearest to that long from now."""
    return (round(trio.current_time() / seconds) + 1) * seconds
