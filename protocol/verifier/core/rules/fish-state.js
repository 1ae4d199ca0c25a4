// @ts-check
// Fish: what is public, who speaks next (§5, §6), and who has won.
import { need } from "../refusal.js";
import { halfSuitsOf, size } from "./cards.js";
import { teamOf } from "./declaration.js";
import { Game } from "./game.js";

/** @param {number[]} numbers */
const total = (numbers) => numbers.reduce((sum, n) => sum + n, 0);

export class FishState extends Game {
  /**
   * @param {import("../wire/settings.js").Rules} rules
   * @param {number} n
   */
  constructor(rules, n) {
    const halfSuits = halfSuitsOf(rules);
    const deck = halfSuits.reduce((cards, half) => cards | half);
    super(rules, n, deck);
    need((rules.deck === 48 ? [4, 6, 8] : [6]).includes(n), "Fish has 6 seats, or with 48 cards 4, 6 or 8");
    need(rules.deck === 48 || rules.without === 8, "the deck of 54 leaves no rank out");
    this.halfSuits = halfSuits;
    /** @type {{ asker: number, target: number, card: bigint } | null} */
    this.ask = null;
    /** @type {import("./declaration.js").Declaration | null} */
    this.declaration = null;
    /** @type {{ seat: number, bid: import("../wire/bodies.js").Bid } | null} */
    this.floor = null;
    /** @type {number[]} */
    this.empty = [];
    /** @type {number[]} */
    this.pooled = [];
    this.isPoolLost = false;
  }

  /** @returns {import("./game.js").Due & { owed?: "answer" | "show" }} */
  due() {
    const { seats, pooled, counts } = this;
    if (!this.isDealt)
      return { kind: "draw", draws: seats.map((seat) => [seat, size(this.deck) / seats.length]) };
    if (this.empty.length > 0) return { kind: "substitute", seat: this.empty[0] };
    if (this.isPoolLost) return { kind: "rebuild", count: total(pooled.map((seat) => counts[seat])) };
    if (pooled.length > 0) return { kind: "draw", draws: pooled.map((seat) => [seat, counts[seat]]) };

    if (this.ask) return { kind: "move", seat: this.ask.target, owed: "answer" };
    if (this.declaration) return { kind: "move", seat: this.declaration.owing[0], owed: "show" };
    if (this.inPlay === 0n) return { kind: "over" };
    const hasMajority = 2 * Math.max(...this.scores) > this.worth(this.deck);
    if (this.rules.finish === "majority" && hasMajority) return { kind: "over" };

    if (this.floor) return { kind: "move", seat: this.floor.seat };
    const isAlone = this.rules.declare === "turn" && this.teamHasCards(0) && this.teamHasCards(1);
    return isAlone ? { kind: "move", seat: this.turn } : { kind: "floor" };
  }

  /** @param {number} seat any of the team's */
  teamHasCards(seat) {
    return this.seats.some((mate) => teamOf(mate) === teamOf(seat) && this.counts[mate] > 0);
  }

  /**
   * What the half-suits that have one of these cards would score.
   * @param {bigint} cards
   */
  worth(cards) {
    const high = this.rules.high === "double" ? 2 : 1;
    return total(this.halfSuits.map((half, number) => (half & cards ? [1, high][number % 2] : 0)));
  }

  /** §7, Who won. */
  sides() {
    return [0, 1].map((team) => this.seats.filter((seat) => teamOf(seat) === team));
  }

  leftToScore() {
    return this.worth(this.inPlay);
  }

  /** The sides that win by the rules, once the game is over. */
  winners() {
    return this.sides().filter(([seat]) => this.scores[seat] === Math.max(...this.scores));
  }
}
