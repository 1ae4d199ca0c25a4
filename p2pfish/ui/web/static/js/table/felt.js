// @ts-check
// The table itself, for play and for the replay: the seats around it, what lies in the middle, and one hand.

import { html } from "../../vendor/preact-htm.js";
import { Card, Chip, SetLabel } from "../cards/cards.js";
import { Pointer } from "../cards/pictures.js";
import { classes, Icon, TeamMark } from "../widgets.js";
import { t, tn } from "../words/labels.js";
import { teamName } from "../words/nouns.js";
import { POND } from "./chores.js";
import { Hand } from "./hand.js";
import { Seat } from "./seat.js";

/**
 * @import { BoardJson, GameJson, GroupJson } from "../contract.js"
 * @import { View } from "../../vendor/preact-htm.js"
 * @import { useAsking } from "./asking.js"
 * @import { useChore } from "./chores.js"
 * @typedef {{ game: GameJson, board: BoardJson }} Scene
 * @typedef {object} Viewpoint
 * @property {number | null} [you]
 * @property {number | null | undefined} turn
 * @property {number | null} [asked]
 * @property {ReturnType<typeof useChore>} [chore]
 * @property {(seat: number) => boolean} [isOpen]
 * @property {((name: string) => string | false) | null} [trouble]
 * @property {ReturnType<typeof useAsking>["group"]} [group]
 * @property {ReturnType<typeof useAsking>["target"]} [target]
 */

/** @param {{ board: BoardJson, view: Viewpoint }} props */
function Pond({ board, view }) {
  const draw = view.chore?.kind === "draw" && view.chore.offer(POND);
  return html`<div class="stock pond">
    <span class=${classes("pile", !board.pond && "dry")} data-place="pond">
      ${Array(Math.min(Math.ceil(board.pond / 8), 4)).fill(html`<${Card} />`)}
      ${draw && html`<button class=${classes("target ready", draw.mark)} aria-label=${t("Draw a card")} onClick=${draw.pick}><${Pointer} /></button>`}
    </span>
    <span class="caption">${board.pond ? tn("Pond: {count} card", "Pond: {count} cards", board.pond) : t("The pond is dry")}</span>
    <span class="discards" data-place="discards">
      ${board.discards.length > 0 && html`<span>${t("Discarded")}</span>`}
      ${board.discards.map((code) => html`<${Chip} code=${code} />`)}
    </span>
  </div>`;
}

/** @param {Scene & { you: number }} props */
function HalfSuits({ game, board, you }) {
  const [names, teams] = [game.rules.teams ?? [], game.teams ?? []];
  /** @param {string} name */
  const side = (name) => html`<span class="side">
    <${TeamMark} team=${name} />
    <span><span class="long">${teamName(name)} </span>${names[teams[you]] === name && t("(yours)")}</span>
    <b>${board.scores[teams.indexOf(names.indexOf(name))]}</b>
  </span>`;
  /** @param {GroupJson} set @param {number} index */
  const tile = (set, index) => {
    const scorer = board.declared[index];
    const fate =
      scorer === undefined
        ? t("in play")
        : scorer === null
          ? t("nobody scored")
          : t("won by {team}", { team: teamName(names[scorer]) });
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
    <ul aria-label=${t("Half-suits")}>${game.groups.map(tile)}</ul>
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
      ${game.teams ? html`<${HalfSuits} ...${{ game, board }} you=${view.you} />` : html`<${Pond} ...${{ board, view }} />`}
      ${near !== null && seat(near)}
    </div>
  </div>`;
}
