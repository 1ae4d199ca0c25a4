// @ts-check
// The page's worker. It is sent files, and answers with its progress and then with all that it has found.

import { Session } from "./session.js";

/**
 * @import { FileReport } from "./session.js"
 * @typedef {{ progress: number } | { reports: FileReport[], faults: string[] } | { failure: string }} Answer
 */

const session = new Session();
const answer = (/** @type {Answer} */ message) => postMessage(message);

/** @param {File[]} files */
async function check(files) {
  let shown = 0;
  for (const file of files) await session.collection.addChosen(file.name, file);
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
