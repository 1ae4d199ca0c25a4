"""The size of what a phone is sent depends on no hidden card."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from p2pfish.app.preferences import Preferences
from p2pfish.cards import each, mask_of
from p2pfish.rules.chores import Chore
from p2pfish.rules.events import Dealt, Drew
from p2pfish.rules.hands import Happening
from p2pfish.table.seat.by_hand import DueChore
from p2pfish.table.seat.news import Started
from p2pfish.table.seat.status import Status, status_of
from p2pfish.ui.web.contract.evening import EveningJson
from p2pfish.ui.web.contract.message import StateJson, look_json
from p2pfish.ui.web.contract.seat import seat_json
from p2pfish.ui.web.guest import padding
from p2pfish.ui.web.http.tab import Tab
from p2pfish.view.table_view import TableView
from p2pfish.words.languages import languages
from p2pfish.words.phrase import say
from p2pfish.words.voice import voice
from tests.support.table import Table

EVENING = EveningJson(None, True, False, False, False, "", False)


def other(cards, game, random):
    return mask_of(random.sample(each(game.in_play), cards.bit_count()))


def with_other_cards(update, random):
    """All that is public stays."""
    if isinstance(update, Status):
        view = update.view
        hand = other(view.hand, view.game, random)
        chore = Chore("answer", hand, ((hand, 1),) * random.randrange(2))
        return replace(update, view=replace(view, hand=hand), chore=DueChore(1, chore))
    if not isinstance(update, Happening):
        return update
    event, game, hands = update
    if isinstance(event, Dealt) or (isinstance(event, Drew) and not event.lucky):
        event = replace(event, cards=other(event.cards, game, random))
    return Happening(event, game, {seat: other(hand, game, random) for seat, hand in hands.items()})


def messages(updates):
    """Those of a page that follows the game, and of one that opens at its end."""
    view, tab = TableView(), Tab()
    for update in updates:
        view.follow(update)
        if isinstance(update, Started | Status):
            state = StateJson(look_json(Preferences()), seat=seat_json(view, "Ann", EVENING))
            yield msgspec.structs.replace(tab.news(view), state=state)
    yield Tab().news(view)


@pytest.mark.parametrize(
    ("game", "seats", "settings", "how"),
    [
        ("go-fish", 2, [], {}),
        ("go-fish", 2, ["ask=card", "deal=20"], {}),
        ("go-fish", 2, ["ask=card", "deal=20"], {"language": "ar", "faces": "animals"}),
        ("fish", 4, ["deck=48"], {"language": "de"}),
    ],
)
def test_other_cards_give_the_same_sizes(game, seats, settings, how, without_proofs, monkeypatch):
    monkeypatch.setattr(padding, "BLOCK", 1)  # a player can bring a message to the edge of a block
    table, updates = Table(game, seats, settings).settle(), []
    ann = table.at(0)
    for _ in range(12):
        updates += [*ann.shown, status_of(ann.seat, ann.seat, is_bots=False)]
        ann.shown.clear()
        table.play(moves=1)
    with voice(is_for_page=True, **how):
        worlds = [list(messages(with_other_cards(u, Random(seed)) for u in updates)) for seed in range(8)]
    assert len({tuple(len(msgspec.json.encode(message)) for message in world) for world in worlds}) > 1
    assert len({tuple(len(padding.padded(message)) for message in world) for world in worlds}) == 1


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("faces", ["cards", "animals", "numbers"])
def test_the_longest_list_of_asks_fits_its_room(without_proofs, language, faces):
    """One card of each rank asks for three others, and one of each half-suit for up to six."""
    for game, seats, settings in (("go-fish", 2, ["ask=card", "jokers=on"]), ("fish", 6, ["bluff"])):
        ann = Table(game, seats, settings).settle().at(0)
        status = status_of(ann.seat, ann.seat, is_bots=False)
        hand = mask_of(each(group)[0] for group in status.view.game.rules.groups)
        widest = replace(status, view=replace(status.view, hand=hand))
        with voice(language=language, faces=faces, is_for_page=True):
            parts = list(padding.private_parts(list(messages([*ann.shown, widest]))[1]))
            longest_draw = say("play.refill", form="you", cards=status.view.game.rules.deck)
        assert len(msgspec.json.encode((longest_draw, ""))) < padding.WORDS_BYTES
        assert len(parts[0][0].groups) > 0
        assert all(len(msgspec.json.encode(part)) < room for part, room in parts)
