// @ts-check
// The ways out of a game.

import { html, useState } from "../../vendor/preact-htm.js";
import { hasSeat, mayFinishLater } from "../table/tempo.js";
import { t } from "../words/labels.js";

/**
 * @import { PageRequest } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 * @import { Begun } from "../table/table.js"
 * @typedef {{ seat: Begun, send: Connection["send"], onClose: () => void }} Leaver
 */

/** @param {Begun} seat */
function cost({ owner, phones, status }) {
  if (owner) return t("A bot will play your hand.");
  const own = phones?.guests.length
    ? t("You can't come back, and your guests leave with you. To spare them, let a bot play for you instead.")
    : t("You can't come back.");
  return `${own} ${status.leaving}`;
}

/** @param {Leaver & { onStay: () => void }} props */
export function Leaving({ seat, send, onStay, onClose }) {
  const leave = () => {
    send({ move: "quit" });
    onClose();
  };
  return html`<p class="banner" role="alert">${t("Leave this game?")} ${cost(seat)}</p>
    <div class="actions">
      <button onClick=${onStay}>${t("Stay")}</button>
      <button class="danger" onClick=${leave}>${t("Leave for good")}</button>
    </div>`;
}

/** @param {Leaver & { names: string[] }} props */
export function WaysOut({ seat, names, send, onClose }) {
  const [isLeaving, setLeaving] = useState(false);
  const { status, owner } = seat;
  /** @param {string} label @param {PageRequest} request */
  const button = (label, request) => {
    const act = () => {
      send(request);
      onClose();
    };
    return html`<button onClick=${act}>${label}</button>`;
  };
  const onTurn = seat.game?.people.find((person) => person.name === names[status.turn ?? -1]);
  if (!hasSeat(seat))
    return html`<div class="actions">${button(t("Leave the table"), { move: "quit" })}</div>`;
  const name = (!owner || seat.is_own) && onTurn && (onTurn.run_by ?? onTurn.name);
  if (isLeaving) return html`<${Leaving} ...${{ seat, send, onClose }} onStay=${() => setLeaving(false)} />`;
  return html`<div class="actions">
    ${name && name !== seat.name && button(t("Vote to go on without {name}", { name }), { move: "drop", target: status.turn })}
    ${mayFinishLater(seat) && button(t("Finish later"), { move: "finish-later" })}
    ${!seat.is_own && html`<button onClick=${() => setLeaving(true)}>${t("Leave the game…")}</button>`}
  </div>`;
}
