// @ts-check
// A game, from the shuffle to the result.

import { html, useState } from "../../vendor/preact-htm.js";
import { Card } from "../cards/cards.js";
import { hasSigns } from "../children/badges.js";
import { GrownUps } from "../children/grown_ups.js";
import { Hint } from "../coach/hint.js";
import { NotebookDialog } from "../coach/notebook.js";
import { Door } from "../lobby/door.js";
import { Phones } from "../phones/dialog.js";
import { Latecomers, Lent, OwnSeat } from "../phones/stand_ins.js";
import { Leaving, WaysOut } from "../settings/leaving.js";
import { Settings } from "../settings/settings.js";
import { FairPlay, Rules, TableWords } from "../shell/about.js";
import { classes, Dialog, Title, Tool, useMedia } from "../widgets.js";
import { listed, t } from "../words/labels.js";
import { Declare, useDeclaration } from "./declare.js";
import { Ending } from "./ending.js";
import { Playing } from "./playing.js";
import { Chat, Declarations, Log } from "./talk.js";
import { Breaks, hasCompany, hasSeat } from "./tempo.js";

/**
 * @import { BoardJson, GameJson, LookJson, SeatJson, StatusJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 * @typedef {SeatJson & { status: StatusJson }} Begun
 * @typedef {{ seat: Begun & { game: GameJson, you: number }, board: BoardJson, client: Connection }} Dealt
 */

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
        ? vote &&
          !vote.is_cast &&
          html`<span>${t("{owner} votes for you on whether to go on.", { owner: seat.owner })}</span>`
        : html`<div class="actions">
          ${vote && !vote.is_cast && button("drop", t("Go on without them"))}
          ${vote && (vote.is_asking || vote.is_cast) && button("wait", vote.is_cast ? t("Wait after all") : t("Keep waiting"))}
          ${vote?.stallers.map(([number, name]) => button("drop", t("Go on without {name} too", { name }), number))}
          ${!vote && seat.status.can_start_vote && button("drop", t("Go on without {names}", { names: listed(missing) }))}
          ${seat.status.is_stranded && !seat.owner && html`<button onClick=${onEnd}>${t("End the game…")}</button>`}
        </div>`
    }
  </div>`;
}

/** @param {{ seat: Begun }} props */
function Dealing({ seat }) {
  return html`<div class="felt bare dealing">
    <div class="shuffling" aria-hidden="true"><${Card} /><${Card} /><${Card} /></div>
    <h2>${t("Everybody shuffles")}</h2>
    <progress aria-label=${t("The shuffle")} value=${seat.status.progress} />
    <p>${seat.status.waiting}</p>
    ${seat.game && !hasSigns() && html`<p>${t("Table words:")} <${TableWords} words=${seat.game.words} /></p>`}
  </div>`;
}

/** @param {{ seat: Begun, look: LookJson, client: Connection, onBack: () => void }} props */
export function Table({ seat, look, client, onBack }) {
  const [open, setOpen] = useState("");
  const isWide = useMedia("(min-width: 1200px)") && !hasSigns();
  const { game, end, phones } = seat;
  const { send, playback } = client;
  const rules = game?.rules ?? seat.lobby?.rules;
  const onClose = () => setOpen("");
  /** @param {string} name @param {string} icon @param {string} label @param {string} [kind] */
  const tool = (name, icon, label, kind) =>
    html`<${Tool} ...${{ icon, label, kind }} onClick=${() => setOpen(name)} />`;
  const isDoubtful = end?.verdict === "cheated" || seat.warnings.length > 0;
  const { board } = playback;
  const declaration = useDeclaration(seat, board?.declared ?? {}, open === "declare", () =>
    setOpen("declare"),
  );
  const talk = html`${game?.teams && html`<${Declarations} seat=${seat} board=${board} />`}
    <${Log} frames=${playback.log} /><${Chat} seat=${seat} send=${send} />`;
  const isOver = end && !playback.isBehind;
  const hasPhones = phones && (phones.door || phones.own || phones.room || phones.guests.length > 0);
  /** @type {Record<string, () => unknown>} */
  const dialogs = {
    fair: () => game && html`<${FairPlay} seat=${seat} onClose=${onClose} />`,
    rules: () => html`<${Rules} rules=${rules} onClose=${onClose} />`,
    hint: () => seat.coach && html`<${Hint} hint=${seat.coach.hint} ...${{ send, onClose }} />`,
    notebook: () =>
      seat.coach &&
      board &&
      html`<${NotebookDialog} ...${{ game, board, onClose }} notebook=${seat.coach.notebook} owner=${seat.you} />`,
    phones: () => html`<${Phones} phones=${phones} seat=${seat} send=${send} onClose=${onClose} />`,
    talk: () => html`<${Dialog} title=${t("Moves and chat")} kind="talk" onClose=${onClose}>${talk}<//>`,
    declare: () =>
      !end && board && html`<${Declare} ...${{ seat, board, client, onClose }} ...${declaration} />`,
    leave: () =>
      !end &&
      html`<${Dialog} title=${t("End the game")} onClose=${onClose}>
        <${Leaving} seat=${seat} send=${send} onStay=${onClose} onClose=${onClose} />
      <//>`,
    settings: () => html`<${Settings} ...${{ look, client, onClose }}>
      <${OwnSeat} ...${{ seat, send, onClose }} onPhones=${() => setOpen("phones")} />
      ${!end && html`<${WaysOut} seat=${seat} names=${playback.board?.names ?? []} send=${send} onClose=${onClose} />`}
    <//>`,
  };
  return html`<div class="game">
    <header class=${classes("bar", (hasPhones || (seat.coach && hasCompany(seat))) && "crowded")}>
      <${Title} kind="brand">${rules?.title ?? "p2pfish"}<//>
      ${game && !hasSigns() && html`<span class="bar-words" title=${t("The table words")}><${TableWords} words=${game.words} /></span>`}
      <nav aria-label=${t("Table")}><${GrownUps}>
        ${game && tool("fair", isDoubtful ? "warning" : "shield", t("Fair play"), isDoubtful ? "doubtful" : "badge")}
        ${rules && tool("rules", "book", t("Rules"))}
        ${seat.coach && tool("notebook", "notes", t("Notebook"))}
        ${hasPhones && tool("phones", "phone", t("Phones"))}
        ${!end && hasSeat(seat) && hasCompany(seat) && html`<${Tool} icon="pause" label=${t("Pause")} onClick=${() => send({ move: "pause" })} />`}
        ${!isWide && tool("talk", "chat", t("Moves and chat"))}
        ${tool("settings", "sliders", t("Settings"))}
      <//></nav>
    </header>
    <main>
      <div class="banners">
        ${seat.door && seat.door.callers.length > 0 && html`<div class="panel"><${Door} door=${seat.door} send=${send} /></div>`}
        <${Breaks} seat=${seat} send=${send} />
        <${Latecomers} seat=${seat} send=${send} />
        <${Lent} seat=${seat} send=${send} />
        <${Absence} seat=${seat} send=${send} onEnd=${() => setOpen("leave")} />
      </div>
      ${
        isOver
          ? html`<div class="felt bare"><${Ending} ...${{ seat, end, client, onBack }} /></div>`
          : seat.phase === "table" && board
            ? html`<${Playing} ...${{ seat, board, client }} onDeclare=${() => setOpen("declare")}
                onHint=${seat.coach && (() => setOpen("hint"))} />`
            : html`<${Dealing} seat=${seat} />`
      }
      ${!end && seat.status.watchers && html`<small class="watchers">${seat.status.watchers}</small>`}
    </main>
    ${isWide && html`<aside class=${classes("talk", game?.teams && "of-fish")} aria-label=${t("Moves and chat")}>${talk}</aside>`}
    ${dialogs[open]?.()}
  </div>`;
}
