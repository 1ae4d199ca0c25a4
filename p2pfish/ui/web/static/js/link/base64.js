// @ts-check
// Bytes as JSON carries them.

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/** @param {Uint8Array} bytes Only a few, since each is an argument. */
export const base64Of = (bytes) => btoa(String.fromCharCode(...bytes));
