// @ts-check
// The records that the player has opened: their audit's progress, and then their rulings.

import { html, useEffect, useState } from "../../vendor/preact-htm.js";
import { base } from "../link/connection.js";
import { inLanguage, t, tn } from "../words/labels.js";
import { Back, Rulings } from "./rulings.js";

/** @import { AuditJson } from "../contract.js" */

/**
 * p2pfish holds its answer back for a moment while the audit runs, so this can be called in a loop.
 * @param {string} serial
 * @returns {Promise<AuditJson | { error: string }>}
 */
async function ask(serial) {
  try {
    const reply = await fetch(inLanguage(`${base}/opened/${encodeURIComponent(serial)}`));
    return reply.ok ? await reply.json() : { error: await reply.text() };
  } catch {
    return { error: t("There is no connection to p2pfish.") };
  }
}

/** @param {{ serial: string, Notice: Function }} props */
export function Opened({ serial, Notice }) {
  const [audit, setAudit] = useState(/** @type {AuditJson | { error: string } | null} */ (null));
  const linkTo = (/** @type {number} */ number) => `#replay/opened-${serial}-${number}`;
  useEffect(() => {
    let isShown = true;
    const follow = async () => {
      const latest = await ask(serial);
      if (!isShown) return;
      if ("error" in latest) return setAudit(latest);
      const isAlone = latest.count === 1 && latest.rulings?.faults.length === 0;
      if (isAlone) return location.replace(`#replay/opened-${serial}`);
      setAudit(latest);
      if (!latest.rulings) follow();
    };
    follow();
    return () => {
      isShown = false;
    };
  }, []);
  const back = html`<${Back} href="#" />`;
  if (audit && "error" in audit) return html`<${Notice} text=${audit.error}>${back}<//>`;
  if (audit?.rulings) return html`<${Rulings} rulings=${audit.rulings} linkTo=${linkTo}>${back}<//>`;
  return html`<${Notice} text=${audit ? tn("Checking {count} record…", "Checking {count} records…", audit.count) : t("Checking…")} isWaiting>
    <progress aria-label=${t("Checked so far")} max="100" value=${audit?.percent ?? 0} />${back}
  <//>`;
}
