"""A bell that tasks wait on, rung whenever something has changed."""

import trio


class Changes:
    def __init__(self) -> None:
        self.next = trio.Event()  # take it before looking, and no change is missed

    def ring(self) -> None:
        self.next.set()
        self.next = trio.Event()

    async def wait(self) -> None:
        await self.next.wait()
