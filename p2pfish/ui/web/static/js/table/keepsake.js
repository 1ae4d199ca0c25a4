// @ts-check
// What a phone can do with a finished game. It has all of it, so this works after the table has closed.

import { html } from "../../vendor/preact-htm.js";
import { fetchedVerifier } from "../guest/verifier.js";
import { bytesOf } from "../link/base64.js";
import { t } from "../words/labels.js";

/** @import { Connection } from "../link/connection.js" */

/** @type {(blob: Blob, name: string) => void} */
function save(blob, name) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name }).click();
}

/** @param {{ client: Connection }} props */
export function Keepsake({ client }) {
  const { keepsake } = client;
  if (!keepsake) return null;
  const replay = () => {
    history.pushState({ ...history.state, replay: keepsake.file_name }, "");
    client.onChange();
  };
  const saveRecord = () =>
    save(new Blob([bytesOf(keepsake.record)], { type: "application/octet-stream" }), keepsake.file_name);
  const verifier = fetchedVerifier();
  return html`<div class="actions">
    <button onClick=${replay}>${t("Replay")}</button>
    <button onClick=${saveRecord}>${t("Save the record")}</button>
    ${verifier && html`<button onClick=${() => save(verifier, "verifier.html")}>${t("Save a page that checks it")}</button>`}
  </div>
  ${verifier && html`<small>${t("A copy from the host is only as good as the host: if in doubt, get your own, and compare its hash with the one in p2pfish's manual.")}</small>`}`;
}
