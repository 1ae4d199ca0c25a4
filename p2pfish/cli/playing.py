"""An evening on the screen that the player has chosen. Each screen is loaded only when it is wanted."""

import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

import trio

from p2pfish.app.evening.evening import Begin
from p2pfish.app.nearby.finding import Chooser
from p2pfish.app.own_addresses import read_forward
from p2pfish.app.preferences import PACES, Preferences
from p2pfish.app.settings import Settings, player_name, profile_name
from p2pfish.bots.levels import PROGRAM, Autoplay, command_in, level_named
from p2pfish.cli import exits
from p2pfish.cli.arguments import chosen_preset
from p2pfish.cli.copies import Copies, show_way_back
from p2pfish.rules.presets import PRESETS
from p2pfish.ui.console.keyboard import is_in_foreground
from p2pfish.ui.console.streams import results
from p2pfish.ui.json.program_seat import ProgramSeat
from p2pfish.ui.json.seat import JsonSeat
from p2pfish.ui.web.guest.phones import Phones
from p2pfish.view.updates import Ending

if TYPE_CHECKING:
    from p2pfish.ui.text.table import TextTable

BeginWith: TypeAlias = Callable[[Chooser | None], Begin]  # given a way to ask which table, if there is one


def chosen_ui(arguments: Namespace) -> str:
    return str(arguments.ui or ("web" if arguments.no_open else "text"))


def has_person(arguments: Namespace) -> bool:
    """Whether there is somebody to read a question and answer it."""
    ui = chosen_ui(arguments)
    return ui == "web" or (ui == "text" and sys.stdout.isatty() and is_in_foreground())


def _expects_phones(arguments: Namespace) -> bool:
    return bool(arguments.phones or arguments.guests or arguments.command == "resume")


def chosen_settings(arguments: Namespace, ui: str) -> Settings:
    is_typed = ui == "text" and bool(sys.stdin and sys.stdin.isatty())
    autoplay: Autoplay | None = None
    if (command := command_in(arguments.autoplay or "")) is not None:
        autoplay = PROGRAM
    elif arguments.autoplay is not None:
        autoplay = level_named(arguments.autoplay or "normal")
    forward = arguments.advertise
    preset = chosen_preset(arguments) if arguments.command == "host" else PRESETS[0]
    return Settings(
        name=(profile_name if arguments.command == "resume" else player_name)(arguments.name),
        interface=arguments.interface,
        port=arguments.port,
        forward=None if forward is None else read_forward(forward, _expects_phones(arguments)),
        autoplay=autoplay,
        program=None if command is None else ProgramSeat(command),
        level=level_named(preset.level if arguments.level is None else arguments.level),
        pace=(PACES["slow"] if preset.is_for_children else 1) if ui == "text" and sys.stdout.isatty() else 0,
        guests=arguments.guests,
        opens_door=arguments.phones,
        patience=arguments.patience,
        gives_up=ui != "web" and (bool(autoplay) or not is_typed),
        is_person=ui == "web" or has_person(arguments),
        watches=arguments.command == "watch",
    )


async def play(arguments: Namespace, begin: BeginWith) -> int:
    copies, ui = Copies(arguments.record, arguments.zip), chosen_ui(arguments)
    settings = chosen_settings(arguments, ui)
    if ui == "web":
        from p2pfish.cli.browser import play_in_browser

        return await play_in_browser(settings, begin(None), not arguments.no_open, copies)
    if settings.autoplay and hasattr(signal, "SIGTTIN"):
        # In the background, reading the terminal would suspend the process.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    seat = JsonSeat(settings) if ui == "json" else _text_table(settings)
    phones = Phones(seat.evening, Preferences).serving(seat.invite)

    def finish(ending: Ending) -> None:
        seat.end(copies.note(ending))
        sys.stdout.flush()  # so that the way back is the last line

    seat.on_ending = finish
    with results.when_lost(seat.evening.put_aside):  # nobody could follow the game
        try:
            async with phones, trio.open_nursery() as nursery:
                nursery.start_soon(seat.run)
                ending = await seat.evening.run(begin(seat.choose))
                nursery.cancel_scope.cancel()
        except* trio.Cancelled:
            show_way_back(seat.evening)
            raise
        finally:
            copies.save_zip(seat.evening)
        if ending:
            finish(ending)
        else:
            seat.end(None)
    show_way_back(seat.evening, ending.unaware if ending else ())
    return exits.for_verdicts(copies.verdicts, copies.has_failed)


def _text_table(settings: Settings) -> "TextTable":
    from p2pfish.ui.text.table import TextTable

    return TextTable(settings)
