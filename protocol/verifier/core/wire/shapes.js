// @ts-check
// The pieces from which the forms of messages are written down. A shape reads one value, or refuses.
import { bytesToHex } from "@noble/hashes/utils.js";
import { need } from "../refusal.js";
import { Reader } from "./reader.js";

/**
 * @template T
 * @typedef {(reader: Reader) => T} Shape
 */
/** @typedef {Record<string, Shape<unknown>>} Form an array's fields, in order */
/**
 * @template {Form} F
 * @typedef {{ [K in keyof F]: ReturnType<F[K]> }} Fields
 */
/** @typedef {string} Hex 32 bytes in hexadecimal, so that they can be compared and be a key */

/**
 * @template T
 * @param {Shape<T>} shape
 * @param {Uint8Array} bytes
 */
export function decode(shape, bytes) {
  const reader = new Reader(bytes);
  const value = shape(reader);
  reader.end();
  return value;
}

/** @type {Shape<bigint>} */
export const integer = (reader) => reader.integer();
/** @type {Shape<string>} */
export const str = (reader) => reader.str();
/** @type {Shape<Uint8Array>} */
export const bin = (reader) => reader.bin();

/** @type {Shape<number>} */
export const u32 = (reader) => {
  const n = reader.integer();
  need(n < 2n ** 32n, "a number is too large");
  return Number(n);
};

/** @type {Shape<Hex>} */
export const b32 = (reader) => {
  const bytes = reader.bin();
  need(bytes.length === 32, "32 bytes were expected");
  return bytesToHex(bytes);
};

/**
 * @template {string} T
 * @param {T[]} words
 * @returns {Shape<T>}
 */
export function oneOf(...words) {
  return (reader) => {
    const word = /** @type {T} */ (reader.str());
    need(words.includes(word), `one of ${words.join(", ")} was expected`);
    return word;
  };
}

/**
 * @template T
 * @param {Shape<T>} item
 * @returns {Shape<T[]>}
 */
export function list(item) {
  return (reader) => Array.from({ length: reader.array() }, () => item(reader));
}

/**
 * @template {Form} F
 * @param {F} form
 * @returns {Shape<Fields<F>>}
 */
export function fields(form) {
  return (reader) => /** @type {Fields<F>} */ (readFields(reader, form, reader.array()));
}

/**
 * An array whose first item says which form the rest has.
 * @template {Record<string, Form>} V
 * @param {V} forms
 * @returns {Shape<{ [T in keyof V]: { tag: T } & Fields<V[T]> }[keyof V]>}
 */
export function tagged(forms) {
  const tags = oneOf(...Object.keys(forms));
  return (reader) => {
    const length = reader.array();
    const tag = tags(reader);
    return /** @type {any} */ ({ tag, ...readFields(reader, forms[tag], length - 1) });
  };
}

/**
 * @param {Reader} reader
 * @param {Form} form
 * @param {number} length
 */
function readFields(reader, form, length) {
  const shapes = Object.entries(form);
  need(length === shapes.length, "an array has the wrong number of fields");
  return Object.fromEntries(shapes.map(([field, shape]) => [field, shape(reader)]));
}
