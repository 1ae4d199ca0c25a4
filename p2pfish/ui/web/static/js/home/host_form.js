// @ts-check
// The form for a new table. It begins as the last one was sent.

import { html } from "../../vendor/preact-htm.js";
import { useDraft } from "../shell/drafts.js";
import { Check, Choice, Field, Icon, submitting, Title } from "../widgets.js";
import { t } from "../words/labels.js";
import { ClockChoice, FacesChoice, HouseRules, LevelChoice, Presets, presetsOf } from "./house_rules.js";

/**
 * @import { HomeJson, PresetJson, TableForm } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 */

/** @param {PresetJson} preset @returns {TableForm} */
export const formOf = ({ name, game, seats, bots, level, values, faces }) => ({
  preset: name,
  game,
  seats,
  bots,
  faces,
  level,
  values,
});

/** @param {{ home: HomeJson, name: string, send: Connection["send"] }} props */
export function HostForm({ home, name, send }) {
  const last = home.last_table;
  const presets = presetsOf(home.games);
  const isUsable =
    presets.some(({ name }) => name === last?.preset) &&
    home.games.some((kind) => kind.name === last?.game && kind.sizes.some(([n]) => n === last.seats));
  const [form, setForm, forget] = useDraft("table", last && isUsable ? last : formOf(presets[0]));
  const game = home.games.find((kind) => kind.name === form.game) ?? home.games[0];
  /** @param {Partial<TableForm>} changes */
  const change = (changes) => setForm({ ...form, ...changes });
  /** @param {keyof TableForm} field */
  const setting = (field) => (/** @type {unknown} */ value) => change({ [field]: value });
  const open = async () => (await send({ move: "host", name, form, is_remembered: true })) || forget(form);
  return html`<form class="panel host-form" onSubmit=${submitting(open)}>
    <${Title}>${t("Host a table")}<//>
    <${Presets} games=${home.games} value=${form.preset} onPick=${(/** @type {PresetJson} */ preset) => change(formOf(preset))} />
    <div class="row">
      <${Choice} legend=${t("Seats")} options=${game.sizes.map(([seats]) => [seats, seats])} value=${form.seats}
        onPick=${(/** @type {number} */ seats) => change({ seats, bots: Math.min(form.bots, seats - 1) })} />
      <${Choice} legend=${t("Bots among them")} options=${Array.from({ length: form.seats }, (_, bots) => [bots, bots])}
        value=${form.bots} onPick=${setting("bots")} />
      <${LevelChoice} value=${form.level} onPick=${setting("level")} />
    </div>
    <${HouseRules} game=${game} seats=${form.seats} values=${form.values} onChange=${setting("values")}>
      ${game.has_faces && html`<${FacesChoice} value=${form.faces ?? "cards"} onPick=${setting("faces")} />`}
      <${ClockChoice} value=${form.clock ?? 0} onPick=${setting("clock")} />
      <${Check} label=${t("Hints and a notebook for everybody")} checked=${Boolean(form.allows_hints)} onPick=${setting("allows_hints")} />
      <${Check} label=${t("No watchers")} checked=${form.allows_watchers === false}
        onPick=${(/** @type {boolean} */ isShut) => change({ allows_watchers: !isShut })} />
    <//>
    <${Field} label=${t("The table's name")} maxlength="40" placeholder=${t("{name}'s table", { name })} value=${form.table ?? ""}
      onText=${setting("table")} />
    <${Check} label=${t("Private")} about=${t("Only those to whom you read out a three-word code can join.")}
      checked=${Boolean(form.is_private)}
      onPick=${(/** @type {boolean} */ isPrivate) => change({ is_private: isPrivate, is_open: false })} />
    <${Check} label=${t("Let anybody in")} about=${t("Otherwise you are asked about somebody whom you haven't played.")}
      checked=${Boolean(form.is_open)}
      onPick=${(/** @type {boolean} */ isOpen) => change({ is_open: isOpen, is_private: false })} />
    <${Check} label=${t("No guests, and no bots but mine")} about=${t("For strangers: everybody plays on a computer of their own.")}
      checked=${form.allows_guests === false}
      onPick=${(/** @type {boolean} */ isStrict) => change({ allows_guests: !isStrict })} />
    <div class="actions">
      <a class="button" href="#"><${Icon} name="back" />${t("Back")}</a>
      <button class="primary">${t("Open the table")}</button>
    </div>
  </form>`;
}
