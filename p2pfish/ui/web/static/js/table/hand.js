// @ts-check
// A hand, set out by rank or by half-suit. Each group is one thing to pick, or in a chore each card.
// The cards are as large as fits.

import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { Card } from "../cards/cards.js";
import { Pointer } from "../cards/pictures.js";
import { classes } from "../widgets.js";
import { t } from "../words/labels.js";
import { cardsOf } from "./seat.js";

/** @import { Scene, Viewpoint } from "./felt.js" */

// In pixels, or as parts of a card's width. table.css has the same.
const [LEAST_TARGET, GAP, ROW_GAP] = [44, 7, 4];
const [NARROWEST, FINE_FROM] = [22, 72];
const [HEIGHT, STEP] = [1.4, 0.46];
const ROW_COST = 0.85;

/** @param {Scene["game"]} game @param {(string | null)[]} cards */
function grouped(game, cards) {
  /** @type {Map<string | number, (string | null)[]>} */
  const groups = new Map();
  for (const [index, code] of cards.entries()) {
    const key =
      game.groups.find((group) => code && group.cards.includes(code))?.name ?? Math.floor(index / 6);
    groups.set(key, [...(groups.get(key) ?? []), code]);
  }
  return [...groups];
}

/** How many rows groups of these sizes take. @param {number[]} sizes @param {number} width of a card @param {number} room */
function rowsFor(sizes, width, room) {
  let [rows, free] = [0, 0];
  for (const size of sizes) {
    const needed = Math.max(width * (1 + STEP * (size - 1)), LEAST_TARGET);
    if (needed > room - 1) return Number.POSITIVE_INFINITY;
    if (needed > free) [rows, free] = [rows + 1, room - 1];
    free -= needed + GAP;
  }
  return rows;
}

/** Another row must make the cards clearly larger. @param {number[]} sizes @param {{ width: number, height: number }} space */
function cardWidth(sizes, space) {
  let best = { width: NARROWEST, worth: 0 };
  for (let width = NARROWEST; width * HEIGHT <= space.height; width++) {
    const rows = rowsFor(sizes, width, space.width);
    const [height, worth] = [
      rows * (Math.max(width * HEIGHT, LEAST_TARGET) + ROW_GAP),
      width * ROW_COST ** rows,
    ];
    if (height <= space.height && worth > best.worth) best = { width, worth };
  }
  return best.width;
}

/** @param {Scene & { seat: number, view: Viewpoint }} props */
export function Hand({ game, board, seat, view }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [space, setSpace] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (box.current);
    const measure = () => setSpace({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const isOpen = !view.isOpen || view.isOpen(seat);
  const { chore } = view;
  /** @type {[string | number, (string | null)[]][]} */
  const groups = chore
    ? chore.hand.map((code) => [code, [code]])
    : grouped(game, isOpen ? cardsOf(board, seat) : Array(board.counts[seat]).fill(null));
  const width = cardWidth(
    groups.map(([, cards]) => cards.length),
    space,
  );
  /** @param {[string | number, (string | null)[]]} group */
  const slot = ([key, cards]) => {
    const offer = cards[0] ? (chore?.offer ?? view.group)?.(cards[0]) : null;
    const faces = cards.map((code, index) => html`<${Card} key=${code ?? index} code=${code} />`);
    return html`<li key=${key} class=${classes(offer?.isPicked && "picked", offer?.mark)}>
      ${
        offer
          ? html`<button aria-pressed=${String(offer.isPicked)} onClick=${offer.pick}>${faces}</button>`
          : html`<span>${faces}</span>`
      }
      ${offer?.mark && html`<${Pointer} />`}
    </li>`;
  };
  const label = seat === view.you ? t("Your hand") : t("{name}'s hand", { name: board.names[seat] });
  return html`<div class="hand-space" ref=${box} data-place=${`seat-${seat}`} data-hand=${`seat-${seat}`}>
    <ul class=${classes("hand", width < FINE_FROM && "bold-cards")} aria-label=${label}
      style=${{ "--card": `${width}px` }}>${groups.map(slot)}</ul>
  </div>`;
}
