// Reads the vectors' records, and puts records together.
import { readFileSync } from "node:fs";
import { examine, reports } from "../core/audit.js";

export const VECTORS = new URL("../../vectors/", import.meta.url);

export const vectors = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, VECTORS), "utf8"));

export const fileOf = (game) => readFileSync(new URL(`${game}.p2pfish`, VECTORS));

const HEAD = Buffer.from("p2pfish record\n\0\x01");

export function u32(n) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(n);
  return bytes;
}

/** The terms, and then the signed messages. */
export function itemsOf(game) {
  const bytes = fileOf(game);
  const items = [];
  for (let at = HEAD.length + 4; at < bytes.length; at += 4 + items.at(-1).length) {
    items.push(bytes.subarray(at + 4, at + 4 + bytes.readUInt32BE(at)));
  }
  return items;
}

export const recordOf = (items) =>
  Buffer.concat([HEAD, u32(items.length), ...items.flatMap((item) => [u32(item.length), item])]);

/** A record as the vectors write one. */
export const caseRecord = ({ game, keep, then }) =>
  recordOf([...itemsOf(game).slice(0, 1 + keep), ...then.map((text) => Buffer.from(text, "base64"))]);

export const auditAll = (records) => reports(records.map((bytes) => examine(bytes)));

export const audit = (bytes) => auditAll([bytes])[0];

export const namesOf = (report, seats = []) => seats.map((seat) => report.seats[seat]).sort();

/** The ruling of several reports, in sorted names. */
export function rulingOf(all) {
  const [report] = all;
  const names = (seats) => namesOf(report, seats);
  return {
    verdicts: all.map(({ verdict }) => verdict),
    winners: names(report.winners),
    basis: report.basis ?? null,
    culprits: [...new Set(all.flatMap(({ culprits = [] }) => culprits.map(({ name }) => name)))].sort(),
    quit: names(report.quit),
    dropped_by: names(report.dropped_by),
  };
}
