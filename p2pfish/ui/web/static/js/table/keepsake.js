// @ts-check
// What a phone can do with a finished game. It has all of it, so this works after the table has closed.

import { html } from "../../vendor/preact-htm.js";
import { bytesOf } from "../link/base64.js";
import { t } from "../words/labels.js";

/** @import { Connection } from "../link/connection.js" */

/** @param {{ client: Connection }} props */
export function Keepsake({ client }) {
  const { keepsake } = client;
  if (!keepsake) return null;
  const replay = () => {
    history.pushState({ ...history.state, replay: keepsake.file_name }, "");
    client.onChange();
  };
  const save = () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(
      new Blob([bytesOf(keepsake.record)], { type: "application/octet-stream" }),
    );
    link.download = keepsake.file_name;
    link.click();
  };
  return html`<div class="actions">
    <button onClick=${replay}>${t("Replay")}</button>
    <button onClick=${save}>${t("Save the record")}</button>
  </div>`;
}
