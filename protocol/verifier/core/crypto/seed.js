// @ts-check
// All that follows from a player's seed (§5, §6), which the audit can redo once it is revealed.
import { bytesToNumberBE } from "@noble/curves/utils.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { Memo } from "../memo.js";
import { setOf } from "../rules/cards.js";
import { G, M, pointKey, q } from "./group.js";
import { derive, hash, lots } from "./hashes.js";
import { withTable } from "./multiples.js";

/** @typedef {import("./hashes.js").Context} Context */

/** @type {Memo<bigint>} */
const decrypted = new Memo(10_000);

/**
 * @param {"seed" | "coin"} kind
 * @param {string} game
 * @param {string} author
 * @param {string} value
 */
export function commitment(kind, game, author, value) {
  return bytesToHex(hash(`${kind}-commitment`, ...[game, author, value].map((hex) => hexToBytes(hex))));
}

export class Seed {
  /**
   * @param {string} game
   * @param {string} author
   * @param {string} hex
   */
  constructor(game, author, hex) {
    this.hex = hex;
    this.bytes = hexToBytes(hex);
    this.x = this.scalar("card-key", hexToBytes(game), hexToBytes(author));
  }

  /**
   * @param {string} label
   * @param {import("./hashes.js").Field[]} fields
   */
  scalar(label, ...fields) {
    return 1n + (bytesToNumberBE(derive(this.bytes, 64, label, ...fields)) % (q - 1n));
  }

  /**
   * @param {Context} context
   * @param {number} N
   */
  ψ(context, N) {
    return lots(N, (i) => derive(this.bytes, 32, "shuffle-lot", ...context, i, 0));
  }

  /**
   * @param {Context} context
   * @param {import("./group.js").Point} jointKey
   * @param {import("./shuffle.js").Rows} rows
   */
  shuffle(context, jointKey, rows) {
    const X = withTable(jointKey);
    return this.ψ(context, rows.length).map((j, i) =>
      rows[j].map(({ A, B }, k) => {
        const s = this.scalar("shuffle-mask", ...context, i, k);
        return { A: A.add(G.multiplyUnsafe(s)), B: B.add(X.multiplyUnsafe(s)) };
      }),
    );
  }

  /**
   * The set of the cards that are under this seed's key alone. What decrypts to no card is left out.
   * @param {import("./group.js").Ciphertext[]} ciphertexts
   */
  decrypt(ciphertexts) {
    const sets = ciphertexts.map(({ A, B }) =>
      decrypted.get(`${this.x} ${pointKey(A)} ${pointKey(B)}`, () => {
        const P = B.subtract(A.multiplyUnsafe(this.x));
        return setOf([...M.keys()].filter((c) => M[c].equals(P)));
      }),
    );
    return sets.reduce((cards, card) => cards ^ card, 0n);
  }
}
