// @ts-check
// Fish: the floor, the moves and the departures (§5, §6).
import { need } from "../refusal.js";
import { cardName, cardNames, cardsOf, setOf, within } from "./cards.js";
import { afterRedeal, afterShow, outcomeOf, teamOf } from "./declaration.js";
import { FishState } from "./fish-state.js";
import { exactly, illegal, notExactly } from "./game.js";

/**
 * @typedef {import("./game.js").Effect} Effect
 * @typedef {import("./game.js").Event} Event
 * @typedef {import("../wire/bodies.js").Move} Move
 * @typedef {import("../wire/bodies.js").Bid} Bid
 */

export class Fish extends FishState {
  /** @type {(draws: import("./game.js").Draws) => Event[]} */
  draw(draws) {
    if (!this.isDealt) {
      this.isDealt = true;
      this.counts = draws.map(([, count]) => count);
      return draws.map(([seat, count]) => ({ type: "deal", seat, count }));
    }
    const { pooled, ask, declaration } = this;
    this.pooled = [];
    if (pooled.length < 2) return [];

    const voidsAsk = ask !== null && pooled.includes(ask.target);
    this.floor = null;
    if (voidsAsk) this.ask = null;
    if (declaration)
      this.declaration = afterRedeal(declaration, pooled, this.leftwards(declaration.declarer));
    return draws.map(([seat, count]) => ({ type: "redeal", seat, count, pooled, voids_ask: voidsAsk }));
  }

  /** @type {(seat: number, bid: Bid) => void} */
  checkBid(seat, bid) {
    if (bid === "play") need(seat === this.turn, illegal("bid", "bid to play out of turn"));
    if (bid === "declare") need(this.teamHasCards(seat), illegal("bid", "bid to declare for an empty team"));
  }

  /** @param {Bid[]} bids by seat */
  takeBids(bids) {
    const seat = this.leftwards(this.turn).find((seat) => bids[seat] === "declare") ?? this.turn;
    this.floor = bids[seat] === "decline" ? null : { seat, bid: bids[seat] };
  }

  /** @type {(seat: number, move: Move) => Effect & { leaving: bigint }} */
  move(seat, move) {
    const { owed } = this.due();
    const kinds = owed ? [owed] : ["ask-card", "pass", "declare"];
    need(kinds.includes(move.tag), illegal("kind", "that kind of move was not due"));
    if (this.floor) {
      const asBid = (this.floor.bid === "declare") === (move.tag === "declare");
      need(asBid, illegal("floor", "did not do what they had bid for"));
      this.floor = null;
    }
    switch (move.tag) {
      case "ask-card":
        return this.settle(seat, this.makeAsk(seat, move));
      case "answer":
        return this.settle(seat, this.answer(move.cards));
      case "pass":
        return this.settle(seat, this.pass(seat, move.target));
      case "declare":
        return this.settle(seat, this.declare(seat, move));
      default:
        return this.show(seat, /** @type {Move & { tag: "show" }} */ (move).cards);
    }
  }

  /** @type {(seat: number, move: Move & { tag: "ask-card" }) => Effect} */
  makeAsk(seat, { target, card: number }) {
    const card = setOf([number]);
    need(this.counts[seat] > 0, illegal("empty-hand", "asked with no cards in hand"));
    need(this.counts[target] > 0, illegal("target", "asked a seat that has no cards"));
    need(teamOf(target) !== teamOf(seat), illegal("target", "asked their own team"));
    need(card & this.inPlay, illegal("not-in-play", "asked for a card that is not in play"));
    this.ask = { asker: seat, target, card };
    const [halfSuit] = this.halfSuits.filter((half) => half & card);
    return {
      events: [{ type: "ask", seat, target, card: cardName(number) }],
      claims: [notExactly(halfSuit, 0), ...(this.rules.bluff ? [] : [exactly(card, 0)])],
    };
  }

  /** @type {(cards: bigint) => Effect} */
  answer(cards) {
    const { asker, target, card } = /** @type {NonNullable<Fish["ask"]>} */ (this.ask);
    need(within(cards, card), illegal("answer", "gave a card that was not asked for"));
    this.ask = null;
    if (cards === 0n) {
      this.turn = target;
      return { events: [{ type: "miss", seat: target }], claims: [exactly(card, 0)] };
    }
    const give = { type: "give", seat: target, target: asker, cards: cardNames(cards) };
    return { events: [give], claims: [], leaving: cards, to: asker };
  }

  /** @type {(seat: number, target: number) => Effect} */
  pass(seat, target) {
    need(this.counts[seat] === 0, illegal("pass", "passed with cards in hand"));
    need(this.counts[target] > 0, illegal("pass", "passed to a seat that has no cards"));
    need(teamOf(target) === teamOf(seat), illegal("pass", "passed to an opponent"));
    this.turn = target;
    return { events: [{ type: "pass", seat, target }], claims: [] };
  }

  /** @type {(declarer: number, move: Move & { tag: "declare" }) => Effect} */
  declare(declarer, { halfSuit, holders }) {
    const half = this.halfSuits[halfSuit] ?? 0n;
    const team = this.sides()[teamOf(declarer)];
    const strangers = holders.filter((holder) => !team.includes(holder));
    need(half & this.inPlay, illegal("declare", "declared a half-suit that is not in play"));
    need(holders.length === 6, illegal("declare", "did not name six holders"));
    need(strangers.length === 0, illegal("declare", "named a holder who is not of their team"));
    const owing = this.leftwards(declarer).filter((seat) => this.counts[seat] > 0);
    const origins = this.seats.map((seat) => [seat]);
    this.declaration = {
      declarer,
      halfSuit,
      cards: cardsOf(half),
      holders,
      owing,
      origins,
      shown: new Map(),
    };
    return { events: [], claims: [] };
  }

  /** @type {(seat: number, cards: bigint) => Effect & { leaving: bigint }} */
  show(seat, cards) {
    const before = /** @type {NonNullable<Fish["declaration"]>} */ (this.declaration);
    const half = this.halfSuits[before.halfSuit];
    const rest = half & this.inPlay & ~cards;
    need(within(cards, half & this.inPlay), illegal("show", "showed a card that was not to be shown"));
    need(before.owing.length > 1 || rest === 0n, illegal("show", "was the last to show, and kept a card"));
    const effect = this.settle(seat, { events: [], claims: [exactly(rest, 0)], leaving: cards });
    this.declaration = afterShow(before, cardsOf(cards));
    if (rest !== 0n) return effect;

    const { isRight, event } = outcomeOf(this.declaration, this.rules.misdeclare === "cancel");
    this.declaration = null;
    this.scores = this.scores.map((score, s) => score + (teamOf(s) === event.team ? this.worth(half) : 0));
    if (isRight && this.rules.reward === "turn") this.turn = before.declarer;
    if (!this.teamHasCards(this.turn)) {
      this.turn = this.leftwards(this.turn).find((next) => this.counts[next] > 0) ?? this.turn;
    }
    return { ...effect, events: [event] };
  }

  /** @type {(seats: number[]) => Event[]} */
  leave(seats) {
    this.empty = this.seats.filter((seat) => this.empty.includes(seat) || seats.includes(seat));
    this.pooled = this.seats.filter(
      (seat) => this.pooled.includes(seat) || (seats.includes(seat) && this.counts[seat] > 0),
    );
    this.isPoolLost = this.pooled.length > 0;
    return [];
  }

  /** @type {(name: string) => Event[]} */
  substitute(name) {
    const [seat, ...rest] = this.empty;
    this.empty = rest;
    return [{ type: "leave", seat, substitute: name }];
  }

  rebuild() {
    this.isPoolLost = false;
  }
}
