// @ts-check
// §7, The record.
import { need, under } from "../refusal.js";
import { digestOf, readMessage } from "./messages.js";
import { Reader } from "./reader.js";
import { readTerms } from "./terms.js";

export const MAX_RECORD_BYTES = 64 * 2 ** 20;
const MAX_ITEMS = 400_000;
const MAGIC = new TextEncoder().encode("p2pfish record\n");

/** @param {Uint8Array} head a file's first bytes */
export const beginsAsRecord = (head) => MAGIC.every((byte, i) => head[i] === byte);

/**
 * The terms and the messages, with every signature checked.
 * @param {Uint8Array} bytes
 * @param {(fraction: number) => void} onProgress
 */
export function readRecord(bytes, onProgress) {
  need(beginsAsRecord(bytes), "The file is not a p2pfish record");
  const [first, ...rest] = under("The record can't be read", () => readItems(bytes));
  need(rest.length > 0, "The record holds no message");
  const terms = under("The record's terms are not valid", () => readTerms(first));
  const seen = new Set();
  const messages = rest.map((signed, i) => {
    onProgress(i / rest.length);
    const digest = digestOf(signed);
    need(!seen.has(digest), `Message ${i + 1} is in the record twice`);
    seen.add(digest);
    return under(`Message ${i + 1} is not valid`, () => readMessage(terms.id, signed, digest));
  });
  return { terms, messages };
}

/** @param {Uint8Array} bytes */
function readItems(bytes) {
  need(bytes.length <= MAX_RECORD_BYTES, "it is larger than 64 MiB");
  const reader = new Reader(bytes.subarray(MAGIC.length));
  need(reader.unsigned(2) === 1n, "it is of an unknown format");
  const length = Number(reader.unsigned(4));
  need(length <= MAX_ITEMS, "it has more than 400,000 items");
  const items = Array.from({ length }, () => reader.take(Number(reader.unsigned(4))));
  reader.end();
  return items;
}
