// The value network in WebAssembly SIMD: 16-bit integers for play, and floats for training. plain-kernel.ts gives
// the same integers without it. Loops are unrolled by eight vectors, which is what stays in registers.
import {
  FIRST_LAYER,
  FIRST_UNITS,
  FRACTION_BITS,
  INPUTS_ADDRESS,
  OUTPUT_BIAS,
  OUTPUT_LAYER,
  SECOND_BIAS,
  SECOND_LAYER,
  SECOND_SUMS_ADDRESS,
  SECOND_UNITS,
  SLOTS_ADDRESS,
  WEIGHTS_ADDRESS,
  WORK_SLOT,
  ZERO_SLOT,
} from "../shape";

const VECTOR = 16;
const BLOCK = 8 * VECTOR;
/** The second layer reads the first in 4-byte lanes (a float, or two integers), 64 to a mask. */
const MASK_BYTES = 64 * 4;

function slotAt<T>(slot: i32): i32 {
  return SLOTS_ADDRESS + slot * FIRST_UNITS * <i32>sizeof<T>();
}

function weightAt<T>(place: i32): i32 {
  return WEIGHTS_ADDRESS + place * <i32>sizeof<T>();
}

function inputAt(index: i32): i32 {
  return load<i32>(index << 2, INPUTS_ADDRESS);
}

/** Slot `to` becomes slot `from` plus the listed inputs' rows. An input listed as `~input` is taken away. */
function sum<T>(to: i32, from: i32, count: i32): void {
  for (let offset = 0; offset < FIRST_UNITS * <i32>sizeof<T>(); offset += BLOCK) {
    const source = slotAt<T>(from) + offset;
    let s0 = v128.load(source, 0);
    let s1 = v128.load(source, 16);
    let s2 = v128.load(source, 32);
    let s3 = v128.load(source, 48);
    let s4 = v128.load(source, 64);
    let s5 = v128.load(source, 80);
    let s6 = v128.load(source, 96);
    let s7 = v128.load(source, 112);
    for (let index = 0; index < count; index++) {
      const input = inputAt(index);
      const row = weightAt<T>(FIRST_LAYER + (input ^ (input >> 31)) * FIRST_UNITS) + offset;
      if (input >= 0) {
        s0 = v128.add<T>(s0, v128.load(row, 0));
        s1 = v128.add<T>(s1, v128.load(row, 16));
        s2 = v128.add<T>(s2, v128.load(row, 32));
        s3 = v128.add<T>(s3, v128.load(row, 48));
        s4 = v128.add<T>(s4, v128.load(row, 64));
        s5 = v128.add<T>(s5, v128.load(row, 80));
        s6 = v128.add<T>(s6, v128.load(row, 96));
        s7 = v128.add<T>(s7, v128.load(row, 112));
      } else {
        s0 = v128.sub<T>(s0, v128.load(row, 0));
        s1 = v128.sub<T>(s1, v128.load(row, 16));
        s2 = v128.sub<T>(s2, v128.load(row, 32));
        s3 = v128.sub<T>(s3, v128.load(row, 48));
        s4 = v128.sub<T>(s4, v128.load(row, 64));
        s5 = v128.sub<T>(s5, v128.load(row, 80));
        s6 = v128.sub<T>(s6, v128.load(row, 96));
        s7 = v128.sub<T>(s7, v128.load(row, 112));
      }
    }
    const target = slotAt<T>(to) + offset;
    v128.store(target, s0, 0);
    v128.store(target, s1, 16);
    v128.store(target, s2, 32);
    v128.store(target, s3, 48);
    v128.store(target, s4, 64);
    v128.store(target, s5, 80);
    v128.store(target, s6, 96);
    v128.store(target, s7, 112);
  }
}

/** Rectifies 64 lanes in place, and returns a bit for each that is not zero. Most are, and can be skipped. */
function rectify<T>(address: i32): u64 {
  const zero = i32x4.splat(0);
  let active: u64 = 0;
  for (let offset = 0; offset < MASK_BYTES; offset += 4 * VECTOR) {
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

function addProduct<T>(total: v128, lane: v128, weights: v128): v128 {
  if (isFloat<T>()) return f32x4.add(total, f32x4.mul(lane, weights));
  return i32x4.add(total, i32x4.dot_i16x8_s(lane, weights));
}

/** From the work slot to the second layer's sums, without their bias. */
function secondLayer<T>(): void {
  const first = slotAt<T>(WORK_SLOT);
  let s0 = i32x4.splat(0);
  let s1 = i32x4.splat(0);
  let s2 = i32x4.splat(0);
  let s3 = i32x4.splat(0);
  let s4 = i32x4.splat(0);
  let s5 = i32x4.splat(0);
  let s6 = i32x4.splat(0);
  let s7 = i32x4.splat(0);
  for (let offset = 0; offset < FIRST_UNITS * <i32>sizeof<T>(); offset += MASK_BYTES) {
    let active = isFloat<T>() ? rectify<i32>(first + offset) : rectify<i16>(first + offset);
    for (; active !== 0; active &= active - 1) {
      const place = offset + ((<i32>ctz(active)) << 2);
      const lane = v128.load32_splat(first + place);
      const row = weightAt<T>(SECOND_LAYER) + place * SECOND_UNITS;
      s0 = addProduct<T>(s0, lane, v128.load(row, 0));
      s1 = addProduct<T>(s1, lane, v128.load(row, 16));
      s2 = addProduct<T>(s2, lane, v128.load(row, 32));
      s3 = addProduct<T>(s3, lane, v128.load(row, 48));
      s4 = addProduct<T>(s4, lane, v128.load(row, 64));
      s5 = addProduct<T>(s5, lane, v128.load(row, 80));
      s6 = addProduct<T>(s6, lane, v128.load(row, 96));
      s7 = addProduct<T>(s7, lane, v128.load(row, 112));
    }
  }
  v128.store(SECOND_SUMS_ADDRESS, s0, 0);
  v128.store(SECOND_SUMS_ADDRESS, s1, 16);
  v128.store(SECOND_SUMS_ADDRESS, s2, 32);
  v128.store(SECOND_SUMS_ADDRESS, s3, 48);
  v128.store(SECOND_SUMS_ADDRESS, s4, 64);
  v128.store(SECOND_SUMS_ADDRESS, s5, 80);
  v128.store(SECOND_SUMS_ADDRESS, s6, 96);
  v128.store(SECOND_SUMS_ADDRESS, s7, 112);
}

export function sumIntegers(to: i32, from: i32, count: i32): void {
  sum<i16>(to, from, count);
}

export function evaluateIntegers(from: i32, count: i32): i32 {
  sum<i16>(WORK_SLOT, from, count);
  secondLayer<i16>();
  const zero = i32x4.splat(0);
  let total = zero;
  for (let unit = 0; unit < SECOND_UNITS; unit += 4) {
    const scaled = i32x4.shr_s(v128.load(unit << 2, SECOND_SUMS_ADDRESS), FRACTION_BITS);
    const value = i32x4.max_s(i32x4.add(scaled, v128.load16x4_s(weightAt<i16>(SECOND_BIAS + unit))), zero);
    total = i32x4.add(total, i32x4.mul(value, v128.load16x4_s(weightAt<i16>(OUTPUT_LAYER + unit))));
  }
  return (across<i32>(total) >> FRACTION_BITS) + load<i16>(weightAt<i16>(OUTPUT_BIAS));
}

function across<T>(lanes: v128): T {
  const halves = v128.add<T>(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return v128.extract_lane<T>(v128.add<T>(halves, i32x4.shuffle(halves, halves, 1, 0, 3, 2)), 0);
}

/** Leaves both layers' rectified values in memory, for `learn`. */
function logOdds(from: i32, count: i32): f32 {
  sum<f32>(WORK_SLOT, from, count);
  secondLayer<f32>();
  const zero = i32x4.splat(0);
  let total = zero;
  for (let unit = 0; unit < SECOND_UNITS; unit += 4) {
    const bias = v128.load(weightAt<f32>(SECOND_BIAS + unit));
    const value = i32x4.max_s(f32x4.add(v128.load(unit << 2, SECOND_SUMS_ADDRESS), bias), zero);
    v128.store(unit << 2, value, SECOND_SUMS_ADDRESS);
    total = addProduct<f32>(total, value, v128.load(weightAt<f32>(OUTPUT_LAYER + unit)));
  }
  return across<f32>(total) + load<f32>(weightAt<f32>(OUTPUT_BIAS));
}

export function sumFloats(to: i32, from: i32, count: i32): void {
  sum<f32>(to, from, count);
}

export function evaluateFloats(from: i32, count: i32): i32 {
  return <i32>(logOdds(from, count) * <f32>(1 << FRACTION_BITS));
}

function addTo(address: i32, change: v128): void {
  v128.store(address, f32x4.add(v128.load(address), change));
}

/** One step down the cross-entropy between the listed inputs' chance of winning and `target`. */
export function learn(count: i32, target: f32, rate: f32): void {
  const step = rate * (target - 1 / (1 + Mathf.exp(-logOdds(ZERO_SLOT, count))));
  stepOutput(step);
  stepSecondLayer();
  stepFirstLayer(count);
}

/** Each step replaces its layer's values with the steps that they call for, which the next one reads. */
function stepOutput(step: f32): void {
  const steps = f32x4.splat(step);
  store<f32>(weightAt<f32>(OUTPUT_BIAS), load<f32>(weightAt<f32>(OUTPUT_BIAS)) + step);
  for (let unit = 0; unit < SECOND_UNITS; unit += 4) {
    const value = v128.load(unit << 2, SECOND_SUMS_ADDRESS);
    const weights = weightAt<f32>(OUTPUT_LAYER + unit);
    const back = v128.and(f32x4.mul(steps, v128.load(weights)), i32x4.gt_s(value, i32x4.splat(0)));
    addTo(weights, f32x4.mul(steps, value));
    addTo(weightAt<f32>(SECOND_BIAS + unit), back);
    v128.store(unit << 2, back, SECOND_SUMS_ADDRESS);
  }
}

function stepSecondLayer(): void {
  const first = slotAt<f32>(WORK_SLOT);
  for (let offset = 0; offset < FIRST_UNITS * 4; offset += MASK_BYTES) {
    for (let active = rectify<i32>(first + offset); active !== 0; active &= active - 1) {
      const place = offset + ((<i32>ctz(active)) << 2);
      const value = v128.load32_splat(first + place);
      const row = weightAt<f32>(SECOND_LAYER) + place * SECOND_UNITS;
      let back = i32x4.splat(0);
      for (let at = 0; at < BLOCK; at += VECTOR) {
        const steps = v128.load(at, SECOND_SUMS_ADDRESS);
        const weights = v128.load(row + at);
        back = addProduct<f32>(back, steps, weights);
        v128.store(row + at, addProduct<f32>(weights, steps, value));
      }
      store<f32>(first + place, across<f32>(back));
    }
  }
}

function stepFirstLayer(count: i32): void {
  for (let offset = 0; offset < FIRST_UNITS * 4; offset += BLOCK) {
    const steps = slotAt<f32>(WORK_SLOT) + offset;
    const s0 = v128.load(steps, 0);
    const s1 = v128.load(steps, 16);
    const s2 = v128.load(steps, 32);
    const s3 = v128.load(steps, 48);
    const s4 = v128.load(steps, 64);
    const s5 = v128.load(steps, 80);
    const s6 = v128.load(steps, 96);
    const s7 = v128.load(steps, 112);
    for (let index = 0; index < count; index++) {
      const row = weightAt<f32>(FIRST_LAYER + inputAt(index) * FIRST_UNITS) + offset;
      v128.store(row, f32x4.add(v128.load(row, 0), s0), 0);
      v128.store(row, f32x4.add(v128.load(row, 16), s1), 16);
      v128.store(row, f32x4.add(v128.load(row, 32), s2), 32);
      v128.store(row, f32x4.add(v128.load(row, 48), s3), 48);
      v128.store(row, f32x4.add(v128.load(row, 64), s4), 64);
      v128.store(row, f32x4.add(v128.load(row, 80), s5), 80);
      v128.store(row, f32x4.add(v128.load(row, 96), s6), 96);
      v128.store(row, f32x4.add(v128.load(row, 112), s7), 112);
    }
  }
}
