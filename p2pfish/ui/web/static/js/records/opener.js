// @ts-check
// "Open a record…": the player picks files or a folder, and they are sent to p2pfish for their audit.

import { html, useState } from "../../vendor/preact-htm.js";
import { base } from "../link/connection.js";
import { Dialog } from "../widgets.js";
import { inLanguage, t } from "../words/labels.js";

// p2pfish checks these again. They are here so that nothing needless or secret is sent.
const MAGIC = "p2pfish record\n";
const MOST_ENTRIES = 20000;
const MOST_BYTES = 2 ** 31;

/** @param {File} file One of a folder's. */
async function mayHoldRecords(file) {
  if (/\.(json|journal)$/i.test(file.name)) return false;
  if (/\.(p2pfish|zip)$/i.test(file.name)) return true;
  const head = file.slice(0, MAGIC.length).text();
  return (await head.catch(() => "")) === MAGIC;
}

/**
 * @param {File[]} picked
 * @param {boolean} isFolder
 * @returns {Promise<{ serial: number } | { error: string }>}
 */
async function send(picked, isFolder) {
  if (picked.length > MOST_ENTRIES)
    return {
      error: t("That is over 20,000 files, the limit for a search. Choose a folder with less in it."),
    };
  const wanted = await Promise.all(picked.map((file) => !isFolder || mayHoldRecords(file)));
  const nameOf = (/** @type {File} */ file) => file.webkitRelativePath || file.name;
  const files = picked
    .filter((_, index) => wanted[index])
    .sort((one, other) => nameOf(one).localeCompare(nameOf(other)));
  const list = files.map((file) => ({ name: nameOf(file), size: file.size, is_in_folder: isFolder }));
  const body = new Blob([`${JSON.stringify(list)}\n`, ...files]);
  if (body.size > MOST_BYTES) return { error: t("That is over 2 GiB of records, the limit for an audit.") };
  try {
    const reply = await fetch(inLanguage(`${base}/opened`), { method: "POST", body });
    return reply.ok ? await reply.json() : { error: await reply.text() };
  } catch {
    return { error: t("That can't be opened. A file can't be read, or there is no connection to p2pfish.") };
  }
}

/** @param {{ onClose: () => void }} props */
function Picker({ onClose }) {
  const [status, setStatus] = useState("");
  /** @param {{ target: HTMLInputElement }} event */
  const open = async ({ target }) => {
    setStatus(t("Opening…"));
    const sent = await send([...(target.files ?? [])], target.webkitdirectory);
    target.value = ""; // so that the same choice can be made again
    if ("error" in sent) setStatus(sent.error);
    else if (target.isConnected) location.hash = `rulings/${sent.serial}`;
  };
  return html`<${Dialog} title=${t("Open a record")} onClose=${onClose}>
    <p>${t("Open one record to replay it. Open everybody's records together, and each game gets one ruling from all of them. They stay on this computer.")}</p>
    <div class="actions">
      <label class="button"><input class="unseen" type="file" multiple onChange=${open} />${t("Records or a zip…")}</label>
      <label class="button"><input class="unseen" type="file" webkitdirectory onChange=${open} />${t("A folder…")}</label>
    </div>
    <div role="status">${status && html`<p class="banner">${status}</p>`}</div>
  <//>`;
}

export function Opener() {
  const [isOpen, setOpen] = useState(false);
  return html`<button class="button" onClick=${() => setOpen(true)}>${t("Open a record…")}</button>
    ${isOpen && html`<${Picker} onClose=${() => setOpen(false)} />`}`;
}
