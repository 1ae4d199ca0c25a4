"""What the coins decide: the seating, the first player and the table words."""

from collections.abc import Sequence

from p2pfish.crypto.hashing import digest, permutation
from p2pfish.table.verifier.terms import Teams
from p2pfish.table.verifier.word_list import WORDS


def toss(game_id: bytes, coins: Sequence[bytes]) -> bytes:
    """Only committed values go in, so the last to speak has nothing left to choose."""
    return digest("toss", game_id, *coins)


def seating(tossed: bytes, size: int, teams: Teams) -> list[int]:
    """For each seat, a place in the roster. Each fixed team gets every other seat."""
    order = permutation(size, lambda place: digest("seat-lot", tossed, place))
    if not any(teams):
        return order
    by_lot = permutation(size, lambda place: digest("team-lot", tossed, place))
    free = [place for place in by_lot if place not in teams[0] + teams[1]]
    first_team = {*teams[0], *free[: size // 2 - len(teams[0])]}
    even = [place for place in order if (place in first_team) == (order[0] in first_team)]
    odd = [place for place in order if place not in even]
    return [place for pair in zip(even, odd, strict=True) for place in pair]


def table_words(tossed: bytes) -> tuple[str, ...]:
    return tuple(WORDS[byte] for byte in digest("table-words", tossed)[:4])
