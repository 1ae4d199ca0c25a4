"""What a host wants at their table, checked before anything opens."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from p2pfish.bots.bot import NAMES
from p2pfish.cards import Faces
from p2pfish.problem import UsageProblem
from p2pfish.rules.options import Rules
from p2pfish.rules.presets import Preset
from p2pfish.wire import limits
from p2pfish.wire.evening import Customs, Style
from p2pfish.wire.lobby import TeamNames
from p2pfish.wire.names import appearance, folded, is_blank, is_name, tidy
from p2pfish.words.phrase import say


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
    is_open: bool = False  # anybody may sit down, and the host is not asked
    customs: Customs = Customs()
    grows: bool = False  # Go Fish gets more seats for latecomers
    style: Style = Style()


def checked_name(text: str, fault: str = "lobby.bad-name", longest: int = limits.NAME_CHARACTERS) -> str:
    name = tidy(text)
    if not is_name(name, longest) or is_blank(name):
        raise UsageProblem.of(fault, longest=longest, typed=text[:50])
    return name


def plan_table(
    host: str,
    rules: Rules,
    name: str | None = None,
    bots: int = 0,
    teams: Sequence[str] = (),
    code: str | None = None,
    guests: int = 0,
    allows_guests: bool = True,
    is_open: bool = False,
    games: int = 1,
    clock: int = 0,
    allows_watchers: bool = True,
    allows_hints: bool = False,
) -> TablePlan:
    """Each of `teams` lists names with commas between them."""
    if not 0 <= bots < rules.seats:
        raise UsageProblem.of("lobby.too-many-bots", seats=rules.seats, most=rules.seats - 1, bots=bots)
    if is_open and code:
        raise UsageProblem.of("lobby.open-and-private")
    if guests and not allows_guests:
        raise UsageProblem.of("lobby.guests-forbidden")
    if bots + guests >= rules.seats:
        raise UsageProblem.of("lobby.too-many-guests", seats=rules.seats, wanted=bots + guests)
    table = say("lobby.table-name", host=host) if name is None else name
    table = checked_name(table, "lobby.bad-table-name", limits.TABLE_NAME_CHARACTERS)
    bot_names = tuple(bot for bot in NAMES if appearance(bot) != appearance(host))[:bots]
    fixed = checked_teams([text.split(",") for text in teams], rules, (host, *bot_names))
    if not 0 <= games <= limits.GAMES:
        raise UsageProblem.of("lobby.bad-games", most=limits.GAMES)
    customs = Customs(games, checked_clock(clock), allows_watchers, allows_hints)
    return TablePlan(
        table,
        rules,
        bot_names,
        fixed,
        code=code,
        allows_guests=allows_guests,
        is_open=is_open,
        customs=customs,
    )


def allowed_style(rules: Rules, style: Style) -> Style:
    """Fish has no picture decks, and no children's table."""
    return Style(badges=style.badges) if rules.teams else style


def checked_style(rules: Rules, before: Style, preset: Preset | None, faces: Faces | None) -> Style:
    """What is not chosen stays as it was, if the game allows."""
    if rules.teams and faces not in (None, "cards"):
        raise UsageProblem.of("lobby.plain-cards", game=rules.kind.title)
    style = Style(preset.faces, preset.is_for_children) if preset else before
    return allowed_style(rules, Style(faces or style.faces, style.is_for_children))


def checked_clock(seconds: int) -> int:
    if not 0 <= seconds <= limits.CLOCK_SECONDS:
        raise UsageProblem.of("lobby.bad-clock", most=limits.CLOCK_SECONDS)
    return seconds


def checked_teams(lists: Sequence[Sequence[str]], rules: Rules, present: Sequence[str]) -> TeamNames:
    if lists and not rules.teams:
        raise UsageProblem.of("lobby.no-teams", game=rules.kind.title)
    if len(lists) > 2:
        raise UsageProblem.of("lobby.third-team")
    first, second = (
        tuple(checked_name(name) for name in names if name.strip()) for names in (*lists, (), ())[:2]
    )
    if max(len(first), len(second)) > rules.team_size:
        raise UsageProblem.of("lobby.large-team", size=rules.team_size)
    named = [folded(name) for name in first + second]
    if len(set(named)) < len(named):
        raise UsageProblem.of("lobby.named-twice")
    if len({*named, *map(folded, present)}) > rules.seats:
        raise UsageProblem.of("lobby.too-many-named", present=present)
    return first, second
