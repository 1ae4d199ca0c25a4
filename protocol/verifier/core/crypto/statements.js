// @ts-check
// What is proved of a key, of shares and of claims (§5), and of flags (§6).
import { cardsOf } from "../rules/cards.js";
import { G, H, M } from "./group.js";
import { bind } from "./hashes.js";
import { withTable } from "./multiples.js";
import { equation, multiple, Secrets, term } from "./sigma.js";

/**
 * @typedef {import("./group.js").Point} Point
 * @typedef {import("./group.js").Ciphertext} Ciphertext
 * @typedef {import("./hashes.js").Context} Context
 * @typedef {import("./sigma.js").Statement} Statement
 * @typedef {import("../rules/game.js").Claim} Claim
 */

/** Each of these statements has the author's key as its first secret. */
const x = 0;

/**
 * `X_i = x·G`
 * @param {Point} X_i
 */
const ownsKey = (X_i) => equation([multiple(X_i)], [term(x, G)]);

/**
 * `B = x·A + Σ n[c]·M[c]`
 * @param {Ciphertext} sum
 * @param {number[]} cards
 * @param {number[]} n
 */
const holds = ({ A, B }, cards, n) =>
  equation([multiple(B)], [term(x, A), ...cards.map((c, i) => term(n[i], M[c]))]);

/**
 * @param {Context} context
 * @param {Point} X_i
 * @returns {Statement}
 */
export function keyStatement(context, X_i) {
  return { binding: bind("key", context), m: 1, equations: [ownsKey(X_i)] };
}

/**
 * @param {Context} context
 * @param {Point} X_i
 * @param {Point[]} A
 * @param {Point[]} S
 * @returns {Statement}
 */
export function sharesStatement(context, X_i, A, S) {
  const shares = A.map((_, i) => equation([multiple(S[i])], [term(x, A[i])]));
  return { binding: bind("shares", context), m: 1, equations: [ownsKey(X_i), ...shares] };
}

/**
 * @param {Context} context
 * @param {Point} X_i
 * @param {{ hand: Ciphertext, draw: Ciphertext }} sums
 * @param {bigint} inPlay
 * @param {Claim[]} claims
 * @param {Point[]} points one `K` for each claim of `≠`
 * @returns {Statement}
 */
export function claimsStatement(context, X_i, sums, inPlay, claims, points) {
  const cards = cardsOf(inPlay);
  const unused = [...points];
  const secrets = new Secrets();
  secrets.one();
  const equations = [ownsKey(X_i)];
  for (const of of /** @type {const} */ (["hand", "draw"])) {
    const about = claims.filter((claim) => claim.of === of);
    if (of === "draw" && about.length === 0) continue;
    const n = secrets.many(cards.length);
    equations.push(holds(sums[of], cards, n));
    for (const claim of about) {
      const s = cardsOf(claim.cards).map((c) => n[cards.indexOf(c)]);
      const k = BigInt(claim.k);
      if (claim.equal) {
        equations.push(equation([multiple(G, k)], [term(s, G)]));
      } else {
        const [K] = unused.splice(0, 1);
        const [ρ, w, τ] = secrets.many(3);
        equations.push(
          equation([multiple(K), multiple(G, k)], [term(s, G), term(ρ, H)]),
          equation([multiple(G)], [term(w, K), term(τ, H)]),
        );
      }
    }
  }
  return { binding: bind("claims", context), m: secrets.m, equations };
}

/**
 * @param {Context} context
 * @param {Point} X_i
 * @param {Point} jointKey
 * @param {Ciphertext} hand
 * @param {bigint} inPlay
 * @param {Ciphertext[]} flags
 * @returns {Statement}
 */
export function flagsStatement(context, X_i, jointKey, hand, inPlay, flags) {
  const X = withTable(jointKey);
  const cards = cardsOf(inPlay);
  const secrets = new Secrets();
  secrets.one();
  const n = secrets.many(cards.length);
  const r = secrets.many(cards.length);
  const equations = [
    ownsKey(X_i),
    holds(hand, cards, n),
    ...flags.flatMap(({ A: U, B: V }, i) => [
      equation([multiple(U)], [term(r[i], G)]),
      equation([multiple(V)], [term(n[i], G), term(r[i], X)]),
    ]),
  ];
  return { binding: bind("flags", context), m: secrets.m, equations };
}
