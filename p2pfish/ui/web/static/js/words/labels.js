// @ts-check
// The page's own words, in this screen's language. scripts/translations.py collects each call of t, tn and rich.

/**
 * @import { LabelsJson } from "../contract.js"
 * @typedef {Record<string, unknown>} Slots
 */

const SLOT = /\{(\w+)\}/g;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const PLURAL_CYCLE = 100;

/** @type {LabelsJson} */
let current = { language: "en", languages: ["en"], is_right_to_left: false, plurals: [], labels: {} };

export const language = () => current.language;
export const languages = () => current.languages;

/** For an address whose answer has words in it. @param {string} address */
export const inLanguage = (address) => `${address}?language=${current.language}`;

/** With none chosen, it is the browser's. If it can't be had, the last one stays. @param {string} chosen */
export async function loadLanguage(chosen) {
  try {
    const wanted = encodeURIComponent([chosen, ...navigator.languages].filter(Boolean).join());
    current = await (await fetch(`/static/labels?language=${wanted}`)).json();
  } catch {
    return;
  }
  document.documentElement.lang = current.language;
  document.documentElement.dir = current.is_right_to_left ? "rtl" : "ltr";
}

/** So that a name which runs the other way can't reorder the sentence around it. @param {unknown} value */
export function apart(value) {
  const text = String(value);
  if (text.includes("\u2068")) return text; // it is of this language, and its own parts are set apart
  return text && (current.is_right_to_left || RIGHT_TO_LEFT.test(text)) ? `\u2068${text}\u2069` : text;
}

/** @param {string} sentence @param {Slots} slots */
const filled = (sentence, slots) => sentence.replace(SLOT, (_, name) => apart(slots[name]));

/** @param {string} english @param {Slots} [slots] */
export const t = (english, slots = {}) => filled(current.labels[english]?.[0] ?? english, slots);

/** @param {string} one @param {string} many @param {number} count @param {Slots} [slots] */
export function tn(one, many, count, slots = {}) {
  const form = current.plurals[Math.min(count, PLURAL_CYCLE + (count % PLURAL_CYCLE))];
  return filled(current.labels[one]?.[form] ?? (count === 1 ? one : many), { count, ...slots });
}

/** For slots that are filled with markup. @param {string} english @param {Slots} slots */
export const rich = (english, slots) =>
  (current.labels[english]?.[0] ?? english).split(SLOT).map((part, at) => (at % 2 ? slots[part] : part));

/** @param {string[]} names */
export const listed = (names) =>
  new Intl.ListFormat(current.language === "en" ? "en-GB" : current.language).format(names.map(apart));

/** @param {unknown[]} parts Those that are empty are left out. */
export const dotted = (parts) => parts.filter(Boolean).map(apart).join(" · ");
