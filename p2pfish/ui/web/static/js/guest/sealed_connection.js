// @ts-check
// A phone's link to the computer that runs its seat. Nothing crosses it but a handshake and sealed frames.

import { concatBytes } from "../../vendor/noble.js";
import { bytesOf } from "../link/base64.js";
import { Connection } from "../link/connection.js";
import { initiate } from "../link/noise.js";
import { recall, remember } from "../link/storage.js";
import { inLanguage, t } from "../words/labels.js";
import { randomBytes, Secrets } from "./secrets.js";

/**
 * @import { MessageJson } from "../contract.js"
 * @import { CipherState } from "../link/noise.js"
 * @import { Held } from "./secrets.js"
 */

const PROLOGUE = new TextEncoder().encode("p2pfish/1/phone");
const FULL_FRAME = 65535; // the last of a message is the first that is shorter
const REQUEST_BLOCK = 128;
const [UNKNOWN_SECRET, TOO_MANY_TRIES] = [4001, 4002];

// Where the computer can seal nothing for this phone, the page must find the words.
const cutShort = () => t("This link is cut short. Scan the code on the computer's screen again.");
const leadsNowhere = () => t("This code leads to no table now. Scan the one on the computer's screen.");
const closedMeanwhile = () =>
  t("The table closed while this phone was away. To play again, scan the code on the computer's screen.");
const barred = () => t("There have been too many tries from here. Wait a minute, and reload this page.");

export class SealedConnection extends Connection {
  secrets = new Secrets();
  held = /** @type {Held | null} */ (null); // that this socket was dialled with, unless it was the link's
  ciphers = /** @type {{ incoming: CipherState, outgoing: CipherState } | null} */ (null);
  canSitAgain = false;
  chosenLanguage = String(recall("localStorage", "language") ?? "");

  /** A phone keeps its own, which it needs before it has a seat. @param {string} code */
  chooseLanguage(code) {
    remember("localStorage", "language", code);
    this.switchLanguage(code);
  }

  followLanguage() {}

  async dial() {
    this.held = this.secrets.next;
    this.ciphers = null;
    const secret = this.held?.own ?? this.secrets.link;
    if (!secret) return this.end(cutShort());
    const socket = new WebSocket(inLanguage(`ws://${location.host}/link`));
    const handshake = initiate(bytesOf(secret), PROLOGUE, randomBytes());
    const parts = /** @type {Uint8Array[]} */ ([]);
    /** @param {Uint8Array} frame @returns {MessageJson | undefined} */
    const unseal = (frame) => {
      if (!this.ciphers) {
        this.ciphers = handshake.finish(frame);
        this.transmit("");
        return;
      }
      parts.push(this.ciphers.incoming.decrypt(frame));
      if (frame.length < FULL_FRAME)
        return JSON.parse(new TextDecoder().decode(concatBytes(...parts.splice(0))));
    };
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(handshake.first);
    socket.onclose = ({ code }) => this.closed(code);
    socket.onmessage = ({ data }) => {
      let message;
      try {
        message = unseal(new Uint8Array(data));
      } catch {
        return this.lose();
      }
      if (message) this.receive(message);
    };
  }

  /** @param {string} text */
  transmit(text) {
    if (!this.ciphers || this.socket?.readyState !== WebSocket.OPEN) return false;
    const bytes = new TextEncoder().encode(text);
    const padded = new Uint8Array(Math.ceil(bytes.length / REQUEST_BLOCK) * REQUEST_BLOCK).fill(32);
    padded.set(bytes);
    this.socket.send(this.ciphers.outgoing.encrypt(padded));
    return true;
  }

  /** Anybody on the network could send such a code, so no secret is forgotten for it. @param {number} code */
  closed(code) {
    if (code === TOO_MANY_TRIES) return this.end(barred());
    if (code !== UNKNOWN_SECRET) return this.lose();
    if (!this.held) return this.end(this.secrets.ofThisTab ? closedMeanwhile() : leadsNowhere());
    this.secrets.passOver(this.held, false);
    this.open();
  }

  /** @param {MessageJson} message */
  receive(message) {
    const { held, secrets } = this;
    if (message.redial || message.is_spent) this.answerAll(null);
    if (message.redial) return this.open();
    if (message.is_spent) {
      this.state = null;
      this.canSitAgain = Boolean(held) && secrets.isDoor;
      if (held) secrets.passOver(held, true);
      // In a new tab, its user has just scanned the door, and wants to come in.
      if (this.canSitAgain && held?.own !== secrets.ofThisTab?.own) return this.open();
    } else if (held && held.own !== secrets.ofThisTab?.own) secrets.keep(held);
    super.receive(message);
  }

  /** @param {string} name */
  sit(name) {
    return this.send({ move: "sit", name, secret: this.secrets.forSitting() });
  }

  sitAgain() {
    this.farewell = null;
    this.canSitAgain = false;
    this.open();
    this.onChange();
  }
}
