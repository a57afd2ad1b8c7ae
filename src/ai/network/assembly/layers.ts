// The shape of this instance's network, and what both passes over it share.
import { INPUTS_ADDRESS, SLOTS_ADDRESS } from "../memory";

export const VECTOR = 16;
/** The second layer reads the first in 4-byte lanes (a float, or two integers), 64 to a mask. */
export const MASK_BYTES = 64 * 4;

/** The bytes in a slot, and in a row of the first layer. */
export let rowBytes: i32 = 0;
export let secondUnits: i32 = 0;
export let fractionBits: i32 = 0;
// Byte addresses.
export let secondLayer: i32 = 0;
export let secondBias: i32 = 0;
export let outputLayer: i32 = 0;
export let outputBias: i32 = 0;
export let firstLayer: i32 = 0;

export function configure(
  row: i32,
  units: i32,
  bits: i32,
  secondLayerAt: i32,
  secondBiasAt: i32,
  outputLayerAt: i32,
  outputBiasAt: i32,
  firstLayerAt: i32,
): void {
  rowBytes = row;
  secondUnits = units;
  fractionBits = bits;
  secondLayer = secondLayerAt;
  secondBias = secondBiasAt;
  outputLayer = outputLayerAt;
  outputBias = outputBiasAt;
  firstLayer = firstLayerAt;
}

export function slotAt(slot: i32): i32 {
  return SLOTS_ADDRESS + slot * rowBytes;
}

export function inputAt(index: i32): i32 {
  return load<i32>(index << 2, INPUTS_ADDRESS);
}

export function addProduct<T>(total: v128, lane: v128, weights: v128): v128 {
  if (isFloat<T>()) return f32x4.add(total, f32x4.mul(lane, weights));
  return i32x4.add(total, i32x4.dot_i16x8_s(lane, weights));
}

export function across<T>(lanes: v128): T {
  const halves = v128.add<T>(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return v128.extract_lane<T>(v128.add<T>(halves, i32x4.shuffle(halves, halves, 1, 0, 3, 2)), 0);
}

/** Rectifies up to 64 lanes in place, and returns a bit for each that is not zero. Most are, and can be skipped. */
export function rectify<T>(address: i32, bytesLeft: i32): u64 {
  const zero = i32x4.splat(0);
  const bytes = min(bytesLeft, MASK_BYTES);
  let active: u64 = 0;
  for (let offset = 0; offset < bytes; offset += 4 * VECTOR) {
    const at = address + offset;
    // A negative float is a negative integer too.
    const r0 = v128.max<T>(v128.load(at, 0), zero);
    const r1 = v128.max<T>(v128.load(at, 16), zero);
    const r2 = v128.max<T>(v128.load(at, 32), zero);
    const r3 = v128.max<T>(v128.load(at, 48), zero);
    v128.store(at, r0, 0);
    v128.store(at, r1, 16);
    v128.store(at, r2, 32);
    v128.store(at, r3, 48);
    const lanes = i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(r0, r1), i16x8.narrow_i32x4_s(r2, r3));
    active |= (<u64>i8x16.bitmask(i8x16.gt_s(lanes, zero))) << (offset >> 2);
  }
  return active;
}
