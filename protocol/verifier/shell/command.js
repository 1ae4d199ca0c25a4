// @ts-check
// The script for Node: it prints and exits as `p2pfish audit --json` does.

import { openAsBlob } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { TooMuch } from "./collection.js";
import { Session } from "./session.js";
import { harmless } from "./text.js";

const USAGE = `Usage: node verifier.mjs PATH...

Checks p2pfish records, and prints a line of JSON for each. A PATH is a record, a folder or a zip.
Exit status: 0 sound, 3 cheated, 4 incomplete, 5 damaged, 1 a file can't be read, 2 wrong usage.`;
const STATUSES = { cheated: 3, damaged: 5, incomplete: 4 }; // in order of precedence

/** @param {NodeJS.ErrnoException} error */
function inPlainWords(error) {
  return Promise.reject(new Error(getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message));
}

/** @param {string} path */
async function open(path) {
  if (!(await stat(path).catch(inPlainWords)).isFile()) throw new Error("it is not an ordinary file");
  return openAsBlob(path);
}

/**
 * It follows no link to a folder, so there is no loop.
 * @param {Session["collection"]} collection
 * @param {string} folder
 */
async function search(collection, folder) {
  const entries = await readdir(folder, { withFileTypes: true }).catch(inPlainWords);
  collection.countFiles(entries.length);
  entries.sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const { name } of entries.filter((entry) => !entry.isDirectory())) {
    const path = join(folder, name);
    await collection.addFound(path, () => open(path));
  }
  for (const { name } of entries.filter((entry) => entry.isDirectory()))
    await collection.reading(join(folder, name), () => search(collection, join(folder, name)));
}

/** @param {string[]} paths */
async function run(paths) {
  const session = new Session();
  const { collection } = session;
  for (const path of paths)
    await collection.expectingRecords(path, async () => {
      if ((await stat(path).catch(inPlainWords)).isDirectory()) await search(collection, path);
      else await collection.addChosen(path, await open(path));
    });
  const found = await session.audit();
  for (const { superseded: _, ...fields } of found) console.log(asciiJson(fields));
  for (const fault of collection.faults) console.error(fault);
  const verdicts = new Set(found.flatMap((report) => (report.superseded ? [] : [`${report.verdict}`])));
  const worst = Object.entries(STATUSES).find(([verdict]) => verdicts.has(verdict));
  return worst?.[1] ?? (collection.faults.length ? 1 : 0);
}

/** So that no name can steer a terminal. */
const asciiJson = (/** @type {object} */ value) =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** @param {string[]} words */
async function main(words) {
  if (words.includes("--help") || words.includes("-h")) {
    console.log(USAGE);
    return 0;
  }
  const option = words.find((word) => word.startsWith("--"));
  if (option || !words.length) {
    console.error(option ? `There is no option ${harmless(option)}.\n\n${USAGE}` : USAGE);
    return 2;
  }
  try {
    return await run(words);
  } catch (error) {
    if (!(error instanceof TooMuch)) throw error;
    console.error(error.message);
    return 1;
  }
}

process.stdout.on("error", () => process.exit(1)); // results that nobody got are no success
process.exitCode = await main(process.argv.slice(2));
