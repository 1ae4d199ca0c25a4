// @ts-check
// The last move, in the middle of the table. What is said has a place of its own there, and so covers nothing.

import { html } from "../../vendor/preact-htm.js";
import { Chip } from "../cards/cards.js";
import { hasSigns } from "../children/badges.js";
import { Signs } from "../children/signs.js";
import { classes, Sentence } from "../widgets.js";
import { apart, t } from "../words/labels.js";
import { lastExchange } from "./playback.js";
import { Face } from "./seat.js";

/**
 * @import { FrameJson, ShownJson } from "../contract.js"
 * @import { Scene } from "./felt.js"
 */

const SPOKEN = ["ask", "give", "miss", "pass"];
const SENTENCES = 2; // of what follows the answer: a draw, a book, a new hand

/** Its six cards, each with who held it, and who was named if that was somebody else. @param {{ shown: ShownJson }} props */
export function Declaration({ shown }) {
  /** @param {[string, string, string]} card */
  const column = ([code, holder, named]) => html`<span class=${classes(holder !== named && "misnamed")}>
    <${Chip} code=${code} /><b>${holder}</b>${holder !== named && html`<s><span class="unseen">${t("not")} </span>${named}</s>`}
  </span>`;
  return html`<div class="declaration"><p>${shown.gist}</p><div class="shown">${shown.cards.map(column)}</div></div>`;
}

/** The question before the one that `frames` begin with, and its answer. @param {FrameJson[]} log @param {FrameJson[]} frames */
function earlier(log, frames) {
  const before = log
    .slice(0, log.length - frames.length)
    .filter(({ kind }) => kind === "ask" || kind === "give" || kind === "miss");
  return before.map(({ text }) => text).join(" ");
}

/** @param {Scene & { log: FrameJson[] }} props */
export function Exchange({ game, board, log }) {
  const frames = lastExchange(log);
  const before = game.rules.questions_shown === 2 && earlier(log, frames);
  const spoken = frames.filter((frame) => SPOKEN.includes(frame.kind));
  /** @param {FrameJson} frame */
  const bubble = ({ kind, seat, speech }) => html`<p key=${`${seat} ${speech}`} class=${`bubble ${kind}`}>
    <${Face} ...${{ game, board, seat }} /><b>${apart(board.names[seat ?? 0])}:</b><span><${Sentence} text=${speech} /></span>
  </p>`;
  /** @param {FrameJson} frame */
  const told = ({ shown, text }) =>
    shown
      ? html`<${Declaration} key=${text} shown=${shown} />`
      : html`<p key=${text}><${Sentence} text=${text} /></p>`;
  const inWords = html`${before && html`<p class="earlier"><${Sentence} text=${before} /></p>`}
    <div class="bubbles">${spoken.map(bubble)}</div>
    ${frames
      .filter((frame) => !spoken.includes(frame))
      .slice(-SENTENCES)
      .map(told)}`;
  return html`<div class="unseen" role="log" aria-label=${t("The last move")}>
      ${frames.map(({ text }) => html`<p key=${text}>${text}</p>`)}
    </div>
    <div class="exchange" aria-hidden="true">${hasSigns() ? html`<${Signs} ...${{ game, board, frames }} />` : inWords}</div>`;
}
