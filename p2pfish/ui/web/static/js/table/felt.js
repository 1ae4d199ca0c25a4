// @ts-check
// The table itself, for play and for the replay: the seats around it, what lies in the middle, and one hand.
import { html } from "../../vendor/preact-htm.js";
import { Card, Chip, RankChip, SetLabel } from "../cards.js";
import { Avatar, classes, counted, Icon, Sentence } from "../widgets.js";

/**
 * @import { BoardJson, FrameJson, GameJson, HalfSuitJson } from "../contract.js"
 * @import { View } from "../../vendor/preact-htm.js"
 * @import { useAsking } from "./asking.js"
 * @typedef {{ game: GameJson, board: BoardJson }} Scene
 * @typedef {object} Viewpoint
 * @property {number | null} [you]
 * @property {number | null} turn
 * @property {FrameJson[]} exchange
 * @property {(seat: number) => boolean} [isOpen]
 * @property {(name: string) => string | false} [trouble]
 * @property {ReturnType<typeof useAsking>["card"]} [card]
 * @property {ReturnType<typeof useAsking>["target"]} [target]
 */

const MOST_BACKS = 7;

/** @param {GameJson} game @param {number} seat */
const teamName = (game, seat) => game.teams && game.rules.team_names?.[game.teams[seat]];

/**
 * A seat's cards in order. Those that aren't known are null.
 * @param {BoardJson} board @param {number} seat @returns {(string | null)[]}
 */
function cardsOf(board, seat) {
  const known = board.hands[seat] ?? [];
  return [...known, ...Array(Math.max(board.counts[seat] - known.length, 0)).fill(null)];
}

/** @param {{ books: string[][], seat: number }} props */
function Books({ books, seat }) {
  return html`<span class="books" data-place=${`books-${seat}`}>
    ${books.map((book) => html`<${RankChip} rank=${book[0][0]} />`)}
  </span>`;
}

/** @param {Scene & { seat: number, view: Viewpoint, isNear: boolean }} props */
function Seat({ game, board, seat, view, isNear }) {
  const name = board.names[seat];
  const person = game.people.find((other) => other.name === name);
  const [team, count, hasLeft] = [teamName(game, seat), board.counts[seat], board.gone.includes(seat)];
  const spoken = view.exchange.filter((frame) => frame.seat === seat && frame.speech).pop();
  const target = view.target?.(seat);
  const trouble = hasLeft ? "gone" : view.trouble?.(name);
  const isOpen = !isNear && view.isOpen?.(seat);
  const runner = person?.run_by && `${person.run_by}'s ${person.kind}`;
  const about = seat === view.you ? ["you", team].filter(Boolean).join(" · ") : runner || team;
  const state = classes("seat", isNear && "near", seat === view.turn && "on-turn", hasLeft && "gone");
  return html`<div class=${state} style=${{ "--hue": String(160 + 63 * seat) }} role="group"
    aria-label=${[name, team, seat === view.turn && "on turn"].filter(Boolean).join(", ")}>
    <div class="who">
      <${Avatar} person=${person} name=${name} team=${team} />
      <span class="names"><b>${name}</b><small class=${trouble && "trouble"}>${trouble || about}</small></span>
    </div>
    <div class="holding">
      ${
        !isNear &&
        html`<span class="backs" data-place=${`seat-${seat}`}>
        ${Array(Math.min(count, MOST_BACKS)).fill(html`<i />`)}
      </span>`
      }
      <span class="tally">${counted(count, "card")}</span>
      ${!game.teams && html`<span class="tally score">${counted(board.scores[seat], "book")}</span>`}
    </div>
    ${
      isOpen &&
      html`<div class="open-hand" data-hand=${`seat-${seat}`}>
      ${cardsOf(board, seat).map((code) =>
        code ? html`<${Chip} key=${code} code=${code} />` : html`<span class="chip unknown">?</span>`,
      )}
    </div>`
    }
    ${!game.teams && html`<${Books} books=${board.books[seat]} seat=${seat} />`}
    ${
      target &&
      html`<button class=${classes("target", target.isReady && "ready")} aria-label=${target.label}
      aria-pressed=${String(target.isPicked)} onClick=${target.pick}><span>${target.verb}</span></button>`
    }
    ${
      spoken &&
      html`<div class=${`bubble ${spoken.kind}`} key=${spoken.speech} aria-hidden="true">
      <${Sentence} text=${spoken.speech} /></div>`
    }
  </div>`;
}

/** @param {{ board: BoardJson }} props */
function Pond({ board }) {
  return html`<div class="pond">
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
  /** @param {number} team */
  const side = (team) => html`<span class="side">
    <${Avatar} name="" team=${names[team]} />
    <span>${names[team]}${teams[you] === team && " (yours)"}</span>
    <b>${board.scores[teams.indexOf(team)]}</b>
  </span>`;
  /** @param {HalfSuitJson} set @param {number} index */
  const tile = (set, index) => {
    const scorer = board.declared[index];
    const fate =
      scorer === undefined ? "in play" : scorer === null ? "nobody scored" : `won by ${names[scorer]}`;
    return html`<li class=${classes("set", scorer !== undefined && "taken")} data-place=${`set-${index}`}
      title=${`${set.name}: ${fate}`}>
      <${SetLabel} cards=${set.cards} />
      <span class="unseen">${set.name}: ${fate}</span>
      ${scorer === null && html`<span class="avatar" aria-hidden="true"><${Icon} name="close" /></span>`}
      ${typeof scorer === "number" && html`<${Avatar} name="" team=${names[scorer]} />`}
    </li>`;
  };
  return html`<div class="half-suits">
    <div class="sides" data-place="pond">${side(0)}${side(1)}</div>
    <ul aria-label="Half-suits">${game.half_suits.map(tile)}</ul>
  </div>`;
}

/** @param {{ board: BoardJson, seat: number, view: Viewpoint }} props */
function Hand({ board, seat, view }) {
  const cards = cardsOf(board, seat);
  /** @param {string | null} code @param {number} index */
  const slot = (code, index) => {
    const offer = code ? view.card?.(code) : null;
    const face = html`<${Card} code=${code} />`;
    return html`<li key=${code ?? index} class=${classes(offer?.isPicked && "picked")}>
      ${offer ? html`<button aria-pressed=${String(offer.isPicked)} onClick=${offer.pick}>${face}</button>` : face}
    </li>`;
  };
  const label = seat === view.you ? "Your hand" : `${board.names[seat]}'s hand`;
  return html`<div class="hand-space" data-place=${`seat-${seat}`} data-hand=${`seat-${seat}`}>
    <ul class="hand" aria-label=${label} style=${{ "--cards": String(cards.length) }}>${cards.map(slot)}</ul>
  </div>`;
}

/**
 * A frame in words. A declaration shows its six cards instead, each with who held it.
 * @param {{ frame: FrameJson }} props
 */
export function Told({ frame }) {
  if (!frame.shown) return html`<span><${Sentence} text=${frame.text} /> </span>`;
  /** @param {[string, string, string]} shown */
  const card = ([code, holder, named]) => html`<span class=${classes(holder !== named && "misnamed")}>
    <${Chip} code=${code} /><b>${holder}</b>${holder !== named && html`<s>${named}</s>`}
  </span>`;
  return html`<span class="unseen">${frame.text}</span>
    <div aria-hidden="true">${frame.shown.gist}<div class="shown">${frame.shown.cards.map(card)}</div></div>`;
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
 * `near` is the seat at the bottom, which a watcher lacks. `middle` lies beside the pond or the half-suits, and `cover` replaces them.
 * @param {Scene & { near: number | null, view: Viewpoint, middle: View, cover?: View, prompt: View }} props
 */
export function Felt({ game, board, near, view, middle, cover, prompt }) {
  const seats = board.names.length;
  const others = Array.from({ length: seats }, (_, step) => ((near ?? 0) + step) % seats).filter(
    (n) => n !== near,
  );
  /** @param {number} number */
  const seat = (number) =>
    html`<${Seat} key=${number} ...${{ game, board, view }} seat=${number} isNear=${number === near} />`;
  return html`<div class=${classes("felt", `for-${others.length + 1}`, game.teams && "with-teams", cover && "covered")}>
    <div class="others">
      ${Object.entries(zones(others)).map(
        ([zone, numbers]) => html`<div class=${`zone ${zone}`}>${numbers.map(seat)}</div>`,
      )}
    </div>
    <div class="centre">
      ${
        cover || [
          game.teams
            ? html`<${HalfSuits} game=${game} board=${board} you=${view.you} />`
            : html`<${Pond} board=${board} />`,
          middle,
        ]
      }
    </div>
    ${prompt}
    ${near !== null && html`<${Hand} board=${board} seat=${near} view=${view} />${seat(near)}`}
  </div>`;
}
