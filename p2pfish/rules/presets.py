"""The named sets of rules that a host is offered first."""

from collections.abc import Sequence
from dataclasses import dataclass

from p2pfish.cards import Faces
from p2pfish.rules.options import FISH, GO_FISH, GameKind, RuleError, parse_setting, squashed
from p2pfish.words.phrase import Phrase


@dataclass(frozen=True)
class Preset:
    name: str
    kind: GameKind
    seats: int  # that the page suggests
    settings: tuple[str, ...] = ()
    is_for_children: bool = False
    faces: Faces = "cards"
    bots: int = 0  # among those seats

    @property
    def title(self) -> Phrase:
        return Phrase("rules.preset", form=self.name)

    @property
    def about(self) -> Phrase:
        return Phrase("rules.preset-about", form=self.name)

    @property
    def level(self) -> str:
        return "easy" if self.is_for_children else "normal"

    def changed_by(self, settings: Sequence[str]) -> list[str]:
        """Its own settings give way to these. Raises RuleError."""
        named = {parse_setting(self.kind, setting)[0] for setting in settings}
        return [*(own for own in self.settings if own.partition("=")[0] not in named), *settings]


PRESETS = (
    Preset("classic", GO_FISH, 4),
    Preset("children", GO_FISH, 3, ("book=2", "ranks=8"), is_for_children=True, faces="animals", bots=1),
    Preset("happy-families", GO_FISH, 4, ("ask=card", "next=asked", "deal=all")),
    Preset("fish", FISH, 6),
    Preset("literature", FISH, 6, ("deck=48", "declare=turn", "misdeclare=cancel")),
)


def find_preset(name: str, game: GameKind | None = None) -> Preset:
    """By its name or its title. It must be for the game, if one was chosen too."""
    for preset in PRESETS:
        if squashed(name) in (squashed(preset.name), squashed(str(preset.title))):
            if game not in (None, preset.kind):
                raise RuleError.of("rules.preset-of-other-game", preset=preset.title, game=preset.kind.title)
            return preset
    raise RuleError.of("rules.no-such-preset", typed=name[:40], presets=[preset.name for preset in PRESETS])
