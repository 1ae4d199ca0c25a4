// @ts-check
// §6, Agreeing: when drop notes begin a chapter.
import { bytesToHex } from "@noble/hashes/utils.js";
import { hash } from "../crypto/hashes.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("../log/notes.js").DropNote} DropNote
 */

/** @type {(set: string[], part: string[]) => boolean} */
export const holdsAll = (set, part) => part.every((person) => set.includes(person));

/** @type {(set: string[], part: string[]) => boolean} */
export const properlyContains = (set, part) => set.length > part.length && holdsAll(set, part);

/**
 * Of two notes by one author.
 * @type {(a: DropNote, b: DropNote) => boolean}
 */
export const ruleEachOtherOut = (a, b) =>
  a.digest !== b.digest && !properlyContains(a.set, b.set) && !properlyContains(b.set, a.set);

/** @type {(table: Table, set: string[]) => boolean} */
export function canGoOnWithout({ terms, game, step }, set) {
  const remaining = terms.roster.filter(({ runner }) => !set.includes(runner));
  return 2 * remaining.length > terms.roster.length && game.isDealt && step.kind !== "over";
}

/**
 * The first place of the chapter that these notes begin at a table, if they begin one.
 * @param {Table} table
 * @param {DropNote[]} held no two of which rule each other out
 * @param {(round: number) => string | undefined} previousAt along the chain that ends at the table
 * @returns {{ table: Table, notes: DropNote[] } | undefined}
 */
export function chapterAt(table, held, previousAt) {
  const onChain = held.filter((note) => previousAt(note.round) === note.previous);
  const largestFirst = onChain.map(({ set }) => set).sort((a, b) => b.length - a.length);
  for (const set of largestFirst) {
    if (!properlyContains(set, table.without) || !canGoOnWithout(table, set)) continue;
    const speakers = table.members.filter(({ runner }) => !set.includes(runner));
    const notes = speakers.flatMap(({ identity }) =>
      onChain.filter((note) => note.author === identity && note.set.join() === set.join()),
    );
    if (notes.length < speakers.length || !notes.some((note) => note.round === table.round)) continue;
    const chapter = bytesToHex(hash("chapter", ...notes.map(({ bytes }) => bytes)));
    const base = table.base ?? table;
    return { table: { ...base, base, chapter, without: set, step: { kind: "open" }, speakers }, notes };
  }
}
