"""What a player commits to before the deal, and everything that is derived from it."""

from p2pfish.crypto.group import ORDER
from p2pfish.crypto.hashing import Context, Field, derive, digest, permutation
from p2pfish.crypto.shuffle import Mixing

SECRET_SIZE = 32


def seed_commitment(game_id: bytes, author: bytes, seed: bytes) -> bytes:
    return digest("seed-commitment", game_id, author, seed)


def coin_commitment(game_id: bytes, author: bytes, coin: bytes) -> bytes:
    return digest("coin-commitment", game_id, author, coin)


def card_key(seed: bytes, context: Context) -> int:
    """The player's part x of the joint key. The context is that of their commit entry."""
    return _scalar(seed, "card-key", *context, 0, 0)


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
