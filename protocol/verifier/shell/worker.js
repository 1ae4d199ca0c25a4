// @ts-check
// The page's worker. It is sent files, and answers with its progress and then with all that it has found.

import { Session } from "./session.js";

/**
 * @import { FileReport } from "./session.js"
 * @typedef {{ progress: number } | { reports: FileReport[], faults: string[] } | { failure: string }
 *   | { file: number, start: number, end: number }} Answer
 * @typedef {{ name: string, size: number, number: number }} Offer
 */

const session = new Session();
/** @type {Set<MessagePort>} so that none is collected before its answer comes */
const listening = new Set();
const answer = (/** @type {Answer} */ message) => postMessage(message);

/**
 * In WebKit, the worker of a page on a disk can read no file, so the page reads each piece for it.
 * @param {Offer} offer
 * @returns {import("./collection.js").Sliceable}
 */
const throughThePage = ({ size, number }) => ({
  size,
  slice: (start, end) => ({
    arrayBuffer: () =>
      new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        listening.add(port1);
        port1.onmessage = ({ data }) => {
          listening.delete(port1);
          port1.close();
          if (typeof data === "string") reject(new Error(data));
          else resolve(data);
        };
        postMessage({ file: number, start, end }, { transfer: [port2] });
      }),
  }),
});

/** @param {Offer[]} files */
async function check(files) {
  let shown = 0;
  for (const file of files) await session.collection.addChosen(file.name, throughThePage(file));
  const reports = await session.audit((progress) => {
    if (progress - shown < 0.005) return;
    shown = progress;
    answer({ progress });
  });
  answer({ reports, faults: session.collection.faults });
}

let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  queue = queue.then(() => check(data)).catch((error) => answer({ failure: error.message }));
});
