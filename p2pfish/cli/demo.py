"""The `demo` command: an honest game, or one with a cheat at the table."""

from argparse import Namespace

from p2pfish.app.demo import Stranger, play_demo
from p2pfish.cheats.kinds import CHEATS, find_cheat
from p2pfish.cheats.mallory import NAME, Mallory
from p2pfish.cli import exits
from p2pfish.cli.arguments import chosen_preset, chosen_seats
from p2pfish.cli.copies import check_record_path, copy_record
from p2pfish.cli.networked import networked
from p2pfish.problem import Problem
from p2pfish.rules.events import starts_exchange
from p2pfish.rules.options import GO_FISH, make_rules
from p2pfish.table.seat.news import Started
from p2pfish.telling.narration import Narrator
from p2pfish.ui.console.output import wrapped
from p2pfish.ui.text.audit_report import describe
from p2pfish.ui.text.drawing import rules_summary
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import Update

_MOST_DEALS = 40


class _Commentary:
    """It tells only what is public."""

    def __init__(self) -> None:
        self._view = TableView()

    def show(self, update: Update) -> None:
        self._view.follow(update)
        if isinstance(update, Started):
            seating = Narrator(update.rules, update.names, None, update.team_letters).seating()
            print(wrapped(f"{seating} Each is a bot with its own keys, and each shuffles."), flush=True)
        elif frame := self._view.new_frame:
            text = Narrator.of(frame, None).tell(frame.event)
            print(wrapped(text, indent="" if starts_exchange(frame.event) else "  "), flush=True)


@networked
async def run(arguments: Namespace) -> int:
    if (arguments.cheat or "").strip().casefold() == "list":
        for kind in CHEATS:
            only = f" ({kind.games[0].title})" * (len(kind.games) == 1)
            print(f"{kind.name:21}{kind.deed}{only}")
        return exits.DONE
    cheat = None if arguments.cheat is None else find_cheat(arguments.cheat)
    game = (preset := chosen_preset(arguments, cheat.games[0] if cheat else GO_FISH)).kind
    seats = chosen_seats(arguments, game, players=3)
    rules = make_rules(
        game.name,
        seats,
        preset.changed_by([*arguments.rule, *(cheat.settings_for(game, seats) if cheat else ())]),
    )
    check_record_path(arguments.record)
    print("\n".join(rules_summary(rules)), flush=True)
    if cheat:
        print(wrapped(f"At her first chance, {NAME} {cheat.deed}."), flush=True)

    for _ in range(_MOST_DEALS):
        mallory = Mallory(cheat.crook) if cheat else None
        stranger = Stranger(NAME, mallory) if mallory else None
        async with play_demo(
            rules, _Commentary().show, stranger, bool(cheat and cheat.needs_leaver)
        ) as ending:
            if ending and (mallory is None or mallory.has_cheated):
                is_copied = copy_record(ending, arguments.record)
                print(f"\n{describe(ending.report)}")
                return exits.for_verdicts([ending.report.verdict], file_failed=not is_copied)
        print(f"\n{NAME} had no chance in that game. Dealing again.\n", flush=True)
    raise Problem(
        f"{NAME} had no chance to cheat in {_MOST_DEALS} games.", "Try it with fewer --rule options."
    )
