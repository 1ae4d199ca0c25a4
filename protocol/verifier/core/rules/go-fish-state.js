// @ts-check
// Go Fish: what is public, who speaks next (§5), and who has won.
import { range } from "../crypto/hashes.js";
import { need } from "../refusal.js";
import { JOKERS, setOf, size, within } from "./cards.js";
import { Game } from "./game.js";

/**
 * An ask that is under way, and what it waits for.
 * @typedef {{ asker: number, target: number, cards: bigint, isRank: boolean, awaits: "answer" | "draw" | "lay" }} Ask
 */

export class GoFishState extends Game {
  /**
   * @param {import("../wire/settings.js").Rules} rules
   * @param {number} n
   */
  constructor(rules, n) {
    super(rules, n, setOf(range(4 * Number(rules.ranks))) | (rules.jokers ? JOKERS : 0n));
    need(n >= 2 && n <= 8, "Go Fish has 2 to 8 seats");
    need(!(rules.jokers && rules.book === 2), "pairs are played without jokers");
    this.pond = size(this.deck);
    this.deal = rules.deal === "all" ? Math.floor(this.pond / n) : Number(rules.deal);
    need(this.deal * n <= this.pond, "the deck is too small for the deal");
    need(rules.end !== "first-empty" || this.deal * n !== this.pond, "the deal leaves no pond");

    this.dead = 0n;
    this.news = this.seats.map(() => 0n);
    this.order = this.seats;
    this.hasLeft = this.seats.map(() => false);
    this.isPondLost = false;
    /** @type {Ask | null} */
    this.ask = null;
    /** @type {number | null} the seat that owes a forfeit */
    this.fouler = null;
    /** @type {number[]} who laid each book, in order */
    this.layers = [];
  }

  /**
   * "Who speaks in Go Fish", step by step.
   * @returns {import("./game.js").Due & { owed?: "answer" | "lay" | "forfeit" }}
   */
  due() {
    const { ask, counts, rules, pond } = this;
    if (!this.isDealt) return { kind: "draw", draws: this.seats.map((seat) => [seat, this.deal]) };
    if (this.isPondLost) return { kind: "rebuild", count: pond };
    if (within(this.inPlay, this.dead | JOKERS)) return { kind: "over" };

    if (ask?.awaits === "answer") return { kind: "move", seat: ask.target, owed: "answer" };
    if (ask?.awaits === "draw") return { kind: "draw", draws: [[ask.asker, 1]] };
    if (ask?.awaits === "lay") return { kind: "move", seat: ask.asker, owed: "lay" };

    const order = this.order.filter((seat) => !this.hasLeft[seat]);
    const layer = order.find((seat) => this.mayLay(seat));
    if (layer !== undefined) return { kind: "move", seat: layer, owed: "lay" };

    const empty = order.find((seat) => counts[seat] === 0);
    if (rules.end !== "books" && empty !== undefined) return { kind: "over" };
    if (rules.end === "first-empty" && pond === 0) return { kind: "over" };
    if (empty !== undefined && pond > 0) {
      return { kind: "draw", draws: [[empty, Math.min(Number(rules.refill), pond)]] };
    }

    const seat = this.nextAsker();
    return seat === this.fouler ? { kind: "move", seat, owed: "forfeit" } : { kind: "move", seat };
  }

  /** @param {number} seat */
  mayLay(seat) {
    const news = this.news[seat] & this.inPlay;
    if (this.counts[seat] > 0 && news & this.dead) return true;
    return this.counts[seat] >= Number(this.rules.book) && news !== 0n;
  }

  nextAsker() {
    /** @param {number} seat */
    const isIn = (seat) => !this.hasLeft[seat] && (this.counts[seat] > 0 || this.pond > 0);
    return this.leftwards(this.turn).find(isIn) ?? this.turn;
  }

  /** §7, Who won. */
  sides() {
    return this.seats.filter((seat) => !this.hasLeft[seat]).map((seat) => [seat]);
  }

  leftToScore() {
    return size(this.deck & ~JOKERS) / Number(this.rules.book) - this.layers.length;
  }

  /** The sides that win by the rules, once the game is over. */
  winners() {
    const seats = this.sides().flat();
    const best = Math.max(...seats.map((seat) => this.scores[seat]));
    let tied = seats.filter((seat) => this.scores[seat] === best);
    const books = this.layers.filter((seat) => tied.includes(seat));
    if (tied.length > 1 && books.length > 0) {
      if (this.rules.tie === "first-wins") tied = [books[0]];
      if (this.rules.tie === "last-loses") tied = tied.filter((seat) => seat !== books.at(-1));
    }
    return tied.map((seat) => [seat]);
  }
}
