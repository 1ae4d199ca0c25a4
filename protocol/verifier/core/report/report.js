// @ts-check
// The fields of `audit --json` (docs/json.md), and the verdict (§7).
import { fingerprint } from "../crypto/identity.js";
import { droppedPeople, holdsAll } from "../table/chapters.js";
import { playersOf, seatOf } from "../table/table.js";
import { byCodePoints } from "../wire/names.js";
import { isPerson } from "../wire/terms.js";
import { handoversOf } from "./handovers.js";

/**
 * @typedef {import("../wire/terms.js").Player} Player
 * @typedef {{ verdict: "damaged", reason: string, superseded: false }} DamagedReport
 * @typedef {DamagedReport | GameReport} Report
 *
 * @typedef {object} GameReport
 * @property {"cheated" | "incomplete" | "proved" | "opened"} verdict
 * @property {{ seat: number, name: string, round: number, reason: string }[]} culprits
 * @property {string} id
 * @property {"go-fish" | "fish"} game
 * @property {import("../wire/settings.js").Rules} rules
 * @property {string[]} seats
 * @property {string[]} fingerprints
 * @property {Player["kind"][]} kinds
 * @property {(string | null)[]} run_by
 * @property {string[]} words none before the toss
 * @property {import("../rules/game.js").Event[]} events
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {import("../ruling/winners.js").Basis | null} basis
 * @property {number[]} quit
 * @property {number[]} dropped
 * @property {number[]} dropped_by
 * @property {{ seat: number, name: string, fingerprint: string, kind: string, run_by: string | null }[]} substitutes
 * @property {import("./handovers.js").Handover[]} handovers
 * @property {number[]} unopened
 * @property {number[]} unsigned
 * @property {number[]} [awaited] only if `incomplete`
 * @property {import("../log/passes.js").Audited["checked"]} checked
 * @property {boolean} superseded it is `incomplete`, but its game's records together reach the end
 */

/**
 * @param {import("../audit.js").SoundFinding} finding
 * @param {import("../ruling/ruling.js").Ruling} ruling of all the records of its game
 * @returns {GameReport}
 */
export function reportOf({ record, events, isOver }, ruling) {
  const { terms, table, seeds, authors } = record;
  const { seating } = table;
  const players = playersOf(table);

  /** @param {string[]} identities */
  const seatsOf = (identities) =>
    [...new Set(identities.map((id) => seatOf(table, id)))].sort((a, b) => a - b);
  /** @type {(test: (player: Player) => boolean, among: Player[]) => number[]} */
  const seatsWhere = (test, among) => seatsOf(among.filter(test).map(({ identity }) => identity));
  /** @param {Player} player */
  const runBy = (player) =>
    isPerson(player) || !authors.has(player.runner) ? null : seating[seatOf(table, player.runner)].name;

  // A substitute may be known only from another record.
  const known = new Map([...ruling.players, ...players.map((p) => /** @type {const} */ ([p.identity, p]))]);
  const convictions = new Map([...ruling.compared, ...record.convictions]);
  const culprits = [...known.values()].flatMap(({ identity, seat, name }) => {
    const conviction = convictions.get(identity);
    return conviction ? [{ seat, name, ...conviction }] : [];
  });
  const verdict = verdictOf(culprits.length > 0, isOver, record.isOpened);
  const roster = players.slice(0, seating.length);
  const dropped = droppedPeople(terms.roster, record.dropNotes);
  const stopped = record.stops.map(({ author }) => known.get(author)?.runner ?? author);
  const awaited = holdsAll(dropped, stopped) ? seatsOf(record.awaited.map(({ identity }) => identity)) : [];
  const seeded = [...roster, ...table.substitutes.filter(({ identity }) => table.keys.has(identity))];

  return {
    verdict,
    culprits: culprits.sort((a, b) => a.seat - b.seat || byCodePoints(a.name, b.name)),
    id: terms.id,
    game: terms.game,
    rules: terms.rules,
    seats: seating.map(({ name }) => name),
    fingerprints: seating.map(({ identity }) => fingerprint(identity)),
    kinds: seating.map(({ kind }) => kind),
    run_by: seating.map(runBy),
    words: table.words,
    events,
    scores: table.game.scores,
    winners: seatsOf(ruling.winners),
    basis: ruling.basis,
    quit: seatsOf(ruling.quit),
    dropped: seatsWhere(({ runner }) => dropped.includes(runner), roster),
    dropped_by: seatsOf(ruling.droppedBy),
    substitutes: table.substitutes
      .filter(({ identity }) => authors.has(identity))
      .map((substitute) => {
        const { seat, name, identity, kind } = substitute;
        return { seat, name, fingerprint: fingerprint(identity), kind, run_by: runBy(substitute) };
      }),
    handovers: handoversOf(ruling),
    unopened: seatsWhere(({ identity }) => !seeds.has(identity), seeded),
    unsigned: seatsWhere(({ identity }) => !authors.has(identity), roster),
    ...(verdict === "incomplete" ? { awaited } : {}),
    checked: record.checked,
    superseded: verdict === "incomplete" && ruling.last.step.kind === "over",
  };
}

/** @type {(convicts: boolean, isOver: boolean, isOpened: boolean) => GameReport["verdict"]} */
function verdictOf(convicts, isOver, isOpened) {
  if (convicts) return "cheated";
  if (!isOver) return "incomplete";
  return isOpened ? "opened" : "proved";
}
