"""The lessons' positions. words/en/lesson.toml has what is said of each."""

from dataclasses import dataclass

OTHERS = "Perch", "Koi", "Trout", "Guppy", "Minnow"
YOU, PERCH, KOI, TROUT, GUPPY, MINNOW = range(6)  # the learner's team has the even seats


@dataclass(frozen=True)
class SetPosition:
    name: str
    hands: dict[int, str]  # the learner's whole, and of the others what matters
    first: int  # on turn
    before: tuple[tuple[int, str], ...]  # the asks so far, each as its target and its card
    asks: dict[str, tuple[int, ...]]  # each card that the learner is to ask for, and whom they may ask
    needed: int = 1  # of those asks. With none, the learner is to declare
    declares: str = ""  # a card of that half-suit


_LOW_SPADES = ("3S", "4S", "5S", "6S", "7S")
POSITIONS = (
    SetPosition(
        "ask",
        {YOU: "2H 3H 4H 5H 6H 9C TC 2S 3S", TROUT: "7H"},
        YOU,
        (),
        {"7H": (PERCH, TROUT, MINNOW)},
    ),
    SetPosition(
        "tell",
        {YOU: "9S TS JS QS 2C 3C 4D 5D 6D", TROUT: "AS", KOI: "KS"},
        TROUT,
        ((YOU, "KS"),),
        {"AS": (TROUT,)},
    ),
    SetPosition(
        "keep",
        {YOU: "2D 3D 9C TC JC 9H TH 2S 3S", PERCH: "7D", KOI: "4D", GUPPY: "5D 6D"},
        PERCH,
        ((YOU, "3D"), (KOI, "4D"), (YOU, "5D")),
        {"3D": (PERCH,), "4D": (PERCH,)},
        needed=2,
    ),
    SetPosition(
        "danger",
        {
            YOU: "9C 2S 2H 3H 4H 9D TD JD QD",
            MINNOW: "QC KC AC",
            PERCH: "TC",
            TROUT: "JC",
            KOI: "3S 4S 5S",
            GUPPY: "6S 7S",
        },
        MINNOW,
        ((YOU, "TC"), (PERCH, "TC"), (TROUT, "JC")),
        dict.fromkeys(_LOW_SPADES, (PERCH, TROUT)),
    ),
    SetPosition(
        "declare",
        {YOU: "2S 3S 4S 5S 9C TC 9H TH JH", KOI: "7S", PERCH: "6S"},
        KOI,
        ((PERCH, "6S"),),
        {},
        needed=0,
        declares="2S",
    ),
    SetPosition(
        "place",
        {YOU: "9H TH JH QH 2C 3C 4C 2D 3D", KOI: "AH", GUPPY: "KH", PERCH: "2S", TROUT: "3S"},
        KOI,
        ((PERCH, "KH"), (GUPPY, "3S"), (TROUT, "AH")),
        {},
        needed=0,
        declares="9H",
    ),
)
