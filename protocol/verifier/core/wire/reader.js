// @ts-check
// §2, Encoding. Refusing every form but the shortest is the same as encoding again and comparing.
// No message of a record has a boolean, so none is read.
import { need } from "../refusal.js";

const MAX_ITEMS = 64;
const MAX_STR_BYTES = 800;

/**
 * A msgpack type. Its short form has a number below `short` in the first byte, counted from `zero`.
 * Its long forms start at the byte `long`, and have the number in so many bytes more.
 * @typedef {{ name: string, zero: number, short: number, long: number, widths: number[] }} Type
 */
const INTEGER = { name: "a number", zero: 0x00, short: 128, long: 0xcc, widths: [1, 2, 4, 8] };
const ARRAY = { name: "an array", zero: 0x90, short: 16, long: 0xdc, widths: [2, 4] };
const STR = { name: "a text", zero: 0xa0, short: 32, long: 0xd9, widths: [1, 2, 4] };
const BIN = { name: "a string of bytes", zero: 0x00, short: 0, long: 0xc4, widths: [1, 2, 4] };

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

/** Reads what its caller expects next, so no input can make it nest deeper than a message's own form. */
export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  /** @param {number} length */
  take(length) {
    need(length <= this.bytes.length - this.at, "it is cut short");
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** @param {number} width */
  unsigned(width) {
    return this.take(width).reduce((n, byte) => (n << 8n) | BigInt(byte), 0n);
  }

  end() {
    need(this.at === this.bytes.length, "bytes follow its end");
  }

  /** @param {Type} type */
  head({ name, zero, short, long, widths }) {
    const [first] = this.take(1);
    if (first >= zero && first < zero + short) return BigInt(first - zero);
    const form = first - long;
    need(form in widths, `${name} was expected`);
    const n = this.unsigned(widths[form]);
    need(n >= (form === 0 ? short : 256 ** widths[form - 1]), `${name} is not in its shortest form`);
    return n;
  }

  integer() {
    return this.head(INTEGER);
  }

  /** How many items follow. */
  array() {
    const length = Number(this.head(ARRAY));
    need(length <= MAX_ITEMS, `an array has more than ${MAX_ITEMS} items`);
    return length;
  }

  bin() {
    return this.take(Number(this.head(BIN)));
  }

  str() {
    const length = Number(this.head(STR));
    need(length <= MAX_STR_BYTES, `a text has more than ${MAX_STR_BYTES} bytes`);
    const bytes = this.take(length);
    const text = decoder.decode(bytes);
    need(encoder.encode(text).join() === bytes.join(), "a text is not UTF-8");
    return text;
  }
}
