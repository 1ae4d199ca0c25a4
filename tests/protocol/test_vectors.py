"""The frozen vectors, read as another implementation would read them."""

import json

import pytest

from p2pfish.audit.verdict import audit
from p2pfish.crypto import hashing, seed
from p2pfish.crypto.counting import Count, Counting, CountingProof, Pile, verify_counts
from p2pfish.crypto.elgamal import Ciphertext
from p2pfish.crypto.group import BadEncoding, G, decode_points, generator
from p2pfish.crypto.identity import fingerprint, is_acceptable, is_signed
from p2pfish.table.verifier.word_list import WORDS
from tests.protocol.frozen import PROTOCOL, VECTORS, cases_of, record_of

RECORDS = cases_of("records")
PRIMITIVES = json.loads((VECTORS / "primitives.json").read_bytes())
CONTEXT = hashing.Context(
    *(bytes.fromhex(field) if isinstance(field, str) else field for field in PRIMITIVES["context"])
)
SEED = bytes.fromhex(PRIMITIVES["seed"])


@pytest.mark.parametrize(
    "case", RECORDS + cases_of("entries") + cases_of("house_cheats"), ids=lambda case: case["name"]
)
def test_a_record(case):
    report = audit(record_of(case)).as_json()
    culprits = [(culprit["name"], culprit["round"]) for culprit in report.get("culprits", [])]
    assert (report["verdict"], culprits) == (
        case["verdict"],
        [(name, case["round"]) for name in case["culprits"]],
    )


def test_the_values():
    mixing = seed.mixing(SEED, CONTEXT, 4, 1)
    assert PRIMITIVES["values"] == {
        "L": hashing.labelled("example", "text", 1, b"\xff").hex(),
        "bind": CONTEXT.binding("claims").hex(),
        "M[0]": generator("card", 0).encoded.hex(),
        "H": generator("blinding").encoded.hex(),
        "fingerprint": fingerprint(CONTEXT.author),
        "seed commitment": seed.seed_commitment(CONTEXT.game_id, CONTEXT.author, SEED).hex(),
        "x": f"{seed.card_key(SEED, CONTEXT.game_id, CONTEXT.author):064x}",
        "psi of 4": list(mixing.psi),
        "s[0][0]": f"{mixing.masks[0][0]:064x}",
    }


@pytest.mark.parametrize("case", PRIMITIVES["claims"]["cases"], ids=lambda case: case["how"])
def test_a_proof_of_claims(case):
    hand = Ciphertext(*decode_points(bytes.fromhex(PRIMITIVES["claims"]["hand"]), 2))
    X = int(PRIMITIVES["values"]["x"], 16) * G
    counting = Counting(
        X, PRIMITIVES["claims"]["in play"], [Pile(hand, [Count(**claim) for claim in case["claims"]])]
    )
    proof = CountingProof(decode_points(bytes.fromhex(case["K"]), 1), bytes.fromhex(case["proof"]))
    try:
        result = str(verify_counts(CONTEXT._replace(round=case["round"]), counting, proof)).lower()
    except BadEncoding:
        result = "malformed"
    assert result == case["result"]


def test_what_is_refused():
    for point in PRIMITIVES["refused points"].values():
        with pytest.raises(BadEncoding):
            decode_points(bytes.fromhex(point), 1)
    assert not any(is_acceptable(bytes.fromhex(key)) for key in PRIMITIVES["refused identities"].values())


@pytest.mark.parametrize("case", cases_of("signatures"), ids=lambda case: case["how"])
def test_a_signature(case):
    identity, signature, field = (bytes.fromhex(case[name]) for name in ("identity", "signature", "field"))
    assert hashing.labelled("example", field).hex() == case["message"]
    assert is_signed(identity, signature, "example", field) == case["valid"]


def test_the_spec_has_the_word_list():
    assert " ".join(WORDS) in " ".join((PROTOCOL / "SPEC.md").read_text(encoding="utf-8").split())
