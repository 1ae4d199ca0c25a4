// @ts-check

/** A file's name could otherwise move a terminal's cursor, or turn a sentence round. */
export const harmless = (/** @type {string} */ text) => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
