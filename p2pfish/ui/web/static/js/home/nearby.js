// @ts-check
// The tables on this network, and joining one by its address.
import { html } from "../../vendor/preact-htm.js";
import { useDraft } from "../shell/drafts.js";
import { counted, Field, Icon, useSettled } from "../widgets.js";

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
  if (free) return counted(free, "free seat");
  return kept ? "keeping a seat for somebody" : has_line ? "full: join to wait for a seat" : "full";
}

/** @param {{ table: SightingJson, join: Join }} props */
function NearbyTable({ table, join }) {
  const [code, setCode] = useDraft(`code ${table.address}`, "");
  const { rules, name } = table;
  const game =
    rules && `${rules.title} for ${rules.seats}: ${rules.house_rules.join("; ") || "standard rules"}.`;
  return html`<li>
    <span class="avatar"><${Icon} name=${table.trouble ? "warning" : table.is_private ? "lock" : "forward"} /></span>
    <span class="names"><b>${name}</b><small>${table.trouble || game || "Private: the host reads out its code."}</small></span>
    ${
      !table.trouble &&
      html`<form class="actions" onSubmit=${joining(join, table.address, table.is_private ? code : "")}>
      <small>${room(table)}</small>
      ${
        table.is_private &&
        html`<input aria-label=${`The code of ${name}`} placeholder="Three words" required autocomplete="off" ...${VERBATIM}
          value=${code} onInput=${(/** @type {{ target: HTMLInputElement }} */ { target }) => setCode(target.value)} />`
      }
      <button class="primary" disabled=${!table.free && !table.kept && !table.has_line} aria-label=${`Join ${name}`}>Join</button>
      ${table.allows_watchers && !table.free && html`<button value="watch" aria-label=${`Watch ${name}`}>Watch</button>`}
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
      <p>${trouble || (hasLooked ? "No table in sight yet. Still looking…" : "Looking for tables…")}</p>
      ${
        (hasLooked || trouble) &&
        html`<small>
          One of you has to host. Be on the same Wi-Fi, not a guest network, with any VPN off. If it still doesn't show,
          join by the address on the host's screen, or run <code>p2pfish doctor</code>.
        </small>`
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
    <div class="panel-head"><h2>Tables nearby</h2><a class="button" href="#host"><${Icon} name="plus" />Host a table</a></div>
    <div aria-live="polite">
      ${
        home.tables.length
          ? html`<ul class="roster">${home.tables.map((table) => html`<${NearbyTable} key=${table.address} ...${{ table, join }} />`)}</ul>`
          : html`<${Searching} trouble=${home.trouble} />`
      }
    </div>
    <details open=${isOpen} onToggle=${(/** @type {{ target: HTMLDetailsElement }} */ { target }) => setOpen(target.open)}>
      <summary>Join by address</summary>
      <form class="row" onSubmit=${joining(join, address, code)}>
        <${Field} label="Address" placeholder="192.168.1.5:23474" required maxlength="300" ...${VERBATIM}
          value=${address} onText=${setAddress} />
        <${Field} label="Code, if it is private" maxlength="100" ...${VERBATIM} value=${code} onText=${setCode} />
        <button>Join</button>
        <button value="watch">Watch</button>
      </form>
    </details>
  </section>`;
}
