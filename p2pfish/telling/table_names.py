"""A table's name on a page. One that nobody chose is sent in English, and shown in the screen's language."""

import re

from p2pfish.words.catalogue import section
from p2pfish.words.phrase import say


def table_title(name: str) -> str:
    english = section("lobby")
    if found := re.fullmatch(english["table-name"].format(host="(.+)"), name):
        return say("lobby.table-name", host=found[1])
    if found := re.fullmatch(english["private-name"].format(number="([0-9]+)"), name):
        return say("lobby.private-name", number=found[1])
    return name
