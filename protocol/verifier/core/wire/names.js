// @ts-check
// §4, Terms: what a name may hold, and when two are the same.
import { need } from "../refusal.js";

// biome-ignore format: a table
const FORBIDDEN = [
  [0x00, 0x1f], [0x7f, 0xa0], [0xad], [0x34f], [0x61c], [0x115f, 0x1160], [0x1680], [0x180e],
  [0x2000, 0x200b], [0x200e, 0x200f], [0x2028, 0x202f], [0x205f, 0x206f], [0x3000], [0x3164],
  [0xfeff], [0xffa0], [0xfff9, 0xffff], [0xe0000, 0xe0fff],
];

/**
 * @param {string} text a name or a line of chat
 * @param {number} longest in code points
 */
export function checkText(text, longest) {
  const points = Array.from(text, (character) => Number(character.codePointAt(0)));
  need(points.length <= longest, `a name or a line has more than ${longest} characters`);
  need(!text.split(" ").includes(""), "a name or a line is empty, or has a stray space");
  need(
    !points.some((point) => FORBIDDEN.some(([from, to = from]) => from <= point && point <= to)),
    "a name or a line has a forbidden character",
  );
  return text;
}

export const LONGEST_NAME = 32;

/** @type {import("./shapes.js").Shape<string>} */
export const name = (reader) => checkText(reader.str(), LONGEST_NAME);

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
