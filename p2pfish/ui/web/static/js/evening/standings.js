// @ts-check
// Everybody's games, wins and points at this table.

import { html } from "../../vendor/preact-htm.js";
import { base } from "../link/connection.js";
import { t } from "../words/labels.js";

/** @import { SeatJson } from "../contract.js" */

/** @param {{ seat: SeatJson }} props */
export function Standings({ seat }) {
  const { standings } = seat.evening;
  if (!standings) return null;
  /** @param {string[]} row */
  const line = ([name, ...numbers]) =>
    html`<tr key=${name}><th scope="row"><bdi>${name}</bdi></th>${numbers.map((n) => html`<td>${n}</td>`)}</tr>`;
  return html`<section class="standings">
    <table>
      <caption>${standings.title}</caption>
      <thead><tr>${standings.columns.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
      <tbody>${standings.rows.map(line)}</tbody>
    </table>
    ${standings.warnings.map((warning) => html`<small>${warning}</small>`)}
    ${!seat.owner && html`<a href=${`${base}/evening`} download>${t("Save the evening")}</a>`}
  </section>`;
}
