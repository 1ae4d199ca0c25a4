// Detail for whoever asks: the rules, and why the game is fair.
import { html } from "../vendor/preact-htm.js";
import { Dialog } from "./widgets.js";

export function TableWords({ words }) {
  return html`<span class="words">${words.map((word) => html`<b>${word}</b> `)}</span>`;
}

export function OpenWifi() {
  return html`<p>
    Listening to the Wi-Fi shows no card, but somebody who can alter its traffic could replace a phone's page. Among
    strangers, each player should run p2pfish on a computer of their own.
  </p>`;
}

export function Rules({ rules, onClose }) {
  return html`<${Dialog} title=${`How to play ${rules.title}`} onClose=${onClose}>
    <ol class="basics">${rules.basics.map((line) => html`<li>${line}</li>`)}</ol>
    <h3>At this table</h3>
    <dl class="facts">${rules.options.map(([title, meaning]) => html`<dt>${title}</dt><dd>${meaning}</dd>`)}</dl>
  <//>`;
}

export function Players({ game }) {
  return html`<h3>Players and their keys</h3>
    <dl class="facts keys">
      ${game.people.map(
        (person) =>
          html`<dt>${person.name}</dt><dd><code>${person.fingerprint}</code> ${
            person.role && html`<small>${person.role}</small>`
          }</dd>`,
      )}
    </dl>
    ${game.disclosures.map((line) => html`<p>${line}</p>`)}`;
}

export function LobbyFairPlay({ lobby, onClose }) {
  const people = [...lobby.people, ...lobby.line, ...lobby.watchers];
  return html`<${Dialog} title="Fair play" onClose=${onClose}>
    <p>A name is only a label. Its key's fingerprint is what stays the same from one game to the next.</p>
    <${Players} game=${{ people, disclosures: lobby.disclosures }} />
  <//>`;
}

export function Checks({ checks }) {
  return html`<h3>Checked again afterwards</h3>
    <ul class="basics">${checks.map((check) => html`<li>${check}</li>`)}</ul>`;
}

export function FairPlay({ seat, onClose }) {
  const { game, status, end } = seat;
  return html`<${Dialog} title="Fair play" onClose=${onClose}>
    ${seat.warnings.map((warning) => html`<p class="banner">${warning}</p>`)}
    <p>
      Every player shuffled, and nobody can see the pond or a hand on another computer. Each ask, answer and draw
      comes with a proof, which ${seat.owner ? `${seat.owner}'s` : "this"} computer checks before it shows the move. A lie stops
      the game, and names whoever signed it.
    </p>
    ${
      end
        ? html`<p><b>${end.verdict_words}</b></p><${Checks} checks=${end.checks} />`
        : html`<p><b>${status.round} rounds checked so far.</b></p>`
    }
    <h3>Table words</h3>
    <p><${TableWords} words=${game.words} /></p>
    <p>They are the same on every screen only if you are all in the same game. Among strangers, read them aloud.</p>
    <${Players} game=${game} />
    ${seat.owner && html`<p>${seat.owner}'s computer can see your hand, with no changed program.</p>`}
    ${(seat.owner || game.disclosures.length > 0) && html`<${OpenWifi} />`}
  <//>`;
}
