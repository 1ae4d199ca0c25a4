// @ts-check
// Every check that refuses a message, convicts a player or marks a record as damaged is a call of `need`.

export class Refusal extends Error {}

/**
 * @param {unknown} condition
 * @param {string} reason
 * @returns {asserts condition}
 */
export function need(condition, reason) {
  if (!condition) throw new Refusal(reason);
}

/**
 * The result of `work`, or the refusal that it ends in.
 * @template T
 * @param {() => T} work
 * @returns {T | Refusal}
 */
export function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/**
 * The result of `work`. A refusal goes on with `heading` before its reason.
 * @template T
 * @param {string} heading
 * @param {() => T} work
 */
export function under(heading, work) {
  const result = attempt(work);
  if (result instanceof Refusal) throw new Refusal(`${heading}: ${result.message}`);
  return result;
}
