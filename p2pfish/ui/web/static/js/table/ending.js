// @ts-check
// The end of a game: who won, the verdict, and what next.
import { html, useLayoutEffect, useRef } from "../../vendor/preact-htm.js";
import { base } from "../link/connection.js";
import { Keepsake } from "./keepsake.js";
import { Standings, Verdict } from "./results.js";

/**
 * @import { EndJson, SeatJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 */

/** @param {{ seat: SeatJson, end: EndJson, client: Connection }} props */
export function Ending({ seat, end, client }) {
  const { send, farewell } = client;
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return html`<section class="ending panel" aria-label="The result">
    <h2 ref=${heading} tabindex="-1">${end.headline}</h2>
    ${end.summary && html`<p>${end.summary}</p>`}
    ${seat.game && html`<${Standings} standings=${end.standings} />`}
    <${Verdict} findings=${end} />
    ${end.unaware && !seat.owner && html`<p>${end.unaware}</p>`}
    <${Keepsake} client=${client} />
    ${
      farewell || seat.owner
        ? html`<small role="status">${farewell ?? "Keep this page open for a rematch."}</small>`
        : html`<div class="actions">
          <button class="primary" onClick=${() => send({ move: "rematch" })}>Rematch</button>
          <a class="button" href=${`#replay/${seat.record}`}>Replay</a>
          <a class="button" href=${`${base}/records/${seat.record}`} download>Save the record</a>
          <button onClick=${() => send({ move: "quit" })}>Home</button>
        </div>`
    }
  </section>`;
}
