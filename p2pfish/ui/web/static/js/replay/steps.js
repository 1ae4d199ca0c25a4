// @ts-check
// The table of a replay, its buttons, and what is said beside it of each step.

import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { NotebookDialog } from "../coach/notebook.js";
import { fly } from "../flights.js";
import { Warnings } from "../records/rulings.js";
import { Declaration } from "../table/exchange.js";
import { Felt } from "../table/felt.js";
import { lastExchange } from "../table/playback.js";
import { Verdict } from "../table/results.js";
import { classes, Icon, Sentence } from "../widgets.js";
import { listed, t } from "../words/labels.js";
import { Summary } from "./summary.js";

/**
 * @import { BoardJson, GameJson, ReplayJson, StepJson } from "../contract.js"
 * @typedef {StepJson & { board: BoardJson }} Step
 * @typedef {{ steps: Step[], at: number, go: (step: number) => void }} Place
 */

const ALL_HANDS = -1;

/** @param {string[] | null | undefined} lines */
const paragraphs = (lines) => lines?.map((line) => html`<p><${Sentence} text=${line} /></p>`);

/** @param {Place} props */
function Moves({ steps, at, go }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (list.current);
    const row = /** @type {HTMLElement} */ (box.children[at]);
    const below = row.offsetTop - box.scrollTop;
    if (below < 0 || below + row.offsetHeight > box.clientHeight)
      box.scrollTop = row.offsetTop - box.clientHeight / 2;
    if (box.contains(document.activeElement)) row.querySelector("button")?.focus({ preventScroll: true });
  }, [at]);
  return html`<ol class="scroller moves" ref=${list} aria-label=${t("Moves")}>
    ${steps.map(
      (
        step,
        index,
      ) => html`<li class=${classes(step.starts && "starts", step.kind, step.notes?.length && "overlooked")}>
        <button tabindex=${index === at ? 0 : -1} aria-current=${index === at ? "step" : null} onClick=${() => go(index)}>
          <small title=${t("Its round")}>${step.round}</small>
          <span><${Sentence} text=${step.text} />${step.notes?.[0] && html` <b>${step.notes[0].kind === "guessed" ? t("A guess") : t("Missed chance")}</b>`}</span>
        </button>
      </li>`,
    )}
  </ol>`;
}

/**
 * What a seat could have worked out before the last move. With all hands shown, that seat is the mover's.
 * @param {Place & { viewer: number, onNotebook: (step: Step) => void }} props
 */
function Review({ steps, at, viewer, onNotebook }) {
  const move = steps.filter((step, index) => index <= at && step.known).pop();
  if (!move) return null;
  const seat = viewer === ALL_HANDS ? (move.seat ?? 0) : viewer;
  const lines = move.known?.[seat];
  return html`<section class="proved review">
    <h2>${t("What {name} could have known", { name: move.board.names[seat] })}</h2>
    <div class="scroller" role="group" aria-label=${t("What could be known")} tabindex="0">
      ${move.notes?.map(({ text }) => html`<p class="overlooked"><b><${Sentence} text=${text} /></b></p>`)}
      ${move.notebook && seat === move.seat && html`<button onClick=${() => onNotebook(move)}>${t("Notebook")}</button>`}
      ${paragraphs(lines)}
      ${!lines?.length && html`<p>${lines ? t("Nothing for certain about the other hands.") : t("The record doesn't show this hand.")}</p>`}
    </div>
  </section>`;
}

/** It has a row of its own, so that it stays under the pointer. @param {Place} props */
function Stepper({ steps, at, go }) {
  const last = steps.length - 1;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const goal = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
      const isForOthers = event.target instanceof Element && event.target.closest("dialog, input, select");
      if (goal === undefined || event.altKey || event.metaKey || isForOthers) return;
      event.preventDefault();
      go(goal);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  /** @param {string} icon @param {string} label @param {number} goal */
  const control = (icon, label, goal) =>
    html`<button aria-label=${label} title=${label} data-repeats onClick=${() => go(goal)}><${Icon} name=${icon} /></button>`;
  return html`<nav class="stepper" aria-label=${t("Steps")}>
    ${control("first", t("First step"), 0)}${control("back", t("Previous step"), at - 1)}
    <input type="range" aria-label=${t("Step")} min="0" max=${last} value=${at}
      onInput=${(/** @type {{ target: HTMLInputElement }} */ { target }) => go(Number(target.value))} />
    ${control("forward", t("Next step"), at + 1)}${control("last", t("Last step"), last)}
  </nav>`;
}

/** @param {{ replay: ReplayJson & { game: GameJson, steps: Step[] }, me: string, start: number, onStep: (step: number) => void, showsSummary: boolean }} props */
export function Steps({ replay, me, start, onStep, showsSummary }) {
  const { game } = replay;
  const steps = /** @type {Step[]} */ (replay.steps);
  const [at, setAt] = useState(Math.min(start, steps.length - 1));
  const [viewer, setViewer] = useState(ALL_HANDS);
  const [noted, setNoted] = useState(/** @type {Step | null} */ (null)); // whose notebook is open
  const isOpen = (/** @type {number} */ seat) => viewer === ALL_HANDS || seat === viewer;
  /** @param {number} wanted */
  const go = (wanted) => {
    const next = Math.max(0, Math.min(wanted, steps.length - 1));
    if (next === at + 1) fly(steps[next].flights, isOpen);
    setAt(next);
    onStep(next);
  };
  const step = steps[at];
  const told = html`<div class=${classes("exchange", step.kind === "cheat" && "finding")} role="status">
    ${step.shown ? html`<${Declaration} shown=${step.shown} />` : paragraphs([step.text])}</div>`;
  const view = { isOpen, turn: lastExchange(steps.slice(0, at + 1))[0].seat };
  const unopened = replay.unopened.map((seat) => game.people[seat].name);
  /** @param {Step} found @param {number} index */
  const finding = (found, index) =>
    found.kind === "cheat" &&
    html`<button onClick=${() => go(index)}>${t("Go to {name}'s move, in round {round}", { name: step.board.names[found.seat ?? 0], round: found.round })}</button>`;
  /** @param {number} index */
  const onNote = (index) => {
    go(index);
    setNoted(steps[index]);
  };
  const near = viewer === ALL_HANDS ? Math.max(steps[0].board.names.indexOf(me), 0) : viewer;
  return html`<div class="stage">
      <main>${
        showsSummary
          ? html`<${Summary} ...${{ game, steps, go, onNote }} course=${replay.course} result=${replay.result} />`
          : html`<${Felt} ...${{ game, told, view, near }} board=${step.board} />`
      }</main>
      <aside class="talk" aria-label=${t("The record")}>
        <section class="summary">
          <p><b>${replay.result}</b></p>
          <${Verdict} findings=${replay} />
          <${Warnings} warnings=${replay.warnings} />
          ${steps.map(finding)}
          <label class="field">
            <span>${t("Show")}</span>
            <select onChange=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => setViewer(Number(target.value))}>
              <option value=${ALL_HANDS}>${t("all hands")}</option>
              ${steps[0].board.names.map((name, seat) => html`<option value=${seat}>${t("what {name} saw", { name })}</option>`)}
            </select>
          </label>
          ${unopened.length > 0 && html`<small>${t("The record has only the cards of {names} that were shown in play.", { names: listed(unopened) })}</small>`}
        </section>
        <section class="proved">
          <h2>${t("Step {step} of {steps}, round {round}: what was proved", { step: at + 1, steps: steps.length, round: step.round })}</h2>
          <div class="scroller" role="group" aria-label=${t("What was proved")} tabindex="0">
            ${paragraphs(step.proved)}
            ${!step.proved.length && html`<p>${t("This step says nothing of hidden cards, so its signature is enough.")}</p>`}
          </div>
        </section>
        <${Review} ...${{ steps, at, viewer }} onNotebook=${setNoted} />
        <section class="log"><h2>${t("Moves, by round")} <small>${t("← and → step through them")}</small></h2>
          <${Moves} ...${{ steps, at, go }} /></section>
      </aside>
    </div>
    <${Stepper} ...${{ steps, at, go }} />
    ${
      noted &&
      html`<${NotebookDialog} title=${t("{name}'s notebook", { name: noted.board.names[noted.seat ?? 0] })} game=${game} board=${noted.board}
        notebook=${noted.notebook} owner=${noted.seat} onClose=${() => setNoted(null)}>
        <p><b>${t("As it stood before this move:")}</b> <${Sentence} text=${noted.text} /></p>
        ${paragraphs(noted.notes?.map(({ text }) => text))}
      <//>`
    }`;
}
