"""What is left of a seat's updates for a screen that the whole room can see."""

from dataclasses import replace

from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.rules.events import Dealt, Drew, Redealt
from p2pfish.rules.hands import Happening
from p2pfish.table.seat.news import Notice, Returned, Started
from p2pfish.table.seat.status import Status
from p2pfish.view.updates import Advice, Update


def without_hand(update: Update) -> Update | None:
    match update:
        case Started():
            return replace(update, you=None)
        case Happening(Dealt() | Redealt() | Drew(lucky=False) as event, game):
            return Happening(replace(event, cards=0), game, {})
        case Happening(public, game):
            return Happening(public, game, {})
        case Status():
            view, later = update.view and replace(update.view, hand=0), update.later
            return replace(
                update,
                view=view,
                deciding=False,
                has_coach=False,
                later=later and replace(later, is_asking=False),
            )
        case LobbyView():
            return replace(update, known=(), warnings=())
        case Advice() | Returned() | DoorView() | Notice(is_private=True):
            return None
    return update
