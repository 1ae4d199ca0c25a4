// @ts-check
// §6, Agreeing: when drop notes drop somebody, and when they begin a chapter.
import { bytesToHex } from "@noble/hashes/utils.js";
import { hash } from "../crypto/hashes.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("../wire/terms.js").Player} Player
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

/** @type {(players: Player[], set: string[]) => Player[]} */
const remaining = (players, set) => players.filter(({ runner }) => !set.includes(runner));

/** @type {(roster: Player[], set: string[]) => boolean} */
const leavesMajority = (roster, set) => 2 * remaining(roster, set).length > roster.length;

/** @type {(table: Table, set: string[]) => boolean} */
export const canGoOnWithout = ({ terms, game, step }, set) =>
  leavesMajority(terms.roster, set) && game.isDealt && step.kind !== "over";

/**
 * Each set for which all these players who would remain have a note, with those notes in their order.
 * @param {Player[]} players
 * @param {DropNote[]} held
 */
function agreements(players, held) {
  const sets = new Map(held.map(({ set }) => [set.join(), set]));
  const bySlot = new Map(held.map((note) => [`${note.author} ${note.set}`, note]));
  return [...sets.values()].flatMap((set) => {
    const speakers = remaining(players, set);
    const notes = speakers.flatMap(({ identity }) => bySlot.get(`${identity} ${set}`) ?? []);
    return notes.length === speakers.length ? [{ set, speakers, notes }] : [];
  });
}

/**
 * The people who are dropped, whether or not the game goes on.
 * @param {Player[]} roster
 * @param {DropNote[]} held
 */
export const droppedPeople = (roster, held) =>
  agreements(roster, held)
    .filter(({ set }) => leavesMajority(roster, set))
    .flatMap(({ set }) => set);

/**
 * For each set that qualifies at a table, largest first, its chapter's first place and notes.
 * @param {Table} table
 * @param {DropNote[]} held no two of which rule each other out
 * @param {(round: number) => string | undefined} previousAt along the chain that ends at the table
 * @returns {{ table: Table, notes: DropNote[] }[]}
 */
export function chaptersAt(table, held, previousAt) {
  const onChain = held.filter((note) => previousAt(note.round) === note.previous);
  return agreements(table.members, onChain)
    .filter(({ notes }) => notes.some((note) => note.round === table.round))
    .filter(({ set }) => properlyContains(set, table.without) && canGoOnWithout(table, set))
    .sort((a, b) => b.set.length - a.set.length)
    .map(({ set, speakers, notes }) => {
      const chapter = bytesToHex(hash("chapter", ...notes.map(({ bytes }) => bytes)));
      return { table: { ...table, chapter, without: set, step: { kind: "open" }, speakers }, notes };
    });
}
