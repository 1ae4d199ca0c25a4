// @ts-check
// The browser's storage. Where its user has blocked it, even a look throws, and then nothing is remembered.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @param {Area} area @param {string} key */
export function recall(area, key) {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Area} area @param {string} key @param {unknown} value */
export function remember(area, key, value) {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch {}
}
