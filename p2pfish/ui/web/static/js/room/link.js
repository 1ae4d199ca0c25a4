// @ts-check
// How the owner puts the table on a television or a projector.

import { html } from "../../vendor/preact-htm.js";
import { Icon } from "../widgets.js";
import { t } from "../words/labels.js";

/** @import { PageRequest, PhonesJson } from "../contract.js" */

/** @param {{ phones: PhonesJson, send: (request: PageRequest) => void }} props */
export function RoomLink({ phones, send }) {
  if (!phones.room)
    return html`<div class="actions">
      <p class="muted">${t("For a television or a projector.")}</p>
      <button onClick=${() => send({ move: "room" })}><${Icon} name="screen" />${t("A screen for the room")}</button>
    </div>`;
  return html`<section class="room-link" aria-label=${t("The room's screen")}>
    <p>${t("It shows the table, the standings and the phones' code, and no hand. Drag its window to the big screen, or open this there:")}</p>
    <p><code class="link">${phones.room}</code></p>
    <div class="actions">
      <button onClick=${() => send({ move: "room", open: false })}>${t("Cancel the link")}</button>
      <a class="button primary" href=${phones.room} target="_blank" rel="noreferrer">${t("Open the room's screen")}</a>
    </div>
  </section>`;
}
