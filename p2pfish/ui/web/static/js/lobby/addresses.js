// @ts-check
// This computer's other addresses, for when the one in a link or a join line doesn't open.

import { html } from "../../vendor/preact-htm.js";
import { t } from "../words/labels.js";

/** @import { AddressesJson, PageRequest } from "../contract.js" */

/** @param {{ addresses: AddressesJson, send: (request: PageRequest) => void }} props */
export function OtherAddresses({ addresses, send }) {
  const others = addresses.candidates.filter((host) => host !== addresses.chosen);
  if (!others.length) return null;
  return html`<p class="other-addresses">
    <small>${t("If that doesn't open, try this computer's other address:")}</small>
    ${others.map((host) => html`<button key=${host} onClick=${() => send({ move: "address", host })}>${host}</button>`)}
  </p>`;
}
