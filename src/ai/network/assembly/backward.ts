// One step of gradient descent. Each layer's values are replaced by the steps that they call for, which the
// layer before it reads.
import { NO_INPUT, SECOND_SUMS_ADDRESS, WORK_SLOT } from "../memory";
import {
  across,
  addProduct,
  firstLayer,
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

export function correct(count: i32, output: i32, step: f32, outputPace: f32): void {
  if (secondUnits === 0) stepOutput(slotAt(WORK_SLOT), rowBytes, output, step, outputPace);
  else {
    const bias = outputBias + 4 * output;
    store<f32>(bias, load<f32>(bias) + step * outputPace);
    stepOutput(SECOND_SUMS_ADDRESS, 4 * secondUnits, output, step, outputPace);
    stepSecondLayer(4 * secondUnits);
  }
  stepFirstLayer(count);
}

function stepOutput(values: i32, bytes: i32, output: i32, step: f32, pace: f32): void {
  const zero = i32x4.splat(0);
  const steps = f32x4.splat(step);
  const ownSteps = f32x4.splat(step * pace);
  const row = outputLayer + output * bytes;
  for (let at = 0; at < bytes; at += VECTOR) {
    const value = i32x4.max_s(v128.load(values + at), zero);
    const weights = v128.load(row + at);
    v128.store(row + at, addProduct<f32>(weights, ownSteps, value));
    v128.store(values + at, v128.and(f32x4.mul(steps, weights), i32x4.gt_s(value, zero)));
  }
}

function stepSecondLayer(bytes: i32): void {
  for (let at = 0; at < bytes; at += VECTOR)
    v128.store(secondBias + at, f32x4.add(v128.load(secondBias + at), v128.load(at, SECOND_SUMS_ADDRESS)));
  const first = slotAt(WORK_SLOT);
  for (let offset = 0; offset < rowBytes; offset += MASK_BYTES) {
    for (let active = rectify<i32>(first + offset, rowBytes - offset); active !== 0; active &= active - 1) {
      const place = offset + ((<i32>ctz(active)) << 2);
      const value = v128.load32_splat(first + place);
      const row = secondLayer + (place >> 2) * bytes;
      let back = i32x4.splat(0);
      for (let at = 0; at < bytes; at += VECTOR) {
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
  const stride = rowBytes;
  for (let offset = 0; offset < stride; offset += 8 * VECTOR) {
    const rows = firstLayer + offset;
    const steps = slotAt(WORK_SLOT) + offset;
    const s0 = v128.load(steps, 0);
    const s1 = v128.load(steps, 16);
    const s2 = v128.load(steps, 32);
    const s3 = v128.load(steps, 48);
    const s4 = v128.load(steps, 64);
    const s5 = v128.load(steps, 80);
    const s6 = v128.load(steps, 96);
    const s7 = v128.load(steps, 112);
    for (let index = 0; index < count; index++) {
      const input = inputAt(index);
      if (input === NO_INPUT) continue;
      const row = rows + input * stride;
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
