// @ts-check
// The bodies of entries (§5, §6), the moves (§5), and the bodies of notes (§4).
import { need } from "../refusal.js";
import { checkText, LONGEST_NAME, name } from "./names.js";
import { b32, bin, boolean, fields, integer, list, oneOf, str, tagged, u32 } from "./shapes.js";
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

const NOTE_BODY = tagged({
  "drop-quits": { set: list(b32), round: u32, previous: b32, quits: list(bin) },
  drop: { set: list(b32), round: u32, previous: b32 },
  "stop-at": { reason: REASON, chapter: b32, round: u32, previous: b32 },
  stop: { reason: REASON },
  reveal: { seed: b32 },
  "played-by": { serial: u32, round: u32, seat: b32, to: oneOf("bot", "own", "other", "link"), name: str },
  // No record keeps these two, but one that can't be decoded damages even a record that convicts.
  chat: { serial: u32, text: (reader) => checkText(reader.str(), 200) },
  here: {
    serial: u32,
    linked: list(b32),
    vote: list(b32),
    called: list(b32),
    countdowns: list(fields({ identity: b32, seconds: integer })),
    addresses: list(fields({ address: str, port: integer })),
    unconnected: list(b32),
    nonce: bin,
    holdings: list(fields({ nonce: bin, identity: b32, chapter: b32, rounds: u32, notes: bin })),
    halts: list(fields({ seat: b32, isDeclaring: boolean, moves: integer })),
    lifts: list(fields({ seat: b32, isDeclaring: boolean, moves: integer, lifter: b32 })),
    later: integer,
    notLater: integer,
    clockMoves: list(integer),
    watchers: list(name),
    byHand: list(b32),
  },
});

/** @param {import("./reader.js").Reader} reader */
export function noteBody(reader) {
  const body = NOTE_BODY(reader);
  if (body.tag === "here") need(body.addresses.length <= 16, "it has more than 16 addresses");
  if (body.tag === "played-by") {
    if (body.to === "other") checkText(body.name, LONGEST_NAME);
    else need(body.name === "", "it has a name where none belongs");
  }
  return body;
}
