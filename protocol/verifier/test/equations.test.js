// For each equation of each proof, a liar who satisfies all the others.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Fn, G, H, H0, Hrow, M, O, sum } from "../core/crypto/group.js";
import { shuffleStatement, shuffleWeights } from "../core/crypto/shuffle.js";
import { checkProof } from "../core/crypto/sigma.js";
import { claimsStatement, flagsStatement, keyStatement, sharesStatement } from "../core/crypto/statements.js";
import { exactly, notExactly } from "../core/rules/game.js";
import { filled } from "./match.js";
import { claimsWitness, nonces, prove, shuffleWitness, times } from "./prover.js";

const context = [filled(1), filled(2), 3, filled(4), filled(5)];
const [x, y, mask] = nonces("keys", 3);
const X_i = times(G, x);
const X = X_i.add(times(G, y));
const A = times(G, mask);
const sealed = (...cards) => ({ A, B: times(A, x).add(sum(cards.map((c) => M[c]))) });

/** `make` gives a statement and its secrets, honestly unless it is given a lie. */
function proofs(what, make, lies) {
  const check = ([statement, w]) => checkProof(statement, prove(statement, w));
  test(`an honest proof of ${what} holds`, () => check(make({})));
  for (const [how, lie] of Object.entries(lies)) {
    test(`equation: ${what}, ${how}`, () => assert.throws(() => check(make(lie)), /the proof is false/));
  }
}

proofs("a key", ({ key = X_i }) => [keyStatement(context, key), [x]], {
  "which cancels another's": { key: X_i.subtract(H) },
});

proofs(
  "shares",
  ({ secret = x, S = times(A, secret) }) => [sharesStatement(context, X_i, [A], [S]), [secret]],
  {
    "under another key": { secret: y },
    "of which one is garbled": { S: G },
  },
);

function claims({ hand = 0b0011n, draw = 0b0010n, more = [], K, w = [] }) {
  const all = [exactly(0b0001n, 1), ...more, exactly(0b1000n, 0, "draw")];
  const witness = claimsWitness({ hand, draw }, 0b1111n, all);
  const sums = { hand: sealed(0, 1), draw: sealed(1) };
  const secrets = [x, ...witness.w].toSpliced(5, w.length, ...w);
  return [claimsStatement(context, X_i, sums, 0b1111n, all, K ?? witness.K), secrets];
}

proofs("claims", (lie) => claims({ more: [notExactly(0b0110n, 0)], ...lie }), {
  "about another hand": { hand: 0b0101n },
  "about another draw": { draw: 0b0001n },
  "with a wrong count": { more: [exactly(0b0110n, 2)] },
  "that a count is not what it is": { more: [notExactly(0b0110n, 1)] },
  "with a K for another count": { more: [notExactly(0b0110n, 1)], K: [G.add(H)], w: [1n, 1n, -1n] },
});

function flags({ n = [1n, 0n], shown = n, offset = O }) {
  const r = nonces("flags", 2);
  const pairs = r.map((r_c, c) => ({
    A: times(G, r_c).add(offset),
    B: times(G, shown[c]).add(times(X, r_c)),
  }));
  return [flagsStatement(context, X_i, X, sealed(0), 0b11n, pairs), [x, ...n, ...r]];
}

proofs("flags", flags, {
  "for another hand": { n: [0n, 1n] },
  "with another mask in U": { offset: G },
  "with a card left out of V": { shown: [0n, 0n] },
});

const before = [0, 1, 2].map((c) => [{ A: O, B: M[c] }, sealed(c)]);

function shuffle({ alterRow = (row) => row, alterD }) {
  const ψ = [2, 0, 1];
  const s = ψ.map((i) => nonces(`s${i}`, 2));
  const masked = ψ.map((j, i) =>
    before[j].map(({ A, B }, k) => ({ A: A.add(times(G, s[i][k])), B: B.add(times(X, s[i][k])) })),
  );
  const rows = masked.with(0, alterRow(masked[0]));
  const { C, D, w } = shuffleWitness(context, X, before, rows, ψ, s, alterD);
  return [shuffleStatement(context, X, before, { rows, C, D }), w];
}

proofs("a shuffle", shuffle, {
  "with a garbled A": { alterRow: ([card, flag]) => [{ ...card, A: card.A.add(G) }, flag] },
  "with a swapped card": {
    alterRow: ([card, flag]) => [{ ...card, B: card.B.subtract(M[2]).add(M[51]) }, flag],
  },
  "with a raised flag": { alterRow: ([card, flag]) => [card, { ...flag, B: flag.B.add(G) }] },
  "with a broken link in its chain": { alterD: (D) => D.with(0, D[0].add(H)) },
});

/**
 * Two rows that go through a matrix in place of a permutation: `u' = matrix · u`, and the rows through its
 * inverse. `C` commits to the matrix `committed`.
 */
function mixed({
  matrix = [
    [0n, 1n],
    [1n, 0n],
  ],
  committed = matrix,
}) {
  const [[α, β], [γ, δ]] = matrix;
  const scale = Fn.inv(Fn.create(α * δ - β * γ));
  const mix = (λ, μ) => [{ A: O, B: times(M[0], λ * scale).add(times(M[1], μ * scale)) }];
  const two = [[{ A: O, B: M[0] }], [{ A: O, B: M[1] }]];
  const rows = [mix(δ, -γ), mix(-β, α)];
  const C = [0, 1].map((j) => sum([0, 1].map((i) => times(Hrow[i], committed[i][j]))));
  const { u } = shuffleWeights(context, X, two, rows, C);
  const uPrime = matrix.map(([λ, μ]) => λ * u[0] + μ * u[1]);
  const D = [times(H0, uPrime[0]), times(H0, uPrime[0] * uPrime[1])];
  return [shuffleStatement(context, X, two, { rows, C, D }), [0n, 0n, 0n, 0n, 0n, ...uPrime]];
}

const IDENTITY = [
  [1n, 0n],
  [0n, 1n],
];

proofs("a shuffle by a matrix", mixed, {
  "whose rows don't sum to 1": {
    matrix: [
      [2n, 0n],
      [0n, Fn.inv(2n)],
    ],
  },
  "that changes the product": {
    matrix: [
      [2n, -1n],
      [0n, 1n],
    ],
  },
  "that is not the one committed to": { committed: IDENTITY },
});
