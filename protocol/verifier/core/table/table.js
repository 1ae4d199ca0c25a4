// @ts-check
// A table is all that is public at one place. It is never changed, and its place fixes it: `previous` hashes
// the whole chain back to the terms, and `chapter` the notes that began it.
import { O } from "../crypto/group.js";

/**
 * @typedef {import("../crypto/group.js").Point} Point
 * @typedef {import("../crypto/group.js").Ciphertext} Ciphertext
 * @typedef {import("../wire/terms.js").Player} Player
 *
 * @typedef {object} Hand
 * @property {Ciphertext} sum
 * @property {Ciphertext[]} drawn the cards that it drew unseen
 * @property {bigint} moved the cards that came or went face up an odd number of times
 *
 * @typedef {{ kind: "commit" | "coin" | "shuffle" | "floor" | "move" | "open" | "substitute" | "flags"
 *   | "sifting" | "over" } | { kind: "draw", seats: number[] }} Step what the round is for; a draw has a seat for each card
 *
 * @typedef {object} Table
 * @property {import("../wire/terms.js").Terms} terms
 * @property {string} chapter
 * @property {number} round
 * @property {string} previous
 * @property {string[]} without the chapter's set of people
 * @property {Step} step
 * @property {Player[]} speakers in roster order
 * @property {Player[]} members
 * @property {Player[]} seating the roster by seat, which is in its own order until the toss
 * @property {(Player & { seat: number })[]} substitutes
 * @property {string[]} words none until the toss
 * @property {Map<string, { X_i: Point, seedCommitment: string, coinCommitment: string }>} keys of all who have held one
 * @property {Point} X
 * @property {import("../crypto/shuffle.js").Rows} rows the deck that is being shuffled
 * @property {(Ciphertext & { forfeited?: bigint })[]} pond
 * @property {Hand[]} hands by seat
 * @property {{ holder: string, cards: Ciphertext[] }[]} lastDraws by seat
 * @property {import("../rules/fish.js").Fish | import("../rules/go-fish.js").GoFish} game
 * @property {import("../rules/game.js").Event[]} events of the round before
 */

/** @type {Hand} */
export const EMPTY_HAND = { sum: { A: O, B: O }, drawn: [], moved: 0n };

/**
 * @param {import("../wire/terms.js").Terms} terms
 * @returns {Table}
 */
export function firstTable(terms) {
  const { id, roster } = terms;
  return {
    terms,
    chapter: id,
    round: 0,
    previous: id,
    without: [],
    step: { kind: "commit" },
    speakers: roster,
    members: roster,
    seating: roster,
    substitutes: [],
    words: [],
    keys: new Map(),
    X: O,
    rows: [],
    pond: [],
    hands: roster.map(() => EMPTY_HAND),
    lastDraws: [],
    game: terms.start,
    events: [],
  };
}

/**
 * Everybody who has sat at the table, each with their seat.
 * @param {Table} table
 */
export const playersOf = (table) => [
  ...table.seating.map((player, seat) => ({ ...player, seat })),
  ...table.substitutes,
];

/** @type {(table: Table, identity: string) => number} */
export const seatOf = (table, identity) =>
  table.substitutes.find((player) => player.identity === identity)?.seat ??
  table.seating.findIndex((player) => player.identity === identity);

/**
 * The last player of a seat, even if they have left.
 * @type {(table: Table, seat: number) => Player}
 */
export const playerIn = (table, seat) =>
  table.substitutes.filter((player) => player.seat === seat).at(-1) ?? table.seating[seat];

/** @type {(table: Table, identity: string) => NonNullable<ReturnType<Table["keys"]["get"]>>} */
export const keyOf = (table, identity) => /** @type {any} */ (table.keys.get(identity));

/**
 * The ciphertexts of which a member owes a share in this round, in order.
 * @param {Table} table
 * @param {number} seat
 */
export function owedShares({ step, rows, pond }, seat) {
  if (step.kind !== "draw") return rows.map(([, flag]) => flag);
  return pond.slice(0, step.seats.length).filter((_, i) => step.seats[i] !== seat);
}
