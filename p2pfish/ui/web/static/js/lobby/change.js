// @ts-check
// The host's form for the next game: which, for how many, and by what rules.

import { html, useState } from "../../vendor/preact-htm.js";
import { ClockChoice, FacesChoice, HouseRules, needsOf, Presets } from "../home/house_rules.js";
import { Choice, Dialog, submitting } from "../widgets.js";
import { t } from "../words/labels.js";

/**
 * @import { KindJson, PresetJson } from "../contract.js"
 * @import { InLobby } from "./seats.js"
 */

/** @param {InLobby & { games: KindJson[], onClose: () => void }} props */
export function ChangeGame({ lobby, games, send, onClose }) {
  /** @param {string} name */
  const kindOf = (name) => games.find((other) => other.name === name) ?? games[0];
  const { game, clock, rules } = lobby;
  const chosen = Object.entries(lobby.values).filter(
    ([option]) => !(option in needsOf(kindOf(game), rules.seats)),
  );
  const [plan, setPlan] = useState({
    game,
    seats: rules.seats,
    values: Object.fromEntries(chosen),
    clock,
    faces: lobby.style.faces,
    preset: /** @type {string | undefined} */ (undefined),
  });
  const kind = kindOf(plan.game);
  /** Another game gets the smallest table that seats everybody, or else the largest. @param {PresetJson} preset */
  const setPreset = ({ name: picked, game: name, values, faces }) => {
    const [{ sizes }, wanted] = [kindOf(name), lobby.people.length + lobby.line.length];
    const [seats] = sizes.find(([size]) => size >= wanted) ?? sizes[sizes.length - 1];
    setPlan({
      ...plan,
      game: name,
      seats: name === plan.game ? plan.seats : seats,
      values,
      faces,
      preset: picked,
    });
  };
  const inForce = { ...plan.values, ...needsOf(kind, plan.seats) };
  const preset = kind.presets
    .filter(({ values }) => Object.entries(values).every(([option, value]) => inForce[option] === value))
    .pop();
  const change = async () => {
    const values = Object.entries(inForce).filter(([, value]) => value);
    const settings = values.map(([option, value]) => `${option}=${value}`);
    if (
      !(await send({
        move: "change",
        game: plan.game,
        seats: plan.seats,
        rules: settings,
        clock: plan.clock,
        faces: plan.faces,
        preset: plan.preset,
      }))
    )
      onClose();
  };
  return html`<${Dialog} title=${t("The next game")} onClose=${onClose}>
    <form class="host-form" onSubmit=${submitting(change)}>
      <${Presets} games=${games} value=${preset?.name} onPick=${setPreset} />
      <${Choice} legend=${t("Seats")} options=${kind.sizes.map(([seats]) => [seats, seats])} value=${plan.seats} 
        onPick=${(/** @type {number} */ seats) => setPlan({ ...plan, seats })} />
      <${ClockChoice} value=${plan.clock} onPick=${(/** @type {number} */ seconds) => setPlan({ ...plan, clock: seconds })} />
      <${HouseRules} game=${kind} seats=${plan.seats} values=${plan.values}
        onChange=${(/** @type {Record<string, string>} */ values) => setPlan({ ...plan, values })}>
        ${kind.has_faces && html`<${FacesChoice} value=${plan.faces} onPick=${(/** @type {typeof plan.faces} */ faces) => setPlan({ ...plan, faces })} />`}
      <//>
      <div class="actions"><button class="primary">${t("Change it")}</button></div>
    </form>
  <//>`;
}
