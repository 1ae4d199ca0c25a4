// @ts-check
// The host's form for the next game: which, for how many, and by what rules.
import { html, useState } from "../../vendor/preact-htm.js";
import { ClockChoice, HouseRules, settingsOf } from "../host.js";
import { Choice, Dialog, submitting } from "../widgets.js";

/**
 * @import { KindJson } from "../contract.js"
 * @import { InLobby } from "./seats.js"
 */

/** @param {InLobby & { games: KindJson[], onClose: () => void }} props */
export function ChangeGame({ lobby, games, send, onClose }) {
  const { game, values, clock } = lobby;
  const [plan, setPlan] = useState({ game, seats: lobby.rules.seats, values, clock });
  const kind = games.find(({ name }) => name === plan.game) ?? games[0];
  /** @param {string} name The smallest table that seats everybody, or else the largest. */
  const setGame = (name) => {
    const { sizes } = games.find((other) => other.name === name) ?? kind;
    const wanted = lobby.people.length + lobby.line.length;
    const [seats, needs] = sizes.find(([size]) => size >= wanted) ?? sizes[sizes.length - 1];
    setPlan({ ...plan, game: name, seats, values: needs });
  };
  /** @param {number} seats */
  const setSeats = (seats) => {
    const needsOf = (/** @type {number} */ count) => kind.sizes.find(([size]) => size === count)?.[1] ?? {};
    const chosen = Object.entries(plan.values).filter(([option]) => !(option in needsOf(plan.seats)));
    setPlan({ ...plan, seats, values: { ...Object.fromEntries(chosen), ...needsOf(seats) } });
  };
  const change = () => {
    send({
      move: "change",
      game: plan.game,
      seats: plan.seats,
      rules: settingsOf(plan.values),
      clock: plan.clock,
    });
    onClose();
  };
  return html`<${Dialog} title="The next game" onClose=${onClose}>
    <form class="host-form" onSubmit=${submitting(change)}>
      <${Choice} legend="Game" options=${games.map(({ name, title }) => [name, title])} value=${plan.game} onPick=${setGame} />
      <${Choice} legend="Seats" options=${kind.sizes.map(([seats]) => [seats, seats])} value=${plan.seats} onPick=${setSeats} />
      <${ClockChoice} value=${plan.clock} onPick=${(/** @type {number} */ seconds) => setPlan({ ...plan, clock: seconds })} />
      <${HouseRules} game=${kind} values=${plan.values}
        onChange=${(/** @type {Record<string, string>} */ chosen) => setPlan({ ...plan, values: chosen })} />
      <div class="actions"><button class="primary">Change it</button></div>
    </form>
  <//>`;
}
