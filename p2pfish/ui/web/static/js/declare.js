// The dialogue for a declaration in Fish: the half-suit, and who holds each of its cards.
import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact-htm.js";
import { Chip, SetLabel, cardName } from "./cards.js";
import { lastExchange } from "./playback.js";
import { Choice, Dialog, Sentence, submitting } from "./widgets.js";

function HalfSuitChoice({ game, board, hand, onPick }) {
  const button = (set, index) => {
    const held = set.cards.filter((card) => hand.includes(card)).length;
    return html`<button key=${index} onClick=${() => onPick(index)}>
      <${SetLabel} cards=${set.cards} /><span>${set.name}<small>you hold ${held}</small></span>
    </button>`;
  };
  return html`<p>Which half-suit does your team hold?</p>
    <div class="set-choice">${game.half_suits.map((set, index) => !(index in board.declared) && button(set, index))}</div>`;
}

function Holders({ seat, client, index, hand, onBack, onDone }) {
  const { game, you, status } = seat;
  const { board, timesMoved } = client.playback;
  const set = game.half_suits[index];
  const mates = board.names
    .map((name, number) => [number, name])
    .filter(([n]) => n !== you && game.teams[n] === game.teams[you]);
  const [named, setNamed] = useState({});
  const [seen, setSeen] = useState(board.handovers[index]);
  const [isSent, setSent] = useState(false);
  const form = useRef();
  const hasMoved = seen !== board.handovers[index];
  const isGone = index in board.declared;

  const holderOf = (card) => {
    if (hand.includes(card)) return you;
    if (mates.length === 1) return mates[0][0];
    return named[card] && named[card].timesMoved === timesMoved[card] ? named[card].holder : undefined;
  };
  const name = (card, holder) => {
    setNamed({ ...named, [card]: { holder, timesMoved: timesMoved[card] } });
    setSeen(board.handovers[index]);
  };
  const declare = () => {
    client.send({
      do: "declare",
      holders: Object.fromEntries(set.cards.map((card) => [card, holderOf(card)])),
      handovers: seen,
    });
    setSent(true);
  };

  useLayoutEffect(() => form.current.focus(), []);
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
      <button type="button" onClick=${() => setSeen(board.handovers[index])}>I have</button>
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
                value=${holderOf(card)} onPick=${(holder) => name(card, holder)} />`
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

export function Declare({ seat, client, onClose }) {
  const [index, setIndex] = useState(null);
  const { board, log } = client.playback;
  const hand = board.hands[seat.you];
  useEffect(() => {
    client.send({ do: "compose", is_open: true });
    return () => client.send({ do: "compose", is_open: false });
  }, [client.socket]);
  return html`<${Dialog} title="Declare" kind="declare" onClose=${onClose}>
    ${
      index === null
        ? html`<${HalfSuitChoice} game=${seat.game} board=${board} hand=${hand} onPick=${setIndex} />`
        : html`<${Holders} ...${{ seat, client, index, hand }} onBack=${() => setIndex(null)} onDone=${onClose} />`
    }
    <p class="meanwhile" role="status"><${Sentence} text=${lastExchange(log)
      .map((frame) => frame.text)
      .join(" ")} /></p>
  <//>`;
}
