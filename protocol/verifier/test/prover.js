// The prover's side of §3 and §5, which the verifier itself has no use for.
import { concatBytes } from "@noble/hashes/utils.js";
import { Fn, G, H, H0, Hrow, q } from "../core/crypto/group.js";
import { range, wide } from "../core/crypto/hashes.js";
import { linkWeights, shuffleWeights } from "../core/crypto/shuffle.js";
import { challenge } from "../core/crypto/sigma.js";
import { cardsOf, size } from "../core/rules/cards.js";

/** The same every time, so that a test's records are. Nothing here has to stay secret. */
export const nonces = (label, length) => range(length).map((i) => wide("test", label, i) % q);

export const times = (P, n) => P.multiplyUnsafe(Fn.create(n));

export function prove(statement, w, salt = "") {
  const k = nonces(`k${salt}`, statement.m);
  const e = challenge(statement, 0n, k);
  return concatBytes(...[e, ...k.map((k_j, j) => k_j + e * w[j])].map((n) => Fn.toBytes(Fn.create(n))));
}

export const bitsOf = (held, inPlay) => cardsOf(inPlay).map((c) => (held >> BigInt(c)) & 1n);

/** The points `K`, and the secrets after `x`. A false claim gets secrets too, which prove nothing. */
export function claimsWitness(held, inPlay, claims) {
  const K = [];
  const w = [];
  for (const of of ["hand", "draw"]) {
    const about = claims.filter((claim) => claim.of === of);
    if (of === "hand" || about.length > 0) w.push(...bitsOf(held[of], inPlay));
    for (const { cards, k } of about.filter(({ equal }) => !equal)) {
      const difference = Fn.create(BigInt(size(held[of] & cards) - k));
      const [ρ] = nonces(`ρ${K.length}`, 1);
      const inverse = difference === 0n ? 0n : Fn.inv(difference);
      K.push(times(G, difference).add(times(H, ρ)));
      w.push(ρ, inverse, -ρ * inverse);
    }
  }
  return { K, w };
}

/** `C`, `D` and the secrets, for rows that were permuted by `ψ` and masked with `s`. */
export function shuffleWitness(context, X, before, rows, ψ, s, alterD = (D) => D) {
  const N = before.length;
  const [r, d] = [nonces("r", N), nonces("d", N)];
  const C = range(N).map((j) => times(G, r[j]).add(Hrow[ψ.indexOf(j)]));
  const { binding, u } = shuffleWeights(context, X, before, rows, C);
  const uPrime = ψ.map((j) => u[j]);
  const chain = [H0];
  for (const i of range(N)) chain.push(times(G, d[i]).add(times(chain[i], uPrime[i])));
  const D = alterD(chain.slice(1));
  const v = linkWeights(binding, D);
  const Σ = (f) => range(N).reduce((total, i) => total + f(i), 0n);
  const b = range(N).reduce((total, i) => Fn.create(total * uPrime[i] + d[i]), 0n);
  const t = range(before[0].length).map((k) => -Σ((i) => uPrime[i] * s[i][k]));
  return { C, D, w: [Σ((j) => r[j]), b, Σ((j) => u[j] * r[j]), Σ((i) => v[i] * d[i]), ...t, ...uPrime] };
}
