"""house_illegal.json: as illegal.json, at positions of house_plays.json."""

from p2pfish.cards import each
from p2pfish.rules.moves import AskCard, AskRank, Declare, ForfeitCard, Foul, Lay
from scripts.vectors.common.layout import json_file
from scripts.vectors.illegal import Fault, gone, illegal_case, lowest, wanted
from tests.protocol.frozen import cases_of

# fmt: off
FAULTS = (
    Fault("kind", "a forfeit with no foul", "forfeits", "ask-rank", lambda g, s, m: ForfeitCard(4 * m.rank)),
    Fault("kind", "an ask for a forfeit", "forfeits", "forfeit",
          lambda g, s, m: AskRank((s + 1) % 3, m.card // 4)),
    Fault("kind", "a second foul for a forfeit", "forfeits", "forfeit", lambda g, s, m: Foul(0)),
    Fault("kind", "a forfeit for an answer", "forfeits", "answer", lambda g, s, m: ForfeitCard(0)),
    Fault("kind", "a forfeit in Fish", "bluffs", "ask-card", lambda g, s, m: ForfeitCard(m.card)),
    Fault("not-in-play", "a forfeit of card 54", "forfeits", "forfeit", lambda g, s, m: ForfeitCard(54)),
    Fault("not-in-play", "a forfeit of a booked card", "forfeits", "forfeit",
          lambda g, s, m: gone(g) and ForfeitCard(each(gone(g))[0])),
    Fault("not-in-play", "a rank beyond a short deck", "short-jokers", "ask-rank",
          lambda g, s, m: AskRank(m.target, 4)),
    Fault("not-in-play", "a seven, with none", "without-sevens", "ask-card",
          lambda g, s, m: AskCard(m.target, 20)),
    Fault("not-in-play", "a two, with none", "without-twos", "ask-card",
          lambda g, s, m: AskCard(m.target, 0)),
    Fault("foul", "a rank beyond a short deck", "forfeits", "foul", lambda g, s, m: Foul(5)),
    Fault("lucky", "under lucky=off", "book-turn-no-luck", "lay",
          lambda g, s, m: g.exchange and Lay(lowest(wanted(g) & g.in_play), m.dead, m.books)),
    Fault("declare", "half-suit 8, with eights in play", "without-sevens", "declare",
          lambda g, s, m: Declare(8, m.holders)),
)
# fmt: on


def files() -> dict[str, bytes]:
    plays = {play["name"]: play for play in cases_of("house_plays")}
    return {"house_illegal.json": json_file([illegal_case(fault, plays[fault.play]) for fault in FAULTS])}
