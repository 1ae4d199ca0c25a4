// @ts-check
// Between games, when the table's host has gone.

import { html } from "../../vendor/preact-htm.js";
import { t } from "../words/labels.js";

/** @import { Owner } from "../phones/codes.js" */

/** @param {Owner} props */
export function Hostless({ seat, send }) {
  const { hostless, can_take_over } = seat.evening;
  if (!hostless) return null;
  return html`<div class="banner absence">
    <span role="status">${hostless}</span>
    ${can_take_over && html`<button onClick=${() => send({ move: "take-over" })}>${t("Open a table for the rest")}</button>`}
  </div>`;
}
