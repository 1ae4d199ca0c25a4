"""The coach's notebook and hint."""

from collections.abc import Sequence

from p2pfish.bots.notebook import GroupNotes
from p2pfish.telling.coaching import hint_words
from p2pfish.ui.web.contract.game import Json
from p2pfish.view.moves import CardMove, as_request
from p2pfish.view.table_view import TableView

_LETTERS = {"must": "y", "may": "m", "cannot": "n"}


class HintJson(Json, frozen=True):
    text: str
    move: CardMove | None


class CoachJson(Json, frozen=True):
    notebook: dict[int, str]
    hint: HintJson | None


def notebook_json(entries: Sequence[GroupNotes]) -> dict[int, str]:
    """For each group, a word for the group and one for each card, with a letter for each place.

    Its length is the same for any hand.
    """
    return {
        entry.group: " ".join(
            "".join(map(_LETTERS.__getitem__, row)) for row in (entry.any_card, *entry.cards.values())
        )
        for entry in entries
    }


def coach_json(table: TableView) -> CoachJson | None:
    if not table.coach:
        return None
    (coach, view), advice = table.coach, table.advice
    hint = HintJson(hint_words(advice), as_request(advice.hint.wish, view.game.rules)) if advice else None
    return CoachJson(notebook_json(coach.notebook(view)), hint)
