// @ts-check
// The deck of the game on show. Cards are drawn in many places, even outside the page's tree, so it is kept here.

/** @import { GameJson } from "../contract.js" */

export const deck = { faces: "cards", showsSuits: true, groups: /** @type {GameJson["groups"]} */ ([]) };

/** Call it while a screen is drawn, before its cards are. @param {GameJson | null | undefined} game */
export function setDeck(game) {
  deck.faces = game?.style.faces ?? "cards";
  deck.showsSuits = game?.rules.asks_for_cards ?? true;
  deck.groups = game?.groups ?? [];
}

/** @param {string} code */
export function cardName(code) {
  const group = deck.groups.find(({ cards }) => cards.includes(code));
  return group?.card_names[group.cards.indexOf(code)] ?? "";
}
