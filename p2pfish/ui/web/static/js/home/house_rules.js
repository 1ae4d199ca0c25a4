// @ts-check
// The choices that a host makes for a game. Its options all come as data.

import { html } from "../../vendor/preact-htm.js";
import { Choice, Field } from "../widgets.js";
import { t } from "../words/labels.js";
import { levelNames } from "../words/nouns.js";

/**
 * @import { View } from "../../vendor/preact-htm.js"
 * @import { KindJson, OptionJson, PresetJson } from "../contract.js"
 * @typedef {Record<string, string>} Values
 */

const CLOCKS = [0, 15, 30, 60];

/** The values that a table of this size must have. They are not the host's choice. @param {KindJson} game @param {number} seats */
export const needsOf = (game, seats) => game.sizes.find(([size]) => size === seats)?.[1] ?? {};

/** @param {KindJson[]} games */
export const presetsOf = (games) => games.flatMap(({ presets }) => presets);

/** @param {{ games: KindJson[], value: string | undefined, onPick: (preset: PresetJson) => void }} props */
export function Presets({ games, value, onPick }) {
  const presets = presetsOf(games);
  const options = presets.map(({ name, title }) => [name, title]);
  /** @param {string} picked */
  const pick = (picked) => onPick(presets.find(({ name }) => name === picked) ?? presets[0]);
  return html`<div class="presets">
    <${Choice} legend=${t("Game")} isLegendHidden options=${options} value=${value} onPick=${pick} />
    <small>${presets.find(({ name }) => name === value)?.about}</small>
  </div>`;
}

/** @param {{ value: string, onPick: (level: string) => void }} props */
export function LevelChoice({ value, onPick }) {
  return html`<${Choice} legend=${t("How well bots play")} options=${Object.entries(levelNames())} ...${{ value, onPick }} />`;
}

/** @param {{ value: string, onPick: (faces: string) => void }} props */
export function FacesChoice({ value, onPick }) {
  const options = Object.entries({ cards: t("Playing cards"), animals: t("Animals"), numbers: t("Numbers") });
  return html`<${Choice} legend=${t("Pictures on the cards")} ...${{ options, value, onPick }} />`;
}

/** @param {{ value: number, onPick: (seconds: number) => void }} props */
export function ClockChoice({ value, onPick }) {
  const options = [...new Set([...CLOCKS, value])].map((seconds) => [
    seconds,
    seconds ? t("{seconds} s", { seconds }) : t("None"),
  ]);
  return html`<${Choice} legend=${t("A clock for each move")} ...${{ options, value, onPick }} />`;
}

/** @param {{ option: OptionJson, value?: string, needed?: string, onPick: (value: string) => void }} props */
function Option({ option, value, needed, onPick }) {
  if (!option.values) {
    return html`<${Field} label=${`${option.title}: ${option.meaning}`} inputmode="numeric" maxlength="8"
      placeholder=${t("Usually {usual}", { usual: option.usual })} value=${value ?? ""} onText=${onPick} />`;
  }
  const options = option.values.filter(([offered]) => !needed || offered === needed);
  return html`<${Choice} legend=${option.title} options=${options} value=${needed ?? value ?? options[0][0]} onPick=${onPick} />`;
}

/** @param {{ game: KindJson, seats: number, values: Values, onChange: (values: Values) => void, children?: View }} props */
export function HouseRules({ game, seats, values, onChange, children }) {
  const chosen = Object.values(values).filter(Boolean).length;
  return html`<details>
    <summary>${chosen ? t("More rules ({count} chosen)", { count: chosen }) : t("More rules")}</summary>
    <div class="options">
      ${game.options.map(
        (
          option,
        ) => html`<${Option} key=${game.name + option.name} option=${option} value=${values[option.name]}
          needed=${needsOf(game, seats)[option.name]}
          onPick=${(/** @type {string} */ value) => onChange({ ...values, [option.name]: value })} />`,
      )}
      ${children}
    </div>
  </details>`;
}
