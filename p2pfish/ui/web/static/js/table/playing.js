// @ts-check
// The table while cards are played: whose turn it is, what was said, and this seat's ask.

import { html } from "../../vendor/preact-htm.js";
import { Art, Pointer } from "../cards/pictures.js";
import { hasSigns } from "../children/badges.js";
import { TableWords } from "../shell/about.js";
import { classes, Sentence, useSettled } from "../widgets.js";
import { t } from "../words/labels.js";
import { useAsking, Wants } from "./asking.js";
import { choreWords, GO_FISH, useChore } from "./chores.js";
import { Exchange } from "./exchange.js";
import { Felt } from "./felt.js";
import { askedIn, lastExchange } from "./playback.js";
import { Face } from "./seat.js";
import { Clock } from "./tempo.js";

/** @import { Dealt } from "./table.js" */

const PASSING_WAIT_MS = 250; // the rounds within a move are over before anybody could read of them

/** @param {Dealt & { onDeclare: () => void, onHint?: () => void }} props */
export function Playing({ seat, board, client, onDeclare, onHint }) {
  const { game, status, you } = seat;
  const { log, isBehind } = client.playback;
  const isHeld = Boolean(status.paused) && !status.declarers.includes(board.names[you]);
  const offers = isBehind || isHeld || client.isDown ? null : status.offers;
  const asking = useAsking(offers, seat, board.names, client);
  const due = isBehind || client.isDown ? null : status.chore;
  const chore = useChore(due, (request) => client.ask(request));
  const waiting = useSettled(
    status.offers ? (isBehind ? t("One moment…") : "") : isBehind ? "" : status.waiting,
    PASSING_WAIT_MS,
  );
  const exchange = lastExchange(log);
  // There is no `you` while the hand is on a phone.
  const near = you ?? (board.names.includes(seat.name ?? "") ? board.names.indexOf(seat.name ?? "") : null);
  const others = new Map(status.by_other);
  /** @param {string} name */
  const trouble = (name) =>
    (status.missing.includes(name) && t("missing")) ||
    (status.by_bot.includes(name) && t("a bot is playing")) ||
    (status.away.includes(name) && t("phone is away")) ||
    (others.has(name) && t("{name} is playing", { name: others.get(name) }));
  const turn = isBehind ? exchange[0]?.seat : status.turn;
  const view = {
    you,
    turn,
    trouble,
    chore,
    asked: askedIn(exchange),
    group: asking.group,
    target: asking.target,
  };
  const told = html`<${Exchange} ...${{ game, board, log }} />
    ${exchange[0]?.kind === "deal" && !hasSigns() && game.words.length > 0 && html`<p class="first-words">${t("Table words:")} <${TableWords} words=${game.words} /></p>`}`;
  const { fouls } = asking;
  const words = due ? choreWords(due, game.rules.point) : asking.question || (!seat.end && waiting) || "";
  const goFish = chore?.kind === "answer" && chore.offer(GO_FISH);
  const prompt = html`<div class=${classes("prompt", offers && "yours", chore && "chore")} tabindex="-1">
    ${hasSigns() && offers && html`<span class="sign turn"><${Face} ...${{ game, board }} seat=${you} /><${Art} name="finger" /></span>`}
    ${hasSigns() && chore?.kind === "book" && html`<span class="sign match" aria-hidden="true"><i /><b>=</b><i /><${Art} name="sparkles" /></span>`}
    <p role="status"><b><${Sentence} text=${words} /></b>${asking.hint && html`<small>${asking.hint}</small>`}</p>
    ${goFish && html`<button class=${classes("go-fish", goFish.mark)} onClick=${goFish.pick}><${Art} name="fishing" />${t("Go fish!")}<${Pointer} /></button>`}
    ${!seat.end && html`<${Clock} status=${status} />`}
    ${offers && onHint && !hasSigns() && html`<button onClick=${onHint}>${t("Hint")}</button>`}
    ${fouls && !hasSigns() && html`<button aria-pressed=${String(fouls.isPicked)} onClick=${fouls.pick}>${t("Other…")}</button>`}
    ${
      game.teams &&
      you !== null &&
      html`<button class=${classes(offers?.verb === "declare" && "primary")} disabled=${Boolean(seat.end)} onClick=${onDeclare}>${t("Declare…")}</button>`
    }
  </div>`;
  const wants = you !== null && html`<${Wants} asking=${asking} />`;
  return html`<${Felt} ...${{ game, board, view, told, prompt, wants, near }} />`;
}
