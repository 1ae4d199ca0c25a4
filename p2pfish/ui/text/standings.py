"""The standings as plain text."""

from rich.cells import cell_len, set_cell_size

from p2pfish.audit.standings import Standings
from p2pfish.telling.standings import shared_names, standings_columns, standings_row, standings_title
from p2pfish.ui.console.output import wrapped


def standings_text(standings: Standings) -> str:
    rows = [standings_columns(), *map(standings_row, standings.players)]
    width = max(cell_len(name) for name, *_ in rows)
    lines = [
        f"  {set_cell_size(name, width)}" + "".join(f"{n:>8}" for n in numbers) for name, *numbers in rows
    ]
    return "\n".join([standings_title(standings), *lines, *map(wrapped, shared_names(standings))])
