// @ts-check
// This computer's games, to replay, to save or to go back into.

import { html, useState } from "../../vendor/preact-htm.js";
import { base } from "../link/connection.js";
import { Opener } from "../records/opener.js";
import { isSound } from "../table/results.js";
import { Icon } from "../widgets.js";
import { apart, dotted, language, listed, t, tn } from "../words/labels.js";

/**
 * @import { PastGameJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 */

const GAMES_SHOWN = 5;

/** @param {string} verdict */
const verdictWords = (verdict) =>
  isSound(verdict)
    ? t("checked")
    : { cheated: t("a cheat was caught"), incomplete: t("stopped early") }[verdict];

/** @param {PastGameJson} game */
function outcome({ winners, basis, is_unfinished }) {
  const slots = { names: listed(winners) };
  if (!winners.length) return is_unfinished ? t("unfinished") : t("no result");
  return basis === "forfeit"
    ? tn("{names} won by forfeit", "{names} won by forfeit", winners.length, slots)
    : tn("{names} won", "{names} won", winners.length, slots);
}

/** @param {PastGameJson} game */
function particulars(game) {
  const started = new Date(game.started).toLocaleString(
    navigator.languages.find((tag) => tag.startsWith(language())) ?? language(),
    { dateStyle: "medium", timeStyle: "short" },
  );
  return dotted([
    started,
    game.seats.map(apart).join(", "),
    !game.is_unfinished && verdictWords(game.verdict),
  ]);
}

/** @param {{ games: PastGameJson[], send: Connection["send"] }} props */
export function PastGames({ games, send }) {
  const [showsAll, showAll] = useState(false);
  /** @param {PastGameJson} game */
  const entry = (game) => html`<li key=${game.key}>
    <span class="avatar"><${Icon} name=${isSound(game.verdict) ? "shield" : "warning"} /></span>
    <span class="names"><b>${game.title}: ${outcome(game)}</b><small>${particulars(game)}</small></span>
    <span class="actions">
      ${game.can_resume && html`<button onClick=${() => send({ move: "resume", game: game.key })}>${game.is_unfinished ? t("Go back in") : t("Tell the others")}</button>`}
      ${game.has_record && !game.is_unfinished && html`<a class="button" href=${`#replay/${game.key}`}>${t("Replay")}</a>`}
      ${
        game.has_record &&
        html`<a class="button tool" href=${`${base}/records/${game.key}`} download aria-label=${t("Save the record")}
          title=${t("Save the record")}><${Icon} name="save" /></a>`
      }
    </span>
  </li>`;
  return html`<section class="panel">
    <div class="panel-head"><h2>${t("Past games")}</h2><${Opener} /></div>
    ${
      games.length
        ? html`<ul class="roster">${(showsAll ? games : games.slice(0, GAMES_SHOWN)).map(entry)}</ul>`
        : html`<p class="muted">${t("Every game that you play is kept here, to replay and to check.")}</p>`
    }
    ${!showsAll && games.length > GAMES_SHOWN && html`<button class="quiet" onClick=${() => showAll(true)}>${t("Show all {count}", { count: games.length })}</button>`}
  </section>`;
}
