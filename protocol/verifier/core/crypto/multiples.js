// @ts-check
// Σ λ·P, which is where nearly all the time goes. Nothing here is secret, so noble's "unsafe" (variable-time)
// routines serve. For the hundred or so points of a shuffle, Straus's method beats its `pippenger`.
import { interleavedMSMUnsafe } from "@noble/curves/abstract/curve.js";
import { Memo } from "../memo.js";
import { Fn, G, H, M, O, Point, pointKey, sum } from "./group.js";

/** @typedef {{ λ: bigint, P: Point }} Multiple */

/** The points that have a table of their own. */
const tabled = new WeakSet([G.precompute(9), H.precompute(8)]);
/** @type {Memo<Point>} */
const keys = new Memo(16);

const CARDS = new Set(M);
/** @type {((scalars: bigint[]) => Point) | undefined} */
let sumOverCards;

/**
 * A copy of a key that builds a table when it is first multiplied.
 * @param {Point} X
 */
export function withTable(X) {
  return keys.get(pointKey(X), () => {
    const copy = new Point(X.X, X.Y, X.Z).precompute(6);
    tabled.add(copy);
    return copy;
  });
}

/** @param {Multiple[]} multiples */
export function sumMultiples(multiples) {
  /** @type {Map<Point, bigint>} */
  const factors = new Map();
  for (const { λ, P } of multiples) factors.set(P, Fn.create((factors.get(P) ?? 0n) + λ));
  /** @param {Point} P */
  const λ = (P) => factors.get(P) ?? 0n;

  const points = [...factors.keys()];
  const parts = points.filter((P) => tabled.has(P)).map((P) => P.multiplyUnsafe(λ(P)));
  if (points.some((P) => CARDS.has(P))) {
    sumOverCards ??= interleavedMSMUnsafe(Point, M, 10);
    parts.push(sumOverCards(M.map(λ)));
  }
  const rest = points.filter((P) => !tabled.has(P) && !CARDS.has(P) && P !== O);
  // One or two points go faster by the curve's endomorphism, which only these two methods use.
  if (rest.length === 1) parts.push(rest[0].multiplyUnsafe(λ(rest[0])));
  if (rest.length === 2) parts.push(rest[0].mulAddUnsafe(λ(rest[0]), rest[1], λ(rest[1])));
  if (rest.length > 2) parts.push(interleavedMSMUnsafe(Point, rest, 5)(rest.map(λ)));
  return sum(parts);
}
