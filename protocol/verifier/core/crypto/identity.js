// @ts-check
// §2, Identities. noble's own `verify` multiplies by the cofactor, so it is not used.
import { ED25519_TORSION_SUBGROUP, ed25519 } from "@noble/curves/ed25519.js";
import { bytesToNumberLE, equalBytes } from "@noble/curves/utils.js";
import { sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { Memo } from "../memo.js";
import { need } from "../refusal.js";
import { hash } from "./hashes.js";

const { Point } = ed25519;
const B = Point.BASE;
const ℓ = Point.Fn.ORDER;

/** A signer's key gets a table once it has signed about as much as the table costs. */
const USES_BEFORE_TABLE = 12;

/** @param {string} identity */
const yOf = (identity) => bytesToNumberLE(hexToBytes(identity)) % 2n ** 255n;

const SMALL_ORDER = ED25519_TORSION_SUBGROUP.map(yOf);

/** @type {Memo<{ A: typeof B | null, uses: number }>} */
const signers = new Memo(32);

/** @param {string} identity */
export function checkIdentity(identity) {
  const y = yOf(identity);
  need(y < Point.Fp.ORDER, "an identity is not in its canonical form");
  need(!SMALL_ORDER.includes(y), "an identity is of small order");
}

/**
 * @param {string} identity
 * @param {Uint8Array} M
 * @param {Uint8Array} signature
 */
export function checkSignature(identity, M, signature) {
  checkIdentity(identity);
  const signer = signers.get(identity, () => ({ A: pointOf(identity), uses: 0 }));
  const { A } = signer;
  need(A, "the identity is not on the curve");
  if (++signer.uses === USES_BEFORE_TABLE) A.precompute(6);

  need(signature.length === 64, "the signature is not of 64 bytes");
  const R = signature.subarray(0, 32);
  const S = bytesToNumberLE(signature.subarray(32));
  need(S < ℓ, "the signature is not in its canonical form");
  const k = bytesToNumberLE(sha512(concatBytes(R, hexToBytes(identity), M))) % ℓ;
  const expected = B.multiplyUnsafe(S).subtract(A.multiplyUnsafe(k));
  need(equalBytes(expected.toBytes(), R), "the signature is not its author's");
}

/** @param {string} identity */
function pointOf(identity) {
  try {
    return Point.fromHex(identity);
  } catch {
    return null;
  }
}

/** @param {string} identity */
export function fingerprint(identity) {
  const digits = bytesToHex(hash("fingerprint", hexToBytes(identity)).subarray(0, 10));
  return digits.replace(/(.{4})(?=.)/g, "$1-");
}
