// @ts-check
// This phone's secrets: that of its link, and its own, by which it holds a seat.
// Its own is kept in the tab's history, which outlives a reload even with storage blocked, and in storage, for
// a second scan. It is never in the address, since people pass that on to their friends.
import { base64Of } from "../link/base64.js";
import { KEY_SIZE } from "../link/noise.js";
import { recall, remember } from "../link/storage.js";

/** @typedef {{ link: string, own: string }} Held in base64 */

const STORED = "seats";
const KEPT = 4;

export const randomBytes = () => crypto.getRandomValues(new Uint8Array(KEY_SIZE));

/** @returns {Held[]} the latest first */
const stored = () => recall("localStorage", STORED) ?? [];

/** The room's leaves the address at once, since everybody can read that screen. */
function linksSecret() {
  if (location.pathname === "/room" && location.hash)
    history.replaceState({ hash: location.hash }, "", "/room");
  /** @type {string} */
  const hash = history.state?.hash ?? location.hash;
  return /^#[\w-]{43}$/.test(hash) ? hash.slice(1).replace(/-/g, "+").replace(/_/g, "/") : "";
}

export class Secrets {
  isDoor = location.pathname === "/door";
  link = linksSecret();
  passedOver = /** @type {Set<string>} */ (new Set());
  unused = ""; // it may yet get a seat, if the answer to Sit down was lost

  /** @returns {Held | undefined} */
  get ofThisTab() {
    return history.state?.held;
  }

  /** The next of its own to try, before the link's. Any seat will do for the door, whose code can change. */
  get next() {
    const all = stored();
    const candidates = [this.ofThisTab, all.find(({ link }) => link === this.link), this.isDoor && all[0]];
    return candidates.find((held) => held && !this.passedOver.has(held.own)) || null;
  }

  /** @param {Held} held @param {boolean} isSpent */
  passOver(held, isSpent) {
    this.passedOver.add(held.own);
    if (isSpent && this.unused === held.own) this.unused = "";
    if (!isSpent && held.link === this.link) this.unused ||= held.own;
  }

  /** It is stored before it is sent. */
  forSitting() {
    this.unused ||= base64Of(randomBytes());
    this.passedOver.delete(this.unused);
    this.keep({ link: this.link, own: this.unused });
    return this.unused;
  }

  /** @param {Held} held */
  keep(held) {
    history.replaceState({ ...history.state, held }, "");
    remember(
      "localStorage",
      STORED,
      [held, ...stored().filter(({ link }) => link !== held.link)].slice(0, KEPT),
    );
  }
}
