// From inputs to an output. `T` is `i16` or `f32`, and `Width` the vectors that a loop is unrolled by.
import { NO_INPUT, SECOND_SUMS_ADDRESS, WORK_SLOT, ZERO_SLOT } from "../memory";
import {
  across,
  addProduct,
  firstLayer,
  fractionBits,
  inputAt,
  MASK_BYTES,
  outputBias,
  outputLayer,
  rectify,
  rowBytes,
  secondBias,
  secondLayer,
  secondUnits,
  slotAt,
  VECTOR,
} from "./layers";

/** Loops are unrolled by eight vectors, which is what stays in registers, or by four. The size is the count. */
type Eight = i64;
type Four = i32;

function sumBlock<T, Width>(target: i32, source: i32, rows: i32, count: i32): void {
  const stride = rowBytes;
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
    if (<u32>input < <u32>NO_INPUT) {
      const row = rows + input * stride;
      s0 = v128.add<T>(s0, v128.load(row, 0));
      s1 = v128.add<T>(s1, v128.load(row, 16));
      s2 = v128.add<T>(s2, v128.load(row, 32));
      s3 = v128.add<T>(s3, v128.load(row, 48));
      if (sizeof<Width>() === 8) {
        s4 = v128.add<T>(s4, v128.load(row, 64));
        s5 = v128.add<T>(s5, v128.load(row, 80));
        s6 = v128.add<T>(s6, v128.load(row, 96));
        s7 = v128.add<T>(s7, v128.load(row, 112));
      }
    } else if (input < 0) {
      const row = rows + ~input * stride;
      s0 = v128.sub<T>(s0, v128.load(row, 0));
      s1 = v128.sub<T>(s1, v128.load(row, 16));
      s2 = v128.sub<T>(s2, v128.load(row, 32));
      s3 = v128.sub<T>(s3, v128.load(row, 48));
      if (sizeof<Width>() === 8) {
        s4 = v128.sub<T>(s4, v128.load(row, 64));
        s5 = v128.sub<T>(s5, v128.load(row, 80));
        s6 = v128.sub<T>(s6, v128.load(row, 96));
        s7 = v128.sub<T>(s7, v128.load(row, 112));
      }
    }
  }
  v128.store(target, s0, 0);
  v128.store(target, s1, 16);
  v128.store(target, s2, 32);
  v128.store(target, s3, 48);
  if (sizeof<Width>() === 8) {
    v128.store(target, s4, 64);
    v128.store(target, s5, 80);
    v128.store(target, s6, 96);
    v128.store(target, s7, 112);
  }
}

/** Slot `to` becomes slot `from` plus the listed inputs' rows. An input listed as `~input` is taken away. */
function sum<T>(to: i32, from: i32, count: i32): void {
  const target = slotAt(to);
  const source = slotAt(from);
  let offset = 0;
  for (; offset + 8 * VECTOR <= rowBytes; offset += 8 * VECTOR)
    sumBlock<T, Eight>(target + offset, source + offset, firstLayer + offset, count);
  if (offset < rowBytes) sumBlock<T, Four>(target + offset, source + offset, firstLayer + offset, count);
}

/** From the work slot to the second layer's sums, without their bias. */
function sumSecond<T, Width>(): void {
  const first = slotAt(WORK_SLOT);
  const weights = secondLayer;
  let s0 = i32x4.splat(0);
  let s1 = i32x4.splat(0);
  let s2 = i32x4.splat(0);
  let s3 = i32x4.splat(0);
  let s4 = i32x4.splat(0);
  let s5 = i32x4.splat(0);
  let s6 = i32x4.splat(0);
  let s7 = i32x4.splat(0);
  for (let offset = 0; offset < rowBytes; offset += MASK_BYTES) {
    const left = rowBytes - offset;
    let active = isFloat<T>() ? rectify<i32>(first + offset, left) : rectify<i16>(first + offset, left);
    for (; active !== 0; active &= active - 1) {
      const place = offset + ((<i32>ctz(active)) << 2);
      const lane = v128.load32_splat(first + place);
      const row = weights + place * 4 * <i32>sizeof<Width>();
      s0 = addProduct<T>(s0, lane, v128.load(row, 0));
      s1 = addProduct<T>(s1, lane, v128.load(row, 16));
      s2 = addProduct<T>(s2, lane, v128.load(row, 32));
      s3 = addProduct<T>(s3, lane, v128.load(row, 48));
      if (sizeof<Width>() === 8) {
        s4 = addProduct<T>(s4, lane, v128.load(row, 64));
        s5 = addProduct<T>(s5, lane, v128.load(row, 80));
        s6 = addProduct<T>(s6, lane, v128.load(row, 96));
        s7 = addProduct<T>(s7, lane, v128.load(row, 112));
      }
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

/** The products of the rectified work slot with an output's weights, in four parts. */
function fromFirstLayer<T>(output: i32): v128 {
  const first = slotAt(WORK_SLOT);
  const row = outputLayer + output * rowBytes;
  const zero = i32x4.splat(0);
  let total = zero;
  for (let offset = 0; offset < rowBytes; offset += VECTOR) {
    const sums = v128.load(first + offset);
    const values = isFloat<T>() ? i32x4.max_s(sums, zero) : i16x8.max_s(sums, zero);
    total = addProduct<T>(total, values, v128.load(row + offset));
  }
  return total;
}

export function sumIntegers(to: i32, from: i32, count: i32): void {
  sum<i16>(to, from, count);
}

export function evaluateIntegers(from: i32, count: i32, output: i32): i32 {
  sum<i16>(WORK_SLOT, from, count);
  if (secondUnits === 0) return across<i32>(fromFirstLayer<i16>(output));
  if (secondUnits === 32) sumSecond<i16, Eight>();
  else sumSecond<i16, Four>();
  const row = outputLayer + 2 * output * secondUnits;
  const zero = i32x4.splat(0);
  let total = zero;
  for (let unit = 0; unit < secondUnits; unit += 4) {
    const scaled = i32x4.shr_s(v128.load(unit << 2, SECOND_SUMS_ADDRESS), fractionBits);
    const value = i32x4.max_s(i32x4.add(scaled, v128.load16x4_s(secondBias + 2 * unit)), zero);
    total = i32x4.add(total, i32x4.mul(value, v128.load16x4_s(row + 2 * unit)));
  }
  return (across<i32>(total) >> fractionBits) + load<i16>(outputBias + 2 * output);
}

/** Leaves the layers' values in memory, for `correct`. */
function forward(from: i32, count: i32, output: i32): f32 {
  sum<f32>(WORK_SLOT, from, count);
  if (secondUnits === 0) return across<f32>(fromFirstLayer<f32>(output));
  if (secondUnits === 32) sumSecond<f32, Eight>();
  else sumSecond<f32, Four>();
  const row = outputLayer + 4 * output * secondUnits;
  const zero = i32x4.splat(0);
  let total = zero;
  for (let at = 0; at < 4 * secondUnits; at += VECTOR) {
    const value = i32x4.max_s(
      f32x4.add(v128.load(at, SECOND_SUMS_ADDRESS), v128.load(secondBias + at)),
      zero,
    );
    v128.store(at, value, SECOND_SUMS_ADDRESS);
    total = addProduct<f32>(total, value, v128.load(row + at));
  }
  return across<f32>(total) + load<f32>(outputBias + 4 * output);
}

export function sumFloats(to: i32, from: i32, count: i32): void {
  sum<f32>(to, from, count);
}

export function evaluateFloats(from: i32, count: i32, output: i32): i32 {
  return <i32>(
    (forward(from, count, output) * <f32>(1 << (secondUnits === 0 ? 2 * fractionBits : fractionBits)))
  );
}

export function predict(count: i32, output: i32): f32 {
  return forward(ZERO_SLOT, count, output);
}
