// @ts-check
// Detail for whoever asks: the rules, and why the game is fair.

import { html } from "../../vendor/preact-htm.js";
import { Dialog } from "../widgets.js";
import { t, tn } from "../words/labels.js";

/**
 * @import { GameJson, LobbyJson, RulesJson } from "../contract.js"
 * @import { Begun } from "../table/table.js"
 */

/** They are in English on every screen, so that they can be compared. @param {{ words: string[] }} props */
export function TableWords({ words }) {
  return html`<span class="words" lang="en" dir="ltr">${words.map((word) => html`<b>${word}</b> `)}</span>`;
}

export function OpenWifi() {
  return html`<p>${t(
    "Listening to the Wi-Fi shows no card, but somebody who can alter its traffic could replace a phone's page. Among strangers, each player should run p2pfish on a computer of their own.",
  )}</p>`;
}

/** @param {{ rules: RulesJson, onClose: () => void }} props */
export function Rules({ rules, onClose }) {
  return html`<${Dialog} title=${t("How to play {game}", { game: rules.title })} onClose=${onClose}>
    <ol class="basics">${rules.basics.map((line) => html`<li>${line}</li>`)}</ol>
    <h3>${t("At this table")}</h3>
    <dl class="facts">${rules.options.map(([title, meaning]) => html`<dt>${title}</dt><dd>${meaning}</dd>`)}</dl>
  <//>`;
}

/** @param {{ game: Pick<GameJson, "people" | "disclosures"> }} props */
export function Players({ game }) {
  return html`<h3>${t("Players and their keys")}</h3>
    <dl class="facts keys">
      ${game.people.map(
        ({ name, fingerprint, role }) =>
          html`<dt><bdi>${name}</bdi></dt><dd><code>${fingerprint}</code> ${role && html`<small>${role}</small>`}</dd>`,
      )}
    </dl>
    ${game.disclosures.map((line) => html`<p>${line}</p>`)}`;
}

/** @param {{ lobby: LobbyJson, onClose: () => void }} props */
export function LobbyFairPlay({ lobby, onClose }) {
  const people = [...lobby.people, ...lobby.line, ...lobby.watchers];
  return html`<${Dialog} title=${t("Fair play")} onClose=${onClose}>
    <p>${t("A name is only a label. Its key's fingerprint is what stays the same from one game to the next.")}</p>
    <${Players} game=${{ people, disclosures: lobby.disclosures }} />
  <//>`;
}

/** @param {{ checks: string[] }} props */
export function Checks({ checks }) {
  return html`<h3>${t("Checked again afterwards")}</h3>
    <ul class="basics">${checks.map((check) => html`<li>${check}</li>`)}</ul>`;
}

/** @param {{ seat: Begun & { game: GameJson }, onClose: () => void }} props */
export function FairPlay({ seat, onClose }) {
  const { game, status, end, owner } = seat;
  const checker = owner
    ? t(
        "Each ask, answer and draw comes with a proof, which {owner}'s computer checks before it shows the move.",
        { owner },
      )
    : t("Each ask, answer and draw comes with a proof, which this computer checks before it shows the move.");
  return html`<${Dialog} title=${t("Fair play")} onClose=${onClose}>
    ${seat.warnings.map((warning) => html`<p class="banner">${warning}</p>`)}
    <p>${t("Every player shuffled, and nobody can see the pond or a hand on another computer.")} ${checker} ${t("A lie stops the game, and names whoever signed it.")}</p>
    ${
      end
        ? html`<p><b>${end.verdict_words}</b></p><${Checks} checks=${end.checks} />`
        : html`<p><b>${tn("{count} round checked so far.", "{count} rounds checked so far.", status.round)}</b></p>`
    }
    <h3>${t("Table words")}</h3>
    <p><${TableWords} words=${game.words} /></p>
    <p>${t("They are the same on every screen only if you are all in the same game. Among strangers, read them aloud.")}</p>
    <${Players} game=${game} />
    ${owner && html`<p>${t("{owner}'s computer can see your hand, with no changed program.", { owner })}</p>`}
    ${(owner || game.disclosures.length > 0) && html`<${OpenWifi} />`}
  <//>`;
}
