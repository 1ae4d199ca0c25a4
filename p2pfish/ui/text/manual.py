"""What `help` and `rules` show."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from p2pfish.app.guests.guests import Guests
from p2pfish.rules.options import HISTORY, Rules
from p2pfish.ui.text.drawing import rules_summary
from p2pfish.view.table_view import TableView
from p2pfish.words.catalogue import language_file
from p2pfish.words.phrase import say


def help_page(view: TableView, guests: Guests) -> RenderableType:
    topics = {}
    if rules := view.rules:
        topics = {
            "ask-card" if rules.asks_for_cards else "ask-rank": True,
            "name": True,
            "declare": rules.kind.has_declarations,
            "pass": bool(rules.teams),
            "table": True,
            "log": rules[HISTORY] == "full",
            "vote": True,
            "say": rules.kind.has_chat,
        }
    grid = Table.grid(padding=(0, 3))
    topics |= {"door": view.is_hosting, "remove": view.is_hosting or bool(guests.all), "phones": True}
    topics |= {
        "guests": bool(guests.all),
        "address": bool(guests.all or guests.door),
        "lend": bool(view.started),
    }
    for topic, applies in (topics | {"rules": True, "quit": True}).items():
        if applies:
            typed, meaning = say("terminal.help", form=topic).split("|")
            grid.add_row(Text(typed, "bold"), Text(meaning))
    return grid


def rules_page(rules: Rules) -> RenderableType:
    from rich.markdown import Markdown  # slow to load

    page = Markdown(language_file(f"{rules.kind.name}.md"), hyperlinks=False)
    return Group(Text(say("terminal.this-table", rules="\n".join(rules_summary(rules))), "bold"), "", page)
