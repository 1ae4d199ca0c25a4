// @ts-check
// §7, The ruling: the chain that counts.
import { properlyContains } from "../table/chapters.js";
import { pathTo, signersOf, subtree } from "./tree.js";

/**
 * @typedef {import("./tree.js").Node} Node
 * @typedef {import("./ruling.js").Evidence} Evidence
 */

/**
 * @param {import("./tree.js").Tree} tree
 * @param {Set<Node>} fallen the drops that don't stand, and all below them
 * @param {Evidence} evidence
 */
export function chainThatCounts(tree, fallen, evidence) {
  const { root, drops } = tree;
  const overruled = drops.filter((drop) => isOverruled(drop, tree, fallen, evidence));
  const cut = new Set([...fallen, ...overruled.flatMap(subtree)]);

  const left = drops.filter((drop) => !cut.has(drop));
  const largest = left.filter(
    (drop) => !left.some((other) => properlyContains(other.table.without, drop.table.without)),
  );
  if (new Set(largest.map(({ table }) => table.without.join())).size > 1) {
    const [first, ...others] = largest.map(pathTo);
    return first.filter((node, depth) => others.every((path) => path[depth] === node));
  }

  const paths =
    largest.length > 0 ? largest.flatMap((drop) => [...pathTo(drop), ...subtree(drop)]) : subtree(root);
  const kept = new Set(paths.filter((node) => !cut.has(node)));
  const vouchers = vouchersByPlace(evidence);
  const chain = [root];
  for (const { children } of chain) {
    const branches = children.filter((child) => kept.has(child));
    const taken = branches.length > 1 ? vouchedFor(branches, kept, vouchers) : branches;
    if (taken.length === 1) chain.push(taken[0]);
  }
  return chain;
}

/**
 * Whether its signers are all cheats, or have all signed `over` for one ending elsewhere.
 * @param {Node} drop
 * @param {import("./tree.js").Tree} tree
 * @param {Set<Node>} fallen
 * @param {Evidence} evidence
 */
function isOverruled(drop, { nodes }, fallen, { stops, cheats }) {
  const signers = signersOf(drop);
  if (signers.every((person) => cheats.includes(person))) return true;
  const overs = stops.filter(({ reason }) => reason === "over");
  const places = new Set(overs.flatMap(({ place }) => nodes.get(String(place)) ?? []));
  return [...places].some(
    (ending) =>
      ending.table.step.kind === "over" &&
      !fallen.has(ending) &&
      !pathTo(ending).includes(drop) &&
      signers.every((person) => overs.some(({ author, place }) => author === person && place === ending.key)),
  );
}

/** @param {Evidence} evidence */
function vouchersByPlace({ entries, stops, players, cheats }) {
  /** @type {Map<string | null, Set<string>>} */
  const vouchers = new Map();
  for (const { author, place } of [...entries, ...stops]) {
    const runner = String(players.get(author)?.runner);
    if (!cheats.includes(runner)) vouchers.set(place, (vouchers.get(place) ?? new Set()).add(runner));
  }
  return vouchers;
}

/**
 * The branches for which somebody vouches who vouches for no other.
 * @param {Node[]} branches
 * @param {Set<Node>} kept
 * @param {ReturnType<typeof vouchersByPlace>} vouchers
 */
function vouchedFor(branches, kept, vouchers) {
  const people = branches.map((branch) => {
    const places = subtree(branch).filter((node) => kept.has(node));
    return new Set(places.flatMap(({ key }) => [...(vouchers.get(key) ?? [])]));
  });
  /** @param {string} person */
  const isOfOneMind = (person) => people.filter((set) => set.has(person)).length === 1;
  return branches.filter((_, i) => [...people[i]].some(isOfOneMind));
}
