// @ts-check
// The bodies of entries (§5, §6), the moves (§5), and the bodies of notes (§4).
import { need } from "../refusal.js";
import { checkName } from "./names.js";
import { b32, bin, integer, list, oneOf, str, tagged, u32 } from "./shapes.js";
import { PLAYER } from "./terms.js";

/** @typedef {ReturnType<typeof ENTRY_BODY>} EntryBody */
/** @typedef {ReturnType<typeof MOVE>} Move */
/** @typedef {ReturnType<typeof BID>} Bid */

const BID = oneOf("decline", "play", "declare");

export const ENTRY_BODY = tagged({
  commit: { seedCommitment: b32, coinCommitment: b32, X_i: bin, proof: bin },
  coin: { coin: b32 },
  shuffle: { rows: bin, C: bin, D: bin, proof: bin },
  shares: { shares: bin, proof: bin },
  bid: { bid: BID },
  move: { move: bin, K: bin, proof: bin },
  open: {},
  substitute: { player: PLAYER },
  flags: { flags: bin, proof: bin },
});

export const MOVE = tagged({
  "ask-rank": { target: u32, rank: u32 },
  "ask-card": { target: u32, card: u32 },
  foul: { rank: u32 },
  forfeit: { card: u32 },
  answer: { cards: integer },
  lay: { lucky: integer, dead: integer, books: list(integer) },
  pass: { target: u32 },
  declare: { halfSuit: u32, holders: list(u32) },
  show: { cards: integer },
});

const REASON = oneOf("cheat", "over", "quit", "gave-up", "dropped", "abandoned");

/** No record holds a *here* or a *chat* note, so to this verifier they are unknown. */
const NOTE_BODY = tagged({
  "drop-quits": { set: list(b32), round: u32, previous: b32, quits: list(bin) },
  drop: { set: list(b32), round: u32, previous: b32 },
  "stop-at": { reason: REASON, chapter: b32, round: u32, previous: b32 },
  stop: { reason: REASON },
  reveal: { seed: b32 },
  "played-by": { serial: u32, round: u32, seat: b32, to: oneOf("bot", "own", "other", "link"), name: str },
});

/** @param {import("./reader.js").Reader} reader */
export function noteBody(reader) {
  const body = NOTE_BODY(reader);
  if (body.tag === "played-by") {
    if (body.to === "other") checkName(body.name);
    else need(body.name === "", "it has a name where none belongs");
  }
  return body;
}
