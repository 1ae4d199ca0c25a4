"""What goes out on a page's WebSocket. The whole state is sent at each change, so a reload loses nothing."""

from p2pfish.app.preferences import PACES, Pace, Preferences, Theme
from p2pfish.app.shell import short_id
from p2pfish.ui.web.contract.frames import BoardJson, FrameJson
from p2pfish.ui.web.contract.game import Json
from p2pfish.ui.web.contract.home import HomeJson
from p2pfish.ui.web.contract.lesson import LessonJson
from p2pfish.ui.web.contract.phones import ClaimJson, CodeJson
from p2pfish.ui.web.contract.replay import ReplayJson, replay_json
from p2pfish.ui.web.contract.seat import SeatJson
from p2pfish.view.updates import Ending
from p2pfish.wire.evening import Style

_BEAT_MILLISECONDS = 380  # at the usual pace; an exchange takes three, and so less than a bot's pause


class LookJson(Json, frozen=True):
    """A player's preferences, as the page applies them."""

    pace: Pace
    beat: int
    sound: bool
    large_cards: bool
    theme: Theme
    language: str
    speech: bool
    hands_on: bool
    signs: bool


class RoomJson(Json, frozen=True):
    door: CodeJson | None


class StateJson(Json, frozen=True, omit_defaults=True):
    look: LookJson
    home: HomeJson | None = None
    seat: SeatJson | None = None
    lesson: LessonJson | None = None
    claim: ClaimJson | None = None
    room: RoomJson | None = None


class SoFarJson(Json, frozen=True):
    """For a page that opens in mid-game: the table as it stands, and the words that are still on show."""

    board: BoardJson
    frames: list[FrameJson]


class KeepsakeJson(Json, frozen=True):
    """A finished game, whole, for a phone."""

    replay: ReplayJson
    record: bytes
    file_name: str


class MessageJson(Json, frozen=True, omit_defaults=True):
    state: StateJson | None = None
    so_far: SoFarJson | None = None
    frames: list[FrameJson] | None = None
    done: bool = False  # each request gets this or an error, in order
    error: str | None = None
    keepsake: KeepsakeJson | None = None
    farewell: str | None = None
    is_spent: bool = False  # with a farewell: this phone's secret opens nothing any more
    redial: bool = False  # the phone is to connect afresh, by its own secret if it has one
    ping: bool = False


def keepsake_json(ending: Ending, style: Style) -> KeepsakeJson:
    name = f"{ending.report.rules.kind.name}-{short_id(ending.report.game_id)}.p2pfish"
    return KeepsakeJson(replay_json(ending.report, style=style), ending.record_bytes, name)


def look_json(look: Preferences) -> LookJson:
    beat = round(_BEAT_MILLISECONDS * PACES[look.pace])
    return LookJson(
        look.pace,
        beat,
        look.sound,
        look.large_cards,
        look.theme,
        look.language,
        look.speech,
        look.hands_on,
        look.signs,
    )
