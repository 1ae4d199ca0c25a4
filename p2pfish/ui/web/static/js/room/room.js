// @ts-check
// The table for a whole room, to be read from a sofa. It has no hand, and one button.

import { html, useLayoutEffect } from "../../vendor/preact-htm.js";
import { badgeOf } from "../children/badges.js";
import { endsKindly, Prizes } from "../children/ending.js";
import { Standings } from "../evening/standings.js";
import { awaited, gameWords } from "../lobby/lobby.js";
import { QrCode } from "../phones/codes.js";
import { useVoice } from "../shell/announcer.js";
import { unlockSpeech } from "../shell/speech.js";
import { Declaration, Exchange } from "../table/exchange.js";
import { Felt } from "../table/felt.js";
import { askedIn, lastExchange } from "../table/playback.js";
import { isSound, Placings, Verdict } from "../table/results.js";
import { Clock } from "../table/tempo.js";
import { Avatar, Icon } from "../widgets.js";
import { listed, t } from "../words/labels.js";

/**
 * @import { BoardJson, GameJson, LobbyJson, RoomJson, SeatJson, StatusJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 */

/** @param {{ lobby: LobbyJson, hostless: string }} props */
function NextGame({ lobby, hostless }) {
  /** @param {string} name */
  const teamOf = (name) => lobby.rules.teams?.[lobby.teams.findIndex((team) => team.includes(name))];
  return html`<section class="panel">
    <h2>${gameWords(lobby)}</h2>
    <ul class="crowd">${lobby.people.map(
      (person) => html`<li key=${person.name}>
        <${Avatar} person=${person} name=${person.name} team=${teamOf(person.name)} badge=${badgeOf(lobby.style, person.name)} /><b>${person.name}</b>
        ${lobby.ready.includes(person.name) && html`<span class="ready-mark"><${Icon} name="tick" /><span class="unseen">${t("ready")}</span></span>`}
      </li>`,
    )}</ul>
    ${lobby.line.length > 0 && html`<p>${t("In line: {names}", { names: listed(lobby.line.map(({ name }) => name)) })}</p>`}
    <p class="muted" role="status">${hostless || awaited(lobby, null, false)}</p>
  </section>`;
}

/** @param {{ game: GameJson, status: StatusJson, board: BoardJson, client: Connection }} props */
function Game({ game, status, board, client }) {
  const { log, isBehind } = client.playback;
  const exchange = lastExchange(log);
  const view = { you: null, asked: askedIn(exchange), turn: isBehind ? exchange[0]?.seat : status.turn };
  const told = html`<${Exchange} ...${{ game, board, log }} />`;
  const news = [status.paused, status.later, status.alert].filter(Boolean).join(" ");
  const turn = typeof view.turn === "number" && t("{name}'s turn", { name: board.names[view.turn] });
  const prompt = html`<div class="prompt"><p role="status">${news || turn}</p><${Clock} status=${status} /></div>`;
  return html`<${Felt} ...${{ game, board, view, told, prompt }} near=${null} />`;
}

/** A browser speaks only after a click, so this can't begin by itself. @param {{ client: Connection }} props */
function SpeakForAll({ client }) {
  const isMute = !useVoice(client.speaksForAll) && client.speaksForAll;
  const toggle = () => {
    client.speaksForAll = !client.speaksForAll;
    unlockSpeech();
    client.onChange();
  };
  return html`<button class="speak-for-all" aria-pressed=${String(client.speaksForAll)} onClick=${toggle}>
    <${Icon} name="speaker" />${isMute ? t("This device has no voice of its own for this language.") : t("Speak for all")}
  </button>`;
}

/** @param {{ seat: SeatJson, room: RoomJson, client: Connection }} props */
export function Room({ seat, room, client }) {
  useLayoutEffect(() => document.documentElement.classList.add("for-the-room"), []);
  const { game, status, lobby, end } = seat;
  const { board, isBehind } = client.playback;
  const decider = end && isSound(end.verdict) && client.playback.log.at(-1)?.shown;
  const isOn = status && (!end || isBehind);
  return html`<div class="wall">
    <main>
      <h1 class="unseen">${t("The table")}</h1>
      ${
        isOn &&
        (game && board && seat.phase === "table"
          ? html`<${Game} ...${{ game, status, board, client }} />`
          : html`<section class="panel"><h2>${t("Everybody shuffles")}</h2><p>${status.waiting}</p></section>`)
      }
      ${
        !isOn &&
        end &&
        html`<section class="panel result" aria-label=${t("The result")}>
          ${
            board && endsKindly(game, end)
              ? html`<${Prizes} ...${{ game, board, end }} />`
              : html`<h2>${end.headline}</h2><${Placings} placings=${end.placings} />`
          }
          ${decider && html`<${Declaration} shown=${decider} />`}
          ${end.verdict_words && end.verdict !== "opened" && html`<${Verdict} findings=${end} />`}
        </section>`
      }
      ${!isOn && lobby && (!end || seat.evening.has_next_game) && html`<${NextGame} lobby=${lobby} hostless=${seat.evening.hostless} />`}
      <${SpeakForAll} client=${client} />
    </main>
    ${
      (room.door || seat.evening.standings || status?.watchers) &&
      html`<aside aria-label=${t("The door and the standings")}>
        ${
          room.door &&
          html`<div class="panel scan"><${QrCode} rows=${room.door.qr} label=${t("The code for every phone to scan")} />
            <b>${t("Scan to play")}</b></div>`
        }
        ${seat.evening.standings && html`<div class="panel"><${Standings} seat=${seat} /></div>`}
        ${isOn && status.watchers && html`<small>${status.watchers}</small>`}
      </aside>`
    }
  </div>`;
}
