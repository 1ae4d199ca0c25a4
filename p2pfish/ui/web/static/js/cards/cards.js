// @ts-check
// How cards look. A code is a rank and a suit, such as TS, or RJ or BJ for a joker.
import { html } from "../../vendor/preact-htm.js";
import { cardName, deck } from "./deck.js";
import { RankPicture } from "./pictures.js";

/** @type {Record<string, string>} */
const SUITS = {
  C: "M10 .6a4.5 4.5 0 0 0-3.9 6.7A4.5 4.5 0 1 0 9.2 13.6c-.2 2.6-1 4.4-2.7 5.8h7c-1.7-1.4-2.5-3.2-2.7-5.8a4.5 4.5 0 1 0 3.1-6.3A4.5 4.5 0 0 0 10 .6z",
  D: "M10 0c2.2 3.6 4.8 6.9 8 10-3.2 3.1-5.8 6.4-8 10-2.2-3.6-4.8-6.9-8-10 3.2-3.1 5.8-6.4 8-10z",
  H: "M10 19.4C7.5 15 .8 11.3.8 6.1A4.8 4.8 0 0 1 10 4.3a4.8 4.8 0 0 1 9.2 1.8c0 5.2-6.7 8.9-9.2 13.3z",
  S: "M10 .2C7.6 4.3 1.2 7.5 1.2 12a4.2 4.2 0 0 0 8 1.9c-.2 2.5-1 4.2-2.7 5.6h7c-1.7-1.4-2.5-3.1-2.7-5.6a4.2 4.2 0 0 0 8-1.9c0-4.5-6.4-7.7-8.8-11.8z",
};
const STAR = "M10 1l2.7 6 6.5.7-4.9 4.4 1.4 6.4L10 15.2l-5.7 3.3 1.4-6.4L.8 7.7 7.3 7z";

// Each pip's centre, on a card of 100 by 140.
const pair = (/** @type {number} */ y) => [
  [36, y],
  [64, y],
];
const CORNERS = [...pair(26), ...pair(114)];
const SIX = [...CORNERS, ...pair(70)];
const EIGHT_IN_ROWS = [...CORNERS, ...pair(56), ...pair(84)];
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: [
    [50, 26],
    [50, 114],
  ],
  3: [
    [50, 26],
    [50, 70],
    [50, 114],
  ],
  4: CORNERS,
  5: [...CORNERS, [50, 70]],
  6: SIX,
  7: [...SIX, [50, 48]],
  8: [...SIX, [50, 48], [50, 92]],
  9: [...EIGHT_IN_ROWS, [50, 70]],
  T: [...EIGHT_IN_ROWS, [50, 41], [50, 99]],
};

const isJoker = (/** @type {string} */ code) => code === "RJ" || code === "BJ";
const colour = (/** @type {string} */ code) => (code === "RJ" || "DH".includes(code[1]) ? "red" : "black");
const rankLabel = (/** @type {string} */ rank) => (rank === "T" ? "10" : rank);
const signOf = (/** @type {string} */ code) => (isJoker(code) ? STAR : SUITS[code[1]]);

/** @param {{ code: string, x: number, y: number, size: number, turn?: number, kind?: string }} props */
function Sign({ code, x, y, size, turn = 0, kind }) {
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${size / 20}) translate(-10 -10)`;
  const isHollow = code === "RJ"; // so that colour alone doesn't tell the jokers apart
  return html`<path class=${`${kind ?? ""} ${isHollow ? "hollow" : ""}`} d=${signOf(code)} transform=${transform} />`;
}

/** @param {{ code: string }} props */
function Index({ code }) {
  if (isJoker(code)) {
    return html`<g class="index">
      <${Sign} code=${code} x=${13} y=${15} size=${18} />
      ${[..."JOKER"].map((letter, row) => html`<text class="small" x="13" y=${37 + 12 * row}>${letter}</text>`)}
    </g>`;
  }
  return html`<g class="index">
    <text class=${code[0] === "T" ? "ten" : ""} x="13" y="25">${rankLabel(code[0])}</text>
    <${Sign} code=${code} x=${13} y=${38} size=${16} />
  </g>`;
}

/** Its suit shows only where it is asked for. @param {{ code: string, shape: "card" | "chip" }} props */
function Pictured({ code, shape }) {
  return html`<span class=${`${shape} pictured ${colour(code)}`} data-card=${code} role="img" aria-label=${cardName(code)}>
    <${RankPicture} rank=${isJoker(code) ? "joker" : code[0]} isWhole=${shape === "card"} />
    ${deck.showsSuits && !isJoker(code) && html`<svg class="suit" viewBox="0 0 20 20"><path d=${signOf(code)} /></svg>`}
  </span>`;
}

/** With no code, it lies face down. @param {{ code?: string | null }} props */
export function Card({ code }) {
  if (!code) return html`<span class="card back" />`;
  if (deck.faces !== "cards") return html`<${Pictured} code=${code} shape="card" />`;
  const hasPicture = isJoker(code) || "JQK".includes(code[0]);
  const pips = PIPS[code[0]] ?? [];
  return html`<span class=${`card ${colour(code)}`} data-card=${code} role="img"
    aria-label=${cardName(code)}>
    ${hasPicture && html`<span class=${`picture picture-${code}`} />`}
    <svg viewBox="0 0 100 140" aria-hidden="true">
      <${Index} code=${code} />
      <g class="detail">
        <g transform="rotate(180 50 70)"><${Index} code=${code} /></g>
        ${code[0] === "A" && html`<${Sign} code=${code} x=${50} y=${70} size=${48} />`}
        ${pips.map(
          ([x, y]) =>
            html`<${Sign} code=${code} x=${x} y=${y} size=${pips.length > 8 ? 17 : 20} turn=${y > 70 ? 180 : 0} />`,
        )}
      </g>
      ${!hasPicture && html`<${Sign} kind="bold" code=${code} x=${63} y=${98} size=${52} />`}
    </svg>
  </span>`;
}

/** A card's corner alone. @param {{ code: string }} props */
export function Chip({ code }) {
  if (deck.faces !== "cards") return html`<${Pictured} code=${code} shape="chip" />`;
  return html`<span class=${`chip ${colour(code)}`} data-card=${code} role="img" aria-label=${cardName(code)}>
    ${isJoker(code) ? code[0] : rankLabel(code[0])}
    <svg viewBox="0 0 20 20" aria-hidden="true"><${Sign} code=${code} x=${10} y=${10} size=${20} /></svg>
  </span>`;
}

/** @param {string} rank */
const rankSign = (rank) => (rank === "joker" ? "★" : rankLabel(rank));

/** @param {{ rank: string }} props */
export function RankChip({ rank }) {
  if (deck.faces !== "cards")
    return html`<span class="chip pictured black"><${RankPicture} rank=${rank} /></span>`;
  return html`<span class="chip black">${rankSign(rank)}</span>`;
}

/** A card of no suit. @param {{ rank: string }} props */
export function RankCard({ rank }) {
  return html`<span class="card pictured black">
    ${deck.faces === "cards" ? html`<b class="numeral">${rankSign(rank)}</b>` : html`<${RankPicture} rank=${rank} isWhole />`}
  </span>`;
}

/** The lowest and highest card of a half-suit, or its eights and jokers. @param {{ cards: string[] }} props */
export function SetLabel({ cards }) {
  const [first, last] = [cards[0], cards[cards.length - 1]];
  const range = isJoker(last) ? first[0] : `${rankLabel(first[0])}–${rankLabel(last[0])}`;
  return html`<span class=${`set-label ${colour(last)}`} aria-hidden="true">
    ${range}<svg viewBox="0 0 20 20"><path d=${signOf(last)} /></svg>
  </span>`;
}
