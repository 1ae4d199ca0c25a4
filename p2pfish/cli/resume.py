"""The `resume` command."""

from argparse import Namespace
from functools import partial

from p2pfish.app.evening.session import Session
from p2pfish.app.history.left_tables import way_back_in
from p2pfish.app.history.past_games import past_games
from p2pfish.app.history.unfinished import ways_back
from p2pfish.app.settings import profile_name
from p2pfish.bots.levels import stored_level
from p2pfish.cli.networked import networked
from p2pfish.cli.playing import play
from p2pfish.ui.console.output import warn


@networked
async def run(arguments: Namespace) -> int:
    name = profile_name(arguments.name)
    found = way_back_in(None, name, arguments.game_id)
    if arguments.game_id is None:
        _tell_of_other_games(name, found.id)
    arguments.autoplay = arguments.autoplay or stored_level(found.autoplay) or arguments.autoplay
    return await play(arguments, lambda _: partial(Session.resume, game_id=found.id))


def _tell_of_other_games(name: str, chosen: str) -> None:
    """The latest may be damaged, or be the latest only by a wrong clock."""
    games, problems = past_games(name)
    warn(*map(str, problems))
    if others := [game for game in games if game.can_resume and game.summary.id != chosen]:
        warn("Resuming the latest of your unfinished games.", *ways_back(others).splitlines())
