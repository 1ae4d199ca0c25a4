"""What a player commits to before the deal, and everything that is derived from it."""

from collections.abc import Sequence

from p2pfish.crypto.group import ORDER
from p2pfish.crypto.hashing import Context, Field, derive, digest, permutation
from p2pfish.crypto.shuffle import Mixing

SECRET_SIZE = 32


def seed_commitment(game_id: bytes, author: bytes, seed: bytes) -> bytes:
    return digest("seed-commitment", game_id, author, seed)


def coin_commitment(game_id: bytes, author: bytes, coin: bytes) -> bytes:
    return digest("coin-commitment", game_id, author, coin)


def card_key(seed: bytes, game_id: bytes, author: bytes) -> int:
    """The player's part x of the joint key, which is the same in every chapter."""
    return _scalar(seed, "card-key", game_id, author)


def flag_masks(seed: bytes, context: Context, cards: Sequence[int]) -> list[int]:
    return [_scalar(seed, "flag-mask", *context, card, 0) for card in cards]


def mixing(seed: bytes, context: Context, size: int, width: int) -> Mixing:
    """The context differs for every shuffle, since a mask used twice would give a permutation away."""
    psi = permutation(size, lambda row: derive(seed, 32, "shuffle-lot", *context, row, 0))
    masks = [
        [_scalar(seed, "shuffle-mask", *context, row, column) for column in range(width)]
        for row in range(size)
    ]
    return Mixing(psi, masks)


def _scalar(seed: bytes, label: str, *fields: Field) -> int:
    return 1 + int.from_bytes(derive(seed, 64, label, *fields)) % (ORDER - 1)
