// @ts-check
// Scores and verdicts, at the end of a game and in its replay.
import { html } from "../../vendor/preact-htm.js";
import { classes, Icon } from "../widgets.js";

/** @import { EndJson, Placing, ReplayJson } from "../contract.js" */

export const isSound = (/** @type {string} */ verdict) => verdict === "opened" || verdict === "proved";

/** @param {{ findings: EndJson | ReplayJson }} props */
export function Verdict({ findings }) {
  return html`<p class=${`verdict ${findings.verdict}`}>
    <${Icon} name=${isSound(findings.verdict) ? "shield" : "warning"} /><span>${[...findings.reasons, findings.verdict_words].join(" ")}</span>
  </p>`;
}

/** @param {{ placings: Placing[] }} props */
export function Placings({ placings }) {
  return html`<ol class="placings">
    ${placings.map(
      (row) => html`<li class=${classes(row.has_won && "won")}>
        ${row.has_won && html`<${Icon} name="crown" />`}<span>${row.name}</span><b>${row.score}</b>
      </li>`,
    )}
  </ol>`;
}
