// @ts-check
// §4, Entries and notes.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { L } from "../crypto/hashes.js";
import { checkSignature } from "../crypto/identity.js";
import { Memo } from "../memo.js";
import { need, under } from "../refusal.js";
import { noteBody } from "./bodies.js";
import { b32, bin, decode, fields, tagged, u32 } from "./shapes.js";

/**
 * @typedef {{ bytes: Uint8Array, digest: string }} Signed what was signed, and its SHA-256
 * @typedef {{ tag: "entry" } & Signed & ReturnType<typeof ENTRY>} Entry
 * @typedef {{ tag: "note" } & Signed & ReturnType<typeof NOTE>} Note
 * @typedef {Entry | Note} Message
 * @typedef {{ chapter: string, round: number, previous: string }} Place
 */

const MAX_MESSAGE_BYTES = 64 * 2 ** 10;

const SIGNED = tagged({ entry: { bytes: bin, signature: bin }, note: { bytes: bin, signature: bin } });
const ENTRY = fields({ game: b32, chapter: b32, round: u32, author: b32, previous: b32, body: bin });
const NOTE = fields({ game: b32, author: b32, body: noteBody });

/** @type {Memo<Message>} */
const messages = new Memo(16 * 2 ** 20);

/** @param {Uint8Array} bytes */
export const digestOf = (bytes) => bytesToHex(sha256(bytes));

/**
 * §4, Taking in a message, step 1.
 * @param {string} game the id
 * @param {Uint8Array} signed
 */
export function readMessage(game, signed, digest = digestOf(signed)) {
  need(signed.length <= MAX_MESSAGE_BYTES, "it is larger than 64 KiB");
  // A copy, so that the memo keeps no whole file alive.
  const message = messages.get(digest, () => open(new Uint8Array(signed)), signed.length);
  need(message.game === game, "it is of another game");
  return message;
}

/**
 * @param {Uint8Array} signed
 * @returns {Message}
 */
function open(signed) {
  const { signature, ...message } = under("it can't be decoded", () => {
    const { tag, bytes, signature } = decode(SIGNED, signed);
    const content = tag === "entry" ? { tag, ...decode(ENTRY, bytes) } : { tag, ...decode(NOTE, bytes) };
    return { ...content, bytes, digest: digestOf(bytes), signature };
  });
  under("it is badly signed", () => checkSignature(message.author, L(message.tag, message.bytes), signature));
  return message;
}

/** @param {Place} place */
export const placeKey = ({ chapter, round, previous }) => `${chapter} ${round} ${previous}`;

/**
 * §3.
 * @param {Pick<Entry, "game" | "author"> & Place} entry
 * @returns {import("../crypto/hashes.js").Context}
 */
export function contextOf({ game, chapter, round, previous, author }) {
  return [hexToBytes(game), hexToBytes(chapter), round, hexToBytes(previous), hexToBytes(author)];
}
