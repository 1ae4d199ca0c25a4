// @ts-check
// The tables on this network, and joining one by its address.

import { html } from "../../vendor/preact-htm.js";
import { useDraft } from "../shell/drafts.js";
import { Field, Icon, useSettled } from "../widgets.js";
import { rich, t, tn } from "../words/labels.js";
import { rulesWords } from "../words/nouns.js";

/**
 * @import { HomeJson, SightingJson } from "../contract.js"
 * @typedef {(address: string, code: string, watches: boolean) => unknown} Join
 */

const SEARCH_MS = 3000;
const VERBATIM = { autocapitalize: "none", autocorrect: "off", spellcheck: false };

/** @param {Join} join @param {string} address @param {string} code */
const joining = (join, address, code) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  join(address, code, event.submitter?.getAttribute("value") === "watch");
};

/** @param {SightingJson} table */
function room({ free, kept, has_line }) {
  if (free) return tn("{count} free seat", "{count} free seats", free);
  return kept ? t("keeping a seat for somebody") : has_line ? t("full: join to wait for a seat") : t("full");
}

/** @param {{ table: SightingJson, join: Join }} props */
function NearbyTable({ table, join }) {
  const [code, setCode] = useDraft(`code ${table.address}`, "");
  const { rules, name } = table;
  const game = rules && rulesWords(rules);
  return html`<li>
    <span class="avatar"><${Icon} name=${table.trouble ? "warning" : table.is_private ? "lock" : "forward"} /></span>
    <span class="names"><b><bdi>${name}</bdi></b><small>${table.trouble || game || t("Private: the host reads out its code.")}</small></span>
    ${
      !table.trouble &&
      html`<form class="actions" onSubmit=${joining(join, table.address, table.is_private ? code : "")}>
      <small>${room(table)}</small>
      ${
        table.is_private &&
        html`<input aria-label=${t("The code of {table}", { table: name })} placeholder=${t("Three words")} required autocomplete="off" ...${VERBATIM}
          value=${code} onInput=${(/** @type {{ target: HTMLInputElement }} */ { target }) => setCode(target.value)} />`
      }
      <button class="primary" disabled=${!table.free && !table.kept && !table.has_line} aria-label=${t("Join {table}", { table: name })}>${t("Join")}</button>
      ${table.allows_watchers && !table.free && html`<button value="watch" aria-label=${t("Watch {table}", { table: name })}>${t("Watch")}</button>`}
    </form>`
    }
  </li>`;
}

/** @param {{ trouble: string }} props */
function Searching({ trouble }) {
  const hasLooked = useSettled(true, SEARCH_MS, false);
  return html`<div class="searching">
    <span class="radar" aria-hidden="true" />
    <div>
      <p>${trouble || (hasLooked ? t("No table in sight yet. Still looking…") : t("Looking for tables…"))}</p>
      ${
        (hasLooked || trouble) &&
        html`<small>${rich("One of you has to host. Be on the same Wi-Fi, not a guest network, with any VPN off. If it still doesn't show, join by the address on the host's screen, or run {command}.", { command: html`<code>p2pfish doctor</code>` })}</small>`
      }
    </div>
  </div>`;
}

/** @param {{ home: HomeJson, join: Join }} props */
export function Nearby({ home, join }) {
  const [address, setAddress] = useDraft("address", "");
  const [code, setCode] = useDraft("code", "");
  const [isOpen, setOpen] = useDraft("by address", false);
  return html`<section class="panel nearby">
    <div class="panel-head"><h2>${t("Tables nearby")}</h2><a class="button" href="#host"><${Icon} name="plus" />${t("Host a table")}</a></div>
    <div aria-live="polite">
      ${
        home.tables.length
          ? html`<ul class="roster">${home.tables.map((table) => html`<${NearbyTable} key=${table.address} ...${{ table, join }} />`)}</ul>`
          : html`<${Searching} trouble=${home.trouble} />`
      }
    </div>
    <details open=${isOpen} onToggle=${(/** @type {{ target: HTMLDetailsElement }} */ { target }) => setOpen(target.open)}>
      <summary>${t("Join by address")}</summary>
      <form class="row" onSubmit=${joining(join, address, code)}>
        <${Field} label=${t("Address")} placeholder="192.168.1.5:23474" required maxlength="300" ...${VERBATIM}
          value=${address} onText=${setAddress} />
        <${Field} label=${t("Code, if it is private")} maxlength="100" ...${VERBATIM} value=${code} onText=${setCode} />
        <button>${t("Join")}</button>
        <button value="watch">${t("Watch")}</button>
      </form>
    </details>
  </section>`;
}
