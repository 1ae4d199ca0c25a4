"""The `join` command."""

from argparse import Namespace
from functools import partial

from p2pfish.app.evening.session import Session
from p2pfish.cli.networked import networked
from p2pfish.cli.playing import play
from p2pfish.lobby.codes import read_code


@networked
async def run(arguments: Namespace) -> int:
    code, rest = read_code(arguments.code) if arguments.code else (None, ())
    table = " ".join([*arguments.table, *rest]).strip() or None
    return await play(arguments, lambda choose: partial(Session.join, table=table, choose=choose, code=code))
