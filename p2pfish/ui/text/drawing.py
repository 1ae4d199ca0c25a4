"""The table and the lobby as text. Nothing is told by colour alone, and names are never markup."""

import re

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from p2pfish.cards import HALF_SUIT_NAMES, HALF_SUITS, RANK_LABELS, RANKS, labels
from p2pfish.rules.books import book_rank
from p2pfish.rules.fish import Fish, team_of
from p2pfish.rules.go_fish import GoFish
from p2pfish.rules.hands import View
from p2pfish.rules.options import Rules
from p2pfish.telling.findings import disclosures, role
from p2pfish.telling.narration import TEAM_NAMES
from p2pfish.telling.phrases import counted
from p2pfish.view.updates import LobbyView, Started

_RED_CARD = re.compile(r"(10|[2-9JQKA])[♥♦]|red joker")


def coloured(text: str, style: str = "") -> Text:
    line = Text(text, style)
    line.highlight_regex(_RED_CARD, "red")
    return line


def rules_summary(rules: Rules) -> list[str]:
    house_rules = [f"  {setting}: {meaning}" for setting, meaning in rules.house_rules()]
    return [
        f"{rules.kind.title} for {rules.seats}, {'with' if house_rules else 'standard rules.'}",
        *house_rules,
    ]


def lobby_lines(lobby: LobbyView) -> list[str]:
    width = max(len(person.name) for person in lobby.people)
    lines = [f"Seated, {len(lobby.people)} of {lobby.rules.seats}:"]
    for person in lobby.people:
        notes = ", ".join(filter(None, [role(person), "played before" * (person.name in lobby.known)]))
        lines.append(f"  {person.name:{width}}  {person.fingerprint}  {notes}".rstrip())
    lines += [f"  A seat is held for a phone, on {runner}'s computer." for runner in lobby.held]
    lines += disclosures(lobby.people)
    lines += [f"Warning: {warning}" for warning in lobby.warnings]
    if lobby.free_seats:
        lines.append(f"Waiting for {counted(lobby.free_seats, 'more player')}…")
    return lines


def draw_table(started: Started, view: View) -> RenderableType:
    heading = Text.assemble((started.rules.kind.title, "bold"), f"    table words: {' '.join(started.words)}")
    if isinstance(view.game, Fish):
        return Group(heading, _teams(started, view.game))
    if isinstance(view.game, GoFish):
        return Group(heading, _players(started, view.game))
    raise TypeError(f"no drawing for {started.rules.kind.title}")


def _player(started: Started, seat: int, turn: int) -> Text:
    person = started.people[seat]
    notes = ["you"] * (seat == started.you) + ["autoplay"] * (person.kind == "autoplay")
    note = f"{person.run_by}'s {person.kind}" if person.run_by else ", ".join(notes)
    name = Text(f"> {person.name}", "bold") if seat == turn else Text(f"  {person.name}")
    return Text.assemble(name, (f" ({note})" if note else "", "dim"))


def _players(started: Started, game: GoFish) -> Table:
    grid = Table.grid(padding=(0, 2))
    for seat, count in enumerate(game.counts):
        ranks = " ".join(RANK_LABELS[book_rank(book.cards)] for book in game.books if book.seat == seat)
        books = counted(game.scores[seat], "book") + (f": {ranks}" if ranks else "")
        hand = Text("gone") if seat in game.gone else _card_count(count)
        grid.add_row(_player(started, seat, game.turn), hand, Text(books))
    grid.add_row(Text("  The pond"), _card_count(game.pond), Text(""))
    return grid


def _card_count(count: int) -> Text:
    return Text(counted(count, "card").rjust(7 + (count != 1)))


def _teams(started: Started, game: Fish) -> RenderableType:
    sides = Table.grid(padding=(0, 2), expand=True)
    sides.add_column(ratio=1)
    sides.add_column(ratio=1)
    sides.add_row(*(_team(started, game, team) for team in (0, 1)))
    void = ", ".join(HALF_SUIT_NAMES[d.half_suit] for d in game.declared if d.team is None)
    return Group(sides, Text(f"Nobody scored: {void}")) if void else sides


def _team(started: Started, game: Fish, team: int) -> RenderableType:
    yours = " (yours)" if team == team_of(started.you) else ""
    grid = Table.grid(padding=(0, 2))
    for seat in range(team, len(game.counts), 2):
        grid.add_row(_player(started, seat, game.turn), _card_count(game.counts[seat]))
    won = ", ".join(HALF_SUIT_NAMES[d.half_suit] for d in game.declared if d.team == team)
    heading = Text(f"{TEAM_NAMES[team]}{yours}: {counted(game.scores[team], 'half-suit')}", "bold")
    return Group(heading, grid, *([Padding.indent(Text(f"won: {won}"), 2)] if won else []))


def draw_hand(view: View) -> RenderableType:
    if not view.hand:
        return Text("You have no cards.")
    if isinstance(view.game, Fish):
        held = [(name, view.hand & cards) for name, cards in zip(HALF_SUIT_NAMES, HALF_SUITS, strict=True)]
        groups = [coloured(f"  {name}: {labels(cards)}") for name, cards in held if cards]
        return Group(Text("Your hand", "bold"), Columns(groups, padding=(0, 2)))
    ranks = "   ".join(labels(view.hand & rank) for rank in RANKS if view.hand & rank)
    grid = Table.grid(padding=(0, 2))
    grid.add_row(Text("Your hand:", "bold", no_wrap=True), coloured(ranks))
    return grid
