// Players who hold every key, and so can make any record: an honest one, or one with a lie in it.
import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { L } from "../core/crypto/hashes.js";
import { Log } from "../core/log/log.js";
import { PROOFS } from "../core/log/proofs.js";
import { playersOf, seatOf } from "../core/table/table.js";
import { readMessage } from "../core/wire/messages.js";
import { readTerms } from "../core/wire/terms.js";
import { honestBody } from "./honest.js";
import { pack } from "./msgpack.js";
import { audit, itemsOf, recordOf } from "./records.js";

export const filled = (byte, length = 32) => new Uint8Array(length).fill(byte);

/** As in the vectors, each secret key is 32 copies of one small byte. */
const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"];
const IDENTITIES = NAMES.map((_, i) => bytesToHex(ed25519.getPublicKey(filled(i + 1))));

export const id = (name) => hexToBytes(IDENTITIES[NAMES.indexOf(name)]);

export const player = (name, kind = "person", runner = name) => [id(name), name, kind, id(runner), filled(7)];

export const sign = (name, tag, bytes) =>
  pack([tag, bytes, ed25519.sign(L(tag, bytes), filled(NAMES.indexOf(name) + 1))]);

const GO_FISH =
  "book=4 ask=rank give=all jokers=off tie=shared foul=refuse next=left lucky=on deal=2 refill=2 history=full " +
  "ranks=4 end=books book-turn=off";
const FISH = "deck=48 declare=any-time misdeclare=opponents finish=majority history=last bluff=off without=8";

/** The settings of a small game, but for the `changes`. */
export function settings(game, ...changes) {
  const option = (setting) => setting.split("=")[0];
  const usual = (game === "fish" ? FISH : GO_FISH).split(" ");
  return usual.map((setting) => changes.find((change) => option(change) === option(setting)) ?? setting);
}

/** Makes something when it is first wanted, and only then. */
export function once(make) {
  let made;
  return () => {
    made ??= make();
    return made;
  };
}

/** A record in the making. Each method that adds a message gives a new match, and leaves this one as it is. */
export class Match {
  constructor(items) {
    this.items = items;
    this.log = new Log(readTerms(items[0]), PROOFS);
    for (const item of items.slice(1)) this.log.take(readMessage(this.log.terms.id, item));
  }

  /** Go Fish with four ranks. A player is a name, or what `player` gives. */
  static of(players, ...changes) {
    const roster = players.map((each) => (typeof each === "string" ? player(each) : each));
    return new Match([pack([1, "go-fish", settings("go-fish", ...changes), roster, [[], []]])]);
  }

  static from(game, keep = Infinity) {
    return new Match(itemsOf(game).slice(0, 1 + keep));
  }

  get table() {
    return this.log.open.table;
  }

  /** Those who still owe an entry in the open round. */
  get due() {
    return this.table.speakers
      .filter(({ identity }) => !this.log.open.spoken.has(identity))
      .map(({ name }) => name);
  }

  /** The seats of the people whom the open chapter is without. */
  get without() {
    return this.table.without.map((identity) => seatOf(this.table, identity)).sort();
  }

  get bytes() {
    return recordOf(this.items);
  }

  get report() {
    return audit(this.bytes);
  }

  seatOf(name) {
    return playersOf(this.table).find((each) => each.name === name).seat;
  }

  seedOf(name) {
    return filled(100 + NAMES.indexOf(name));
  }

  signEntry(name, body, { chapter, round, previous } = this.table) {
    const [game, ...place] = [this.log.terms.id, chapter, previous].map((hex) => hexToBytes(hex));
    return sign(name, "entry", pack([game, place[0], round, id(name), place[1], pack(body)]));
  }

  signNote(name, body) {
    return sign(name, "note", pack([hexToBytes(this.log.terms.id), id(name), body]));
  }

  signStop(name, reason, { chapter, round, previous } = this.table) {
    return this.signNote(name, ["stop-at", reason, hexToBytes(chapter), round, hexToBytes(previous)]);
  }

  add(...messages) {
    return new Match([...this.items, ...messages]);
  }

  entry(name, body, place) {
    return this.add(this.signEntry(name, body, place));
  }

  note(name, body) {
    return this.add(this.signNote(name, body));
  }

  stop(names, reason, place) {
    return this.add(...names.map((name) => this.signStop(name, reason, place)));
  }

  /** With `quits: null`, the notes have the older tag. */
  drop(names, set, { quits = [], place: { round, previous } = this.table } = {}) {
    const fields = [set.map(id), round, hexToBytes(previous)];
    const body = quits ? ["drop-quits", ...fields, quits] : ["drop", ...fields];
    return this.add(...names.map((name) => this.signNote(name, body)));
  }

  reveal(...names) {
    return this.add(...names.map((name) => this.signNote(name, ["reveal", this.seedOf(name)])));
  }

  /** An entry that convicts whoever signs it. */
  cheat(name) {
    return this.entry(name, ["nonsense"]);
  }

  /** One player's entry, which is honest but for the `lie` (see honest.js). */
  speak(lie = {}, name = this.due[0]) {
    return this.entry(name, honestBody(this, name, lie));
  }

  /** Honest play, up to the first place at which `isThere` holds, or to the end. */
  until(isThere = () => false) {
    const match = this.add();
    while (match.due.length > 0 && !isThere(match.table)) {
      const [name] = match.due;
      const message = match.signEntry(name, honestBody(match, name, {}));
      match.items.push(message);
      match.log.take(readMessage(match.log.terms.id, message));
      if (match.log.convictions.size > 0) throw new Error(`${name} was convicted in honest play`);
    }
    return match;
  }

  /** So many more rounds of honest play. */
  rounds(count, lie) {
    const round = this.table.round + count;
    return (lie ? this.speak(lie) : this).until((table) => table.round === round);
  }
}
