// @ts-check
// §2, Notation.
import { bytesToNumberBE, numberToBytesBE } from "@noble/curves/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes } from "@noble/hashes/utils.js";

/** @typedef {Uint8Array | string | number} Field */
/** @typedef {[game: Uint8Array, chapter: Uint8Array, round: number, previous: Uint8Array, author: Uint8Array]} Context */

const encoder = new TextEncoder();

/** @param {Field} field */
function bytesOf(field) {
  if (typeof field === "string") return encoder.encode(field);
  return typeof field === "number" ? numberToBytesBE(field, 8) : field;
}

/** @param {Uint8Array} b */
const lp = (b) => [numberToBytesBE(b.length, 4), b];

/** @type {(label: string, ...fields: Field[]) => Uint8Array} */
export const L = (label, ...fields) =>
  concatBytes(...[`p2pfish/1/${label}`, ...fields].map(bytesOf).flatMap(lp));

/** @type {(label: string, ...fields: Field[]) => Uint8Array} */
export const hash = (label, ...fields) => sha256(L(label, ...fields));

/** @type {(label: string, ...fields: Field[]) => bigint} */
export const wide = (label, ...fields) => bytesToNumberBE(sha512(L(label, ...fields)));

/** @type {(key: Uint8Array, n: number, label: string, ...fields: Field[]) => Uint8Array} */
export const derive = (key, n, label, ...fields) => hkdf(sha256, key, undefined, L(label, ...fields), n);

/** @type {(kind: string, context: Context) => Uint8Array} */
export const bind = (kind, context) => hash("proof-context", kind, ...context);

/** @param {number} n */
export const range = (n) => Array.from({ length: n }, (_, i) => i);

/**
 * @param {number} n
 * @param {(i: number) => Uint8Array} f
 */
export function lots(n, f) {
  const drawn = range(n).map((i) => bytesToHex(f(i)));
  return range(n).sort((i, j) => (drawn[i] < drawn[j] ? -1 : 1));
}
