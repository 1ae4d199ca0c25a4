// @ts-check
// A page's link to its p2pfish. It comes back by itself after a sleep, a lost network or a restart.
import { Playback } from "../table/playback.js";

/** @import { KeepsakeJson, MessageJson, PageRequest, StateJson } from "../contract.js" */

const SILENT_MS = 10000; // the other end sends a heartbeat more often than this
const RETRY_MS = 1000;

export const base = location.pathname.replace(/\/$/, "");

/** This one is the owner's, in clear over loopback. A phone's replaces `dial` and `transmit`. */
export class Connection {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.playback = new Playback(onChange);
    this.state = /** @type {StateJson | null} */ (null);
    this.keepsake = /** @type {KeepsakeJson | null} */ (null);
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
    if (!document.hidden && Date.now() - this.heardAt > SILENT_MS / 2) this.open();
  }

  open() {
    if (this.farewell) return;
    this.hangUp();
    this.retryIn(SILENT_MS);
    this.dial();
  }

  /** A refused WebSocket can't say why, so it asks first. */
  async dial() {
    const { attempt } = this;
    let refusal;
    try {
      const reply = await fetch(`${base}/hello`);
      refusal = reply.ok ? null : await reply.text();
    } catch {
      if (attempt === this.attempt) this.lose();
      return;
    }
    if (attempt !== this.attempt) return;
    if (refusal) return this.end(refusal);
    this.socket = new WebSocket(`ws://${location.host}${base}/socket`);
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.lose();
  }

  /** @param {string} text @returns {boolean} whether it has gone */
  transmit(text) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(text);
    return true;
  }

  hangUp() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
    this.attempt++;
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
    if (message.ping) {
      this.transmit("");
      return;
    }
    this.isDown = false;
    if (message.error) this.error = { text: message.error };
    if (message.state) {
      this.state = message.state;
      this.playback.beat = message.state.look.beat;
      if (!message.state.seat?.game) this.playback.restore(null);
      if (!message.state.seat?.end) this.keepsake = null;
    }
    if (message.keepsake) this.keepsake = message.keepsake;
    if (message.so_far) this.playback.restore(message.so_far);
    if (message.frames) this.playback.enqueue(message.frames);
    this.onChange();
  }

  /** @param {PageRequest} request */
  send(request) {
    if (this.transmit(JSON.stringify(request)) || request.move === "compose") return;
    this.error = { text: "There is no connection just now, so that was not sent." };
    this.onChange();
  }
}
