#!/usr/bin/env python3
"""Write protocol/vectors anew. Run it only when the protocol changes: the tests read the files, never this.

uv run python -m scripts.vectors
"""

import base64
import json
from itertools import takewhile
from pathlib import Path
from random import Random

from msgspec.structs import replace

from p2pfish.cheats.kinds import CHEATS
from p2pfish.crypto import counting, hashing, seed
from p2pfish.crypto.elgamal import add_up, face_up
from p2pfish.crypto.group import ORDER, G, encode_points, generator
from p2pfish.crypto.identity import fingerprint
from p2pfish.rules.options import FISH, GO_FISH
from p2pfish.table.ballot import Manner
from p2pfish.table.signed import sign
from p2pfish.wire.codec import encode
from p2pfish.wire.log import Note, Reveal, SignedEntry
from p2pfish.wire.record import Record, encode_record
from tests.support.cheating import CHEAT, play_with
from tests.support.table import NAMES, Table, identity

FOLDER = Path(__file__).parents[1] / "protocol" / "vectors"
SEED = 1
TABLES = {
    "go-fish": (GO_FISH, 3, ["deal=15"]),
    "departure": (GO_FISH, 3, ["deal=16"]),
    "fish": (FISH, 4, ["deck=48"]),
}
FIELD = 2**256 - 2**32 - 977


def frames(table: Table) -> list[bytes]:
    return list(table.peers[0].seat.record().messages)


def honest(name: str) -> Table:
    game, seats, settings = TABLES[name]
    table = Table(game.name, seats, settings, SEED, manner=Manner(is_autoplay=True))
    if name == "departure":
        table.apply(table.settle().peers[-1], table.peers[-1].seat.quit())
    return table.play(moves={"go-fish": 1000, "departure": 1, "fish": 3}[name])


def case(name: str, game: str, base: list[bytes], messages: list[bytes], verdict: str, how: str) -> dict:
    shared = zip(base, messages, strict=False)
    keep = len(list(takewhile(lambda pair: pair[0] == pair[1], shared)))
    then = [base64.b64encode(frame).decode() for frame in messages[keep:]]
    culprits = [NAMES[CHEAT]] * (verdict == "cheated")
    return {
        "name": name,
        "how": how,
        "verdict": verdict,
        "culprits": culprits,
        "game": game,
        "keep": keep,
        "then": then,
    }


def cheat_cases(bases: dict[str, list[bytes]]) -> list[dict]:
    """Each that finds its chance in one of the games, cut off after the evidence."""
    cases = []
    for cheat in CHEATS:
        for name in ["departure"] if cheat.needs_leaver else ["go-fish", "fish"]:
            game, seats, settings = TABLES[name]
            if game not in cheat.games:
                continue
            table, has_cheated = play_with(cheat, game.name, seats, settings, SEED)
            if has_cheated:
                (conviction,) = table.peers[0].seat.log.convictions.values()
                messages = frames(table)
                messages = messages[: messages.index(conviction.evidence[-1].frame) + 1]
                found = case(
                    cheat.name,
                    name,
                    bases[name],
                    messages,
                    "cheated",
                    f"{NAMES[CHEAT]}, as Mallory, {cheat.deed}",
                )
                if len(found["then"]) <= 12:
                    cases.append(found | {"round": conviction.round})
                    break
    return cases


def blameless_cases(table: Table, other: list[bytes]) -> list[dict]:
    base, kept = frames(table), table.peers[0].seat.log.kept
    move = next(index for index, signed in enumerate(kept) if signed.message.body[1:6] == encode("move"))
    entry, (author,) = (
        kept[move].message,
        [n for n in range(3) if identity(n).public == kept[move].message.author],
    )
    stranger, start = identity(7), base[:move]

    def signed_by(who, **changes) -> bytes:
        return sign(who, replace(entry, **changes)).frame

    false_seed = sign(stranger, Note(entry.game_id, entry.author, Reveal(bytes(32)))).frame
    as_note = encode(SignedEntry(kept[move].payload, identity(author).sign("note", kept[move].payload)))
    rows = [
        ("whole", base, "opened", "nothing is wrong"),
        ("missing-seed", base[:-1], "proved", "the last seed is missing"),
        ("cut-short", start, "incomplete", "it stops after the deal"),
        (
            "forged",
            [*start, signed_by(stranger, body=b"junk")],
            "damaged",
            "junk in a player's name, under another's signature",
        ),
        (
            "forged-seed",
            [*start, false_seed],
            "damaged",
            "a false seed in a player's name, under another's signature",
        ),
        (
            "unsigned",
            [*start, encode(SignedEntry(kept[move].payload, bytes(64)))],
            "damaged",
            "a signature of zeros",
        ),
        ("wrong-label", [*start, as_note], "damaged", "an entry signed as a note"),
        (
            "stranger",
            [*start, signed_by(stranger, author=stranger.public)],
            "damaged",
            "an entry by somebody who is not at the table",
        ),
        ("repeated", [*start, start[-1]], "damaged", "an entry twice"),
        ("gap", [*start, base[move + 1]], "damaged", "an entry is left out"),
        ("other-game", [*start, other[0]], "damaged", "a well-signed entry of another game"),
        (
            "other-chapter",
            [*start, signed_by(identity(author), chapter=bytes(32), body=b"junk")],
            "damaged",
            "junk for a chapter that never began",
        ),
        (
            "other-chain",
            [*start, signed_by(identity(author), previous=bytes(32), body=b"junk")],
            "damaged",
            "junk that follows a round of another chain",
        ),
        (
            "long-envelope",
            [*start, b"\xdc\x00\x03" + base[move][1:]],
            "damaged",
            "an array's length is not in its shortest form",
        ),
    ]
    return [case(name, "go-fish", base, messages, verdict, how) for name, messages, verdict, how in rows]


def primitives() -> dict:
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
    ) -> dict:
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


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    tables = {name: honest(name) for name in TABLES}
    bases = {name: frames(table) for name, table in tables.items()}
    for name, table in tables.items():
        (FOLDER / f"{name}.p2pfish").write_bytes(encode_record(Record(table.terms.encoded, bases[name])))
    cases = blameless_cases(tables["go-fish"], bases["fish"]) + cheat_cases(bases)
    cases += [
        case(name, name, bases[name], bases[name], "incomplete", "nothing is wrong")
        for name in ("departure", "fish")
    ]
    for name, content in (("records", {"cases": cases}), ("primitives", primitives())):
        (FOLDER / f"{name}.json").write_text(
            json.dumps({"version": 1, **content}, indent=1) + "\n", encoding="utf-8"
        )


if __name__ == "__main__":
    main()
