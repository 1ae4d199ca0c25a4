// @ts-check
// A seat that changes hands in mid-game: a latecomer asks for a bot's, or the owner lends theirs to one.

import { html, useState } from "../../vendor/preact-htm.js";
import { useSettled } from "../widgets.js";
import { rich, t } from "../words/labels.js";

/**
 * @import { Latecomer, PageRequest, SeatJson } from "../contract.js"
 * @import { Owner } from "./codes.js"
 */

const SETTLING_MS = 600;

/** @param {Owner} props */
export function Latecomers({ seat, send }) {
  const [told, tell] = useState(/** @type {string[]} */ ([])); // to wait
  const waiting = (seat.phones?.latecomers ?? []).filter(
    ({ name, seats }) => seats.length && !told.includes(name),
  );
  // Or a click that was meant for one of them, or for the table, could seat another.
  const queue = JSON.stringify(waiting);
  const hasMoved = useSettled(queue, SETTLING_MS) !== queue;
  /** @param {string} label @param {PageRequest} request */
  const button = (label, request) =>
    html`<button disabled=${hasMoved} onClick=${() => send(request)}>${label}</button>`;
  /** @param {Latecomer} latecomer */
  const banner = ({ name, seats }) => html`<div key=${name} class="banner absence">
    <span role="alert">${rich("{name} would like to take over from a bot.", { name: html`<b><bdi>${name}</bdi></b>` })}</span>
    <div class="actions">
      ${seats.map((taken) => button(t("Give {name}'s seat", { name: taken }), { move: "let-in", who: name, instead_of: taken }))}
      <button disabled=${hasMoved} onClick=${() => tell([...told, name])}>${t("Not in this game")}</button>
      ${button(t("Keep out"), { move: "keep-out", who: name })}
    </div>
  </div>`;
  return waiting.slice(0, 1).map(banner);
}

/** @param {SeatJson} seat */
const mayLend = (seat) =>
  !seat.end &&
  (!seat.owner || seat.is_own) &&
  seat.game?.people.some((person) => person.name === seat.name && person.kind === "person");

/** @param {SeatJson} seat */
const isLent = (seat) => seat.status?.by_bot.includes(seat.name ?? "");

/** @param {Owner} props */
export function Lent({ seat, send }) {
  if (!(mayLend(seat) && isLent(seat))) return null;
  return html`<div class="banner absence">
    <span>${t("A bot is playing your seat.")}</span>
    <div class="actions"><button onClick=${() => send({ move: "take-back" })}>${t("Take my seat back")}</button></div>
  </div>`;
}

/** @param {Owner & { onPhones: () => void, onClose: () => void }} props */
export function OwnSeat({ seat, send, onPhones, onClose }) {
  const lend = () => {
    send({ move: "lend" });
    onClose();
  };
  if ((seat.owner && !seat.is_own) || seat.evening.only_watches) return null;
  return html`<div class="actions">
    ${mayLend(seat) && !isLent(seat) && html`<button onClick=${lend}>${t("Let a bot play for me")}</button>`}
    ${
      seat.is_own
        ? html`<button onClick=${() => send({ move: "quit" })}>${t("Play on the computer")}</button>`
        : html`<button onClick=${onPhones}>${t("Phones…")}</button>`
    }
  </div>`;
}
