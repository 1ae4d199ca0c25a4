// @ts-check
// Things happen faster than people can follow, so frames wait in a queue and are shown one at a time.
import { fly } from "../flights.js";
import { speak } from "../shell/speech.js";

/** @import { BoardJson, FrameJson, SoFarJson } from "../contract.js" */

/** @type {Record<string, number>} */
const BEATS = { deal: 1.2, book: 1.6, declare: 9, draw: 0.8, leave: 2 };
const [FAR_BEHIND, FAR_BEHIND_ALOUD] = [14, 100];
const SIGN_BEATS = 1.6; // for a sign, in place of one

/** @param {FrameJson[]} frames Those of the last exchange come back: an ask, its answer and its draw. */
export function lastExchange(frames) {
  let start = frames.length - 1;
  while (start > 0 && !frames[start].starts) start--;
  return frames.slice(Math.max(start, 0));
}

/** The seat that is being asked, until it has answered. @param {FrameJson[]} exchange */
export const askedIn = (exchange) =>
  exchange.length === 1 && exchange[0].kind === "ask" ? exchange[0].target : null;

export class Playback {
  queue = /** @type {FrameJson[]} */ ([]);
  log = /** @type {FrameJson[]} */ ([]);
  board = /** @type {BoardJson | null} */ (null);
  timer = 0;
  beat = 0;
  speaks = false;
  hasSigns = false;
  sentences = 0; // that have yet to end
  turn = /** @type {number | null} */ (null); // whose, as far as a listener knows
  onShown = (/** @type {FrameJson} */ _frame) => {};

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get isBehind() {
    return this.queue.length > 0;
  }

  get isBusy() {
    return this.isBehind || this.timer > 0 || this.sentences > 0;
  }

  /** The next frame waits for it. @param {string} text */
  async say(text) {
    if (!(this.speaks && text)) return;
    const ended = speak(text);
    if (this.sentences++ === 0) queueMicrotask(this.onChange);
    await ended;
    this.sentences--;
    if (!this.timer) this.advance();
  }

  /** @param {SoFarJson | null} soFar */
  restore(soFar) {
    clearTimeout(this.timer);
    this.timer = 0;
    this.queue = [];
    this.turn = null;
    this.board = soFar?.board ?? null;
    this.log = soFar?.frames ?? [];
  }

  /** @param {FrameJson[]} frames */
  enqueue(frames) {
    this.queue.push(...frames);
    if (!this.timer) this.advance();
  }

  /** This player has moved, so they have read what is on show. */
  hurry() {
    clearTimeout(this.timer);
    this.advance();
  }

  advance() {
    this.timer = 0;
    while (this.queue.length && !this.timer && !this.sentences) {
      const [frame] = this.queue.splice(0, 1);
      const isSeen = !document.hidden && this.queue.length < (this.speaks ? FAR_BEHIND_ALOUD : FAR_BEHIND);
      if (isSeen) {
        fly(frame.flights);
        this.onShown(frame);
        this.say(frame.aloud);
      }
      if (frame.kind === "ask") this.turn = frame.seat;
      this.board = frame.board;
      this.log = [...this.log, frame].slice(frame.keeps === null ? 0 : -1 - frame.keeps);
      if (isSeen && this.beat)
        this.timer = setTimeout(
          () => this.advance(),
          this.beat * (BEATS[frame.kind] ?? 1) * (this.hasSigns ? SIGN_BEATS : 1),
        );
    }
    this.onChange();
  }
}
