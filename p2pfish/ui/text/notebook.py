"""The coach's notebook as text."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from p2pfish.bots.notebook import GroupNotes
from p2pfish.rules.options import Rules
from p2pfish.telling.proofs import group_name
from p2pfish.ui.text.drawing import coloured
from p2pfish.words.card_names import card_label
from p2pfish.words.phrase import say

_SIGNS = {"must": "●", "may": "?", "cannot": "·"}
_NAME_WIDTH = 7


def notebook_page(entries: Sequence[GroupNotes], rules: Rules, names: Sequence[str]) -> RenderableType:
    grid = Table(box=None, padding=(0, 1, 0, 0))
    grid.add_column()
    for name in [*names, *([] if rules.teams else [say("coach.pond")])]:
        grid.add_column(Text(name), justify="center", max_width=_NAME_WIDTH, no_wrap=True)
    for entry in entries:
        grid.add_row(Text(group_name(rules.groups[entry.group]), "bold"), *map(_SIGNS.get, entry.any_card))
        for card, marks in entry.cards.items():
            grid.add_row(coloured(f"  {card_label(card)}"), *map(_SIGNS.get, marks))
    return Group(Text(say("coach.legend")), grid)
