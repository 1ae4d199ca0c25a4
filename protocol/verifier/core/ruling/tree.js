// @ts-check
// §7, The ruling: the tree of places, and which drops stand.
import { chaptersAt } from "../table/chapters.js";
import { placeKey } from "../wire/messages.js";

/**
 * @typedef {import("../table/table.js").Table} Table
 * @typedef {import("../log/notes.js").DropNote} DropNote
 *
 * @typedef {object} Node a place; it is a drop if it has notes
 * @property {string} key
 * @property {Table} table
 * @property {DropNote[]} notes
 * @property {Node | null} parent
 * @property {Node[]} children
 *
 * @typedef {object} Tree
 * @property {Node} root
 * @property {Map<string, Node>} nodes
 * @property {Node[]} drops
 */

/**
 * @param {import("../log/passes.js").Audited[]} records
 * @param {DropNote[]} pooled the notes of all the records, less those of authors who have two that conflict
 * @returns {Tree}
 */
export function growTree(records, pooled) {
  /** @type {Map<string, Node>} */
  const nodes = new Map();
  /** @type {(parent: Node | null, table: Table, notes: DropNote[]) => Node} */
  const add = (parent, table, notes) => {
    const key = placeKey(table);
    const known = nodes.get(key);
    if (known) return known;
    const node = { key, table, notes, parent, children: [] };
    nodes.set(key, node);
    parent?.children.push(node);
    return node;
  };

  for (const { chain } of records) {
    /** @type {Node | null} */
    let last = null;
    for (const { table, notes, replaced } of chain) {
      if (replaced) last = add(last, replaced, []);
      last = add(last, table, notes);
    }
  }

  // A chapter begins only at a round that one of its notes names.
  const places = [...nodes.values()].filter((node) => !isDrop(node));
  const byPrevious = new Map(places.map((node) => [node.table.previous, node]));
  for (const node of new Set(pooled.flatMap(({ previous }) => byPrevious.get(previous) ?? []))) {
    const previous = new Map(pathTo(node).map(({ table }) => [table.round, table.previous]));
    const chapters = chaptersAt(node.table, pooled, (round) => previous.get(round));
    for (const { table, notes } of chapters) add(node, table, notes);
  }

  const all = [...nodes.values()];
  return { root: all[0], nodes, drops: all.filter(isDrop) };
}

/** @param {Node} node */
const isDrop = ({ notes }) => notes.length > 0;

/**
 * From round 0 down to the place itself.
 * @param {Node} node
 */
export function pathTo(node) {
  const path = [];
  for (let above = /** @type {Node | null} */ (node); above; above = above.parent) path.push(above);
  return path.reverse();
}

/**
 * The place itself, and all below it.
 * @param {Node} node
 */
export function subtree(node) {
  const nodes = [node];
  for (const { children } of nodes) nodes.push(...children);
  return nodes;
}

/** @param {Node} drop */
export const signersOf = ({ table }) =>
  table.terms.people.filter((person) => !table.without.includes(person));

/**
 * @param {Tree} tree
 * @param {import("../log/notes.js").Stop[]} stops
 */
export function standingDrops({ drops }, stops) {
  const olderQuits = stops.filter(({ reason, place }) => reason === "quit" && place === null);
  const outnumbered = drops.filter((drop) => {
    const { notes, table } = drop;
    const above = new Set(
      pathTo(drop)
        .slice(0, -1)
        .map(({ key }) => key),
    );
    const carried = notes
      .flatMap(({ quits }) => quits)
      .filter(({ place }) => place === null || above.has(place));
    const quits = notes.every(({ isOlder }) => isOlder) ? olderQuits : carried;
    const expelled = table.without.filter((person) => !quits.some(({ author }) => author === person));
    return signersOf(drop).length <= expelled.length;
  });
  const fallen = new Set(outnumbered.flatMap(subtree));
  return { standing: drops.filter((drop) => !fallen.has(drop)), fallen };
}
