"""How a player wants to play, and what a host wants at their table, checked before anything opens."""

import getpass
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from p2pfish.bots.bot import NAMES
from p2pfish.bots.levels import Level
from p2pfish.lobby.codes import new_code
from p2pfish.problem import UsageProblem
from p2pfish.rules.options import Rules
from p2pfish.table.seat.party import SeatMaker
from p2pfish.table.seat.seat import Seat
from p2pfish.wire import limits
from p2pfish.wire.lobby import TeamNames
from p2pfish.wire.names import folded, is_name, tidy


@dataclass(frozen=True)
class Settings:
    name: str
    home: Path | None = None  # None for the usual place
    interface: str | None = None
    port: int | None = None
    autoplay: Level | None = None  # of the bot that plays this seat
    level: Level = "normal"  # of the bots that this computer runs
    pace: float = 0  # bots pause between moves, so that a person can follow: 1 is the usual pause
    guests: int = 0  # seats to hold for phones
    patience: float = 120  # seconds to wait for a player who is gone
    gives_up: bool = False  # when the rest can't go on alone; a person may wait as long as they like
    audits: bool = True  # off for the demo's other peers, whose audit nobody would read
    new_seat: SeatMaker = Seat


@dataclass(frozen=True)
class TablePlan:
    name: str
    rules: Rules
    bots: tuple[str, ...]
    teams: TeamNames
    is_advertised: bool = True
    code: str | None = field(default=None, repr=False)  # of a private table
    allows_guests: bool = True  # and bots other than the host's
    deals_when_full: bool = True  # otherwise the host says when
    invited: frozenset[bytes] | None = None  # the only identities that may look or join


def checked_name(text: str, what: str = "A name", longest: int = limits.NAME_CHARACTERS) -> str:
    name = tidy(text)
    if not is_name(name, longest):
        raise UsageProblem(f"{what} takes 1 to {longest} visible characters, which {text[:50]!r} is not.")
    return name


def player_name(given: str | None) -> str:
    if given is not None:
        return checked_name(given)
    try:
        return checked_name(getpass.getuser()[: limits.NAME_CHARACTERS].capitalize())
    except (OSError, KeyError, ImportError, UsageProblem):
        return "Player"


def plan_table(
    host: str,
    rules: Rules,
    name: str | None = None,
    bots: int = 0,
    teams: Sequence[str] = (),
    is_private: bool = False,
    guests: int = 0,
    allows_guests: bool = True,
) -> TablePlan:
    """Each of `teams` lists names with commas between them."""
    if not 0 <= bots < rules.seats:
        raise UsageProblem(
            f"A table of {rules.seats} has room for 0 to {rules.seats - 1} bots besides you, not {bots}."
        )
    if guests and not allows_guests:
        raise UsageProblem(
            "A table that allows no guests can't have any.", "Leave out --guests or --no-guests."
        )
    if bots + guests >= rules.seats:
        raise UsageProblem(
            f"A table of {rules.seats} has no room for {bots + guests} bots and guests besides you."
        )
    table = checked_name(
        f"{host}'s table" if name is None else name, "A table's name", limits.TABLE_NAME_CHARACTERS
    )
    bot_names = tuple(bot for bot in NAMES if folded(bot) != folded(host))[:bots]
    fixed = checked_teams([text.split(",") for text in teams], rules, (host, *bot_names))
    return TablePlan(
        table, rules, bot_names, fixed, code=new_code() if is_private else None, allows_guests=allows_guests
    )


def checked_teams(lists: Sequence[Sequence[str]], rules: Rules, present: Sequence[str]) -> TeamNames:
    if lists and not rules.kind.has_teams:
        raise UsageProblem(f"{rules.kind.title} has no teams.", "Leave out --team, or add --game fish.")
    if len(lists) > 2:
        raise UsageProblem("There are only two teams.", "Give --team once for each.")
    first, second = (
        tuple(checked_name(name) for name in names if name.strip()) for names in (*lists, (), ())[:2]
    )
    if max(len(first), len(second)) > rules.seats // 2:
        raise UsageProblem(f"A team has {rules.seats // 2} players at this table, and no more.")
    named = [folded(name) for name in first + second]
    if len(set(named)) < len(named):
        raise UsageProblem("--team names somebody twice.")
    if len({*named, *map(folded, present)}) > rules.seats:
        raise UsageProblem(
            "--team names more players than there are free seats.", f"Already seated: {', '.join(present)}."
        )
    return first, second
