// @ts-check
// The way into a p2pfish that has been started since this tab was opened. app/old_tabs.py is the other end.
import { bytesOf } from "./base64.js";

/** The new token, if it is offered under this tab's key. @param {string} key */
export async function newToken(key) {
  const cipher = await crypto.subtle.importKey("raw", bytesOf(key), "AES-GCM", false, ["decrypt"]);
  /** @type {[string, string][]} */
  const offers = await (await fetch("/return")).json();
  const opened = offers.map(([nonce, sealed]) =>
    crypto.subtle.decrypt({ name: "AES-GCM", iv: bytesOf(nonce) }, cipher, bytesOf(sealed)),
  );
  return Promise.any(opened).then(
    (token) => new TextDecoder().decode(token),
    () => null,
  );
}
