"""Events as a page says them aloud. The room can hear, so every screen tells them as a watcher's would."""

from msgspec.structs import asdict

from p2pfish.cards import JOKERS
from p2pfish.rules.books import book_rank
from p2pfish.rules.events import Asked, Booked, Declared
from p2pfish.rules.moves import AskRank
from p2pfish.rules.steps import Decide, Floor
from p2pfish.telling.narration import Narrator
from p2pfish.view.story import Frame
from p2pfish.view.table_view import TableView
from p2pfish.words.card_names import face_of
from p2pfish.words.phrase import say
from p2pfish.words.voice import voice


@voice(is_aloud=True)
def spoken(frame: Frame) -> str:
    event, narrator, names = frame.event, Narrator.of(frame, None), frame.names_before
    match event:
        case Asked(seat, ask):
            form = face_of(ask.rank) if isinstance(ask, AskRank) else "card"
            question = say("aloud.question", form=form, whom=names[ask.target], **asdict(ask))
            return say("aloud.says", who=names[seat], words=question)
        case Booked(seat, cards, keeps_turn=False) if cards.bit_count() == 2 and not cards & JOKERS:
            return say("aloud.pair", form=face_of(rank := book_rank(cards)), rank=rank, who=names[seat])
        case Declared():
            return narrator.declared(event, in_full=False)
    return narrator.tell(event)


@voice(is_aloud=True)
def spoken_turn(table: TableView) -> str:
    """Empty in the middle of a move."""
    status = table.status
    if not (status and status.view and isinstance(status.view.game.due, Decide | Floor)) or table.ending:
        return ""
    turn = status.view.game.turn
    return say("aloud.turn", form="you" * (turn == table.you), who=table.names[turn])
