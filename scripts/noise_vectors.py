"""Check both ends of a phone's handshake against the published vectors of the Go library flynn/noise.

    uv run python -m scripts.noise_vectors VECTORS.TXT

Debian ships the file in golang-github-flynn-noise-dev. The page's end runs in Node.
"""

import json
import subprocess
import sys
from pathlib import Path

from p2pfish.crypto.noise import respond
from scripts.page import npx

PATTERN = "Noise_NNpsk0_25519_ChaChaPoly_SHA256"
INITIATOR = """
import { initiate } from "./js/link/noise.js";
const given = JSON.parse(process.argv[1]);
const bytes = (name) => Uint8Array.from(Buffer.from(given[name] ?? "", "hex"));
const { first, finish } = initiate(bytes("preshared_key"), bytes("prologue"), bytes("gen_init_ephemeral"));
const { outgoing, incoming } = finish(bytes("msg_1_ciphertext"));
const made = [first, outgoing.encrypt(bytes("msg_2_payload")), incoming.decrypt(bytes("msg_3_ciphertext"))];
console.log(made.map((each) => Buffer.from(each).toString("hex")).join(" "));
"""


def vectors(text: str) -> list[dict[str, str]]:
    """Those of this pattern whose handshake payloads are empty, as a phone's are."""
    cases = [dict(line.split("=") for line in block.split()) for block in text.strip().split("\n\n")]
    return [case for case in cases if case["handshake"] == PATTERN and not case["msg_0_payload"]]


def by_responder(case: dict[str, str]) -> list[str]:
    def given(name: str) -> bytes:
        return bytes.fromhex(case.get(name, ""))

    names = "preshared_key", "prologue", "msg_0_ciphertext", "gen_resp_ephemeral"
    reply, incoming, outgoing = respond(*map(given, names))
    made = reply, incoming.decrypt(given("msg_2_ciphertext")), outgoing.encrypt(given("msg_3_payload"))
    return [each.hex() for each in made]


def by_initiator(case: dict[str, str]) -> list[str]:
    script = npx("esbuild", "--bundle", given=INITIATOR)
    run = subprocess.run(["node", "-e", script, json.dumps(case)], stdout=subprocess.PIPE, check=True)
    return run.stdout.decode().split()


def main() -> None:
    cases = vectors(Path(sys.argv[1]).read_text(encoding="utf-8"))
    if not cases:
        sys.exit(f"That file has no vector for {PATTERN}.")
    for case in cases:
        if by_responder(case) != [case["msg_1_ciphertext"], case["msg_2_payload"], case["msg_3_ciphertext"]]:
            sys.exit(f"The responder fails {case}")
        if by_initiator(case) != [case["msg_0_ciphertext"], case["msg_2_ciphertext"], case["msg_3_payload"]]:
            sys.exit(f"The initiator fails {case}")
    print(f"Both ends agree with {len(cases)} vectors of {PATTERN}.")


if __name__ == "__main__":
    main()
