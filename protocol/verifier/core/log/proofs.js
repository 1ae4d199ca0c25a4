// @ts-check
// §7, The audit: the proofs pass.
import { sumCiphertexts } from "../crypto/group.js";
import { shuffleStatement } from "../crypto/shuffle.js";
import { checkProof } from "../crypto/sigma.js";
import { claimsStatement, flagsStatement, keyStatement, sharesStatement } from "../crypto/statements.js";
import { need, under } from "../refusal.js";
import { keyOf, seatOf } from "../table/table.js";
import { contextOf } from "../wire/messages.js";

/** @typedef {import("../table/acts.js").Act} Act */

/** @type {Record<string, string>} */
const TO_PROVE = {
  commit: "that they know their key",
  shuffle: "that their shuffle kept the same cards",
  shares: "that their shares were made with their key",
  flags: "that their flags fit their hand",
  "ask-rank": "that their hand allows their ask",
  "ask-card": "that their hand allows their ask",
  foul: "that they lack the rank of their foul",
  forfeit: "that they held the card that they forfeited",
  answer: "that their answer was true",
  lay: "that they laid just what they had to",
  show: "that they showed just their cards of the half-suit",
};

/** @type {import("./log.js").Pass} */
export const PROOFS = {
  knowledge: () => "proofs",
  check(table, entry, act, proof) {
    const statement = statementOf(table, entry, act);
    if (!statement) return need(proof.length === 0, "sent a proof where there was nothing to prove");
    const what = TO_PROVE[act.tag === "move" ? act.kind : act.tag];
    under(`failed to prove ${what}`, () => checkProof(statement, proof));
  },
};

/**
 * What an act must prove, if anything.
 * @param {import("../table/table.js").Table} table
 * @param {import("../wire/messages.js").Entry} entry
 * @param {Act} act
 */
export function statementOf(table, entry, act) {
  const context = contextOf(entry);
  const seat = seatOf(table, entry.author);
  const hand = table.hands[seat].sum;
  const { inPlay } = table.game;
  switch (act.tag) {
    case "commit":
      return keyStatement(context, act.X_i);
    case "shuffle":
      return shuffleStatement(context, table.X, table.rows, act);
    case "shares": {
      const A = act.owed.map(({ A }) => A);
      return sharesStatement(context, keyOf(table, entry.author).X_i, A, act.S);
    }
    case "flags":
      return flagsStatement(context, keyOf(table, entry.author).X_i, table.X, hand, inPlay, act.flags);
    case "move": {
      if (act.claims.length === 0) return undefined;
      const sums = { hand, draw: sumCiphertexts(table.lastDraws[seat].cards) };
      return claimsStatement(context, keyOf(table, entry.author).X_i, sums, inPlay, act.claims, act.K);
    }
  }
}
