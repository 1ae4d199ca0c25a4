// @ts-check
// Making an ask: what for and whom, in either order, from the offers that the engine has listed.
import { html, useLayoutEffect, useState } from "../../vendor/preact-htm.js";
import { Chip, RankChip } from "../cards.js";
import { recall, remember } from "../link/storage.js";
import { classes, Sentence } from "../widgets.js";

/**
 * @import { OffersJson, WantJson } from "../contract.js"
 * @import { Connection } from "../link/connection.js"
 */

const HINTED = "has-asked";

/** @param {string} selector */
const focus = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus({ preventScroll: true });

/** @param {OffersJson | null} offers */
const wantsOf = (offers) => offers?.groups.flatMap((group) => group.wants) ?? [];

/** @param {OffersJson} offers The hand itself is enough when each of the wants has a card in it. */
const needsList = (offers) =>
  wantsOf(offers).some((want) => !Object.values(offers.by_card).includes(want.key));

/** @param {OffersJson | null} offers @param {string[]} names @param {Connection["send"]} send */
export function useAsking(offers, names, send) {
  const [picked, setPicked] = useState(/** @type {{ key?: string, target?: number }} */ ({}));
  const want = wantsOf(offers).find((offered) => offered.key === picked.key);
  const target = offers?.targets.find((seat) => seat === picked.target);

  /** @param {WantJson | undefined} wanted @param {number | undefined} asked */
  const choose = (wanted, asked) => {
    if (!wanted || asked === undefined) return setPicked({ key: wanted?.key, target: asked });
    send({ move: "ask", target: asked, rank: wanted.rank, card: wanted.card });
    remember("sessionStorage", HINTED, true);
    setPicked({});
  };
  /** @param {string} key */
  const pickWant = (key) =>
    choose(key === want?.key ? undefined : wantsOf(offers).find((w) => w.key === key), target);

  // The keyboard goes straight to the next thing to pick.
  useLayoutEffect(() => {
    if (want) focus(".target");
  }, [want?.key]);
  useLayoutEffect(() => {
    if (offers && document.activeElement === document.body) focus(".prompt");
  }, [offers]);

  return {
    want,
    pickWant,
    question: offers && question(offers, want, target === undefined ? undefined : names[target]),
    hint: offers?.verb === "ask" && !want && !recall("sessionStorage", HINTED) && hint(offers),
    card: (/** @type {string} */ code) => {
      const key = offers?.by_card[code];
      return key ? { isPicked: key === want?.key, pick: () => pickWant(key) } : null;
    },
    target: (/** @type {number} */ seat) => {
      if (!offers?.targets.includes(seat)) return null;
      if (offers.verb === "pass") {
        const pick = () => send({ move: "pass", target: seat });
        return {
          verb: "Pass",
          label: `Pass the turn to ${names[seat]}`,
          isReady: true,
          isPicked: false,
          pick,
        };
      }
      const label = `Ask ${names[seat]}${want ? ` for ${want.words}` : ""}`;
      const pick = () => choose(want, seat === target ? undefined : seat);
      return { verb: "Ask", label, isReady: Boolean(want), isPicked: seat === target, pick };
    },
  };
}

/** @param {OffersJson} offers @param {WantJson | undefined} want @param {string | undefined} name */
function question(offers, want, name) {
  if (offers.verb === "declare") return "Your turn. You have nothing to ask for, so declare.";
  if (offers.verb === "pass") return "Your turn, and you have no cards. Pass it to a teammate.";
  if (want) return html`Ask whom for <${Sentence} text=${want.words} />?`;
  return name ? `Ask ${name} for what?` : "Your turn. Ask for what?";
}

/** @param {OffersJson} offers */
function hint(offers) {
  return `Pick ${needsList(offers) ? "from the list" : "one of your cards"}, then the player to ask.`;
}

/** @param {{ offers: OffersJson | null, asking: ReturnType<typeof useAsking> }} props */
export function Wants({ offers, asking }) {
  if (!offers || !needsList(offers)) return null;
  /** @param {WantJson} want */
  const button = (
    want,
  ) => html`<button key=${want.key} class=${classes("want", want === asking.want && "picked")}
    aria-label=${want.card ? null : want.words} aria-pressed=${String(want === asking.want)} onClick=${() => asking.pickWant(want.key)}>
    ${want.card ? html`<${Chip} code=${want.card} />` : html`<${RankChip} rank=${want.rank} />`}
  </button>`;
  return html`<div class="wants" role="group" aria-label="What you may ask for">
    ${offers.groups.map((group) => html`<div role="group" aria-label=${group.title}>${group.wants.map(button)}</div>`)}
  </div>`;
}
