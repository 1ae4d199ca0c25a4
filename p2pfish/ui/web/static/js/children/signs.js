// @ts-check
// The last move with no words: who, to whom, and the picture.
import { html } from "../../vendor/preact-htm.js";
import { Card, RankCard } from "../cards/cards.js";
import { Art } from "../cards/pictures.js";
import { Face } from "../table/seat.js";
import { Icon } from "../widgets.js";

/**
 * @import { FrameJson } from "../contract.js"
 * @import { Scene } from "../table/felt.js"
 */

/** @param {Scene & { frame: FrameJson }} props */
function Sign({ game, board, frame }) {
  const face = (/** @type {number | null} */ seat) => html`<${Face} ...${{ game, board, seat }} />`;
  const [who, arrow] = [face(frame.seat), html`<${Icon} name="arrow" />`];
  const cards = html`<span class="fanned">${frame.pictures.map((code) =>
    code.length === 2 ? html`<${Card} code=${code} />` : html`<${RankCard} rank=${code} />`,
  )}</span>`;
  const sparkles = html`<${Art} name="sparkles" />`;
  const parts = {
    ask: [who, arrow, face(frame.target), cards, html`<${Art} name="question" />`],
    give: [who, cards, arrow, face(frame.target)],
    miss: [who, html`<${Art} name="fishing" />`],
    draw: frame.pictures.length ? [cards, arrow, who, sparkles] : [html`<${Card} />`, arrow, who],
    book: [who, cards, sparkles],
    deal: [html`<span class="fanned"><${Card} /><${Card} /><${Card} /></span>`],
  }[frame.kind];
  return parts ? html`<div class=${`sign ${frame.kind}`}>${parts}</div>` : html`<p>${frame.text}</p>`;
}

/** The ask stays, above the latest of what came of it. @param {Scene & { frames: FrameJson[] }} props */
export function Signs({ game, board, frames }) {
  const last = frames.length - 1;
  return (last > 0 && frames[0].kind === "ask" ? [0, last] : [last]).map(
    (at) => frames[at] && html`<${Sign} key=${frames[at]} frame=${frames[at]} ...${{ game, board }} />`,
  );
}
