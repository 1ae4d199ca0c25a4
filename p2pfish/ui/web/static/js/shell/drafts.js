// @ts-check
// What has been typed or chosen and not yet sent. It outlives the screen that it was typed on.
import { useState } from "../../vendor/preact-htm.js";

/** @type {Map<string, unknown>} */
const drafts = new Map();

/**
 * Setting it to undefined gives it back to `usual`.
 * @template T
 * @param {string} key @param {T} usual
 * @returns {[T, (value: T | undefined) => void, (sent: T) => void]} The last forgets it, unless it has changed.
 */
export function useDraft(key, usual) {
  const [, redraw] = useState({});
  /** @param {T | undefined} value */
  const set = (value) => {
    drafts.set(key, value);
    redraw({});
  };
  return [
    /** @type {T} */ (drafts.get(key) ?? usual),
    set,
    (sent) => drafts.get(key) === sent && set(undefined),
  ];
}
