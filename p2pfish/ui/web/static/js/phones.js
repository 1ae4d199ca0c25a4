// The owner's view of their guests: links and codes, and never cards.
import { html } from "../vendor/preact-htm.js";
import { PlainHttp } from "./about.js";
import { OtherAddresses } from "./lobby/addresses.js";
import { Dialog } from "./widgets.js";

const STATES = { here: "connected", away: "not connected", bot: "a bot is playing" };

function QrCode({ rows, label }) {
  const path = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`),
  );
  return html`<svg class="qr" viewBox=${`0 0 ${rows.length} ${rows.length}`} role="img" aria-label=${label}>
    <path d=${path.join("")} /></svg>`;
}

export function Invitation({ phone, seat, send }) {
  const isLocal = new URL(phone.url).hostname.startsWith("127.");
  return html`<div class="invitation">
    <${QrCode} rows=${phone.qr} label=${`The code for phone ${phone.number} to scan`} />
    <div>
      <p>On the same Wi-Fi, scan this with the phone's camera, or open:</p>
      <p><code class="link">${phone.url}</code></p>
      <small>${isLocal ? "p2pfish is on no network, so only this computer can open it." : "The link works for one phone only."}</small>
      <${OtherAddresses} addresses=${seat.addresses} send=${send} />
    </div>
  </div>`;
}

export function Phones({ seat, send, onClose }) {
  const entry = (phone) => html`<section key=${phone.number} class="phone" aria-label=${phone.name}>
    <h3>${phone.name} <small>${STATES[phone.state]}</small></h3>
    ${phone.url && html`<${Invitation} ...${{ phone, seat, send }} />`}
    <div class="actions">
      ${
        phone.state !== "bot" &&
        !seat.end &&
        html`<button onClick=${() => send({ move: "hand-to-bot", phone: phone.number })}>Hand the seat to a bot</button>`
      }
      <button onClick=${() => send({ move: "relink", phone: phone.number })}>Give a fresh link</button>
    </div>
  </section>`;
  return html`<${Dialog} title="Your guests' phones" onClose=${onClose}>
    <p>A phone that was locked or reloaded comes back by itself. Both buttons cancel its old link, and the table is told.</p>
    ${seat.phones.map(entry)}
    <small><${PlainHttp} /></small>
  <//>`;
}
