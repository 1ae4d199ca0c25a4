// @ts-check
// The page: it hands files to its worker, and shows what comes back. All that it shows is set as text.

import { inWords } from "./wording.js";

/**
 * @import { Answer } from "./worker.js"
 * @import { FileWords, GameWords, Row } from "./wording.js"
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const picker = /** @type {HTMLInputElement} */ (byId("picker"));
const bar = /** @type {HTMLProgressElement} */ (byId("bar"));
const script = URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }));

/** @type {Worker | undefined} */
let worker;
/** @type {File[]} */
const handedIn = [];
let waiting = 0; // batches that the worker has yet to answer

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const paragraphs = (/** @type {string[]} */ lines) => lines.map((line) => element("p", "", line));

/** @param {Row} row */
function playerPart({ name, about, score, hasWon }) {
  const who = element(
    "span",
    "",
    element("bdi", "", name),
    ...about.map((line) => element("small", "", line)),
  );
  return element("li", hasWon ? "won" : "", who, element("b", "", `${score}`));
}

/** @param {FileWords} file */
function filePart({ name, verdict, lines }) {
  const label = element("p", "", element("strong", "verdict", verdict), " ", element("bdi", "", name));
  return element("div", `file ${verdict}`, label, ...paragraphs(lines));
}

/** @param {GameWords} game */
function gamePart({ title, headline, story, rows, trust, files }) {
  return element(
    "section",
    "game",
    element("small", "", title),
    element("h2", "", headline),
    ...paragraphs(story),
    element("ol", "", ...rows.map(playerPart)),
    element("h3", "", "What was checked"),
    ...files.map(filePart),
    element("h3", "", "Who had to be trusted"),
    ...paragraphs(trust),
  );
}

/** @param {string} status */
function showStatus(status) {
  byId("status").textContent = status;
  bar.hidden = !waiting;
  byId("again").hidden = !worker;
  byId("results").ariaBusy = `${waiting > 0}`;
}

/** @param {string} status */
function startAgain(status) {
  worker?.terminate();
  worker = undefined;
  waiting = 0;
  byId("results").replaceChildren();
  showStatus(status);
}

/** @param {MessageEvent<Answer>} event */
function hear({ data: answer, ports: [port] }) {
  if ("file" in answer)
    handedIn[answer.file]
      .slice(answer.start, answer.end)
      .arrayBuffer()
      .then(
        (bytes) => port.postMessage(bytes, [bytes]),
        (error) => port.postMessage(`${error.message}`),
      );
  else if ("failure" in answer) startAgain(`Nothing was checked. ${answer.failure}`);
  else if ("progress" in answer) bar.value = answer.progress;
  else {
    const { games, damaged } = inWords(answer.reports);
    const rest = [...damaged.map(filePart), ...paragraphs(answer.faults)];
    const unsound = rest.length ? [element("section", "", element("h2", "", "In no ruling"), ...rest)] : [];
    byId("results").replaceChildren(...unsound, ...games.map(gamePart));
    waiting -= 1;
    const next = games.length ? "A record can be cut short, so in a dispute add every player's." : "";
    showStatus(waiting ? "Checking…" : `Done. ${next}`);
  }
}

/** @param {FileList | null | undefined} picked */
function check(picked) {
  const files = [...(picked ?? [])];
  picker.value = ""; // so that the same file can be picked after starting again
  if (!files.length) return;
  if (!worker) {
    worker = new Worker(script);
    worker.onmessage = hear;
    worker.onerror = () => startAgain("This browser can't run the check. Try a newer one.");
  }
  worker.postMessage(
    files.map((file) => ({ name: file.name, size: file.size, number: handedIn.push(file) - 1 })),
  );
  waiting += 1;
  bar.value = 0;
  showStatus("Checking…");
}

picker.addEventListener("change", () => check(picker.files));
byId("again").addEventListener("click", () => startAgain(""));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  check(event.dataTransfer?.files);
});
showStatus("");
