// @ts-check
// The verifier's interface: `examine` each record, and then ask for the `reports` of them all.
import { auditRecord } from "./log/passes.js";
import { attempt, Refusal } from "./refusal.js";
import { eventsOf } from "./report/events.js";
import { reportOf } from "./report/report.js";
import { rule } from "./ruling/ruling.js";

export { beginsAsRecord, MAX_RECORD_BYTES } from "./wire/record.js";

/**
 * @typedef {import("./report/report.js").Report} Report
 * @typedef {import("./report/report.js").GameReport} GameReport
 * @typedef {import("./report/report.js").DamagedReport} DamagedReport
 * @typedef {DamagedReport | SoundFinding} Finding
 *
 * @typedef {object} SoundFinding
 * @property {import("./log/passes.js").Audited} record
 * @property {import("./rules/game.js").Event[]} events
 * @property {boolean} isOver whether the chain that counts reaches the end, in this record alone
 */

/**
 * One record's own findings. Bad bytes give a finding too.
 * @param {Uint8Array} bytes
 * @param {(fraction: number) => void} onProgress
 * @returns {Finding}
 */
export function examine(bytes, onProgress = () => {}) {
  const record = attempt(() => auditRecord(bytes, onProgress));
  onProgress(1);
  if (record instanceof Refusal)
    return { verdict: "damaged", reason: `${record.message}.`, superseded: false };
  return { record, events: eventsOf(record), isOver: rule([record]).last.step.kind === "over" };
}

/**
 * A report for each finding, in order. Those of one game share a ruling.
 * @param {Finding[]} findings
 * @returns {Report[]}
 */
export function reports(findings) {
  const records = findings.flatMap((finding) => ("record" in finding ? [finding.record] : []));
  /** @type {Map<string, import("./ruling/ruling.js").Ruling>} */
  const rulings = new Map();
  return findings.map((finding) => {
    if (!("record" in finding)) return { ...finding };
    const { id } = finding.record.terms;
    const ruling = rulings.get(id) ?? rule(records.filter(({ terms }) => terms.id === id));
    rulings.set(id, ruling);
    // A copy, since the memos share its parts.
    return JSON.parse(JSON.stringify(reportOf(finding, ruling)));
  });
}
