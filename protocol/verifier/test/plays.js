// Runs the vectors' plays through the rules alone.
import assert from "node:assert/strict";
import { cardsOf } from "../core/rules/cards.js";
import { Fish } from "../core/rules/fish.js";
import { GoFish } from "../core/rules/go-fish.js";
import { MOVE } from "../core/wire/bodies.js";
import { readSettings } from "../core/wire/settings.js";
import { decode } from "../core/wire/shapes.js";
import { pack } from "./msgpack.js";

const setOf = (cards) => cards.reduce((set, card) => set | (1n << BigInt(card)), 0n);

export function packMove([tag, ...fields]) {
  if (tag === "answer" || tag === "show") return pack([tag, setOf(fields[0])]);
  if (tag === "lay") return pack([tag, setOf(fields[0]), setOf(fields[1]), fields[2].map(setOf)]);
  return pack([tag, ...fields]);
}

/** Takes one step, which must be due, and gives its events and claims. */
export function takeStep(game, step) {
  const { owed: _, ...due } = game.due();
  if (step.leave) return { events: game.leave(step.leave) };
  if (step.draw) {
    assert.deepEqual(due, { kind: "draw", draws: step.draw.map(([seat, cards]) => [seat, cards.length]) });
    return { events: game.draw(due.draws) };
  }
  if (step.bids) {
    assert.deepEqual(due, { kind: "floor" });
    for (const [seat, bid] of step.bids.entries()) game.checkBid(seat, bid);
    game.takeBids(step.bids);
    return {};
  }
  if (step.substitute) {
    assert.deepEqual(due, { kind: "substitute", seat: step.substitute[0] });
    return { events: game.substitute(step.substitute[1]) };
  }
  if (step.move) {
    assert.deepEqual(due, { kind: "move", seat: step.seat });
    const { events, claims } = game.move(step.seat, decode(MOVE, packMove(step.move)));
    return {
      events,
      claims: claims.map(({ of, cards, equal, k }) => [of, cardsOf(cards), equal ? "=" : "!=", k]),
    };
  }
  assert.deepEqual(due, { kind: "rebuild", count: step.rebuild });
  game.rebuild();
  return {};
}

/** The game after the first `keep` steps of a play, each of which must give what the play says. */
export function replay({ game: name, seats, settings, steps }, keep = steps.length) {
  const game = new (name === "fish" ? Fish : GoFish)(readSettings(name, settings), seats);
  for (const [i, step] of steps.slice(0, keep).entries()) {
    const { events = [], claims = [] } = takeStep(game, step);
    assert.deepEqual({ i, events, claims }, { i, events: step.events ?? [], claims: step.claims ?? [] });
  }
  return game;
}
