// Weights as text. Most are small, so each 16-bit integer takes only the characters that it needs: some from the upper
// range, least significant first, and a last from the lower. That is a third less than base 64.
import type { Weights } from "../../core/weights.js";

const LOWER = 35;
const LOWER_DIGITS = 57;
/** After the backslash. */
const UPPER = 93;
const UPPER_DIGITS = 34;

export function pack(data: Uint8Array): string {
  const integers = new Int16Array(Math.ceil(data.length / 2));
  new Uint8Array(integers.buffer).set(data);
  let packed = "";
  for (const integer of integers) {
    // The sign goes into the lowest bit.
    let rest = (integer << 1) ^ (integer >> 31);
    for (; rest >= LOWER_DIGITS; rest = Math.floor(rest / UPPER_DIGITS))
      packed += String.fromCharCode(UPPER + (rest % UPPER_DIGITS));
    packed += String.fromCharCode(LOWER + rest);
  }
  return packed;
}

export function unpack(header: Weights["header"], length: number, packed: string): Weights {
  const integers = new Int16Array(Math.ceil(length / 2));
  for (let from = 0, to = 0; from < packed.length; to++) {
    let bits = 0;
    let unit = 1;
    let code = packed.charCodeAt(from++);
    for (; code >= UPPER; unit *= UPPER_DIGITS, code = packed.charCodeAt(from++))
      bits += unit * (code - UPPER);
    bits += unit * (code - LOWER);
    integers[to] = (bits >> 1) ^ -(bits & 1);
  }
  return { header, data: new Uint8Array(integers.buffer, 0, length) };
}
