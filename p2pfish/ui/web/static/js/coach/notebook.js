// @ts-check
// The grid of who must, may and can't hold each card, in play and in the replay.

import { html } from "../../vendor/preact-htm.js";
import { Chip } from "../cards/cards.js";
import { Face } from "../table/seat.js";
import { Dialog } from "../widgets.js";
import { t } from "../words/labels.js";

/**
 * @import { View } from "../../vendor/preact-htm.js"
 * @import { Scene } from "../table/felt.js"
 * @typedef {Scene & { notebook: Record<number, string>, owner: number }} Notes
 */

/** @returns {Record<string, [string, string]>} */
const marks = () => ({ y: ["●", t("must")], m: ["?", t("may")], n: ["", t("can't")] });

/** @param {{ letter: string }} props */
const Mark = ({ letter }) =>
  html`<span class=${`mark ${letter}`}><span aria-hidden="true">${marks()[letter][0]}</span></span>`;

/** The groups of which its owner holds the most come first. @param {Notes} props */
export function Notebook({ game, board, notebook, owner }) {
  const entries = Object.entries(notebook).map(([index, words]) => ({
    group: game.groups[Number(index)],
    rows: words.split(" "),
  }));
  const held = (/** @type {{ rows: string[] }} */ { rows }) =>
    rows.filter((row) => row[owner] === "y").length;
  /** @param {View} label @param {string} letters */
  const row = (label, letters) => html`<tr>
    <th scope="row">${label}</th>
    ${[...letters].map((letter) => html`<td><${Mark} letter=${letter} /><span class="unseen">${marks()[letter][1]}</span></td>`)}
  </tr>`;
  return html`<p class="legend">
      ${Object.entries(marks()).map(([letter, [, words]]) => html`<span><${Mark} letter=${letter} />${words}</span>`)}
      <small>${t("In a row such as “{group}”, it means at least one of them.", { group: entries[0]?.group.name })}</small>
    </p>
    <table class="notebook">
      <thead><tr>
        <td />
        ${board.names.map((name, seat) => html`<th scope="col"><${Face} ...${{ game, board, seat }} /><bdi>${name}</bdi></th>`)}
        ${!game.teams && html`<th scope="col">${t("Pond")}</th>`}
      </tr></thead>
      ${entries
        .sort((a, b) => held(b) - held(a))
        .map(
          ({ group, rows: [any, ...cards] }) => html`<tbody key=${group.name}>
            ${row(group.name, any)}
            ${cards.map((letters, index) => row(html`<${Chip} code=${group.cards[index]} />`, letters))}
          </tbody>`,
        )}
    </table>`;
}

/** @param {Notes & { title?: string, onClose: () => void, children?: View }} props */
export function NotebookDialog({ title = t("Notebook"), onClose, children, ...notes }) {
  return html`<${Dialog} title=${title} kind="notes" onClose=${onClose}>${children}<${Notebook} ...${notes} /><//>`;
}
