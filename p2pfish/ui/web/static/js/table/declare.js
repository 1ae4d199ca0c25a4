// @ts-check
// The dialogue for a declaration in Fish: the half-suit, and who holds each of its cards.

import { html, useEffect, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { Chip, SetLabel } from "../cards/cards.js";
import { cardName } from "../cards/deck.js";
import { Choice, Dialog, Sentence, submitting } from "../widgets.js";
import { rich, t } from "../words/labels.js";
import { lastReturned } from "./asking.js";
import { lastExchange } from "./playback.js";
import { Face } from "./seat.js";
import { hasCompany } from "./tempo.js";

/**
 * @import { GroupJson, SeatJson } from "../contract.js"
 * @import { Scene } from "./felt.js"
 * @import { Dealt } from "./table.js"
 * @typedef {object} Draft
 * @property {number} index of the half-suit
 * @property {Record<string, { holder: number, seen: number }>} named
 * @property {number} seen how many events its maker had seen when they last looked
 * @property {"sending" | "sent"} [stage]
 * @property {string} [refusal]
 * @typedef {{ draft: Draft | null, setDraft: (draft: Draft | null) => void }} Drafting
 */

/**
 * A draft outlives its dialogue, which opens again if the declaration comes back.
 * @param {SeatJson} seat @param {Record<number, unknown>} declared @param {boolean} isOpen @param {() => void} reopen
 * @returns {Drafting}
 */
export function useDeclaration(seat, declared, isOpen, reopen) {
  const [draft, setDraft] = useState(/** @type {Draft | null} */ (null));
  const returned = lastReturned(seat, "declaration");
  useLayoutEffect(() => {
    if (!(returned && draft?.stage)) return;
    setDraft({ ...draft, stage: undefined, refusal: returned.text });
    reopen();
  }, [returned?.number]);
  useLayoutEffect(() => {
    if (draft && draft.index in declared && !isOpen) setDraft(null);
  });
  return { draft, setDraft };
}

/** @param {Scene} props */
function Counts({ game, board }) {
  const seats = [...board.names.keys()].sort((a, b) => (game.teams?.[a] ?? 0) - (game.teams?.[b] ?? 0));
  return html`<ul class="counts" aria-label=${t("Cards in each hand")} style=${{ "--team": String(seats.length / 2) }}>
    ${seats.map(
      (seat) =>
        html`<li><${Face} ...${{ game, board, seat }} /><bdi>${board.names[seat]}</bdi><b>${board.counts[seat]}</b></li>`,
    )}
  </ul>`;
}

/** @param {Scene & { hand: string[], onPick: (index: number) => void }} props */
function HalfSuitChoice({ game, board, hand, onPick }) {
  /** @param {GroupJson} set @param {number} index */
  const button = (set, index) => {
    const held = set.cards.filter((card) => hand.includes(card)).length;
    return html`<button key=${index} onClick=${() => onPick(index)}>
      <${SetLabel} cards=${set.cards} /><span>${set.name}<small>${t("you hold {count}", { count: held })}</small></span>
    </button>`;
  };
  return html`<p>${t("Which half-suit does your team hold?")}</p>
    <div class="set-choice">${game.groups.map((set, index) => !(index in board.declared) && button(set, index))}</div>`;
}

/** @param {Dealt & Drafting & { draft: Draft, hand: string[], onClose: () => void }} props */
function Holders({ seat, board, client, draft, setDraft, hand, onClose }) {
  const { game, you, status } = seat;
  const { index, named, seen } = draft;
  const set = game.groups[index];
  const group = set.name;
  const mates = [...board.names.entries()].filter(
    ([n]) => n !== you && game.teams?.[n] === game.teams?.[you],
  );
  const form = useRef(/** @type {HTMLElement | null} */ (null));
  const latest = useRef(draft);
  latest.current = draft;
  const isGone = index in board.declared;
  const hasMoved = !isGone && Math.max(...board.moved[index]) > seen;
  const isOnItsWay = draft.stage === "sending" || (draft.stage === "sent" && status.has_wish);

  const holderOf = (/** @type {string} */ card) => {
    if (hand.includes(card)) return you;
    if (mates.length === 1) return mates[0][0];
    return named[card]?.seen >= board.moved[index][set.cards.indexOf(card)] ? named[card].holder : undefined;
  };
  /** @param {string} card @param {number} holder */
  const name = (card, holder) =>
    setDraft({ index, named: { ...named, [card]: { holder, seen: board.seen } }, seen: board.seen });
  const declare = async () => {
    const holders = Object.fromEntries(set.cards.map((card) => [card, holderOf(card) ?? you]));
    latest.current = { index, named, seen, stage: "sending" };
    setDraft(latest.current);
    const refusal = await client.ask({ move: "declare", holders, seen });
    if (latest.current.stage !== "sending") return; // it has come back already
    setDraft({ index, named, seen, ...(refusal ? { refusal } : { stage: "sent" }) });
    if (!refusal) onClose();
    else if (!form.current) client.complain(refusal);
  };
  useLayoutEffect(() => form.current?.focus({ preventScroll: true }), []);

  const isWhole = set.cards.every((card) => holderOf(card) !== undefined);
  const obstacle = isGone
    ? t("The {group} have just been declared.", { group })
    : !isOnItsWay && status.why_not_declare;
  const trouble = [
    obstacle || draft.refusal,
    hasMoved && t("One of them has just changed hands. Look again."),
  ];
  return html`<form ref=${form} tabindex="-1" aria-label=${t("Who holds the {group}?", { group })} onSubmit=${submitting(declare)}>
    <p>${rich("Who holds each of the {group}?", { group: html`<b>${group}</b>` })} <small>${game.rules.mistake}</small></p>
    <div class="holders" inert=${isOnItsWay}>
      ${set.cards.map(
        (card) => html`<div key=${card}>
          <${Chip} code=${card} />
          ${
            hand.includes(card)
              ? html`<span class="own">${t("You")}</span>`
              : html`<${Choice} legend=${t("Who holds the {card}?", { card: cardName(card) })} isLegendHidden options=${mates}
                value=${holderOf(card)} onPick=${(/** @type {number} */ holder) => name(card, holder)} />`
          }
        </div>`,
      )}
    </div>
    <div class="foot">
      ${
        trouble.some(Boolean) &&
        html`<p class="banner" role="alert"><span>${trouble.filter(Boolean).join(" ")}</span>
          ${hasMoved && html`<button type="button" onClick=${() => setDraft({ index, named, seen: board.seen })}>${t("I have")}</button>`}
        </p>`
      }
      <div class="actions">
        <button type="button" disabled=${draft.stage === "sending"} onClick=${() => setDraft(null)}>${t("Back")}</button>
        <button class="primary" disabled=${!isWhole || hasMoved || isOnItsWay || Boolean(obstacle)}>
          ${isOnItsWay ? t("Declaring…") : t("Declare the {group}", { group })}
        </button>
      </div>
    </div>
  </form>`;
}

/** @param {Dealt & Drafting & { onClose: () => void }} props */
export function Declare({ seat, board, client, draft, setDraft, onClose }) {
  const { game, status, you } = seat;
  const hand = board.hands[you] ?? [];
  useEffect(() => {
    client.ask({ move: "compose", is_open: true });
    return () => {
      client.ask({ move: "compose", is_open: false });
    };
  }, [client.isDown]);
  const meanwhile =
    status.paused ||
    lastExchange(client.playback.log)
      .map((frame) => frame.shown?.gist ?? frame.text)
      .join(" ");
  const wait =
    hasCompany(seat) &&
    html`<button disabled=${status.declarers.includes(board.names[you])}
      onClick=${() => client.send({ move: "pause", declaring: true })}>${t("Wait, I'm declaring")}</button>`;
  return html`<${Dialog} title=${t("Declare")} kind="declare" onClose=${onClose} tool=${wait}>
    <${Counts} game=${game} board=${board} />
    <p class="meanwhile" role="status"><${Sentence} text=${meanwhile} /></p>
    ${
      draft
        ? html`<${Holders} ...${{ seat, board, client, draft, setDraft, hand, onClose }} />`
        : html`<${HalfSuitChoice} ...${{ game, board, hand }}
          onPick=${(/** @type {number} */ index) => setDraft({ index, named: {}, seen: board.seen })} />`
    }
  <//>`;
}
