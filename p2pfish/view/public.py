"""What is left of a seat's updates for a screen that the whole room can see."""

from dataclasses import replace

from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.rules.events import Dealt, Drew, Event, Redealt
from p2pfish.rules.hands import Happening
from p2pfish.table.seat.news import Notice, Returned, Started
from p2pfish.table.seat.status import Status
from p2pfish.view.updates import Advice, Update


def public_event(event: Event) -> Event:
    match event:
        case Dealt() | Redealt() | Drew(lucky=False):
            return replace(event, cards=0)
    return event


def without_hand(update: Update) -> Update | None:
    match update:
        case Started():
            return replace(update, you=None)
        case Happening(event, game):
            return Happening(public_event(event), game, {})
        case Status():
            view, later = update.view and replace(update.view, hand=0), update.later
            return replace(
                update,
                view=view,
                deciding=False,
                has_coach=False,
                chore=None,
                later=later and replace(later, is_asking=False),
            )
        case LobbyView():
            return replace(update, known=(), warnings=())
        case Advice() | Returned() | DoorView() | Notice(is_private=True):
            return None
    return update
