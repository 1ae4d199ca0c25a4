// @ts-check
// The end of a game for a child: everybody's pairs, a cup for the most, and a medal for the rest.

import { html } from "../../vendor/preact-htm.js";
import { RankChip } from "../cards/cards.js";
import { Art } from "../cards/pictures.js";
import { isSound } from "../table/results.js";
import { Face } from "../table/seat.js";
import { t } from "../words/labels.js";
import { scoreCount } from "../words/nouns.js";
import { hasSigns } from "./badges.js";

/**
 * @import { EndJson, GameJson } from "../contract.js"
 * @import { Scene } from "../table/felt.js"
 */

/** A game that went wrong needs words, and a grown-up. @param {GameJson | null} game @param {EndJson} end */
export const endsKindly = (game, end) => hasSigns() && game && !game.teams && isSound(end.verdict);

/** @param {Scene & { end: EndJson }} props */
export function Prizes({ game, board, end }) {
  const hasWon = (/** @type {number} */ seat) => Number(end.winners.includes(seat));
  const seats = [...board.names.keys()].sort((a, b) => hasWon(b) - hasWon(a));
  /** @param {number} seat */
  const row = (seat) => html`<li key=${seat} class=${hasWon(seat) ? "won" : ""}>
    <${Face} ...${{ game, board, seat }} /><${Art} name=${hasWon(seat) ? "trophy" : "medal"} kind="prize" />
    <span class="names">
      <b><bdi>${board.names[seat]}</bdi> <small>${scoreCount(board.scores[seat], game.rules.point)}</small></b>
      <span class="haul" aria-hidden="true">${board.books[seat].map((book) => html`<${RankChip} rank=${book[0][0]} />`)}</span>
    </span>
  </li>`;
  return html`<h2 tabindex="-1">${t("Well played, everybody!")}</h2>
    <p>${end.headline}</p>
    <ul class="prizes">${seats.map(row)}</ul>`;
}
