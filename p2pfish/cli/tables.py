"""The `tables` command."""

from argparse import Namespace

from p2pfish.app.nearby.tables import list_tables
from p2pfish.cli import exits
from p2pfish.cli.networked import networked
from p2pfish.ui.console.output import emit, warn
from p2pfish.ui.json.lines import front_json
from p2pfish.ui.text.lobby import sighting_lines


@networked
async def run(arguments: Namespace) -> int:
    tables = await list_tables(arguments.interface)
    for table in tables:
        if arguments.json:
            little = {"problem": table.trouble} if table.trouble else {"free": table.free_seats}
            details = (
                front_json(table.front, table.free_seats) if table.front else {"name": table.name, **little}
            )
            emit(
                {
                    **details,
                    "address": table.address,
                    "reachable": not table.trouble,
                    "private": table.is_private,
                }
            )
        else:
            print("\n".join(sighting_lines(table)))
    if not tables:
        warn("No tables nearby. Open one with: p2pfish host")
    return exits.DONE
