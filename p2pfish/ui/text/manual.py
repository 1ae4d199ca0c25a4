"""What `help` and `rules` show."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from p2pfish.app.guests.guests import Guests
from p2pfish.rules.options import Rules
from p2pfish.ui.text.drawing import rules_summary
from p2pfish.view.table_view import TableView
from p2pfish.words.catalogue import language_file
from p2pfish.words.phrase import say

# By topic of the help.
_COMMANDS = {
    "declare": ["declare"],
    "pass": ["pass"],
    "table": ["table"],
    "log": ["log"],
    "coach": ["hint", "notebook"],
    "vote": ["drop", "wait"],
    "say": ["say"],
    "pause": ["pause", "go on"],
    "declaring": ["declaring"],
    "later": ["finish later"],
    "door": ["let in", "keep out", "unlock"],
    "remove": ["remove"],
    "phones": ["phones", "no phones"],
    "guests": ["relink", "bot"],
    "address": ["address"],
    "lend": ["lend", "take back"],
    "ready": ["ready", "not ready", "take over", "say"],
    "game": ["game", "preset", "seats", "clock"],
    "teams": ["teams", "draw teams"],
    "deal": ["add bot", "deal"],
    "standings": ["standings"],
    "room": ["room", "no room"],
    "rules": ["rules", "help"],
    "quit": ["quit"],
}
_ONLY_IN_GAME = {"declare", "pass", "table", "log", "vote", "pause", "declaring", "later"}


def commands_now(view: TableView, guests: Guests) -> list[str]:
    topics = (topic for topic in _topics(view, guests) if view.is_in_game or topic not in _ONLY_IN_GAME)
    return [command for topic in topics for command in _COMMANDS.get(topic, ())]


def help_page(view: TableView, guests: Guests, has_editor: bool) -> RenderableType:
    grid = Table.grid(padding=(0, 3))
    for topic in _topics(view, guests) + ["keys"] * has_editor:
        typed, meaning = say("terminal.help", form=topic).split("|")
        grid.add_row(Text(typed, "bold"), Text(meaning))
    return grid


def _topics(view: TableView, guests: Guests) -> list[str]:
    topics = {}
    is_between = bool(view.lobby and view.lobby.played and not view.is_in_game)
    if (rules := view.rules) and not is_between:
        topics = {
            "ask-card" if rules.asks_for_cards else "ask-rank": True,
            "name": True,
            "declare": rules.kind.has_declarations,
            "pass": bool(rules.teams),
            "table": True,
            "log": rules.questions_shown != 1,
            "coach": bool(view.coach),
            "vote": True,
            "say": rules.kind.has_chat,
            "pause": True,
            "declaring": rules.kind.has_declarations,
            "later": len(view.people) > 1,
        }
    topics |= {"door": view.is_hosting, "remove": view.is_hosting or bool(guests.all), "phones": True}
    topics |= {
        "guests": bool(guests.all),
        "address": bool(guests.all or guests.door),
        "lend": view.is_in_game,
        "ready": is_between,
        "game": is_between and view.is_hosting,
        "teams": view.is_hosting and not view.is_in_game and bool(view.lobby and view.lobby.rules.teams),
        "deal": view.is_hosting and not view.is_in_game,
        "standings": bool(view.lobby and view.lobby.played),
        "room": not view.is_in_game,
    }
    return [topic for topic, applies in (topics | {"rules": True, "quit": True}).items() if applies]


def rules_page(rules: Rules) -> RenderableType:
    from rich.markdown import Markdown  # slow to load

    page = Markdown(language_file(f"{rules.kind.name}.md"), hyperlinks=False)
    return Group(Text(say("terminal.this-table", rules="\n".join(rules_summary(rules))), "bold"), "", page)
