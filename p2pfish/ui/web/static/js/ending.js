// The end of a game: who won, the verdict, and what next.
import { html, useLayoutEffect, useRef } from "../vendor/preact-htm.js";
import { base } from "./connection.js";
import { Standings, Verdict } from "./results.js";

function headline({ end, you, game }) {
  if (end.verdict === "cheated") return "A cheat was caught";
  const winners = end.standings.filter((standing) => standing.has_won);
  if (!winners.length) return end.is_unconfirmed ? "The scores are unconfirmed" : "The game stopped early";
  if (end.is_draw) return "A draw";
  if (end.standings[you].has_won) return game.teams ? "Your team wins!" : "You win!";
  if (game.teams) return "The other team wins";
  return winners.length === 1 ? `${winners[0].name} wins` : "The others share the win";
}

export function Ending({ seat, client }) {
  const { end } = seat;
  const { send, farewell } = client;
  const heading = useRef();
  useLayoutEffect(() => heading.current.focus({ preventScroll: true }), []);
  const hasWinners = end.standings.some((standing) => standing.has_won);
  return html`<section class="ending panel" aria-label="The result">
    <h2 ref=${heading} tabindex="-1">${headline(seat)}</h2>
    ${(end.dropped || hasWinners) && html`<p>${end.dropped || end.result}</p>`}
    ${seat.game && html`<${Standings} standings=${end.standings} game=${seat.game} />`}
    <${Verdict} findings=${end} />
    ${end.unaware && !seat.owner && html`<p>${end.unaware}</p>`}
    ${
      farewell || seat.owner
        ? html`<small role="status">${farewell ?? `${seat.owner}'s computer has the record. Keep this page open for a rematch.`}</small>`
        : html`<div class="actions">
          <button class="primary" onClick=${() => send({ do: "rematch" })}>Rematch</button>
          <a class="button" href=${`#replay/${seat.record}`}>Replay</a>
          <a class="button" href=${`${base}/records/${seat.record}`} download>Save the record</a>
          <button onClick=${() => send({ do: "leave" })}>Home</button>
        </div>`
    }
  </section>`;
}
