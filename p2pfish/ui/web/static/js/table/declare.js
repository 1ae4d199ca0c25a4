// @ts-check
// The dialogue for a declaration in Fish: the half-suit, and who holds each of its cards.
import { html, useEffect, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { Chip, cardName, SetLabel } from "../cards.js";
import { Choice, Dialog, Sentence, submitting } from "../widgets.js";
import { lastExchange } from "./playback.js";
import { hasCompany } from "./tempo.js";

/**
 * @import { BoardJson, GameJson, HalfSuitJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 * @import { Dealt } from "./table.js"
 */

/** @param {{ game: GameJson, board: BoardJson, hand: string[], onPick: (index: number) => void }} props */
function HalfSuitChoice({ game, board, hand, onPick }) {
  /** @param {HalfSuitJson} set @param {number} index */
  const button = (set, index) => {
    const held = set.cards.filter((card) => hand.includes(card)).length;
    return html`<button key=${index} onClick=${() => onPick(index)}>
      <${SetLabel} cards=${set.cards} /><span>${set.name}<small>you hold ${held}</small></span>
    </button>`;
  };
  return html`<p>Which half-suit does your team hold?</p>
    <div class="set-choice">${game.half_suits.map((set, index) => !(index in board.declared) && button(set, index))}</div>`;
}

/** @param {Dealt & { index: number, hand: string[], onBack: () => void, onDone: () => void }} props */
function Holders({ seat, board, client, index, hand, onBack, onDone }) {
  const { game, you, status } = seat;
  const set = game.half_suits[index];
  const mates = [...board.names.entries()].filter(
    ([n]) => n !== you && game.teams?.[n] === game.teams?.[you],
  );
  const [named, setNamed] = useState(/** @type {Record<string, { holder: number, seen: number }>} */ ({}));
  const [seen, setSeen] = useState(board.seen);
  const [isSent, setSent] = useState(false);
  const form = useRef(/** @type {HTMLElement | null} */ (null));
  const hasMoved = Math.max(...board.moved[index]) > seen;
  const isGone = index in board.declared;

  const holderOf = (/** @type {string} */ card) => {
    if (hand.includes(card)) return you;
    if (mates.length === 1) return mates[0][0];
    return named[card]?.seen >= board.moved[index][set.cards.indexOf(card)] ? named[card].holder : undefined;
  };
  /** @param {string} card @param {number} holder */
  const name = (card, holder) => {
    setNamed({ ...named, [card]: { holder, seen: board.seen } });
    setSeen(board.seen);
  };
  const declare = () => {
    const holders = Object.fromEntries(set.cards.map((card) => [card, holderOf(card) ?? you]));
    client.send({ move: "declare", holders, seen });
    setSent(true);
  };

  useLayoutEffect(() => form.current?.focus(), []);
  // Whatever comes back instead of the declaration puts it in the player's hands again.
  useEffect(() => setSent(false), [client.error, seat.lines[seat.lines.length - 1]?.number, hasMoved]);
  useEffect(() => {
    if (isGone && isSent) onDone();
  }, [isGone]);

  const isWhole = set.cards.every((card) => holderOf(card) !== undefined);
  const obstacle = isGone ? !isSent && `The ${set.name} have just been declared.` : status.why_not_declare;
  return html`<form ref=${form} tabindex="-1" aria-label=${`Who holds the ${set.name}?`}
    onSubmit=${submitting(declare)}>
    <p>Who holds each of the <b>${set.name}</b>?</p>
    ${
      hasMoved &&
      html`<p class="banner" role="alert">
      One of them has just changed hands. Look again.
      <button type="button" onClick=${() => setSeen(board.seen)}>I have</button>
    </p>`
    }
    <div class="holders">
      ${set.cards.map(
        (card) => html`<div key=${card}>
          <${Chip} code=${card} />
          ${
            hand.includes(card)
              ? html`<span class="own">You</span>`
              : html`<${Choice} legend=${`Who holds the ${cardName(card)}?`} isLegendHidden options=${mates}
                value=${holderOf(card)} onPick=${(/** @type {number} */ holder) => name(card, holder)} />`
          }
        </div>`,
      )}
    </div>
    ${obstacle && html`<p class="banner" role="status">${obstacle}</p>`}
    <div class="actions">
      <button type="button" onClick=${onBack}>Back</button>
      <button class="primary" disabled=${!isWhole || hasMoved || isSent || Boolean(obstacle)}>
        ${isSent ? "Declaring…" : `Declare the ${set.name}`}
      </button>
    </div>
  </form>`;
}

/** @param {Dealt & { onClose: () => void }} props */
export function Declare({ seat, board, client, onClose }) {
  const [index, setIndex] = useState(/** @type {number | null} */ (null));
  const { log } = client.playback;
  const hand = board.hands[seat.you] ?? [];
  useEffect(() => {
    client.send({ move: "compose", is_open: true });
    return () => client.send({ move: "compose", is_open: false });
  }, [client.socket]);
  return html`<${Dialog} title="Declare" kind="declare" onClose=${onClose}>
    ${
      index === null
        ? html`<${HalfSuitChoice} game=${seat.game} board=${board} hand=${hand} onPick=${setIndex} />`
        : html`<${Holders} ...${{ seat, board, client, index, hand }} onBack=${() => setIndex(null)} onDone=${onClose} />`
    }
    ${
      hasCompany(seat) &&
      html`<div class="actions">
        ${seat.status.paused && html`<small role="status">${seat.status.paused}</small>`}
        <button disabled=${seat.status.declarers.includes(board.names[seat.you])}
          onClick=${() => client.send({ move: "pause", declaring: true })}>Wait, I'm declaring</button>
      </div>`
    }
    <p class="meanwhile" role="status"><${Sentence} text=${lastExchange(log)
      .map((frame) => frame.text)
      .join(" ")} /></p>
  <//>`;
}
