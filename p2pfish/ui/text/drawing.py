"""The table and the lobby as text. Nothing is told by colour alone, and names are never markup."""

import re
from collections.abc import Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.rules.books import book_rank
from p2pfish.rules.game import Game
from p2pfish.rules.hands import View
from p2pfish.rules.options import Rules
from p2pfish.telling.findings import disclosures, role
from p2pfish.telling.narration import team_name
from p2pfish.telling.proofs import group_name
from p2pfish.view.table_view import TableView
from p2pfish.words.card_names import half_suit_name, labels, rank_label
from p2pfish.words.phrase import counted, say

_RED_CARD = re.compile(r"\w+[♥♦]|red joker")


def coloured(text: str, style: str = "") -> Text:
    line = Text(text, style)
    line.highlight_regex(_RED_CARD, "red")
    return line


def rules_summary(rules: Rules) -> list[str]:
    house_rules = [f"  {setting}: {meaning}" for setting, meaning in rules.house_rules()]
    form = "house" * bool(house_rules)
    return [say("terminal.rules", form=form, game=rules.kind.title, seats=rules.seats), *house_rules]


def lobby_lines(lobby: LobbyView) -> list[str]:
    width = max(len(person.name) for person in lobby.people)
    lines = [say("terminal.seated", count=len(lobby.people), seats=lobby.rules.seats)]
    for person in lobby.people:
        marks = {"terminal.known": lobby.known, "terminal.away": lobby.away, "terminal.ready": lobby.ready}
        notes = ", ".join(
            filter(None, [role(person), *(say(key) for key in marks if person.name in marks[key])])
        )
        lines.append(f"  {person.name:{width}}  {person.fingerprint}  {notes}".rstrip())
    lines += [say("terminal.held", runner=runner) for runner in lobby.held]
    others = {
        "terminal.line": [person.name for person in lobby.line],
        "evening.watching": [person.name for person in lobby.watchers],
        "terminal.gone-home": list(lobby.gone),
    }
    lines += [say(key, names=names) for key, names in others.items() if names]
    lines += disclosures(lobby.people)
    lines += [say("terminal.warning", warning=warning) for warning in lobby.warnings]
    if lobby.is_playing:
        lines.append(say("terminal.is-on"))
    elif lobby.free_seats:
        lines.append(say("terminal.free", count=lobby.free_seats))
    return lines


def draw_table(table: TableView, game: Game) -> RenderableType:
    words = say("terminal.words-beside", words=table.started.words if table.started else ())
    heading = Text.assemble((str(game.rules.kind.title), "bold"), f"    {words}")
    return Group(heading, _teams(table, game) if game.rules.teams else _players(table, game))


def _player(table: TableView, seat: int, turn: int) -> Text:
    person = table.person_at(seat)
    notes = [say("play.you")] * (seat == table.you) + ["autoplay"] * (person.kind == "autoplay")
    note = (
        say("terminal.run-by", form=person.kind, runner=person.run_by) if person.run_by else ", ".join(notes)
    )
    name = Text(f"> {person.name}", "bold") if seat == turn else Text(f"  {person.name}")
    return Text.assemble(name, (f" ({note})" if note else "", "dim"))


def _players(table: TableView, game: Game) -> Table:
    grid = Table.grid(padding=(0, 2))
    for seat, count in enumerate(game.counts):
        ranks = " ".join(rank_label(book_rank(book.cards)) for book in game.books if book.seat == seat)
        books = counted(game.scores[seat], game.rules.point) + (f": {ranks}" if ranks else "")
        hand = Text(say("terminal.gone")) if seat in game.gone else _card_count(count)
        grid.add_row(_player(table, seat, game.turn), hand, Text(books))
    grid.add_row(Text(say("terminal.pond")), _card_count(game.pond), Text(""))
    return grid


def _card_count(count: int) -> Text:
    return Text(counted(count, "card").rjust(7 + (count != 1)))


def _won_by(game: Game, team: int | None) -> list[str]:
    return [half_suit_name(declared.half_suit) for declared in game.declared if declared.team == team]


def _teams(table: TableView, game: Game) -> RenderableType:
    sides = Table.grid(padding=(0, 2), expand=True)
    sides.add_column(ratio=1)
    sides.add_column(ratio=1)
    sides.add_row(*(_team(table, game, team, seats) for team, seats in enumerate(game.rules.teams)))
    void = _won_by(game, None)
    return Group(sides, Text(say("terminal.unscored", names=void))) if void else sides


def _team(table: TableView, game: Game, team: int, seats: Sequence[int]) -> RenderableType:
    grid = Table.grid(padding=(0, 2))
    for seat in seats:
        grid.add_row(_player(table, seat, game.turn), _card_count(game.counts[seat]))
    form, won = "yours" * (table.you in seats), _won_by(game, team)
    name = team_name(team, table.started.team_letters if table.started else "ab")
    heading = Text(
        say("terminal.team", form=form, team=name, score=counted(game.scores[seats[0]], game.rules.point)),
        "bold",
    )
    return Group(heading, grid, *([Padding.indent(Text(say("terminal.won", names=won)), 2)] if won else []))


def draw_hand(view: View) -> RenderableType:
    if not view.hand:
        return Text(say("terminal.no-hand"))
    rules, heading = (
        view.game.rules,
        Text(say("terminal.hand", form=view.game.rules.kind.name), "bold", no_wrap=True),
    )
    held = {
        group_name(group): labels(view.hand & group, group) for group in rules.groups if view.hand & group
    }
    if rules.kind.has_declarations:  # which name a group
        return Group(
            heading, Columns([coloured(f"  {name}: {cards}") for name, cards in held.items()], padding=(0, 2))
        )
    grid = Table.grid(padding=(0, 2))
    grid.add_row(heading, coloured("   ".join(held.values())))
    return grid
