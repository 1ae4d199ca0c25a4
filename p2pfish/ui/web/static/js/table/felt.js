// @ts-check
// The table itself, for play and for the replay: the seats around it, what lies in the middle, and one hand.
import { html } from "../../vendor/preact-htm.js";
import { Card, Chip, SetLabel } from "../cards.js";
import { classes, counted, Icon, TeamMark } from "../widgets.js";
import { Hand } from "./hand.js";
import { Seat } from "./seat.js";

/**
 * @import { BoardJson, GameJson, GroupJson } from "../contract.js"
 * @import { View } from "../../vendor/preact-htm.js"
 * @import { useAsking } from "./asking.js"
 * @typedef {{ game: GameJson, board: BoardJson }} Scene
 * @typedef {object} Viewpoint
 * @property {number | null} [you]
 * @property {number | null | undefined} turn
 * @property {(seat: number) => boolean} [isOpen]
 * @property {((name: string) => string | false) | null} [trouble]
 * @property {ReturnType<typeof useAsking>["group"]} [group]
 * @property {ReturnType<typeof useAsking>["target"]} [target]
 */

/** @param {{ board: BoardJson }} props */
function Pond({ board }) {
  return html`<div class="stock pond">
    <span class=${classes("pile", !board.pond && "dry")} data-place="pond">
      ${Array(Math.min(Math.ceil(board.pond / 8), 4)).fill(html`<${Card} />`)}
    </span>
    <span class="caption">${board.pond ? `Pond: ${counted(board.pond, "card")}` : "The pond is dry"}</span>
    <span class="discards" data-place="discards">
      ${board.discards.length > 0 && html`<span>Discarded</span>`}
      ${board.discards.map((code) => html`<${Chip} code=${code} />`)}
    </span>
  </div>`;
}

/** @param {Scene & { you: number }} props */
function HalfSuits({ game, board, you }) {
  const [names, teams] = [game.rules.team_names ?? [], game.teams ?? []];
  /** @param {string} name */
  const side = (name) => html`<span class="side">
    <${TeamMark} team=${name} />
    <span><span class="long">${name} </span>${names[teams[you]] === name && "(yours)"}</span>
    <b>${board.scores[teams.indexOf(names.indexOf(name))]}</b>
  </span>`;
  /** @param {GroupJson} set @param {number} index */
  const tile = (set, index) => {
    const scorer = board.declared[index];
    const fate =
      scorer === undefined ? "in play" : scorer === null ? "nobody scored" : `won by ${names[scorer]}`;
    return html`<li class=${classes("set", scorer !== undefined && "taken")} data-place=${`set-${index}`}
      title=${`${set.name}: ${fate}`}>
      <${SetLabel} cards=${set.cards} />
      <span class="unseen">${set.name}: ${fate}</span>
      ${scorer === null && html`<span class="avatar" aria-hidden="true"><${Icon} name="close" /></span>`}
      ${typeof scorer === "number" && html`<${TeamMark} team=${names[scorer]} />`}
    </li>`;
  };
  return html`<div class="stock half-suits">
    <div class="sides" data-place="pond">${[...names].sort().map(side)}</div>
    <ul aria-label="Half-suits">${game.groups.map(tile)}</ul>
  </div>`;
}

/**
 * Play goes clockwise: up the left side, across the top, and down the right.
 * @param {number[]} others
 */
function zones(others) {
  const beside = others.length < 3 ? 0 : others.length < 6 ? 1 : 2;
  const end = others.length - beside;
  return { left: others.slice(0, beside), top: others.slice(beside, end), right: others.slice(end) };
}

/**
 * `near` is the seat at the bottom, which a watcher lacks. The parts come in the order in which Tab is to reach them.
 * @param {Scene & { near: number | null, view: Viewpoint, told: View, prompt?: View, wants?: View }} props
 */
export function Felt({ game, board, near, view, told, prompt, wants }) {
  const seats = board.names.length;
  const others = Array.from({ length: seats }, (_, step) => ((near ?? 0) + step) % seats).filter(
    (n) => n !== near,
  );
  /** @param {number} number */
  const seat = (number) => html`<${Seat} key=${number} ...${{ game, board, view, near }} seat=${number} />`;
  const kinds = [
    game.teams && "with-teams",
    near === null && "handless",
    wants && game.rules.asks_for_cards && "by-card",
  ];
  return html`<div class=${classes("felt", `around-${others.length}`, ...kinds)}>
    <div class="told">${told}</div>
    ${prompt}
    ${near !== null && html`<${Hand} ...${{ game, board, view }} seat=${near} />`}
    ${wants}
    <div class="company">
      <div class="others">
        ${Object.entries(zones(others)).map(([zone, numbers]) => html`<div class=${`zone ${zone}`}>${numbers.map(seat)}</div>`)}
      </div>
      ${game.teams ? html`<${HalfSuits} ...${{ game, board }} you=${view.you} />` : html`<${Pond} board=${board} />`}
      ${near !== null && seat(near)}
    </div>
  </div>`;
}
