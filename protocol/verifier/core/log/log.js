// @ts-check
// §4, Taking in a message.
import { commitment, Seed } from "../crypto/seed.js";
import { Memo } from "../memo.js";
import { attempt, need, Refusal } from "../refusal.js";
import { readAct } from "../table/acts.js";
import { chaptersAt, ruleEachOtherOut } from "../table/chapters.js";
import { closeRound } from "../table/rounds.js";
import { firstTable } from "../table/table.js";
import { placeKey } from "../wire/messages.js";
import { isPerson } from "../wire/terms.js";
import { readDropNote, readStop } from "./notes.js";

/**
 * @typedef {import("../table/table.js").Table} Table
 * @typedef {import("../table/acts.js").Act} Act
 * @typedef {import("../wire/messages.js").Entry} Entry
 * @typedef {import("../wire/terms.js").Player} Player
 * @typedef {import("./notes.js").DropNote} DropNote
 * @typedef {{ round: number, reason: string }} Conviction
 *
 * @typedef {object} Round
 * @property {Table} table
 * @property {Map<string, { entry: Entry, act: Act }>} spoken by author
 * @property {DropNote[]} notes those that began a chapter here
 * @property {Round} [replaced] the round of an opened chapter that they made void
 *
 * @typedef {object} Pass how one of the audit's passes tells whether an act is true (§7)
 * @property {(table: Table, entry: Entry, act: Act, proof: Uint8Array) => void} check
 * @property {(author: string) => string} knowledge all that `check` depends on, beyond the entry
 */

const MAX_PLAYED_BY = 128;

/**
 * An entry names its place, which fixes the table, so its digest stands for both.
 * @type {Memo<Act>}
 */
const acts = new Memo(32 * 2 ** 20);

export class Log {
  /**
   * @param {import("../wire/terms.js").Terms} terms
   * @param {Pass} pass
   */
  constructor(terms, pass) {
    this.terms = terms;
    this.pass = pass;
    /** @type {Round[]} by number; the last is open */
    this.chain = [{ table: firstTable(terms), spoken: new Map(), notes: [] }];
    /** @type {Map<string, Conviction>} each player's first */
    this.convictions = new Map();
    /** @type {Entry[]} all that were kept, evidence and void rounds included */
    this.entries = [];
    /** @type {DropNote[]} */
    this.dropNotes = [];
    /** @type {Map<string, import("./notes.js").Stop>} */
    this.stops = new Map();
    /** @type {Map<string, Seed>} */
    this.seeds = new Map();
    /** @type {import("./notes.js").PlayedBy[]} */
    this.playedBy = [];
    /** @type {Set<string>} the authors of all that was kept */
    this.signers = new Set();
  }

  get open() {
    return this.chain[this.chain.length - 1];
  }

  /**
   * @param {import("../wire/messages.js").Message} message
   * @returns {Refusal | void} why it was not kept
   */
  take(message) {
    const refusal = attempt(() => {
      const { seating, substitutes } = this.open.table;
      const author = [...seating, ...substitutes].find(({ identity }) => identity === message.author);
      need(author, "its author has not sat at this table");
      if (message.tag === "entry") this.takeEntry(author, message);
      else this.takeNote(author, message);
      this.signers.add(author.identity);
    });
    if (this.convictions.size === 0) this.beginChapter();
    return refusal;
  }

  /** @type {(author: Player, entry: Entry) => void} */
  takeEntry(author, entry) {
    const { replaced } = this.open;
    if (replaced && placeKey(entry) === placeKey(replaced.table)) {
      this.chain[entry.round] = replaced;
    }
    need(entry.round < this.chain.length, "it is for a round that has not opened");
    const { table, spoken } = this.chain[entry.round];
    need(entry.chapter === table.chapter, "it is of another chapter than its round");
    const rival = spoken.get(entry.author)?.entry;
    need(rival?.digest !== entry.digest, "it repeats an entry");
    need(rival || entry.previous === table.previous, "it follows another chain");

    const act = this.orConvict(author, entry.round, () => {
      need(!rival, "signed two different entries for one round");
      return this.judge(table, entry);
    });
    if (act) {
      need(this.convictions.size === 0, "it comes after a conviction");
      spoken.set(entry.author, { entry, act });
      const inOrder = table.speakers.flatMap(({ identity }) => spoken.get(identity) ?? []);
      if (inOrder.length === table.speakers.length) {
        this.chain.push({ table: closeRound(table, inOrder), spoken: new Map(), notes: [] });
      }
    }
    this.entries.push(entry);
  }

  /** @type {(table: Table, entry: Entry) => Act} */
  judge(table, entry) {
    const work = () => {
      const { act, proof } = readAct(table, entry);
      this.pass.check(table, entry, act, proof);
      return act;
    };
    return acts.get(`${entry.digest} ${this.pass.knowledge(entry.author)}`, work, entry.bytes.length);
  }

  /** @type {(author: Player, note: import("../wire/messages.js").Note) => void} */
  takeNote(author, note) {
    const { body, digest } = note;
    switch (body.tag) {
      case "stop":
      case "stop-at":
        need(!this.stops.has(note.author), "it is not its author's first stop");
        this.stops.set(note.author, readStop(note.author, body));
        return;
      case "drop":
      case "drop-quits":
        return this.takeDropNote(author, readDropNote(this.terms, author.runner, note, body));
      case "reveal":
        return this.takeSeed(author, body.seed);
      case "played-by": {
        const own = this.playedBy.filter((other) => other.author === note.author);
        need(isPerson(author), "a bot says who plays a seat");
        need(!own.some((other) => other.digest === digest), "it repeats a note");
        need(own.length < MAX_PLAYED_BY, "its author has said too often who plays a seat");
        this.playedBy.push({ ...body, author: note.author, digest });
      }
    }
  }

  /** @type {(author: Player, note: DropNote) => void} */
  takeDropNote(author, note) {
    const own = this.dropNotes.filter((other) => other.author === note.author);
    need(!own.some((other) => other.digest === note.digest), "it repeats a note");
    this.orConvict(author, this.open.table.round, () => {
      need(
        !own.some((other) => ruleEachOtherOut(note, other)),
        "signed two drop notes that rule each other out",
      );
    });
    this.dropNotes.push(note);
  }

  /** @type {(author: Player, seed: string) => void} */
  takeSeed(author, seed) {
    const { identity } = author;
    const key = this.open.table.keys.get(identity);
    need(key, "it reveals a seed before its commit round has closed");
    need(this.seeds.get(identity)?.hex !== seed, "it repeats a note");
    this.orConvict(author, this.open.table.round, () => {
      const opened = commitment("seed", this.terms.id, identity, seed);
      need(opened === key.seedCommitment, "revealed another seed than they had committed to");
      this.seeds.set(identity, new Seed(this.terms.id, identity, seed));
    });
  }

  /**
   * The result of `check`, whose refusal convicts the author.
   * @template T
   * @param {Player} author
   * @param {number} round
   * @param {() => T} check
   */
  orConvict({ identity, runner }, round, check) {
    const result = attempt(check);
    if (!(result instanceof Refusal)) return result;
    need(!this.open.table.without.includes(runner), "it would convict somebody who has been dropped");
    need(!this.convictions.has(identity), "its author is already convicted");
    this.convictions.set(identity, { round, reason: result.message });
  }

  beginChapter() {
    const { table, replaced = this.open } = this.open;
    const [begun] = chaptersAt(table, this.dropNotes, (round) => this.chain[round]?.table.previous);
    if (begun) this.chain[table.round] = { ...begun, spoken: new Map(), replaced };
  }
}
