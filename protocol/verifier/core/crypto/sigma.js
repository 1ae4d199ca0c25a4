// @ts-check
// §3, The proof system.
import { concatBytes } from "@noble/hashes/utils.js";
import { need } from "../refusal.js";
import { Fn, pointBytes, q, readScalars, runTogether } from "./group.js";
import { wide } from "./hashes.js";
import { sumMultiples } from "./multiples.js";

/**
 * @typedef {import("./group.js").Point} Point
 * @typedef {import("./multiples.js").Multiple} Multiple
 * @typedef {Multiple & { secrets: number[] }} Term a secret is known by its index
 * @typedef {{ left: Multiple[], terms: Term[] }} Equation
 * @typedef {{ binding: Uint8Array, m: number, equations: Equation[] }} Statement
 */

/** @type {(P: Point, λ?: bigint) => Multiple} */
export const multiple = (P, λ = 1n) => ({ λ, P });

/** @type {(secrets: number | number[], P: Point, λ?: bigint) => Term} */
export const term = (secrets, P, λ = 1n) => ({ λ, P, secrets: [secrets].flat() });

/** @type {(left: Multiple[], terms: Term[]) => Equation} */
export const equation = (left, terms) => ({ left, terms });

/** Hands out the indices of a statement's secrets, in order. */
export class Secrets {
  m = 0;

  one() {
    return this.m++;
  }

  /** @param {number} length */
  many(length) {
    return Array.from({ length }, () => this.one());
  }
}

/** @param {number} n */
const u16 = (n) => Uint8Array.of(n >> 8, n & 0xff);

/** @param {Equation} equation */
function equationBytes({ left, terms }) {
  return concatBytes(
    u16(left.length),
    ...left.flatMap(({ λ, P }) => [Fn.toBytes(λ), pointBytes(P)]),
    ...terms.flatMap(({ λ, P, secrets }) => [
      Fn.toBytes(λ),
      pointBytes(P),
      u16(secrets.length),
      ...secrets.map(u16),
    ]),
  );
}

/**
 * The `e` that is hashed from `T = f(z) − e·left`.
 * @param {Statement} statement
 * @param {bigint} e
 * @param {bigint[]} z
 */
export function challenge({ binding, m, equations }, e, z) {
  const T = equations.map(({ left, terms }) =>
    sumMultiples([
      ...terms.map(({ λ, P, secrets }) => multiple(P, λ * secrets.reduce((s, j) => s + z[j], 0n))),
      ...left.map(({ λ, P }) => multiple(P, -e * λ)),
    ]),
  );
  return wide("challenge", binding, m, ...equations.map(equationBytes), runTogether(T)) % q;
}

/**
 * @param {Statement} statement
 * @param {Uint8Array} proof
 */
export function checkProof(statement, proof) {
  const [e, ...z] = readScalars(proof, 1 + statement.m);
  need(challenge(statement, e, z) === e, "the proof is false");
}
