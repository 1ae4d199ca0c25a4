// @ts-check
// One player's place at the table.

import { html } from "../../vendor/preact-htm.js";
import { Chip, RankChip } from "../cards/cards.js";
import { Pointer } from "../cards/pictures.js";
import { badgeOf } from "../children/badges.js";
import { Avatar, classes } from "../widgets.js";
import { dotted, t } from "../words/labels.js";
import { cardCount, scoreCount, teamName } from "../words/nouns.js";

/**
 * @import { BoardJson, GameJson } from "../contract.js"
 * @import { Scene, Viewpoint } from "./felt.js"
 */

const MOST_BACKS = 4;

/** @param {GameJson} game @param {number} seat */
const teamAt = (game, seat) => game.teams && game.rules.teams?.[game.teams[seat]];

/**
 * A seat's cards in order. Those that aren't known are null.
 * @param {BoardJson} board @param {number} seat @returns {(string | null)[]}
 */
export function cardsOf(board, seat) {
  const known = board.hands[seat] ?? [];
  return [...known, ...Array(Math.max(board.counts[seat] - known.length, 0)).fill(null)];
}

/** @param {Scene & { seat: number }} props */
export function Face({ game, board, seat }) {
  const name = board.names[seat];
  return html`<${Avatar} name=${name} team=${teamAt(game, seat)} hue=${160 + 63 * seat} badge=${badgeOf(game.style, name)} />`;
}

/** @param {Scene & { seat: number, view: Viewpoint, near: number | null }} props */
export function Seat({ game, board, seat, view, near }) {
  const [name, count, team] = [board.names[seat], board.counts[seat], teamAt(game, seat)];
  const person = game.people.find((other) => other.name === name);
  const [hasLeft, isOnTurn] = [board.gone.includes(seat), seat === view.turn];
  const target = view.target?.(seat);
  const trouble = hasLeft ? t("gone") : view.trouble?.(name);
  const [owner, side] = [person?.run_by, team && teamName(team)];
  const runner =
    owner && (person?.kind === "bot" ? t("{owner}'s bot", { owner }) : t("{owner}'s guest", { owner }));
  const about = seat === view.you ? dotted([t("you"), side]) : runner || side;
  const isAlly = team && team === teamAt(game, near ?? 1);
  const state = classes(
    "seat",
    seat === near && "near",
    isAlly && "ally",
    isOnTurn && "on-turn",
    seat === view.asked && "asked",
    hasLeft && "gone",
  );
  return html`<div class=${state} role="group" aria-label=${[name, side, isOnTurn && t("on turn")].filter(Boolean).join(", ")}>
    <${Face} ...${{ game, board, seat }} />
    <b class="name" title=${name}><bdi>${name}</bdi></b>
    <small class=${trouble ? "trouble" : "about"}>${trouble || about}</small>
    <div class="holding" data-place=${seat === near ? null : `seat-${seat}`}>
      ${seat !== near && html`<span class="backs">${Array(Math.min(count, MOST_BACKS)).fill(html`<i />`)}</span>`}
      <span class="tally">${cardCount(count)}</span>
      ${
        !team &&
        html`<span class="tally score" data-place=${`books-${seat}`}>${scoreCount(board.scores[seat], game.rules.point)}</span>`
      }
    </div>
    ${!team && html`<span class="books">${board.books[seat].map((book) => html`<${RankChip} rank=${book[0][0]} />`)}</span>`}
    ${
      seat !== near &&
      view.isOpen?.(seat) &&
      html`<div class="open-hand" data-hand=${`seat-${seat}`}>
      ${cardsOf(board, seat).map((code) =>
        code ? html`<${Chip} key=${code} code=${code} />` : html`<span class="chip unknown">?</span>`,
      )}
    </div>`
    }
    ${
      target &&
      html`<button class=${classes("target", target.isReady && "ready", target.isHelped && "helped")} aria-label=${target.label}
        aria-pressed=${String(target.isPicked)} onClick=${target.pick}>${target.isHelped && html`<${Pointer} />`}</button>`
    }
  </div>`;
}
