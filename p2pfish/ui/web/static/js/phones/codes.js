// @ts-check
// The codes that phones scan: the door's, which is for all of them, and a single seat's.

import { html } from "../../vendor/preact-htm.js";
import { OtherAddresses } from "../lobby/addresses.js";
import { t } from "../words/labels.js";

/**
 * @import { CodeJson, PageRequest, PhoneJson, SeatJson } from "../contract.js"
 * @typedef {{ seat: SeatJson, send: (request: PageRequest) => Promise<string | null> }} Owner
 */

/** @param {{ rows: string[], label: string }} props */
export function QrCode({ rows, label }) {
  const path = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`),
  );
  return html`<svg class="qr" viewBox=${`0 0 ${rows.length} ${rows.length}`} role="img" aria-label=${label}>
    <path d=${path.join("")} /></svg>`;
}

/** @param {Owner & { code: CodeJson, label: string, about: string }} props */
function Code({ code, label, about, seat, send }) {
  const isLocal = new URL(code.url).hostname.startsWith("127.");
  return html`<div class="invitation">
    <${QrCode} rows=${code.qr} label=${label} />
    <div>
      <p>${t("On the same Wi-Fi, scan this with the phone's camera, or open:")}</p>
      <p><code class="link">${code.url}</code></p>
      <small>${isLocal ? t("p2pfish is on no network, so only this computer can open it.") : about}</small>
      <${OtherAddresses} addresses=${seat.addresses} send=${send} />
    </div>
  </div>`;
}

/** @param {Owner & { phone: PhoneJson }} props */
export function Invitation({ phone, seat, send }) {
  const label = phone.number
    ? t("The code for phone {number} to scan", { number: phone.number })
    : t("The code for your phone to scan");
  const about = t("The link works for one phone only.");
  return phone.code && html`<${Code} code=${phone.code} ...${{ label, about, seat, send }} />`;
}

/** @param {Owner & { code: CodeJson }} props */
export function DoorCode({ code, seat, send }) {
  const about =
    seat.status && !seat.end
      ? t("Whoever scans it can wait for a seat, or ask you for a bot's.")
      : t("Whoever scans it can take a seat.");
  return html`<section class="door-code" aria-label=${t("The door for phones")}>
    <${Code} label=${t("The code for every phone to scan")} ...${{ code, about, seat, send }} />
    <div class="actions"><button onClick=${() => send({ move: "phones", open: false })}>${t("Close the door")}</button></div>
  </section>`;
}
