// @ts-check
// One ruling for each game, above its records. The page and the self-contained report both use it.
import { html, useLayoutEffect } from "../../vendor/preact-htm.js";
import { TableWords } from "../about.js";
import { isSound } from "../table/results.js";
import { classes, counted, Icon, Title } from "../widgets.js";

/**
 * @import { View } from "../../vendor/preact-htm.js"
 * @import { FileJson, RuledSeatJson, RulingJson, RulingsJson } from "../contract.js"
 * @typedef {(number: number) => string} LinkTo The address of a record's replay.
 */

/** The link that was last followed, so that coming back from a replay doesn't lose the place. */
let followed = "";

/** @param {{ warnings?: string[] }} props */
export function Warnings({ warnings = [] }) {
  return warnings.map((text) => html`<p class="banner"><${Icon} name="warning" /><span>${text}</span></p>`);
}

/** @param {{ seat: RuledSeatJson }} props */
function SeatRow({ seat }) {
  const { substitute } = seat;
  return html`<li class=${classes(seat.has_won && "won")}>
    <span class="names">
      <span>
        <bdi>${seat.name}</bdi>
        ${seat.has_won && html` <${Icon} name="crown" /><span class="unseen">, a winner</span>`}
        ${seat.note && html` <small>${seat.note}</small>`}
      </span>
      <small><code>${seat.fingerprint}</code></small>
      ${
        substitute &&
        html`<small>then ${substitute.name}, ${substitute.role} <code>${substitute.fingerprint}</code></small>`
      }
    </span>
    <b>${seat.score}</b>
  </li>`;
}

/** @param {{ files: FileJson[], linkTo?: LinkTo }} props */
function Files({ files, linkTo }) {
  /** @param {FileJson} file @param {string} href */
  const link = (file, href) => {
    const remember = () => {
      followed = href;
    };
    return html`<a class="button" href=${href} aria-label=${`Replay ${file.name}`} onClick=${remember}>Replay</a>`;
  };
  return html`<ul class="files">
    ${files.map(
      (file) => html`<li key=${file.number}>
        <${Icon} name=${isSound(file.verdict) ? "shield" : "warning"} />
        <span class="names"><b>${file.name}</b><small>Verdict: ${file.verdict}. ${file.words}</small></span>
        ${linkTo && link(file, linkTo(file.number))}
      </li>`,
    )}
  </ul>`;
}

/** @param {{ game: RulingJson, linkTo: LinkTo }} props */
function Ruling({ game, linkTo }) {
  return html`<section class="panel ruling">
    <div>
      <h2>${game.headline}</h2>
      ${game.house_rules.length > 0 && html`<small>House rules: ${game.house_rules.join("; ")}</small>`}
    </div>
    <ol class="placings">${game.seats.map((seat) => html`<${SeatRow} seat=${seat} />`)}</ol>
    ${game.reasons.map((reason) => html`<p>${reason}</p>`)}
    <${Warnings} warnings=${game.warnings} />
    ${game.words.map((words) => html`<p><small>Table words</small> <${TableWords} words=${words} /></p>`)}
    <h3>From ${counted(game.files.length, "record")}</h3>
    <${Files} files=${game.files} linkTo=${linkTo} />
  </section>`;
}

/** @param {{ rulings: RulingsJson, linkTo: LinkTo, children?: View }} props `children` go in the bar. */
export function Rulings({ rulings, linkTo, children }) {
  const { games, damaged, faults } = rulings;
  useLayoutEffect(() => {
    document.title = "Rulings · p2pfish";
    const links = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".files a"));
    [...links].find((link) => link.getAttribute("href") === followed)?.focus();
  }, []);
  return html`<div class="rulings">
    <header class="bar">
      <${Title} kind="brand">${games.length ? `Rulings on ${counted(games.length, "game")}` : "No rulings"}<//>
      ${children && html`<nav aria-label="Rulings">${children}</nav>`}
    </header>
    <main>
      <${Warnings} warnings=${faults} />
      ${games.map((game) => html`<${Ruling} game=${game} linkTo=${linkTo} />`)}
      ${damaged.length > 0 && html`<section class="panel"><h2>In no ruling</h2><${Files} files=${damaged} /></section>`}
    </main>
  </div>`;
}

/** @param {{ href: string }} props */
export function Back({ href }) {
  return html`<a class="button tool" href=${href} aria-label="Back"><${Icon} name="back" /><span>Back</span></a>`;
}
