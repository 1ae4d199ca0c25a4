"""A computer's bots, which think in another thread, so that a slow move can't stall a link."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import trio

from p2pfish.bots.bot import Bot
from p2pfish.rules.events import Event
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Wish


class Thinker:
    def __init__(self, new_bot: Callable[[int], Bot]) -> None:
        """Bots go by their seats' numbers in the party. Only the thread touches them."""
        self._new_bot = new_bot
        self._bots: dict[int, Bot] = {}
        self._unseen: dict[int, list[Event]] = defaultdict(list)

    def observe(self, number: int, event: Event) -> None:
        """A person's seat is followed too, in case it is handed to a bot."""
        self._unseen[number].append(event)

    async def first_wish(self, views: Sequence[tuple[int, View]]) -> tuple[int, Wish] | None:
        """Of the first of these bots that has one. One task calls it, and the game may move on meanwhile."""
        news = {number: self._unseen.pop(number, []) for number, _ in views}
        return await trio.to_thread.run_sync(self._think, views, news)

    def _think(
        self, views: Sequence[tuple[int, View]], news: dict[int, list[Event]]
    ) -> tuple[int, Wish] | None:
        for number, events in news.items():
            if number not in self._bots:
                self._bots[number] = self._new_bot(number)
            for event in events:
                self._bots[number].observe(event)
        wishes = ((number, self._bots[number].choose(view)) for number, view in views)
        return next(((number, wish) for number, wish in wishes if wish), None)
