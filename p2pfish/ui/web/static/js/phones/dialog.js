// @ts-check
// The owner's view of their phones during a game: links and codes, and never cards.

import { html } from "../../vendor/preact-htm.js";
import { RoomLink } from "../room/link.js";
import { OpenWifi } from "../shell/about.js";
import { Dialog } from "../widgets.js";
import { t } from "../words/labels.js";
import { DoorCode, Invitation } from "./codes.js";

/**
 * @import { PageRequest, PhoneJson, PhonesJson } from "../contract.js"
 * @import { Owner } from "./codes.js"
 */

/** @param {PhoneJson} phone */
const stateOf = ({ state }) =>
  ({ here: t("connected"), away: t("not connected"), bot: t("a bot is playing") })[state];

/** @param {PhoneJson} phone */
const titleOf = ({ name, seat }) =>
  seat === name
    ? name
    : seat
      ? t("{name} (for {seat})", { name, seat })
      : t("{name} (no seat yet)", { name });

/** @param {Owner & { phones: PhonesJson, onClose: () => void }} props */
export function Phones({ phones, seat, send, onClose }) {
  const { door, own, guests } = phones; // the door's code hides while the owner's shows, so that nobody mixes them up
  /** @param {string} label @param {PageRequest} request */
  const button = (label, request) => html`<button onClick=${() => send(request)}>${label}</button>`;
  /** @param {PhoneJson} phone */
  const entry = (phone) => html`<section key=${phone.number} class="phone" aria-label=${phone.name}>
    <h3>${titleOf(phone)} <small>${stateOf(phone)}</small></h3>
    <${Invitation} ...${{ phone, seat, send }} />
    <div class="actions">
      ${phone.state !== "bot" && phone.seat && !seat.end && button(t("Hand the seat to a bot"), { move: "hand-to-bot", phone: phone.number })}
      ${phone.state !== "bot" && button(t("Remove"), { move: "remove-phone", phone: phone.number })}
      ${button(t("Give a fresh link"), { move: "relink", phone: phone.number })}
    </div>
  </section>`;
  return html`<${Dialog} title=${t("Phones")} onClose=${onClose}>
    ${
      door
        ? !own?.code && html`<${DoorCode} code=${door} ...${{ seat, send }} />`
        : phones.are_allowed &&
          html`<div class="actions">${button(t("Open the door for a latecomer"), { move: "phones", open: true })}</div>`
    }
    <${RoomLink} phones=${phones} send=${send} />
    <section class="phone" aria-label=${t("Your own seat")}>
      <h3>${t("You")} ${own && html`<small>${stateOf(own)}</small>`}</h3>
      ${own ? html`<${Invitation} phone=${own} ...${{ seat, send }} />` : html`<p>${t("On your phone, your hand leaves this screen.")}</p>`}
      <div class="actions">
        ${own && button(t("Play on this computer"), { move: "own-phone", is_on: false })}
        ${button(own ? t("Use another phone") : t("Play from my phone"), { move: "own-phone", is_on: true })}
      </div>
    </section>
    ${guests.map(entry)}
    <small>
      <p>${t("A phone that was locked or reloaded comes back by itself. The table is told of each change, and the record keeps it.")}</p>
      <${OpenWifi} />
    </small>
  <//>`;
}
