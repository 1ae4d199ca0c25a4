// @ts-check
// §7, The audit: one record, taken in twice.
import { need } from "../refusal.js";
import { countChecks } from "../report/checked.js";
import { digestOf, placeKey } from "../wire/messages.js";
import { readRecord } from "../wire/record.js";
import { Log } from "./log.js";
import { openings } from "./openings.js";
import { PROOFS } from "./proofs.js";

/** @typedef {ReturnType<typeof auditRecord>} Audited */

/**
 * Refuses a record that is damaged.
 * @param {Uint8Array} bytes
 * @param {(fraction: number) => void} onProgress
 */
export function auditRecord(bytes, onProgress) {
  const { terms, messages } = readRecord(bytes, (fraction) => onProgress(0.15 * fraction));

  const log = new Log(terms, PROOFS);
  let unkept = "";
  for (const [i, message] of messages.entries()) {
    onProgress(0.15 + (0.7 * i) / messages.length);
    const refusal = log.take(message);
    if (refusal) unkept ||= `No player would have kept message ${i + 1}: ${refusal.message}`;
  }

  const { table, spoken } = log.open;
  const isOpened = [...table.keys.keys()].every((identity) => log.seeds.has(identity));
  const opened = new Log(terms, openings(log.seeds, isOpened));
  for (const [i, message] of messages.entries()) {
    onProgress(0.85 + (0.15 * i) / messages.length);
    if (opened.open.table.round > table.round) break;
    opened.take(message);
  }

  // Of two convictions of one player, that of the proofs pass is given.
  const convictions = new Map([...opened.convictions, ...log.convictions]);
  need(convictions.size > 0 || unkept === "", unkept);
  return {
    digest: digestOf(bytes),
    terms,
    table,
    chain: log.chain.map(({ table, notes, replaced }) => ({ table, notes, replaced: replaced?.table })),
    awaited: table.speakers.filter(({ identity }) => !spoken.has(identity)),
    entries: log.entries.map((entry) => {
      const { author, chapter, round, digest } = entry;
      return { author, chapter, round, digest, place: placeKey(entry) };
    }),
    dropNotes: log.dropNotes,
    stops: [...log.stops.values()],
    playedBy: log.playedBy,
    seeds: log.seeds,
    signers: log.signers,
    authors: new Set(messages.map(({ author }) => author)),
    convictions,
    isOpened,
    checked: countChecks(messages.length, log, opened, isOpened),
  };
}
