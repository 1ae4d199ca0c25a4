// @ts-check
// The choice of this screen's language.

import { html } from "../../vendor/preact-htm.js";
import { languages, t } from "../words/labels.js";

/** @import { Connection } from "../link/connection.js" */

/** Each is named in itself, so that it can be found from any other. @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/** @param {{ client: Connection }} props */
export function LanguageChoice({ client }) {
  return html`<label class="field">
    <span>${t("Language")}</span>
    <select value=${client.chosenLanguage}
      onChange=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => client.chooseLanguage(target.value)}>
      <option value="">${t("As the browser")}</option>
      ${languages().map((code) => html`<option value=${code} lang=${code}>${ownName(code)}</option>`)}
    </select>
  </label>`;
}
