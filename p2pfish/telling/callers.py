"""What a host is told of those at the door."""

from p2pfish.lobby.lobby_view import Caller, DoorView
from p2pfish.words.phrase import say


def caller_words(caller: Caller) -> str:
    form = "watcher" if caller.only_watches else caller.phones and "phones"
    return say("lobby.caller", form=form, name=caller.person.name, count=caller.phones)


def caller_warnings(caller: Caller) -> list[str]:
    return [*[say("lobby.caller-was-sent-away")] * caller.was_sent_away, *map(str, caller.warnings)]


def locked_words(door: DoorView) -> str:
    if not (door.locked or door.is_locked_to_all):
        return ""
    return say("lobby.locked", form=door.is_locked_to_all and "all", addresses=door.locked)
