// @ts-check
// What a replay opens with: the game's course, and each player's missed catches and late or guessed declarations.

import { html } from "../../vendor/preact-htm.js";
import { Face } from "../table/seat.js";
import { Sentence } from "../widgets.js";
import { dotted, t } from "../words/labels.js";
import { teamName } from "../words/nouns.js";

/**
 * @import { CourseJson, GameJson } from "../contract.js"
 * @import { Step } from "./steps.js"
 * @typedef {{ game: GameJson, steps: Step[], course: CourseJson, go: (step: number) => void }} Summed
 */

const [WIDTH, HEIGHT, MARGIN] = [600, 160, 6];

/** @param {Summed} props */
function Chart({ game, steps, course, go }) {
  const most = Math.max(1, ...course.lines.map((line) => line.reduce((a, b) => Math.max(a, Math.abs(b)), 0)));
  const least = game.teams ? -most : 0;
  const x = (/** @type {number} */ step) => (step / Math.max(steps.length - 1, 1)) * WIDTH;
  const y = (/** @type {number} */ value) =>
    MARGIN + ((most - value) / (most - least)) * (HEIGHT - 2 * MARGIN);
  /** @param {number[]} line @param {(value: number) => number} cut */
  const points = (line, cut) => line.map((value, step) => `${x(step)},${y(cut(value))}`).join(" ");
  const teams = game.rules.teams ?? [];
  const lead = (/** @type {string} */ team) => t("{team} by {count}", { team: teamName(team), count: most });
  const shapes = game.teams
    ? [Math.max, Math.min].map(
        (side, team) => html`<polygon class=${`team-${teams[team]}`}
          points=${`0,${y(0)} ${points(course.lines[0], (value) => side(value, 0))} ${WIDTH},${y(0)}`} />`,
      )
    : course.lines.map(
        (line, seat) =>
          html`<polyline style=${{ "--hue": String(160 + 63 * seat) }} points=${points(line, (books) => books)} />`,
      );
  /** @param {MouseEvent} event */
  const goThere = (event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    go(Math.round(((event.clientX - box.left) / box.width) * (steps.length - 1)));
  };
  return html`<figure class="course">
    <figcaption>${course.title}</figcaption>
    <small>${game.teams ? lead(teams[0]) : most}</small>
    <svg viewBox=${`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" role="img" aria-label=${course.title} onClick=${goThere}>
      <line x1="0" x2=${WIDTH} y1=${y(0)} y2=${y(0)} />
      ${steps.map((step, at) => Boolean(step.notes?.length) && html`<line class="noted" x1=${x(at)} x2=${x(at)} y1="0" y2=${HEIGHT} />`)}
      ${shapes}
    </svg>
    <small>${game.teams ? lead(teams[1]) : 0}</small>
  </figure>`;
}

/** @param {Summed & { result: string, onNote: (step: number) => void }} props */
export function Summary({ result, onNote, ...summed }) {
  const { game, steps, go } = summed;
  const { board } = steps[steps.length - 1];
  const notes = steps.flatMap((step, at) =>
    (step.notes ?? []).map((note) => ({ ...note, at, seat: step.seat })),
  );
  /** @param {string} name @param {number} seat */
  const player = (name, seat) => {
    const own = notes.filter((note) => note.seat === seat);
    const of = (/** @type {string} */ kind) => ({ count: own.filter((note) => note.kind === kind).length });
    const counts = [
      t("Sure catches missed: {count}", of("missed")),
      game.teams && t("Declared late: {count}", of("late")),
      game.teams && t("Guessed: {count}", of("guessed")),
    ];
    return html`<li key=${seat}>
      <h3><${Face} ...${{ game, board, seat }} /><bdi>${name}</bdi></h3>
      <small>${steps.some((step) => step.known?.[seat]) ? dotted(counts) : t("The record doesn't show this hand.")}</small>
      ${own.map(
        ({ at, text }) =>
          html`<button onClick=${() => onNote(at)}><small>${t("Step {step}", { step: at + 1 })}</small><span><${Sentence} text=${text} /></span></button>`,
      )}
    </li>`;
  };
  return html`<section class="recap panel" aria-label=${t("Summary")}>
    <h2>${result}</h2>
    <${Chart} ...${summed} />
    <button class="primary" onClick=${() => go(0)}>${t("Step through the game")}</button>
    <p class="muted">${t("A move is judged by what its player could know.")}</p>
    <ul>${board.names.map(player)}</ul>
  </section>`;
}
