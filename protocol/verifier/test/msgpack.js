// Writes msgpack in its shortest form. `raw` lets a liar put in bytes of their own.

export const raw = (...bytes) => ({ raw: Buffer.from(bytes) });

function head(n, zero, short, long, widths) {
  if (n < short) return Buffer.of(zero + Number(n));
  const form = widths.findIndex((width) => n < 256 ** width);
  return Buffer.from((long + form).toString(16) + n.toString(16).padStart(2 * widths[form], "0"), "hex");
}

export function pack(value) {
  if (typeof value === "boolean") return Buffer.of(value ? 0xc3 : 0xc2);
  if (typeof value === "number" || typeof value === "bigint") return head(value, 0, 128, 0xcc, [1, 2, 4, 8]);
  if (typeof value === "string") {
    return Buffer.concat([head(Buffer.byteLength(value), 0xa0, 32, 0xd9, [1, 2, 4]), Buffer.from(value)]);
  }
  if (value instanceof Uint8Array) return Buffer.concat([head(value.length, 0, 0, 0xc4, [1, 2, 4]), value]);
  if (Array.isArray(value))
    return Buffer.concat([head(value.length, 0x90, 16, 0xdc, [2, 4]), ...value.map(pack)]);
  return value.raw;
}
