// @ts-check
// §7, The audit: the openings pass, which trusts no proof and redoes what the revealed seeds allow.
import { equalBytes } from "@noble/curves/utils.js";
import { G } from "../crypto/group.js";
import { withTable } from "../crypto/multiples.js";
import { rowsBytes } from "../crypto/shuffle.js";
import { need } from "../refusal.js";
import { cardsOf, setOf, size } from "../rules/cards.js";
import { seatOf } from "../table/table.js";
import { contextOf } from "../wire/messages.js";

/**
 * @typedef {import("../crypto/seed.js").Seed} Seed
 * @typedef {import("../table/table.js").Table} Table
 */

/**
 * @param {Map<string, Seed>} seeds
 * @param {boolean} areAll whether they are those of all who have held a key
 * @returns {import("./log.js").Pass}
 */
export function openings(seeds, areAll) {
  return {
    knowledge: (author) => `openings ${seeds.get(author)?.hex} ${areAll}`,
    check(table, entry, act) {
      const seed = seeds.get(entry.author);
      if (!seed) return;
      const context = contextOf(entry);
      const seat = seatOf(table, entry.author);
      switch (act.tag) {
        case "commit":
          return need(G.multiplyUnsafe(seed.x).equals(act.X_i), "used a key that is not their seed's");
        case "shuffle": {
          const redone = seed.shuffle(context, table.X, table.rows);
          return need(
            equalBytes(rowsBytes(redone), rowsBytes(act.rows)),
            "did not shuffle as their seed says",
          );
        }
        case "shares": {
          const areTrue = act.owed.every(({ A }, i) => A.multiplyUnsafe(seed.x).equals(act.S[i]));
          return need(areTrue, "sent a share that was not made with their key");
        }
        case "flags": {
          const flagged = openFlags(table, context, seed, act.flags);
          return need(!areAll || flagged === handOf(table, seat, seed), "flagged other cards than they held");
        }
        case "move":
          if (areAll) checkClaims(table, seat, seed, act.claims);
      }
    },
  };
}

/** @type {(table: Table, seat: number, seed: Seed) => bigint} */
function handOf(table, seat, seed) {
  // A card is in the hand if it came and went an odd number of times.
  const { drawn, moved } = table.hands[seat];
  return seed.decrypt(drawn) ^ moved;
}

/** @type {(table: Table, seat: number, seed: Seed, claims: import("../rules/game.js").Claim[]) => void} */
function checkClaims(table, seat, seed, claims) {
  const held = { hand: handOf(table, seat, seed), draw: seed.decrypt(table.lastDraws[seat].cards) };
  for (const { of, cards, equal, k } of claims) {
    need((size(held[of] & cards) === k) === equal, "said something false of their cards");
  }
}

/**
 * The cards that are flagged as held.
 * @param {Table} table
 * @param {import("../crypto/hashes.js").Context} context
 * @param {Seed} seed
 * @param {import("../crypto/group.js").Ciphertext[]} flags
 */
function openFlags(table, context, seed, flags) {
  const X = withTable(table.X);
  const flagged = cardsOf(table.game.inPlay).filter((c, i) => {
    const { A: U, B: V } = flags[i];
    const r = seed.scalar("flag-mask", ...context, c, 0);
    need(U.equals(G.multiplyUnsafe(r)), "did not mask a flag as their seed says");
    const flag = V.subtract(X.multiplyUnsafe(r));
    need(flag.is0() || flag.equals(G), "sent a flag that is neither 0 nor 1");
    return flag.equals(G);
  });
  return setOf(flagged);
}
