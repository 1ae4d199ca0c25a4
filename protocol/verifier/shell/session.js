// @ts-check
// One audit, to which more files may be added: the records of a game are ruled on together.

import { examine, reports } from "../core/audit.js";
import { Collection } from "./collection.js";

/** @typedef {{ file: string } & ReturnType<typeof reports>[number]} FileReport */

export class Session {
  collection = new Collection();
  /** @type {{ file: string, finding: ReturnType<typeof examine> }[]} */
  #examined = [];
  #taken = 0;

  /**
   * Examines the records that were added since the last call, and reports on all of them.
   * @param {(fraction: number) => void} onProgress
   * @returns {Promise<FileReport[]>}
   */
  async audit(onProgress = () => {}) {
    const fresh = this.collection.records.slice(this.#taken);
    this.#taken += fresh.length;
    const total = fresh.reduce((sum, { size }) => sum + size, 1);
    let done = 0;
    for (const { name, size, head } of fresh) {
      /** @type {Uint8Array | undefined} */
      let bytes;
      await this.collection.reading(name, async () => {
        bytes = await head(size);
      });
      if (bytes) {
        const finding = examine(bytes, (fraction) => onProgress((done + fraction * size) / total));
        this.#examined.push({ file: name, finding });
      }
      done += size;
    }
    const found = reports(this.#examined.map(({ finding }) => finding));
    return found.map((report, i) => ({ file: this.#examined[i].file, ...report }));
  }
}
