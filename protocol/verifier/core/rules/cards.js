// @ts-check
// §2, Cards. A set of cards has 54 bits, so it is a bigint.

export const JOKER_RANK = 13;
const RANKS = "23456789TJQKA";
const SUITS = "CDHS";
const ALL = Array.from({ length: 54 }, (_, c) => c);

/**
 * A number that is no card is left out.
 * @param {number[]} cards
 */
export const setOf = (cards) => cards.reduce((set, c) => (c in ALL ? set | (1n << BigInt(c)) : set), 0n);

/**
 * Ascending.
 * @param {bigint} set
 */
export function cardsOf(set) {
  const bits = set.toString(2);
  return ALL.filter((c) => bits[bits.length - 1 - c] === "1");
}

/** @param {bigint} set */
export const size = (set) => set.toString(2).replaceAll("0", "").length;

/** @type {(part: bigint, whole: bigint) => boolean} */
export const within = (part, whole) => (part & ~whole) === 0n;

/** @param {number} card */
export const rankOf = (card) => Math.floor(card / 4);

/** @param {number} rank */
export const rankSet = (rank) => setOf([0, 1, 2, 3].map((suit) => 4 * rank + suit));

export const JOKERS = rankSet(JOKER_RANK);

/** @param {number} rank */
export const rankName = (rank) => RANKS[rank] ?? "joker";

/** @param {number} card */
export const cardName = (card) =>
  card < 52 ? RANKS[rankOf(card)] + SUITS[card % 4] : ["RJ", "BJ"][card - 52];

/** @param {bigint} set */
export const cardNames = (set) => cardsOf(set).map(cardName);

/** @type {Record<string, string[]>} */
const HALVES = { 8: ["234567", "9TJQKA"], 7: ["A23456", "89TJQK"], 2: ["345678", "9TJQKA"] };

/**
 * @param {import("../wire/settings.js").Rules} rules of Fish
 * @returns {bigint[]} by their numbers
 */
export function halfSuitsOf({ deck, without }) {
  const halves = [0, 1, 2, 3].flatMap((suit) =>
    HALVES[String(without)].map((ranks) => setOf([...ranks].map((rank) => 4 * RANKS.indexOf(rank) + suit))),
  );
  return deck === 54 ? [...halves, rankSet(RANKS.indexOf("8")) | JOKERS] : halves;
}
