"""What any player's page may ask of its table besides a move, on a phone or on the computer."""

from p2pfish.app.evening.evening import Evening
from p2pfish.app.guests.guest import Guest
from p2pfish.ui.web.contract.requests import Composing, DoingChore, PlayerRequest, Speaking, Wearing
from p2pfish.ui.web.http.tab import Tab


def take_request(evening: Evening, request: PlayerRequest, tab: Tab, guest: Guest | None = None) -> None:
    match request:
        case Composing():
            evening.hold_bots(request.is_open, tab, guest)
        case Speaking():
            evening.note_speech(tab, request.is_busy)
        case DoingChore():
            evening.do_chore(request.number, request.is_whole, guest)
        case Wearing():
            evening.wear(request.badge, guest)


def forget_tab(evening: Evening, tab: Tab, guest: Guest | None = None) -> None:
    evening.hold_bots(False, tab, guest)
    evening.note_speech(tab, False)
