// @ts-check
// The initiator's side of Noise_NNpsk0_25519_ChaChaPoly_SHA256, with empty handshake payloads.
// The names are those of the Noise specification, revision 34. crypto/noise.py is the responder.
import { chacha20poly1305, concatBytes, hkdf, sha256, x25519 } from "../../vendor/noble.js";

const NAME = new TextEncoder().encode("Noise_NNpsk0_25519_ChaChaPoly_SHA256");
const EMPTY = new Uint8Array();
export const KEY_SIZE = 32;
const BASE_POINT = Uint8Array.of(9, ...Array(KEY_SIZE - 1).fill(0));

export class CipherState {
  /** @param {Uint8Array} k */
  constructor(k) {
    this.k = k;
    this.n = 0;
  }

  /** @param {Uint8Array} plaintext @param {Uint8Array} ad */
  encrypt(plaintext, ad = EMPTY) {
    return this.next(ad).encrypt(plaintext);
  }

  /**
   * It throws unless this is the next message that the other end sealed.
   * @param {Uint8Array} ciphertext @param {Uint8Array} ad
   */
  decrypt(ciphertext, ad = EMPTY) {
    return this.next(ad).decrypt(ciphertext);
  }

  /** @param {Uint8Array} ad */
  next(ad) {
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setBigUint64(4, BigInt(this.n++), true);
    return chacha20poly1305(this.k, nonce, ad);
  }
}

/** @param {Uint8Array} ck @param {Uint8Array} material @param {number} outputs */
function derive(ck, material, outputs) {
  const stream = hkdf(sha256, material, ck, EMPTY, KEY_SIZE * outputs);
  return Array.from({ length: outputs }, (_, index) =>
    stream.slice(KEY_SIZE * index, KEY_SIZE * (index + 1)),
  );
}

/** @param {Uint8Array} h @param {Uint8Array} data */
const mixHash = (h, data) => sha256(concatBytes(h, data));

/**
 * `e` is 32 fresh random bytes. `finish` takes the reply, and throws unless it comes from a holder of `psk`.
 * @param {Uint8Array} psk @param {Uint8Array} prologue @param {Uint8Array} e
 */
export function initiate(psk, prologue, e) {
  const own = x25519.getSharedSecret(e, BASE_POINT); // getPublicKey first builds a table, for half a second
  const [afterPsk, tempH] = derive(sha256(NAME), psk, 3);
  const h = [prologue, tempH, own].reduce(mixHash, sha256(NAME));
  const [afterE, k] = derive(afterPsk, own, 2); // in a psk pattern, each ephemeral key is mixed into the key too
  const tag = new CipherState(k).encrypt(EMPTY, h);

  /** @param {Uint8Array} reply */
  const finish = (reply) => {
    const re = reply.subarray(0, KEY_SIZE);
    const [afterRe] = derive(afterE, re, 2);
    const [ck, lastK] = derive(afterRe, x25519.getSharedSecret(e, re), 2);
    new CipherState(lastK).decrypt(reply.subarray(KEY_SIZE), [tag, re].reduce(mixHash, h));
    const [outgoing, incoming] = derive(ck, EMPTY, 2).map((key) => new CipherState(key));
    return { outgoing, incoming };
  };
  return { first: concatBytes(own, tag), finish };
}
