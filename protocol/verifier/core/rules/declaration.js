// @ts-check
// Fish: a declaration whose cards are being shown (§5), and how a redeal bears on it (§6).
import { cardName } from "./cards.js";

/**
 * @typedef {object} Declaration
 * @property {number} declarer
 * @property {number} halfSuit
 * @property {number[]} cards the six, ascending
 * @property {number[]} holders as named, for those cards
 * @property {number[]} owing the seats that have yet to show, in order
 * @property {number[][]} origins by seat
 * @property {Map<number, { seat: number, origins: number[] }>} shown by card
 */

/** @param {number} seat */
export const teamOf = (seat) => seat % 2;

/**
 * @param {Declaration} declaration
 * @param {number[]} cards
 * @returns {Declaration}
 */
export function afterShow(declaration, cards) {
  const [seat, ...owing] = declaration.owing;
  const shown = new Map(declaration.shown);
  for (const card of cards) shown.set(card, { seat, origins: declaration.origins[seat] });
  return { ...declaration, owing, shown };
}

/**
 * @param {Declaration} declaration
 * @param {number[]} pooled
 * @param {number[]} order leftwards from the declarer
 * @returns {Declaration}
 */
export function afterRedeal(declaration, pooled, order) {
  const { owing, origins } = declaration;
  const owed = pooled.filter((seat) => owing.includes(seat));
  if (owed.length === 0) return declaration;
  const union = [...new Set(owed.flatMap((seat) => origins[seat]))];
  return {
    ...declaration,
    owing: order.filter((seat) => owing.includes(seat) || pooled.includes(seat)),
    origins: origins.map((own, seat) => (pooled.includes(seat) ? union : own)),
  };
}

/**
 * Once all six cards are shown.
 * @param {Declaration} declaration
 * @param {boolean} cancels whether `misdeclare=cancel`
 */
export function outcomeOf({ declarer, cards, holders, shown }, cancels) {
  const own = teamOf(declarer);
  const isRight = [...shown].every(([card, { origins }]) => origins.includes(holders[cards.indexOf(card)]));
  const wasHeld = [...shown.values()].every(({ origins }) => origins.some((seat) => teamOf(seat) === own));
  const ifWrong = cancels && wasHeld ? null : 1 - own;
  const event = {
    type: "declare",
    seat: declarer,
    holders: Object.fromEntries(cards.map((card, i) => [cardName(card), holders[i]])),
    actual: Object.fromEntries(cards.map((card) => [cardName(card), shown.get(card)?.seat])),
    team: isRight ? own : ifWrong,
  };
  return { isRight, event };
}
