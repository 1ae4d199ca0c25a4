// @ts-check
// The owner's view of their phones during a game: links and codes, and never cards.
import { html } from "../../vendor/preact-htm.js";
import { OpenWifi } from "../about.js";
import { RoomLink } from "../room/link.js";
import { Dialog } from "../widgets.js";
import { DoorCode, Invitation } from "./codes.js";

/**
 * @import { PageRequest, PhoneJson, PhonesJson } from "../contract.js"
 * @import { Owner } from "./codes.js"
 */

const STATES = { here: "connected", away: "not connected", bot: "a bot is playing" };

/** @param {Owner & { phones: PhonesJson, onClose: () => void }} props */
export function Phones({ phones, seat, send, onClose }) {
  const { door, own, guests } = phones; // the door's code hides while the owner's shows, so that nobody mixes them up
  /** @param {string} label @param {PageRequest} request */
  const button = (label, request) => html`<button onClick=${() => send(request)}>${label}</button>`;
  /** @param {PhoneJson} phone */
  const entry = (phone) => html`<section key=${phone.number} class="phone" aria-label=${phone.name}>
    <h3>${phone.name}${phone.seat !== phone.name && (phone.seat ? ` (for ${phone.seat})` : " (no seat yet)")} <small>${STATES[phone.state]}</small></h3>
    <${Invitation} ...${{ phone, seat, send }} />
    <div class="actions">
      ${phone.state !== "bot" && phone.seat && !seat.end && button("Hand the seat to a bot", { move: "hand-to-bot", phone: phone.number })}
      ${phone.state !== "bot" && button("Remove", { move: "remove-phone", phone: phone.number })}
      ${button("Give a fresh link", { move: "relink", phone: phone.number })}
    </div>
  </section>`;
  return html`<${Dialog} title="Phones" onClose=${onClose}>
    ${
      door
        ? !own?.code && html`<${DoorCode} code=${door} ...${{ seat, send }} />`
        : phones.are_allowed &&
          html`<div class="actions">${button("Open the door for a latecomer", { move: "phones", open: true })}</div>`
    }
    <${RoomLink} phones=${phones} send=${send} />
    <section class="phone" aria-label="Your own seat">
      <h3>You ${own && html`<small>${STATES[own.state]}</small>`}</h3>
      ${own ? html`<${Invitation} phone=${own} ...${{ seat, send }} />` : html`<p>On your phone, your hand leaves this screen.</p>`}
      <div class="actions">
        ${own && button("Play on this computer", { move: "own-phone", is_on: false })}
        ${button(own ? "Use another phone" : "Play from my phone", { move: "own-phone", is_on: true })}
      </div>
    </section>
    ${guests.map(entry)}
    <small>
      <p>A phone that was locked or reloaded comes back by itself. The table is told of each change, and the record keeps it.</p>
      <${OpenWifi} />
    </small>
  <//>`;
}
