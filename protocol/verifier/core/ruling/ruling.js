// @ts-check
// §7, The ruling: one result from all the records of a game.
import { playersOf } from "../table/table.js";
import { chainThatCounts } from "./chain.js";
import { Comparison } from "./comparing.js";
import { growTree, signersOf, standingDrops } from "./tree.js";
import { whoWon } from "./winners.js";

/**
 * @typedef {import("../log/passes.js").Audited} Audited
 * @typedef {ReturnType<typeof rule>} Ruling
 *
 * @typedef {object} Evidence what all the records hold; everybody is known by their identity
 * @property {Audited["entries"]} entries
 * @property {import("../log/notes.js").Stop[]} stops with those that drop notes carry
 * @property {import("../log/notes.js").Stop[]} quits the people's stops for `quit`
 * @property {Map<string, ReturnType<typeof playersOf>[number]>} players
 * @property {Set<string>} signers
 * @property {Set<string>} convicted
 * @property {string[]} cheats
 */

/** @type {<T extends { digest: string }>(messages: T[]) => T[]} */
const distinct = (messages) => [...new Map(messages.map((message) => [message.digest, message])).values()];

/** @param {Audited[]} unordered */
export function rule(unordered) {
  const records = [...unordered].sort((a, b) => (a.digest < b.digest ? -1 : 1));
  const { people } = records[0].terms;
  const entries = distinct(records.flatMap((record) => record.entries));
  const notes = distinct(records.flatMap((record) => record.dropNotes));
  const stops = [...records.flatMap((record) => record.stops), ...notes.flatMap(({ quits }) => quits)];

  const comparison = new Comparison();
  comparison.compareEntries(entries);
  const tree = growTree(records, comparison.compareNotes(notes));
  const { standing, fallen } = standingDrops(tree, stops);
  comparison.findPlayingOn(entries, tree, standing);

  const everybody = records.flatMap(({ table }) => playersOf(table));
  const convicted = new Set([comparison, ...records].flatMap(({ convictions }) => [...convictions.keys()]));
  /** @type {Evidence} */
  const evidence = {
    entries,
    stops,
    quits: stops.filter(({ author, reason }) => reason === "quit" && people.includes(author)),
    players: new Map(everybody.map((player) => [player.identity, player])),
    signers: new Set([
      ...records.flatMap(({ signers }) => [...signers]),
      ...stops.map(({ author }) => author),
    ]),
    convicted,
    cheats: everybody.filter(({ identity }) => convicted.has(identity)).map(({ runner }) => runner),
  };

  const chain = chainThatCounts(tree, fallen, evidence);
  const { table } = chain[chain.length - 1];
  const { seats, basis } = whoWon(chain, evidence);
  const places = new Set(chain.map(({ key }) => key));
  return {
    last: table,
    // Records may number the seats differently, so a seat goes by its first player.
    winners: seats.map((seat) => table.seating[seat].identity),
    basis,
    quit: evidence.quits
      .filter(({ place }) => place === null || places.has(place))
      .map(({ author }) => author),
    droppedBy: tree.drops.flatMap(signersOf),
    compared: comparison.convictions,
    players: evidence.players,
    playedBy: distinct(records.flatMap((record) => record.playedBy)),
  };
}
