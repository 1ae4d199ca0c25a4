"""What is typed for the table, its door and its guests."""

import re
from collections.abc import Sequence

from p2pfish.app.guests.guest import Guest
from p2pfish.ui.text.typed_evening import read_evening_command
from p2pfish.ui.text.typed_moves import seats_called
from p2pfish.view.moves import (
    AddressMove,
    DropMove,
    HandToBotMove,
    KeepOutMove,
    LendMove,
    LetInMove,
    PhonesMove,
    RelinkMove,
    RemoveMove,
    SayMove,
    SeatMove,
    TakeBackMove,
    UnlockMove,
    WaitMove,
)
from p2pfish.view.table_view import TableView
from p2pfish.words.spellings import words_of

_LET_IN = re.compile(r"let(?:[ -]*in(?: (?P<after>.+))?| (?P<before>.+) in)", re.IGNORECASE)
_KEEP_OUT = re.compile(r"keep(?:[ -]*out(?: (?P<after>.+))?| (?P<before>.+) out)", re.IGNORECASE)
_FOR = re.compile(r"(?:^| )for ", re.IGNORECASE)


def read_command(
    line: str, table: TableView, guests: Sequence[Guest], has_door: bool = False
) -> SeatMove | None:
    """A line of chat, a vote, or something for a guest or the door."""
    if (table.is_in_game or table.is_hosting) and (move := _answer_to_caller(line, table, guests)):
        return move
    if table.is_hosting and (move := _hosts_move(line, table)):
        return move
    if move := read_evening_command(line, table):
        return move
    match words_of(line):
        case ["phones"] | ["open", "door"]:
            return PhonesMove(True)
        case ["no", "phones"] | ["close", "door"]:
            return PhonesMove(False)
        case ["lend"] if table.started:
            return LendMove()
        case ["take", "back"] if table.started:
            return TakeBackMove()
        case ["remove", *name] if (guest := _guest_called(" ".join(name), guests, table)) and guest.name:
            return RemoveMove(guest.name)
        case ["say", _, *_] if line.split()[0].casefold() == "say":
            return SayMove(line.split(maxsplit=1)[1])
        case ["relink" | "bot" as verb, *name] if guest := _guest_called(" ".join(name), guests, table):
            return RelinkMove(guest.number) if verb == "relink" else HandToBotMove(guest.number)
        case ["address", *_] if line.split()[0].casefold() == "address" and (
            guests or has_door or table.is_hosting
        ):
            return AddressMove("".join(line.split()[1:]))
        case ["wait"] if table.started:
            return WaitMove()
        case ["drop"] | ["go", "on"] if table.started:
            return DropMove()
        case ["drop", *name] if len(seats := seats_called(" ".join(name), table.names, ())) == 1:
            return DropMove(seats[0])
    return None


def at_the_door(table: TableView, guests: Sequence[Guest]) -> list[str]:
    """The names of callers, and of latecomers with phones."""
    late = [guest.name for guest in guests if table.is_in_game and guest.name and not guest.seat]
    return [*(caller.person.name for caller in table.door.callers), *late]


def _answer_to_caller(line: str, table: TableView, guests: Sequence[Guest]) -> SeatMove | None:
    """In mid-game it may be for a phone, and name the bot whose seat that is to have."""
    line, callers = " ".join(line.split()), at_the_door(table, guests)
    if not (found := _LET_IN.fullmatch(line) or _KEEP_OUT.fullmatch(line)):
        return None
    typed = found["before"] or found["after"] or ""
    if found.re is _KEEP_OUT:
        return KeepOutMove(_full_name(typed, callers, table))
    who, *seat = _FOR.split(typed, maxsplit=1) if table.is_in_game else [typed]
    return LetInMove(_full_name(who, callers, table), _full_name("".join(seat), table.names, table))


def _full_name(typed: str, names: Sequence[str], table: TableView) -> str:
    found, callers = seats_called(typed, names, ()), table.door.callers
    is_key = len(typed) > 3 and any(c.person.fingerprint.startswith(typed.lower()) for c in callers)
    return names[found[0]] if len(found) == 1 and not is_key else typed


def _hosts_move(line: str, table: TableView) -> SeatMove | None:
    match words_of(line):
        case ["remove", _, *_] if table.lobby and line.split()[0].casefold() == "remove":
            names = [person.name for person in table.lobby.everyone]
            return RemoveMove(_full_name(line.split(maxsplit=1)[1], names, table))
        case ["unlock"]:
            return UnlockMove()
    return None


def _guest_called(typed: str, guests: Sequence[Guest], table: TableView) -> Guest | None:
    """By the guest's name, or the phone's number."""
    here = [*table.names, *(person.name for person in (table.lobby.everyone if table.lobby else ()))]
    named = seats_called(typed, [guest.name or "" for guest in guests], (), here) if typed else []
    numbered = (guest for guest in guests if typed.removeprefix("phone ") == str(guest.number))
    return guests[named[0]] if len(named) == 1 else next(numbered, None)
