// @ts-check
// A game, from the shuffle to the result.
import { html, useState } from "../../vendor/preact-htm.js";
import { FairPlay, Rules, TableWords } from "../about.js";
import { Card } from "../cards.js";
import { Door } from "../lobby/door.js";
import { Phones } from "../phones/dialog.js";
import { Latecomers, Lent, OwnSeat } from "../phones/stand_ins.js";
import { Leaving, Settings, WaysOut } from "../settings.js";
import { Chat, Log } from "../talk.js";
import { classes, Dialog, listed, Title, Tool, useMedia, useSettled } from "../widgets.js";
import { useAsking, Wants } from "./asking.js";
import { Declare } from "./declare.js";
import { Ending } from "./ending.js";
import { Felt, Told } from "./felt.js";
import { lastExchange } from "./playback.js";
import { Breaks, Clock, hasCompany, hasSeat } from "./tempo.js";

/**
 * @import { BoardJson, GameJson, LookJson, SeatJson, StatusJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 * @typedef {SeatJson & { status: StatusJson }} Begun
 * @typedef {{ seat: Begun & { game: GameJson, you: number }, board: BoardJson, client: Connection }} Dealt
 */

const PASSING_WAIT_MS = 250; // the rounds within a move are over before anybody could read of them

/** @param {{ seat: Begun, send: Connection["send"], onEnd: () => void }} props */
function Absence({ seat, send, onEnd }) {
  const { alert, vote, missing } = seat.status;
  if (seat.end || !(alert || vote)) return null;
  /** @param {"drop" | "wait"} move @param {string} label @param {number} [target] */
  const button = (move, label, target) =>
    html`<button onClick=${() => send({ move, target })}>${label}</button>`;
  // The seconds tick, so a screen reader is told only the question.
  return html`<div class="banner absence">
    <span>${alert} <b role="alert">${vote?.is_asking && vote.question}</b></span>
    ${
      (seat.owner && !seat.is_own) || !hasSeat(seat)
        ? vote && !vote.is_cast && html`<span>${seat.owner} votes for you on whether to go on.</span>`
        : html`<div class="actions">
          ${vote && !vote.is_cast && button("drop", "Go on without them")}
          ${vote && (vote.is_asking || vote.is_cast) && button("wait", vote.is_cast ? "Wait after all" : "Keep waiting")}
          ${vote?.stallers.map(([number, name]) => button("drop", `Go on without ${name} too`, number))}
          ${!vote && seat.status.can_start_vote && button("drop", `Go on without ${listed(missing)}`)}
          ${seat.status.is_stranded && !seat.owner && html`<button onClick=${onEnd}>End the game…</button>`}
        </div>`
    }
  </div>`;
}

/** @param {{ seat: Begun, client: Connection, onBack: () => void }} props */
function Dealing({ seat, client, onBack }) {
  if (seat.end)
    return html`<div class="felt dealing"><${Ending} end=${seat.end} ...${{ seat, client, onBack }} /></div>`;
  return html`<div class="felt dealing">
    <div class="shuffling" aria-hidden="true"><${Card} /><${Card} /><${Card} /></div>
    <h2>Everybody shuffles</h2>
    <progress aria-label="The shuffle" value=${seat.status.progress} />
    <p>${seat.status.waiting}</p>
    ${seat.game && html`<p>Table words: <${TableWords} words=${seat.game.words} /></p>`}
  </div>`;
}

/** @param {Dealt & { onDeclare: () => void, onBack: () => void }} props */
function Playing({ seat, board, client, onDeclare, onBack }) {
  const { game, status, you } = seat;
  const { log, isBehind } = client.playback;
  const isHeld = Boolean(status.paused) && !status.declarers.includes(board.names[you]);
  const offers = isBehind || isHeld || client.isDown ? null : status.offers;
  const asking = useAsking(offers, board.names, client.send);
  const waiting = useSettled(status.offers || isBehind ? "" : status.waiting, PASSING_WAIT_MS);
  const exchange = lastExchange(log);
  const isOver = seat.end && !isBehind;
  // There is no `you` while the hand is on a phone.
  const near = you ?? (board.names.includes(seat.name ?? "") ? board.names.indexOf(seat.name ?? "") : null);
  const others = new Map(status.by_other);
  /** @param {string} name */
  const trouble = (name) =>
    (status.missing.includes(name) && "missing") ||
    (status.by_bot.includes(name) && "a bot is playing") ||
    (status.away.includes(name) && "phone is away") ||
    (others.has(name) && `${others.get(name)} is playing`);
  const view = {
    you,
    turn: isBehind ? exchange[0]?.seat : status.turn,
    exchange: isOver ? [] : exchange,
    trouble: isOver ? null : trouble,
    card: asking.card,
    target: asking.target,
  };
  const middle = html`<div class="told">
      <div role="log" aria-label="The last move">${exchange.map(
        (frame) => html`<${Told} key=${frame.text} frame=${frame} />`,
      )}</div>
      ${
        exchange[0]?.kind === "deal" &&
        html`<p class="first-words">Table words: <${TableWords} words=${game.words} /></p>`
      }
    </div>
    <${Wants} offers=${offers} asking=${asking} />`;
  const prompt = html`<div class=${classes("prompt", offers && "yours")} tabindex="-1">
    <p role="status"><b>${asking.question || (!seat.end && waiting)}</b>${
      asking.hint && html`<small>${asking.hint}</small>`
    }</p>
    ${!seat.end && html`<${Clock} status=${status} />`}
    ${
      game.teams &&
      you !== null &&
      !seat.end &&
      html`<button class=${classes(offers?.verb === "declare" && "primary")} onClick=${onDeclare}>Declare…</button>`
    }
  </div>`;
  const cover = isOver && html`<${Ending} end=${seat.end} ...${{ seat, client, onBack }} />`;
  return html`<${Felt} ...${{ game, board, view, middle, cover }} prompt=${!isOver && prompt} near=${near} />`;
}

/** @param {{ seat: Begun, look: LookJson, client: Connection, onBack: () => void }} props */
export function Table({ seat, look, client, onBack }) {
  const [open, setOpen] = useState("");
  const isWide = useMedia("(min-width: 1200px)");
  const { game, end, phones } = seat;
  const { send, playback } = client;
  const rules = game?.rules ?? seat.lobby?.rules;
  const onClose = () => setOpen("");
  /** @param {string} name @param {string} icon @param {string} label @param {string} [kind] */
  const tool = (name, icon, label, kind) =>
    html`<${Tool} ...${{ icon, label, kind }} onClick=${() => setOpen(name)} />`;
  const isDoubtful = end?.verdict === "cheated" || seat.warnings.length > 0;
  const talk = html`<${Log} frames=${playback.log} /><${Chat} seat=${seat} send=${send} />`;
  /** @type {Record<string, () => unknown>} */
  const dialogs = {
    fair: () => game && html`<${FairPlay} seat=${seat} onClose=${onClose} />`,
    rules: () => html`<${Rules} rules=${rules} onClose=${onClose} />`,
    phones: () => html`<${Phones} phones=${phones} seat=${seat} send=${send} onClose=${onClose} />`,
    talk: () => html`<${Dialog} title="Moves and chat" kind="talk" onClose=${onClose}>${talk}<//>`,
    declare: () =>
      !end &&
      playback.board &&
      html`<${Declare} seat=${seat} board=${playback.board} client=${client} onClose=${onClose} />`,
    leave: () =>
      !end &&
      html`<${Dialog} title="End the game" onClose=${onClose}>
        <${Leaving} seat=${seat} send=${send} onStay=${onClose} onClose=${onClose} />
      <//>`,
    settings:
      () => html`<${Settings} look=${look} send=${send} onClose=${onClose} isGuest=${Boolean(seat.owner)}>
      <${OwnSeat} ...${{ seat, send, onClose }} onPhones=${() => setOpen("phones")} />
      ${!end && html`<${WaysOut} seat=${seat} names=${playback.board?.names ?? []} send=${send} onClose=${onClose} />`}
    <//>`,
  };
  return html`<div class="game">
    <header class="bar">
      <${Title} kind="brand">${rules?.title ?? "p2pfish"}<//>
      ${game && html`<span class="bar-words" title="The table words"><${TableWords} words=${game.words} /></span>`}
      <nav aria-label="Table">
        ${game && tool("fair", isDoubtful ? "warning" : "shield", "Fair play", isDoubtful ? "doubtful" : "badge")}
        ${rules && tool("rules", "book", "Rules")}
        ${phones && (phones.door || phones.own || phones.room || phones.guests.length > 0) && tool("phones", "phone", "Phones")}
        ${!end && hasSeat(seat) && hasCompany(seat) && html`<${Tool} icon="pause" label="Pause" onClick=${() => send({ move: "pause" })} />`}
        ${!isWide && tool("talk", "chat", "Moves and chat")}
        ${tool("settings", "sliders", "Settings")}
      </nav>
    </header>
    <main>
      ${seat.door && seat.door.callers.length > 0 && html`<div class="panel"><${Door} door=${seat.door} send=${send} /></div>`}
      <${Breaks} seat=${seat} send=${send} />
      <${Latecomers} seat=${seat} send=${send} />
      <${Lent} seat=${seat} send=${send} />
      <${Absence} seat=${seat} send=${send} onEnd=${() => setOpen("leave")} />
      ${
        seat.phase === "table" && playback.board
          ? html`<${Playing} seat=${seat} board=${playback.board} client=${client} onBack=${onBack} onDeclare=${() => setOpen("declare")} />`
          : html`<${Dealing} ...${{ seat, client, onBack }} />`
      }
      ${!end && seat.status.watchers && html`<small class="watchers">${seat.status.watchers}</small>`}
    </main>
    ${isWide && html`<aside class="talk" aria-label="Moves and chat">${talk}</aside>`}
    ${dialogs[open]?.()}
  </div>`;
}
