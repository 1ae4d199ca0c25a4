"""What `help` and `rules` show."""

from pathlib import Path

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from p2pfish.rules.options import Rules
from p2pfish.ui.text.drawing import rules_summary


def asks_for_cards(rules: Rules) -> bool:
    return rules.values.get("ask") != "rank"


def help_page(rules: Rules | None, has_guests: bool = False) -> RenderableType:
    rows = []
    if rules and asks_for_cards(rules):
        rows.append(("bo 9h", "ask Bo for the 9♥; also: Bo, nine of hearts; ask bo for 9♥"))
    elif rules:
        rows.append(("bo 9", "ask Bo for nines; also: Bo, nines; ask bo for 9s"))
    if rules:
        rows.append(("", "The start of a name will do. With one opponent, leave it out."))
    if rules and rules.kind.has_teams:
        rows.append(("declare", "name who holds each card of a half-suit; also: declare low hearts"))
        rows.append(("pass cy", "with no cards, give your turn to your teammate Cy"))
    if rules:
        rows.append(("table", "show the table and your hand"))
    if rules and rules["history"] == "full":
        rows.append(("log", "everything that has happened"))
    if rules:
        rows.append(("drop, wait", "vote to go on without a missing player, or to wait; also: drop bo"))
    if rules and not rules.kind.has_teams:
        rows.append(("say hello", "chat to the whole table"))
    if has_guests:
        rows.append(("relink cy, bot cy", "give your guest Cy a fresh link, or hand Cy's seat to a bot"))
    rows += [
        ("rules", "the rules of this game"),
        ("quit", "leave for good; after Ctrl-C or Ctrl-D you can resume"),
    ]
    grid = Table.grid(padding=(0, 3))
    for typed, meaning in rows:
        grid.add_row(Text(typed, "bold"), Text(meaning))
    return grid


def rules_page(rules: Rules) -> RenderableType:
    from rich.markdown import Markdown  # slow to load

    here = Path(__file__).parent
    # A wheel has the pages beside this file. A checkout has them in docs/.
    folder = here / "pages" if (here / "pages").is_dir() else here.parents[1] / "docs"
    page = Markdown((folder / f"{rules.kind.name}.md").read_text(encoding="utf-8"), hyperlinks=False)
    return Group(Text("This table: " + "\n".join(rules_summary(rules)), "bold"), "", page)
