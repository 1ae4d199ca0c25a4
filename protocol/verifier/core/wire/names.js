// @ts-check
// §4, Terms: what a name may hold, and when two are the same.
import { bytesToHex } from "@noble/hashes/utils.js";
import { need } from "../refusal.js";

// biome-ignore format: a table
const FORBIDDEN = [
  [0x00, 0x1f], [0x7f, 0xa0], [0xad], [0x34f], [0x61c], [0x115f, 0x1160], [0x1680], [0x180e],
  [0x2000, 0x200b], [0x200e, 0x200f], [0x2028, 0x202f], [0x205f, 0x206f], [0x3000], [0x3164],
  [0xfeff], [0xffa0], [0xfff9, 0xffff], [0xe0000, 0xe0fff],
];

/** @param {string} text */
export function checkName(text) {
  const points = Array.from(text, (character) => Number(character.codePointAt(0)));
  need(points.length <= 32, "a name has more than 32 characters");
  need(!text.split(" ").includes(""), "a name is empty, or has a stray space");
  need(
    !points.some((point) => FORBIDDEN.some(([from, to = from]) => from <= point && point <= to)),
    "a name has a forbidden character",
  );
  return text;
}

/** @type {import("./shapes.js").Shape<string>} */
export const name = (reader) => checkName(reader.str());

/**
 * The form in which the roster compares names. It depends on no version of Unicode.
 * @param {string} text
 */
export function folded(text) {
  return text.replace(/\u200c|\u200d/g, "").replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/**
 * The form in which names look alike. No verdict depends on it.
 * @param {string} text
 */
export function looks(text) {
  const visible = text.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible.toUpperCase().toLowerCase();
}

/**
 * JavaScript's own order is that of UTF-16.
 * @type {(a: string, b: string) => number}
 */
export function byCodePoints(a, b) {
  const [x, y] = [a, b].map((text) => bytesToHex(new TextEncoder().encode(text)));
  return Number(x > y) - Number(x < y);
}
