// @ts-check
// §2, The group.
import { secp256k1 } from "@noble/curves/secp256k1.js";
import { bytesToNumberBE } from "@noble/curves/utils.js";
import { bytesToHex, concatBytes } from "@noble/hashes/utils.js";
import { Memo } from "../memo.js";
import { need } from "../refusal.js";
import { hash, range } from "./hashes.js";

/** @typedef {typeof secp256k1.Point.BASE} Point */
/** @typedef {{ A: Point, B: Point }} Ciphertext */

export const { Point } = secp256k1;
export const { Fn } = Point;
export const q = Fn.ORDER;
export const O = Point.ZERO;
export const G = Point.BASE;

const POINT_BYTES = 33;
const SCALAR_BYTES = 32;

/** @type {Memo<Point | null>} */
const decoded = new Memo(20_000);
/** @type {WeakMap<Point, Uint8Array>} */
const encoded = new WeakMap();

/** @param {Uint8Array} bytes */
function pointOf(bytes) {
  return decoded.get(bytesToHex(bytes), () => {
    try {
      return Point.fromBytes(bytes);
    } catch {
      return null;
    }
  });
}

/**
 * @param {string} label
 * @param {number} i
 */
function gen(label, i) {
  for (let attempt = 0; ; attempt++) {
    const P = pointOf(Uint8Array.of(0x02, ...hash("generator", label, i, attempt)));
    if (P) return P;
  }
}

export const M = range(54).map((c) => gen("card", c));
export const H = gen("blinding", 0);
export const H0 = gen("shuffle-chain", 0);
/** The spec's `H[i]`. */
export const Hrow = range(54).map((i) => gen("shuffle-row", i));

/**
 * @param {Uint8Array} bytes
 * @param {number} count
 */
export function readPoints(bytes, count) {
  need(bytes.length === count * POINT_BYTES, "it has the wrong number of points");
  return range(count).map((i) => {
    const P = pointOf(bytes.subarray(i * POINT_BYTES, (i + 1) * POINT_BYTES));
    need(P, "a point is not on the curve");
    return P;
  });
}

/**
 * @param {Uint8Array} bytes
 * @param {number} count
 * @returns {Ciphertext[]}
 */
export function readCiphertexts(bytes, count) {
  const points = readPoints(bytes, 2 * count);
  return range(count).map((i) => ({ A: points[2 * i], B: points[2 * i + 1] }));
}

/**
 * @param {Uint8Array} bytes
 * @param {number} count
 */
export function readScalars(bytes, count) {
  need(bytes.length === count * SCALAR_BYTES, "it has the wrong number of scalars");
  return range(count).map((i) => {
    const n = bytesToNumberBE(bytes.subarray(i * SCALAR_BYTES, (i + 1) * SCALAR_BYTES));
    need(n < q, "a scalar is not below the group's order");
    return n;
  });
}

/** @param {Point} P */
export function pointBytes(P) {
  const bytes = encoded.get(P) ?? (P.is0() ? new Uint8Array(POINT_BYTES) : P.toBytes());
  encoded.set(P, bytes);
  return bytes;
}

/** @param {Point} P */
export const pointKey = (P) => bytesToHex(pointBytes(P));

/** @param {Point[]} points */
export const runTogether = (points) => concatBytes(...points.map(pointBytes));

/** @param {Point[]} points */
export const sum = (points) => points.reduce((total, P) => total.add(P), O);

/**
 * @param {Ciphertext[]} ciphertexts
 * @returns {Ciphertext}
 */
export const sumCiphertexts = (ciphertexts) => ({
  A: sum(ciphertexts.map(({ A }) => A)),
  B: sum(ciphertexts.map(({ B }) => B)),
});
