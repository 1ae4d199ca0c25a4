// Things happen faster than people can follow, so frames wait in a queue and are shown one at a time.
import { fly } from "./flights.js";

const BEATS = { deal: 1.2, book: 1.6, declare: 4, draw: 0.8, leave: 2 };
const FAR_BEHIND = 14;

// The frames of the last exchange, such as an ask with its answer and its draw.
export function lastExchange(frames) {
  let start = frames.length - 1;
  while (start > 0 && !frames[start].starts) start--;
  return frames.slice(Math.max(start, 0));
}

export class Playback {
  constructor(onChange) {
    this.onChange = onChange;
    this.beat = 0;
    this.restore(null);
  }

  get isBehind() {
    return this.queue.length > 0;
  }

  restore(soFar) {
    clearTimeout(this.timer);
    this.timer = null;
    this.queue = [];
    this.board = soFar?.board;
    this.log = soFar?.frames ?? [];
    this.timesMoved = {};
  }

  enqueue(frames) {
    this.queue.push(...frames);
    if (!this.timer) this.advance();
  }

  advance() {
    this.timer = null;
    while (this.queue.length && !this.timer) {
      const frame = this.queue.shift();
      const isSeen = !document.hidden && this.queue.length < FAR_BEHIND;
      if (isSeen) fly(frame.flights);
      this.board = frame.board;
      this.log = frame.clears ? [frame] : [...this.log, frame];
      if (frame.kind === "give") {
        for (const card of frame.flights[0].cards) this.timesMoved[card] = (this.timesMoved[card] ?? 0) + 1;
      }
      if (isSeen && this.beat)
        this.timer = setTimeout(() => this.advance(), this.beat * (BEATS[frame.kind] ?? 1));
    }
    this.onChange();
  }
}
