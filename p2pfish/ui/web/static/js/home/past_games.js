// @ts-check
// This computer's games, to replay, to save or to go back into.
import { html, useState } from "../../vendor/preact-htm.js";
import { base } from "../link/connection.js";
import { Opener } from "../records/opener.js";
import { isSound } from "../table/results.js";
import { Icon, listed } from "../widgets.js";

/**
 * @import { PastGameJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 */

const GAMES_SHOWN = 5;
/** @type {Record<string, string>} */
const VERDICTS = {
  opened: "checked",
  proved: "checked",
  cheated: "a cheat was caught",
  incomplete: "stopped early",
};

/** @param {PastGameJson} game */
function outcome({ winners, basis, is_unfinished }) {
  if (winners.length) return `${listed(winners)} won${basis === "forfeit" ? " by forfeit" : ""}`;
  return is_unfinished ? "unfinished" : "no result";
}

/** @param {PastGameJson} game */
function particulars(game) {
  const started = new Date(game.started).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return [started, game.seats.join(", "), !game.is_unfinished && VERDICTS[game.verdict]]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{ games: PastGameJson[], send: Connection["send"] }} props */
export function PastGames({ games, send }) {
  const [showsAll, showAll] = useState(false);
  /** @param {PastGameJson} game */
  const entry = (game) => html`<li key=${game.key}>
    <span class="avatar"><${Icon} name=${isSound(game.verdict) ? "shield" : "warning"} /></span>
    <span class="names"><b>${game.title}: ${outcome(game)}</b><small>${particulars(game)}</small></span>
    <span class="actions">
      ${game.can_resume && html`<button onClick=${() => send({ move: "resume", game: game.key })}>${game.is_unfinished ? "Go back in" : "Tell the others"}</button>`}
      ${game.has_record && !game.is_unfinished && html`<a class="button" href=${`#replay/${game.key}`}>Replay</a>`}
      ${
        game.has_record &&
        html`<a class="button tool" href=${`${base}/records/${game.key}`} download aria-label="Save the record"
          title="Save the record"><${Icon} name="save" /></a>`
      }
    </span>
  </li>`;
  return html`<section class="panel">
    <div class="panel-head"><h2>Past games</h2><${Opener} /></div>
    ${
      games.length
        ? html`<ul class="roster">${(showsAll ? games : games.slice(0, GAMES_SHOWN)).map(entry)}</ul>`
        : html`<p class="muted">Every game that you play is kept here, to replay and to check.</p>`
    }
    ${!showsAll && games.length > GAMES_SHOWN && html`<button class="quiet" onClick=${() => showAll(true)}>Show all ${games.length}</button>`}
  </section>`;
}
