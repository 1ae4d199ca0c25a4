// @ts-check
// One ruling for each game, above its records. The page and the self-contained report both use it.

import { html, useLayoutEffect } from "../../vendor/preact-htm.js";
import { TableWords } from "../shell/about.js";
import { isSound } from "../table/results.js";
import { classes, Icon, Title } from "../widgets.js";
import { t, tn } from "../words/labels.js";
import { verdictLine } from "../words/nouns.js";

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
        ${seat.has_won && html` <${Icon} name="crown" /><span class="unseen">, ${t("a winner")}</span>`}
        ${seat.note && html` <small>${seat.note}</small>`}
      </span>
      <small><code>${seat.fingerprint}</code></small>
      ${
        substitute &&
        html`<small>${t("then {name}, {role}", { name: substitute.name, role: substitute.role })} <code>${substitute.fingerprint}</code></small>`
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
    return html`<a class="button" href=${href} aria-label=${t("Replay {file}", { file: file.name })} onClick=${remember}>${t("Replay")}</a>`;
  };
  return html`<ul class="files">
    ${files.map(
      (file) => html`<li key=${file.number}>
        <${Icon} name=${isSound(file.verdict) ? "shield" : "warning"} />
        <span class="names"><b><bdi>${file.name}</bdi></b><small>${verdictLine(file.verdict)}. ${file.words}</small></span>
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
      ${game.house_rules.length > 0 && html`<small>${t("House rules: {rules}", { rules: game.house_rules.join("; ") })}</small>`}
    </div>
    <ol class="placings">${game.seats.map((seat) => html`<${SeatRow} seat=${seat} />`)}</ol>
    ${game.reasons.map((reason) => html`<p>${reason}</p>`)}
    <${Warnings} warnings=${game.warnings} />
    ${game.words.map((words) => html`<p><small>${t("Table words")}</small> <${TableWords} words=${words} /></p>`)}
    <h3>${tn("From {count} record", "From {count} records", game.files.length)}</h3>
    <${Files} files=${game.files} linkTo=${linkTo} />
  </section>`;
}

/** @param {{ rulings: RulingsJson, linkTo: LinkTo, children?: View }} props `children` go in the bar. */
export function Rulings({ rulings, linkTo, children }) {
  const { games, damaged, faults } = rulings;
  useLayoutEffect(() => {
    document.title = `${t("Rulings")} · p2pfish`;
    const links = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".files a"));
    [...links].find((link) => link.getAttribute("href") === followed)?.focus();
  }, []);
  return html`<div class="rulings">
    <header class="bar">
      <${Title} kind="brand">${games.length ? tn("Rulings on {count} game", "Rulings on {count} games", games.length) : t("No rulings")}<//>
      ${children && html`<nav aria-label=${t("Rulings")}>${children}</nav>`}
    </header>
    <main>
      <${Warnings} warnings=${faults} />
      ${games.map((game) => html`<${Ruling} game=${game} linkTo=${linkTo} />`)}
      ${damaged.length > 0 && html`<section class="panel"><h2>${t("In no ruling")}</h2><${Files} files=${damaged} /></section>`}
    </main>
  </div>`;
}

/** @param {{ href: string }} props */
export function Back({ href }) {
  return html`<a class="button tool" href=${href} aria-label=${t("Back")}><${Icon} name="back" /><span>${t("Back")}</span></a>`;
}
