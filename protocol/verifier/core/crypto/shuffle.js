// @ts-check
// §5, Shuffle.
import { Fn, G, H0, Hrow, q, runTogether, sum } from "./group.js";
import { bind, hash, range, wide } from "./hashes.js";
import { equation, multiple, Secrets, term } from "./sigma.js";

/**
 * @typedef {import("./group.js").Point} Point
 * @typedef {import("./group.js").Ciphertext[][]} Rows
 */

/** @param {Rows} rows */
export const rowsBytes = (rows) => runTogether(rows.flat().flatMap(({ A, B }) => [A, B]));

/**
 * @param {import("./hashes.js").Context} context
 * @param {Point} X
 * @param {Rows} before
 * @param {Rows} after
 * @param {Point[]} C
 */
export function shuffleWeights(context, X, before, after, C) {
  const [N, W] = [before.length, before[0].length];
  const lists = [runTogether([X]), rowsBytes(before), rowsBytes(after), runTogether(C)];
  const binding = hash("shuffle", bind("shuffle", context), N, W, ...lists);
  return { binding, u: range(N).map((j) => wide("shuffle-weight", binding, j) % q) };
}

/**
 * @param {Uint8Array} binding
 * @param {Point[]} D
 */
export function linkWeights(binding, D) {
  const links = hash("shuffle-links", binding, runTogether(D));
  return D.map((_, i) => wide("shuffle-link-weight", links, i) % q);
}

/**
 * @param {import("./hashes.js").Context} context
 * @param {Point} X
 * @param {Rows} before
 * @param {{ rows: Rows, C: Point[], D: Point[] }} shuffle
 * @returns {import("./sigma.js").Statement}
 */
export function shuffleStatement(context, X, before, { rows: after, C, D }) {
  const [N, W] = [before.length, before[0].length];
  const { binding, u } = shuffleWeights(context, X, before, after, C);
  const v = linkWeights(binding, D);
  const H = Hrow.slice(0, N);
  const Dbefore = [H0, ...D];

  const secrets = new Secrets();
  const [a, b, c, g] = secrets.many(4);
  const t = secrets.many(W);
  const uPrime = secrets.many(N);

  /** @type {(weights: bigint[], points: Point[]) => import("./sigma.js").Multiple[]} */
  const weighted = (weights, points) => points.map((P, j) => multiple(P, weights[j]));
  /** @param {Point[]} points */
  const permuted = (points) => points.map((P, i) => term(uPrime[i], P));
  /** @type {(rows: Rows, k: number, half: "A" | "B") => Point[]} */
  const column = (rows, k, half) => rows.map((row) => row[k][half]);

  const product = u.reduce((total, u_j) => Fn.mul(total, u_j));
  const equations = [
    equation([multiple(sum(C).subtract(sum(H)))], [term(a, G)]),
    equation([multiple(D[N - 1].subtract(H0.multiplyUnsafe(product)))], [term(b, G)]),
    equation(weighted(u, C), [term(c, G), ...permuted(H)]),
    equation(weighted(v, D), [term(g, G), ...range(N).map((i) => term(uPrime[i], Dbefore[i], v[i]))]),
    ...range(W).flatMap((k) => [
      equation(weighted(u, column(before, k, "A")), [term(t[k], G), ...permuted(column(after, k, "A"))]),
      equation(weighted(u, column(before, k, "B")), [term(t[k], X), ...permuted(column(after, k, "B"))]),
    ]),
  ];
  return { binding, m: secrets.m, equations };
}
