// @ts-check
// Go Fish: the draws, the moves and the departures (§5, §6).
import { need } from "../refusal.js";
import { cardName, cardNames, JOKER_RANK, rankName, rankOf, rankSet, setOf, size, within } from "./cards.js";
import { exactly, illegal, notExactly } from "./game.js";
import { GoFishState } from "./go-fish-state.js";
import { readLay } from "./lay.js";

/**
 * @typedef {import("./game.js").Effect} Effect
 * @typedef {import("./game.js").Event} Event
 * @typedef {import("./go-fish-state.js").Ask} Ask
 * @typedef {import("../wire/bodies.js").Move} Move
 */

/** @type {(seat: number, lucky: bigint) => Event} */
function drawAfterMiss(seat, lucky) {
  const event = { type: "draw", seat, count: 1, lucky: lucky !== 0n, refill: false };
  return lucky ? { ...event, cards: cardNames(lucky) } : event;
}

export class GoFish extends GoFishState {
  /**
   * @param {import("./game.js").Draws} draws
   * @returns {Event[]}
   */
  draw(draws) {
    for (const [seat, count] of draws) {
      this.counts[seat] += count;
      this.pond -= count;
      this.news[seat] = this.inPlay;
    }
    if (!this.isDealt) {
      this.isDealt = true;
      return draws.map(([seat, count]) => ({ type: "deal", seat, count }));
    }
    const [[seat, count]] = draws;
    if (!this.ask) return [{ type: "draw", seat, count, lucky: false, refill: true }];
    if (this.rules.lucky || this.rules["book-turn"]) {
      this.ask = { ...this.ask, awaits: /** @type {const} */ ("lay") };
      return [];
    }
    this.endAsk(this.ask, false);
    return [drawAfterMiss(seat, 0n)];
  }

  /** @type {(seat: number, move: Move) => Effect & { leaving: bigint }} */
  move(seat, move) {
    const decisions = ["ask-rank", "ask-card", ...(this.rules.foul === "refuse" ? [] : ["foul"])];
    const { owed } = this.due();
    need((owed ? [owed] : decisions).includes(move.tag), illegal("kind", "that kind of move was not due"));
    switch (move.tag) {
      case "answer":
        return this.settle(seat, this.answer(/** @type {Ask} */ (this.ask), move.cards));
      case "lay":
        return this.settle(seat, this.lay(seat, move));
      case "foul":
        return this.settle(seat, this.foul(seat, move.rank));
      case "forfeit":
        return this.settle(seat, this.forfeit(seat, move.card));
      default:
        return this.settle(seat, this.makeAsk(seat, /** @type {Move & { tag: `ask-${string}` }} */ (move)));
    }
  }

  /** @type {(seat: number, move: Move & { tag: `ask-${string}` }) => Effect} */
  makeAsk(seat, move) {
    const { target } = move;
    need(target !== seat, illegal("target", "asked their own seat"));
    need(this.counts[target] > 0, illegal("target", "asked a seat that has no cards"));
    const isRank = move.tag === "ask-rank";
    const rank = isRank ? move.rank : rankOf(move.card);
    const cards = isRank ? rankSet(rank) : setOf([move.card]);
    need(cards & this.inPlay, illegal("not-in-play", "asked for what is not in play"));
    const mustBeRank = this.rules.ask === "rank" || rank === JOKER_RANK;
    need(isRank === mustBeRank, illegal("form", "mistook whether to ask for a rank or a card"));

    this.turn = seat;
    this.fouler = null;
    this.ask = { asker: seat, target, cards, isRank, awaits: /** @type {const} */ ("answer") };
    this.order = [...new Set([seat, target, ...this.leftwards(seat)])];
    const what = isRank ? { rank: rankName(rank) } : { card: cardName(move.card) };
    return {
      events: [{ type: "ask", seat, target, ...what }],
      claims: [notExactly(rankSet(rank), 0), ...(isRank ? [] : [exactly(cards, 0)])],
    };
  }

  /** @type {(ask: Ask, cards: bigint) => Effect} */
  answer(ask, cards) {
    const { asker, target } = ask;
    const givesAll = this.rules.give === "all";
    need(within(cards, ask.cards), illegal("answer", "gave a card that was not asked for"));
    need(within(cards, this.inPlay), illegal("answer", "gave a card that is not in play"));
    need(givesAll || size(cards) <= 1, illegal("answer", "gave more than one card"));
    if (cards === 0n) {
      if (this.pond > 0) this.ask = { ...ask, awaits: /** @type {const} */ ("draw") };
      else this.endAsk(ask, false);
      return { events: [{ type: "miss", seat: target }], claims: [exactly(ask.cards, 0)] };
    }
    this.news[asker] |= cards;
    this.endAsk(ask, true);
    return {
      events: [{ type: "give", seat: target, target: asker, cards: cardNames(cards) }],
      claims: ask.isRank && givesAll ? [exactly(ask.cards, size(cards))] : [],
      leaving: cards,
      to: asker,
    };
  }

  /** @type {(seat: number, lay: Move & { tag: "lay" }) => Effect} */
  lay(seat, lay) {
    const { ask, rules } = this;
    const { lucky, dead, books } = lay;
    const couldBeLucky = ask && rules.lucky ? ask.cards & this.inPlay : 0n;
    need(within(lucky, couldBeLucky), illegal("lucky", "showed a card that is no lucky catch"));
    need(size(lucky) <= 1, illegal("lucky", "showed several lucky catches"));
    const { claims, killed, leaving } = readLay(this, seat, lay);

    this.dead |= killed;
    this.news = this.news.map((news, other) => (other === seat ? 0n : news | killed));
    this.scores[seat] += books.length;
    this.layers.push(...books.map(() => seat));
    if (ask) this.endAsk(ask, lucky !== 0n || (rules["book-turn"] === true && books.length > 0));
    return {
      events: [
        ...(ask ? [drawAfterMiss(seat, lucky)] : []),
        ...(dead ? [{ type: "discard", seat, cards: cardNames(dead) }] : []),
        ...books.map((book) => ({ type: "book", seat, cards: cardNames(book) })),
      ],
      claims: [lucky ? exactly(lucky, 1, "draw") : exactly(couldBeLucky, 0, "draw"), ...claims],
      leaving,
    };
  }

  /** @type {(seat: number, rank: number) => Effect} */
  foul(seat, rank) {
    need(rankSet(rank) & this.deck, illegal("foul", "named a rank that the deck lacks"));
    this.fouler = this.rules.foul === "forfeit" ? seat : null;
    this.turn = this.fouler ?? this.leftwards(seat)[1];
    return { events: [{ type: "foul", seat, rank: rankName(rank) }], claims: [exactly(rankSet(rank), 0)] };
  }

  /** @type {(seat: number, card: number) => Effect} */
  forfeit(seat, card) {
    const leaving = setOf([card]);
    need(leaving & this.inPlay, illegal("not-in-play", "forfeited a card that is not in play"));
    this.fouler = null;
    this.turn = this.leftwards(seat)[1];
    this.pond += 1;
    return { events: [{ type: "forfeit", seat, cards: [cardName(card)] }], claims: [], leaving, to: "pond" };
  }

  /** @type {(ask: Ask, keepsTurn: boolean) => void} */
  endAsk({ asker, target }, keepsTurn) {
    this.ask = null;
    if (!keepsTurn) this.turn = this.rules.next === "asked" ? target : this.leftwards(asker)[1];
  }

  /** @type {(seats: number[]) => Event[]} */
  leave(seats) {
    const { ask } = this;
    const events = [];
    if (!ask) {
      this.turn = this.nextAsker();
    } else if (seats.includes(ask.asker) || (ask.awaits === "answer" && seats.includes(ask.target))) {
      if (ask.awaits === "lay") events.push(drawAfterMiss(ask.asker, 0n));
      this.ask = null;
    }
    for (const seat of seats) {
      this.pond += this.counts[seat];
      this.counts[seat] = 0;
      this.hasLeft[seat] = true;
      events.push({ type: "leave", seat, substitute: null });
    }
    this.order = this.seats;
    this.isPondLost = this.pond > 0;
    return events;
  }

  rebuild() {
    this.isPondLost = false;
  }
}
