// @ts-check
// What the two games share. They know only what is public, and speak of hidden cards in claims (§5).
import { size } from "./cards.js";

/**
 * @typedef {{ of: "hand" | "draw", cards: bigint, equal: boolean, k: number }} Claim
 * @typedef {{ type: string, seat: number, [field: string]: unknown }} Event as in docs/json.md
 * @typedef {[seat: number, count: number][]} Draws
 *
 * @typedef {{ kind: "over" } | { kind: "floor" } | { kind: "draw", draws: Draws }
 *   | { kind: "move", seat: number } | { kind: "substitute", seat: number }
 *   | { kind: "rebuild", count: number }} Due
 *
 * @typedef {object} Effect what a move does
 * @property {Event[]} events
 * @property {Claim[]} claims
 * @property {bigint} [leaving] the cards that leave the mover's hand
 * @property {number | "pond"} [to] where they go, if they stay in play
 */

/** @type {(cards: bigint, k: number, of?: Claim["of"]) => Claim} */
export const exactly = (cards, k, of = "hand") => ({ of, cards, equal: true, k });

/** @type {(cards: bigint, k: number) => Claim} */
export const notExactly = (cards, k) => ({ of: "hand", cards, equal: false, k });

/** @type {(rule: string, what: string) => string} */
export const illegal = (rule, what) => `made an illegal move (${rule}): ${what}`;

export class Game {
  /**
   * @param {import("../wire/settings.js").Rules} rules
   * @param {number} n how many seats
   * @param {bigint} deck
   */
  constructor(rules, n, deck) {
    this.rules = rules;
    this.seats = Array.from({ length: n }, (_, seat) => seat);
    this.deck = deck;
    this.inPlay = deck;
    this.isDealt = false;
    this.turn = 0;
    this.counts = this.seats.map(() => 0);
    this.scores = this.seats.map(() => 0);
  }

  /**
   * A place's game is shared, so it is copied before each step. A step replaces any object that it changes.
   * @returns {this}
   */
  copy() {
    const fields = Object.entries(this).map(([name, value]) => [
      name,
      Array.isArray(value) ? [...value] : value,
    ]);
    return Object.assign(Object.create(Object.getPrototypeOf(this)), Object.fromEntries(fields));
  }

  /**
   * Every seat, that one first.
   * @param {number} seat
   */
  leftwards(seat) {
    return this.seats.map((i) => (seat + i) % this.seats.length);
  }

  /**
   * Moves the cards that leave a hand, and completes the move's claims.
   * @param {number} seat
   * @param {Effect} effect
   * @returns {Effect & { leaving: bigint }}
   */
  settle(seat, { events, claims, leaving = 0n, to }) {
    const all = [exactly(leaving, size(leaving)), ...claims];
    const cut = all.map((claim) => ({ ...claim, cards: claim.cards & this.inPlay }));
    this.counts[seat] -= size(leaving);
    if (typeof to === "number") this.counts[to] += size(leaving);
    if (to === undefined) this.inPlay &= ~leaving;
    return { events, claims: cut.filter((claim) => claim.cards !== 0n), leaving, to };
  }
}
