// @ts-check
// Where p2pfish is now, which may be in a later run. app/old_tabs.py is the other end.
import { bytesOf } from "./base64.js";

/** It throws unless whoever answers has this tab's key. @param {string} key */
export async function currentLink(key) {
  const challenge = crypto.randomUUID();
  const [nonce, sealed] = await (await fetch(`/return/${challenge}`)).json();
  const cipher = await crypto.subtle.importKey("raw", bytesOf(key), "AES-GCM", false, ["decrypt"]);
  const how = { name: "AES-GCM", iv: bytesOf(nonce), additionalData: new TextEncoder().encode(challenge) };
  return new URL(new TextDecoder().decode(await crypto.subtle.decrypt(how, cipher, bytesOf(sealed))));
}
