// @ts-check
// The records among the files that somebody hands over: listed now, and read later.

import { unzipRaw } from "unzipit";
import { beginsAsRecord, MAX_RECORD_BYTES } from "../core/audit.js";
import { harmless } from "./text.js";

const MOST_RECORDS = 1000;
const MOST_BYTES = 2 * 1024 ** 3;
const MOST_FILES = 20_000;
const ZIP_INDEX_BYTES = 8 * 1024 ** 2;
const HEAD_BYTES = 64;

/**
 * A file on a disk or in a zip. `head` gives its first bytes, and at most so many.
 * @typedef {{ name: string, size: number, head: (most: number) => Promise<Uint8Array> }} Source
 *
 * All that is needed of a `Blob`.
 * @typedef {{ size: number, slice: (start: number, end: number) => { arrayBuffer: () => Promise<ArrayBuffer> } }} Sliceable
 */

/** There is too much for one audit, so none is made. */
export class TooMuch extends Error {}

/** What can't be read is noted in `faults`, and hides nothing else. */
export class Collection {
  /** @type {Source[]} */
  records = [];
  /** @type {string[]} */
  faults = [];
  bytes = 0;
  #files = 0;

  /**
   * @param {string} name
   * @param {() => Promise<void>} work
   */
  async reading(name, work) {
    try {
      await work();
    } catch (error) {
      if (error instanceof TooMuch) throw error;
      this.faults.push(harmless(`Can't read ${name}: ${error instanceof Error ? error.message : error}.`));
    }
  }

  /**
   * @param {string} name
   * @param {() => Promise<void>} search
   */
  async expectingRecords(name, search) {
    const found = () => this.records.length + this.faults.length;
    const before = found();
    await this.reading(name, search);
    if (found() === before) this.faults.push(harmless(`There are no records in ${name}.`));
  }

  /**
   * A file that somebody has picked is a zip, or else is meant as a record, whatever it is called.
   * @param {string} name
   * @param {Sliceable} blob
   */
  async addChosen(name, blob) {
    await this.expectingRecords(name, async () => {
      const source = blobSource(name, blob);
      const start = String.fromCharCode(...(await source.head(4)));
      if (start === "PK\x03\x04" || start === "PK\x05\x06") await this.#addZip(name, blob);
      else this.#add(source);
    });
  }

  /**
   * A file in a folder, which may be anything.
   * @param {string} name
   * @param {() => Promise<Sliceable>} open
   */
  async addFound(name, open) {
    if (isPassedOver(name)) return;
    await this.reading(name, async () => {
      const blob = await open();
      if (/\.zip$/i.test(name)) await this.#addZip(name, blob);
      else await this.#addIfRecord(blobSource(name, blob));
    });
  }

  /** @param {number} more */
  countFiles(more) {
    this.#files += more;
    if (this.#files > MOST_FILES) throw new TooMuch(`There are more than ${MOST_FILES} files to search.`);
  }

  /**
   * @param {string} name
   * @param {Sliceable} blob
   */
  async #addZip(name, blob) {
    const { entries } = await unzipRaw(zipReader(blob)).catch(() => {
      throw new Error("it is a damaged zip");
    });
    this.countFiles(entries.length);
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const inner = entry.name.replaceAll("\\", "/");
      if (entry.isDirectory || isPassedOver(inner)) continue;
      const source = zipSource(`${name}/${harmless(inner).slice(-300)}`, entry);
      await this.reading(source.name, async () => {
        if (/\.zip$/i.test(inner)) throw new Error("a zip inside a zip is not opened");
        await this.#addIfRecord(source);
      });
    }
  }

  /**
   * By its ending, so that a damaged one is reported, or by its start, since a record may have any name.
   * @param {Source} source
   */
  async #addIfRecord(source) {
    if (/\.p2pfish$/i.test(source.name) || (await source.head(HEAD_BYTES).then(beginsAsRecord, () => false)))
      this.#add(source);
  }

  /** @param {Source} source */
  #add(source) {
    const size = Math.min(source.size, MAX_RECORD_BYTES + 1); // enough to tell that it is too large
    this.records.push({ ...source, size });
    this.bytes += size;
    if (this.records.length > MOST_RECORDS || this.bytes > MOST_BYTES)
      throw new TooMuch(`One audit takes at most ${MOST_RECORDS} records and 2 GiB. Give fewer at a time.`);
  }
}

/** The library reads a file in pieces, but would read an index of any size at once. */
const zipReader = (/** @type {Sliceable} */ blob) => ({
  getLength: async () => blob.size,
  async read(/** @type {number} */ offset, /** @type {number} */ length) {
    if (length > ZIP_INDEX_BYTES) throw new RangeError("the index is too large");
    return new Uint8Array(await blob.slice(offset, offset + length).arrayBuffer());
  },
});

/** A profile's secrets and half-written files, and those in which macOS keeps attributes. */
const isPassedOver = (/** @type {string} */ path) =>
  /(^|[/\\])(__macosx[/\\]|\._[^/\\]*$)|\.(json|journal|new)$/i.test(path);

/** @type {(name: string, blob: Sliceable) => Source} */
const blobSource = (name, blob) => ({
  name,
  size: blob.size,
  head: async (most) => new Uint8Array(await blob.slice(0, most).arrayBuffer()),
});

/** @type {(name: string, entry: import("unzipit").ZipEntry) => Source} */
const zipSource = (name, entry) => ({
  name,
  size: entry.size,
  async head(most) {
    const reader = (await entry.stream({ chunkSize: Math.max(most, 1) })).getReader();
    const { value } = await reader.read();
    await reader.cancel();
    return value ?? new Uint8Array();
  },
});
