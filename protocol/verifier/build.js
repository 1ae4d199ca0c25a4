// Makes the page and the script that `p2pfish verifier` writes, and puts their hashes in the manual.
//
//     npm run build               writes them
//     npm run build -- --check    fails if one is out of date

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const BUILT = "../../p2pfish/ui/web/static/built";
const MANUAL = "../../docs/verifier.md";
const LICENCES = { "@noble/curves": "LICENSE", "@noble/hashes": "LICENSE", unzipit: "LICENSE.md" };

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const read = (/** @type {string} */ path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const sha256 = (/** @type {string} */ text) => createHash("sha256").update(text).digest();

function banner() {
  const { dependencies } = JSON.parse(read("package.json"));
  const licences = Object.entries(LICENCES).map(
    ([name, file]) => `${name} ${dependencies[name]}:\n\n${read(`node_modules/${name}/${file}`).trim()}`,
  );
  return [
    "The second verifier of p2pfish. It is made from protocol/verifier by `npm run build`, so don't edit it.",
    "docs/verifier.md gives this file's SHA-256. It is under the MIT licence, and holds parts of these:",
    ...licences,
  ].join("\n\n");
}

/** @type {(entry: string, options?: import("esbuild").BuildOptions) => string} */
function bundle(entry, options = {}) {
  const settings = { entryPoints: [entry], bundle: true, target: "es2022", legalComments: "none" };
  return buildSync({ ...settings, ...options, write: false }).outputFiles[0].text;
}

function page() {
  const [style, script] = [read("shell/page.css"), bundle("shell/page.js")];
  const allowed = (/** @type {string} */ text) => `'sha256-${sha256(text).toString("base64")}'`;
  const parts = {
    banner: banner(),
    // The worker inherits this, so the browser lets neither of them reach a network.
    policy: `default-src 'none'; script-src ${allowed(script)}; style-src ${allowed(style)}; worker-src blob:; base-uri 'none'; form-action 'none'`,
    style,
    worker: bundle("shell/worker.js"),
    page: script,
  };
  return read("shell/page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
}

const made = {
  "verifier.html": page(),
  "verifier.mjs": `/*\n${banner()}\n*/\n${bundle("shell/command.js", { platform: "node", format: "esm" })}`,
};
const files = {
  ...Object.fromEntries(Object.entries(made).map(([name, text]) => [`${BUILT}/${name}`, text])),
  [MANUAL]: read(MANUAL).replace(
    /^[0-9a-f]{64} {2}(verifier\.\w+)$/gm,
    (_, name) => `${sha256(made[name]).toString("hex")}  ${name}`,
  ),
};
for (const [path, text] of Object.entries(files))
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (read(path) !== text) {
    console.error(`${path} is out of date. In protocol/verifier, run: npm run build`);
    process.exitCode = 1;
  }
