"""This computer's pictures of its table: the owner's, and one with no hand for everybody else."""

from p2pfish.app.guests.guest import Guest
from p2pfish.audit.standings import Standings
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.view.public import without_hand
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import Hostless, Update


class Views:
    def __init__(self) -> None:
        self.own = TableView()
        self.public = TableView()
        self.standings = Standings()
        self.hostless: Hostless | None = None

    def follow(self, update: Update) -> None:
        self.own.follow(update)
        if public := without_hand(update):
            self.public.follow(public)
        if isinstance(update, Standings):
            self.standings = update
        elif isinstance(update, Hostless | LobbyView):
            self.hostless = update if isinstance(update, Hostless) else None

    def of(self, guest: Guest) -> TableView:
        """A guest who has no seat in this game sees what anybody may."""
        return guest.view if guest.seat or guest.view is self.own else self.public
