// @ts-check
// Stops (§7) and drop notes (§6), read alike under the newer and the older tags.
import { need, under } from "../refusal.js";
import { placeKey, readMessage } from "../wire/messages.js";

/**
 * @typedef {import("../wire/messages.js").Note} Note
 * @typedef {Extract<Note["body"], { tag: "stop" | "stop-at" }>} StopBody
 * @typedef {{ author: string, reason: string, place: string | null }} Stop the older tag names no place
 * @typedef {Extract<Note["body"], { tag: "played-by" }> & { author: string, digest: string }} PlayedBy
 *
 * @typedef {object} DropNote
 * @property {string} author
 * @property {Uint8Array} bytes
 * @property {string} digest
 * @property {string[]} set
 * @property {number} round
 * @property {string} previous
 * @property {Stop[]} quits
 * @property {boolean} isOlder
 */

/**
 * @param {string} author
 * @param {StopBody} body
 * @returns {Stop}
 */
export const readStop = (author, body) => ({
  author,
  reason: body.reason,
  place: body.tag === "stop-at" ? placeKey(body) : null,
});

/**
 * @param {import("../wire/terms.js").Terms} terms
 * @param {string} runner the author's
 * @param {Note} note
 * @param {Extract<Note["body"], { tag: "drop" | "drop-quits" }>} body
 * @returns {DropNote}
 */
export function readDropNote(terms, runner, { author, bytes, digest }, body) {
  const { set, round, previous } = body;
  const inOrder = terms.people.filter((person) => set.includes(person));
  need(set.length > 0, "it drops nobody");
  need(set.join() === inOrder.join(), "its set is not of people in roster order");
  need(!set.includes(runner), "it drops its own author");

  const carried = body.tag === "drop" ? [] : body.quits;
  const quits = carried.map((signed) =>
    under("a quit that it carries is void", () => readQuit(terms, signed)),
  );
  const quitters = new Set(quits.map((quit) => quit.author).filter((person) => set.includes(person)));
  need(quitters.size === quits.length, "its quits are not each by a different person of its set");
  return { author, bytes, digest, set, round, previous, quits, isOlder: body.tag === "drop" };
}

/**
 * @param {import("../wire/terms.js").Terms} terms
 * @param {Uint8Array} signed
 */
function readQuit(terms, signed) {
  const { author, body } = readMessage(terms.id, signed);
  const stop = /** @type {StopBody} */ (body);
  need(stop.reason === "quit", "it is no stop for quit");
  return readStop(author, stop);
}
