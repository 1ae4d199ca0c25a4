/*
The second verifier of p2pfish. It is made from protocol/verifier by `npm run build`, so don't edit it.

docs/verifier.md gives this file's SHA-256. It is under the MIT licence, and holds parts of these:

@noble/curves 2.5.1:

The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.

@noble/hashes 2.5.1:

The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.

unzipit 2.1.1:

The MIT License (MIT)

Copyright (c) 2014 Josh Wolfe

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.

MIT License

Copyright (c) 2019 Gregg Tavares

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
// shell/command.js
import { openAsBlob } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";

// node_modules/unzipit/dist/unzipit.module.js
var _a;
var _b;
function readBlobAsArrayBuffer(blob) {
  if (blob.arrayBuffer) {
    return blob.arrayBuffer();
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("loadend", () => {
      resolve(reader.result);
    });
    reader.addEventListener("error", reject);
    reader.readAsArrayBuffer(blob);
  });
}
function isBlob(v) {
  return typeof Blob !== "undefined" && v instanceof Blob;
}
function isSharedArrayBuffer(b) {
  return typeof SharedArrayBuffer !== "undefined" && b instanceof SharedArrayBuffer;
}
var isNode = typeof process !== "undefined" && !!(process === null || process === void 0 ? void 0 : process.versions) && typeof ((_a = process === null || process === void 0 ? void 0 : process.versions) === null || _a === void 0 ? void 0 : _a.node) !== "undefined" && typeof ((_b = process === null || process === void 0 ? void 0 : process.versions) === null || _b === void 0 ? void 0 : _b.electron) === "undefined";
function isTypedArraySameAsArrayBuffer(typedArray) {
  return typedArray.byteOffset === 0 && typedArray.byteLength === typedArray.buffer.byteLength;
}
var ArrayBufferReader = class {
  constructor(arrayBufferOrView) {
    this.typedArray = arrayBufferOrView instanceof ArrayBuffer || isSharedArrayBuffer(arrayBufferOrView) ? new Uint8Array(arrayBufferOrView) : new Uint8Array(arrayBufferOrView.buffer, arrayBufferOrView.byteOffset, arrayBufferOrView.byteLength);
  }
  async getLength() {
    return this.typedArray.byteLength;
  }
  async read(offset, length) {
    return new Uint8Array(this.typedArray.buffer, this.typedArray.byteOffset + offset, length);
  }
};
var BlobReader = class {
  constructor(blob) {
    this.blob = blob;
  }
  async getLength() {
    return this.blob.size;
  }
  async read(offset, length) {
    const blob = this.blob.slice(offset, offset + length);
    const arrayBuffer = await readBlobAsArrayBuffer(blob);
    return new Uint8Array(arrayBuffer);
  }
  async readStream(offset, length) {
    return this.blob.slice(offset, offset + length).stream();
  }
  async sliceAsBlob(offset, length, type = "") {
    return this.blob.slice(offset, offset + length, type);
  }
};
var kReadSize = 1024 * 1024;
var kMaxInflateInputSize = 64 * 1024;
function ownChunk(chunk) {
  return isTypedArraySameAsArrayBuffer(chunk) && !isSharedArrayBuffer(chunk.buffer) ? chunk : chunk.slice();
}
function readerToStream(reader, offset, length) {
  let pos = 0;
  return new ReadableStream({
    async pull(controller) {
      if (pos >= length) {
        controller.close();
        return;
      }
      const size2 = Math.min(kReadSize, length - pos);
      const data = await reader.read(offset + pos, size2);
      if (data.byteLength !== size2) {
        throw new Error(`short read: expected ${size2} bytes at offset ${offset + pos}, got ${data.byteLength}`);
      }
      pos += size2;
      controller.enqueue(ownChunk(data));
    }
  }, { highWaterMark: 0 });
}
async function readAsStream(reader, offset, length) {
  return reader.readStream ? await reader.readStream(offset, length) : readerToStream(reader, offset, length);
}
function sourceToStream(src) {
  if (isBlob(src)) {
    return src.stream();
  }
  return new ReadableStream({
    start(controller) {
      controller.enqueue(ownChunk(src));
      controller.close();
    }
  });
}
function splitChunks(maxSize) {
  return new TransformStream({
    transform(chunk, controller) {
      for (let offset = 0; offset < chunk.byteLength; offset += maxSize) {
        controller.enqueue(chunk.subarray(offset, offset + maxSize));
      }
    }
  });
}
function limitSize(expected) {
  let seen = 0;
  return new TransformStream({
    transform(chunk, controller) {
      seen += chunk.byteLength;
      if (seen > expected) {
        throw new Error(`decompressed size exceeds limit: ${seen} > ${expected}`);
      }
      controller.enqueue(chunk);
    },
    flush() {
      if (seen !== expected) {
        throw new Error(`decompressed size mismatch. declared: ${expected}, actual: ${seen}`);
      }
    }
  });
}
function reChunk(chunkSize) {
  let buf;
  let used = 0;
  return new TransformStream({
    transform(chunk, controller) {
      let offset = 0;
      while (offset < chunk.byteLength) {
        if (!buf) {
          buf = new Uint8Array(chunkSize);
          used = 0;
        }
        const n = Math.min(chunkSize - used, chunk.byteLength - offset);
        buf.set(chunk.subarray(offset, offset + n), used);
        used += n;
        offset += n;
        if (used === chunkSize) {
          controller.enqueue(buf);
          buf = void 0;
        }
      }
    },
    flush(controller) {
      if (buf) {
        controller.enqueue(buf.slice(0, used));
      }
    }
  });
}
function inflateRawStream(src, uncompressedSize, decompress, chunkSize) {
  let stream = src;
  if (decompress) {
    stream = stream.pipeThrough(splitChunks(kMaxInflateInputSize)).pipeThrough(new DecompressionStream("deflate-raw"));
  }
  stream = stream.pipeThrough(limitSize(uncompressedSize));
  if (chunkSize) {
    stream = stream.pipeThrough(reChunk(chunkSize));
  }
  return stream;
}
async function streamToArrayBuffer(stream, size2) {
  const result = new Uint8Array(size2);
  let offset = 0;
  const reader = stream.getReader();
  for (; ; ) {
    const { done, value } = await reader.read();
    if (done) {
      break;
    }
    if (offset + value.byteLength > size2) {
      throw new Error(`decompressed size exceeds limit: ${offset + value.byteLength} > ${size2}`);
    }
    result.set(value, offset);
    offset += value.byteLength;
  }
  return result.buffer;
}
async function streamToBlob(stream, type) {
  let streamError;
  const reader = stream.getReader();
  const tapped = new ReadableStream({
    async pull(controller) {
      try {
        const { done, value } = await reader.read();
        if (done) {
          controller.close();
        } else {
          controller.enqueue(value);
        }
      } catch (e) {
        streamError = e;
        throw e;
      }
    },
    cancel(reason) {
      return reader.cancel(reason);
    }
  }, { highWaterMark: 0 });
  try {
    const blob = await new Response(tapped).blob();
    return blob.slice(0, blob.size, type);
  } catch (e) {
    throw streamError !== null && streamError !== void 0 ? streamError : e;
  }
}
async function inflateToResult(src, uncompressedSize, type) {
  const stream = inflateRawStream(sourceToStream(src), uncompressedSize, true);
  return type ? await streamToBlob(stream, type) : await streamToArrayBuffer(stream, uncompressedSize);
}
var config = {
  numWorkers: 1,
  workerURL: "",
  useWorkers: false
};
var nextId = 0;
var numWorkers = 0;
var canUseWorkers = true;
var workers = [];
var availableWorkers = [];
var waitingForWorkerQueue = [];
var currentlyProcessingIdToRequestMap = /* @__PURE__ */ new Map();
function handleResult(e) {
  makeWorkerAvailable(e.target);
  const { id, error, data } = e.data;
  const request = currentlyProcessingIdToRequestMap.get(id);
  currentlyProcessingIdToRequestMap.delete(id);
  if (error) {
    request.reject(new Error(error));
    return;
  }
  const expected = request.uncompressedSize;
  const actual = data instanceof ArrayBuffer ? data.byteLength : data === null || data === void 0 ? void 0 : data.size;
  if (typeof expected === "number" && typeof actual === "number" && expected !== actual) {
    request.reject(new Error(`decompressed size mismatch. declared: ${expected}, actual: ${actual}`));
    return;
  }
  request.resolve(data);
}
function startWorker(url) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(url);
    worker.onmessage = (e) => {
      if (e.data === "start") {
        worker.onerror = null;
        worker.onmessage = null;
        resolve(worker);
      } else {
        reject(new Error(`unexpected message: ${e.data}`));
      }
    };
    worker.onerror = reject;
  });
}
var workerHelper = (function() {
  if (isNode) {
    return {
      async createWorker(url) {
        const moduleId = "node:worker_threads";
        const { Worker: Worker2 } = await import(moduleId);
        return new Worker2(url);
      },
      addEventListener(worker, fn) {
        var _a2;
        (_a2 = worker.on) === null || _a2 === void 0 ? void 0 : _a2.call(worker, "message", (data) => {
          fn({ target: worker, data });
        });
      },
      async terminate(worker) {
        var _a2;
        await ((_a2 = worker.terminate) === null || _a2 === void 0 ? void 0 : _a2.call(worker));
      }
    };
  } else {
    return {
      async createWorker(url) {
        try {
          const worker = await startWorker(url);
          return worker;
        } catch (_e) {
          console.warn("could not load worker:", url);
        }
        let text;
        try {
          const req = await fetch(url, { mode: "cors" });
          if (!req.ok) {
            throw new Error(`could not load: ${url}`);
          }
          text = await req.text();
          url = URL.createObjectURL(new Blob([text], { type: "application/javascript" }));
          const worker = await startWorker(url);
          config.workerURL = url;
          return worker;
        } catch (_e) {
          console.warn("could not load worker via fetch:", url);
        }
        if (text !== void 0) {
          try {
            url = `data:application/javascript;base64,${btoa(text)}`;
            const worker = await startWorker(url);
            config.workerURL = url;
            return worker;
          } catch (_e) {
            console.warn("could not load worker via dataURI");
          }
        }
        console.warn("workers will not be used");
        throw new Error("can not start workers");
      },
      addEventListener(worker, fn) {
        var _a2;
        (_a2 = worker.addEventListener) === null || _a2 === void 0 ? void 0 : _a2.call(worker, "message", fn);
      },
      async terminate(worker) {
        var _a2;
        await ((_a2 = worker.terminate) === null || _a2 === void 0 ? void 0 : _a2.call(worker));
      }
    };
  }
})();
function makeWorkerAvailable(worker) {
  availableWorkers.push(worker);
  processWaitingForWorkerQueue();
}
async function getAvailableWorker() {
  if (availableWorkers.length === 0 && numWorkers < config.numWorkers) {
    ++numWorkers;
    try {
      const worker = await workerHelper.createWorker(config.workerURL);
      workers.push(worker);
      availableWorkers.push(worker);
      workerHelper.addEventListener(worker, handleResult);
    } catch (_e) {
      canUseWorkers = false;
    }
  }
  return availableWorkers.pop();
}
async function processWaitingForWorkerQueue() {
  var _a2;
  if (waitingForWorkerQueue.length === 0) {
    return;
  }
  if (config.useWorkers && canUseWorkers) {
    const worker = await getAvailableWorker();
    if (canUseWorkers) {
      if (worker) {
        if (waitingForWorkerQueue.length === 0) {
          makeWorkerAvailable(worker);
          return;
        }
        const { id, src, uncompressedSize, type, resolve, reject } = waitingForWorkerQueue.shift();
        currentlyProcessingIdToRequestMap.set(id, { id, src, uncompressedSize, type, resolve, reject });
        const transferables = [];
        (_a2 = worker.postMessage) === null || _a2 === void 0 ? void 0 : _a2.call(worker, {
          type: "inflate",
          data: {
            id,
            type,
            src,
            uncompressedSize
          }
        }, transferables);
      }
      return;
    }
  }
  while (waitingForWorkerQueue.length) {
    const { src, uncompressedSize, type, resolve, reject } = waitingForWorkerQueue.shift();
    try {
      resolve(await inflateToResult(src, uncompressedSize, type));
    } catch (e) {
      reject(e);
    }
  }
}
function shouldUseWorkers() {
  return config.useWorkers && canUseWorkers;
}
function inflateRawAsync(src, uncompressedSize, type) {
  return new Promise((resolve, reject) => {
    waitingForWorkerQueue.push({ src, uncompressedSize, type, resolve, reject, id: nextId++ });
    processWaitingForWorkerQueue();
  });
}
function dosDateTimeToDate(date, time) {
  const day = date & 31;
  const month = (date >> 5 & 15) - 1;
  const year = (date >> 9 & 127) + 1980;
  const millisecond = 0;
  const second = (time & 31) * 2;
  const minute = time >> 5 & 63;
  const hour = time >> 11 & 31;
  return new Date(year, month, day, hour, minute, second, millisecond);
}
var ZipEntry = class {
  constructor(reader, rawEntry) {
    this._reader = reader;
    this._rawEntry = rawEntry;
    this.name = rawEntry.name;
    this.nameBytes = rawEntry.nameBytes;
    this.size = rawEntry.uncompressedSize;
    this.compressedSize = rawEntry.compressedSize;
    this.comment = rawEntry.comment;
    this.commentBytes = rawEntry.commentBytes;
    this.compressionMethod = rawEntry.compressionMethod;
    this.lastModDate = dosDateTimeToDate(rawEntry.lastModFileDate, rawEntry.lastModFileTime);
    this.isDirectory = rawEntry.uncompressedSize === 0 && rawEntry.name.endsWith("/");
    this.encrypted = !!(rawEntry.generalPurposeBitFlag & 1);
    this.externalFileAttributes = rawEntry.externalFileAttributes;
    this.versionMadeBy = rawEntry.versionMadeBy;
  }
  // returns a promise that returns a Blob for this entry
  async blob(type = "application/octet-stream") {
    return await readEntryDataAsBlob(this._reader, this._rawEntry, type);
  }
  // returns a promise that returns a ReadableStream of this entry's uncompressed bytes.
  // Data is read and decompressed only as the stream is consumed so memory use
  // does not depend on the size of the entry. The stream errors if the data does
  // not match the size declared in the zip. Since that can only be known at the end,
  // treat the data as unverified until the stream closes without error.
  async stream(options = {}) {
    const { chunkSize } = options;
    if (chunkSize !== void 0 && !(Number.isSafeInteger(chunkSize) && chunkSize > 0)) {
      throw new Error(`chunkSize must be a positive integer: ${chunkSize}`);
    }
    return await readEntryDataAsStream(this._reader, this._rawEntry, chunkSize);
  }
  // returns a promise that returns an ArrayBuffer for this entry
  async arrayBuffer() {
    return await readEntryDataAsArrayBuffer(this._reader, this._rawEntry);
  }
  // returns text, assumes the text is valid utf8. If you want more options decode arrayBuffer yourself
  async text() {
    const buffer = await this.arrayBuffer();
    return decodeBuffer(new Uint8Array(buffer));
  }
  // returns text with JSON.parse called on it. If you want more options decode arrayBuffer yourself
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  async json() {
    const text = await this.text();
    return JSON.parse(text);
  }
};
var EOCDR_WITHOUT_COMMENT_SIZE = 22;
var MAX_COMMENT_SIZE = 65535;
var EOCDR_SIGNATURE = 101010256;
var ZIP64_EOCDR_SIGNATURE = 101075792;
async function readAs(reader, offset, length) {
  return await reader.read(offset, length);
}
async function readAsBlobOrTypedArray(reader, offset, length, type) {
  if (reader.sliceAsBlob) {
    return await reader.sliceAsBlob(offset, length, type);
  }
  return await reader.read(offset, length);
}
var crc = {
  unsigned() {
    return 0;
  }
};
function getUint16LE(uint8View, offset) {
  return uint8View[offset] + uint8View[offset + 1] * 256;
}
function getUint32LE(uint8View, offset) {
  return uint8View[offset] + uint8View[offset + 1] * 256 + uint8View[offset + 2] * 65536 + uint8View[offset + 3] * 16777216;
}
function getUint64LE(uint8View, offset) {
  return getUint32LE(uint8View, offset) + getUint32LE(uint8View, offset + 4) * 4294967296;
}
var utf8Decoder = new TextDecoder();
function decodeBuffer(uint8View, _isUTF8) {
  if (isSharedArrayBuffer(uint8View.buffer)) {
    uint8View = new Uint8Array(uint8View);
  }
  return utf8Decoder.decode(uint8View);
}
async function findEndOfCentralDirector(reader, totalLength) {
  const size2 = Math.min(EOCDR_WITHOUT_COMMENT_SIZE + MAX_COMMENT_SIZE, totalLength);
  const readStart = totalLength - size2;
  const data = await readAs(reader, readStart, size2);
  for (let i = size2 - EOCDR_WITHOUT_COMMENT_SIZE; i >= 0; --i) {
    if (getUint32LE(data, i) !== EOCDR_SIGNATURE) {
      continue;
    }
    const eocdr = new Uint8Array(data.buffer, data.byteOffset + i, data.byteLength - i);
    const diskNumber = getUint16LE(eocdr, 4);
    if (diskNumber !== 0) {
      throw new Error(`multi-volume zip files are not supported. This is volume: ${diskNumber}`);
    }
    const entryCount = getUint16LE(eocdr, 10);
    const centralDirectorySize = getUint32LE(eocdr, 12);
    const centralDirectoryOffset = getUint32LE(eocdr, 16);
    const commentLength = getUint16LE(eocdr, 20);
    const expectedCommentLength = eocdr.length - EOCDR_WITHOUT_COMMENT_SIZE;
    if (commentLength !== expectedCommentLength) {
      throw new Error(`invalid comment length. expected: ${expectedCommentLength}, actual: ${commentLength}`);
    }
    const commentBytes = new Uint8Array(eocdr.buffer, eocdr.byteOffset + 22, commentLength);
    const comment = decodeBuffer(commentBytes);
    if (entryCount === 65535 || centralDirectoryOffset === 4294967295) {
      return await readZip64CentralDirectory(reader, readStart + i, comment, commentBytes);
    } else {
      return await readEntries(reader, centralDirectoryOffset, centralDirectorySize, entryCount, comment, commentBytes);
    }
  }
  throw new Error("could not find end of central directory. maybe not zip file");
}
var END_OF_CENTRAL_DIRECTORY_LOCATOR_SIGNATURE = 117853008;
async function readZip64CentralDirectory(reader, offset, comment, commentBytes) {
  const zip64EocdlOffset = offset - 20;
  const eocdl = await readAs(reader, zip64EocdlOffset, 20);
  if (getUint32LE(eocdl, 0) !== END_OF_CENTRAL_DIRECTORY_LOCATOR_SIGNATURE) {
    throw new Error("invalid zip64 end of central directory locator signature");
  }
  const zip64EocdrOffset = getUint64LE(eocdl, 8);
  const zip64Eocdr = await readAs(reader, zip64EocdrOffset, 56);
  if (getUint32LE(zip64Eocdr, 0) !== ZIP64_EOCDR_SIGNATURE) {
    throw new Error("invalid zip64 end of central directory record signature");
  }
  const entryCount = getUint64LE(zip64Eocdr, 32);
  const centralDirectorySize = getUint64LE(zip64Eocdr, 40);
  const centralDirectoryOffset = getUint64LE(zip64Eocdr, 48);
  return readEntries(reader, centralDirectoryOffset, centralDirectorySize, entryCount, comment, commentBytes);
}
var CENTRAL_DIRECTORY_FILE_HEADER_SIGNATURE = 33639248;
async function readEntries(reader, centralDirectoryOffset, centralDirectorySize, rawEntryCount, comment, commentBytes) {
  let readEntryCursor = 0;
  const allEntriesBuffer = await readAs(reader, centralDirectoryOffset, centralDirectorySize);
  const rawEntries = [];
  for (let e = 0; e < rawEntryCount; ++e) {
    const buffer = allEntriesBuffer.subarray(readEntryCursor, readEntryCursor + 46);
    const signature = getUint32LE(buffer, 0);
    if (signature !== CENTRAL_DIRECTORY_FILE_HEADER_SIGNATURE) {
      throw new Error(`invalid central directory file header signature: 0x${signature.toString(16)}`);
    }
    const rawEntry = {
      // 4 - Version made by
      versionMadeBy: getUint16LE(buffer, 4),
      // 6 - Version needed to extract (minimum)
      versionNeededToExtract: getUint16LE(buffer, 6),
      // 8 - General purpose bit flag
      generalPurposeBitFlag: getUint16LE(buffer, 8),
      // 10 - Compression method
      compressionMethod: getUint16LE(buffer, 10),
      // 12 - File last modification time
      lastModFileTime: getUint16LE(buffer, 12),
      // 14 - File last modification date
      lastModFileDate: getUint16LE(buffer, 14),
      // 16 - CRC-32
      crc32: getUint32LE(buffer, 16),
      // 20 - Compressed size
      compressedSize: getUint32LE(buffer, 20),
      // 24 - Uncompressed size
      uncompressedSize: getUint32LE(buffer, 24),
      // 28 - File name length (n)
      fileNameLength: getUint16LE(buffer, 28),
      // 30 - Extra field length (m)
      extraFieldLength: getUint16LE(buffer, 30),
      // 32 - File comment length (k)
      fileCommentLength: getUint16LE(buffer, 32),
      // 34 - Disk number where file starts
      // 36 - Internal file attributes
      internalFileAttributes: getUint16LE(buffer, 36),
      // 38 - External file attributes
      externalFileAttributes: getUint32LE(buffer, 38),
      // 42 - Relative offset of local file header
      relativeOffsetOfLocalHeader: getUint32LE(buffer, 42)
    };
    if (rawEntry.generalPurposeBitFlag & 64) {
      throw new Error("strong encryption is not supported");
    }
    readEntryCursor += 46;
    const data = allEntriesBuffer.subarray(readEntryCursor, readEntryCursor + rawEntry.fileNameLength + rawEntry.extraFieldLength + rawEntry.fileCommentLength);
    (rawEntry.generalPurposeBitFlag & 2048) !== 0;
    rawEntry.nameBytes = data.slice(0, rawEntry.fileNameLength);
    rawEntry.name = decodeBuffer(rawEntry.nameBytes);
    const fileCommentStart = rawEntry.fileNameLength + rawEntry.extraFieldLength;
    const extraFieldBuffer = data.slice(rawEntry.fileNameLength, fileCommentStart);
    rawEntry.extraFields = [];
    let i = 0;
    while (i < extraFieldBuffer.length - 3) {
      const headerId = getUint16LE(extraFieldBuffer, i + 0);
      const dataSize = getUint16LE(extraFieldBuffer, i + 2);
      const dataStart = i + 4;
      const dataEnd = dataStart + dataSize;
      if (dataEnd > extraFieldBuffer.length) {
        throw new Error("extra field length exceeds extra field buffer size");
      }
      rawEntry.extraFields.push({
        id: headerId,
        data: extraFieldBuffer.slice(dataStart, dataEnd)
      });
      i = dataEnd;
    }
    rawEntry.commentBytes = data.slice(fileCommentStart, fileCommentStart + rawEntry.fileCommentLength);
    rawEntry.comment = decodeBuffer(rawEntry.commentBytes);
    readEntryCursor += data.length;
    if (rawEntry.uncompressedSize === 4294967295 || rawEntry.compressedSize === 4294967295 || rawEntry.relativeOffsetOfLocalHeader === 4294967295) {
      const zip64ExtraField = rawEntry.extraFields.find((e2) => e2.id === 1);
      if (!zip64ExtraField) {
        throw new Error("expected zip64 extended information extra field");
      }
      const zip64EiefBuffer = zip64ExtraField.data;
      let index = 0;
      if (rawEntry.uncompressedSize === 4294967295) {
        if (index + 8 > zip64EiefBuffer.length) {
          throw new Error("zip64 extended information extra field does not include uncompressed size");
        }
        rawEntry.uncompressedSize = getUint64LE(zip64EiefBuffer, index);
        index += 8;
      }
      if (rawEntry.compressedSize === 4294967295) {
        if (index + 8 > zip64EiefBuffer.length) {
          throw new Error("zip64 extended information extra field does not include compressed size");
        }
        rawEntry.compressedSize = getUint64LE(zip64EiefBuffer, index);
        index += 8;
      }
      if (rawEntry.relativeOffsetOfLocalHeader === 4294967295) {
        if (index + 8 > zip64EiefBuffer.length) {
          throw new Error("zip64 extended information extra field does not include relative header offset");
        }
        rawEntry.relativeOffsetOfLocalHeader = getUint64LE(zip64EiefBuffer, index);
        index += 8;
      }
    }
    const nameField = rawEntry.extraFields.find((e2) => e2.id === 28789 && e2.data.length >= 6 && // too short to be meaningful
    e2.data[0] === 1 && // Version       1 byte      version of this extra field, currently 1
    getUint32LE(e2.data, 1), crc.unsigned());
    if (nameField) {
      rawEntry.fileName = decodeBuffer(nameField.data.slice(5));
    }
    if (rawEntry.compressionMethod === 0) {
      let expectedCompressedSize = rawEntry.uncompressedSize;
      if ((rawEntry.generalPurposeBitFlag & 1) !== 0) {
        expectedCompressedSize += 12;
      }
      if (rawEntry.compressedSize !== expectedCompressedSize) {
        throw new Error(`compressed size mismatch for stored file: ${rawEntry.compressedSize} != ${expectedCompressedSize}`);
      }
    }
    rawEntries.push(rawEntry);
  }
  const zip = {
    comment,
    commentBytes
  };
  return {
    zip,
    entries: rawEntries.map((e) => new ZipEntry(reader, e))
  };
}
async function readEntryDataHeader(reader, rawEntry) {
  if (rawEntry.generalPurposeBitFlag & 1) {
    throw new Error("encrypted entries not supported");
  }
  const buffer = await readAs(reader, rawEntry.relativeOffsetOfLocalHeader, 30);
  const totalLength = await reader.getLength();
  const signature = getUint32LE(buffer, 0);
  if (signature !== 67324752) {
    throw new Error(`invalid local file header signature: 0x${signature.toString(16)}`);
  }
  const fileNameLength = getUint16LE(buffer, 26);
  const extraFieldLength = getUint16LE(buffer, 28);
  const localFileHeaderEnd = rawEntry.relativeOffsetOfLocalHeader + buffer.length + fileNameLength + extraFieldLength;
  let decompress;
  if (rawEntry.compressionMethod === 0) {
    decompress = false;
  } else if (rawEntry.compressionMethod === 8) {
    decompress = true;
  } else {
    throw new Error(`unsupported compression method: ${rawEntry.compressionMethod}`);
  }
  const fileDataStart = localFileHeaderEnd;
  const fileDataEnd = fileDataStart + rawEntry.compressedSize;
  if (rawEntry.compressedSize !== 0) {
    if (fileDataEnd > totalLength) {
      throw new Error(`file data overflows file bounds: ${fileDataStart} +  ${rawEntry.compressedSize}  > ${totalLength}`);
    }
  }
  return {
    decompress,
    fileDataStart
  };
}
async function readEntryDataAsArrayBuffer(reader, rawEntry) {
  const { decompress, fileDataStart } = await readEntryDataHeader(reader, rawEntry);
  if (!decompress) {
    const dataView = await readAs(reader, fileDataStart, rawEntry.compressedSize);
    return isTypedArraySameAsArrayBuffer(dataView) ? dataView.buffer : dataView.slice().buffer;
  }
  if (!shouldUseWorkers()) {
    const stream = await inflateEntryDataStream(reader, rawEntry, fileDataStart, true);
    return await streamToArrayBuffer(stream, rawEntry.uncompressedSize);
  }
  const typedArrayOrBlob = await readAsBlobOrTypedArray(reader, fileDataStart, rawEntry.compressedSize);
  const result = await inflateRawAsync(typedArrayOrBlob, rawEntry.uncompressedSize);
  return result;
}
async function readEntryDataAsBlob(reader, rawEntry, type) {
  const { decompress, fileDataStart } = await readEntryDataHeader(reader, rawEntry);
  if (!decompress) {
    const typedArrayOrBlob2 = await readAsBlobOrTypedArray(reader, fileDataStart, rawEntry.compressedSize, type);
    if (isBlob(typedArrayOrBlob2)) {
      return typedArrayOrBlob2;
    }
    return new Blob([typedArrayOrBlob2], { type });
  }
  if (!shouldUseWorkers()) {
    const stream = await inflateEntryDataStream(reader, rawEntry, fileDataStart, true);
    return await streamToBlob(stream, type);
  }
  const typedArrayOrBlob = await readAsBlobOrTypedArray(reader, fileDataStart, rawEntry.compressedSize);
  const result = await inflateRawAsync(typedArrayOrBlob, rawEntry.uncompressedSize, type);
  return result;
}
async function inflateEntryDataStream(reader, rawEntry, fileDataStart, decompress, chunkSize) {
  const src = await readAsStream(reader, fileDataStart, rawEntry.compressedSize);
  return inflateRawStream(src, rawEntry.uncompressedSize, decompress, chunkSize);
}
async function readEntryDataAsStream(reader, rawEntry, chunkSize) {
  const { decompress, fileDataStart } = await readEntryDataHeader(reader, rawEntry);
  return await inflateEntryDataStream(reader, rawEntry, fileDataStart, decompress, chunkSize);
}
async function unzipRaw(source) {
  let reader;
  if (typeof Blob !== "undefined" && source instanceof Blob) {
    reader = new BlobReader(source);
  } else if (source instanceof ArrayBuffer || source && source.buffer && source.buffer instanceof ArrayBuffer) {
    reader = new ArrayBufferReader(source);
  } else if (isSharedArrayBuffer(source) || isSharedArrayBuffer(source.buffer)) {
    reader = new ArrayBufferReader(source);
  } else if (typeof source === "string") {
    const req = await fetch(source);
    if (!req.ok) {
      throw new Error(`failed http request ${source}, status: ${req.status}: ${req.statusText}`);
    }
    const blob = await req.blob();
    reader = new BlobReader(blob);
  } else if (typeof source.getLength === "function" && typeof source.read === "function") {
    reader = source;
  } else {
    throw new Error("unsupported source type");
  }
  const totalLength = await reader.getLength();
  if (totalLength > Number.MAX_SAFE_INTEGER) {
    throw new Error(`file too large. size: ${totalLength}. Only file sizes up 4503599627370496 bytes are supported`);
  }
  return await findEndOfCentralDirector(reader, totalLength);
}

// core/refusal.js
var Refusal = class extends Error {
};
function need(condition, reason) {
  if (!condition) throw new Refusal(reason);
}
function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
function under(heading, work) {
  const result = attempt(work);
  if (result instanceof Refusal) throw new Refusal(`${heading}: ${result.message}`);
  return result;
}

// core/report/checked.js
var spokenIn = (log) => log.chain.flatMap(({ spoken }) => [...spoken.values()]);
var claimsOf = (act) => act.tag === "move" ? act.claims : [];
function countChecks(signatures, proofs, openings2, isOpened) {
  const proved = spokenIn(proofs).map(({ act }) => act);
  const opened = spokenIn(openings2).filter(({ entry }) => proofs.seeds.has(entry.author));
  const others = proved.filter(
    (act) => ["commit", "shares", "flags"].includes(act.tag) || claimsOf(act).length > 0
  );
  return {
    signatures,
    shuffles_proved: proved.filter(({ tag }) => tag === "shuffle").length,
    other_proofs: others.length,
    shuffles_redone: opened.filter(({ act }) => act.tag === "shuffle").length,
    claims_opened: isOpened ? opened.flatMap(({ act }) => claimsOf(act)).length : 0
  };
}

// node_modules/@noble/hashes/_u64.js
var fromNumH = (n) => n / 2 ** 32 | 0;
var fromNumL = (n) => n >>> 0;
function setU64FromNum(view, byteOffset, n, isLE) {
  const h = fromNumH(n);
  const l = fromNumL(n);
  view.setUint32(byteOffset, isLE ? l : h, isLE);
  view.setUint32(byteOffset + 4, isLE ? h : l, isLE);
}

// node_modules/@noble/hashes/utils.js
function isBytes(a) {
  return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
var atitle = (title) => title ? `"${title}" ` : "";
function anumber(n, title = "") {
  if (typeof n !== "number")
    throw new TypeError(atitle(title) + "expected number, got " + typeof n);
  if (!Number.isSafeInteger(n) || n < 0)
    throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
  return n;
}
function _checkOutputLength(length, title = "outputLen") {
  anumber(length, title);
  if (length >= 2 ** 29)
    throw new RangeError(atitle(title) + "expected fewer than 2^29 bytes");
  return length;
}
function abool(value, title = "") {
  if (typeof value !== "boolean")
    throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
  return value;
}
function abytes(value, length, title = "") {
  if (isBytes(value) && (length === void 0 || value.length === length))
    return value;
  if (length !== void 0)
    anumber(length, "length");
  const bytes = isBytes(value);
  const ofLen = length !== void 0 ? ` of length ${length}` : "";
  const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
  const message = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
  if (!bytes)
    throw new TypeError(message);
  throw new RangeError(message);
}
function ahash(h) {
  if (typeof h !== "function" || typeof h.create !== "function")
    throw new TypeError("expected hash wrapped by utils.createHasher");
  if (Object.prototype.hasOwnProperty.call(h, "tupleMode") && h.tupleMode)
    throw new TypeError("expected a byte-stream hash");
  anumber(h.outputLen);
  anumber(h.blockLen);
  if (h.outputLen < 1 || h.blockLen < 1)
    throw new Error("hash blockLen / outputLen must be >= 1");
}
function aexists(instance, checkFinished = true) {
  if (checkFinished !== true && checkFinished !== false)
    throw new TypeError('"checkFinished" expected boolean, got type=' + typeof checkFinished);
  if (instance.destroyed)
    throw new Error("hash was destroyed");
  if (checkFinished && instance.finished)
    throw new Error("digest() was already called");
}
function aoutput(out, instance) {
  abytes(out, void 0, "output");
  const min = instance.outputLen;
  if (!(out.length >= min)) {
    throw new RangeError('"output" expected length >= ' + min);
  }
}
function clean(...arrays) {
  for (let i = 0; i < arrays.length; i++) {
    arrays[i].fill(0);
  }
}
function createView(arr) {
  return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
var hasHexBuiltin = /* @__PURE__ */ (() => (
  // @ts-ignore
  typeof Uint8Array.from([]).toHex === "function" && typeof Uint8Array.fromHex === "function"
))();
var hexes = /* @__PURE__ */ Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, "0"));
function bytesToHex(bytes) {
  abytes(bytes);
  if (hasHexBuiltin)
    return bytes.toHex();
  const batch = [];
  let hex = "";
  for (const byte of bytes) {
    batch.push(hexes[byte]);
    if (batch.length === 4096) {
      hex += batch.join("");
      batch.length = 0;
    }
  }
  return hex + batch.join("");
}
function asciiToBase16(ch) {
  return ch >= 48 && ch <= 57 ? ch - 48 : ch >= 65 && ch <= 70 ? ch - (65 - 10) : ch >= 97 && ch <= 102 ? ch - (97 - 10) : void 0;
}
function hexToBytes(hex) {
  if (typeof hex !== "string")
    throw new TypeError("hex string expected, got " + typeof hex);
  if (hasHexBuiltin) {
    try {
      return Uint8Array.fromHex(hex);
    } catch (error) {
      if (error instanceof SyntaxError)
        throw new RangeError(error.message);
      throw error;
    }
  }
  const hl = hex.length;
  const al = hl / 2;
  if (hl % 2)
    throw new RangeError("hex string expected, got unpadded hex of length " + hl);
  const array = new Uint8Array(al);
  for (let ai = 0, hi = 0; ai < al; ai++, hi += 2) {
    const n1 = asciiToBase16(hex.charCodeAt(hi));
    const n2 = asciiToBase16(hex.charCodeAt(hi + 1));
    if (n1 === void 0 || n2 === void 0) {
      const char = hex[hi] + hex[hi + 1];
      throw new RangeError('hex string expected, got non-hex character "' + char + '" at index ' + hi);
    }
    array[ai] = n1 * 16 + n2;
  }
  return array;
}
function concatBytes(...arrays) {
  let sum2 = 0;
  for (let i = 0; i < arrays.length; i++) {
    const a = arrays[i];
    abytes(a);
    sum2 += a.length;
  }
  const res = new Uint8Array(sum2);
  for (let i = 0, pad = 0; i < arrays.length; i++) {
    const a = arrays[i];
    res.set(a, pad);
    pad += a.length;
  }
  return res;
}
function _hashOnce(hash2, message) {
  try {
    _checkOutputLength(hash2.outputLen);
    return hash2.update(message).digest();
  } catch (error) {
    hash2.destroy();
    throw error;
  }
}
function _digestOutput(hash2) {
  let out;
  try {
    out = new Uint8Array(_checkOutputLength(hash2.outputLen));
    hash2.digestInto(out);
    return out;
  } catch (error) {
    if (out)
      clean(out);
    hash2.destroy();
    throw error;
  }
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
  const U8_PROTOTYPE = Uint8Array.prototype;
  const GET_PROTOTYPE = Object.getPrototypeOf;
  const IS_VIEW = ArrayBuffer.isView;
  const HAS_OWN = Object.prototype.hasOwnProperty;
  const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
  const oneShot = (msg, opts) => (
    // These intrinsic checks cannot invoke input-controlled code: Proxies fail isView before
    // getPrototypeOf, while subclasses, Buffer, cross-realm views, and forged metadata stay on the
    // stateful path. Passing all checks guarantees a plain Uint8Array, so abytes(msg) is skipped.
    onlyDefaultOpts && opts !== void 0 || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length)
  );
  return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
  const tmp = hashCons(void 0);
  hashC.outputLen = tmp.outputLen;
  hashC.blockLen = tmp.blockLen;
  hashC.canXOF = tmp.canXOF;
  hashC.create = (opts) => hashCons(opts);
  if (info)
    Object.assign(hashC, info);
  return Object.freeze(hashC);
}
function _createHasher(hashCons, info) {
  const hashC = (msg, opts) => {
    const h = hashCons(opts);
    try {
      return h.update(msg).digest();
    } catch (error) {
      h.destroy();
      throw error;
    }
  };
  return _initHasher(hashC, hashCons, info);
}
function randomBytes(bytesLength = 32) {
  anumber(bytesLength, "bytesLength");
  const cr = typeof globalThis === "object" ? globalThis.crypto : null;
  if (typeof cr?.getRandomValues !== "function")
    throw new Error("crypto.getRandomValues must be defined");
  if (bytesLength > 65536)
    throw new RangeError(`"bytesLength" expected <= 65536, got ${bytesLength}`);
  return cr.getRandomValues(new Uint8Array(bytesLength));
}
var oidNist = (suffix) => ({
  // Current NIST hashAlgs suffixes used here fit in one DER subidentifier octet.
  // Larger suffix values would need base-128 OID encoding and a different length byte.
  oid: Uint8Array.from([6, 9, 96, 134, 72, 1, 101, 3, 4, 2, suffix])
});

// node_modules/@noble/hashes/_md.js
var HashMD = class {
  blockLen;
  outputLen;
  canXOF = false;
  padOffset;
  isLE;
  // For partial updates less than block size
  buffer;
  view;
  finished = false;
  length = 0;
  pos = 0;
  destroyed = false;
  constructor(blockLen, outputLen, padOffset, isLE) {
    anumber(blockLen, "blockLen");
    anumber(outputLen, "outputLen");
    anumber(padOffset, "padOffset");
    abool(isLE, "isLE");
    this.blockLen = blockLen;
    this.outputLen = outputLen;
    this.padOffset = padOffset;
    this.isLE = isLE;
    this.buffer = new Uint8Array(blockLen);
    this.view = createView(this.buffer);
  }
  update(data) {
    aexists(this);
    abytes(data);
    const { view, buffer, blockLen } = this;
    const len = data.length;
    let processed = false;
    for (let pos = 0; pos < len; ) {
      const take = Math.min(blockLen - this.pos, len - pos);
      if (take === blockLen) {
        if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
          buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
          this.process(view, 0);
          buffer.fill(0);
          pos += blockLen;
          processed = true;
          continue;
        }
        const dataView = createView(data);
        for (; blockLen <= len - pos; pos += blockLen)
          this.process(dataView, pos);
        processed = true;
        continue;
      }
      buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
      this.pos += take;
      pos += take;
      if (this.pos === blockLen) {
        this.process(view, 0);
        this.pos = 0;
        processed = true;
      }
    }
    this.length += data.length;
    if (processed)
      this.roundClean();
    return this;
  }
  digestInto(out) {
    aexists(this);
    aoutput(out, this);
    this.finished = true;
    const { buffer, view, blockLen, isLE } = this;
    let { pos } = this;
    buffer[pos++] = 128;
    buffer.fill(0, pos);
    if (this.padOffset > blockLen - pos) {
      this.process(view, 0);
      buffer.fill(0);
    }
    setU64FromNum(view, blockLen - 8, this.length * 8, isLE);
    this.process(view, 0);
    this.roundClean();
    const len = this.outputLen;
    const outLen = len / 4;
    const state = this.get();
    if (len % 4 || outLen > state.length)
      throw new Error("invalid outputLen");
    for (let i = 0, p = 0; i < outLen; i++, p += 4) {
      const w = state[i];
      if (isLE) {
        out[p] = w;
        out[p + 1] = w >>> 8;
        out[p + 2] = w >>> 16;
        out[p + 3] = w >>> 24;
      } else {
        out[p] = w >>> 24;
        out[p + 1] = w >>> 16;
        out[p + 2] = w >>> 8;
        out[p + 3] = w;
      }
    }
  }
  digest() {
    const { buffer, outputLen } = this;
    this.digestInto(buffer);
    const res = buffer.slice(0, outputLen);
    this.destroy();
    return res;
  }
  _cloneIntoMeta(to) {
    const { buffer, length, finished, destroyed, pos } = this;
    to.destroyed = destroyed;
    to.finished = finished;
    to.length = length;
    to.pos = pos;
    if (pos)
      to.buffer.set(buffer);
    return to;
  }
  clone() {
    return this._cloneInto();
  }
};
function _primeRoots(out, fn, check) {
  let h = 0;
  for (let p = 2, i = 0; i < out.length; p++) {
    let d = 2;
    while (p % d)
      d++;
    if (d === p) {
      const w = fn(p) % 1 * 2 ** 32 | 0;
      out[i++] = w;
      h = (h << 5) - h + w | 0;
    }
  }
  if (h !== check)
    throw new Error("invalid SHA2 constants");
  return out;
}
var SHA256_IV = /* @__PURE__ */ _primeRoots(
  /* @__PURE__ */ new Uint32Array(8),
  Math.sqrt,
  -1516613119
);
var SHA512_IV = /* @__PURE__ */ Uint32Array.from([
  1779033703,
  4089235720,
  3144134277,
  2227873595,
  1013904242,
  4271175723,
  2773480762,
  1595750129,
  1359893119,
  2917565137,
  2600822924,
  725511199,
  528734635,
  4215389547,
  1541459225,
  327033209
]);

// node_modules/@noble/hashes/sha2.js
var SHA256_K = /* @__PURE__ */ _primeRoots(
  /* @__PURE__ */ new Int32Array(64),
  Math.cbrt,
  -366505483
);
var SHA256_W = /* @__PURE__ */ new Int32Array(/* @__PURE__ */ new ArrayBuffer(64));
var sha256OneShotBusy = false;
function setBig32(out, pos, word) {
  out[pos] = word >>> 24;
  out[pos + 1] = word >>> 16;
  out[pos + 2] = word >>> 8;
  out[pos + 3] = word;
}
var SHA256_S = /* @__PURE__ */ new Int32Array(8);
function sha256Compress(S, W) {
  let A = S[0], B2 = S[1], C = S[2], D = S[3], E = S[4], F = S[5], G2 = S[6], H2 = S[7];
  let T1 = 0, T2 = 0;
  for (let i = 0; i < 64; i += 2) {
    const j = i & 15;
    let w0 = W[j];
    if (i >= 16) {
      const W15 = W[j + 1 & 15], W2 = W[j + 14 & 15];
      w0 = (w0 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j] = w0;
    }
    T1 = ((H2 + SHA256_K[i] | 0) + w0 | 0) + (G2 ^ E & (F ^ G2)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B2 ^ C & (A ^ B2)) | 0;
    H2 = G2;
    G2 = F;
    F = E;
    E = D + T1 | 0;
    D = C;
    C = B2;
    B2 = A;
    A = T1 + T2 | 0;
    const j1 = i + 1 & 15;
    let w1 = W[j1];
    if (i >= 16) {
      const W15 = W[j1 + 1 & 15], W2 = W[j1 + 14 & 15];
      w1 = (w1 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j1 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j1] = w1;
    }
    T1 = ((H2 + SHA256_K[i + 1] | 0) + w1 | 0) + (G2 ^ E & (F ^ G2)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B2 ^ C & (A ^ B2)) | 0;
    H2 = G2;
    G2 = F;
    F = E;
    E = D + T1 | 0;
    D = C;
    C = B2;
    B2 = A;
    A = T1 + T2 | 0;
  }
  S[0] = A + S[0] | 0;
  S[1] = B2 + S[1] | 0;
  S[2] = C + S[2] | 0;
  S[3] = D + S[3] | 0;
  S[4] = E + S[4] | 0;
  S[5] = F + S[5] | 0;
  S[6] = G2 + S[6] | 0;
  S[7] = H2 + S[7] | 0;
}
function sha256OneShotCore(input, len, IV, outputLen, W, S) {
  S.set(IV);
  for (let start = 0; ; start += 64) {
    const blockLen = Math.min(64, Math.max(0, len - start));
    let pos = 0;
    for (; pos + 4 <= blockLen; pos += 4) {
      const offset = start + pos;
      W[pos >>> 2] = input[offset] << 24 | input[offset + 1] << 16 | input[offset + 2] << 8 | input[offset + 3];
    }
    for (let i = pos >>> 2; i < 16; i++)
      W[i] = 0;
    let word = 0;
    let shift = 24;
    for (; pos < blockLen; pos++, shift -= 8)
      word |= input[start + pos] << shift;
    if (len >= start && blockLen < 64)
      W[pos >>> 2] = word | 128 << shift;
    const last = len - start < 56;
    if (last)
      W[15] = len * 8;
    sha256Compress(S, W);
    if (last)
      break;
  }
  const out = new Uint8Array(outputLen);
  for (let pos = 0; pos < outputLen; pos += 4)
    setBig32(out, pos, S[pos >>> 2]);
  return out;
}
function sha256HashOneShot(input, len, IV, outputLen) {
  const shared = !sha256OneShotBusy;
  const W = shared ? SHA256_W : new Int32Array(16);
  const S = shared ? SHA256_S : new Int32Array(8);
  if (shared)
    sha256OneShotBusy = true;
  try {
    return sha256OneShotCore(input, len, IV, outputLen, W, S);
  } finally {
    for (let i = 0; i < 16; i++)
      W[i] = 0;
    for (let i = 0; i < 8; i++)
      S[i] = 0;
    if (shared)
      sha256OneShotBusy = false;
  }
}
function sha256Wrap(stateful, IV) {
  const outputLen = stateful.outputLen;
  return _wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}
var SHA2_32B = class extends HashMD {
  // Chaining value in one Int32Array(8), updated in place by the shared sha256Compress().
  S;
  constructor(outputLen, IV) {
    super(64, outputLen, 8, false);
    const S = new Int32Array(8);
    S.set(IV);
    this.S = S;
  }
  get() {
    return this.S;
  }
  _cloneInto(to) {
    (to ||= new this.constructor()).S.set(this.S);
    return this._cloneIntoMeta(to);
  }
  process(view, offset) {
    for (let i = 0; i < 16; i++, offset += 4)
      SHA256_W[i] = view.getInt32(offset, false);
    sha256Compress(this.S, SHA256_W);
  }
  roundClean() {
    for (let i = 0; i < 16; i++)
      SHA256_W[i] = 0;
  }
  destroy() {
    this.destroyed = true;
    this.buffer.fill(0);
    for (let i = 0; i < 8; i++)
      this.S[i] = 0;
  }
};
var _SHA256 = class extends SHA2_32B {
  constructor() {
    super(32, SHA256_IV);
  }
};
var SHA512_K = /* @__PURE__ */ (() => {
  const K = new Uint32Array(160);
  const big = BigInt;
  const _2n6 = big(2);
  const _3n3 = big(3);
  const _2_32n = big(2 ** 32);
  for (let p = 2, i = 0; i < 160; p++) {
    let d = 2;
    while (p % d)
      d++;
    if (d < p)
      continue;
    const n = big(p) << big(192);
    let y = big(Math.ceil(Math.cbrt(p) * 2 ** 40)) << big(24);
    let x2;
    do {
      x2 = y;
      y = (_2n6 * x2 + n / (x2 * x2)) / _3n3;
    } while (y < x2);
    K[i++] = Number(x2 / _2_32n);
    K[i++] = Number(x2 % _2_32n);
  }
  return K;
})();
var SHA512_W_H = /* @__PURE__ */ new Uint32Array(16);
var SHA512_W_L = /* @__PURE__ */ new Uint32Array(16);
var SHA512_S = /* @__PURE__ */ new Int32Array(16);
var sha512OneShotBusy = false;
function sha512Compress(S, Wh, Wl) {
  let Ah = S[0] | 0;
  let Al = S[1] | 0;
  let Bh = S[2] | 0;
  let Bl = S[3] | 0;
  let Ch = S[4] | 0;
  let Cl = S[5] | 0;
  let Dh = S[6] | 0;
  let Dl = S[7] | 0;
  let Eh = S[8] | 0;
  let El = S[9] | 0;
  let Fh = S[10] | 0;
  let Fl = S[11] | 0;
  let Gh = S[12] | 0;
  let Gl = S[13] | 0;
  let Hh = S[14] | 0;
  let Hl = S[15] | 0;
  for (let i = 0; i < 80; i++) {
    const j = i & 15;
    if (i >= 16) {
      const xh = Wh[j + 1 & 15];
      const xl = Wl[j + 1 & 15];
      const yh = Wh[j + 14 & 15];
      const yl = Wl[j + 14 & 15];
      const s0h = xh >>> 1 ^ xl << 31 ^ xh >>> 8 ^ xl << 24 ^ xh >>> 7;
      const s0l = xh << 31 ^ xl >>> 1 ^ xh << 24 ^ xl >>> 8 ^ xh << 25 ^ xl >>> 7;
      const s1h = yh >>> 19 ^ yl << 13 ^ yh << 3 ^ yl >>> 29 ^ yh >>> 6;
      const s1l = yh << 13 ^ yl >>> 19 ^ yh >>> 29 ^ yl << 3 ^ yh << 26 ^ yl >>> 6;
      const lo = Wl[j + 9 & 15] + Wl[j] + (s0l >>> 0) + (s1l >>> 0);
      Wh[j] = Wh[j + 9 & 15] + Wh[j] + s0h + s1h + (lo / 2 ** 32 | 0);
      Wl[j] = lo;
    }
    const S1h = Eh >>> 14 ^ El << 18 ^ Eh >>> 18 ^ El << 14 ^ Eh << 23 ^ El >>> 9;
    const S1l = Eh << 18 ^ El >>> 14 ^ Eh << 14 ^ El >>> 18 ^ Eh >>> 9 ^ El << 23;
    const t1l = (Hl >>> 0) + SHA512_K[2 * i + 1] + Wl[j] + ((Gl ^ El & (Fl ^ Gl)) >>> 0) + (S1l >>> 0);
    const T1h = Hh + SHA512_K[2 * i] + Wh[j] + (Gh ^ Eh & (Fh ^ Gh)) + S1h;
    const S0h = Ah >>> 28 ^ Al << 4 ^ Ah << 30 ^ Al >>> 2 ^ Ah << 25 ^ Al >>> 7;
    const S0l = Ah << 4 ^ Al >>> 28 ^ Ah >>> 2 ^ Al << 30 ^ Ah >>> 7 ^ Al << 25;
    const MAJh = Ah & Bh ^ Ch & (Ah ^ Bh);
    const MAJl = Al & Bl ^ Cl & (Al ^ Bl);
    Hh = Gh;
    Hl = Gl;
    Gh = Fh;
    Gl = Fl;
    Fh = Eh;
    Fl = El;
    const el = (Dl >>> 0) + t1l;
    Eh = Dh + T1h + (el / 2 ** 32 | 0) | 0;
    El = el | 0;
    Dh = Ch;
    Dl = Cl;
    Ch = Bh;
    Cl = Bl;
    Bh = Ah;
    Bl = Al;
    const al = t1l + (S0l >>> 0) + (MAJl >>> 0);
    Ah = T1h + S0h + MAJh + (al / 2 ** 32 | 0) | 0;
    Al = al | 0;
  }
  let l = (S[1] >>> 0) + (Al >>> 0);
  S[0] += Ah + (l / 2 ** 32 | 0);
  S[1] = l;
  l = (S[3] >>> 0) + (Bl >>> 0);
  S[2] += Bh + (l / 2 ** 32 | 0);
  S[3] = l;
  l = (S[5] >>> 0) + (Cl >>> 0);
  S[4] += Ch + (l / 2 ** 32 | 0);
  S[5] = l;
  l = (S[7] >>> 0) + (Dl >>> 0);
  S[6] += Dh + (l / 2 ** 32 | 0);
  S[7] = l;
  l = (S[9] >>> 0) + (El >>> 0);
  S[8] += Eh + (l / 2 ** 32 | 0);
  S[9] = l;
  l = (S[11] >>> 0) + (Fl >>> 0);
  S[10] += Fh + (l / 2 ** 32 | 0);
  S[11] = l;
  l = (S[13] >>> 0) + (Gl >>> 0);
  S[12] += Gh + (l / 2 ** 32 | 0);
  S[13] = l;
  l = (S[15] >>> 0) + (Hl >>> 0);
  S[14] += Hh + (l / 2 ** 32 | 0);
  S[15] = l;
}
function sha512PaddedWord(input, len, pos) {
  if (pos + 4 <= len)
    return input[pos] << 24 | input[pos + 1] << 16 | input[pos + 2] << 8 | input[pos + 3];
  let word = 0;
  for (let k = 0; k < 4 && pos + k <= len; k++)
    word |= (pos + k < len ? input[pos + k] : 128) << 24 - 8 * k;
  return word;
}
function sha512OneShotCore(input, len, IV, outputLen, S, Wh, Wl) {
  S.set(IV);
  const end = len < 112 ? 128 : 256;
  for (let block = 0; block < end; block += 128) {
    for (let i = 0; i < 16; i++) {
      Wh[i] = sha512PaddedWord(input, len, block + i * 8);
      Wl[i] = sha512PaddedWord(input, len, block + i * 8 + 4);
    }
    if (block + 128 === end)
      Wl[15] = len * 8;
    sha512Compress(S, Wh, Wl);
  }
  const out = new Uint8Array(outputLen);
  for (let pos = 0; pos < outputLen; pos += 4)
    setBig32(out, pos, S[pos >>> 2]);
  return out;
}
function sha512HashOneShot(input, len, IV, outputLen) {
  const shared = !sha512OneShotBusy;
  const S = shared ? SHA512_S : new Int32Array(16);
  const Wh = shared ? SHA512_W_H : new Uint32Array(16);
  const Wl = shared ? SHA512_W_L : new Uint32Array(16);
  if (shared)
    sha512OneShotBusy = true;
  try {
    return sha512OneShotCore(input, len, IV, outputLen, S, Wh, Wl);
  } finally {
    clean(S, Wh, Wl);
    if (shared)
      sha512OneShotBusy = false;
  }
}
function sha512Wrap(stateful, IV) {
  const outputLen = stateful.outputLen;
  return _wrapShortHash(stateful, 239, (input, len) => sha512HashOneShot(input, len, IV, outputLen));
}
var SHA2_64B = class extends HashMD {
  // Chaining value as sixteen high/low u32 halves: Ah, Al, Bh, Bl, ..., Hh, Hl. The shared
  // compressor updates it in place, so `process()` copies no state in or out. Int32Array matches
  // the compressor's other callers (one element type at every call site).
  S;
  constructor(outputLen, IV) {
    super(128, outputLen, 16, false);
    this.S = new Int32Array(IV);
  }
  get() {
    return this.S;
  }
  _cloneInto(to) {
    (to ||= new this.constructor()).S.set(this.S);
    return this._cloneIntoMeta(to);
  }
  process(view, offset) {
    for (let i = 0; i < 16; i++, offset += 8) {
      SHA512_W_H[i] = view.getUint32(offset);
      SHA512_W_L[i] = view.getUint32(offset + 4);
    }
    sha512Compress(this.S, SHA512_W_H, SHA512_W_L);
  }
  roundClean() {
    clean(SHA512_W_H, SHA512_W_L);
  }
  destroy() {
    this.destroyed = true;
    clean(this.buffer, this.S);
  }
};
var _SHA512 = class extends SHA2_64B {
  constructor() {
    super(64, SHA512_IV);
  }
};
var sha256 = /* @__PURE__ */ sha256Wrap(
  /* @__PURE__ */ _createHasher(() => new _SHA256(), /* @__PURE__ */ oidNist(1)),
  SHA256_IV
);
var sha512 = /* @__PURE__ */ sha512Wrap(
  /* @__PURE__ */ _createHasher(() => new _SHA512(), /* @__PURE__ */ oidNist(3)),
  SHA512_IV
);

// node_modules/@noble/curves/utils.js
function aarray(item, title, inner = () => {
}) {
  if (!Array.isArray(item))
    throw new TypeError(`"${title}" expected array, got type=${typeof item}`);
  for (let i = 0; i < item.length; i++)
    inner(item[i], `${title}[${i}]`);
  return item;
}
var abytes2 = (value, length, title) => abytes(value, length, title);
var anumber2 = anumber;
function astring(value, title = "") {
  if (typeof value !== "string") {
    const prefix = title && `"${title}" `;
    throw new TypeError(prefix + "expected string, got type=" + typeof value);
  }
  return value;
}
function aobject(value, title = "object") {
  if (value === null || typeof value !== "object" || Array.isArray(value) || ArrayBuffer.isView(value) || Object.prototype.toString.call(value) !== "[object Object]")
    throw new TypeError(title === "object" ? "expected valid options object" : `"${title}" expected object, got type=${typeof value}`);
  return value;
}
var hasOwn = (o, k) => Object.prototype.hasOwnProperty.call(o, k);
function _getOwnOption(options, key) {
  const o = options;
  if (hasOwn(o, key))
    return options[key];
  if (!(key in o))
    return void 0;
  for (let p = Object.getPrototypeOf(o); p !== null; p = Object.getPrototypeOf(p)) {
    if (!hasOwn(p, key))
      continue;
    if (p === Object.prototype)
      return void 0;
    throw new TypeError(`param "${String(key)}" is invalid: expected own property`);
  }
  return void 0;
}
function afunction(value, title) {
  if (typeof value !== "function")
    throw new TypeError(`"${title}" is invalid: expected function, got ${typeof value}`);
  return value;
}
var bytesToHex2 = bytesToHex;
var concatBytes2 = (...arrays) => concatBytes(...arrays);
var hexToBytes2 = (hex) => hexToBytes(hex);
var isBytes2 = isBytes;
var randomBytes2 = (bytesLength) => randomBytes(bytesLength);
var _0n = /* @__PURE__ */ BigInt(0);
var _1n = /* @__PURE__ */ BigInt(1);
var atitle2 = (title) => title ? `"${title}" ` : "";
function abool2(value, title = "") {
  if (typeof value !== "boolean")
    throw new TypeError(atitle2(title) + "expected boolean, got type=" + typeof value);
  return value;
}
function abignumber(n) {
  if (typeof n === "bigint") {
    if (!isPosBig(n))
      throw new RangeError("positive bigint expected, got " + n);
  } else
    anumber2(n);
  return n;
}
function asafenumber(value, title = "") {
  if (typeof value !== "number") {
    const prefix = title && `"${title}" `;
    throw new TypeError(prefix + "expected number, got type=" + typeof value);
  }
  if (!Number.isSafeInteger(value)) {
    const prefix = title && `"${title}" `;
    throw new RangeError(prefix + "expected safe integer, got " + value);
  }
}
function numberToHexUnpadded(num) {
  const hex = abignumber(num).toString(16);
  return hex.length & 1 ? "0" + hex : hex;
}
function hexToNumber(hex) {
  if (typeof hex !== "string")
    throw new TypeError("hex string expected, got " + typeof hex);
  return hex === "" ? _0n : BigInt("0x" + hex);
}
function bytesToNumberBE(bytes) {
  return hexToNumber(bytesToHex(bytes));
}
function bytesToNumberLE(bytes) {
  return hexToNumber(bytesToHex(copyBytes(abytes(bytes)).reverse()));
}
function numberToBytesBE(n, len) {
  anumber(len);
  if (len === 0)
    throw new Error("zero output length is invalid");
  n = abignumber(n);
  const expectedLen = len * 2;
  const hex = n.toString(16);
  if (hex.length > expectedLen)
    throw new RangeError("number is too large");
  return hexToBytes(hex.padStart(expectedLen, "0"));
}
function numberToBytesLE(n, len) {
  return numberToBytesBE(n, len).reverse();
}
function equalBytes(a, b) {
  a = abytes2(a);
  b = abytes2(b);
  if (a.length !== b.length)
    return false;
  let diff = 0;
  for (let i = 0; i < a.length; i++)
    diff |= a[i] ^ b[i];
  return diff === 0;
}
function copyBytes(bytes) {
  return Uint8Array.from(abytes2(bytes));
}
function isPosBig(n) {
  return typeof n === "bigint" && _0n <= n;
}
function inRange(n, min, max) {
  return isPosBig(n) && isPosBig(min) && isPosBig(max) && min <= n && n < max;
}
function aInRange(title, n, min, max) {
  if (!inRange(n, min, max))
    throw new RangeError("expected valid " + title + ": " + min + " <= n < " + max + ", got " + n);
}
function bitLen(n) {
  if (n < _0n)
    throw new Error("expected non-negative bigint, got " + n);
  return n === _0n ? 0 : n.toString(2).length;
}
var bitMask = (n) => {
  anumber2(n, "n");
  return (_1n << BigInt(n)) - _1n;
};
function createHmacDrbg(hashLen, qByteLen, hmacFn) {
  anumber(hashLen, "hashLen");
  anumber(qByteLen, "qByteLen");
  if (typeof hmacFn !== "function")
    throw new TypeError("hmacFn must be a function");
  const u8n = (len) => new Uint8Array(len);
  const NULL = Uint8Array.of();
  const byte0 = Uint8Array.of(0);
  const byte1 = Uint8Array.of(1);
  const _maxDrbgIters = 1e3;
  let v = u8n(hashLen);
  let k = u8n(hashLen);
  let i = 0;
  const reset = () => {
    v.fill(1);
    k.fill(0);
    i = 0;
  };
  const h = (...msgs) => hmacFn(k, concatBytes2(v, ...msgs));
  const reseed = (seed = NULL) => {
    k = h(byte0, seed);
    v = h();
    if (seed.length === 0)
      return;
    k = h(byte1, seed);
    v = h();
  };
  const gen2 = () => {
    if (i++ >= _maxDrbgIters)
      throw new Error("drbg: tried max amount of iterations");
    let len = 0;
    const out = [];
    while (len < qByteLen) {
      v = h();
      const sl = v.slice();
      out.push(sl);
      len += v.length;
    }
    return concatBytes2(...out);
  };
  const genUntil = (seed, pred) => {
    reset();
    reseed(seed);
    let res = void 0;
    while ((res = pred(gen2())) === void 0)
      reseed();
    reset();
    return res;
  };
  return genUntil;
}
function validateObject(object, fields2 = {}, optFields = {}, title = "object") {
  aobject(object, title);
  aobject(fields2, "fields");
  aobject(optFields, "optFields");
  function checkField(fieldName, expectedType, isOpt) {
    const label = title === "object" ? `param "${String(fieldName)}"` : `"${title}.${String(fieldName)}"`;
    let val;
    if (!isOpt && expectedType === "function") {
      val = object[fieldName];
    } else {
      try {
        val = _getOwnOption(object, fieldName);
      } catch {
        throw new TypeError(`${label} is invalid: expected own property`);
      }
    }
    if (isOpt && val === void 0)
      return;
    const current = typeof val;
    if (current !== expectedType || val === null)
      throw new TypeError(`${label} is invalid: expected ${expectedType}, got ${current}`);
  }
  const iter = (f, isOpt) => Object.entries(f).forEach(([k, v]) => checkField(k, v, isOpt));
  iter(fields2, false);
  iter(optFields, true);
}

// node_modules/@noble/hashes/hmac.js
var _HMAC = class {
  oHash;
  iHash;
  blockLen;
  outputLen;
  canXOF = false;
  finished = false;
  destroyed = false;
  constructor(hash2, key) {
    ahash(hash2);
    abytes(key, void 0, "key");
    this.iHash = hash2.create();
    if (typeof this.iHash.update !== "function")
      throw new Error("expected Hash instance");
    this.blockLen = this.iHash.blockLen;
    this.outputLen = this.iHash.outputLen;
    const blockLen = this.blockLen;
    const pad = new Uint8Array(blockLen);
    let hashedKey;
    let oHash;
    try {
      if (key.length > blockLen) {
        const keyHash = hash2.create();
        try {
          hashedKey = new Uint8Array(_checkOutputLength(keyHash.outputLen));
          keyHash.update(key).digestInto(hashedKey);
        } finally {
          keyHash.destroy();
        }
      }
      pad.set(hashedKey ?? key);
      for (let i = 0; i < pad.length; i++)
        pad[i] ^= 54;
      this.iHash.update(pad);
      this.oHash = oHash = hash2.create();
      for (let i = 0; i < pad.length; i++)
        pad[i] ^= 54 ^ 92;
      oHash.update(pad);
    } catch (error) {
      this.iHash.destroy();
      oHash?.destroy();
      throw error;
    } finally {
      clean(pad);
      if (hashedKey)
        clean(hashedKey);
    }
  }
  update(buf) {
    aexists(this);
    this.iHash.update(buf);
    return this;
  }
  digestInto(out) {
    aexists(this);
    aoutput(out, this);
    this.finished = true;
    const buf = out.subarray(0, this.outputLen);
    this.iHash.digestInto(buf);
    this.oHash.update(buf);
    this.oHash.digestInto(buf);
    this.destroy();
  }
  digest() {
    aexists(this);
    return _digestOutput(this);
  }
  _cloneInto(to) {
    const existing = to;
    to ||= Object.create(Object.getPrototypeOf(this), {});
    const { oHash, iHash, finished, destroyed, blockLen, outputLen, canXOF } = this;
    to = to;
    to.finished = finished;
    to.destroyed = destroyed;
    to.blockLen = blockLen;
    to.outputLen = outputLen;
    to.canXOF = canXOF;
    to.oHash = oHash._cloneInto(existing?.oHash);
    to.iHash = iHash._cloneInto(existing?.iHash);
    return to;
  }
  clone() {
    return this._cloneInto();
  }
  destroy() {
    this.destroyed = true;
    this.oHash.destroy();
    this.iHash.destroy();
  }
};
var hmac = /* @__PURE__ */ (() => {
  const hmac_ = ((hash2, key, message) => _hashOnce(new _HMAC(hash2, key), message));
  hmac_.create = (hash2, key) => new _HMAC(hash2, key);
  return hmac_;
})();

// node_modules/@noble/hashes/hkdf.js
var HKDF_COUNTER = /* @__PURE__ */ Uint8Array.of(0);
var EMPTY_BUFFER = /* @__PURE__ */ Uint8Array.of();
function expand(hash2, prk, info, length = 32, _recycled) {
  ahash(hash2);
  anumber(length, "length");
  abytes(prk, void 0, "prk");
  const olen = hash2.outputLen;
  if (prk.length < olen)
    throw new Error('"prk" must be at least HashLen octets');
  if (length > 255 * olen)
    throw new Error("Length must be <= 255*HashLen");
  const blocks = Math.ceil(length / olen);
  if (info === void 0)
    info = EMPTY_BUFFER;
  else
    abytes(info, void 0, "info");
  if (!blocks) {
    if (_recycled)
      clean(prk);
    return new Uint8Array();
  }
  const okm = _recycled && blocks === 1 ? prk : new Uint8Array(blocks * olen);
  const { iHash, oHash } = hmac.create(hash2, prk);
  const T = _recycled ? prk : new Uint8Array(olen);
  const worker = blocks > 1 ? _recycled?.iHash || hash2.create() : void 0;
  for (let counter = 0; counter < blocks - 1; counter++) {
    HKDF_COUNTER[0] = counter + 1;
    const iWork = iHash._cloneInto(worker);
    if (counter)
      iWork.update(T);
    iWork.update(info).update(HKDF_COUNTER).digestInto(T);
    oHash._cloneInto(worker).update(T).digestInto(T);
    okm.set(T, olen * counter);
  }
  HKDF_COUNTER[0] = blocks;
  if (blocks > 1)
    iHash.update(T);
  iHash.update(info).update(HKDF_COUNTER).digestInto(T);
  oHash.update(T).digestInto(T);
  okm.set(T, olen * (blocks - 1));
  iHash.destroy();
  oHash.destroy();
  worker?.destroy();
  if (T !== okm)
    clean(T);
  clean(HKDF_COUNTER);
  if (length === okm.length)
    return okm;
  const res = okm.slice(0, length);
  clean(okm);
  return res;
}
var hkdf = (hash2, ikm, salt, info, length) => {
  ahash(hash2);
  anumber(length, "length");
  if (salt === void 0)
    salt = new Uint8Array(hash2.outputLen);
  const HMAC = hmac.create(hash2, salt).update(ikm);
  return expand(hash2, HMAC.digest(), info, length, HMAC);
};

// core/crypto/hashes.js
var encoder = new TextEncoder();
function bytesOf(field) {
  if (typeof field === "string") return encoder.encode(field);
  return typeof field === "number" ? numberToBytesBE(field, 8) : field;
}
var lp = (b) => [numberToBytesBE(b.length, 4), b];
var L = (label, ...fields2) => concatBytes(...[`p2pfish/1/${label}`, ...fields2].map(bytesOf).flatMap(lp));
var hash = (label, ...fields2) => sha256(L(label, ...fields2));
var wide = (label, ...fields2) => bytesToNumberBE(sha512(L(label, ...fields2)));
var derive = (key, n, label, ...fields2) => hkdf(sha256, key, void 0, L(label, ...fields2), n);
var bind = (kind, context) => hash("proof-context", kind, ...context);
var range = (n) => Array.from({ length: n }, (_, i) => i);
function lots(n, f) {
  const drawn = range(n).map((i) => bytesToHex(f(i)));
  return range(n).sort((i, j) => drawn[i] < drawn[j] ? -1 : 1);
}

// node_modules/@noble/curves/abstract/modular.js
var _0n2 = /* @__PURE__ */ BigInt(0);
var _1n2 = /* @__PURE__ */ BigInt(1);
var _2n = /* @__PURE__ */ BigInt(2);
var _3n = /* @__PURE__ */ BigInt(3);
var _4n = /* @__PURE__ */ BigInt(4);
var _5n = /* @__PURE__ */ BigInt(5);
var _7n = /* @__PURE__ */ BigInt(7);
var _8n = /* @__PURE__ */ BigInt(8);
var _9n = /* @__PURE__ */ BigInt(9);
var _15n = /* @__PURE__ */ BigInt(15);
var _16n = /* @__PURE__ */ BigInt(16);
var POW_WINDOWED_MIN = /* @__PURE__ */ BigInt("0x10000000000000000");
function mod(a, b) {
  if (b <= _0n2)
    throw new Error("mod: expected positive modulus, got " + b);
  const result = a % b;
  return result >= _0n2 ? result : b + result;
}
function pow(num, power, modulo) {
  if (modulo <= _1n2)
    throw new Error("pow: expected modulus > 1, got " + modulo);
  if (typeof power !== "bigint")
    throw new TypeError("invalid exponent: expected bigint, got " + typeof power);
  if (power < _0n2)
    throw new Error("invalid exponent, negatives unsupported");
  if (power === _0n2)
    return _1n2;
  if (power === _1n2)
    return num;
  let d = num % modulo;
  if (d < _0n2)
    d += modulo;
  if (power < POW_WINDOWED_MIN) {
    let p2 = _1n2;
    while (power > _0n2) {
      if (power & _1n2)
        p2 = p2 * d % modulo;
      d = d * d % modulo;
      power >>= _1n2;
    }
    return p2;
  }
  const digits = [];
  while (power > _0n2) {
    digits.push(Number(power & _15n));
    power >>= _4n;
  }
  const table = new Array(16);
  table[0] = _1n2;
  table[1] = d;
  for (let i = 2; i < 16; i++)
    table[i] = table[i - 1] * d % modulo;
  let p = table[digits[digits.length - 1]];
  for (let w = digits.length - 2; w >= 0; w--) {
    p = p * p % modulo;
    p = p * p % modulo;
    p = p * p % modulo;
    p = p * p % modulo;
    const digit = digits[w];
    if (digit !== 0)
      p = p * table[digit] % modulo;
  }
  return p;
}
function pow2(x2, power, modulo) {
  if (modulo <= _1n2)
    throw new Error("pow2: expected modulus > 1, got " + modulo);
  if (power < _0n2)
    throw new Error("pow2: expected non-negative exponent, got " + power);
  let res = x2;
  while (power-- > _0n2) {
    res *= res;
    res %= modulo;
  }
  return res;
}
function invert(number, modulo) {
  if (number === _0n2)
    throw new Error("invert: expected non-zero number");
  if (modulo <= _1n2)
    throw new Error("invert: expected modulus > 1, got " + modulo);
  let a = mod(number, modulo);
  let b = modulo;
  let x2 = _0n2, u = _1n2;
  while (a !== _0n2) {
    const q2 = b / a;
    const r = b - a * q2;
    const m = x2 - u * q2;
    b = a, a = r, x2 = u, u = m;
  }
  const gcd = b;
  if (gcd !== _1n2)
    throw new Error("invert: does not exist");
  return mod(x2, modulo);
}
function invertCt(a, prime) {
  if (prime <= _1n2)
    throw new Error("invertCt: expected prime modulus > 1, got " + prime);
  const an = mod(a, prime);
  if (an === _0n2)
    throw new Error("invertCt: expected non-zero number");
  const inverse = pow(an, prime - _2n, prime);
  if (mod(an * inverse, prime) !== _1n2)
    throw new Error("invertCt: does not exist");
  return inverse;
}
function assertIsSquare(Fp2, root, n) {
  const F = Fp2;
  if (!F.eql(F.sqr(root), n))
    throw new Error("Cannot find square root");
}
function aoddModulus(order, fnName) {
  if ((order & _1n2) === _0n2)
    throw new Error(fnName + ": expected odd modulus, got " + order);
}
function sqrt3mod4(Fp2, n) {
  const F = Fp2;
  const p1div4 = (F.ORDER + _1n2) / _4n;
  const root = F.pow(n, p1div4);
  assertIsSquare(F, root, n);
  return root;
}
function sqrt5mod8(Fp2, n) {
  const F = Fp2;
  const p5div8 = (F.ORDER - _5n) / _8n;
  const n2 = F.mul(n, _2n);
  const v = F.pow(n2, p5div8);
  const nv = F.mul(n, v);
  const i = F.mul(F.mul(nv, _2n), v);
  const root = F.mul(nv, F.sub(i, F.ONE));
  assertIsSquare(F, root, n);
  return root;
}
function sqrt9mod16(P) {
  const Fp_ = Field(P);
  const tn = tonelliShanks(P);
  const c1 = tn(Fp_, Fp_.neg(Fp_.ONE));
  const c2 = tn(Fp_, c1);
  const c3 = tn(Fp_, Fp_.neg(c1));
  const c4 = (P + _7n) / _16n;
  return ((Fp2, n) => {
    const F = Fp2;
    let tv1 = F.pow(n, c4);
    let tv2 = F.mul(tv1, c1);
    const tv3 = F.mul(tv1, c2);
    const tv4 = F.mul(tv1, c3);
    const e1 = F.eql(F.sqr(tv2), n);
    const e2 = F.eql(F.sqr(tv3), n);
    tv1 = F.cmov(tv1, tv2, e1);
    tv2 = F.cmov(tv4, tv3, e2);
    const e3 = F.eql(F.sqr(tv2), n);
    const root = F.cmov(tv1, tv2, e3);
    assertIsSquare(F, root, n);
    return root;
  });
}
function tonelliShanks(P) {
  if (P < _3n)
    throw new Error("sqrt is not defined for small field");
  aoddModulus(P, "tonelliShanks");
  let Q = P - _1n2;
  let S = 0;
  while (Q % _2n === _0n2) {
    Q /= _2n;
    S++;
  }
  let Z = _2n;
  const _Fp = Field(P);
  while (FpLegendre(_Fp, Z) === 1) {
    if (Z++ > 1e3)
      throw new Error("Cannot find square root: probably non-prime P");
  }
  if (S === 1)
    return sqrt3mod4;
  let cc = _Fp.pow(Z, Q);
  const Q1div2 = (Q + _1n2) / _2n;
  return function tonelliSlow(Fp2, n) {
    const F = Fp2;
    if (F.is0(n))
      return n;
    if (FpLegendre(F, n) !== 1)
      throw new Error("Cannot find square root");
    let M2 = S;
    let c = F.mul(F.ONE, cc);
    let t = F.pow(n, Q);
    let R = F.pow(n, Q1div2);
    while (!F.eql(t, F.ONE)) {
      if (F.is0(t))
        throw new Error("Cannot find square root: probably non-prime P");
      let i = 1;
      let t_tmp = F.sqr(t);
      while (!F.eql(t_tmp, F.ONE)) {
        i++;
        t_tmp = F.sqr(t_tmp);
        if (i === M2)
          throw new Error("Cannot find square root");
      }
      const exponent = _1n2 << BigInt(M2 - i - 1);
      const b = F.pow(c, exponent);
      M2 = i;
      c = F.sqr(b);
      t = F.mul(t, c);
      R = F.mul(R, b);
    }
    return R;
  };
}
function FpSqrt(P) {
  aoddModulus(P, "Fp.sqrt");
  if (P % _4n === _3n)
    return sqrt3mod4;
  if (P % _8n === _5n)
    return sqrt5mod8;
  if (P % _16n === _9n)
    return sqrt9mod16(P);
  return tonelliShanks(P);
}
var isNegativeLE = (num, modulo) => (mod(num, modulo) & _1n2) === _1n2;
var FIELD_FIELDS = [
  "create",
  "isValid",
  "is0",
  "neg",
  "inv",
  "sqrt",
  "sqr",
  "eql",
  "add",
  "sub",
  "mul",
  "pow",
  "div",
  "addN",
  "subN",
  "mulN",
  "sqrN"
];
function validateField(field) {
  aobject(field, "field");
  if (typeof field.ORDER !== "bigint")
    throw new TypeError('param "ORDER" is invalid: expected bigint, got ' + typeof field.ORDER);
  asafenumber(field.BYTES, "BYTES");
  asafenumber(field.BITS, "BITS");
  for (const name2 of FIELD_FIELDS)
    afunction(field[name2], "field." + name2);
  if (field.BYTES < 1 || field.BITS < 1)
    throw new Error("invalid field: expected BYTES/BITS > 0");
  if (field.ORDER <= _1n2)
    throw new Error("invalid field: expected ORDER > 1, got " + field.ORDER);
  return field;
}
function FpInvertBatch(Fp2, nums, passZero = false) {
  validateField(Fp2);
  aarray(nums, "nums");
  abool2(passZero, "passZero");
  const F = Fp2;
  const inverted = new Array(nums.length).fill(passZero ? F.ZERO : void 0);
  const multipliedAcc = nums.reduce((acc, num, i) => {
    if (F.is0(num))
      return acc;
    inverted[i] = acc;
    return F.mul(acc, num);
  }, F.ONE);
  const invertedAcc = F.inv(multipliedAcc);
  nums.reduceRight((acc, num, i) => {
    if (F.is0(num))
      return acc;
    inverted[i] = F.mul(acc, inverted[i]);
    return F.mul(acc, num);
  }, invertedAcc);
  return inverted;
}
function FpLegendre(Fp2, n) {
  validateField(Fp2);
  const F = Fp2;
  aoddModulus(F.ORDER, "FpLegendre");
  const p1mod2 = (F.ORDER - _1n2) / _2n;
  const powered = F.pow(n, p1mod2);
  const yes = F.eql(powered, F.ONE);
  const zero = F.eql(powered, F.ZERO);
  const no = F.eql(powered, F.neg(F.ONE));
  if (!yes && !zero && !no)
    throw new Error("invalid Legendre symbol result");
  return yes ? 1 : zero ? 0 : -1;
}
function nLength(n, nBitLength) {
  if (nBitLength !== void 0)
    anumber2(nBitLength);
  if (n <= _0n2)
    throw new Error("invalid n length: expected positive n, got " + n);
  if (nBitLength !== void 0 && nBitLength < 1)
    throw new Error("invalid n length: expected positive bit length, got " + nBitLength);
  const bits = bitLen(n);
  if (nBitLength !== void 0 && nBitLength < bits)
    throw new Error(`invalid n length: expected nBitLength (${nBitLength}) >= bitLen(n) (${bits})`);
  const _nBitLength = nBitLength !== void 0 ? nBitLength : bits;
  const nByteLength = Math.ceil(_nBitLength / 8);
  return { nBitLength: _nBitLength, nByteLength };
}
var FIELD_SQRT = /* @__PURE__ */ new WeakMap();
var _Field = class {
  ORDER;
  BITS;
  BYTES;
  isLE;
  ZERO = _0n2;
  ONE = _1n2;
  _lengths;
  _mod;
  constructor(ORDER, opts = {}) {
    if (ORDER <= _1n2)
      throw new Error("invalid field: expected ORDER > 1, got " + ORDER);
    let _nbitLength = void 0;
    this.isLE = false;
    validateObject(opts, {}, {
      BITS: "number",
      sqrt: "function",
      isLE: "boolean",
      allowedLengths: "object",
      modFromBytes: "boolean"
    });
    const BITS = _getOwnOption(opts, "BITS");
    const sqrt = _getOwnOption(opts, "sqrt");
    const isLE = _getOwnOption(opts, "isLE");
    const allowedLengths = _getOwnOption(opts, "allowedLengths");
    const modFromBytes = _getOwnOption(opts, "modFromBytes");
    if (typeof BITS === "number")
      _nbitLength = BITS;
    if (typeof sqrt === "function")
      Object.defineProperty(this, "sqrt", { value: sqrt, enumerable: true });
    if (typeof isLE === "boolean")
      this.isLE = isLE;
    if (allowedLengths)
      this._lengths = Object.freeze(allowedLengths.slice());
    if (typeof modFromBytes === "boolean")
      this._mod = modFromBytes;
    const { nBitLength, nByteLength } = nLength(ORDER, _nbitLength);
    if (nByteLength > 2048)
      throw new Error("invalid field: expected ORDER of <= 2048 bytes");
    this.ORDER = ORDER;
    this.BITS = nBitLength;
    this.BYTES = nByteLength;
    Object.freeze(this);
  }
  create(num) {
    return mod(num, this.ORDER);
  }
  isValid(num) {
    if (typeof num !== "bigint")
      throw new TypeError("invalid field element: expected bigint, got " + typeof num);
    return _0n2 <= num && num < this.ORDER;
  }
  is0(num) {
    return num === _0n2;
  }
  // is valid and invertible
  isValidNot0(num) {
    return !this.is0(num) && this.isValid(num);
  }
  isOdd(num) {
    return (num & _1n2) === _1n2;
  }
  neg(num) {
    return mod(-num, this.ORDER);
  }
  eql(lhs, rhs) {
    return lhs === rhs;
  }
  sqr(num) {
    return mod(num * num, this.ORDER);
  }
  add(lhs, rhs) {
    return mod(lhs + rhs, this.ORDER);
  }
  sub(lhs, rhs) {
    return mod(lhs - rhs, this.ORDER);
  }
  mul(lhs, rhs) {
    return mod(lhs * rhs, this.ORDER);
  }
  pow(num, power) {
    return pow(num, power, this.ORDER);
  }
  div(lhs, rhs) {
    return mod(lhs * invert(rhs, this.ORDER), this.ORDER);
  }
  // Same as above, but doesn't normalize
  sqrN(num) {
    return num * num;
  }
  addN(lhs, rhs) {
    return lhs + rhs;
  }
  subN(lhs, rhs) {
    return lhs - rhs;
  }
  mulN(lhs, rhs) {
    return lhs * rhs;
  }
  inv(num) {
    return invert(num, this.ORDER);
  }
  sqrt(num) {
    let sqrt = FIELD_SQRT.get(this);
    if (!sqrt)
      FIELD_SQRT.set(this, sqrt = FpSqrt(this.ORDER));
    return sqrt(this, num);
  }
  toBytes(num) {
    return this.isLE ? numberToBytesLE(num, this.BYTES) : numberToBytesBE(num, this.BYTES);
  }
  fromBytes(bytes, skipValidation = false) {
    abytes2(bytes);
    abool2(skipValidation, "skipValidation");
    const { _lengths: allowedLengths, BYTES, isLE, ORDER, _mod: modFromBytes } = this;
    if (allowedLengths) {
      if (bytes.length < 1 || !allowedLengths.includes(bytes.length) || bytes.length > BYTES) {
        throw new Error("Field.fromBytes: expected " + allowedLengths + " bytes, got " + bytes.length);
      }
      const padded = new Uint8Array(BYTES);
      padded.set(bytes, isLE ? 0 : padded.length - bytes.length);
      bytes = padded;
    }
    if (bytes.length !== BYTES)
      throw new Error("Field.fromBytes: expected " + BYTES + " bytes, got " + bytes.length);
    let scalar = isLE ? bytesToNumberLE(bytes) : bytesToNumberBE(bytes);
    if (modFromBytes)
      scalar = mod(scalar, ORDER);
    if (!skipValidation) {
      if (!this.isValid(scalar))
        throw new Error("invalid field element: outside of range 0..ORDER");
    }
    return scalar;
  }
  // TODO: we don't need it here, move out to separate fn
  invertBatch(lst) {
    return FpInvertBatch(this, lst, true);
  }
  // We can't move this out because Fp6, Fp12 implement it
  // and it's unclear what to return in there.
  cmov(a, b, condition) {
    abool2(condition, "condition");
    return condition ? b : a;
  }
};
function Field(ORDER, opts = {}) {
  Object.freeze(_Field.prototype);
  return new _Field(ORDER, opts);
}
function getFieldBytesLength(fieldOrder) {
  if (typeof fieldOrder !== "bigint")
    throw new Error("field order must be bigint");
  if (fieldOrder <= _1n2)
    throw new Error("field order must be greater than 1");
  const bitLength = bitLen(fieldOrder - _1n2);
  return Math.ceil(bitLength / 8);
}
function getMinHashLength(fieldOrder) {
  const length = getFieldBytesLength(fieldOrder);
  return length + Math.ceil(length / 2);
}
function mapHashToField(key, fieldOrder, isLE = false) {
  abytes2(key);
  abool2(isLE, "isLE");
  const len = key.length;
  const fieldLen = getFieldBytesLength(fieldOrder);
  const minLen = Math.max(getMinHashLength(fieldOrder), 16);
  if (len < minLen || len > 1024)
    throw new Error("expected " + minLen + "-1024 bytes of input, got " + len);
  const num = isLE ? bytesToNumberLE(key) : bytesToNumberBE(key);
  const reduced = mod(num, fieldOrder - _1n2) + _1n2;
  return isLE ? numberToBytesLE(reduced, fieldLen) : numberToBytesBE(reduced, fieldLen);
}

// node_modules/@noble/curves/abstract/curve.js
var _0n3 = /* @__PURE__ */ BigInt(0);
var _1n3 = /* @__PURE__ */ BigInt(1);
var _4n2 = /* @__PURE__ */ BigInt(4);
var BLIND_BYTES = 16;
var BLIND_BITS = 128;
var FW_WINDOW = 5;
var TABLE_BYTES_MAX = /* @__PURE__ */ (() => 2 ** 31)();
function validatePointCons(Point3) {
  const pc = Point3;
  if (typeof pc !== "function")
    throw new TypeError('"Point" expected constructor, got type=' + typeof Point3);
  afunction(pc.fromAffine, "Point.fromAffine");
  afunction(pc.fromBytes, "Point.fromBytes");
  afunction(pc.fromHex, "Point.fromHex");
  aobject(pc.BASE, "Point.BASE");
  aobject(pc.ZERO, "Point.ZERO");
  validateField(pc.Fp);
  validateField(pc.Fn);
}
function normalizeZ(c, points) {
  validatePointCons(c);
  validateMSMPoints(points, c);
  const invertedZs = FpInvertBatch(c.Fp, points.map((p) => p.Z));
  return points.map((p, i) => c.fromAffine(p.toAffine(invertedZs[i])));
}
function validateW(W, bits, min = 1) {
  anumber2(W, "windowSize");
  if (W < min || W > bits)
    throw new RangeError("invalid window size, expected [" + min + ".." + bits + "], got W=" + W);
}
function validateTableBytes(numPoints, fpBytes) {
  const bytes = numPoints * (4 * fpBytes + 128);
  if (bytes > TABLE_BYTES_MAX)
    throw new RangeError("invalid window size: table would need ~" + Math.ceil(bytes / 2 ** 20) + " MiB, max " + TABLE_BYTES_MAX / 2 ** 20 + " MiB");
}
function probeRandomBytes(randomBytes3, length) {
  if (randomBytes3 === void 0)
    return void 0;
  afunction(randomBytes3, "randomBytes");
  try {
    const probe = randomBytes3(length);
    if (!isBytes2(probe) || probe.length !== length)
      return void 0;
  } catch {
    return void 0;
  }
  return randomBytes3;
}
function validateMSMPoints(points, c) {
  aarray(points, "points");
  points.forEach((p, i) => {
    if (!(p instanceof c))
      throw new Error("invalid point at index " + i);
  });
}
function validateMSMScalars(scalars, field, maxScalar) {
  if (!Array.isArray(scalars))
    throw new Error("array of scalars expected");
  scalars.forEach((s, i) => {
    const ok = maxScalar === void 0 ? field.isValid(s) : isPosBig(s) && s < maxScalar;
    if (!ok)
      throw new Error("invalid scalar at index " + i);
  });
}
var pointWindowSizes = /* @__PURE__ */ new WeakMap();
function getWindowSize(P) {
  return pointWindowSizes.get(P) || 1;
}
function oddMultiples(p, size2) {
  const dbl = p.double();
  const t = [p];
  for (let j = 1; j < size2; j++)
    t.push(t[j - 1].add(dbl));
  return t;
}
function wnafDigits(n, W) {
  const size2 = 2 ** W;
  const half = size2 / 2;
  const mask = BigInt(size2 - 1);
  const d = [];
  while (n > _0n3) {
    let w = 0;
    if (n & _1n3) {
      w = Number(n & mask);
      if (w >= half)
        w -= size2;
      n -= BigInt(w);
    }
    d.push(w);
    n >>= _1n3;
  }
  return d;
}
function signedWindowDigits(n, W, windows) {
  const size2 = 2 ** W;
  const half = size2 / 2;
  const mask = BigInt(size2 - 1);
  const shiftBy = BigInt(W);
  const d = [];
  for (let w = 0; w < windows; w++) {
    let v = Number(n & mask);
    n >>= shiftBy;
    if (v > half) {
      v -= size2;
      n += _1n3;
    }
    d.push(v);
  }
  if (n !== _0n3)
    throw new Error("invalid wnaf");
  return d;
}
function wnafWalk(zero, tables2, digits) {
  let max = 0;
  for (const d of digits)
    max = Math.max(max, d.length);
  let acc = zero;
  for (let bit = max - 1; bit >= 0; bit--) {
    if (bit !== max - 1)
      acc = acc.double();
    for (let i = 0; i < digits.length; i++) {
      const w = digits[i][bit];
      if (w) {
        const item = tables2[i][Math.abs(w) - 1 >> 1];
        acc = acc.add(w < 0 ? item.negate() : item);
      }
    }
  }
  return acc;
}
var ScalarMultiplier = class {
  Point;
  BASE;
  ZERO;
  randomBytes;
  wnafPrecomputes = /* @__PURE__ */ new WeakMap();
  baseCanBeBlinded;
  bits;
  // Parametrized with a given Point class (not individual point)
  constructor(Point3, randomBytes3) {
    validatePointCons(Point3);
    this.randomBytes = probeRandomBytes(randomBytes3, BLIND_BYTES);
    this.Point = Point3;
    this.BASE = Point3.BASE;
    this.ZERO = Point3.ZERO;
    this.bits = Point3.Fn.BITS;
  }
  /**
   * Creates a signed fixed-window wNAF precomputation table: for every window w, the
   * multiples `[1..2^(W−1)]⋅2^(w⋅W)⋅P`, flattened. All doublings are baked into the table,
   * so cached multiplication is additions-only. `windows = ceil(bits/W) + 1`: the extra
   * window absorbs the final carry of signed-digit recoding.
   * For a 256-bit curve and W=6, the table is 44⋅32 = 1408 points.
   * @param point - Point instance
   * @param W - window size
   * @param bits - scalar bitlength the table must cover
   */
  buildWnafTable(point, W, bits) {
    const windows = Math.ceil(bits / W) + 1;
    const half = 2 ** (W - 1);
    const comp = [];
    let base = point;
    for (let w = 0; w < windows; w++) {
      let acc = base;
      for (let i = 0; i < half; i++) {
        comp.push(acc);
        acc = acc.add(base);
      }
      base = comp[comp.length - 1].double();
    }
    return { W, bits, windows, comp };
  }
  /**
   * Implements ec multiplication using precomputed signed fixed-window wNAF tables.
   * Constant-time: fixed window count with one table addition per window — zero digits feed
   * the fake accumulator — and no doublings; the lookup scans the whole window slice.
   * Scalar bounds are validated by the public entry points ({@link ScalarMultiplier.mulCT},
   * {@link ScalarMultiplier.mulCTBlinded}, {@link ScalarMultiplier.mulUnsafe});
   * signedWindowDigits throws if `n` exceeds the table.
   * @returns real and fake (for const-time) points
   */
  wnafCachedCT(precomputes, n) {
    const { W, windows, comp } = precomputes;
    const half = 2 ** (W - 1);
    const digits = signedWindowDigits(n, W, windows);
    let p = this.ZERO;
    let f = this.BASE;
    for (let w = 0; w < windows; w++) {
      const digit = digits[w];
      const start = w * half;
      const idx = Math.abs(digit) - 1;
      let sel = comp[start];
      for (let i = 1; i < half; i++)
        sel = i === idx ? comp[start + i] : sel;
      const neg = sel.negate();
      if (digit === 0)
        f = f.add(comp[start]);
      else
        p = p.add(digit < 0 ? neg : sel);
    }
    return { p, f };
  }
  // Cache key is point identity plus (W, bits); at most two entries exist per point (public-width
  // `Fn.BITS` and blinded `Fn.BITS + BLIND_BITS`). Callers must not reuse the same point with
  // incompatible `transform(...)` layouts and expect a separate cache entry.
  getWnafPrecomputes(W, point, bits, transform) {
    let entries = this.wnafPrecomputes.get(point);
    let comp = entries?.find((entry) => entry.W === W && entry.bits === bits);
    if (!comp) {
      comp = this.buildWnafTable(point, W, bits);
      if (typeof transform === "function")
        comp = { ...comp, comp: transform(comp.comp) };
      if (!entries) {
        entries = [];
        this.wnafPrecomputes.set(point, entries);
      }
      entries.push(comp);
    }
    return comp;
  }
  assertPoint(point) {
    if (!(point instanceof this.Point))
      throw new TypeError('"point" expected Point instance, got type=' + typeof point);
  }
  // Shared prologue of the constant-time entry points. Rejects scalar 0: in key/signature-style
  // callers a zero scalar means broken upstream plumbing, and concrete Points already reject it.
  // Uses inRange instead of Fn.isValidNot0: validateField() only certifies the arithmetic subset.
  validateMulInput(point, scalar) {
    this.assertPoint(point);
    if (!inRange(scalar, _1n3, this.Point.Fn.ORDER))
      throw new Error("invalid scalar");
  }
  // Constant-time dispatch shared by mulCT / mulCTBlinded. Un-precomputed points (W===1, e.g.
  // ECDH peer keys) skip building a throwaway cached table in favor of a small fixed-window
  // multiply. `n` must be < 2^bits.
  runCT(point, n, bits, transform) {
    const W = getWindowSize(point);
    if (W === 1)
      return this.fixedWindowCT(point, n, bits);
    return this.wnafCachedCT(this.getWnafPrecomputes(W, point, bits, transform), n);
  }
  mulCT(point, scalar, transform) {
    this.validateMulInput(point, scalar);
    return this.runCT(point, scalar, this.bits, transform);
  }
  mulCTBlinded(point, scalar, transform) {
    this.validateMulInput(point, scalar);
    if (this.randomBytes === void 0)
      throw new Error("randomBytes is required for scalar blinding");
    const bits = this.Point.Fn.BITS + BLIND_BITS;
    const blind = this.randomBytes(BLIND_BYTES);
    if (!isBytes2(blind) || blind.length !== BLIND_BYTES)
      throw new Error("randomBytes returned invalid byte array");
    blind[0] = blind[0] & 63 | 128;
    const n = scalar + bytesToNumberBE(blind) * this.Point.Fn.ORDER;
    return this.runCT(point, n, bits, transform);
  }
  /**
   * Constant-time multiplication `n*point` for an un-precomputed point, via a small fixed window.
   * A cached wNAF table only pays off when reused; a flat 2^FW_WINDOW table (`size-1` adds) is
   * far cheaper to build for a single use. The point-operation sequence is independent of `n`:
   * build the table, then per window exactly FW_WINDOW doublings, a data-oblivious scan over
   * every table entry, and one addition (adds the identity when the window digit is 0 — never
   * skipped).
   *
   * `n` must be `< 2^bits`. Assumes complete addition (adding the identity costs the same as any
   * add), which holds for the Weierstrass/Edwards point types used here. The table is left in
   * projective form (no normalizeZ): normalizing this small a table costs more than the
   * mixed-add savings it would buy for a single multiply.
   * @returns real point `p`; `f` duplicates it only to match {@link wnafCachedCT}'s return shape
   * (this path needs no fake accumulator — its op-count is already scalar-independent).
   */
  fixedWindowCT(point, n, bits) {
    const W = FW_WINDOW;
    const size2 = 1 << W;
    const mask = bitMask(W);
    const table = new Array(size2);
    table[0] = this.ZERO;
    for (let i = 1; i < size2; i++)
      table[i] = table[i - 1].add(point);
    const windows = Math.ceil(bits / W);
    let acc = this.ZERO;
    for (let window = windows - 1; window >= 0; window--) {
      if (window !== windows - 1)
        for (let d = 0; d < W; d++)
          acc = acc.double();
      const digit = Number(n >> BigInt(window * W) & mask);
      let sel = table[0];
      for (let i = 1; i < size2; i++)
        sel = i === digit ? table[i] : sel;
      acc = acc.add(sel);
    }
    return { p: acc, f: acc };
  }
  shouldBlind(point, cofactor) {
    if (this.randomBytes === void 0)
      return false;
    if (cofactor === _1n3)
      return true;
    if (point !== this.BASE)
      return false;
    if (this.baseCanBeBlinded === void 0)
      this.baseCanBeBlinded = this.mulUnsafe(this.BASE, this.Point.Fn.ORDER).is0();
    return this.baseCanBeBlinded;
  }
  mulSecret(point, scalar, cofactor, transform) {
    return this.shouldBlind(point, cofactor) ? this.mulCTBlinded(point, scalar, transform) : this.mulCT(point, scalar, transform);
  }
  mulUnsafe(point, scalar, transform) {
    this.assertPoint(point);
    if (!isPosBig(scalar))
      throw new Error("invalid scalar");
    const W = getWindowSize(point);
    if (W === 1 || scalar >= this.Point.Fn.ORDER)
      return mulAddUnsafe(this.Point, [point], [scalar], true);
    const precomputes = this.getWnafPrecomputes(W, point, this.bits, transform);
    return this.wnafCachedCT(precomputes, scalar).p;
  }
  // Remembers the window size used for precomputed wNAF multiplication of the given point
  // and drops any previously built tables. Usually only the base point is precomputed.
  // W=1 resets the point to the un-precomputed (table-less) paths.
  // W is additionally capped so tables stay under ~2 GiB ({@link TABLE_BYTES_MAX}).
  setWindowSize(point, W) {
    this.assertPoint(point);
    validateW(W, this.bits);
    const windows = Math.ceil((this.bits + BLIND_BITS) / W) + 1;
    validateTableBytes(windows * 2 ** (W - 1), this.Point.Fp.BYTES);
    pointWindowSizes.set(point, W);
    this.wnafPrecomputes.delete(point);
  }
  // True when a window size is set: tables themselves are built lazily on first multiply.
  hasWindowSize(point) {
    return getWindowSize(point) !== 1;
  }
};
function mulAddUnsafe(c, points, scalars, allowOversized = false) {
  validatePointCons(c);
  validateMSMPoints(points, c);
  abool2(allowOversized, "allowOversized");
  validateMSMScalars(scalars, c.Fn, allowOversized ? c.Fn.ORDER ** _4n2 : void 0);
  if (points.length !== scalars.length)
    throw new Error("arrays of points and scalars must have equal length");
  const tables2 = points.map((p) => oddMultiples(p, 4));
  const digits = scalars.map((n) => wnafDigits(n, 4));
  return wnafWalk(c.ZERO, tables2, digits);
}
function interleavedMSMUnsafe(c, points, windowSize) {
  validatePointCons(c);
  const fieldN = c.Fn;
  validateW(windowSize, fieldN.BITS, 2);
  validateMSMPoints(points, c);
  validateTableBytes(points.length * 2 ** (windowSize - 2), c.Fp.BYTES);
  const tables2 = points.map((p) => oddMultiples(p, 2 ** (windowSize - 2)));
  return (scalars) => {
    validateMSMScalars(scalars, fieldN);
    if (scalars.length > tables2.length)
      throw new Error("array of scalars must not be larger than array of points");
    return wnafWalk(c.ZERO, tables2, scalars.map((n) => wnafDigits(n, windowSize)));
  };
}
function createField(order, field, isLE) {
  if (field) {
    if (field.ORDER !== order)
      throw new Error("Field.ORDER must match order: Fp == p, Fn == n");
    validateField(field);
    return field;
  } else {
    return Field(order, { isLE });
  }
}
function createCurveFields(type, CURVE, curveOpts = {}, FpFnLE) {
  if (type !== "weierstrass" && type !== "edwards")
    throw new Error('expected curve type "weierstrass" or "edwards"');
  if (FpFnLE === void 0)
    FpFnLE = type === "edwards";
  if (!CURVE || typeof CURVE !== "object")
    throw new Error(`expected valid ${type} CURVE object`);
  validateObject(curveOpts);
  const _b2 = type === "weierstrass" ? "b" : "d";
  const own = {};
  for (const p of ["p", "n", "h", "Gx", "Gy", "a", _b2]) {
    const val = _getOwnOption(CURVE, p);
    if (val !== void 0)
      own[p] = val;
  }
  for (const p of ["p", "n", "h"]) {
    const val = own[p];
    if (!(isPosBig(val) && val !== _0n3))
      throw new Error(`CURVE.${p} must be positive bigint`);
  }
  const Fp2 = createField(own.p, _getOwnOption(curveOpts, "Fp"), FpFnLE);
  const Fn2 = createField(own.n, _getOwnOption(curveOpts, "Fn"), FpFnLE);
  for (const p of ["Gx", "Gy", "a", _b2]) {
    if (!Fp2.isValid(own[p]))
      throw new Error(`CURVE.${p} must be valid field element of CURVE.Fp`);
  }
  CURVE = Object.freeze({ ...CURVE, ...own });
  return { CURVE, Fp: Fp2, Fn: Fn2 };
}
function createKeygen(randomSecretKey, getPublicKey) {
  return function keygen(seed) {
    const secretKey = randomSecretKey(seed);
    return { secretKey, publicKey: getPublicKey(secretKey) };
  };
}

// node_modules/@noble/curves/abstract/edwards.js
var _0n4 = /* @__PURE__ */ BigInt(0);
var _1n4 = /* @__PURE__ */ BigInt(1);
var _2n2 = /* @__PURE__ */ BigInt(2);
var _4n3 = /* @__PURE__ */ BigInt(4);
var _8n2 = /* @__PURE__ */ BigInt(8);
function isEdValidXY(Fp2, CURVE, x2, y) {
  const x22 = Fp2.sqr(x2);
  const y2 = Fp2.sqr(y);
  const left = Fp2.add(Fp2.mul(CURVE.a, x22), y2);
  const right = Fp2.add(Fp2.ONE, Fp2.mul(CURVE.d, Fp2.mul(x22, y2)));
  return Fp2.eql(left, right);
}
function edwards(params, extraOpts = {}) {
  validateObject(extraOpts, {}, { FpFnLE: "boolean" }, "extraOpts");
  const opts = extraOpts;
  const validated = createCurveFields("edwards", params, opts, _getOwnOption(opts, "FpFnLE"));
  const { Fp: Fp2, Fn: Fn2 } = validated;
  let CURVE = validated.CURVE;
  const { h: cofactor } = CURVE;
  if (FpLegendre(Fp2, CURVE.a) !== 1)
    throw new Error("edwards: CURVE.a must be a square in Fp for complete addition formulas");
  if (FpLegendre(Fp2, CURVE.d) !== -1)
    throw new Error("edwards: CURVE.d must be a non-square in Fp for complete addition formulas");
  validateObject(opts, {}, { uvRatio: "function", randomBytes: "function" });
  const randomBytes3 = _getOwnOption(opts, "randomBytes") ?? randomBytes2;
  const uvRatioOpt = _getOwnOption(opts, "uvRatio");
  const MASK = _2n2 << BigInt(Fp2.BYTES * 8) - _1n4;
  if (!Fp2.isLE)
    throw new RangeError("edwards: Fp must be little-endian");
  if (Fp2.ORDER >= MASK >> _1n4)
    throw new RangeError("edwards: Fp needs a spare top bit for the sign of x, use wider Fp");
  function isOdd(n) {
    if (!Fp2.isOdd)
      throw new Error("Field does not have .isOdd()");
    return Fp2.isOdd(n);
  }
  const uvRatio2 = uvRatioOpt === void 0 ? (u, v) => {
    try {
      return { isValid: true, value: Fp2.sqrt(Fp2.div(u, v)) };
    } catch (e) {
      return { isValid: false, value: _0n4 };
    }
  } : uvRatioOpt;
  if (!isEdValidXY(Fp2, CURVE, CURVE.Gx, CURVE.Gy))
    throw new Error("bad curve params: generator point");
  const mulA = Fp2.eql(CURVE.a, Fp2.neg(Fp2.ONE)) ? (x2) => Fp2.neg(x2) : Fp2.eql(CURVE.a, Fp2.ONE) ? (x2) => x2 : (x2) => Fp2.mul(CURVE.a, x2);
  function acoord(title, n, banZero = false) {
    const min = banZero ? _1n4 : _0n4;
    aInRange("coordinate " + title, n, min, Fp2.ORDER);
    return n;
  }
  function aedpoint(other) {
    if (!(other instanceof Point3))
      throw new Error("EdwardsPoint expected");
  }
  class Point3 {
    static BASE = new Point3(CURVE.Gx, CURVE.Gy, Fp2.ONE, Fp2.mul(CURVE.Gx, CURVE.Gy));
    static ZERO = new Point3(Fp2.ZERO, Fp2.ONE, Fp2.ONE, Fp2.ZERO);
    static Fp = Fp2;
    static Fn = Fn2;
    X;
    Y;
    Z;
    T;
    constructor(X, Y, Z, T) {
      this.X = acoord("x", X);
      this.Y = acoord("y", Y);
      this.Z = acoord("z", Z, true);
      this.T = acoord("t", T);
      Object.freeze(this);
    }
    static CURVE() {
      return CURVE;
    }
    /**
     * Create one extended Edwards point from affine coordinates.
     * Does NOT validate that the point is on-curve or torsion-free.
     * Use `.assertValidity()` on adversarial inputs.
     */
    static fromAffine(p) {
      if (p instanceof Point3)
        throw new Error("extended point not allowed");
      const { x: x2, y } = p || {};
      acoord("x", x2);
      acoord("y", y);
      return new Point3(x2, y, Fp2.ONE, Fp2.mul(x2, y));
    }
    // Uses algo from RFC8032 5.1.3.
    static fromBytes(bytes, zip215 = false) {
      const len = Fp2.BYTES;
      const { a, d } = CURVE;
      bytes = copyBytes(abytes2(bytes, len, "point"));
      abool2(zip215, "zip215");
      const normed = copyBytes(bytes);
      const lastByte = bytes[len - 1];
      normed[len - 1] = lastByte & ~128;
      const y = bytesToNumberLE(normed);
      const max = zip215 ? MASK : Fp2.ORDER;
      aInRange("point.y", y, _0n4, max);
      const y2 = Fp2.sqr(y);
      const u = Fp2.sub(y2, Fp2.ONE);
      const v = Fp2.sub(Fp2.mulN(d, y2), a);
      let { isValid, value: x2 } = uvRatio2(u, v);
      if (!isValid)
        throw new RangeError("bad point: invalid y coordinate");
      const isXOdd = isOdd(x2);
      const isLastByteOdd = (lastByte & 128) !== 0;
      if (!zip215 && Fp2.is0(x2) && isLastByteOdd)
        throw new RangeError("bad point: x=0 and x_0=1");
      if (isLastByteOdd !== isXOdd)
        x2 = Fp2.neg(x2);
      return Point3.fromAffine({ x: x2, y: zip215 ? Fp2.create(y) : y });
    }
    static fromHex(hex, zip215 = false) {
      return Point3.fromBytes(hexToBytes2(hex), zip215);
    }
    get x() {
      return this.toAffine().x;
    }
    get y() {
      return this.toAffine().y;
    }
    precompute(windowSize = 6, isLazy = true) {
      abool2(isLazy, "isLazy");
      wnaf.setWindowSize(this, windowSize);
      if (!isLazy)
        this.multiply(_2n2);
      return this;
    }
    // Useful in fromAffine() - not for fromBytes(), which always created valid points.
    assertValidity() {
      const p = this;
      const { a, d } = CURVE;
      if (p.is0())
        throw new RangeError("bad point: ZERO");
      const { X, Y, Z, T } = p;
      const X2 = Fp2.sqr(X);
      const Y2 = Fp2.sqr(Y);
      const Z2 = Fp2.sqr(Z);
      const Z4 = Fp2.sqr(Z2);
      const aX2 = Fp2.mul(X2, a);
      const left = Fp2.mul(Fp2.add(aX2, Y2), Z2);
      const right = Fp2.add(Z4, Fp2.mul(d, Fp2.mul(X2, Y2)));
      if (!Fp2.eql(left, right))
        throw new RangeError("bad point: equation left != right (1)");
      const XY = Fp2.mul(X, Y);
      const ZT = Fp2.mul(Z, T);
      if (!Fp2.eql(XY, ZT))
        throw new RangeError("bad point: equation left != right (2)");
    }
    // Compare one point to another.
    equals(other) {
      aedpoint(other);
      const { X: X1, Y: Y1, Z: Z1 } = this;
      const { X: X2, Y: Y2, Z: Z2 } = other;
      const X1Z2 = Fp2.mul(X1, Z2);
      const X2Z1 = Fp2.mul(X2, Z1);
      const Y1Z2 = Fp2.mul(Y1, Z2);
      const Y2Z1 = Fp2.mul(Y2, Z1);
      return Fp2.eql(X1Z2, X2Z1) && Fp2.eql(Y1Z2, Y2Z1);
    }
    is0() {
      return this.equals(Point3.ZERO);
    }
    negate() {
      return new Point3(Fp2.neg(this.X), this.Y, this.Z, Fp2.neg(this.T));
    }
    // Fast algo for doubling Extended Point.
    // https://hyperelliptic.org/EFD/g1p/auto-twisted-extended.html#doubling-dbl-2008-hwcd
    // Cost: 4M + 4S + 1*a + 6add + 1*2.
    double() {
      const { X: X1, Y: Y1, Z: Z1 } = this;
      const A = Fp2.sqr(X1);
      const B2 = Fp2.sqr(Y1);
      const C = Fp2.mul(Fp2.sqr(Z1), _2n2);
      const D = mulA(A);
      const x1y1 = Fp2.addN(X1, Y1);
      const E = Fp2.sub(Fp2.subN(Fp2.sqr(x1y1), A), B2);
      const G2 = Fp2.addN(D, B2);
      const F = Fp2.subN(G2, C);
      const H2 = Fp2.subN(D, B2);
      const X3 = Fp2.mul(E, F);
      const Y3 = Fp2.mul(G2, H2);
      const T3 = Fp2.mul(E, H2);
      const Z3 = Fp2.mul(F, G2);
      return new Point3(X3, Y3, Z3, T3);
    }
    // Fast algo for adding 2 Extended Points.
    // https://hyperelliptic.org/EFD/g1p/auto-twisted-extended.html#addition-add-2008-hwcd
    // Cost: 9M + 1*a + 1*d + 7add.
    add(other) {
      aedpoint(other);
      const { d } = CURVE;
      const { X: X1, Y: Y1, Z: Z1, T: T1 } = this;
      const { X: X2, Y: Y2, Z: Z2, T: T2 } = other;
      const A = Fp2.mul(X1, X2);
      const B2 = Fp2.mul(Y1, Y2);
      const C = Fp2.mul(Fp2.mulN(T1, d), T2);
      const D = Fp2.mul(Z1, Z2);
      const E = Fp2.sub(Fp2.subN(Fp2.mulN(Fp2.addN(X1, Y1), Fp2.addN(X2, Y2)), A), B2);
      const F = Fp2.subN(D, C);
      const G2 = Fp2.addN(D, C);
      const H2 = Fp2.sub(B2, mulA(A));
      const X3 = Fp2.mul(E, F);
      const Y3 = Fp2.mul(G2, H2);
      const T3 = Fp2.mul(E, H2);
      const Z3 = Fp2.mul(F, G2);
      return new Point3(X3, Y3, Z3, T3);
    }
    subtract(other) {
      aedpoint(other);
      return this.add(other.negate());
    }
    // Constant-time multiplication.
    multiply(scalar) {
      if (!Fn2.isValidNot0(scalar))
        throw new RangeError("invalid scalar: expected 1 <= sc < curve.n");
      const { p, f } = wnaf.mulSecret(this, scalar, cofactor, normalize);
      return normalize([p, f])[0];
    }
    // Non-constant-time multiplication. Uses double-and-add algorithm.
    // It's faster, but should only be used when you don't care about
    // an exposed private key e.g. sig verification.
    // Keeps the same subgroup-scalar contract: 0 is allowed for public-scalar callers, but
    // n and larger values are rejected instead of being reduced mod n to the identity point.
    multiplyUnsafe(scalar) {
      if (!Fn2.isValid(scalar))
        throw new RangeError("invalid scalar: expected 0 <= sc < curve.n");
      if (scalar === _0n4)
        return Point3.ZERO;
      if (this.is0() || scalar === _1n4)
        return this;
      return wnaf.mulUnsafe(this, scalar, normalize);
    }
    // Checks if point is of small order.
    // If you add something to small order point, you will have "dirty"
    // point with torsion component.
    // Clears cofactor and checks if the result is 0.
    isSmallOrder() {
      return this.clearCofactor().is0();
    }
    // Multiplies point by curve order and checks if the result is 0.
    // Returns `false` is the point is dirty.
    isTorsionFree() {
      return wnaf.mulUnsafe(this, CURVE.n).is0();
    }
    // Converts Extended point to default (x, y) coordinates.
    // Can accept precomputed Z^-1 - for example, from invertBatch.
    toAffine(invertedZ) {
      const p = this;
      let iz = invertedZ;
      if (iz != null && typeof iz !== "bigint")
        throw new TypeError('"invertedZ" expected bigint, got type=' + typeof iz);
      const { X, Y, Z } = p;
      const is0 = p.is0();
      if (iz == null)
        iz = is0 ? Fp2.create(_8n2) : Fp2.inv(Z);
      const x2 = Fp2.mul(X, iz);
      const y = Fp2.mul(Y, iz);
      const zz = Fp2.mul(Z, iz);
      if (is0)
        return { x: Fp2.ZERO, y: Fp2.ONE };
      if (!Fp2.eql(zz, Fp2.ONE))
        throw new Error("invZ was invalid");
      return { x: x2, y };
    }
    clearCofactor() {
      if (cofactor === _1n4)
        return this;
      if (cofactor === _2n2)
        return this.double();
      if (cofactor === _4n3)
        return this.double().double();
      if (cofactor === _8n2)
        return this.double().double().double();
      return this.multiplyUnsafe(cofactor);
    }
    toBytes() {
      const { x: x2, y } = this.toAffine();
      const bytes = Fp2.toBytes(y);
      bytes[bytes.length - 1] |= isOdd(x2) ? 128 : 0;
      return bytes;
    }
    toHex() {
      return bytesToHex2(this.toBytes());
    }
    toString() {
      return `<Point ${this.is0() ? "ZERO" : this.toHex()}>`;
    }
  }
  const normalize = (points) => normalizeZ(Point3, points);
  const wnaf = new ScalarMultiplier(Point3, randomBytes3);
  if (wnaf.bits >= 6)
    Point3.BASE.precompute(6);
  Object.freeze(Point3.prototype);
  Object.freeze(Point3);
  return Point3;
}
function eddsa(Point3, cHash, eddsaOpts = {}) {
  validatePointCons(Point3);
  if (typeof cHash !== "function")
    throw new Error('"hash" function param is required');
  const hash2 = cHash;
  const opts = eddsaOpts;
  validateObject(opts, {}, {
    adjustScalarBytes: "function",
    randomBytes: "function",
    domain: "function",
    prehash: "function",
    zip215: "boolean",
    mapToCurve: "function",
    toMontgomery: "function",
    toMontgomerySecret: "function"
  });
  const prehash = _getOwnOption(opts, "prehash");
  const { BASE, Fp: Fp2, Fn: Fn2 } = Point3;
  if (!Fn2.isLE)
    throw new RangeError("eddsa: Fn must be little-endian");
  const outputLen = hash2.outputLen;
  const expectedLen = 2 * Fp2.BYTES;
  if (outputLen !== void 0) {
    asafenumber(outputLen, "hash.outputLen");
    if (outputLen !== expectedLen)
      throw new Error(`hash.outputLen must be ${expectedLen}, got ${outputLen}`);
  }
  const randomBytes3 = _getOwnOption(opts, "randomBytes") ?? randomBytes2;
  const toMontgomery2 = _getOwnOption(opts, "toMontgomery");
  const toMontgomerySecret2 = _getOwnOption(opts, "toMontgomerySecret");
  const adjustScalarBytesOpt = _getOwnOption(opts, "adjustScalarBytes");
  const adjustScalarBytes2 = adjustScalarBytesOpt === void 0 ? (bytes) => bytes : adjustScalarBytesOpt;
  const domainOpt = _getOwnOption(opts, "domain");
  const domain = domainOpt === void 0 ? (data, ctx, phflag) => {
    abool2(phflag, "phflag");
    if (ctx.length || phflag)
      throw new Error("Contexts/pre-hash are not supported");
    return data;
  } : domainOpt;
  function modN_LE(hash3) {
    return Fn2.create(bytesToNumberLE(hash3));
  }
  function getPrivateScalar(key) {
    const len = lengths.secretKey;
    abytes2(key, lengths.secretKey, "secretKey");
    const hashed = abytes2(hash2(key), 2 * len, "hashedSecretKey");
    const head = adjustScalarBytes2(hashed.slice(0, len));
    const prefix = hashed.slice(len, 2 * len);
    const scalar = modN_LE(head);
    return { head, prefix, scalar };
  }
  function getExtendedPublicKey(secretKey) {
    const { head, prefix, scalar } = getPrivateScalar(secretKey);
    const point = BASE.multiply(scalar);
    const pointBytes2 = point.toBytes();
    return { head, prefix, scalar, point, pointBytes: pointBytes2 };
  }
  function getPublicKey(secretKey) {
    return getExtendedPublicKey(secretKey).pointBytes;
  }
  function hashDomainToScalar(context = Uint8Array.of(), ...msgs) {
    const msg = concatBytes2(...msgs);
    return modN_LE(hash2(domain(msg, abytes2(context, void 0, "context"), !!prehash)));
  }
  function sign(msg, secretKey, options = {}) {
    validateObject(options, {}, {}, "options");
    msg = copyBytes(abytes2(msg, void 0, "message"));
    let context = _getOwnOption(options, "context");
    if (context !== void 0)
      context = copyBytes(abytes2(context, void 0, "context"));
    if (prehash)
      msg = prehash(msg);
    const { prefix, scalar, pointBytes: pointBytes2 } = getExtendedPublicKey(secretKey);
    const r = hashDomainToScalar(context, prefix, msg);
    const R = BASE.multiply(r).toBytes();
    const k = hashDomainToScalar(context, R, pointBytes2, msg);
    const s = Fn2.create(r + k * scalar);
    if (!Fn2.isValid(s))
      throw new Error("sign failed: invalid s");
    const rs = concatBytes2(R, Fn2.toBytes(s));
    return abytes2(rs, lengths.signature, "result");
  }
  const verifyOpts = {
    zip215: _getOwnOption(opts, "zip215")
  };
  function verify(sig, msg, publicKey, options = verifyOpts) {
    validateObject(options);
    const context = _getOwnOption(options, "context");
    const zip215Option = _getOwnOption(options, "zip215");
    const zip215 = zip215Option === void 0 ? !!verifyOpts.zip215 : zip215Option;
    const len = lengths.signature;
    sig = copyBytes(abytes2(sig, len, "signature"));
    msg = abytes2(msg, void 0, "message");
    publicKey = copyBytes(abytes2(publicKey, lengths.publicKey, "publicKey"));
    if (zip215 !== void 0)
      abool2(zip215, "zip215");
    domain(Uint8Array.of(), context === void 0 ? Uint8Array.of() : abytes2(context, void 0, "context"), !!prehash);
    if (prehash)
      msg = prehash(msg);
    const mid = len / 2;
    const r = sig.subarray(0, mid);
    const s = bytesToNumberLE(sig.subarray(mid, len));
    let A, R, SB;
    try {
      A = Point3.fromBytes(publicKey, zip215);
      R = Point3.fromBytes(r, zip215);
      SB = BASE.multiplyUnsafe(s);
    } catch (error) {
      return false;
    }
    if (!zip215 && A.isSmallOrder())
      return false;
    const k = hashDomainToScalar(context, r, publicKey, msg);
    const RkA = R.add(A.multiplyUnsafe(k));
    return RkA.subtract(SB).clearCofactor().is0();
  }
  const _size = Fp2.BYTES;
  const lengths = {
    secretKey: _size,
    publicKey: _size,
    signature: 2 * _size,
    seed: _size
  };
  function randomSecretKey(seed) {
    seed = seed === void 0 ? randomBytes3(lengths.seed) : seed;
    return abytes2(seed, lengths.seed, "seed");
  }
  function isValidSecretKey(key) {
    return isBytes2(key) && key.length === lengths.secretKey;
  }
  function isValidPublicKey(key, zip215) {
    if (zip215 !== void 0)
      abool2(zip215, "zip215");
    try {
      return !!Point3.fromBytes(key, zip215 === void 0 ? verifyOpts.zip215 : zip215);
    } catch (error) {
      return false;
    }
  }
  const utils = {
    getExtendedPublicKey,
    randomSecretKey,
    isValidSecretKey,
    isValidPublicKey,
    /** Converts an Edwards public key to a companion Montgomery public key. */
    toMontgomery(publicKey) {
      if (toMontgomery2 === void 0)
        throw new Error("Montgomery conversion is not supported for this curve");
      return toMontgomery2(Point3.fromBytes(publicKey));
    },
    toMontgomerySecret(secretKey) {
      if (toMontgomerySecret2 === void 0)
        throw new Error("Montgomery conversion is not supported for this curve");
      return toMontgomerySecret2(secretKey);
    }
  };
  Object.freeze(lengths);
  Object.freeze(utils);
  return Object.freeze({
    keygen: createKeygen(randomSecretKey, getPublicKey),
    getPublicKey,
    sign,
    verify,
    utils,
    Point: Point3,
    lengths
  });
}

// node_modules/@noble/curves/ed25519.js
var _1n5 = /* @__PURE__ */ BigInt(1);
var _2n3 = /* @__PURE__ */ BigInt(2);
var _5n2 = /* @__PURE__ */ BigInt(5);
var _8n3 = /* @__PURE__ */ BigInt(8);
var ed25519_CURVE_p = /* @__PURE__ */ BigInt("0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed");
var ed25519_CURVE = /* @__PURE__ */ (() => ({
  p: ed25519_CURVE_p,
  n: BigInt("0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed"),
  h: _8n3,
  a: BigInt("0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffec"),
  d: BigInt("0x52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3"),
  Gx: BigInt("0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51a"),
  Gy: BigInt("0x6666666666666666666666666666666666666666666666666666666666666658")
}))();
function ed25519_pow_2_252_3(x2) {
  const _10n = BigInt(10), _20n = BigInt(20), _40n = BigInt(40), _80n = BigInt(80);
  const P = ed25519_CURVE_p;
  const x22 = x2 * x2 % P;
  const b2 = x22 * x2 % P;
  const b4 = pow2(b2, _2n3, P) * b2 % P;
  const b5 = pow2(b4, _1n5, P) * x2 % P;
  const b10 = pow2(b5, _5n2, P) * b5 % P;
  const b20 = pow2(b10, _10n, P) * b10 % P;
  const b40 = pow2(b20, _20n, P) * b20 % P;
  const b80 = pow2(b40, _40n, P) * b40 % P;
  const b160 = pow2(b80, _80n, P) * b80 % P;
  const b240 = pow2(b160, _80n, P) * b80 % P;
  const b250 = pow2(b240, _10n, P) * b10 % P;
  const pow_p_5_8 = pow2(b250, _2n3, P) * x2 % P;
  return { pow_p_5_8, b2 };
}
function adjustScalarBytes(bytes) {
  bytes[0] &= 248;
  bytes[31] &= 127;
  bytes[31] |= 64;
  return bytes;
}
var ED25519_SQRT_M1 = /* @__PURE__ */ BigInt("19681161376707505956807079304988542015446066515923890162744021073123829784752");
function uvRatio(u, v) {
  const P = ed25519_CURVE_p;
  const v3 = mod(v * v * v, P);
  const v7 = mod(v3 * v3 * v, P);
  const pow3 = ed25519_pow_2_252_3(u * v7).pow_p_5_8;
  let x2 = mod(u * v3 * pow3, P);
  const vx2 = mod(v * x2 * x2, P);
  const root1 = x2;
  const root2 = mod(x2 * ED25519_SQRT_M1, P);
  const useRoot1 = vx2 === u;
  const useRoot2 = vx2 === mod(-u, P);
  const noRoot = vx2 === mod(-u * ED25519_SQRT_M1, P);
  if (useRoot1)
    x2 = root1;
  if (useRoot2 || noRoot)
    x2 = root2;
  if (isNegativeLE(x2, P))
    x2 = mod(-x2, P);
  return { isValid: useRoot1 || useRoot2, value: x2 };
}
var ed25519_Point = /* @__PURE__ */ edwards(ed25519_CURVE, { uvRatio });
var Fp = /* @__PURE__ */ (() => ed25519_Point.Fp)();
function toMontgomery(point) {
  const { y } = point;
  return Fp.toBytes(Fp.div(_1n5 + y, _1n5 - y));
}
function toMontgomerySecret(secretKey) {
  const size2 = ed25519_Point.Fp.BYTES;
  abytes(secretKey, size2);
  return adjustScalarBytes(sha512(secretKey.subarray(0, size2))).slice(0, size2);
}
function ed(opts) {
  return eddsa(ed25519_Point, sha512, Object.assign({ adjustScalarBytes, toMontgomery, toMontgomerySecret, zip215: true }, opts));
}
var ed25519 = /* @__PURE__ */ ed({});
var ED25519_TORSION_SUBGROUP = /* @__PURE__ */ Object.freeze([
  "0100000000000000000000000000000000000000000000000000000000000000",
  "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a",
  "0000000000000000000000000000000000000000000000000000000000000080",
  "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
  "ecffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
  "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc85",
  "0000000000000000000000000000000000000000000000000000000000000000",
  "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac03fa"
]);

// core/memo.js
var Memo = class {
  /** @param {number} capacity the weight of one generation */
  constructor(capacity) {
    this.capacity = capacity;
    this.weight = 0;
    this.young = /* @__PURE__ */ new Map();
    this.old = /* @__PURE__ */ new Map();
  }
  /**
   * @param {string} key must fix all that `work` depends on
   * @param {() => T} work
   * @returns {T}
   */
  get(key, work, weight = 1) {
    if (!this.young.has(key)) {
      const outcome2 = this.old.get(key) ?? attempt(work);
      if (this.weight + weight > this.capacity) {
        this.old = this.young;
        this.young = /* @__PURE__ */ new Map();
        this.weight = 0;
      }
      this.young.set(key, outcome2);
      this.weight += weight;
    }
    const outcome = (
      /** @type {T | Refusal} */
      this.young.get(key)
    );
    if (outcome instanceof Refusal) throw outcome;
    return outcome;
  }
};

// core/crypto/identity.js
var { Point } = ed25519;
var B = Point.BASE;
var \u2113 = Point.Fn.ORDER;
var USES_BEFORE_TABLE = 12;
var yOf = (identity) => bytesToNumberLE(hexToBytes(identity)) % 2n ** 255n;
var SMALL_ORDER = ED25519_TORSION_SUBGROUP.map(yOf);
var signers = new Memo(32);
function checkIdentity(identity) {
  const y = yOf(identity);
  need(y < Point.Fp.ORDER, "an identity is not in its canonical form");
  need(!SMALL_ORDER.includes(y), "an identity is of small order");
}
function checkSignature(identity, M2, signature) {
  checkIdentity(identity);
  const signer = signers.get(identity, () => ({ A: pointOf(identity), uses: 0 }));
  const { A } = signer;
  need(A, "the identity is not on the curve");
  if (++signer.uses === USES_BEFORE_TABLE) A.precompute(6);
  need(signature.length === 64, "the signature is not of 64 bytes");
  const R = signature.subarray(0, 32);
  const S = bytesToNumberLE(signature.subarray(32));
  need(S < \u2113, "the signature is not in its canonical form");
  const k = bytesToNumberLE(sha512(concatBytes(R, hexToBytes(identity), M2))) % \u2113;
  const expected = B.multiplyUnsafe(S).subtract(A.multiplyUnsafe(k));
  need(equalBytes(expected.toBytes(), R), "the signature is not its author's");
}
function pointOf(identity) {
  try {
    return Point.fromHex(identity);
  } catch {
    return null;
  }
}
function fingerprint(identity) {
  const digits = bytesToHex(hash("fingerprint", hexToBytes(identity)).subarray(0, 10));
  return digits.replace(/(.{4})(?=.)/g, "$1-");
}

// core/wire/names.js
var FORBIDDEN = [
  [0, 31],
  [127, 160],
  [173],
  [847],
  [1564],
  [4447, 4448],
  [5760],
  [6158],
  [8192, 8203],
  [8206, 8207],
  [8232, 8239],
  [8287, 8303],
  [12288],
  [12644],
  [65279],
  [65440],
  [65529, 65535],
  [917504, 921599]
];
function checkName(text) {
  const points = Array.from(text, (character) => Number(character.codePointAt(0)));
  need(points.length <= 32, "a name has more than 32 characters");
  need(!text.split(" ").includes(""), "a name is empty, or has a stray space");
  need(
    !points.some((point) => FORBIDDEN.some(([from, to = from]) => from <= point && point <= to)),
    "a name has a forbidden character"
  );
  return text;
}
var name = (reader) => checkName(reader.str());
function folded(text) {
  return text.replace(/\u200c|\u200d/g, "").replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}
function looks(text) {
  const visible = text.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible.toUpperCase().toLowerCase();
}
function byCodePoints(a, b) {
  const [x2, y] = [a, b].map((text) => bytesToHex(new TextEncoder().encode(text)));
  return Number(x2 > y) - Number(x2 < y);
}

// core/wire/reader.js
var MAX_ITEMS = 64;
var MAX_STR_BYTES = 800;
var INTEGER = { name: "a number", zero: 0, short: 128, long: 204, widths: [1, 2, 4, 8] };
var ARRAY = { name: "an array", zero: 144, short: 16, long: 220, widths: [2, 4] };
var STR = { name: "a text", zero: 160, short: 32, long: 217, widths: [1, 2, 4] };
var BIN = { name: "a string of bytes", zero: 0, short: 0, long: 196, widths: [1, 2, 4] };
var decoder = new TextDecoder("utf-8", { ignoreBOM: true });
var encoder2 = new TextEncoder();
var Reader = class {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }
  /** @param {number} length */
  take(length) {
    need(length <= this.bytes.length - this.at, "it is cut short");
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
  /** @param {number} width */
  unsigned(width) {
    return this.take(width).reduce((n, byte) => n << 8n | BigInt(byte), 0n);
  }
  end() {
    need(this.at === this.bytes.length, "bytes follow its end");
  }
  /** @param {Type} type */
  head({ name: name2, zero, short, long, widths }) {
    const [first] = this.take(1);
    if (first >= zero && first < zero + short) return BigInt(first - zero);
    const form = first - long;
    need(form in widths, `${name2} was expected`);
    const n = this.unsigned(widths[form]);
    need(n >= (form === 0 ? short : 256 ** widths[form - 1]), `${name2} is not in its shortest form`);
    return n;
  }
  integer() {
    return this.head(INTEGER);
  }
  /** How many items follow. */
  array() {
    const length = Number(this.head(ARRAY));
    need(length <= MAX_ITEMS, `an array has more than ${MAX_ITEMS} items`);
    return length;
  }
  bin() {
    return this.take(Number(this.head(BIN)));
  }
  str() {
    const length = Number(this.head(STR));
    need(length <= MAX_STR_BYTES, `a text has more than ${MAX_STR_BYTES} bytes`);
    const bytes = this.take(length);
    const text = decoder.decode(bytes);
    need(encoder2.encode(text).join() === bytes.join(), "a text is not UTF-8");
    return text;
  }
};

// core/wire/shapes.js
function decode(shape, bytes) {
  const reader = new Reader(bytes);
  const value = shape(reader);
  reader.end();
  return value;
}
var integer = (reader) => reader.integer();
var str = (reader) => reader.str();
var bin = (reader) => reader.bin();
var u32 = (reader) => {
  const n = reader.integer();
  need(n < 2n ** 32n, "a number is too large");
  return Number(n);
};
var b32 = (reader) => {
  const bytes = reader.bin();
  need(bytes.length === 32, "32 bytes were expected");
  return bytesToHex(bytes);
};
function oneOf(...words) {
  return (reader) => {
    const word = (
      /** @type {T} */
      reader.str()
    );
    need(words.includes(word), `one of ${words.join(", ")} was expected`);
    return word;
  };
}
function list(item) {
  return (reader) => Array.from({ length: reader.array() }, () => item(reader));
}
function fields(form) {
  return (reader) => (
    /** @type {Fields<F>} */
    readFields(reader, form, reader.array())
  );
}
function tagged(forms) {
  const tags = oneOf(...Object.keys(forms));
  return (reader) => {
    const length = reader.array();
    const tag = tags(reader);
    return (
      /** @type {any} */
      { tag, ...readFields(reader, forms[tag], length - 1) }
    );
  };
}
function readFields(reader, form, length) {
  const shapes = Object.entries(form);
  need(length === shapes.length, "an array has the wrong number of fields");
  return Object.fromEntries(shapes.map(([field, shape]) => [field, shape(reader)]));
}

// core/rules/cards.js
var JOKER_RANK = 13;
var RANKS = "23456789TJQKA";
var SUITS = "CDHS";
var ALL = Array.from({ length: 54 }, (_, c) => c);
var setOf = (cards) => cards.reduce((set, c) => c in ALL ? set | 1n << BigInt(c) : set, 0n);
function cardsOf(set) {
  const bits = set.toString(2);
  return ALL.filter((c) => bits[bits.length - 1 - c] === "1");
}
var size = (set) => set.toString(2).replaceAll("0", "").length;
var within = (part, whole) => (part & ~whole) === 0n;
var rankOf = (card) => Math.floor(card / 4);
var rankSet = (rank) => setOf([0, 1, 2, 3].map((suit) => 4 * rank + suit));
var JOKERS = rankSet(JOKER_RANK);
var rankName = (rank) => RANKS[rank] ?? "joker";
var cardName = (card) => card < 52 ? RANKS[rankOf(card)] + SUITS[card % 4] : ["RJ", "BJ"][card - 52];
var cardNames = (set) => cardsOf(set).map(cardName);
var HALVES = { 8: ["234567", "9TJQKA"], 7: ["A23456", "89TJQK"], 2: ["345678", "9TJQKA"] };
function halfSuitsOf({ deck, without }) {
  const halves = [0, 1, 2, 3].flatMap(
    (suit) => HALVES[String(without)].map((ranks) => setOf([...ranks].map((rank) => 4 * RANKS.indexOf(rank) + suit)))
  );
  return deck === 54 ? [...halves, rankSet(RANKS.indexOf("8")) | JOKERS] : halves;
}

// core/rules/declaration.js
var teamOf = (seat) => seat % 2;
function afterShow(declaration, cards) {
  const [seat, ...owing] = declaration.owing;
  const shown = new Map(declaration.shown);
  for (const card of cards) shown.set(card, { seat, origins: declaration.origins[seat] });
  return { ...declaration, owing, shown };
}
function afterRedeal(declaration, pooled, order) {
  const { owing, origins } = declaration;
  const owed = pooled.filter((seat) => owing.includes(seat));
  if (owed.length === 0) return declaration;
  const union = [...new Set(owed.flatMap((seat) => origins[seat]))];
  return {
    ...declaration,
    owing: order.filter((seat) => owing.includes(seat) || pooled.includes(seat)),
    origins: origins.map((own, seat) => pooled.includes(seat) ? union : own)
  };
}
function outcomeOf({ declarer, cards, holders, shown }, cancels) {
  const own = teamOf(declarer);
  const isRight = [...shown].every(([card, { origins }]) => origins.includes(holders[cards.indexOf(card)]));
  const wasHeld = [...shown.values()].every(({ origins }) => origins.some((seat) => teamOf(seat) === own));
  const ifWrong = cancels && wasHeld ? null : 1 - own;
  const event = {
    type: "declare",
    seat: declarer,
    holders: Object.fromEntries(cards.map((card, i) => [cardName(card), holders[i]])),
    actual: Object.fromEntries(cards.map((card) => [cardName(card), shown.get(card)?.seat])),
    team: isRight ? own : ifWrong
  };
  return { isRight, event };
}

// core/rules/game.js
var exactly = (cards, k, of = "hand") => ({ of, cards, equal: true, k });
var notExactly = (cards, k) => ({ of: "hand", cards, equal: false, k });
var illegal = (rule2, what) => `made an illegal move (${rule2}): ${what}`;
var Game = class {
  /**
   * @param {import("../wire/settings.js").Rules} rules
   * @param {number} n how many seats
   * @param {bigint} deck
   */
  constructor(rules, n, deck) {
    this.rules = rules;
    this.seats = Array.from({ length: n }, (_, seat) => seat);
    this.deck = deck;
    this.inPlay = deck;
    this.isDealt = false;
    this.turn = 0;
    this.counts = this.seats.map(() => 0);
    this.scores = this.seats.map(() => 0);
  }
  /**
   * A place's game is shared, so it is copied before each step. A step replaces any object that it changes.
   * @returns {this}
   */
  copy() {
    const fields2 = Object.entries(this).map(([name2, value]) => [
      name2,
      Array.isArray(value) ? [...value] : value
    ]);
    return Object.assign(Object.create(Object.getPrototypeOf(this)), Object.fromEntries(fields2));
  }
  /**
   * Every seat, that one first.
   * @param {number} seat
   */
  leftwards(seat) {
    return this.seats.map((i) => (seat + i) % this.seats.length);
  }
  /**
   * Moves the cards that leave a hand, and completes the move's claims.
   * @param {number} seat
   * @param {Effect} effect
   * @returns {Effect & { leaving: bigint }}
   */
  settle(seat, { events, claims, leaving = 0n, to }) {
    const all = [exactly(leaving, size(leaving)), ...claims];
    const cut = all.map((claim) => ({ ...claim, cards: claim.cards & this.inPlay }));
    this.counts[seat] -= size(leaving);
    if (typeof to === "number") this.counts[to] += size(leaving);
    if (to === void 0) this.inPlay &= ~leaving;
    return { events, claims: cut.filter((claim) => claim.cards !== 0n), leaving, to };
  }
};

// core/rules/fish-state.js
var total = (numbers) => numbers.reduce((sum2, n) => sum2 + n, 0);
var FishState = class extends Game {
  /**
   * @param {import("../wire/settings.js").Rules} rules
   * @param {number} n
   */
  constructor(rules, n) {
    const halfSuits = halfSuitsOf(rules);
    const deck = halfSuits.reduce((cards, half) => cards | half);
    super(rules, n, deck);
    need((rules.deck === 48 ? [4, 6, 8] : [6]).includes(n), "Fish has 6 seats, or with 48 cards 4, 6 or 8");
    need(rules.deck === 48 || rules.without === 8, "the deck of 54 leaves no rank out");
    this.halfSuits = halfSuits;
    this.ask = null;
    this.declaration = null;
    this.floor = null;
    this.empty = [];
    this.pooled = [];
    this.isPoolLost = false;
  }
  /** @returns {import("./game.js").Due & { owed?: "answer" | "show" }} */
  due() {
    const { seats, pooled, counts } = this;
    if (!this.isDealt)
      return { kind: "draw", draws: seats.map((seat) => [seat, size(this.deck) / seats.length]) };
    if (this.empty.length > 0) return { kind: "substitute", seat: this.empty[0] };
    if (this.isPoolLost) return { kind: "rebuild", count: total(pooled.map((seat) => counts[seat])) };
    if (pooled.length > 0) return { kind: "draw", draws: pooled.map((seat) => [seat, counts[seat]]) };
    if (this.ask) return { kind: "move", seat: this.ask.target, owed: "answer" };
    if (this.declaration) return { kind: "move", seat: this.declaration.owing[0], owed: "show" };
    if (this.inPlay === 0n) return { kind: "over" };
    const hasMajority = 2 * Math.max(...this.scores) > this.worth(this.deck);
    if (this.rules.finish === "majority" && hasMajority) return { kind: "over" };
    if (this.floor) return { kind: "move", seat: this.floor.seat };
    const isAlone = this.rules.declare === "turn" && this.teamHasCards(0) && this.teamHasCards(1);
    return isAlone ? { kind: "move", seat: this.turn } : { kind: "floor" };
  }
  /** @param {number} seat any of the team's */
  teamHasCards(seat) {
    return this.seats.some((mate) => teamOf(mate) === teamOf(seat) && this.counts[mate] > 0);
  }
  /**
   * What the half-suits that have one of these cards would score.
   * @param {bigint} cards
   */
  worth(cards) {
    const high = this.rules.high === "double" ? 2 : 1;
    return total(this.halfSuits.map((half, number) => half & cards ? [1, high][number % 2] : 0));
  }
  /** §7, Who won. */
  sides() {
    return [0, 1].map((team) => this.seats.filter((seat) => teamOf(seat) === team));
  }
  leftToScore() {
    return this.worth(this.inPlay);
  }
  /** The sides that win by the rules, once the game is over. */
  winners() {
    return this.sides().filter(([seat]) => this.scores[seat] === Math.max(...this.scores));
  }
};

// core/rules/fish.js
var Fish = class extends FishState {
  /** @type {(draws: import("./game.js").Draws) => Event[]} */
  draw(draws) {
    if (!this.isDealt) {
      this.isDealt = true;
      this.counts = draws.map(([, count]) => count);
      return draws.map(([seat, count]) => ({ type: "deal", seat, count }));
    }
    const { pooled, ask, declaration } = this;
    this.pooled = [];
    if (pooled.length < 2) return [];
    const voidsAsk = ask !== null && pooled.includes(ask.target);
    this.floor = null;
    if (voidsAsk) this.ask = null;
    if (declaration)
      this.declaration = afterRedeal(declaration, pooled, this.leftwards(declaration.declarer));
    return draws.map(([seat, count]) => ({ type: "redeal", seat, count, pooled, voids_ask: voidsAsk }));
  }
  /** @type {(seat: number, bid: Bid) => void} */
  checkBid(seat, bid) {
    if (bid === "play") need(seat === this.turn, illegal("bid", "bid to play out of turn"));
    if (bid === "declare") need(this.teamHasCards(seat), illegal("bid", "bid to declare for an empty team"));
  }
  /** @param {Bid[]} bids by seat */
  takeBids(bids) {
    const seat = this.leftwards(this.turn).find((seat2) => bids[seat2] === "declare") ?? this.turn;
    this.floor = bids[seat] === "decline" ? null : { seat, bid: bids[seat] };
  }
  /** @type {(seat: number, move: Move) => Effect & { leaving: bigint }} */
  move(seat, move) {
    const { owed } = this.due();
    const kinds = owed ? [owed] : ["ask-card", "pass", "declare"];
    need(kinds.includes(move.tag), illegal("kind", "that kind of move was not due"));
    if (this.floor) {
      const asBid = this.floor.bid === "declare" === (move.tag === "declare");
      need(asBid, illegal("floor", "did not do what they had bid for"));
      this.floor = null;
    }
    switch (move.tag) {
      case "ask-card":
        return this.settle(seat, this.makeAsk(seat, move));
      case "answer":
        return this.settle(seat, this.answer(move.cards));
      case "pass":
        return this.settle(seat, this.pass(seat, move.target));
      case "declare":
        return this.settle(seat, this.declare(seat, move));
      default:
        return this.show(
          seat,
          /** @type {Move & { tag: "show" }} */
          move.cards
        );
    }
  }
  /** @type {(seat: number, move: Move & { tag: "ask-card" }) => Effect} */
  makeAsk(seat, { target, card: number }) {
    const card = setOf([number]);
    need(this.counts[seat] > 0, illegal("empty-hand", "asked with no cards in hand"));
    need(this.counts[target] > 0, illegal("target", "asked a seat that has no cards"));
    need(teamOf(target) !== teamOf(seat), illegal("target", "asked their own team"));
    need(card & this.inPlay, illegal("not-in-play", "asked for a card that is not in play"));
    this.ask = { asker: seat, target, card };
    const [halfSuit] = this.halfSuits.filter((half) => half & card);
    return {
      events: [{ type: "ask", seat, target, card: cardName(number) }],
      claims: [notExactly(halfSuit, 0), ...this.rules.bluff ? [] : [exactly(card, 0)]]
    };
  }
  /** @type {(cards: bigint) => Effect} */
  answer(cards) {
    const { asker, target, card } = (
      /** @type {NonNullable<Fish["ask"]>} */
      this.ask
    );
    need(within(cards, card), illegal("answer", "gave a card that was not asked for"));
    this.ask = null;
    if (cards === 0n) {
      this.turn = target;
      return { events: [{ type: "miss", seat: target }], claims: [exactly(card, 0)] };
    }
    const give = { type: "give", seat: target, target: asker, cards: cardNames(cards) };
    return { events: [give], claims: [], leaving: cards, to: asker };
  }
  /** @type {(seat: number, target: number) => Effect} */
  pass(seat, target) {
    need(this.counts[seat] === 0, illegal("pass", "passed with cards in hand"));
    need(this.counts[target] > 0, illegal("pass", "passed to a seat that has no cards"));
    need(teamOf(target) === teamOf(seat), illegal("pass", "passed to an opponent"));
    this.turn = target;
    return { events: [{ type: "pass", seat, target }], claims: [] };
  }
  /** @type {(declarer: number, move: Move & { tag: "declare" }) => Effect} */
  declare(declarer, { halfSuit, holders }) {
    const half = this.halfSuits[halfSuit] ?? 0n;
    const team = this.sides()[teamOf(declarer)];
    const strangers = holders.filter((holder) => !team.includes(holder));
    need(half & this.inPlay, illegal("declare", "declared a half-suit that is not in play"));
    need(holders.length === 6, illegal("declare", "did not name six holders"));
    need(strangers.length === 0, illegal("declare", "named a holder who is not of their team"));
    const owing = this.leftwards(declarer).filter((seat) => this.counts[seat] > 0);
    const origins = this.seats.map((seat) => [seat]);
    this.declaration = {
      declarer,
      halfSuit,
      cards: cardsOf(half),
      holders,
      owing,
      origins,
      shown: /* @__PURE__ */ new Map()
    };
    return { events: [], claims: [] };
  }
  /** @type {(seat: number, cards: bigint) => Effect & { leaving: bigint }} */
  show(seat, cards) {
    const before = (
      /** @type {NonNullable<Fish["declaration"]>} */
      this.declaration
    );
    const half = this.halfSuits[before.halfSuit];
    const rest = half & this.inPlay & ~cards;
    need(within(cards, half & this.inPlay), illegal("show", "showed a card that was not to be shown"));
    need(before.owing.length > 1 || rest === 0n, illegal("show", "was the last to show, and kept a card"));
    const effect = this.settle(seat, { events: [], claims: [exactly(rest, 0)], leaving: cards });
    this.declaration = afterShow(before, cardsOf(cards));
    if (rest !== 0n) return effect;
    const { isRight, event } = outcomeOf(this.declaration, this.rules.misdeclare === "cancel");
    this.declaration = null;
    this.scores = this.scores.map((score, s) => score + (teamOf(s) === event.team ? this.worth(half) : 0));
    if (isRight && this.rules.reward === "turn") this.turn = before.declarer;
    if (!this.teamHasCards(this.turn)) {
      this.turn = this.leftwards(this.turn).find((next) => this.counts[next] > 0) ?? this.turn;
    }
    return { ...effect, events: [event] };
  }
  /** @type {(seats: number[]) => Event[]} */
  leave(seats) {
    this.empty = this.seats.filter((seat) => this.empty.includes(seat) || seats.includes(seat));
    this.pooled = this.seats.filter(
      (seat) => this.pooled.includes(seat) || seats.includes(seat) && this.counts[seat] > 0
    );
    this.isPoolLost = this.pooled.length > 0;
    return [];
  }
  /** @type {(name: string) => Event[]} */
  substitute(name2) {
    const [seat, ...rest] = this.empty;
    this.empty = rest;
    return [{ type: "leave", seat, substitute: name2 }];
  }
  rebuild() {
    this.isPoolLost = false;
  }
};

// core/rules/go-fish-state.js
var GoFishState = class extends Game {
  /**
   * @param {import("../wire/settings.js").Rules} rules
   * @param {number} n
   */
  constructor(rules, n) {
    super(rules, n, setOf(range(4 * Number(rules.ranks))) | (rules.jokers ? JOKERS : 0n));
    need(n >= 2 && n <= 8, "Go Fish has 2 to 8 seats");
    need(!(rules.jokers && rules.book === 2), "pairs are played without jokers");
    this.pond = size(this.deck);
    this.deal = rules.deal === "all" ? Math.floor(this.pond / n) : Number(rules.deal);
    need(this.deal * n <= this.pond, "the deck is too small for the deal");
    need(rules.end !== "first-empty" || this.deal * n !== this.pond, "the deal leaves no pond");
    this.dead = 0n;
    this.news = this.seats.map(() => 0n);
    this.order = this.seats;
    this.hasLeft = this.seats.map(() => false);
    this.isPondLost = false;
    this.ask = null;
    this.fouler = null;
    this.layers = [];
  }
  /**
   * "Who speaks in Go Fish", step by step.
   * @returns {import("./game.js").Due & { owed?: "answer" | "lay" | "forfeit" }}
   */
  due() {
    const { ask, counts, rules, pond } = this;
    if (!this.isDealt) return { kind: "draw", draws: this.seats.map((seat2) => [seat2, this.deal]) };
    if (this.isPondLost) return { kind: "rebuild", count: pond };
    if (within(this.inPlay, this.dead | JOKERS)) return { kind: "over" };
    if (ask?.awaits === "answer") return { kind: "move", seat: ask.target, owed: "answer" };
    if (ask?.awaits === "draw") return { kind: "draw", draws: [[ask.asker, 1]] };
    if (ask?.awaits === "lay") return { kind: "move", seat: ask.asker, owed: "lay" };
    const order = this.order.filter((seat2) => !this.hasLeft[seat2]);
    const layer = order.find((seat2) => this.mayLay(seat2));
    if (layer !== void 0) return { kind: "move", seat: layer, owed: "lay" };
    const empty = order.find((seat2) => counts[seat2] === 0);
    if (rules.end !== "books" && empty !== void 0) return { kind: "over" };
    if (rules.end === "first-empty" && pond === 0) return { kind: "over" };
    if (empty !== void 0 && pond > 0) {
      return { kind: "draw", draws: [[empty, Math.min(Number(rules.refill), pond)]] };
    }
    const seat = this.nextAsker();
    return seat === this.fouler ? { kind: "move", seat, owed: "forfeit" } : { kind: "move", seat };
  }
  /** @param {number} seat */
  mayLay(seat) {
    const news = this.news[seat] & this.inPlay;
    if (this.counts[seat] > 0 && news & this.dead) return true;
    return this.counts[seat] >= Number(this.rules.book) && news !== 0n;
  }
  nextAsker() {
    const isIn = (seat) => !this.hasLeft[seat] && (this.counts[seat] > 0 || this.pond > 0);
    return this.leftwards(this.turn).find(isIn) ?? this.turn;
  }
  /** §7, Who won. */
  sides() {
    return this.seats.filter((seat) => !this.hasLeft[seat]).map((seat) => [seat]);
  }
  leftToScore() {
    return size(this.deck & ~JOKERS) / Number(this.rules.book) - this.layers.length;
  }
  /** The sides that win by the rules, once the game is over. */
  winners() {
    const seats = this.sides().flat();
    const best = Math.max(...seats.map((seat) => this.scores[seat]));
    let tied = seats.filter((seat) => this.scores[seat] === best);
    const books = this.layers.filter((seat) => tied.includes(seat));
    if (tied.length > 1 && books.length > 0) {
      if (this.rules.tie === "first-wins") tied = [books[0]];
      if (this.rules.tie === "last-loses") tied = tied.filter((seat) => seat !== books.at(-1));
    }
    return tied.map((seat) => [seat]);
  }
};

// core/rules/lay.js
function fewerThan(S, k, h) {
  return range(Math.min(size(S), h) + 1).slice(k).map((count) => notExactly(S, count));
}
var liveRanks = (live) => range(JOKER_RANK).filter((rank) => rankSet(rank) & live);
function readLay(game, seat, { dead, books }) {
  const bookSize = Number(game.rules.book);
  need(
    within(dead, game.dead & game.inPlay),
    illegal("dead", "discarded a card that is not dead and in play")
  );
  const claims = [exactly(game.dead & ~dead, 0)];
  let live = game.inPlay & ~game.dead;
  let h = game.counts[seat] - size(dead);
  let killed = 0n;
  let last = { j: 0, rank: JOKER_RANK };
  for (const book of books) {
    need(size(book) === bookSize, illegal("book", "laid a book of the wrong size"));
    need(within(book, live), illegal("book", "laid a card that is not live"));
    const ranks = new Set(cardsOf(book & ~JOKERS).map(rankOf));
    need(ranks.size === 1, illegal("book", "laid a book that is not of one rank"));
    const [rank] = ranks;
    const j = size(book & JOKERS);
    need(j >= last.j, illegal("book-order", "laid a book after one with more jokers"));
    need(j > last.j || rank <= last.rank, illegal("book-order", "laid a book after a lower one"));
    last = { j, rank };
    h -= bookSize;
    if (j > 0) {
      claims.push(exactly(rankSet(rank), 4 - j));
      for (const other of liveRanks(live).filter((other2) => other2 !== rank)) {
        claims.push(...fewerThan(rankSet(other) & live, other > rank ? 4 - j : 5 - j, h));
      }
      killed |= rankSet(rank) & live & ~book;
    }
    live &= ~book & ~killed;
  }
  need(h >= 0, illegal("too-many", "laid more cards than the hand has"));
  for (const rank of liveRanks(live)) {
    const S = (rankSet(rank) | JOKERS) & live;
    if (S & game.news[seat]) claims.push(...fewerThan(S, bookSize, h));
  }
  return { claims, killed, leaving: books.reduce((cards, book) => cards | book, dead) };
}

// core/rules/go-fish.js
function drawAfterMiss(seat, lucky) {
  const event = { type: "draw", seat, count: 1, lucky: lucky !== 0n, refill: false };
  return lucky ? { ...event, cards: cardNames(lucky) } : event;
}
var GoFish = class extends GoFishState {
  /**
   * @param {import("./game.js").Draws} draws
   * @returns {Event[]}
   */
  draw(draws) {
    for (const [seat2, count2] of draws) {
      this.counts[seat2] += count2;
      this.pond -= count2;
      this.news[seat2] = this.inPlay;
    }
    if (!this.isDealt) {
      this.isDealt = true;
      return draws.map(([seat2, count2]) => ({ type: "deal", seat: seat2, count: count2 }));
    }
    const [[seat, count]] = draws;
    if (!this.ask) return [{ type: "draw", seat, count, lucky: false, refill: true }];
    if (this.rules.lucky || this.rules["book-turn"]) {
      this.ask = { ...this.ask, awaits: (
        /** @type {const} */
        "lay"
      ) };
      return [];
    }
    this.endAsk(this.ask, false);
    return [drawAfterMiss(seat, 0n)];
  }
  /** @type {(seat: number, move: Move) => Effect & { leaving: bigint }} */
  move(seat, move) {
    const decisions = ["ask-rank", "ask-card", ...this.rules.foul === "refuse" ? [] : ["foul"]];
    const { owed } = this.due();
    need((owed ? [owed] : decisions).includes(move.tag), illegal("kind", "that kind of move was not due"));
    switch (move.tag) {
      case "answer":
        return this.settle(seat, this.answer(
          /** @type {Ask} */
          this.ask,
          move.cards
        ));
      case "lay":
        return this.settle(seat, this.lay(seat, move));
      case "foul":
        return this.settle(seat, this.foul(seat, move.rank));
      case "forfeit":
        return this.settle(seat, this.forfeit(seat, move.card));
      default:
        return this.settle(seat, this.makeAsk(
          seat,
          /** @type {Move & { tag: `ask-${string}` }} */
          move
        ));
    }
  }
  /** @type {(seat: number, move: Move & { tag: `ask-${string}` }) => Effect} */
  makeAsk(seat, move) {
    const { target } = move;
    need(target !== seat, illegal("target", "asked their own seat"));
    need(this.counts[target] > 0, illegal("target", "asked a seat that has no cards"));
    const isRank = move.tag === "ask-rank";
    const rank = isRank ? move.rank : rankOf(move.card);
    const cards = isRank ? rankSet(rank) : setOf([move.card]);
    need(cards & this.inPlay, illegal("not-in-play", "asked for what is not in play"));
    const mustBeRank = this.rules.ask === "rank" || rank === JOKER_RANK;
    need(isRank === mustBeRank, illegal("form", "mistook whether to ask for a rank or a card"));
    this.turn = seat;
    this.fouler = null;
    this.ask = { asker: seat, target, cards, isRank, awaits: (
      /** @type {const} */
      "answer"
    ) };
    this.order = [.../* @__PURE__ */ new Set([seat, target, ...this.leftwards(seat)])];
    const what = isRank ? { rank: rankName(rank) } : { card: cardName(move.card) };
    return {
      events: [{ type: "ask", seat, target, ...what }],
      claims: [notExactly(rankSet(rank), 0), ...isRank ? [] : [exactly(cards, 0)]]
    };
  }
  /** @type {(ask: Ask, cards: bigint) => Effect} */
  answer(ask, cards) {
    const { asker, target } = ask;
    const givesAll = this.rules.give === "all";
    need(within(cards, ask.cards), illegal("answer", "gave a card that was not asked for"));
    need(within(cards, this.inPlay), illegal("answer", "gave a card that is not in play"));
    need(givesAll || size(cards) <= 1, illegal("answer", "gave more than one card"));
    if (cards === 0n) {
      if (this.pond > 0) this.ask = { ...ask, awaits: (
        /** @type {const} */
        "draw"
      ) };
      else this.endAsk(ask, false);
      return { events: [{ type: "miss", seat: target }], claims: [exactly(ask.cards, 0)] };
    }
    this.news[asker] |= cards;
    this.endAsk(ask, true);
    return {
      events: [{ type: "give", seat: target, target: asker, cards: cardNames(cards) }],
      claims: ask.isRank && givesAll ? [exactly(ask.cards, size(cards))] : [],
      leaving: cards,
      to: asker
    };
  }
  /** @type {(seat: number, lay: Move & { tag: "lay" }) => Effect} */
  lay(seat, lay) {
    const { ask, rules } = this;
    const { lucky, dead, books } = lay;
    const couldBeLucky = ask && rules.lucky ? ask.cards & this.inPlay : 0n;
    need(within(lucky, couldBeLucky), illegal("lucky", "showed a card that is no lucky catch"));
    need(size(lucky) <= 1, illegal("lucky", "showed several lucky catches"));
    const { claims, killed, leaving } = readLay(this, seat, lay);
    this.dead |= killed;
    this.news = this.news.map((news, other) => other === seat ? 0n : news | killed);
    this.scores[seat] += books.length;
    this.layers.push(...books.map(() => seat));
    if (ask) this.endAsk(ask, lucky !== 0n || rules["book-turn"] === true && books.length > 0);
    return {
      events: [
        ...ask ? [drawAfterMiss(seat, lucky)] : [],
        ...dead ? [{ type: "discard", seat, cards: cardNames(dead) }] : [],
        ...books.map((book) => ({ type: "book", seat, cards: cardNames(book) }))
      ],
      claims: [lucky ? exactly(lucky, 1, "draw") : exactly(couldBeLucky, 0, "draw"), ...claims],
      leaving
    };
  }
  /** @type {(seat: number, rank: number) => Effect} */
  foul(seat, rank) {
    need(rankSet(rank) & this.deck, illegal("foul", "named a rank that the deck lacks"));
    this.fouler = this.rules.foul === "forfeit" ? seat : null;
    this.turn = this.fouler ?? this.leftwards(seat)[1];
    return { events: [{ type: "foul", seat, rank: rankName(rank) }], claims: [exactly(rankSet(rank), 0)] };
  }
  /** @type {(seat: number, card: number) => Effect} */
  forfeit(seat, card) {
    const leaving = setOf([card]);
    need(leaving & this.inPlay, illegal("not-in-play", "forfeited a card that is not in play"));
    this.fouler = null;
    this.turn = this.leftwards(seat)[1];
    this.pond += 1;
    return { events: [{ type: "forfeit", seat, cards: [cardName(card)] }], claims: [], leaving, to: "pond" };
  }
  /** @type {(ask: Ask, keepsTurn: boolean) => void} */
  endAsk({ asker, target }, keepsTurn) {
    this.ask = null;
    if (!keepsTurn) this.turn = this.rules.next === "asked" ? target : this.leftwards(asker)[1];
  }
  /** @type {(seats: number[]) => Event[]} */
  leave(seats) {
    const { ask } = this;
    const events = [];
    if (!ask) {
      this.turn = this.nextAsker();
    } else if (seats.includes(ask.asker) || ask.awaits === "answer" && seats.includes(ask.target)) {
      if (ask.awaits === "lay") events.push(drawAfterMiss(ask.asker, 0n));
      this.ask = null;
    }
    for (const seat of seats) {
      this.pond += this.counts[seat];
      this.counts[seat] = 0;
      this.hasLeft[seat] = true;
      events.push({ type: "leave", seat, substitute: null });
    }
    this.order = this.seats;
    this.isPondLost = this.pond > 0;
    return events;
  }
  rebuild() {
    this.isPondLost = false;
  }
};

// core/wire/settings.js
var NUMBER = "[1-9][0-9]{0,2}";
var OPTIONS = {
  "go-fish": {
    book: "4|2",
    ask: "rank|card",
    give: "all|one",
    jokers: "off|on",
    tie: "shared|last-loses|first-wins",
    foul: "refuse|lose-turn|forfeit",
    next: "left|asked",
    lucky: "on|off",
    deal: `${NUMBER}|all`,
    refill: NUMBER,
    history: "full|last",
    ranks: "13|1[0-2]|[4-9]",
    end: "books|first-out|first-empty",
    "book-turn": "off|on"
  },
  fish: {
    deck: "54|48",
    declare: "any-time|turn",
    misdeclare: "opponents|cancel",
    finish: "majority|all",
    history: "last|full|two",
    bluff: "off|on",
    without: "8|7|2",
    high: "single|double",
    reward: "none|turn"
  }
};
function readSettings(game, settings) {
  const options = Object.entries(OPTIONS[game]);
  need(settings.length <= options.length, "there are more settings than options");
  need(settings.length > Object.keys(OPTIONS[game]).indexOf("history"), "the settings stop before history");
  return Object.fromEntries(
    options.map(([option, values], i) => {
      const setting = settings[i] ?? `${option}=${values.split("|")[0]}`;
      need(new RegExp(`^${option}=(${values})$`).test(setting), `no lawful value is set for ${option}`);
      return [option, typed(setting.slice(option.length + 1))];
    })
  );
}
function typed(value) {
  if (value === "on" || value === "off") return value === "on";
  return /^[0-9]+$/.test(value) ? Number(value) : value;
}

// core/wire/terms.js
var PLAYER = fields({
  identity: b32,
  name,
  kind: oneOf("person", "autoplay", "bot", "guest"),
  runner: b32,
  nonce: b32
});
var TERMS = fields({
  format: u32,
  game: oneOf("go-fish", "fish"),
  settings: list(str),
  roster: list(PLAYER),
  teams: fields({ first: list(u32), second: list(u32) })
});
var isPerson = (player) => player.kind === "person" || player.kind === "autoplay";
function readTerms(bytes) {
  const { format, game, settings, roster, teams } = decode(TERMS, bytes);
  need(format === 1, "they are of an unknown format");
  const rules = readSettings(game, settings);
  const start = game === "fish" ? new Fish(rules, roster.length) : new GoFish(rules, roster.length);
  const people = roster.filter(isPerson).map((person) => person.identity);
  for (const [place, player] of roster.entries()) {
    checkNewcomer(player, roster.slice(0, place));
    if (isPerson(player)) need(player.runner === player.identity, "a person is run by somebody else");
    else need(people.includes(player.runner), "a bot or a guest is run by no person of the roster");
  }
  const fixed = [...teams.first, ...teams.second];
  need(game === "fish" || fixed.length === 0, "Go Fish has no teams");
  need(Math.max(...fixed) < roster.length, "a team names a place that the roster lacks");
  need(new Set(fixed).size === fixed.length, "the teams name a place twice");
  need(2 * Math.max(teams.first.length, teams.second.length) <= roster.length, "a team is too large");
  return { id: bytesToHex(hash("game-id", bytes)), game, rules, start, roster, people, teams };
}
function checkNewcomer(player, earlier) {
  checkIdentity(player.identity);
  for (const other of earlier) {
    need(other.identity !== player.identity, "an identity is used twice");
    need(folded(other.name) !== folded(player.name), "a name is used twice");
  }
}

// core/wire/bodies.js
var BID = oneOf("decline", "play", "declare");
var ENTRY_BODY = tagged({
  commit: { seedCommitment: b32, coinCommitment: b32, X_i: bin, proof: bin },
  coin: { coin: b32 },
  shuffle: { rows: bin, C: bin, D: bin, proof: bin },
  shares: { shares: bin, proof: bin },
  bid: { bid: BID },
  move: { move: bin, K: bin, proof: bin },
  open: {},
  substitute: { player: PLAYER },
  flags: { flags: bin, proof: bin }
});
var MOVE = tagged({
  "ask-rank": { target: u32, rank: u32 },
  "ask-card": { target: u32, card: u32 },
  foul: { rank: u32 },
  forfeit: { card: u32 },
  answer: { cards: integer },
  lay: { lucky: integer, dead: integer, books: list(integer) },
  pass: { target: u32 },
  declare: { halfSuit: u32, holders: list(u32) },
  show: { cards: integer }
});
var REASON = oneOf("cheat", "over", "quit", "gave-up", "dropped", "abandoned");
var NOTE_BODY = tagged({
  "drop-quits": { set: list(b32), round: u32, previous: b32, quits: list(bin) },
  drop: { set: list(b32), round: u32, previous: b32 },
  "stop-at": { reason: REASON, chapter: b32, round: u32, previous: b32 },
  stop: { reason: REASON },
  reveal: { seed: b32 },
  "played-by": { serial: u32, round: u32, seat: b32, to: oneOf("bot", "own", "other", "link"), name: str }
});
function noteBody(reader) {
  const body = NOTE_BODY(reader);
  if (body.tag === "played-by") {
    if (body.to === "other") checkName(body.name);
    else need(body.name === "", "it has a name where none belongs");
  }
  return body;
}

// core/wire/messages.js
var MAX_MESSAGE_BYTES = 64 * 2 ** 10;
var SIGNED = tagged({ entry: { bytes: bin, signature: bin }, note: { bytes: bin, signature: bin } });
var ENTRY = fields({ game: b32, chapter: b32, round: u32, author: b32, previous: b32, body: bin });
var NOTE = fields({ game: b32, author: b32, body: noteBody });
var messages = new Memo(16 * 2 ** 20);
var digestOf = (bytes) => bytesToHex(sha256(bytes));
function readMessage(game, signed, digest = digestOf(signed)) {
  need(signed.length <= MAX_MESSAGE_BYTES, "it is larger than 64 KiB");
  const message = messages.get(digest, () => open(new Uint8Array(signed)), signed.length);
  need(message.game === game, "it is of another game");
  return message;
}
function open(signed) {
  const { signature, ...message } = under("it can't be decoded", () => {
    const { tag, bytes, signature: signature2 } = decode(SIGNED, signed);
    const content = tag === "entry" ? { tag, ...decode(ENTRY, bytes) } : { tag, ...decode(NOTE, bytes) };
    return { ...content, bytes, digest: digestOf(bytes), signature: signature2 };
  });
  under("it is badly signed", () => checkSignature(message.author, L(message.tag, message.bytes), signature));
  return message;
}
var placeKey = ({ chapter, round, previous }) => `${chapter} ${round} ${previous}`;
function contextOf({ game, chapter, round, previous, author }) {
  return [hexToBytes(game), hexToBytes(chapter), round, hexToBytes(previous), hexToBytes(author)];
}

// core/wire/record.js
var MAX_RECORD_BYTES = 64 * 2 ** 20;
var MAX_ITEMS2 = 4e5;
var MAGIC = new TextEncoder().encode("p2pfish record\n");
var beginsAsRecord = (head) => MAGIC.every((byte, i) => head[i] === byte);
function readRecord(bytes, onProgress) {
  need(beginsAsRecord(bytes), "The file is not a p2pfish record");
  const [first, ...rest] = under("The record can't be read", () => readItems(bytes));
  need(rest.length > 0, "The record holds no message");
  const terms = under("The record's terms are not valid", () => readTerms(first));
  const seen = /* @__PURE__ */ new Set();
  const messages2 = rest.map((signed, i) => {
    onProgress(i / rest.length);
    const digest = digestOf(signed);
    need(!seen.has(digest), `Message ${i + 1} is in the record twice`);
    seen.add(digest);
    return under(`Message ${i + 1} is not valid`, () => readMessage(terms.id, signed, digest));
  });
  return { terms, messages: messages2 };
}
function readItems(bytes) {
  need(bytes.length <= MAX_RECORD_BYTES, "it is larger than 64 MiB");
  const reader = new Reader(bytes.subarray(MAGIC.length));
  need(reader.unsigned(2) === 1n, "it is of an unknown format");
  const length = Number(reader.unsigned(4));
  need(length <= MAX_ITEMS2, "it has more than 400,000 items");
  const items = Array.from({ length }, () => reader.take(Number(reader.unsigned(4))));
  reader.end();
  return items;
}

// node_modules/@noble/curves/abstract/der.js
var _0n5 = /* @__PURE__ */ BigInt(0);
var DERErr = class extends Error {
  constructor(m = "") {
    super(m);
  }
};
var _DER = {
  // asn.1 DER encoding utils
  Err: DERErr,
  // Basic building block is TLV (Tag-Length-Value)
  _tlv: {
    encode: (tag, data) => {
      const { Err: E } = _DER;
      asafenumber(tag, "tag");
      if (tag < 0 || tag > 255)
        throw new E("tlv.encode: wrong tag");
      astring(data, "data");
      if (data.length & 1)
        throw new E("tlv.encode: unpadded data");
      const dataLen = data.length / 2;
      const len = numberToHexUnpadded(dataLen);
      if (len.length / 2 & 128)
        throw new E("tlv.encode: long form length too big");
      const lenLen = dataLen > 127 ? numberToHexUnpadded(len.length / 2 | 128) : "";
      const t = numberToHexUnpadded(tag);
      return t + lenLen + len + data;
    },
    // v - value, l - left bytes (unparsed)
    decode(tag, data) {
      const { Err: E } = _DER;
      data = abytes2(data, void 0, "DER data");
      let pos = 0;
      if (tag < 0 || tag > 255)
        throw new E("tlv.decode: wrong tag");
      if (data.length < 2 || data[pos++] !== tag)
        throw new E("tlv.decode: wrong tlv");
      const first = data[pos++];
      const isLong = !!(first & 128);
      let length = 0;
      if (!isLong)
        length = first;
      else {
        const lenLen = first & 127;
        if (!lenLen)
          throw new E("tlv.decode(long): indefinite length not supported");
        if (lenLen > 4)
          throw new E("tlv.decode(long): byte length is too big");
        const lengthBytes = data.subarray(pos, pos + lenLen);
        if (lengthBytes.length !== lenLen)
          throw new E("tlv.decode: length bytes not complete");
        if (lengthBytes[0] === 0)
          throw new E("tlv.decode(long): zero leftmost byte");
        for (const b of lengthBytes)
          length = length << 8 | b;
        pos += lenLen;
        if (length < 128)
          throw new E("tlv.decode(long): not minimal encoding");
      }
      const v = data.subarray(pos, pos + length);
      if (v.length !== length)
        throw new E("tlv.decode: wrong value length");
      return { v, l: data.subarray(pos + length) };
    }
  },
  // https://crypto.stackexchange.com/a/57734 Leftmost bit of first byte is 'negative' flag,
  // since we always use positive integers here. It must always be empty:
  // - add zero byte if exists
  // - if next byte doesn't have a flag, leading zero is not allowed (minimal encoding)
  _int: {
    encode(num) {
      const { Err: E } = _DER;
      abignumber(num);
      if (num < _0n5)
        throw new E("integer: negative integers are not allowed");
      let hex = numberToHexUnpadded(num);
      if (Number.parseInt(hex[0], 16) & 8)
        hex = "00" + hex;
      if (hex.length & 1)
        throw new E("unexpected DER parsing assertion: unpadded hex");
      return hex;
    },
    decode(data) {
      const { Err: E } = _DER;
      if (data.length < 1)
        throw new E("invalid signature integer: empty");
      if (data[0] & 128)
        throw new E("invalid signature integer: negative");
      if (data.length > 1 && data[0] === 0 && !(data[1] & 128))
        throw new E("invalid signature integer: unnecessary leading zero");
      return bytesToNumberBE(data);
    }
  },
  toSig(bytes, maxScalarBytes) {
    const { Err: E, _int: int, _tlv: tlv } = _DER;
    if (maxScalarBytes !== void 0) {
      anumber2(maxScalarBytes, "maxScalarBytes");
      if (maxScalarBytes < 1)
        throw new E("invalid signature: maxScalarBytes must be positive");
    }
    const data = abytes2(bytes, void 0, "signature");
    const { v: seqBytes, l: seqLeftBytes } = tlv.decode(48, data);
    if (seqLeftBytes.length)
      throw new E("invalid signature: left bytes after parsing");
    const { v: rBytes, l: rLeftBytes } = tlv.decode(2, seqBytes);
    const { v: sBytes, l: sLeftBytes } = tlv.decode(2, rLeftBytes);
    if (sLeftBytes.length)
      throw new E("invalid signature: left bytes after parsing");
    if (maxScalarBytes !== void 0 && (rBytes.length > maxScalarBytes || sBytes.length > maxScalarBytes))
      throw new E("invalid signature: integer too large");
    return { r: int.decode(rBytes), s: int.decode(sBytes) };
  },
  hexFromSig(sig) {
    const { _tlv: tlv, _int: int } = _DER;
    validateObject(sig, { r: "bigint", s: "bigint" }, {}, "sig");
    const rs = tlv.encode(2, int.encode(sig.r));
    const ss = tlv.encode(2, int.encode(sig.s));
    const seq = rs + ss;
    return tlv.encode(48, seq);
  }
};
var DER = /* @__PURE__ */ (() => {
  Object.freeze(_DER._tlv);
  Object.freeze(_DER._int);
  return Object.freeze(_DER);
})();

// node_modules/@noble/curves/abstract/weierstrass.js
var divNearest = (num, den) => (num + (num >= 0 ? den : -den) / _2n4) / den;
function _splitEndoScalar(k, basis, n) {
  aInRange("scalar", k, _0n6, n);
  const [[a1, b1], [a2, b2]] = basis;
  const c1 = divNearest(b2 * k, n);
  const c2 = divNearest(-b1 * k, n);
  let k1 = k - c1 * a1 - c2 * a2;
  let k2 = -c1 * b1 - c2 * b2;
  const k1neg = k1 < _0n6;
  const k2neg = k2 < _0n6;
  if (k1neg)
    k1 = -k1;
  if (k2neg)
    k2 = -k2;
  const MAX_NUM = bitMask(Math.ceil(bitLen(n) / 2)) + _1n6;
  if (k1 < _0n6 || k1 >= MAX_NUM || k2 < _0n6 || k2 >= MAX_NUM) {
    throw new Error("splitScalar (endomorphism): failed for k");
  }
  return { k1neg, k1, k2neg, k2 };
}
function validateSigFormat(format) {
  if (typeof format !== "string")
    throw new TypeError("Signature format must be a string, got type=" + typeof format);
  if (!["compact", "recovered", "der"].includes(format))
    throw new RangeError('Signature format must be "compact", "recovered", or "der"');
  return format;
}
function validateSigOpts(opts, def) {
  validateObject(opts);
  const optsn = {};
  for (let optName of Object.keys(def)) {
    const value = _getOwnOption(opts, optName);
    optsn[optName] = value === void 0 ? def[optName] : value;
  }
  abool2(optsn.lowS, "lowS");
  abool2(optsn.prehash, "prehash");
  if (optsn.format !== void 0)
    validateSigFormat(optsn.format);
  return optsn;
}
var _0n6 = /* @__PURE__ */ BigInt(0);
var _1n6 = /* @__PURE__ */ BigInt(1);
var _2n4 = /* @__PURE__ */ BigInt(2);
var _3n2 = /* @__PURE__ */ BigInt(3);
var _4n4 = /* @__PURE__ */ BigInt(4);
function weierstrass(params, extraOpts = {}) {
  const validated = createCurveFields("weierstrass", params, extraOpts);
  const Fp2 = validated.Fp;
  const Fn2 = validated.Fn;
  let CURVE = validated.CURVE;
  const { h: cofactor, n: CURVE_ORDER } = CURVE;
  validateObject(extraOpts, {}, {
    allowInfinityPoint: "boolean",
    clearCofactor: "function",
    isTorsionFree: "function",
    fromBytes: "function",
    toBytes: "function",
    endo: "object",
    randomBytes: "function"
  });
  const endoOpts = _getOwnOption(extraOpts, "endo");
  const allowInfinityPoint = _getOwnOption(extraOpts, "allowInfinityPoint");
  const clearCofactor = _getOwnOption(extraOpts, "clearCofactor");
  const isTorsionFree = _getOwnOption(extraOpts, "isTorsionFree");
  const fromBytes = _getOwnOption(extraOpts, "fromBytes");
  const toBytes = _getOwnOption(extraOpts, "toBytes");
  const randomBytes3 = _getOwnOption(extraOpts, "randomBytes") ?? randomBytes2;
  let endo;
  if (endoOpts) {
    const beta = _getOwnOption(endoOpts, "beta");
    const basises = _getOwnOption(endoOpts, "basises");
    if (!Fp2.is0(CURVE.a) || typeof beta !== "bigint" || !Array.isArray(basises)) {
      throw new Error('invalid endo: expected "beta": bigint and "basises": array');
    }
    endo = { beta, basises: basises.map((basis) => [...basis]) };
  }
  const lengths = getWLengths(Fp2, Fn2);
  function assertCompressionIsSupported() {
    if (!Fp2.isOdd)
      throw new Error("compression is not supported: Field does not have .isOdd()");
  }
  function pointToBytes(_c, point, isCompressed) {
    if (point.is0()) {
      if (!allowInfinityPoint)
        throw new RangeError("bad point: ZERO");
      return Uint8Array.of(0);
    }
    const { x: x2, y } = point.toAffine();
    const bx = Fp2.toBytes(x2);
    abool2(isCompressed, "isCompressed");
    if (isCompressed) {
      assertCompressionIsSupported();
      const hasEvenY = !Fp2.isOdd(y);
      return concatBytes2(pprefix(hasEvenY), bx);
    } else {
      return concatBytes2(Uint8Array.of(4), bx, Fp2.toBytes(y));
    }
  }
  function pointFromBytes(bytes) {
    abytes2(bytes, void 0, "Point");
    const { publicKey: comp, publicKeyUncompressed: uncomp } = lengths;
    const length = bytes.length;
    const head = bytes[0];
    const tail = bytes.subarray(1);
    if (allowInfinityPoint && length === 1 && head === 0)
      return { x: Fp2.ZERO, y: Fp2.ZERO };
    if (length === comp && (head === 2 || head === 3)) {
      const x2 = Fp2.fromBytes(tail);
      if (!Fp2.isValid(x2))
        throw new RangeError("bad point: is not on curve, wrong x");
      const y2 = weierstrassEquation(x2);
      let y;
      try {
        y = Fp2.sqrt(y2);
      } catch (sqrtError) {
        const err = sqrtError instanceof Error ? ": " + sqrtError.message : "";
        throw new RangeError("bad point: is not on curve, sqrt error" + err);
      }
      if (Fp2.is0(y))
        throw new RangeError("bad point: y=0");
      assertCompressionIsSupported();
      const evenY = Fp2.isOdd(y);
      const evenH = (head & 1) === 1;
      if (evenH !== evenY)
        y = Fp2.neg(y);
      return { x: x2, y };
    } else if (length === uncomp && head === 4) {
      const L2 = Fp2.BYTES;
      const x2 = Fp2.fromBytes(tail.subarray(0, L2));
      const y = Fp2.fromBytes(tail.subarray(L2, L2 * 2));
      if (!isValidXY(x2, y))
        throw new RangeError("bad point: is not on curve");
      if (Fp2.is0(y))
        throw new RangeError("bad point: y=0");
      return { x: x2, y };
    } else {
      throw new RangeError(`bad point: got length ${length}, expected compressed=${comp} or uncompressed=${uncomp}`);
    }
  }
  const encodePoint = toBytes === void 0 ? pointToBytes : toBytes;
  const decodePoint = fromBytes === void 0 ? pointFromBytes : fromBytes;
  const b3 = Fp2.mul(CURVE.b, _3n2);
  const mulA = Fp2.is0(CURVE.a) ? (_) => Fp2.ZERO : (x2) => Fp2.mul(CURVE.a, x2);
  const isAm3 = Fp2.eql(CURVE.a, Fp2.neg(Fp2.mul(Fp2.ONE, _3n2)));
  const B2 = CURVE.b;
  function weierstrassEquation(x2) {
    const x22 = Fp2.sqr(x2);
    const x3 = Fp2.mul(x22, x2);
    return Fp2.add(Fp2.add(x3, Fp2.mul(x2, CURVE.a)), CURVE.b);
  }
  function isValidXY(x2, y) {
    const left = Fp2.sqr(y);
    const right = weierstrassEquation(x2);
    return Fp2.eql(left, right);
  }
  if (!isValidXY(CURVE.Gx, CURVE.Gy))
    throw new Error("bad curve params: generator point");
  const _4a3 = Fp2.mul(Fp2.pow(CURVE.a, _3n2), _4n4);
  const _27b2 = Fp2.mul(Fp2.sqr(CURVE.b), BigInt(27));
  if (Fp2.is0(Fp2.add(_4a3, _27b2)))
    throw new Error("bad curve params: a or b");
  function acoord(title, n, banZero = false) {
    if (!Fp2.isValid(n) || banZero && Fp2.is0(n))
      throw new RangeError(`bad point coordinate ${title}`);
    return typeof n === "object" && n !== null ? Fp2.create(n) : n;
  }
  function aprjpoint(other) {
    if (!(other instanceof Point3))
      throw new Error("Weierstrass Point expected");
  }
  function splitEndoScalarN(k) {
    if (!endo || !endo.basises)
      throw new Error("no endo");
    return _splitEndoScalar(k, endo.basises, Fn2.ORDER);
  }
  function pushWnafPair(points, scalars, p, k) {
    if (!Fn2.isValid(k))
      throw new RangeError("invalid scalar: out of range");
    if (endo) {
      const { k1neg, k1, k2neg, k2 } = splitEndoScalarN(k);
      const psi = new Point3(Fp2.mul(p.X, endo.beta), p.Y, p.Z);
      points.push(k1neg ? p.negate() : p, k2neg ? psi.negate() : psi);
      scalars.push(k1, k2);
    } else {
      points.push(p);
      scalars.push(k);
    }
  }
  const validityCache = /* @__PURE__ */ new WeakSet();
  class Point3 {
    static BASE = new Point3(CURVE.Gx, CURVE.Gy, Fp2.ONE);
    static ZERO = new Point3(Fp2.ZERO, Fp2.ONE, Fp2.ZERO);
    static Fp = Fp2;
    static Fn = Fn2;
    X;
    Y;
    Z;
    /** Does NOT validate if the point is valid. Use `.assertValidity()`. */
    constructor(X, Y, Z) {
      this.X = acoord("x", X);
      this.Y = acoord("y", Y, true);
      this.Z = acoord("z", Z);
      Object.freeze(this);
    }
    static CURVE() {
      return CURVE;
    }
    /** Does NOT validate if the point is valid. Use `.assertValidity()`. */
    static fromAffine(p) {
      const { x: x2, y } = p || {};
      if (!p || !Fp2.isValid(x2) || !Fp2.isValid(y))
        throw new Error("invalid affine point");
      if (p instanceof Point3)
        throw new Error("projective point not allowed");
      if (Fp2.is0(x2) && Fp2.is0(y))
        return Point3.ZERO;
      return new Point3(x2, y, Fp2.ONE);
    }
    static fromBytes(bytes) {
      const P = Point3.fromAffine(decodePoint(abytes2(bytes, void 0, "point")));
      P.assertValidity();
      return P;
    }
    static fromHex(hex) {
      return Point3.fromBytes(hexToBytes2(hex));
    }
    get x() {
      return this.toAffine().x;
    }
    get y() {
      return this.toAffine().y;
    }
    /**
     * @param isLazy - true will defer table computation until the first multiplication
     */
    precompute(windowSize = 6, isLazy = true) {
      abool2(isLazy, "isLazy");
      wnaf.setWindowSize(this, windowSize);
      if (!isLazy)
        this.multiply(_3n2);
      return this;
    }
    // TODO: return `this`
    /** A point on curve is valid if it conforms to equation. */
    assertValidity() {
      const p = this;
      if (p.is0()) {
        if (allowInfinityPoint && Fp2.is0(p.X) && Fp2.is0(p.Z))
          return;
        throw new RangeError("bad point: ZERO");
      }
      if (validityCache.has(p))
        return;
      const { X, Y, Z } = p;
      const Z2 = Fp2.sqr(Z);
      const left = Fp2.mul(Fp2.sqr(Y), Z);
      const X3 = Fp2.mul(Fp2.sqr(X), X);
      const right = Fp2.add(Fp2.add(X3, mulA(Fp2.mul(X, Z2))), Fp2.mul(CURVE.b, Fp2.mul(Z2, Z)));
      if (!Fp2.eql(left, right))
        throw new RangeError("bad point: equation left != right");
      if (!p.isTorsionFree())
        throw new RangeError("bad point: not in prime-order subgroup");
      validityCache.add(p);
    }
    hasEvenY() {
      const { y } = this.toAffine();
      if (!Fp2.isOdd)
        throw new Error("Field doesn't support isOdd");
      return !Fp2.isOdd(y);
    }
    /** Compare one point to another. */
    equals(other) {
      aprjpoint(other);
      const { X: X1, Y: Y1, Z: Z1 } = this;
      const { X: X2, Y: Y2, Z: Z2 } = other;
      const U1 = Fp2.eql(Fp2.mul(X1, Z2), Fp2.mul(X2, Z1));
      const U2 = Fp2.eql(Fp2.mul(Y1, Z2), Fp2.mul(Y2, Z1));
      return U1 && U2;
    }
    /** Flips point to one corresponding to (x, -y) in Affine coordinates. */
    negate() {
      return new Point3(this.X, Fp2.neg(this.Y), this.Z);
    }
    // Renes-Costello-Batina exception-free doubling formula.
    // There is 30% faster Jacobian formula, but it is not complete.
    // https://eprint.iacr.org/2015/1060, algorithm 3
    // Cost: 8M + 3S + 3*a + 2*b3 + 15add.
    double() {
      const { X: X1, Y: Y1, Z: Z1 } = this;
      if (isAm3) {
        let t02 = Fp2.sqr(X1), t12 = Fp2.sqr(Y1), t22 = Fp2.sqr(Z1);
        let t32 = Fp2.mul(X1, Y1);
        t32 = Fp2.addN(t32, t32);
        let Z32 = Fp2.mul(X1, Z1);
        Z32 = Fp2.addN(Z32, Z32);
        let Y32 = Fp2.mul(B2, t22);
        Y32 = Fp2.subN(Y32, Z32);
        let X32 = Fp2.addN(Y32, Y32);
        Y32 = Fp2.addN(X32, Y32);
        X32 = Fp2.subN(t12, Y32);
        Y32 = Fp2.addN(t12, Y32);
        Y32 = Fp2.mul(X32, Y32);
        X32 = Fp2.mul(X32, t32);
        t32 = Fp2.addN(t22, t22);
        t22 = Fp2.addN(t22, t32);
        Z32 = Fp2.mul(B2, Z32);
        Z32 = Fp2.subN(Z32, t22);
        Z32 = Fp2.subN(Z32, t02);
        t32 = Fp2.addN(Z32, Z32);
        Z32 = Fp2.addN(Z32, t32);
        t32 = Fp2.addN(t02, t02);
        t02 = Fp2.addN(t32, t02);
        t02 = Fp2.subN(t02, t22);
        t02 = Fp2.mul(t02, Z32);
        Y32 = Fp2.add(Y32, t02);
        t02 = Fp2.mul(Y1, Z1);
        t02 = Fp2.addN(t02, t02);
        Z32 = Fp2.mul(t02, Z32);
        X32 = Fp2.sub(X32, Z32);
        Z32 = Fp2.mul(t02, t12);
        Z32 = Fp2.add(Z32, Z32);
        Z32 = Fp2.add(Z32, Z32);
        return new Point3(X32, Y32, Z32);
      }
      let X3 = Fp2.ZERO, Y3 = Fp2.ZERO, Z3 = Fp2.ZERO;
      let t0 = Fp2.mul(X1, X1);
      let t1 = Fp2.mul(Y1, Y1);
      let t2 = Fp2.mul(Z1, Z1);
      let t3 = Fp2.mul(X1, Y1);
      t3 = Fp2.add(t3, t3);
      Z3 = Fp2.mul(X1, Z1);
      Z3 = Fp2.add(Z3, Z3);
      X3 = mulA(Z3);
      Y3 = Fp2.mul(b3, t2);
      Y3 = Fp2.add(X3, Y3);
      X3 = Fp2.sub(t1, Y3);
      Y3 = Fp2.add(t1, Y3);
      Y3 = Fp2.mul(X3, Y3);
      X3 = Fp2.mul(t3, X3);
      Z3 = Fp2.mul(b3, Z3);
      t2 = mulA(t2);
      t3 = Fp2.sub(t0, t2);
      t3 = mulA(t3);
      t3 = Fp2.add(t3, Z3);
      Z3 = Fp2.add(t0, t0);
      t0 = Fp2.add(Z3, t0);
      t0 = Fp2.add(t0, t2);
      t0 = Fp2.mul(t0, t3);
      Y3 = Fp2.add(Y3, t0);
      t2 = Fp2.mul(Y1, Z1);
      t2 = Fp2.add(t2, t2);
      t0 = Fp2.mul(t2, t3);
      X3 = Fp2.sub(X3, t0);
      Z3 = Fp2.mul(t2, t1);
      Z3 = Fp2.add(Z3, Z3);
      Z3 = Fp2.add(Z3, Z3);
      return new Point3(X3, Y3, Z3);
    }
    // Renes-Costello-Batina exception-free addition formula.
    // There is 30% faster Jacobian formula, but it is not complete.
    // https://eprint.iacr.org/2015/1060, algorithm 1
    // Cost: 12M + 0S + 3*a + 3*b3 + 23add.
    add(other) {
      aprjpoint(other);
      const { X: X1, Y: Y1, Z: Z1 } = this;
      const { X: X2, Y: Y2, Z: Z2 } = other;
      if (isAm3) {
        let t02 = Fp2.mul(X1, X2), t12 = Fp2.mul(Y1, Y2), t22 = Fp2.mul(Z1, Z2);
        let t32 = Fp2.addN(X1, Y1);
        let t42 = Fp2.addN(X2, Y2);
        t32 = Fp2.mul(t32, t42);
        t42 = Fp2.addN(t02, t12);
        t32 = Fp2.subN(t32, t42);
        t42 = Fp2.addN(Y1, Z1);
        let X32 = Fp2.addN(Y2, Z2);
        t42 = Fp2.mul(t42, X32);
        X32 = Fp2.addN(t12, t22);
        t42 = Fp2.subN(t42, X32);
        X32 = Fp2.addN(X1, Z1);
        let Y32 = Fp2.addN(X2, Z2);
        X32 = Fp2.mul(X32, Y32);
        Y32 = Fp2.addN(t02, t22);
        Y32 = Fp2.subN(X32, Y32);
        let Z32 = Fp2.mul(B2, t22);
        X32 = Fp2.subN(Y32, Z32);
        Z32 = Fp2.addN(X32, X32);
        X32 = Fp2.addN(X32, Z32);
        Z32 = Fp2.subN(t12, X32);
        X32 = Fp2.addN(t12, X32);
        Y32 = Fp2.mul(B2, Y32);
        t12 = Fp2.addN(t22, t22);
        t22 = Fp2.addN(t12, t22);
        Y32 = Fp2.subN(Y32, t22);
        Y32 = Fp2.subN(Y32, t02);
        t12 = Fp2.addN(Y32, Y32);
        Y32 = Fp2.addN(t12, Y32);
        t12 = Fp2.addN(t02, t02);
        t02 = Fp2.addN(t12, t02);
        t02 = Fp2.subN(t02, t22);
        t12 = Fp2.mul(t42, Y32);
        t22 = Fp2.mul(t02, Y32);
        Y32 = Fp2.mul(X32, Z32);
        Y32 = Fp2.add(Y32, t22);
        X32 = Fp2.mul(t32, X32);
        X32 = Fp2.sub(X32, t12);
        Z32 = Fp2.mul(t42, Z32);
        t12 = Fp2.mul(t32, t02);
        Z32 = Fp2.add(Z32, t12);
        return new Point3(X32, Y32, Z32);
      }
      let X3 = Fp2.ZERO, Y3 = Fp2.ZERO, Z3 = Fp2.ZERO;
      let t0 = Fp2.mul(X1, X2);
      let t1 = Fp2.mul(Y1, Y2);
      let t2 = Fp2.mul(Z1, Z2);
      let t3 = Fp2.add(X1, Y1);
      let t4 = Fp2.add(X2, Y2);
      t3 = Fp2.mul(t3, t4);
      t4 = Fp2.add(t0, t1);
      t3 = Fp2.sub(t3, t4);
      t4 = Fp2.add(X1, Z1);
      let t5 = Fp2.add(X2, Z2);
      t4 = Fp2.mul(t4, t5);
      t5 = Fp2.add(t0, t2);
      t4 = Fp2.sub(t4, t5);
      t5 = Fp2.add(Y1, Z1);
      X3 = Fp2.add(Y2, Z2);
      t5 = Fp2.mul(t5, X3);
      X3 = Fp2.add(t1, t2);
      t5 = Fp2.sub(t5, X3);
      Z3 = mulA(t4);
      X3 = Fp2.mul(b3, t2);
      Z3 = Fp2.add(X3, Z3);
      X3 = Fp2.sub(t1, Z3);
      Z3 = Fp2.add(t1, Z3);
      Y3 = Fp2.mul(X3, Z3);
      t1 = Fp2.add(t0, t0);
      t1 = Fp2.add(t1, t0);
      t2 = mulA(t2);
      t4 = Fp2.mul(b3, t4);
      t1 = Fp2.add(t1, t2);
      t2 = Fp2.sub(t0, t2);
      t2 = mulA(t2);
      t4 = Fp2.add(t4, t2);
      t0 = Fp2.mul(t1, t4);
      Y3 = Fp2.add(Y3, t0);
      t0 = Fp2.mul(t5, t4);
      X3 = Fp2.mul(t3, X3);
      X3 = Fp2.sub(X3, t0);
      t0 = Fp2.mul(t3, t1);
      Z3 = Fp2.mul(t5, Z3);
      Z3 = Fp2.add(Z3, t0);
      return new Point3(X3, Y3, Z3);
    }
    subtract(other) {
      aprjpoint(other);
      return this.add(other.negate());
    }
    is0() {
      return this.equals(Point3.ZERO);
    }
    /**
     * Constant time multiplication.
     * Uses precomputed tables (signed fixed-window wNAF) when available.
     * Uses scalar blinding and avoids endomorphism splitting in the secret-scalar path.
     * @param scalar - by which the point would be multiplied
     * @returns New point
     */
    multiply(scalar) {
      if (!Fn2.isValidNot0(scalar))
        throw new RangeError("invalid scalar: out of range");
      const { p, f } = wnaf.mulSecret(this, scalar, cofactor, normalize);
      return normalize([p, f])[0];
    }
    /**
     * Non-constant-time multiplication. Uses width-4 wNAF with GLV endomorphism splitting
     * when available (two half-width scalars sharing one halved doubling chain).
     * It's faster, but should only be used when you don't care about
     * an exposed secret key e.g. sig verification, which works over *public* keys.
     */
    multiplyUnsafe(scalar) {
      const p = this;
      const sc = scalar;
      if (!Fn2.isValid(sc))
        throw new RangeError("invalid scalar: out of range");
      if (sc === _0n6 || p.is0())
        return Point3.ZERO;
      if (sc === _1n6)
        return p;
      if (wnaf.hasWindowSize(this))
        return wnaf.mulUnsafe(p, sc, normalize);
      const points = [];
      const scalars = [];
      pushWnafPair(points, scalars, p, sc);
      return mulAddUnsafe(Point3, points, scalars);
    }
    /**
     * Non-constant-time double-scalar multiplication `a⋅this + b⋅other` (Strauss–Shamir).
     * Both walks share one doubling chain via {@link mulAddUnsafe}, and GLV endomorphism
     * (when available) halves the chain again by splitting each scalar into two half-width
     * parts. Used by ECDSA verification and public-key recovery for `R = u1⋅G + u2⋅P`.
     * Only for public scalars.
     */
    mulAddUnsafe(a, other, b) {
      aprjpoint(other);
      const points = [];
      const scalars = [];
      pushWnafPair(points, scalars, this, a);
      pushWnafPair(points, scalars, other, b);
      return mulAddUnsafe(Point3, points, scalars);
    }
    /**
     * Converts Projective point to affine (x, y) coordinates.
     * (X, Y, Z) ∋ (x=X/Z, y=Y/Z).
     * @param invertedZ - Z^-1 (inverted zero) - optional, precomputation is useful for invertBatch
     */
    toAffine(invertedZ) {
      const p = this;
      let iz = invertedZ;
      if (iz != null && !Fp2.isValid(iz))
        throw new RangeError('"invertedZ" expected valid field element');
      const { X, Y, Z } = p;
      if (Fp2.eql(Z, Fp2.ONE))
        return { x: X, y: Y };
      const is0 = p.is0();
      if (iz == null)
        iz = is0 ? Fp2.ONE : Fp2.inv(Z);
      const x2 = Fp2.mul(X, iz);
      const y = Fp2.mul(Y, iz);
      const zz = Fp2.mul(Z, iz);
      if (is0)
        return { x: Fp2.ZERO, y: Fp2.ZERO };
      if (!Fp2.eql(zz, Fp2.ONE))
        throw new Error("invZ was invalid");
      return { x: x2, y };
    }
    /**
     * Checks whether Point is free of torsion elements (is in prime subgroup).
     * Always torsion-free for cofactor=1 curves.
     */
    isTorsionFree() {
      if (cofactor === _1n6)
        return true;
      if (isTorsionFree)
        return isTorsionFree(Point3, this);
      return wnaf.mulUnsafe(this, CURVE_ORDER).is0();
    }
    clearCofactor() {
      if (cofactor === _1n6)
        return this;
      if (clearCofactor)
        return clearCofactor(Point3, this);
      return cofactor < Fn2.ORDER ? this.multiplyUnsafe(cofactor) : wnaf.mulUnsafe(this, cofactor, normalize);
    }
    isSmallOrder() {
      if (cofactor === _1n6)
        return this.is0();
      return this.clearCofactor().is0();
    }
    toBytes(isCompressed = true) {
      abool2(isCompressed, "isCompressed");
      this.assertValidity();
      return encodePoint(Point3, this, isCompressed);
    }
    toHex(isCompressed = true) {
      return bytesToHex2(this.toBytes(isCompressed));
    }
    toString() {
      return `<Point ${this.is0() ? "ZERO" : this.toHex()}>`;
    }
  }
  const normalize = (points) => normalizeZ(Point3, points);
  const wnaf = new ScalarMultiplier(Point3, randomBytes3);
  if (wnaf.bits >= 6)
    Point3.BASE.precompute(6);
  Object.freeze(Point3.prototype);
  Object.freeze(Point3);
  return Point3;
}
function pprefix(hasEvenY) {
  return Uint8Array.of(hasEvenY ? 2 : 3);
}
function getWLengths(Fp2, Fn2) {
  return {
    secretKey: Fn2.BYTES,
    publicKey: 1 + Fp2.BYTES,
    publicKeyUncompressed: 1 + 2 * Fp2.BYTES,
    publicKeyHasPrefix: true,
    // Raw compact `(r || s)` signature width; DER and recovered signatures use
    // different lengths outside this helper.
    signature: 2 * Fn2.BYTES
  };
}
function ecdh(Point3, ecdhOpts = {}) {
  validatePointCons(Point3);
  validateObject(ecdhOpts, {}, { randomBytes: "function" });
  const { Fn: Fn2 } = Point3;
  const randomBytes_ = _getOwnOption(ecdhOpts, "randomBytes") ?? randomBytes2;
  const lengths = Object.assign(getWLengths(Point3.Fp, Fn2), {
    seed: Math.max(getMinHashLength(Fn2.ORDER), 16)
  });
  function isValidSecretKey(secretKey) {
    try {
      const num = Fn2.fromBytes(secretKey);
      return Fn2.isValidNot0(num);
    } catch (error) {
      return false;
    }
  }
  function isValidPublicKey(publicKey, isCompressed) {
    const { publicKey: comp, publicKeyUncompressed } = lengths;
    if (isCompressed !== void 0)
      abool2(isCompressed, "isCompressed");
    try {
      const l = publicKey.length;
      if (isCompressed === true && l !== comp)
        return false;
      if (isCompressed === false && l !== publicKeyUncompressed)
        return false;
      return !Point3.fromBytes(publicKey).is0();
    } catch (error) {
      return false;
    }
  }
  function randomSecretKey(seed) {
    seed = seed === void 0 ? randomBytes_(lengths.seed) : seed;
    return mapHashToField(abytes2(seed, lengths.seed, "seed"), Fn2.ORDER);
  }
  function getPublicKey(secretKey, isCompressed = true) {
    return Point3.BASE.multiply(Fn2.fromBytes(secretKey)).toBytes(isCompressed);
  }
  function isProbPub(item) {
    const { secretKey, publicKey, publicKeyUncompressed } = lengths;
    const allowedLengths = Fn2._lengths;
    if (!isBytes2(item))
      return void 0;
    const l = abytes2(item, void 0, "key").length;
    const isPub = l === publicKey || l === publicKeyUncompressed;
    const isSec = l === secretKey || !!allowedLengths?.includes(l);
    if (isPub && isSec)
      return void 0;
    return isPub;
  }
  function getSharedSecret(secretKeyA, publicKeyB, isCompressed = true) {
    if (isProbPub(secretKeyA) === true)
      throw new Error("first arg must be private key");
    if (isProbPub(publicKeyB) === false)
      throw new Error("second arg must be public key");
    const s = Fn2.fromBytes(secretKeyA);
    const b = Point3.fromBytes(publicKeyB);
    if (b.is0())
      throw new Error("invalid public key: point at infinity");
    return b.multiply(s).toBytes(isCompressed);
  }
  const utils = {
    isValidSecretKey,
    isValidPublicKey,
    randomSecretKey
  };
  const keygen = createKeygen(randomSecretKey, getPublicKey);
  Object.freeze(utils);
  Object.freeze(lengths);
  return Object.freeze({ getPublicKey, getSharedSecret, keygen, Point: Point3, utils, lengths });
}
function ecdsa(Point3, hash2, ecdsaOpts = {}) {
  validatePointCons(Point3);
  const hash_ = hash2;
  ahash(hash_);
  validateObject(ecdsaOpts, {}, {
    hmac: "function",
    lowS: "boolean",
    randomBytes: "function",
    bits2int: "function",
    bits2int_modN: "function"
  });
  const opts = /* @__PURE__ */ Object.create(null);
  for (const k of ["hmac", "lowS", "randomBytes", "bits2int", "bits2int_modN"]) {
    const v = _getOwnOption(ecdsaOpts, k);
    if (v !== void 0)
      opts[k] = v;
  }
  const randomBytes3 = opts.randomBytes === void 0 ? randomBytes2 : opts.randomBytes;
  const hmac2 = opts.hmac === void 0 ? (key, msg) => hmac(hash_, key, msg) : opts.hmac;
  const { Fp: Fp2, Fn: Fn2 } = Point3;
  const { ORDER: CURVE_ORDER, BITS: fnBits } = Fn2;
  const blindLength = getMinHashLength(CURVE_ORDER);
  const csprng = probeRandomBytes(randomBytes3, blindLength);
  const { keygen, getPublicKey, getSharedSecret, utils, lengths } = ecdh(Point3, opts);
  const defaultSigOpts = {
    prehash: true,
    lowS: typeof opts.lowS === "boolean" ? opts.lowS : true,
    format: "compact",
    extraEntropy: false
  };
  const hasLargeRecoveryLifts = CURVE_ORDER * _2n4 + _1n6 < Fp2.ORDER;
  function isBiggerThanHalfOrder(number) {
    const HALF = CURVE_ORDER >> _1n6;
    return number > HALF;
  }
  function validateRS(title, num) {
    if (!Fn2.isValidNot0(num))
      throw new Error(`invalid signature ${title}: out of range 1..Point.Fn.ORDER`);
    return num;
  }
  function assertFieldSignIsSupported() {
    if (!Fp2.isOdd)
      throw new Error("Field doesn't support isOdd");
  }
  function getRecoveryBit(x2, y, r) {
    assertFieldSignIsSupported();
    return (x2 === r ? 0 : 2) | Number(Fp2.isOdd(y));
  }
  function assertRecoverableCurve() {
    if (hasLargeRecoveryLifts)
      throw new Error('"recovered" sig type is not supported for cofactor >2 curves');
  }
  function validateSigLength(bytes, format) {
    validateSigFormat(format);
    const size2 = lengths.signature;
    const sizer = format === "compact" ? size2 : format === "recovered" ? size2 + 1 : void 0;
    return abytes2(bytes, sizer);
  }
  class Signature {
    r;
    s;
    recovery;
    constructor(r, s, recovery) {
      this.r = validateRS("r", r);
      this.s = validateRS("s", s);
      if (recovery != null) {
        assertRecoverableCurve();
        if (![0, 1, 2, 3].includes(recovery))
          throw new Error("invalid recovery id");
        this.recovery = recovery;
      }
      Object.freeze(this);
    }
    static fromBytes(bytes, format = defaultSigOpts.format) {
      validateSigLength(bytes, format);
      let recid;
      if (format === "der") {
        if (bytes.length > 2 * Fn2.BYTES + 16)
          throw new DER.Err("invalid signature: DER signature too long");
        const { r: r2, s: s2 } = DER.toSig(abytes2(bytes), Fn2.BYTES + 1);
        return new Signature(r2, s2);
      }
      if (format === "recovered") {
        recid = bytes[0];
        format = "compact";
        bytes = bytes.subarray(1);
      }
      const L2 = lengths.signature / 2;
      const r = bytes.subarray(0, L2);
      const s = bytes.subarray(L2, L2 * 2);
      return new Signature(Fn2.fromBytes(r), Fn2.fromBytes(s), recid);
    }
    static fromHex(hex, format) {
      return this.fromBytes(hexToBytes2(hex), format);
    }
    assertRecovery() {
      const { recovery } = this;
      if (recovery == null)
        throw new Error("invalid recovery id: must be present");
      return recovery;
    }
    addRecoveryBit(recovery) {
      return new Signature(this.r, this.s, recovery);
    }
    // Unlike the top-level helper below, this method expects a digest that has
    // already been hashed to the curve's message representative.
    recoverPublicKey(messageHash) {
      const { r, s } = this;
      const recovery = this.assertRecovery();
      const radj = recovery === 2 || recovery === 3 ? r + CURVE_ORDER : r;
      if (!Fp2.isValid(radj))
        throw new Error("invalid recovery id: sig.r+curve.n != R.x");
      const x2 = Fp2.toBytes(radj);
      const R = Point3.fromBytes(concatBytes2(pprefix((recovery & 1) === 0), x2));
      const ir = Fn2.inv(radj);
      const h = bits2int_modN(abytes2(messageHash, void 0, "msgHash"));
      const u1 = Fn2.create(-h * ir);
      const u2 = Fn2.create(s * ir);
      const Q = Point3.BASE.mulAddUnsafe(u1, R, u2);
      if (Q.is0())
        throw new Error("invalid recovery: point at infinify");
      Q.assertValidity();
      return Q;
    }
    // Signatures should be low-s, to prevent malleability.
    hasHighS() {
      return isBiggerThanHalfOrder(this.s);
    }
    toBytes(format = defaultSigOpts.format) {
      validateSigFormat(format);
      if (format === "der")
        return hexToBytes2(DER.hexFromSig(this));
      const { r, s } = this;
      const rb = Fn2.toBytes(r);
      const sb = Fn2.toBytes(s);
      if (format === "recovered") {
        assertRecoverableCurve();
        return concatBytes2(Uint8Array.of(this.assertRecovery()), rb, sb);
      }
      return concatBytes2(rb, sb);
    }
    toHex(format) {
      return bytesToHex2(this.toBytes(format));
    }
  }
  Object.freeze(Signature.prototype);
  Object.freeze(Signature);
  const bits2int = opts.bits2int === void 0 ? function bits2int_def(bytes) {
    if (bytes.length > 8192)
      throw new Error("input is too large");
    const num = bytesToNumberBE(bytes);
    const delta = bytes.length * 8 - fnBits;
    return delta > 0 ? num >> BigInt(delta) : num;
  } : opts.bits2int;
  const bits2int_modN = opts.bits2int_modN === void 0 ? function bits2int_modN_def(bytes) {
    return Fn2.create(bits2int(bytes));
  } : opts.bits2int_modN;
  const ORDER_MASK = bitMask(fnBits);
  function int2octets(num) {
    aInRange("num < 2^" + fnBits, num, _0n6, ORDER_MASK);
    return Fn2.toBytes(num);
  }
  function validateMsgAndHash(message, prehash) {
    abytes2(message, void 0, "message");
    return prehash ? abytes2(hash_(message), void 0, "prehashed message") : message;
  }
  function prepSig(message, secretKey, opts2) {
    const { lowS, prehash, extraEntropy, format } = validateSigOpts(opts2, defaultSigOpts);
    message = validateMsgAndHash(message, prehash);
    const h1int = bits2int_modN(message);
    const d = Fn2.fromBytes(secretKey);
    if (!Fn2.isValidNot0(d))
      throw new Error("invalid private key");
    const seedArgs = [int2octets(d), int2octets(h1int)];
    if (extraEntropy !== false) {
      const e = extraEntropy === true ? randomBytes3(lengths.secretKey) : extraEntropy;
      seedArgs.push(abytes2(e, void 0, "extraEntropy"));
    }
    const seed = concatBytes2(...seedArgs);
    const m = h1int;
    function k2sig(kBytes) {
      const k = bits2int(kBytes);
      if (!Fn2.isValidNot0(k))
        return;
      const q2 = Point3.BASE.multiply(k).toAffine();
      const r = Fn2.create(q2.x);
      if (r === _0n6)
        return;
      let s;
      if (csprng !== void 0) {
        const b = bytesToNumberBE(mapHashToField(csprng(blindLength), CURVE_ORDER));
        const ibk = Fn2.inv(Fn2.mul(b, k));
        const bm = Fn2.mul(b, m);
        const bd = Fn2.mul(b, d);
        s = Fn2.create(ibk * Fn2.create(bm + bd * r));
      } else {
        const ik = invertCt(k, CURVE_ORDER);
        s = Fn2.create(ik * Fn2.create(m + r * d));
      }
      if (s === _0n6)
        return;
      let recovery = getRecoveryBit(q2.x, q2.y, r);
      let normS = s;
      if (lowS && isBiggerThanHalfOrder(s)) {
        normS = Fn2.neg(s);
        recovery ^= 1;
      }
      return new Signature(r, normS, hasLargeRecoveryLifts ? void 0 : recovery);
    }
    return { seed, k2sig, format };
  }
  function sign(message, secretKey, opts2 = {}) {
    const { seed, k2sig, format } = prepSig(message, secretKey, opts2);
    const drbg = createHmacDrbg(hash_.outputLen, Fn2.BYTES, hmac2);
    const sig = drbg(seed, k2sig);
    return sig.toBytes(format);
  }
  let publicKeyLengths;
  function getPublicKeyLengths() {
    if (publicKeyLengths !== void 0)
      return publicKeyLengths;
    const res = [];
    const encodings = [
      [Point3.BASE, true],
      [Point3.BASE, false],
      [Point3.ZERO, true]
    ];
    for (const [p, isCompressed] of encodings) {
      try {
        const len = p.toBytes(isCompressed).length;
        if (!res.includes(len))
          res.push(len);
      } catch {
      }
    }
    return publicKeyLengths = res;
  }
  function verify(signature, message, publicKey, opts2 = {}) {
    const { lowS, prehash, format } = validateSigOpts(opts2, defaultSigOpts);
    publicKey = abytes2(publicKey, void 0, "publicKey");
    const pubLens = getPublicKeyLengths();
    if (!pubLens.includes(publicKey.length))
      throw new RangeError(`"publicKey" expected Uint8Array of length ${pubLens.join(" or ")}, got length=${publicKey.length}`);
    message = validateMsgAndHash(message, prehash);
    if (!isBytes2(signature)) {
      const end = signature instanceof Signature ? ", use sig.toBytes()" : "";
      throw new TypeError("verify expects Uint8Array signature" + end);
    }
    validateSigLength(signature, format);
    try {
      const sig = Signature.fromBytes(signature, format);
      const P = Point3.fromBytes(publicKey);
      if (P.is0())
        return false;
      if (lowS && sig.hasHighS())
        return false;
      const { r, s } = sig;
      const h = bits2int_modN(message);
      const is = Fn2.inv(s);
      const u1 = Fn2.create(h * is);
      const u2 = Fn2.create(r * is);
      const R = Point3.BASE.mulAddUnsafe(u1, P, u2);
      if (R.is0())
        return false;
      const q2 = R.toAffine();
      const v = Fn2.create(q2.x);
      if (v !== r)
        return false;
      if (format === "recovered" && sig.recovery !== getRecoveryBit(q2.x, q2.y, r))
        return false;
      return true;
    } catch (e) {
      return false;
    }
  }
  function recoverPublicKey(signature, message, opts2 = {}) {
    const { prehash } = validateSigOpts(opts2, defaultSigOpts);
    message = validateMsgAndHash(message, prehash);
    return Signature.fromBytes(signature, "recovered").recoverPublicKey(message).toBytes();
  }
  return Object.freeze({
    keygen,
    getPublicKey,
    getSharedSecret,
    utils,
    lengths,
    Point: Point3,
    sign,
    verify,
    recoverPublicKey,
    Signature,
    hash: hash_
  });
}

// node_modules/@noble/curves/secp256k1.js
var secp256k1_CURVE = {
  p: BigInt("0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f"),
  n: BigInt("0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141"),
  h: BigInt(1),
  a: BigInt(0),
  b: BigInt(7),
  Gx: BigInt("0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"),
  Gy: BigInt("0x483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8")
};
var secp256k1_ENDO = {
  beta: BigInt("0x7ae96a2b657c07106e64479eac3434e99cf0497512f58995c1396c28719501ee"),
  basises: [
    [BigInt("0x3086d221a7d46bcde86c90e49284eb15"), -BigInt("0xe4437ed6010e88286f547fa90abfe4c3")],
    [BigInt("0x114ca50f7a8e2f3f657c1108d9d44cfd8"), BigInt("0x3086d221a7d46bcde86c90e49284eb15")]
  ]
};
var _2n5 = /* @__PURE__ */ BigInt(2);
function sqrtMod(y) {
  const P = secp256k1_CURVE.p;
  const _3n3 = BigInt(3), _6n = BigInt(6), _11n = BigInt(11), _22n = BigInt(22);
  const _23n = BigInt(23), _44n = BigInt(44), _88n = BigInt(88);
  const b2 = y * y * y % P;
  const b3 = b2 * b2 * y % P;
  const b6 = pow2(b3, _3n3, P) * b3 % P;
  const b9 = pow2(b6, _3n3, P) * b3 % P;
  const b11 = pow2(b9, _2n5, P) * b2 % P;
  const b22 = pow2(b11, _11n, P) * b11 % P;
  const b44 = pow2(b22, _22n, P) * b22 % P;
  const b88 = pow2(b44, _44n, P) * b44 % P;
  const b176 = pow2(b88, _88n, P) * b88 % P;
  const b220 = pow2(b176, _44n, P) * b44 % P;
  const b223 = pow2(b220, _3n3, P) * b3 % P;
  const t1 = pow2(b223, _23n, P) * b22 % P;
  const t2 = pow2(t1, _6n, P) * b2 % P;
  const root = pow2(t2, _2n5, P);
  if (!Fpk1.eql(Fpk1.sqr(root), y))
    throw new Error("Cannot find square root");
  return root;
}
var Fpk1 = /* @__PURE__ */ Field(secp256k1_CURVE.p, { sqrt: sqrtMod });
var Pointk1 = /* @__PURE__ */ weierstrass(secp256k1_CURVE, {
  Fp: Fpk1,
  endo: secp256k1_ENDO
});
var secp256k1 = /* @__PURE__ */ ecdsa(Pointk1, sha256);

// core/crypto/group.js
var { Point: Point2 } = secp256k1;
var { Fn } = Point2;
var q = Fn.ORDER;
var O = Point2.ZERO;
var G = Point2.BASE;
var POINT_BYTES = 33;
var SCALAR_BYTES = 32;
var decoded = new Memo(2e4);
var encoded = /* @__PURE__ */ new WeakMap();
function pointOf2(bytes) {
  return decoded.get(bytesToHex(bytes), () => {
    try {
      return Point2.fromBytes(bytes);
    } catch {
      return null;
    }
  });
}
function gen(label, i) {
  for (let attempt2 = 0; ; attempt2++) {
    const P = pointOf2(Uint8Array.of(2, ...hash("generator", label, i, attempt2)));
    if (P) return P;
  }
}
var M = range(54).map((c) => gen("card", c));
var H = gen("blinding", 0);
var H0 = gen("shuffle-chain", 0);
var Hrow = range(54).map((i) => gen("shuffle-row", i));
function readPoints(bytes, count) {
  need(bytes.length === count * POINT_BYTES, "it has the wrong number of points");
  return range(count).map((i) => {
    const P = pointOf2(bytes.subarray(i * POINT_BYTES, (i + 1) * POINT_BYTES));
    need(P, "a point is not on the curve");
    return P;
  });
}
function readCiphertexts(bytes, count) {
  const points = readPoints(bytes, 2 * count);
  return range(count).map((i) => ({ A: points[2 * i], B: points[2 * i + 1] }));
}
function readScalars(bytes, count) {
  need(bytes.length === count * SCALAR_BYTES, "it has the wrong number of scalars");
  return range(count).map((i) => {
    const n = bytesToNumberBE(bytes.subarray(i * SCALAR_BYTES, (i + 1) * SCALAR_BYTES));
    need(n < q, "a scalar is not below the group's order");
    return n;
  });
}
function pointBytes(P) {
  const bytes = encoded.get(P) ?? (P.is0() ? new Uint8Array(POINT_BYTES) : P.toBytes());
  encoded.set(P, bytes);
  return bytes;
}
var pointKey = (P) => bytesToHex(pointBytes(P));
var runTogether = (points) => concatBytes(...points.map(pointBytes));
var sum = (points) => points.reduce((total2, P) => total2.add(P), O);
var sumCiphertexts = (ciphertexts) => ({
  A: sum(ciphertexts.map(({ A }) => A)),
  B: sum(ciphertexts.map(({ B: B2 }) => B2))
});

// core/crypto/multiples.js
var tabled = new WeakSet([G.precompute(9), H.precompute(8)]);
var keys = new Memo(16);
var CARDS = new Set(M);
var sumOverCards;
function withTable(X) {
  return keys.get(pointKey(X), () => {
    const copy = new Point2(X.X, X.Y, X.Z).precompute(6);
    tabled.add(copy);
    return copy;
  });
}
function sumMultiples(multiples) {
  const factors = /* @__PURE__ */ new Map();
  for (const { \u03BB: \u03BB2, P } of multiples) factors.set(P, Fn.create((factors.get(P) ?? 0n) + \u03BB2));
  const \u03BB = (P) => factors.get(P) ?? 0n;
  const points = [...factors.keys()];
  const parts = points.filter((P) => tabled.has(P)).map((P) => P.multiplyUnsafe(\u03BB(P)));
  if (points.some((P) => CARDS.has(P))) {
    sumOverCards ??= interleavedMSMUnsafe(Point2, M, 10);
    parts.push(sumOverCards(M.map(\u03BB)));
  }
  const rest = points.filter((P) => !tabled.has(P) && !CARDS.has(P) && P !== O);
  if (rest.length === 1) parts.push(rest[0].multiplyUnsafe(\u03BB(rest[0])));
  if (rest.length === 2) parts.push(rest[0].mulAddUnsafe(\u03BB(rest[0]), rest[1], \u03BB(rest[1])));
  if (rest.length > 2) parts.push(interleavedMSMUnsafe(Point2, rest, 5)(rest.map(\u03BB)));
  return sum(parts);
}

// core/crypto/seed.js
var decrypted = new Memo(1e4);
function commitment(kind, game, author, value) {
  return bytesToHex(hash(`${kind}-commitment`, ...[game, author, value].map((hex) => hexToBytes(hex))));
}
var Seed = class {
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
  scalar(label, ...fields2) {
    return 1n + bytesToNumberBE(derive(this.bytes, 64, label, ...fields2)) % (q - 1n);
  }
  /**
   * @param {Context} context
   * @param {number} N
   */
  \u03C8(context, N) {
    return lots(N, (i) => derive(this.bytes, 32, "shuffle-lot", ...context, i, 0));
  }
  /**
   * @param {Context} context
   * @param {import("./group.js").Point} jointKey
   * @param {import("./shuffle.js").Rows} rows
   */
  shuffle(context, jointKey, rows) {
    const X = withTable(jointKey);
    return this.\u03C8(context, rows.length).map(
      (j, i) => rows[j].map(({ A, B: B2 }, k) => {
        const s = this.scalar("shuffle-mask", ...context, i, k);
        return { A: A.add(G.multiplyUnsafe(s)), B: B2.add(X.multiplyUnsafe(s)) };
      })
    );
  }
  /**
   * The set of the cards that are under this seed's key alone. What decrypts to no card is left out.
   * @param {import("./group.js").Ciphertext[]} ciphertexts
   */
  decrypt(ciphertexts) {
    const sets = ciphertexts.map(
      ({ A, B: B2 }) => decrypted.get(`${this.x} ${pointKey(A)} ${pointKey(B2)}`, () => {
        const P = B2.subtract(A.multiplyUnsafe(this.x));
        return setOf([...M.keys()].filter((c) => M[c].equals(P)));
      })
    );
    return sets.reduce((cards, card) => cards ^ card, 0n);
  }
};

// core/table/table.js
var EMPTY_HAND = { sum: { A: O, B: O }, drawn: [], moved: 0n };
function firstTable(terms) {
  const { id, roster } = terms;
  return {
    terms,
    chapter: id,
    round: 0,
    previous: id,
    without: [],
    step: { kind: "commit" },
    speakers: roster,
    members: roster,
    seating: roster,
    substitutes: [],
    words: [],
    keys: /* @__PURE__ */ new Map(),
    X: O,
    rows: [],
    pond: [],
    hands: roster.map(() => EMPTY_HAND),
    lastDraws: [],
    game: terms.start,
    events: []
  };
}
var playersOf = (table) => [
  ...table.seating.map((player, seat) => ({ ...player, seat })),
  ...table.substitutes
];
var seatOf = (table, identity) => table.substitutes.find((player) => player.identity === identity)?.seat ?? table.seating.findIndex((player) => player.identity === identity);
var playerIn = (table, seat) => table.substitutes.filter((player) => player.seat === seat).at(-1) ?? table.seating[seat];
var keyOf = (table, identity) => (
  /** @type {any} */
  table.keys.get(identity)
);
function owedShares({ step, rows, pond }, seat) {
  if (step.kind !== "draw") return rows.map(([, flag]) => flag);
  return pond.slice(0, step.seats.length).filter((_, i) => step.seats[i] !== seat);
}

// core/table/acts.js
var BODIES = {
  commit: "commit",
  coin: "coin",
  shuffle: "shuffle",
  draw: "shares",
  floor: "bid",
  move: "move",
  open: "open",
  substitute: "substitute",
  flags: "flags",
  sifting: "shares",
  over: null
};
var wellFormed = (work) => under("sent a malformed entry", work);
function readAct(table, { author, body: bytes }) {
  const isSpeaker = table.speakers.some(({ identity }) => identity === author);
  need(isSpeaker, "spoke in a round that was not theirs");
  const body = wellFormed(() => decode(ENTRY_BODY, bytes));
  need(body.tag === BODIES[table.step.kind], "sent an entry of a kind that was not due");
  return { act: actOf(table, author, body), proof: "proof" in body ? body.proof : new Uint8Array() };
}
function actOf(table, author, body) {
  const seat = seatOf(table, author);
  switch (body.tag) {
    case "commit": {
      const [X_i] = wellFormed(() => readPoints(body.X_i, 1));
      return { tag: body.tag, X_i, seedCommitment: body.seedCommitment, coinCommitment: body.coinCommitment };
    }
    case "coin": {
      const opened = commitment("coin", table.terms.id, author, body.coin);
      need(opened === keyOf(table, author).coinCommitment, "tossed another coin than they had committed to");
      return body;
    }
    case "shuffle":
      return wellFormed(() => {
        const [N, W] = [table.rows.length, table.rows[0].length];
        const ciphertexts = readCiphertexts(body.rows, N * W);
        const rows = table.rows.map((_, i) => ciphertexts.slice(i * W, (i + 1) * W));
        return { tag: body.tag, rows, C: readPoints(body.C, N), D: readPoints(body.D, N) };
      });
    case "shares": {
      const owed = owedShares(table, seat);
      return { tag: body.tag, owed, S: wellFormed(() => readPoints(body.shares, owed.length)) };
    }
    case "bid":
      table.game.checkBid(seat, body.bid);
      return body;
    case "move": {
      const move = wellFormed(() => decode(MOVE, body.move));
      const game = table.game.copy();
      const effect = game.move(seat, move);
      const K = wellFormed(() => readPoints(body.K, effect.claims.filter((claim) => !claim.equal).length));
      return { tag: body.tag, kind: move.tag, game, K, ...effect };
    }
    case "open":
      return body;
    case "substitute":
      under("named an unlawful substitute", () => {
        need(body.player.kind === "bot", "it is no bot");
        need(body.player.runner === author, "somebody else runs it");
        checkNewcomer(body.player, playersOf(table));
      });
      return body;
    case "flags":
      return { tag: body.tag, flags: wellFormed(() => readCiphertexts(body.flags, size(table.game.inPlay))) };
  }
}

// core/table/chapters.js
var holdsAll = (set, part) => part.every((person) => set.includes(person));
var properlyContains = (set, part) => set.length > part.length && holdsAll(set, part);
var ruleEachOtherOut = (a, b) => a.digest !== b.digest && !properlyContains(a.set, b.set) && !properlyContains(b.set, a.set);
var remaining = (players, set) => players.filter(({ runner }) => !set.includes(runner));
var leavesMajority = (roster, set) => 2 * remaining(roster, set).length > roster.length;
var canGoOnWithout = ({ terms, game, step }, set) => leavesMajority(terms.roster, set) && game.isDealt && step.kind !== "over";
function agreements(players, held) {
  const sets = new Map(held.map(({ set }) => [set.join(), set]));
  const bySlot = new Map(held.map((note) => [`${note.author} ${note.set}`, note]));
  return [...sets.values()].flatMap((set) => {
    const speakers = remaining(players, set);
    const notes = speakers.flatMap(({ identity }) => bySlot.get(`${identity} ${set}`) ?? []);
    return notes.length === speakers.length ? [{ set, speakers, notes }] : [];
  });
}
var droppedPeople = (roster, held) => agreements(roster, held).filter(({ set }) => leavesMajority(roster, set)).flatMap(({ set }) => set);
function chaptersAt(table, held, previousAt) {
  const onChain = held.filter((note) => previousAt(note.round) === note.previous);
  return agreements(table.members, onChain).filter(({ notes }) => notes.some((note) => note.round === table.round)).filter(({ set }) => properlyContains(set, table.without) && canGoOnWithout(table, set)).sort((a, b) => b.set.length - a.set.length).map(({ set, speakers, notes }) => {
    const chapter = bytesToHex(hash("chapter", ...notes.map(({ bytes }) => bytes)));
    return { table: { ...table, chapter, without: set, step: { kind: "open" }, speakers }, notes };
  });
}

// core/table/words.js
var WORDS = `
  acorn acrobat almond anchor apple apron arrow attic bacon badger bagel balloon bamboo banjo barn basket
  beach beaver bell berry bicycle biscuit blanket boat bonnet boot bottle bridge broom bubble bucket
  button cabin cactus camel candle canoe canyon carpet carrot castle cedar chalk cheese cherry chimney
  circus cliff clock cloud clover cobweb coconut comet compass cookie copper coral cotton crayon cricket
  crown cushion daisy desert diamond dolphin donkey dragon drum eagle eclipse elbow emerald engine falcon
  feather fence fern fiddle flag flute forest fossil fountain fox fridge frog garden garlic gecko ginger
  giraffe glacier glove goat goose grape guitar hammer hammock hamster harp hazel hedge helmet hippo honey
  horse igloo insect island ivy jacket jaguar jelly jigsaw jungle kayak kettle kitten kiwi koala ladder
  lagoon lantern lemon leopard lettuce lily lion lizard llama lobster locket magnet mango maple marble
  meadow melon mirror mitten monkey moon moss muffin mustard napkin needle nest noodle nutmeg ocean olive
  onion orange orchid ostrich otter owl oyster paddle panda parrot peach peanut pebble pencil penguin
  pepper piano pickle pillow pirate planet plum pocket pony popcorn potato puddle pumpkin puppy puzzle
  quilt rabbit radio rainbow raisin raven ribbon river robin rocket rope ruby saddle sandal scarf shadow
  sheep shovel silver sled snail snow sofa spider sponge spoon squirrel stamp star statue sugar summer
  swan teapot tent thimble thunder ticket tiger toast tomato torch tower tractor trumpet tulip tunnel
  turnip turtle umbrella unicorn valley vanilla velvet village violin volcano waffle wagon walnut walrus
  whistle willow window winter wizard wolf yarn yogurt zebra zipper
`.trim().split(/\s+/);

// core/table/toss.js
function tossCoins({ id, roster, teams }, coins) {
  const toss = hash("toss", ...[id, ...coins].map((hex) => hexToBytes(hex)));
  const words = Array.from(hash("table-words", toss).subarray(0, 4), (byte) => WORDS[byte]);
  const n = roster.length;
  const order = lots(n, (i) => hash("seat-lot", toss, i));
  const fixed = [...teams.first, ...teams.second];
  if (fixed.length === 0) return { words, seating: order.map((place) => roster[place]) };
  const unfixed = lots(n, (i) => hash("team-lot", toss, i)).filter((place) => !fixed.includes(place));
  const first = [...teams.first, ...unfixed].slice(0, n / 2);
  const even = order.filter((place) => first.includes(place) === first.includes(order[0]));
  const odd = order.filter((place) => !even.includes(place));
  return { words, seating: even.flatMap((place, i) => [roster[place], roster[odd[i]]]) };
}

// core/table/rounds.js
var tables = new Memo(16 * 2 ** 20);
function closeRound(table, spoken) {
  const entries = spoken.map(({ entry }) => entry);
  const close = () => {
    const previous = bytesToHex(hash("round", ...entries.map(({ bytes }) => bytes)));
    const next = {
      ...table,
      round: table.round + 1,
      previous,
      events: [],
      game: table.game.copy()
    };
    const acts2 = (
      /** @type {any[]} */
      spoken.map(({ act }) => act)
    );
    return CLOSINGS[
      /** @type {keyof CLOSINGS} */
      table.step.kind
    ](next, acts2);
  };
  const weight = entries.reduce((bytes, entry) => bytes + entry.bytes.length, 1e3);
  return tables.get(entries.map(({ digest }) => digest).join(), close, weight);
}
function asDue(table) {
  const { members } = table;
  const due = table.game.due();
  switch (due.kind) {
    case "over":
      return { ...table, step: due, speakers: [] };
    case "floor":
      return { ...table, step: due, speakers: members };
    case "move":
      return { ...table, step: { kind: "move" }, speakers: [playerIn(table, due.seat)] };
    case "rebuild":
      return { ...table, step: { kind: "flags" }, speakers: members };
    case "draw": {
      const seats = due.draws.flatMap(([seat, count]) => Array(count).fill(seat));
      const speakers = members.filter(
        ({ identity }) => seats.some((seat) => seat !== seatOf(table, identity))
      );
      return { ...table, step: { kind: "draw", seats }, speakers };
    }
    case "substitute": {
      const lowest = Math.min(...members.map(({ identity }) => seatOf(table, identity)));
      const { runner } = playerIn(table, lowest);
      return {
        ...table,
        step: { kind: "substitute" },
        speakers: members.filter(({ identity }) => identity === runner)
      };
    }
  }
}
var toShuffle = (table, index) => ({
  ...table,
  step: { kind: "shuffle" },
  speakers: [table.members[index]]
});
var withJointKey = (table) => ({
  ...table,
  X: sum(table.members.map(({ identity }) => table.keys.get(identity)?.X_i ?? O))
});
function closeCommit(table, acts2) {
  const keys2 = new Map(table.keys);
  for (const [i, { identity }] of table.speakers.entries()) keys2.set(identity, acts2[i]);
  const next = withJointKey({ ...table, keys: keys2 });
  return table.game.isDealt ? asDue(next) : { ...next, step: { kind: "coin" } };
}
function closeCoin(table, acts2) {
  const coins = acts2.map(({ coin }) => coin);
  const rows = cardsOf(table.game.deck).map((c) => [{ A: O, B: M[c] }]);
  return toShuffle({ ...table, ...tossCoins(table.terms, coins), rows }, 0);
}
function closeShuffle(table, [{ rows }]) {
  const index = table.members.findIndex(({ identity }) => identity === table.speakers[0].identity) + 1;
  if (index < table.members.length) return toShuffle({ ...table, rows }, index);
  if (table.game.isDealt) return { ...table, rows, step: { kind: "sifting" }, speakers: table.members };
  return asDue({ ...table, rows: [], pond: rows.flat() });
}
function closeDraw(table, acts2) {
  const { draws } = (
    /** @type {{ draws: import("../rules/game.js").Draws }} */
    table.game.due()
  );
  const [pond, hands, lastDraws] = [[...table.pond], [...table.hands], [...table.lastDraws]];
  const shares = acts2.map(({ S }, i) => ({ from: seatOf(table, table.speakers[i].identity), S: [...S] }));
  for (const [seat, count] of draws) {
    const others = shares.filter(({ from }) => from !== seat);
    const taken = pond.splice(0, count);
    const cards = taken.map(({ A, B: B2 }) => ({
      A,
      B: B2.subtract(sum(others.flatMap(({ S }) => S.splice(0, 1))))
    }));
    hands[seat] = {
      sum: sumCiphertexts([hands[seat].sum, ...cards]),
      drawn: [...hands[seat].drawn, ...cards.filter((_, i) => !taken[i].forfeited)],
      moved: taken.reduce((moved, { forfeited = 0n }) => moved ^ forfeited, hands[seat].moved)
    };
    lastDraws[seat] = { holder: playerIn(table, seat).identity, cards };
  }
  return asDue({ ...table, pond, hands, lastDraws, events: table.game.draw(draws) });
}
function closeFloor(table, acts2) {
  const seats = table.speakers.map(({ identity }) => seatOf(table, identity));
  const game = (
    /** @type {Fish} */
    table.game
  );
  game.takeBids(game.seats.map((seat) => acts2[seats.indexOf(seat)].bid));
  return asDue(table);
}
function closeMove(table, [{ game, events, leaving, to }]) {
  const faceUp = sum(cardsOf(leaving).map((c) => M[c]));
  const from = seatOf(table, table.speakers[0].identity);
  const hands = table.hands.map((hand, seat) => {
    if (leaving === 0n || seat !== from && seat !== to) return hand;
    const { A, B: B2 } = hand.sum;
    return {
      ...hand,
      sum: { A, B: seat === to ? B2.add(faceUp) : B2.subtract(faceUp) },
      moved: hand.moved ^ leaving
    };
  });
  const pond = to === "pond" ? [...table.pond, { A: G, B: faceUp.add(table.X), forfeited: leaving }] : table.pond;
  return asDue({ ...table, game, events, hands, pond });
}
function closeOpen(table) {
  const leavers = table.members.filter(({ runner }) => table.without.includes(runner));
  const seats = leavers.map(({ identity }) => seatOf(table, identity)).sort((a, b) => a - b);
  const hands = table.hands.map((hand, seat) => seats.includes(seat) ? EMPTY_HAND : hand);
  const events = table.game.leave(seats);
  return asDue(withJointKey({ ...table, members: table.speakers, hands, rows: [], pond: [], events }));
}
function closeSubstitute(table, [{ player }]) {
  const game = (
    /** @type {Fish} */
    table.game
  );
  const substitutes = [...table.substitutes, { ...player, seat: game.empty[0] }];
  const members = [...table.members, player];
  const speakers = members.filter(({ identity }) => !table.keys.has(identity));
  return {
    ...table,
    substitutes,
    members,
    events: game.substitute(player.name),
    step: { kind: "commit" },
    speakers
  };
}
function closeFlags(table, acts2) {
  const rows = cardsOf(table.game.inPlay).map((c, i) => [
    { A: O, B: M[c] },
    sumCiphertexts(acts2.map(({ flags }) => flags[i]))
  ]);
  return toShuffle({ ...table, rows }, 0);
}
function closeSifting(table, acts2) {
  const unheld = table.rows.filter(([, flag], i) => flag.B.equals(sum(acts2.map(({ S }) => S[i]))));
  table.game.rebuild();
  return asDue({ ...table, rows: [], pond: unheld.map(([card]) => card) });
}
var CLOSINGS = {
  commit: closeCommit,
  coin: closeCoin,
  shuffle: closeShuffle,
  draw: closeDraw,
  floor: closeFloor,
  move: closeMove,
  open: closeOpen,
  substitute: closeSubstitute,
  flags: closeFlags,
  sifting: closeSifting
};

// core/log/notes.js
var readStop = (author, body) => ({
  author,
  reason: body.reason,
  place: body.tag === "stop-at" ? placeKey(body) : null
});
function readDropNote(terms, runner, { author, bytes, digest }, body) {
  const { set, round, previous } = body;
  const inOrder = terms.people.filter((person) => set.includes(person));
  need(set.length > 0, "it drops nobody");
  need(set.join() === inOrder.join(), "its set is not of people in roster order");
  need(!set.includes(runner), "it drops its own author");
  const carried = body.tag === "drop" ? [] : body.quits;
  const quits = carried.map(
    (signed) => under("a quit that it carries is void", () => readQuit(terms, signed))
  );
  const quitters = new Set(quits.map((quit) => quit.author).filter((person) => set.includes(person)));
  need(quitters.size === quits.length, "its quits are not each by a different person of its set");
  return { author, bytes, digest, set, round, previous, quits, isOlder: body.tag === "drop" };
}
function readQuit(terms, signed) {
  const { author, body } = readMessage(terms.id, signed);
  const stop = (
    /** @type {StopBody} */
    body
  );
  need(stop.reason === "quit", "it is no stop for quit");
  return readStop(author, stop);
}

// core/log/log.js
var MAX_PLAYED_BY = 128;
var acts = new Memo(32 * 2 ** 20);
var Log = class {
  /**
   * @param {import("../wire/terms.js").Terms} terms
   * @param {Pass} pass
   */
  constructor(terms, pass) {
    this.terms = terms;
    this.pass = pass;
    this.chain = [{ table: firstTable(terms), spoken: /* @__PURE__ */ new Map(), notes: [] }];
    this.convictions = /* @__PURE__ */ new Map();
    this.entries = [];
    this.dropNotes = [];
    this.stops = /* @__PURE__ */ new Map();
    this.seeds = /* @__PURE__ */ new Map();
    this.playedBy = [];
    this.signers = /* @__PURE__ */ new Set();
  }
  get open() {
    return this.chain[this.chain.length - 1];
  }
  /**
   * @param {import("../wire/messages.js").Message} message
   * @returns {Refusal | void} why it was not kept
   */
  take(message) {
    const refusal = attempt(() => {
      const { seating, substitutes } = this.open.table;
      const author = [...seating, ...substitutes].find(({ identity }) => identity === message.author);
      need(author, "its author has not sat at this table");
      if (message.tag === "entry") this.takeEntry(author, message);
      else this.takeNote(author, message);
      this.signers.add(author.identity);
    });
    if (this.convictions.size === 0) this.beginChapter();
    return refusal;
  }
  /** @type {(author: Player, entry: Entry) => void} */
  takeEntry(author, entry) {
    const { replaced } = this.open;
    if (replaced && placeKey(entry) === placeKey(replaced.table)) {
      this.chain[entry.round] = replaced;
    }
    need(entry.round < this.chain.length, "it is for a round that has not opened");
    const { table, spoken } = this.chain[entry.round];
    need(entry.chapter === table.chapter, "it is of another chapter than its round");
    const rival = spoken.get(entry.author)?.entry;
    need(rival?.digest !== entry.digest, "it repeats an entry");
    need(rival || entry.previous === table.previous, "it follows another chain");
    const act = this.orConvict(author, entry.round, () => {
      need(!rival, "signed two different entries for one round");
      return this.judge(table, entry);
    });
    if (act) {
      need(this.convictions.size === 0, "it comes after a conviction");
      spoken.set(entry.author, { entry, act });
      const inOrder = table.speakers.flatMap(({ identity }) => spoken.get(identity) ?? []);
      if (inOrder.length === table.speakers.length) {
        this.chain.push({ table: closeRound(table, inOrder), spoken: /* @__PURE__ */ new Map(), notes: [] });
      }
    }
    this.entries.push(entry);
  }
  /** @type {(table: Table, entry: Entry) => Act} */
  judge(table, entry) {
    const work = () => {
      const { act, proof } = readAct(table, entry);
      this.pass.check(table, entry, act, proof);
      return act;
    };
    return acts.get(`${entry.digest} ${this.pass.knowledge(entry.author)}`, work, entry.bytes.length);
  }
  /** @type {(author: Player, note: import("../wire/messages.js").Note) => void} */
  takeNote(author, note) {
    const { body, digest } = note;
    switch (body.tag) {
      case "stop":
      case "stop-at":
        need(!this.stops.has(note.author), "it is not its author's first stop");
        this.stops.set(note.author, readStop(note.author, body));
        return;
      case "drop":
      case "drop-quits":
        return this.takeDropNote(author, readDropNote(this.terms, author.runner, note, body));
      case "reveal":
        return this.takeSeed(author, body.seed);
      case "played-by": {
        const own = this.playedBy.filter((other) => other.author === note.author);
        need(isPerson(author), "a bot says who plays a seat");
        need(!own.some((other) => other.digest === digest), "it repeats a note");
        need(own.length < MAX_PLAYED_BY, "its author has said too often who plays a seat");
        this.playedBy.push({ ...body, author: note.author, digest });
      }
    }
  }
  /** @type {(author: Player, note: DropNote) => void} */
  takeDropNote(author, note) {
    const own = this.dropNotes.filter((other) => other.author === note.author);
    need(!own.some((other) => other.digest === note.digest), "it repeats a note");
    this.orConvict(author, this.open.table.round, () => {
      need(
        !own.some((other) => ruleEachOtherOut(note, other)),
        "signed two drop notes that rule each other out"
      );
    });
    this.dropNotes.push(note);
  }
  /** @type {(author: Player, seed: string) => void} */
  takeSeed(author, seed) {
    const { identity } = author;
    const key = this.open.table.keys.get(identity);
    need(key, "it reveals a seed before its commit round has closed");
    need(this.seeds.get(identity)?.hex !== seed, "it repeats a note");
    this.orConvict(author, this.open.table.round, () => {
      const opened = commitment("seed", this.terms.id, identity, seed);
      need(opened === key.seedCommitment, "revealed another seed than they had committed to");
      this.seeds.set(identity, new Seed(this.terms.id, identity, seed));
    });
  }
  /**
   * The result of `check`, whose refusal convicts the author.
   * @template T
   * @param {Player} author
   * @param {number} round
   * @param {() => T} check
   */
  orConvict({ identity, runner }, round, check) {
    const result = attempt(check);
    if (!(result instanceof Refusal)) return result;
    need(!this.open.table.without.includes(runner), "it would convict somebody who has been dropped");
    need(!this.convictions.has(identity), "its author is already convicted");
    this.convictions.set(identity, { round, reason: result.message });
  }
  beginChapter() {
    const { table, replaced = this.open } = this.open;
    const [begun] = chaptersAt(table, this.dropNotes, (round) => this.chain[round]?.table.previous);
    if (begun) this.chain[table.round] = { ...begun, spoken: /* @__PURE__ */ new Map(), replaced };
  }
};

// core/crypto/sigma.js
var multiple = (P, \u03BB = 1n) => ({ \u03BB, P });
var term = (secrets, P, \u03BB = 1n) => ({ \u03BB, P, secrets: [secrets].flat() });
var equation = (left, terms) => ({ left, terms });
var Secrets = class {
  m = 0;
  one() {
    return this.m++;
  }
  /** @param {number} length */
  many(length) {
    return Array.from({ length }, () => this.one());
  }
};
var u16 = (n) => Uint8Array.of(n >> 8, n & 255);
function equationBytes({ left, terms }) {
  return concatBytes(
    u16(left.length),
    ...left.flatMap(({ \u03BB, P }) => [Fn.toBytes(\u03BB), pointBytes(P)]),
    ...terms.flatMap(({ \u03BB, P, secrets }) => [
      Fn.toBytes(\u03BB),
      pointBytes(P),
      u16(secrets.length),
      ...secrets.map(u16)
    ])
  );
}
function challenge({ binding, m, equations }, e, z) {
  const T = equations.map(
    ({ left, terms }) => sumMultiples([
      ...terms.map(({ \u03BB, P, secrets }) => multiple(P, \u03BB * secrets.reduce((s, j) => s + z[j], 0n))),
      ...left.map(({ \u03BB, P }) => multiple(P, -e * \u03BB))
    ])
  );
  return wide("challenge", binding, m, ...equations.map(equationBytes), runTogether(T)) % q;
}
function checkProof(statement, proof) {
  const [e, ...z] = readScalars(proof, 1 + statement.m);
  need(challenge(statement, e, z) === e, "the proof is false");
}

// core/crypto/shuffle.js
var rowsBytes = (rows) => runTogether(rows.flat().flatMap(({ A, B: B2 }) => [A, B2]));
function shuffleWeights(context, X, before, after, C) {
  const [N, W] = [before.length, before[0].length];
  const lists = [runTogether([X]), rowsBytes(before), rowsBytes(after), runTogether(C)];
  const binding = hash("shuffle", bind("shuffle", context), N, W, ...lists);
  return { binding, u: range(N).map((j) => wide("shuffle-weight", binding, j) % q) };
}
function linkWeights(binding, D) {
  const links = hash("shuffle-links", binding, runTogether(D));
  return D.map((_, i) => wide("shuffle-link-weight", links, i) % q);
}
function shuffleStatement(context, X, before, { rows: after, C, D }) {
  const [N, W] = [before.length, before[0].length];
  const { binding, u } = shuffleWeights(context, X, before, after, C);
  const v = linkWeights(binding, D);
  const H2 = Hrow.slice(0, N);
  const Dbefore = [H0, ...D];
  const secrets = new Secrets();
  const [a, b, c, g] = secrets.many(4);
  const t = secrets.many(W);
  const uPrime = secrets.many(N);
  const weighted = (weights, points) => points.map((P, j) => multiple(P, weights[j]));
  const permuted = (points) => points.map((P, i) => term(uPrime[i], P));
  const column = (rows, k, half) => rows.map((row) => row[k][half]);
  const product = u.reduce((total2, u_j) => Fn.mul(total2, u_j));
  const equations = [
    equation([multiple(sum(C).subtract(sum(H2)))], [term(a, G)]),
    equation([multiple(D[N - 1].subtract(H0.multiplyUnsafe(product)))], [term(b, G)]),
    equation(weighted(u, C), [term(c, G), ...permuted(H2)]),
    equation(weighted(v, D), [term(g, G), ...range(N).map((i) => term(uPrime[i], Dbefore[i], v[i]))]),
    ...range(W).flatMap((k) => [
      equation(weighted(u, column(before, k, "A")), [term(t[k], G), ...permuted(column(after, k, "A"))]),
      equation(weighted(u, column(before, k, "B")), [term(t[k], X), ...permuted(column(after, k, "B"))])
    ])
  ];
  return { binding, m: secrets.m, equations };
}

// core/log/openings.js
function openings(seeds, areAll) {
  return {
    knowledge: (author) => `openings ${seeds.get(author)?.hex} ${areAll}`,
    check(table, entry, act) {
      const seed = seeds.get(entry.author);
      if (!seed) return;
      const context = contextOf(entry);
      const seat = seatOf(table, entry.author);
      switch (act.tag) {
        case "commit":
          return need(G.multiplyUnsafe(seed.x).equals(act.X_i), "used a key that is not their seed's");
        case "shuffle": {
          const redone = seed.shuffle(context, table.X, table.rows);
          return need(
            equalBytes(rowsBytes(redone), rowsBytes(act.rows)),
            "did not shuffle as their seed says"
          );
        }
        case "shares": {
          const areTrue = act.owed.every(({ A }, i) => A.multiplyUnsafe(seed.x).equals(act.S[i]));
          return need(areTrue, "sent a share that was not made with their key");
        }
        case "flags": {
          const flagged = openFlags(table, context, seed, act.flags);
          return need(!areAll || flagged === handOf(table, seat, seed), "flagged other cards than they held");
        }
        case "move":
          if (areAll) checkClaims(table, seat, seed, act.claims);
      }
    }
  };
}
function handOf(table, seat, seed) {
  const { drawn, moved } = table.hands[seat];
  return seed.decrypt(drawn) ^ moved;
}
function checkClaims(table, seat, seed, claims) {
  const held = { hand: handOf(table, seat, seed), draw: seed.decrypt(table.lastDraws[seat].cards) };
  for (const { of, cards, equal, k } of claims) {
    need(size(held[of] & cards) === k === equal, "said something false of their cards");
  }
}
function openFlags(table, context, seed, flags) {
  const X = withTable(table.X);
  const flagged = cardsOf(table.game.inPlay).filter((c, i) => {
    const { A: U, B: V } = flags[i];
    const r = seed.scalar("flag-mask", ...context, c, 0);
    need(U.equals(G.multiplyUnsafe(r)), "did not mask a flag as their seed says");
    const flag = V.subtract(X.multiplyUnsafe(r));
    need(flag.is0() || flag.equals(G), "sent a flag that is neither 0 nor 1");
    return flag.equals(G);
  });
  return setOf(flagged);
}

// core/crypto/statements.js
var x = 0;
var ownsKey = (X_i) => equation([multiple(X_i)], [term(x, G)]);
var holds = ({ A, B: B2 }, cards, n) => equation([multiple(B2)], [term(x, A), ...cards.map((c, i) => term(n[i], M[c]))]);
function keyStatement(context, X_i) {
  return { binding: bind("key", context), m: 1, equations: [ownsKey(X_i)] };
}
function sharesStatement(context, X_i, A, S) {
  const shares = A.map((_, i) => equation([multiple(S[i])], [term(x, A[i])]));
  return { binding: bind("shares", context), m: 1, equations: [ownsKey(X_i), ...shares] };
}
function claimsStatement(context, X_i, sums, inPlay, claims, points) {
  const cards = cardsOf(inPlay);
  const unused = [...points];
  const secrets = new Secrets();
  secrets.one();
  const equations = [ownsKey(X_i)];
  for (
    const of of
    /** @type {const} */
    ["hand", "draw"]
  ) {
    const about = claims.filter((claim) => claim.of === of);
    if (of === "draw" && about.length === 0) continue;
    const n = secrets.many(cards.length);
    equations.push(holds(sums[of], cards, n));
    for (const claim of about) {
      const s = cardsOf(claim.cards).map((c) => n[cards.indexOf(c)]);
      const k = BigInt(claim.k);
      if (claim.equal) {
        equations.push(equation([multiple(G, k)], [term(s, G)]));
      } else {
        const [K] = unused.splice(0, 1);
        const [\u03C1, w, \u03C4] = secrets.many(3);
        equations.push(
          equation([multiple(K), multiple(G, k)], [term(s, G), term(\u03C1, H)]),
          equation([multiple(G)], [term(w, K), term(\u03C4, H)])
        );
      }
    }
  }
  return { binding: bind("claims", context), m: secrets.m, equations };
}
function flagsStatement(context, X_i, jointKey, hand, inPlay, flags) {
  const X = withTable(jointKey);
  const cards = cardsOf(inPlay);
  const secrets = new Secrets();
  secrets.one();
  const n = secrets.many(cards.length);
  const r = secrets.many(cards.length);
  const equations = [
    ownsKey(X_i),
    holds(hand, cards, n),
    ...flags.flatMap(({ A: U, B: V }, i) => [
      equation([multiple(U)], [term(r[i], G)]),
      equation([multiple(V)], [term(n[i], G), term(r[i], X)])
    ])
  ];
  return { binding: bind("flags", context), m: secrets.m, equations };
}

// core/log/proofs.js
var TO_PROVE = {
  commit: "that they know their key",
  shuffle: "that their shuffle kept the same cards",
  shares: "that their shares were made with their key",
  flags: "that their flags fit their hand",
  "ask-rank": "that their hand allows their ask",
  "ask-card": "that their hand allows their ask",
  foul: "that they lack the rank of their foul",
  forfeit: "that they held the card that they forfeited",
  answer: "that their answer was true",
  lay: "that they laid just what they had to",
  show: "that they showed just their cards of the half-suit"
};
var PROOFS = {
  knowledge: () => "proofs",
  check(table, entry, act, proof) {
    const statement = statementOf(table, entry, act);
    if (!statement) return need(proof.length === 0, "sent a proof where there was nothing to prove");
    const what = TO_PROVE[act.tag === "move" ? act.kind : act.tag];
    under(`failed to prove ${what}`, () => checkProof(statement, proof));
  }
};
function statementOf(table, entry, act) {
  const context = contextOf(entry);
  const seat = seatOf(table, entry.author);
  const hand = table.hands[seat].sum;
  const { inPlay } = table.game;
  switch (act.tag) {
    case "commit":
      return keyStatement(context, act.X_i);
    case "shuffle":
      return shuffleStatement(context, table.X, table.rows, act);
    case "shares": {
      const A = act.owed.map(({ A: A2 }) => A2);
      return sharesStatement(context, keyOf(table, entry.author).X_i, A, act.S);
    }
    case "flags":
      return flagsStatement(context, keyOf(table, entry.author).X_i, table.X, hand, inPlay, act.flags);
    case "move": {
      if (act.claims.length === 0) return void 0;
      const sums = { hand, draw: sumCiphertexts(table.lastDraws[seat].cards) };
      return claimsStatement(context, keyOf(table, entry.author).X_i, sums, inPlay, act.claims, act.K);
    }
  }
}

// core/log/passes.js
function auditRecord(bytes, onProgress) {
  const { terms, messages: messages2 } = readRecord(bytes, (fraction) => onProgress(0.15 * fraction));
  const log = new Log(terms, PROOFS);
  let unkept = "";
  for (const [i, message] of messages2.entries()) {
    onProgress(0.15 + 0.7 * i / messages2.length);
    const refusal = log.take(message);
    if (refusal) unkept ||= `No player would have kept message ${i + 1}: ${refusal.message}`;
  }
  const { table, spoken } = log.open;
  const isOpened = [...table.keys.keys()].every((identity) => log.seeds.has(identity));
  const opened = new Log(terms, openings(log.seeds, isOpened));
  for (const [i, message] of messages2.entries()) {
    onProgress(0.85 + 0.15 * i / messages2.length);
    if (opened.open.table.round > table.round) break;
    opened.take(message);
  }
  const convictions = new Map([...opened.convictions, ...log.convictions]);
  need(convictions.size > 0 || unkept === "", unkept);
  return {
    digest: digestOf(bytes),
    terms,
    table,
    chain: log.chain.map(({ table: table2, notes, replaced }) => ({ table: table2, notes, replaced: replaced?.table })),
    awaited: table.speakers.filter(({ identity }) => !spoken.has(identity)),
    entries: log.entries.map((entry) => {
      const { author, chapter, round, digest } = entry;
      return { author, chapter, round, digest, place: placeKey(entry) };
    }),
    dropNotes: log.dropNotes,
    stops: [...log.stops.values()],
    playedBy: log.playedBy,
    seeds: log.seeds,
    signers: log.signers,
    authors: new Set(messages2.map(({ author }) => author)),
    convictions,
    isOpened,
    checked: countChecks(messages2.length, log, opened, isOpened)
  };
}

// core/report/events.js
var DRAWS = ["deal", "draw", "redeal"];
function eventsOf({ chain, seeds }) {
  return chain.flatMap(
    ({ table }) => table.events.map((event) => {
      if (!DRAWS.includes(event.type)) return event;
      const { holder, cards } = table.lastDraws[event.seat];
      const opened = seeds.get(holder)?.decrypt(cards) ?? 0n;
      return size(opened) === cards.length ? { ...event, cards: cardNames(opened) } : event;
    })
  );
}

// core/report/handovers.js
function handoversOf({ playedBy, players }) {
  const humans = [...players.values()].filter(({ kind }) => kind !== "bot");
  return [...playedBy].sort((a, b) => a.round - b.round || a.serial - b.serial).flatMap(({ author, round, seat, to, name: name2 }) => {
    const [player, runner] = [players.get(seat), players.get(author)];
    if (!runner || player?.runner !== author) return [];
    const others = humans.filter(({ identity }) => identity !== seat);
    if (to === "other" && others.some((other) => looks(other.name) === looks(name2))) return [];
    return [{ round, player: player.name, to, name: name2 || null, run_by: runner.name }];
  });
}

// core/report/report.js
function reportOf({ record, events, isOver }, ruling) {
  const { terms, table, seeds, authors } = record;
  const { seating } = table;
  const players = playersOf(table);
  const seatsOf = (identities) => [...new Set(identities.map((id) => seatOf(table, id)))].sort((a, b) => a - b);
  const seatsWhere = (test, among) => seatsOf(among.filter(test).map(({ identity }) => identity));
  const runBy = (player) => isPerson(player) || !authors.has(player.runner) ? null : seating[seatOf(table, player.runner)].name;
  const known = new Map([...ruling.players, ...players.map((p) => (
    /** @type {const} */
    [p.identity, p]
  ))]);
  const convictions = new Map([...ruling.compared, ...record.convictions]);
  const culprits = [...known.values()].flatMap(({ identity, seat, name: name2 }) => {
    const conviction = convictions.get(identity);
    return conviction ? [{ seat, name: name2, ...conviction }] : [];
  });
  const verdict = verdictOf(culprits.length > 0, isOver, record.isOpened);
  const roster = players.slice(0, seating.length);
  const dropped = droppedPeople(terms.roster, record.dropNotes);
  const stopped = record.stops.map(({ author }) => known.get(author)?.runner ?? author);
  const awaited = holdsAll(dropped, stopped) ? seatsOf(record.awaited.map(({ identity }) => identity)) : [];
  const seeded = [...roster, ...table.substitutes.filter(({ identity }) => table.keys.has(identity))];
  return {
    verdict,
    culprits: culprits.sort((a, b) => a.seat - b.seat || byCodePoints(a.name, b.name)),
    id: terms.id,
    game: terms.game,
    rules: terms.rules,
    seats: seating.map(({ name: name2 }) => name2),
    fingerprints: seating.map(({ identity }) => fingerprint(identity)),
    kinds: seating.map(({ kind }) => kind),
    run_by: seating.map(runBy),
    words: table.words,
    events,
    scores: table.game.scores,
    winners: seatsOf(ruling.winners),
    basis: ruling.basis,
    quit: seatsOf(ruling.quit),
    dropped: seatsWhere(({ runner }) => dropped.includes(runner), roster),
    dropped_by: seatsOf(ruling.droppedBy),
    substitutes: table.substitutes.filter(({ identity }) => authors.has(identity)).map((substitute) => {
      const { seat, name: name2, identity, kind } = substitute;
      return { seat, name: name2, fingerprint: fingerprint(identity), kind, run_by: runBy(substitute) };
    }),
    handovers: handoversOf(ruling),
    unopened: seatsWhere(({ identity }) => !seeds.has(identity), seeded),
    unsigned: seatsWhere(({ identity }) => !authors.has(identity), roster),
    ...verdict === "incomplete" ? { awaited } : {},
    checked: record.checked,
    superseded: verdict === "incomplete" && ruling.last.step.kind === "over"
  };
}
function verdictOf(convicts, isOver, isOpened) {
  if (convicts) return "cheated";
  if (!isOver) return "incomplete";
  return isOpened ? "opened" : "proved";
}

// core/ruling/tree.js
function growTree(records, pooled) {
  const nodes = /* @__PURE__ */ new Map();
  const add = (parent, table, notes) => {
    const key = placeKey(table);
    const known = nodes.get(key);
    if (known) return known;
    const node = { key, table, notes, parent, children: [] };
    nodes.set(key, node);
    parent?.children.push(node);
    return node;
  };
  for (const { chain } of records) {
    let last = null;
    for (const { table, notes, replaced } of chain) {
      if (replaced) last = add(last, replaced, []);
      last = add(last, table, notes);
    }
  }
  const places = [...nodes.values()].filter((node) => !isDrop(node));
  const byPrevious = new Map(places.map((node) => [node.table.previous, node]));
  for (const node of new Set(pooled.flatMap(({ previous }) => byPrevious.get(previous) ?? []))) {
    const previous = new Map(pathTo(node).map(({ table }) => [table.round, table.previous]));
    const chapters = chaptersAt(node.table, pooled, (round) => previous.get(round));
    for (const { table, notes } of chapters) add(node, table, notes);
  }
  const all = [...nodes.values()];
  return { root: all[0], nodes, drops: all.filter(isDrop) };
}
var isDrop = ({ notes }) => notes.length > 0;
function pathTo(node) {
  const path = [];
  for (let above = (
    /** @type {Node | null} */
    node
  ); above; above = above.parent) path.push(above);
  return path.reverse();
}
function subtree(node) {
  const nodes = [node];
  for (const { children } of nodes) nodes.push(...children);
  return nodes;
}
var signersOf = ({ table }) => table.terms.people.filter((person) => !table.without.includes(person));
function standingDrops({ drops }, stops) {
  const olderQuits = stops.filter(({ reason, place }) => reason === "quit" && place === null);
  const outnumbered = drops.filter((drop) => {
    const { notes, table } = drop;
    const above = new Set(
      pathTo(drop).slice(0, -1).map(({ key }) => key)
    );
    const carried = notes.flatMap(({ quits: quits2 }) => quits2).filter(({ place }) => place === null || above.has(place));
    const quits = notes.every(({ isOlder }) => isOlder) ? olderQuits : carried;
    const expelled = table.without.filter((person) => !quits.some(({ author }) => author === person));
    return signersOf(drop).length <= expelled.length;
  });
  const fallen = new Set(outnumbered.flatMap(subtree));
  return { standing: drops.filter((drop) => !fallen.has(drop)), fallen };
}

// core/ruling/chain.js
function chainThatCounts(tree, fallen, evidence) {
  const { root, drops } = tree;
  const overruled = drops.filter((drop) => isOverruled(drop, tree, fallen, evidence));
  const cut = /* @__PURE__ */ new Set([...fallen, ...overruled.flatMap(subtree)]);
  const left = drops.filter((drop) => !cut.has(drop));
  const largest = left.filter(
    (drop) => !left.some((other) => properlyContains(other.table.without, drop.table.without))
  );
  if (new Set(largest.map(({ table }) => table.without.join())).size > 1) {
    const [first, ...others] = largest.map(pathTo);
    return first.filter((node, depth) => others.every((path) => path[depth] === node));
  }
  const paths = largest.length > 0 ? largest.flatMap((drop) => [...pathTo(drop), ...subtree(drop)]) : subtree(root);
  const kept = new Set(paths.filter((node) => !cut.has(node)));
  const vouchers = vouchersByPlace(evidence);
  const chain = [root];
  for (const { children } of chain) {
    const branches = children.filter((child) => kept.has(child));
    const taken = branches.length > 1 ? vouchedFor(branches, kept, vouchers) : branches;
    if (taken.length === 1) chain.push(taken[0]);
  }
  return chain;
}
function isOverruled(drop, { nodes }, fallen, { stops, cheats }) {
  const signers2 = signersOf(drop);
  if (signers2.every((person) => cheats.includes(person))) return true;
  const overs = stops.filter(({ reason }) => reason === "over");
  const places = new Set(overs.flatMap(({ place }) => nodes.get(String(place)) ?? []));
  return [...places].some(
    (ending) => ending.table.step.kind === "over" && !fallen.has(ending) && !pathTo(ending).includes(drop) && signers2.every((person) => overs.some(({ author, place }) => author === person && place === ending.key))
  );
}
function vouchersByPlace({ entries, stops, players, cheats }) {
  const vouchers = /* @__PURE__ */ new Map();
  for (const { author, place } of [...entries, ...stops]) {
    const runner = String(players.get(author)?.runner);
    if (!cheats.includes(runner)) vouchers.set(place, (vouchers.get(place) ?? /* @__PURE__ */ new Set()).add(runner));
  }
  return vouchers;
}
function vouchedFor(branches, kept, vouchers) {
  const people = branches.map((branch) => {
    const places = subtree(branch).filter((node) => kept.has(node));
    return new Set(places.flatMap(({ key }) => [...vouchers.get(key) ?? []]));
  });
  const isOfOneMind = (person) => people.filter((set) => set.has(person)).length === 1;
  return branches.filter((_, i) => [...people[i]].some(isOfOneMind));
}

// core/ruling/comparing.js
var Comparison = class {
  /** @type {Map<string, import("../log/log.js").Conviction>} */
  convictions = /* @__PURE__ */ new Map();
  /**
   * Whether `check` convicts the author.
   * @type {(author: string, round: number, check: () => void) => boolean}
   */
  convicts(author, round, check) {
    const result = attempt(check);
    if (!(result instanceof Refusal)) return false;
    const earliest = this.convictions.get(author)?.round ?? Infinity;
    if (round < earliest) this.convictions.set(author, { round, reason: result.message });
    return true;
  }
  /** @param {Entries} entries */
  compareEntries(entries) {
    const slots = /* @__PURE__ */ new Set();
    for (const { author, chapter, round } of entries) {
      const slot = `${chapter} ${round} ${author}`;
      this.convicts(
        author,
        round,
        () => need(!slots.has(slot), "signed two different entries for one round")
      );
      slots.add(slot);
    }
  }
  /**
   * The notes of those authors who have no two that rule each other out.
   * @param {DropNote[]} notes
   */
  compareNotes(notes) {
    return [...new Set(notes.map(({ author }) => author))].flatMap((author) => {
      const own = notes.filter((note) => note.author === author);
      const conflicting = own.filter((note) => own.some((other) => ruleEachOtherOut(note, other)));
      const round = Math.min(...conflicting.map((note) => note.round));
      const check = () => need(conflicting.length === 0, "signed two drop notes that rule each other out");
      return this.convicts(author, round, check) ? [] : own;
    });
  }
  /**
   * @param {Entries} entries
   * @param {import("./tree.js").Tree} tree
   * @param {import("./tree.js").Node[]} standing
   */
  findPlayingOn(entries, { root, drops }, standing) {
    const sets = new Map([root, ...drops].map(({ table }) => [table.chapter, table.without]));
    const notes = standing.flatMap((drop) => drop.notes);
    for (const { author, chapter, round } of entries) {
      const set = sets.get(chapter) ?? root.table.terms.people;
      const earlier = notes.filter((note) => note.author === author && note.round < round);
      const keptTo = earlier.every((note) => holdsAll(set, note.set));
      this.convicts(
        author,
        round,
        () => need(keptTo, "played on with somebody whom they had signed to drop")
      );
    }
  }
};

// core/ruling/winners.js
function whoWon(chain, evidence) {
  const tables2 = chain.map(({ table }) => table);
  const end = tables2.length - 1;
  const last = tables2[end];
  const cheats = evidence.cheats.filter((person) => !last.without.includes(person));
  const byTheRules = last.step.kind === "over" ? last.game.winners() : [];
  const decidedAt = tables2.findIndex((table) => decidedSides(table).length > 0);
  const [earnedAt, ahead] = decidedAt < 0 ? [end, byTheRules] : [decidedAt, decidedSides(tables2[decidedAt])];
  const earned = ahead.filter((side) => !cost(cheats, side, last)).flat();
  const forfeit = forfeitAt(chain, earned.length > 0 ? earnedAt - 1 : end, cheats, evidence);
  const isForfeit = forfeit !== void 0 && forfeit.join() !== earned.join();
  const ifEarned = ahead.join() === byTheRules.join() ? "played" : "decided";
  const seats = (isForfeit ? forfeit : earned).filter((seat) => {
    const { identity, runner } = playerIn(last, seat);
    return !evidence.convicted.has(identity) && evidence.signers.has(runner);
  });
  if (seats.length === 0) return { seats, basis: null };
  return { seats, basis: isForfeit ? "forfeit" : ifEarned };
}
function decidedSides({ game }) {
  const sides = game.sides();
  const left = game.leftToScore();
  const score = ([seat]) => game.scores[seat];
  return sides.filter((side) => sides.every((other) => other === side || score(side) > score(other) + left));
}
var runAll = (people, side, table) => side.every((seat) => people.includes(playerIn(table, seat).runner));
var cost = (people, side, table) => side.some((seat) => people.includes(playerIn(table, seat).identity)) || runAll(people, side, table);
function forfeitAt(chain, at, cheats, evidence) {
  const { table } = chain[at];
  if (table.terms.game === "fish" && table.words.length === 0) return void 0;
  const soleSide = (quitters2) => {
    const gone = [...table.without, ...quitters2];
    const offenders = canGoOnWithout(table, gone) ? cheats : [...cheats, ...quitters2];
    const left = table.game.sides().filter((side2) => !cost(offenders, side2, table) && !runAll([...cheats, ...gone], side2, table));
    return left.length === 1 ? left[0] : void 0;
  };
  const quits = quitsAlong(chain, evidence).filter(({ author }) => !table.without.includes(author));
  const quitters = quits.filter(({ isVoid, depth }) => !isVoid && depth <= at).map(({ author }) => author);
  const doubtful = quits.filter(({ isVoid }) => isVoid).map(({ author }) => author);
  const side = soleSide(quitters);
  return soleSide([...quitters, ...doubtful]) ? side : void 0;
}
function quitsAlong(chain, { quits, entries }) {
  const depths = new Map(chain.map(({ key }, depth) => [key, depth]));
  const lastEntries = /* @__PURE__ */ new Map();
  for (const { author, place } of entries) {
    lastEntries.set(author, Math.max(lastEntries.get(author) ?? -1, depths.get(place) ?? -1));
  }
  return quits.map(({ author, place }) => {
    const depth = depths.get(place) ?? -1;
    return { author, depth, isVoid: !chain[depth]?.table.game.isDealt || lastEntries.get(author) > depth };
  });
}

// core/ruling/ruling.js
var distinct = (messages2) => [...new Map(messages2.map((message) => [message.digest, message])).values()];
function rule(unordered) {
  const records = [...unordered].sort((a, b) => a.digest < b.digest ? -1 : 1);
  const { people } = records[0].terms;
  const entries = distinct(records.flatMap((record) => record.entries));
  const notes = distinct(records.flatMap((record) => record.dropNotes));
  const stops = [...records.flatMap((record) => record.stops), ...notes.flatMap(({ quits }) => quits)];
  const comparison = new Comparison();
  comparison.compareEntries(entries);
  const tree = growTree(records, comparison.compareNotes(notes));
  const { standing, fallen } = standingDrops(tree, stops);
  comparison.findPlayingOn(entries, tree, standing);
  const everybody = records.flatMap(({ table: table2 }) => playersOf(table2));
  const convicted = new Set([comparison, ...records].flatMap(({ convictions }) => [...convictions.keys()]));
  const evidence = {
    entries,
    stops,
    quits: stops.filter(({ author, reason }) => reason === "quit" && people.includes(author)),
    players: new Map(everybody.map((player) => [player.identity, player])),
    signers: /* @__PURE__ */ new Set([
      ...records.flatMap(({ signers: signers2 }) => [...signers2]),
      ...stops.map(({ author }) => author)
    ]),
    convicted,
    cheats: everybody.filter(({ identity }) => convicted.has(identity)).map(({ runner }) => runner)
  };
  const chain = chainThatCounts(tree, fallen, evidence);
  const { table } = chain[chain.length - 1];
  const { seats, basis } = whoWon(chain, evidence);
  const places = new Set(chain.map(({ key }) => key));
  return {
    last: table,
    // Records may number the seats differently, so a seat goes by its first player.
    winners: seats.map((seat) => table.seating[seat].identity),
    basis,
    quit: evidence.quits.filter(({ place }) => place === null || places.has(place)).map(({ author }) => author),
    droppedBy: tree.drops.flatMap(signersOf),
    compared: comparison.convictions,
    players: evidence.players,
    playedBy: distinct(records.flatMap((record) => record.playedBy))
  };
}

// core/audit.js
function examine(bytes, onProgress = () => {
}) {
  const record = attempt(() => auditRecord(bytes, onProgress));
  onProgress(1);
  if (record instanceof Refusal)
    return { verdict: "damaged", reason: `${record.message}.`, superseded: false };
  return { record, events: eventsOf(record), isOver: rule([record]).last.step.kind === "over" };
}
function reports(findings) {
  const records = findings.flatMap((finding) => "record" in finding ? [finding.record] : []);
  const rulings = /* @__PURE__ */ new Map();
  return findings.map((finding) => {
    if (!("record" in finding)) return { ...finding };
    const { id } = finding.record.terms;
    const ruling = rulings.get(id) ?? rule(records.filter(({ terms }) => terms.id === id));
    rulings.set(id, ruling);
    return JSON.parse(JSON.stringify(reportOf(finding, ruling)));
  });
}

// shell/text.js
var harmless = (text) => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD");

// shell/collection.js
var MOST_RECORDS = 1e3;
var MOST_BYTES = 2 * 1024 ** 3;
var MOST_FILES = 2e4;
var ZIP_INDEX_BYTES = 8 * 1024 ** 2;
var HEAD_BYTES = 64;
var TooMuch = class extends Error {
};
var Collection = class {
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
  async reading(name2, work) {
    try {
      await work();
    } catch (error) {
      if (error instanceof TooMuch) throw error;
      this.faults.push(harmless(`Can't read ${name2}: ${error instanceof Error ? error.message : error}.`));
    }
  }
  /**
   * @param {string} name
   * @param {() => Promise<void>} search
   */
  async expectingRecords(name2, search2) {
    const found = () => this.records.length + this.faults.length;
    const before = found();
    await this.reading(name2, search2);
    if (found() === before) this.faults.push(harmless(`There are no records in ${name2}.`));
  }
  /**
   * A file that somebody has picked is a zip, or else is meant as a record, whatever it is called.
   * @param {string} name
   * @param {Sliceable} blob
   */
  async addChosen(name2, blob) {
    await this.expectingRecords(name2, async () => {
      const source = blobSource(name2, blob);
      const start = String.fromCharCode(...await source.head(4));
      if (start === "PK" || start === "PK") await this.#addZip(name2, blob);
      else this.#add(source);
    });
  }
  /**
   * A file in a folder, which may be anything.
   * @param {string} name
   * @param {() => Promise<Sliceable>} open
   */
  async addFound(name2, open3) {
    if (isPassedOver(name2)) return;
    await this.reading(name2, async () => {
      const blob = await open3();
      if (/\.zip$/i.test(name2)) await this.#addZip(name2, blob);
      else await this.#addIfRecord(blobSource(name2, blob));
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
  async #addZip(name2, blob) {
    const { entries } = await unzipRaw(zipReader(blob)).catch(() => {
      throw new Error("it is a damaged zip");
    });
    this.countFiles(entries.length);
    for (const entry of entries.sort((a, b) => a.name < b.name ? -1 : 1)) {
      const inner = entry.name.replaceAll("\\", "/");
      if (entry.isDirectory || isPassedOver(inner)) continue;
      const source = zipSource(`${name2}/${harmless(inner).slice(-300)}`, entry);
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
    if (/\.p2pfish$/i.test(source.name) || await source.head(HEAD_BYTES).then(beginsAsRecord, () => false))
      this.#add(source);
  }
  /** @param {Source} source */
  #add(source) {
    const size2 = Math.min(source.size, MAX_RECORD_BYTES + 1);
    this.records.push({ ...source, size: size2 });
    this.bytes += size2;
    if (this.records.length > MOST_RECORDS || this.bytes > MOST_BYTES)
      throw new TooMuch(`One audit takes at most ${MOST_RECORDS} records and 2 GiB. Give fewer at a time.`);
  }
};
var zipReader = (blob) => ({
  getLength: async () => blob.size,
  async read(offset, length) {
    if (length > ZIP_INDEX_BYTES) throw new RangeError("the index is too large");
    return new Uint8Array(await blob.slice(offset, offset + length).arrayBuffer());
  }
});
var isPassedOver = (path) => /(^|[/\\])(__macosx[/\\]|\._[^/\\]*$)|\.(json|journal|new)$/i.test(path);
var blobSource = (name2, blob) => ({
  name: name2,
  size: blob.size,
  head: async (most) => new Uint8Array(await blob.slice(0, most).arrayBuffer())
});
var zipSource = (name2, entry) => ({
  name: name2,
  size: entry.size,
  async head(most) {
    const reader = (await entry.stream({ chunkSize: Math.max(most, 1) })).getReader();
    const { value } = await reader.read();
    await reader.cancel();
    return value ?? new Uint8Array();
  }
});

// shell/session.js
var Session = class {
  collection = new Collection();
  /** @type {{ file: string, finding: ReturnType<typeof examine> }[]} */
  #examined = [];
  #taken = 0;
  /**
   * Examines the records that were added since the last call, and reports on all of them.
   * @param {(fraction: number) => void} onProgress
   * @returns {Promise<FileReport[]>}
   */
  async audit(onProgress = () => {
  }) {
    const fresh = this.collection.records.slice(this.#taken);
    this.#taken += fresh.length;
    const total2 = fresh.reduce((sum2, { size: size2 }) => sum2 + size2, 1);
    let done = 0;
    for (const { name: name2, size: size2, head } of fresh) {
      let bytes;
      await this.collection.reading(name2, async () => {
        bytes = await head(size2);
      });
      if (bytes) {
        const finding = examine(bytes, (fraction) => onProgress((done + fraction * size2) / total2));
        this.#examined.push({ file: name2, finding });
      }
      done += size2;
    }
    const found = reports(this.#examined.map(({ finding }) => finding));
    return found.map((report, i) => ({ file: this.#examined[i].file, ...report }));
  }
};

// shell/command.js
var USAGE = `Usage: node verifier.mjs PATH...

Checks p2pfish records, and prints a line of JSON for each. A PATH is a record, a folder or a zip.
Exit status: 0 sound, 3 cheated, 4 incomplete, 5 damaged, 1 a file can't be read, 2 wrong usage.`;
var STATUSES = { cheated: 3, damaged: 5, incomplete: 4 };
function inPlainWords(error) {
  return Promise.reject(new Error(getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message));
}
async function open2(path) {
  if (!(await stat(path).catch(inPlainWords)).isFile()) throw new Error("it is not an ordinary file");
  return openAsBlob(path);
}
async function search(collection, folder) {
  const entries = await readdir(folder, { withFileTypes: true }).catch(inPlainWords);
  collection.countFiles(entries.length);
  entries.sort((a, b) => a.name < b.name ? -1 : 1);
  for (const { name: name2 } of entries.filter((entry) => !entry.isDirectory())) {
    const path = join(folder, name2);
    await collection.addFound(path, () => open2(path));
  }
  for (const { name: name2 } of entries.filter((entry) => entry.isDirectory()))
    await collection.reading(join(folder, name2), () => search(collection, join(folder, name2)));
}
async function run(paths) {
  const session = new Session();
  const { collection } = session;
  for (const path of paths)
    await collection.expectingRecords(path, async () => {
      if ((await stat(path).catch(inPlainWords)).isDirectory()) await search(collection, path);
      else await collection.addChosen(path, await open2(path));
    });
  const found = await session.audit();
  for (const { superseded: _, ...fields2 } of found) console.log(asciiJson(fields2));
  for (const fault of collection.faults) console.error(fault);
  const verdicts = new Set(found.flatMap((report) => report.superseded ? [] : [`${report.verdict}`]));
  const worst = Object.entries(STATUSES).find(([verdict]) => verdicts.has(verdict));
  return worst?.[1] ?? (collection.faults.length ? 1 : 0);
}
var asciiJson = (value) => JSON.stringify(value).replace(
  /[^ -~]/g,
  (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`
);
async function main(words) {
  if (words.includes("--help") || words.includes("-h")) {
    console.log(USAGE);
    return 0;
  }
  const option = words.find((word) => word.startsWith("--"));
  if (option || !words.length) {
    console.error(option ? `There is no option ${harmless(option)}.

${USAGE}` : USAGE);
    return 2;
  }
  try {
    return await run(words);
  } catch (error) {
    if (!(error instanceof TooMuch)) throw error;
    console.error(error.message);
    return 1;
  }
}
process.stdout.on("error", () => process.exit(1));
process.exitCode = await main(process.argv.slice(2));
