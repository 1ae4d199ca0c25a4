// @ts-check
// The table while cards are played: whose turn it is, what was said, and this seat's ask.
import { html } from "../../vendor/preact-htm.js";
import { TableWords } from "../about.js";
import { classes, useSettled } from "../widgets.js";
import { useAsking, Wants } from "./asking.js";
import { Exchange } from "./exchange.js";
import { Felt } from "./felt.js";
import { lastExchange } from "./playback.js";
import { Clock } from "./tempo.js";

/** @import { Dealt } from "./table.js" */

const PASSING_WAIT_MS = 250; // the rounds within a move are over before anybody could read of them

/** @param {Dealt & { onDeclare: () => void, onHint?: () => void }} props */
export function Playing({ seat, board, client, onDeclare, onHint }) {
  const { game, status, you } = seat;
  const { log, isBehind } = client.playback;
  const isHeld = Boolean(status.paused) && !status.declarers.includes(board.names[you]);
  const offers = isBehind || isHeld || client.isDown ? null : status.offers;
  const asking = useAsking(offers, seat, board.names, client.send);
  const waiting = useSettled(
    status.offers ? (isBehind ? "One moment…" : "") : isBehind ? "" : status.waiting,
    PASSING_WAIT_MS,
  );
  const exchange = lastExchange(log);
  // There is no `you` while the hand is on a phone.
  const near = you ?? (board.names.includes(seat.name ?? "") ? board.names.indexOf(seat.name ?? "") : null);
  const others = new Map(status.by_other);
  /** @param {string} name */
  const trouble = (name) =>
    (status.missing.includes(name) && "missing") ||
    (status.by_bot.includes(name) && "a bot is playing") ||
    (status.away.includes(name) && "phone is away") ||
    (others.has(name) && `${others.get(name)} is playing`);
  const turn = isBehind ? exchange[0]?.seat : status.turn;
  const view = { you, turn, trouble, group: asking.group, target: asking.target };
  const told = html`<${Exchange} ...${{ game, board, log }} />
    ${exchange[0]?.kind === "deal" && game.words.length > 0 && html`<p class="first-words">Table words: <${TableWords} words=${game.words} /></p>`}`;
  const { fouls } = asking;
  const prompt = html`<div class=${classes("prompt", offers && "yours")} tabindex="-1">
    <p role="status"><b>${asking.question || (!seat.end && waiting)}</b>${asking.hint && html`<small>${asking.hint}</small>`}</p>
    ${!seat.end && html`<${Clock} status=${status} />`}
    ${offers && onHint && html`<button onClick=${onHint}>Hint</button>`}
    ${fouls && html`<button aria-pressed=${String(fouls.isPicked)} onClick=${fouls.pick}>Other…</button>`}
    ${
      game.teams &&
      you !== null &&
      html`<button class=${classes(offers?.verb === "declare" && "primary")} disabled=${Boolean(seat.end)} onClick=${onDeclare}>Declare…</button>`
    }
  </div>`;
  const wants = you !== null && html`<${Wants} asking=${asking} />`;
  return html`<${Felt} ...${{ game, board, view, told, prompt, wants, near }} />`;
}
