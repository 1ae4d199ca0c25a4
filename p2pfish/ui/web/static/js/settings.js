// The player's preferences, and the ways out of a game.
import { html, useState } from "../vendor/preact-htm.js";
import { hasSeat, mayFinishLater } from "./table/tempo.js";
import { Check, Choice, Dialog } from "./widgets.js";

const PACES = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
  ["instant", "No pause"],
];
const THEMES = [
  ["auto", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
];

export function Settings({ look, send, onClose, isGuest, children }) {
  const prefer = (name) => (value) => send({ move: "prefer", [name]: value });
  return html`<${Dialog} title="Settings" onClose=${onClose}>
    <${Choice} legend=${isGuest ? "Pace of the moves on this screen" : "Pace of the moves, and of your bots"}
      options=${PACES} value=${look.pace} onPick=${prefer("pace")} />
    <${Choice} legend="Colours" options=${THEMES} value=${look.theme} onPick=${prefer("theme")} />
    <${Check} label="A sound when it is your turn" checked=${look.sound} onPick=${prefer("sound")} />
    <${Check} label="Large cards" checked=${look.large_cards} onPick=${prefer("large_cards")} />
    ${children}
  <//>`;
}

export function Leaving({ seat, send, onStay, onClose }) {
  const cost = seat.owner
    ? "A bot will play your hand."
    : `You can't come back${seat.phones.guests.length ? ", and your guests leave with you. To spare them, let a bot play for you instead" : ""}. ${seat.status.leaving}`;
  const leave = () => {
    send({ move: "quit" });
    onClose();
  };
  return html`<p class="banner" role="alert">Leave this game? ${cost}</p>
    <div class="actions">
      <button onClick=${onStay}>Stay</button>
      <button class="danger" onClick=${leave}>Leave for good</button>
    </div>`;
}

export function WaysOut({ seat, names, send, onClose }) {
  const [isLeaving, setLeaving] = useState(false);
  const { status, owner } = seat;
  const act = (request) => () => {
    send(request);
    onClose();
  };
  const onTurn = seat.game?.people.find((person) => person.name === names[status.turn]);
  if (!hasSeat(seat))
    return html`<div class="actions"><button onClick=${act({ move: "quit" })}>Leave the table</button></div>`;
  const awaited = (!owner || seat.is_own) && onTurn && (onTurn.run_by ?? onTurn.name);
  if (isLeaving) return html`<${Leaving} ...${{ seat, send, onClose }} onStay=${() => setLeaving(false)} />`;
  return html`<div class="actions">
    ${
      awaited &&
      awaited !== seat.name &&
      html`<button onClick=${act({ move: "drop", target: status.turn })}>Vote to go on without ${awaited}</button>`
    }
    ${mayFinishLater(seat) && html`<button onClick=${act({ move: "finish-later" })}>Finish later</button>`}
    ${!seat.is_own && html`<button onClick=${() => setLeaving(true)}>Leave the game…</button>`}
  </div>`;
}
