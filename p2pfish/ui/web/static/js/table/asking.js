// @ts-check
// Making an ask: what for and whom, in either order, from the offers that the engine has listed.

import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { Chip, RankChip } from "../cards/cards.js";
import { hasSigns } from "../children/badges.js";
import { recall, remember } from "../link/storage.js";
import { classes } from "../widgets.js";
import { t } from "../words/labels.js";

/**
 * @import { OffersJson, SeatJson, WantJson, WantsJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 * @typedef {{ group?: string, want?: string, target?: number }} Picked
 */

const HINTED = "has-asked";

/** @param {string} selector */
const focus = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus({ preventScroll: true });

/** The last line that gave such a move back to this seat. @param {SeatJson} seat @param {string} kind */
export const lastReturned = (seat, kind) => seat.lines.filter((line) => line.returned === kind).pop();

/** @param {OffersJson | null} offers @param {SeatJson} seat @param {string[]} names @param {Connection} client */
export function useAsking(offers, seat, names, { send, playback }) {
  const [picked, setPicked] = useState(/** @type {Picked} */ ({}));
  const [isSending, setSending] = useState(false);
  const lastSent = useRef(/** @type {Picked} */ ({}));
  const group = offers?.groups.find(({ title }) => title === picked.group);
  const want = group?.wants.find(({ key }) => key === picked.want);
  const target = offers?.targets.find((other) => other === picked.target);

  /** What was picked stays until the ask has gone. @param {Picked} next */
  const choose = async (next) => {
    const wanted = offers?.groups.flatMap(({ wants }) => wants).find(({ key }) => key === next.want);
    if (isSending) return;
    const isForfeit = offers?.verb === "forfeit";
    if (!wanted || (next.target === undefined && !isForfeit)) return setPicked(next);
    lastSent.current = { ...next, target: undefined };
    setPicked(lastSent.current);
    setSending(true);
    const refusal = await send(
      next.target === undefined
        ? { move: "forfeit", card: wanted.key }
        : { move: "ask", target: next.target, rank: wanted.rank, card: wanted.card },
    );
    setSending(false);
    if (refusal) return;
    remember("sessionStorage", HINTED, true);
    setPicked({});
  };
  /** @param {WantsJson} next */
  const pickGroup = (next) => {
    const only = next.wants.length === 1 && next.wants[0].rank !== null ? next.wants[0].key : undefined;
    // The room can hear, so a card is named only if nobody else is playing.
    if (next !== group && seat.status?.is_alone && !playback.sentences) playback.say(next.title);
    choose(next === group ? { target } : { group: next.title, want: only, target });
  };

  const hasTurn = seat.status?.turn === seat.you;
  useLayoutEffect(() => setPicked(hasTurn ? picked : {}), [hasTurn]);
  useLayoutEffect(() => setPicked(hasTurn ? lastSent.current : {}), [lastReturned(seat, "other")?.number]);
  // The keyboard goes straight to the next thing to pick.
  useLayoutEffect(() => {
    if (want) focus(".target");
    else if (group) focus(".want");
  }, [group?.title, want?.key]);
  useLayoutEffect(() => {
    if (offers && document.activeElement?.matches("body, h1")) focus(".prompt");
  });
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const unpick = (event) => {
      if (event.key !== "Escape" || document.querySelector("dialog")) return;
      if (group) focus(".hand .picked button");
      setPicked({});
    };
    addEventListener("keydown", unpick);
    return () => removeEventListener("keydown", unpick);
  });

  const isFirst = hasSigns() && !recall("sessionStorage", HINTED);
  const fouls = offers?.groups.find(({ held }) => !held.length);
  return {
    /** Those of the picked group, if there is a choice. */
    wants: group && (group === fouls || group.wants[0].card) ? group : null,
    want,
    isBluff: (/** @type {WantJson} */ { key }) => offers?.verb === "ask" && group?.held.includes(key),
    pickWant: (/** @type {WantJson} */ next) =>
      choose({ group: group?.title, want: next === want ? undefined : next.key, target }),
    fouls: fouls && { isPicked: fouls === group, pick: () => pickGroup(fouls) },
    question: isSending
      ? offers?.verb === "forfeit"
        ? t("One moment…")
        : t("Asking…")
      : offers && question(offers, group, want, names[target ?? -1]),
    hint: offers?.verb === "ask" && !group && !recall("sessionStorage", HINTED) && hint(seat),
    group: (/** @type {string} */ code) => {
      const holder = offers?.groups.find(({ held }) => held.includes(code));
      const mark = isFirst && !group && holder === offers?.groups[0] ? "helped" : "";
      return holder ? { isPicked: holder === group, mark, pick: () => pickGroup(holder) } : null;
    },
    target: (/** @type {number} */ other) => {
      if (!offers?.targets.includes(other)) return null;
      const name = names[other];
      if (offers.verb === "pass") {
        const pick = () => send({ move: "pass", target: other });
        const label = t("Pass the turn to {name}", { name });
        return { label, isReady: true, isPicked: false, isHelped: false, pick };
      }
      const label = want
        ? t("Ask {name} for {wanted}", { name, wanted: want.words })
        : t("Ask {name}", { name });
      const pick = () =>
        choose({ group: group?.title, want: want?.key, target: other === target ? undefined : other });
      const isHelped = isFirst && Boolean(want) && other === offers.targets[0];
      return { label, isReady: Boolean(want), isPicked: other === target, isHelped, pick };
    },
  };
}

/** @param {OffersJson} offers @param {WantsJson | undefined} group @param {WantJson | undefined} want @param {string | undefined} name */
function question(offers, group, want, name) {
  if (offers.verb === "declare") return t("Your turn. You have nothing to ask for, so declare.");
  if (offers.verb === "pass") return t("Your turn, and you have no cards. Pass it to a teammate.");
  if (offers.verb === "forfeit")
    return group ? t("Give up which card?") : t("Your foul costs a card. Pick one.");
  const wanted = want?.words;
  if (want && group?.held.includes(want.key)) return t("Bluff: ask whom for {wanted}?", { wanted });
  if (want) return t("Ask whom for {wanted}?", { wanted });
  if (group)
    return group.held.length
      ? t("Which of the {group}?", { group: group.title })
      : t("Which rank? That is a foul.");
  return name ? t("Ask {name} for what?", { name }) : t("Your turn. Ask for what?");
}

/** @param {SeatJson} seat */
function hint({ game }) {
  return game?.teams ? t("Pick a half-suit in your hand.") : t("Pick one of your cards, then a player.");
}

/** @param {{ asking: ReturnType<typeof useAsking> }} props */
export function Wants({ asking }) {
  const { wants } = asking;
  if (!wants) return null;
  /** @param {WantJson} want */
  const button = (want) => {
    const isPicked = want === asking.want;
    const rank = want.rank ?? (want.card?.[1] === "J" ? "joker" : want.card?.[0]);
    return html`<button key=${want.key} class=${classes("want", isPicked && "picked", asking.isBluff(want) && "bluff")} aria-pressed=${String(isPicked)}
      aria-label=${wants.held.length ? null : want.words} onClick=${() => asking.pickWant(want)}>
      ${wants.held.length ? html`<${Chip} code=${want.card} />` : html`<${RankChip} rank=${rank} />`}
    </button>`;
  };
  return html`<div class="wants" role="group" aria-label=${t("What you may ask for")}>${wants.wants.map(button)}</div>`;
}
