"""primitives.json: hashes, generators, what a seed gives, and a proof of claims."""

import json
from random import Random

from p2pfish.crypto import counting, hashing, seed
from p2pfish.crypto.elgamal import add_up, face_up
from p2pfish.crypto.group import ORDER, G, encode_points, generator
from p2pfish.crypto.identity import fingerprint
from tests.protocol.frozen import Json
from tests.support.table import identity

FIELD = 2**256 - 2**32 - 977


def files() -> dict[str, bytes]:
    return {"primitives.json": (json.dumps({"version": 1, **_primitives()}, indent=1) + "\n").encode()}


def _primitives() -> Json:
    context = hashing.Context(b"\x01" * 32, b"\x02" * 32, 3, b"\x04" * 32, identity(0).public)
    secret = b"\x05" * 32
    x = seed.card_key(secret, context.game_id, context.author)
    mixing = seed.mixing(secret, context, 4, 1)
    hand = add_up(face_up(card).masked(card + 1, x * G) for card in (0, 1, 4))
    claims = [counting.Count([0, 1, 2, 3], 2, True), counting.Count([4, 5], 0, False)]
    proof = counting.prove_counts(
        context, counting.Counting(x * G, range(6), [counting.Pile(hand, claims)]), x, [{0, 1, 4}], Random(0)
    )

    def claims_case(
        how: str,
        k: int = 2,
        K: bytes = encode_points(proof.K),
        scalars: bytes = proof.scalars,
        round: int = 3,
        result: str = "false",
    ) -> Json:
        said = [{"cards": [0, 1, 2, 3], "k": k, "equal": True}, {"cards": [4, 5], "k": 0, "equal": False}]
        return {
            "how": how,
            "result": result,
            "round": round,
            "claims": said,
            "K": K.hex(),
            "proof": scalars.hex(),
        }

    return {
        "context": [field if isinstance(field, int) else field.hex() for field in context],
        "seed": secret.hex(),
        "values": {
            "L": hashing.labelled("example", "text", 1, b"\xff").hex(),
            "bind": context.binding("claims").hex(),
            "M[0]": generator("card", 0).encoded.hex(),
            "H": generator("blinding").encoded.hex(),
            "fingerprint": fingerprint(context.author),
            "seed commitment": seed.seed_commitment(context.game_id, context.author, secret).hex(),
            "x": f"{x:064x}",
            "psi of 4": list(mixing.psi),
            "s[0][0]": f"{mixing.masks[0][0]:064x}",
        },
        "claims": {
            "in play": list(range(6)),
            "hand": encode_points(hand).hex(),
            "cases": [
                claims_case("the hand is cards 0, 1 and 4, under the key x", result="true"),
                claims_case("another count", k=1),
                claims_case("another round", round=4),
                claims_case("another K", K=G.encoded),
                claims_case("a changed response", scalars=proof.scalars[:-32] + (1).to_bytes(32)),
                claims_case("a response is missing", scalars=proof.scalars[:-32], result="malformed"),
                claims_case(
                    "a response equals the order",
                    scalars=proof.scalars[:-32] + ORDER.to_bytes(32),
                    result="malformed",
                ),
            ],
        },
        "refused points": {
            "the identity": bytes(33).hex(),
            "off the curve": (b"\x02" + (5).to_bytes(32)).hex(),
            "x not below the prime": (b"\x02" + (FIELD + 1).to_bytes(32)).hex(),
            "an unknown prefix": (b"\x04" + G.encoded[1:]).hex(),
            "cut short": G.encoded[:-1].hex(),
        },
        "refused identities": {
            "the neutral point": (1).to_bytes(32, "little").hex(),
            "of order 2": (2**255 - 20).to_bytes(32, "little").hex(),
            "of order 4": bytes(32).hex(),
            "y not below the prime": (2**255 - 16).to_bytes(32, "little").hex(),
        },
    }
