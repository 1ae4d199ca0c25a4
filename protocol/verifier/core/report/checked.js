// @ts-check
// How much work each pass did on the entries of its chain.

/** @typedef {import("../log/log.js").Log} Log */

/** @param {Log} log */
const spokenIn = (log) => log.chain.flatMap(({ spoken }) => [...spoken.values()]);

/** @param {import("../table/acts.js").Act} act */
const claimsOf = (act) => (act.tag === "move" ? act.claims : []);

/**
 * @param {number} signatures
 * @param {Log} proofs
 * @param {Log} openings
 * @param {boolean} isOpened whether every seed is revealed
 */
export function countChecks(signatures, proofs, openings, isOpened) {
  const proved = spokenIn(proofs).map(({ act }) => act);
  const opened = spokenIn(openings).filter(({ entry }) => proofs.seeds.has(entry.author));
  const others = proved.filter(
    (act) => ["commit", "shares", "flags"].includes(act.tag) || claimsOf(act).length > 0,
  );
  return {
    signatures,
    shuffles_proved: proved.filter(({ tag }) => tag === "shuffle").length,
    other_proofs: others.length,
    shuffles_redone: opened.filter(({ act }) => act.tag === "shuffle").length,
    claims_opened: isOpened ? opened.flatMap(({ act }) => claimsOf(act)).length : 0,
  };
}
