// @ts-check
// §7, The ruling: who won.
import { canGoOnWithout } from "../table/chapters.js";
import { playerIn } from "../table/table.js";

/**
 * @typedef {import("../table/table.js").Table} Table
 * @typedef {import("./tree.js").Node} Node
 * @typedef {import("./ruling.js").Evidence} Evidence
 * @typedef {number[]} Side its seats
 * @typedef {"played" | "decided" | "forfeit"} Basis
 */

/**
 * @param {Node[]} chain
 * @param {Evidence} evidence
 * @returns {{ seats: number[], basis: Basis | null }}
 */
export function whoWon(chain, evidence) {
  const tables = chain.map(({ table }) => table);
  const end = tables.length - 1;
  const last = tables[end];
  const cheats = evidence.cheats.filter((person) => !last.without.includes(person));

  const byTheRules = last.step.kind === "over" ? last.game.winners() : [];
  const decidedAt = tables.findIndex((table) => decidedSides(table).length > 0);
  const [earnedAt, ahead] = decidedAt < 0 ? [end, byTheRules] : [decidedAt, decidedSides(tables[decidedAt])];
  const earned = ahead.filter((side) => !cost(cheats, side, last)).flat();

  const forfeit = forfeitAt(chain, earned.length > 0 ? earnedAt - 1 : end, cheats, evidence);
  const isForfeit = forfeit !== undefined && forfeit.join() !== earned.join();
  const ifEarned = ahead.join() === byTheRules.join() ? "played" : "decided";

  const seats = (isForfeit ? forfeit : earned).filter((seat) => {
    const { identity, runner } = playerIn(last, seat);
    return !evidence.convicted.has(identity) && evidence.signers.has(runner);
  });
  if (seats.length === 0) return { seats, basis: null };
  return { seats, basis: isForfeit ? "forfeit" : ifEarned };
}

/**
 * The side that can no longer be caught, if there is one.
 * @param {Table} table
 */
function decidedSides({ game }) {
  const sides = game.sides();
  const left = game.leftToScore();
  /** @param {Side} side */
  const score = ([seat]) => game.scores[seat];
  return sides.filter((side) => sides.every((other) => other === side || score(side) > score(other) + left));
}

/** @type {(people: string[], side: Side, table: Table) => boolean} */
const runAll = (people, side, table) => side.every((seat) => people.includes(playerIn(table, seat).runner));

/** @type {(people: string[], side: Side, table: Table) => boolean} */
const cost = (people, side, table) =>
  side.some((seat) => people.includes(playerIn(table, seat).identity)) || runAll(people, side, table);

/**
 * The side that wins by forfeit at one place of the chain, if one does.
 * @param {Node[]} chain
 * @param {number} at
 * @param {string[]} cheats
 * @param {Evidence} evidence
 */
function forfeitAt(chain, at, cheats, evidence) {
  const { table } = chain[at];
  if (table.terms.game === "fish" && table.words.length === 0) return undefined;

  /** @param {string[]} quitters */
  const soleSide = (quitters) => {
    const gone = [...table.without, ...quitters];
    const offenders = canGoOnWithout(table, gone) ? cheats : [...cheats, ...quitters];
    const left = table.game
      .sides()
      .filter((side) => !cost(offenders, side, table) && !runAll([...cheats, ...gone], side, table));
    // With no offender a majority of the roster remains, and so two sides do.
    return left.length === 1 ? left[0] : undefined;
  };

  const quits = quitsAlong(chain, evidence).filter(({ author }) => !table.without.includes(author));
  const quitters = quits.filter(({ isVoid, depth }) => !isVoid && depth <= at).map(({ author }) => author);
  const doubtful = quits.filter(({ isVoid }) => isVoid).map(({ author }) => author);
  const side = soleSide(quitters);
  return soleSide([...quitters, ...doubtful]) ? side : undefined;
}

/**
 * The people's quits, each with how far down the chain its place is.
 * @param {Node[]} chain
 * @param {Evidence} evidence
 */
function quitsAlong(chain, { quits, entries }) {
  /** @type {Map<string | null, number>} */
  const depths = new Map(chain.map(({ key }, depth) => [key, depth]));
  const lastEntries = new Map();
  for (const { author, place } of entries) {
    lastEntries.set(author, Math.max(lastEntries.get(author) ?? -1, depths.get(place) ?? -1));
  }
  return quits.map(({ author, place }) => {
    const depth = depths.get(place) ?? -1;
    return { author, depth, isVoid: !chain[depth]?.table.game.isDealt || lastEntries.get(author) > depth };
  });
}
