// @ts-check
import { attempt, Refusal } from "./refusal.js";

/**
 * The outcomes of costly work, refusals included. It holds two generations, and forgets the older
 * when the younger is full.
 * @template T
 */
export class Memo {
  /** @param {number} capacity the weight of one generation */
  constructor(capacity) {
    this.capacity = capacity;
    this.weight = 0;
    /** @type {Map<string, T | Refusal>} */
    this.young = new Map();
    /** @type {Map<string, T | Refusal>} */
    this.old = new Map();
  }

  /**
   * @param {string} key must fix all that `work` depends on
   * @param {() => T} work
   * @returns {T}
   */
  get(key, work, weight = 1) {
    if (!this.young.has(key)) {
      const outcome = this.old.get(key) ?? attempt(work);
      if (this.weight + weight > this.capacity) {
        this.old = this.young;
        this.young = new Map();
        this.weight = 0;
      }
      this.young.set(key, outcome);
      this.weight += weight;
    }
    const outcome = /** @type {T | Refusal} */ (this.young.get(key));
    if (outcome instanceof Refusal) throw outcome;
    return outcome;
  }
}
