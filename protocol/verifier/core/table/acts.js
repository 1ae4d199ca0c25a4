// @ts-check
// An act is what a speaker's entry does, once all is checked that takes neither its proof nor a seed.
import { readCiphertexts, readPoints } from "../crypto/group.js";
import { commitment } from "../crypto/seed.js";
import { need, under } from "../refusal.js";
import { size } from "../rules/cards.js";
import { ENTRY_BODY, MOVE } from "../wire/bodies.js";
import { decode } from "../wire/shapes.js";
import { checkNewcomer } from "../wire/terms.js";
import { keyOf, owedShares, playersOf, seatOf } from "./table.js";

/** @typedef {ReturnType<typeof actOf>} Act */

/** The body that each kind of round takes. */
const BODIES = {
  commit: "commit",
  coin: "coin",
  shuffle: "shuffle",
  draw: "shares",
  floor: "bid",
  move: "move",
  open: "open",
  substitute: "substitute",
  flags: "flags",
  sifting: "shares",
  over: null,
};

/** @type {<T>(work: () => T) => T} */
const wellFormed = (work) => under("sent a malformed entry", work);

/**
 * @param {import("./table.js").Table} table
 * @param {import("../wire/messages.js").Entry} entry
 */
export function readAct(table, { author, body: bytes }) {
  const isSpeaker = table.speakers.some(({ identity }) => identity === author);
  need(isSpeaker, "spoke in a round that was not theirs");
  const body = wellFormed(() => decode(ENTRY_BODY, bytes));
  need(body.tag === BODIES[table.step.kind], "sent an entry of a kind that was not due");
  return { act: actOf(table, author, body), proof: "proof" in body ? body.proof : new Uint8Array() };
}

/**
 * @param {import("./table.js").Table} table
 * @param {string} author
 * @param {import("../wire/bodies.js").EntryBody} body
 */
function actOf(table, author, body) {
  const seat = seatOf(table, author);
  switch (body.tag) {
    case "commit": {
      const [X_i] = wellFormed(() => readPoints(body.X_i, 1));
      return { tag: body.tag, X_i, seedCommitment: body.seedCommitment, coinCommitment: body.coinCommitment };
    }
    case "coin": {
      const opened = commitment("coin", table.terms.id, author, body.coin);
      need(opened === keyOf(table, author).coinCommitment, "tossed another coin than they had committed to");
      return body;
    }
    case "shuffle":
      return wellFormed(() => {
        const [N, W] = [table.rows.length, table.rows[0].length];
        const ciphertexts = readCiphertexts(body.rows, N * W);
        const rows = table.rows.map((_, i) => ciphertexts.slice(i * W, (i + 1) * W));
        return { tag: body.tag, rows, C: readPoints(body.C, N), D: readPoints(body.D, N) };
      });
    case "shares": {
      const owed = owedShares(table, seat);
      return { tag: body.tag, owed, S: wellFormed(() => readPoints(body.shares, owed.length)) };
    }
    case "bid":
      /** @type {import("../rules/fish.js").Fish} */ (table.game).checkBid(seat, body.bid);
      return body;
    case "move": {
      const move = wellFormed(() => decode(MOVE, body.move));
      const game = table.game.copy();
      const effect = game.move(seat, move);
      const K = wellFormed(() => readPoints(body.K, effect.claims.filter((claim) => !claim.equal).length));
      return { tag: body.tag, kind: move.tag, game, K, ...effect };
    }
    case "open":
      return body;
    case "substitute":
      under("named an unlawful substitute", () => {
        need(body.player.kind === "bot", "it is no bot");
        need(body.player.runner === author, "somebody else runs it");
        checkNewcomer(body.player, playersOf(table));
      });
      return body;
    case "flags":
      return { tag: body.tag, flags: wellFormed(() => readCiphertexts(body.flags, size(table.game.inPlay))) };
  }
}
