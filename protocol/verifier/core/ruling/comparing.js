// @ts-check
// §7, The ruling: what convicts only once the records of a game are put together.
import { attempt, need, Refusal } from "../refusal.js";
import { holdsAll, ruleEachOtherOut } from "../table/chapters.js";

/**
 * @typedef {import("../log/passes.js").Audited["entries"]} Entries
 * @typedef {import("../log/notes.js").DropNote} DropNote
 */

/** The earliest conviction of each player. It is given no message twice. */
export class Comparison {
  /** @type {Map<string, import("../log/log.js").Conviction>} */
  convictions = new Map();

  /**
   * Whether `check` convicts the author.
   * @type {(author: string, round: number, check: () => void) => boolean}
   */
  convicts(author, round, check) {
    const result = attempt(check);
    if (!(result instanceof Refusal)) return false;
    const earliest = this.convictions.get(author)?.round ?? Infinity;
    if (round < earliest) this.convictions.set(author, { round, reason: result.message });
    return true;
  }

  /** @param {Entries} entries */
  compareEntries(entries) {
    const slots = new Set();
    for (const { author, chapter, round } of entries) {
      const slot = `${chapter} ${round} ${author}`;
      this.convicts(author, round, () =>
        need(!slots.has(slot), "signed two different entries for one round"),
      );
      slots.add(slot);
    }
  }

  /**
   * The notes of those authors who have no two that rule each other out.
   * @param {DropNote[]} notes
   */
  compareNotes(notes) {
    return [...new Set(notes.map(({ author }) => author))].flatMap((author) => {
      const own = notes.filter((note) => note.author === author);
      const conflicting = own.filter((note) => own.some((other) => ruleEachOtherOut(note, other)));
      const round = Math.min(...conflicting.map((note) => note.round));
      const check = () => need(conflicting.length === 0, "signed two drop notes that rule each other out");
      return this.convicts(author, round, check) ? [] : own;
    });
  }

  /**
   * @param {Entries} entries
   * @param {import("./tree.js").Tree} tree
   * @param {import("./tree.js").Node[]} standing
   */
  findPlayingOn(entries, { root, drops }, standing) {
    const sets = new Map([root, ...drops].map(({ table }) => [table.chapter, table.without]));
    const notes = standing.flatMap((drop) => drop.notes);
    for (const { author, chapter, round } of entries) {
      // A chapter that is not in the tree convicts nobody.
      const set = sets.get(chapter) ?? root.table.terms.people;
      const earlier = notes.filter((note) => note.author === author && note.round < round);
      const keptTo = earlier.every((note) => holdsAll(set, note.set));
      this.convicts(author, round, () =>
        need(keptTo, "played on with somebody whom they had signed to drop"),
      );
    }
  }
}
