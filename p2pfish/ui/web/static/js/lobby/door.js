// @ts-check
// For the host: those who wait to be let in, and those who are locked out.

import { html } from "../../vendor/preact-htm.js";
import { Avatar, Icon, useSettled } from "../widgets.js";
import { apart, rich, t } from "../words/labels.js";

/** @import { CallerJson, DoorJson, PageRequest } from "../contract.js" */

const SETTLING_MS = 600;

/** @param {{ caller: CallerJson, hasMoved: boolean, send: (request: PageRequest) => void }} props */
function Caller({ caller, hasMoved, send }) {
  const { name, fingerprint } = caller.person;
  const key = html`<code title=${t("The fingerprint of this player's key")}>${fingerprint}</code>`;
  const answer = (/** @type {"let-in" | "keep-out"} */ move) => () => send({ move, who: fingerprint });
  return html`<li>
    <${Avatar} person=${caller.person} name=${name} />
    <span class="names">
      <b>${caller.words}</b>
      <small>${rich("{key} at {address}", { key, address: apart(caller.address) })}</small>
      ${caller.warnings.map((warning) => html`<small class="caution"><${Icon} name="warning" />${warning}</small>`)}
    </span>
    <span class="actions">
      <button aria-label=${t("Keep out {name}", { name })} disabled=${hasMoved} onClick=${answer("keep-out")}>${t("Keep out")}</button>
      <button class="primary" aria-label=${t("Let in {name}", { name })}
        disabled=${hasMoved} onClick=${answer("let-in")}>${t("Let in")}</button>
    </span>
  </li>`;
}

/** @param {{ door: DoorJson, send: (request: PageRequest) => void }} props */
export function Door({ door, send }) {
  // Or a click that was meant for one caller, or for something else, could let in another.
  const queue = door.callers.map((caller) => caller.person.fingerprint).join();
  const hasMoved = useSettled(queue, SETTLING_MS) !== queue;
  return html`<div class="door" aria-live="polite">
    ${
      door.callers.length > 0 &&
      html`<ul class="roster" aria-label=${t("At the door")}>
        ${door.callers.map((caller) => html`<${Caller} key=${caller.person.fingerprint} ...${{ caller, hasMoved, send }} />`)}
      </ul>`
    }
    ${
      door.locked &&
      html`<p class="banner"><${Icon} name="lock" /><span>${door.locked}</span>
        <button onClick=${() => send({ move: "unlock" })}>${t("Let them try again")}</button></p>`
    }
  </div>`;
}
