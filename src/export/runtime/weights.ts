import type { Weights } from "../../core/weights.js";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** `packed` is the data in base 64, which the language alone cannot decode. */
export function unpack(header: Weights["header"], length: number, packed: string): Weights {
  const bitsOf = new Uint8Array(128);
  for (let digit = 0; digit < DIGITS.length; digit++) bitsOf[DIGITS.charCodeAt(digit)] = digit;
  const data = new Uint8Array(length);
  for (let from = 0, to = 0; to < length; from += 4, to += 3) {
    const bits =
      (bitsOf[packed.charCodeAt(from)] << 18) |
      (bitsOf[packed.charCodeAt(from + 1)] << 12) |
      (bitsOf[packed.charCodeAt(from + 2)] << 6) |
      bitsOf[packed.charCodeAt(from + 3)];
    data[to] = bits >> 16;
    data[to + 1] = bits >> 8;
    data[to + 2] = bits;
  }
  return { header, data };
}
