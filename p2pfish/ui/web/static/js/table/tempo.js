// @ts-check
// A pause, an offer to finish later, and the clock.

import { html } from "../../vendor/preact-htm.js";
import { classes, Icon } from "../widgets.js";
import { t } from "../words/labels.js";

/**
 * @import { PageRequest, SeatJson, StatusJson } from "../contract.js"
 * @import { Owner } from "../phones/codes.js"
 */

const HURRY_SECONDS = 5;

/** @param {SeatJson} seat */
export const hasSeat = (seat) => seat.you !== null || Boolean(seat.phones?.own && !seat.evening.only_watches);

/** @param {SeatJson} seat Whether anybody but bots and this player sits here. */
export const hasCompany = (seat) =>
  [...(seat.game?.people ?? []), ...(seat.lobby?.people ?? []), ...(seat.lobby?.line ?? [])].some(
    (person) => person.kind !== "bot" && person.name !== seat.name,
  );

/** @param {SeatJson} seat */
export const mayFinishLater = (seat) => hasSeat(seat) && !seat.end && (!seat.owner || seat.is_own);

/** @param {Owner} props */
export function Breaks({ seat, send }) {
  const { status } = seat;
  if (seat.end || !(status?.paused || status?.later)) return null;
  /** @param {string} label @param {PageRequest} request */
  const button = (label, request) => html`<button onClick=${() => send(request)}>${label}</button>`;
  const mayOffer = mayFinishLater(seat) && !status.later && !status.declarers.length;
  return html`<div class="banner absence">
    <span role="status">${status.paused} <b>${status.later}</b></span>
    ${
      hasSeat(seat) &&
      html`<div class="actions">
        ${(status.is_asked_later || mayOffer) && button(t("Finish later"), { move: "finish-later" })}
        ${(status.is_asked_later || status.paused) && button(t("Go on"), { move: "go-on" })}
      </div>`
    }
  </div>`;
}

/** @param {{ status: StatusJson }} props */
export function Clock({ status }) {
  if (status.clock === null) return null;
  return html`<span class=${classes("clock", status.clock <= HURRY_SECONDS && "hurry")} role="timer"
    aria-label=${t("Seconds left for this move")}><${Icon} name="clock" />${status.clock}</span>`;
}
