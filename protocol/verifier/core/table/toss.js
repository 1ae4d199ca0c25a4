// @ts-check
// §5, Coins.
import { hexToBytes } from "@noble/hashes/utils.js";
import { hash, lots } from "../crypto/hashes.js";
import { WORDS } from "./words.js";

/**
 * @param {import("../wire/terms.js").Terms} terms
 * @param {string[]} coins in roster order
 */
export function tossCoins({ id, roster, teams }, coins) {
  const toss = hash("toss", ...[id, ...coins].map((hex) => hexToBytes(hex)));
  const words = Array.from(hash("table-words", toss).subarray(0, 4), (byte) => WORDS[byte]);
  const n = roster.length;
  const order = lots(n, (i) => hash("seat-lot", toss, i));
  const fixed = [...teams.first, ...teams.second];
  if (fixed.length === 0) return { words, seating: order.map((place) => roster[place]) };

  const unfixed = lots(n, (i) => hash("team-lot", toss, i)).filter((place) => !fixed.includes(place));
  const first = [...teams.first, ...unfixed].slice(0, n / 2);
  const even = order.filter((place) => first.includes(place) === first.includes(order[0]));
  const odd = order.filter((place) => !even.includes(place));
  return { words, seating: even.flatMap((place, i) => [roster[place], roster[odd[i]]]) };
}
