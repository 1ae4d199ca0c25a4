"""Every way in which Mallory can cheat, and the table that each takes."""

from collections.abc import Sequence
from dataclasses import dataclass

from p2pfish.cheats import conduct, forfeits, forgeries, lies
from p2pfish.cheats.mallory import CrookedSeat, Trick
from p2pfish.problem import UsageProblem
from p2pfish.rules.options import FISH, GO_FISH, GameKind, squashed

_BOTH = (GO_FISH, FISH)
_GO_FISH = (GO_FISH,)
_FORFEITS = _GO_FISH, ("foul=forfeit",)


@dataclass(frozen=True)
class Cheat:
    name: str
    crook: type[Trick] | type[CrookedSeat]
    deed: str  # it follows "Mallory"
    games: Sequence[GameKind] = _BOTH
    go_fish_rules: tuple[str, ...] = ()
    needs_leaver: bool = False
    fish_rules: tuple[str, ...] = ()

    def settings_for(self, game: GameKind, seats: int) -> tuple[str, ...]:
        if game not in self.games:
            raise UsageProblem(
                f"{game.title} gives no chance of {self.name}.", f"Try --game {self.games[0].name}."
            )
        if self.needs_leaver and seats < 3:
            raise UsageProblem(f"{self.name} takes a player who leaves, and so at least 3 seats.")
        return self.go_fish_rules if game is GO_FISH else self.fish_rules


CHEATS = (
    Cheat("false-go-fish", lies.FalseMiss, "denies holding what she is asked for"),
    Cheat(
        "partial-handover",
        lies.PartialHandover,
        "hands over only one of several cards",
        _GO_FISH,
        ("book=4", "ask=rank", "give=all"),
    ),
    Cheat("phantom-handover", lies.PhantomHandover, "hands over a card that she doesn't hold"),
    Cheat("ask-without-holding", lies.AskWithoutHolding, "asks without holding the rank or half-suit"),
    Cheat(
        "ask-for-own-card",
        lies.AskForOwnCard,
        "asks for a card that she holds",
        _BOTH,
        ("ask=card",),
        fish_rules=("bluff=off",),
    ),
    Cheat(
        "false-foul",
        lies.FalseFoul,
        "says that she lacks a rank that she holds",
        _GO_FISH,
        ("foul=lose-turn",),
    ),
    Cheat("false-forfeit", forfeits.FalseForfeit, "forfeits a card that she doesn't hold", *_FORFEITS),
    Cheat("kept-forfeit", forfeits.KeptForfeit, "plays on with a card that she has forfeited", *_FORFEITS),
    Cheat(
        "bottom-deal",
        forfeits.BottomDeal,
        "draws a forfeited card from under the pond for somebody",
        *_FORFEITS,
    ),
    Cheat(
        "false-lucky-catch", lies.FalseLuck, "claims a lucky catch that she didn't draw", _GO_FISH, ("lucky",)
    ),
    Cheat("hidden-lucky-catch", lies.HiddenLuck, "hides a lucky catch", _GO_FISH, ("lucky",)),
    Cheat("hidden-book", lies.HiddenBook, "keeps a book in her hand", _GO_FISH),
    Cheat("false-book", lies.FalseBook, "lays a book that she doesn't hold", _GO_FISH),
    Cheat(
        "false-book-turn",
        lies.FalseBookTurn,
        "keeps the turn with a book that her draw didn't make",
        _GO_FISH,
        ("book-turn=on", "lucky=off"),
    ),
    Cheat(
        "kept-dead-card", lies.KeptDeadCard, "keeps a card left over from a joker book", _GO_FISH, ("jokers",)
    ),
    Cheat("wrong-joker-book", lies.WrongJokerBook, "spends a joker on the wrong book", _GO_FISH, ("jokers",)),
    Cheat(
        "false-bluff",
        lies.AskWithoutHolding,
        "bluffs in a half-suit of which she holds nothing",
        (FISH,),
        fish_rules=("bluff=on",),
    ),
    Cheat("false-show", lies.FalseShow, "shows false cards at a declaration", (FISH,)),
    Cheat("out-of-turn", conduct.OutOfTurn, "moves out of turn"),
    Cheat("double-entry", conduct.DoubleEntry, "tells different players different moves"),
    Cheat("cancelling-key", forgeries.CancellingKey, "picks a key that cancels everybody else's"),
    Cheat("false-coin", forgeries.FalseCoin, "changes her coin in the toss for seats"),
    Cheat("copied-card", forgeries.CopiedCard, "copies a card while she shuffles"),
    Cheat("swapped-card", forgeries.SwappedCard, "slips an ace of spades into her shuffle"),
    Cheat("false-share", forgeries.FalseShare, "garbles a card that is dealt to somebody else"),
    Cheat("off-curve-point", forgeries.OffCurvePoint, "sends a point that is not on the curve"),
    Cheat("identity-point", forgeries.IdentityPoint, "sends the point at infinity"),
    Cheat("replayed-proof", forgeries.ReplayedProof, "backs a lie with her proof from an earlier move"),
    Cheat("foreign-proof", forgeries.ForeignProof, "backs a lie with a proof from another game"),
    Cheat("false-flag", forgeries.FalseFlag, "lies about her hand when a player leaves", needs_leaver=True),
    Cheat("false-seed", conduct.FalseSeed, "reveals another seed than she committed to"),
)


def find_cheat(name: str) -> Cheat:
    for cheat in CHEATS:
        if squashed(cheat.name) == squashed(name):
            return cheat
    raise UsageProblem(
        f"There is no cheat called {name[:40]!r}.", "They are listed by: p2pfish demo --cheat list"
    )
