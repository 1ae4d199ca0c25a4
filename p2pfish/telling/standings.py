"""The standings, in words."""

from p2pfish.audit.standings import Standings, Total
from p2pfish.words.phrase import say


def standings_title(standings: Standings) -> str:
    return say("evening.standings", count=standings.games)


def standings_columns() -> list[str]:
    return say("evening.columns").split("|")


def standings_row(total: Total) -> list[str]:
    return [total.name, str(total.games), f"{round(total.wins, 2):g}", str(total.points)]


def shared_names(standings: Standings) -> list[str]:
    return [say("evening.several-keys", name=p.name, keys=p.keys) for p in standings.players if p.keys[1:]]
