// @ts-check
// A record's events, with the cards that its revealed seeds open.
import { cardNames, size } from "../rules/cards.js";

const DRAWS = ["deal", "draw", "redeal"];

/**
 * @param {import("../log/passes.js").Audited} record
 * @returns {import("../rules/game.js").Event[]}
 */
export function eventsOf({ chain, seeds }) {
  return chain.flatMap(({ table }) =>
    table.events.map((event) => {
      if (!DRAWS.includes(event.type)) return event;
      const { holder, cards } = table.lastDraws[event.seat];
      const opened = seeds.get(holder)?.decrypt(cards) ?? 0n;
      return size(opened) === cards.length ? { ...event, cards: cardNames(opened) } : event;
    }),
  );
}
