// @ts-check
// A page's link to its p2pfish. It comes back by itself after a sleep, a lost network or a restart.

import { Playback } from "../table/playback.js";
import { inLanguage, language, loadLanguage, t } from "../words/labels.js";
import { currentLink } from "./return.js";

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
    this.chosenLanguage = "";
    this.speaksForAll = false; // as the room's screen may
    this.greetings = 0; // how often a new socket has been heard from
    this.isNew = true;
    this.socket = /** @type {WebSocket | null} */ (null);
    this.attempt = 0;
    this.heardAt = Number.POSITIVE_INFINITY;
    this.key = /** @type {string | null} */ (null); // by which this tab gets into a later run
    this.unanswered = /** @type {((refusal: string | null) => void)[]} */ ([]);
    this.send = this.send.bind(this);
    document.addEventListener("visibilitychange", () => this.wake());
    addEventListener("pageshow", () => this.wake());
    addEventListener("online", () => this.wake());
  }

  /** The owner's is among their preferences, since the page has another origin in each run. @param {string} code */
  chooseLanguage(code) {
    this.send({ move: "prefer", language: code });
  }

  /** @param {string} code */
  followLanguage(code) {
    if (code !== this.chosenLanguage) this.switchLanguage(code);
  }

  /** A socket has one language, so it is opened afresh. @param {string} code */
  async switchLanguage(code) {
    const before = language();
    this.chosenLanguage = code;
    await loadLanguage(code);
    if (language() !== before) this.open();
    this.onChange();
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
      const link = this.key && (await currentLink(this.key));
      if (link && link.port !== location.port) return location.replace(link + location.hash);
      const reply = await fetch(inLanguage(`${base}/hello`));
      refusal = reply.ok ? null : await reply.text();
    } catch {
      if (attempt === this.attempt) this.lose();
      return;
    }
    if (attempt !== this.attempt) return;
    if (refusal) return this.end(refusal);
    this.fetchKey();
    this.socket = new WebSocket(inLanguage(`ws://${location.host}${base}/socket`));
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.lose();
  }

  /** Once only, since whoever answers here later may be somebody else. */
  async fetchKey() {
    if (this.key !== null) return;
    this.key = "";
    this.key = await fetch(`${base}/key`)
      .then((reply) => reply.json())
      .catch(() => "");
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
    this.isNew = true;
    this.answerAll(t("The connection was lost, so that may not have arrived."));
  }

  /** @param {string | null} refusal */
  answerAll(refusal) {
    for (const answer of this.unanswered.splice(0)) answer(refusal);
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
    this.answerAll(null);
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
    this.greetings += Number(this.isNew);
    this.isNew = false;
    if (message.done || message.error) this.unanswered.shift()?.(message.error ?? null);
    if (message.state) {
      this.state = message.state;
      this.followLanguage(message.state.look.language);
      this.playback.beat = message.state.look.beat;
      if (!message.state.seat?.game && !message.state.lesson) this.playback.restore(null);
      if (!message.state.seat?.end) this.keepsake = null;
    }
    if (message.keepsake) this.keepsake = message.keepsake;
    if (message.so_far) this.playback.restore(message.so_far);
    if (message.frames) this.playback.enqueue(message.frames);
    this.onChange();
  }

  /** @param {PageRequest} request @returns {Promise<string | null>} why it was not done, if it wasn't */
  async ask(request) {
    if (["ask", "pass", "forfeit", "declare"].includes(request.move)) this.playback.hurry();
    if (!this.transmit(JSON.stringify(request)))
      return t("There is no connection just now, so that was not sent.");
    return new Promise((answer) => this.unanswered.push(answer));
  }

  /** The same, and the player is told of a refusal. @param {PageRequest} request */
  async send(request) {
    this.error = null;
    const refusal = await this.ask(request);
    if (refusal) this.complain(refusal);
    return refusal;
  }

  /** @param {string} text */
  complain(text) {
    this.error = { text };
    this.onChange();
  }
}
