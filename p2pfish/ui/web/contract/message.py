"""A player's preferences, as the page applies them."""

from p2pfish.app.preferences import PACES, Preferences
from p2pfish.view.board import Json

_BEAT_MILLISECONDS = 380  # at the usual pace; an exchange takes three, and so less than a bot's pause


def look_json(look: Preferences) -> Json:
    return {
        "pace": look.pace,
        "beat": round(_BEAT_MILLISECONDS * PACES[look.pace]),
        "sound": look.sound,
        "large_cards": look.large_cards,
        "theme": look.theme,
    }
