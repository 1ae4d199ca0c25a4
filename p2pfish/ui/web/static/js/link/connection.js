// @ts-check
// The page's link to its own p2pfish. It comes back by itself after a sleep, a lost network or a restart.
import { Playback } from "../table/playback.js";

/** @import { MessageJson, PageRequest, StateJson } from "../contract.js" */

const SILENT_MS = 10000; // the other end sends a heartbeat more often than this
const RETRY_MS = 1000;

export const base = location.pathname.replace(/\/$/, "");

export class Connection {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.playback = new Playback(onChange);
    this.state = /** @type {StateJson | null} */ (null);
    this.claim = null; // for a guest who has yet to sit down
    this.farewell = /** @type {string | null} */ (null);
    this.error = /** @type {{ text: string } | null} */ (null);
    this.isDown = false;
    this.socket = /** @type {WebSocket | null} */ (null);
    this.attempt = 0;
    this.heardAt = Number.POSITIVE_INFINITY;
    this.send = this.send.bind(this);
    document.addEventListener("visibilitychange", () => this.wake());
    addEventListener("online", () => this.wake());
  }

  wake() {
    if (!document.hidden && !this.claim && Date.now() - this.heardAt > SILENT_MS / 2) this.open();
  }

  async open() {
    if (this.farewell) return;
    const attempt = this.hangUp();
    this.retryIn(SILENT_MS);
    let reply;
    let text;
    try {
      reply = await fetch(`${base}/hello`);
      text = await reply.text();
    } catch {
      if (attempt === this.attempt) this.lose();
      return;
    }
    if (attempt !== this.attempt) return;
    if (!reply.ok) return this.end(text);
    this.claim = JSON.parse(text).claim;
    if (this.claim) {
      this.hangUp();
      return this.onChange();
    }
    this.socket = new WebSocket(`ws://${location.host}${base}/socket`);
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.lose();
  }

  hangUp() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
    return ++this.attempt;
  }

  /** @param {number} delay */
  retryIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.isDown = true;
      this.onChange();
      this.open();
    }, delay);
  }

  lose() {
    this.hangUp();
    this.retryIn(RETRY_MS);
  }

  /** @param {string} words */
  end(words) {
    this.hangUp();
    this.farewell = words;
    this.onChange();
  }

  /** @param {MessageJson} message */
  receive(message) {
    if (message.farewell) return this.end(message.farewell);
    this.heardAt = Date.now();
    this.retryIn(SILENT_MS);
    if (message.ping) return this.send({ move: "pong" });
    this.isDown = false;
    if (message.error) this.error = { text: message.error };
    if (message.state) {
      this.state = message.state;
      this.playback.beat = message.state.look.beat;
      if (!message.state.seat?.game) this.playback.restore(null);
    }
    if (message.so_far) this.playback.restore(message.so_far);
    if (message.frames) this.playback.enqueue(message.frames);
    this.onChange();
  }

  /** @param {PageRequest} request */
  send(request) {
    if (this.socket?.readyState === WebSocket.OPEN) return this.socket.send(JSON.stringify(request));
    if (request.move !== "compose") this.complain("There is no connection just now, so that was not sent.");
  }

  /** @param {string} text */
  complain(text) {
    this.error = { text };
    this.onChange();
  }
}
