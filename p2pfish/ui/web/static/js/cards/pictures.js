// @ts-check
// The picture decks: an animal for each rank, or a numeral with that many apples.
import { html } from "../../vendor/preact-htm.js";
import { deck } from "./deck.js";

const RANKS = "23456789TJQKA";
// As in words/card_names.py.
const ANIMALS = "dog cat pig frog elephant duck cow rabbit lion monkey horse turtle butterfly".split(" ");

/** @param {{ name: string, kind?: string }} props */
export const Art = ({ name, kind = "" }) =>
  html`<span class=${`art art-${name} ${kind}`} aria-hidden="true" />`;

/** It shows only on what is to be tapped next. */
export const Pointer = () => html`<${Art} name="finger" kind="pointer" />`;

/** A line under the 6 and the 9 says which way is up. @param {{ rank: string, isWhole?: boolean }} props */
export function RankPicture({ rank, isWhole }) {
  if (rank === "joker") return html`<${Art} name="joker" />`;
  const number = RANKS.indexOf(rank) + 1;
  if (deck.faces === "animals") return html`<${Art} name=${ANIMALS[number - 1]} />`;
  const across = number <= 1 ? 1 : number <= 4 ? 2 : number <= 9 ? 3 : 4;
  return html`<b class=${number === 6 || number === 9 ? "numeral underlined" : "numeral"}>${number}</b>
    ${
      isWhole &&
      html`<span class="things" style=${{ "--across": String(across) }}>${Array(number).fill(html`<${Art} name="apple" />`)}</span>`
    }`;
}
