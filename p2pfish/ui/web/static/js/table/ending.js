// @ts-check
// The end of a game: who won, the verdict, and what next.

import { html, useLayoutEffect, useRef } from "../../vendor/preact-htm.js";
import { endsKindly, Prizes } from "../children/ending.js";
import { GrownUps } from "../children/grown_ups.js";
import { Hostless } from "../evening/hostless.js";
import { Standings } from "../evening/standings.js";
import { base } from "../link/connection.js";
import { Icon } from "../widgets.js";
import { t } from "../words/labels.js";
import { Declaration } from "./exchange.js";
import { Keepsake } from "./keepsake.js";
import { isSound, Placings, Verdict } from "./results.js";
import { hasCompany } from "./tempo.js";

/**
 * @import { EndJson, SeatJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 */

/** @param {{ seat: SeatJson, end: EndJson, client: Connection, onBack: () => void }} props */
export function Ending({ seat, end, client, onBack }) {
  const { send, farewell } = client;
  const { evening } = seat;
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => panel.current?.querySelector("h2")?.focus({ preventScroll: true }), []);
  const goesOn = evening.has_next_game && !evening.hostless && !farewell;
  const isOwners = !farewell && !seat.owner;
  const decider = isSound(end.verdict) && client.playback.log.at(-1)?.shown;
  const { board } = client.playback;
  const home = isOwners && html`<button onClick=${() => send({ move: "quit" })}>${t("Home")}</button>`;
  const mayRematch = goesOn && !evening.only_watches;
  if (board && endsKindly(seat.game, end))
    return html`<section class="ending panel kind" ref=${panel} aria-label=${t("The result")}>
      <${Prizes} ...${{ board, end }} game=${seat.game} />
      <${Hostless} seat=${seat} send=${send} />
      <div class="actions">
        ${mayRematch && html`<button class="primary go" onClick=${() => send({ move: "ready" })}><${Icon} name="play" />${t("Play again")}</button>`}
        ${home && html`<${GrownUps}>${home}<//>`}
      </div>
    </section>`;
  return html`<section class="ending panel" ref=${panel} aria-label=${t("The result")}>
    <div class="stack">
      <h2 tabindex="-1">${end.headline}</h2>
      ${end.summary && html`<p>${end.summary}</p>`}
      ${decider && html`<${Declaration} shown=${decider} />`}
      <${Hostless} seat=${seat} send=${send} />
      <div class="actions">
        ${mayRematch && html`<button class="primary" onClick=${() => send({ move: "ready" })}>${t("Rematch")}</button>`}
        ${goesOn && (hasCompany(seat) || seat.owner) && html`<button onClick=${onBack}>${t("Back to the table")}</button>`}
        ${home}
      </div>
      ${farewell && html`<small role="status">${farewell}</small>`}
      ${seat.game && html`<${Placings} placings=${end.placings} />`}
    </div>
    <div class="stack">
      ${end.verdict_words && html`<${Verdict} findings=${end} />`}
      ${end.unaware && !seat.owner && html`<p>${end.unaware}</p>`}
      <${Keepsake} client=${client} />
      ${
        isOwners &&
        html`<div class="actions">
          <a class="button" href=${`#replay/${seat.record}`}>${t("Replay")}</a>
          <a class="button" href=${`${base}/records/${seat.record}`} download>${t("Save the record")}</a>
        </div>`
      }
      ${(evening.standings?.games ?? 0) > 1 && html`<${Standings} seat=${seat} />`}
    </div>
  </section>`;
}
