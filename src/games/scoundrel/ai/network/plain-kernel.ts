// The integer kernel without WebAssembly. It wraps and rounds as assembly/kernel.ts does, so it picks the same moves.
import type { Kernel } from "./kernel.js";
import {
  FIRST_LAYER,
  FIRST_UNITS,
  FRACTION_BITS,
  MOST_INPUTS,
  OUTPUT_BIAS,
  OUTPUT_LAYER,
  SECOND_BIAS,
  SECOND_LAYER,
  SECOND_UNITS,
  SLOTS,
  WORK_SLOT,
} from "./shape.js";

export class PlainKernel implements Kernel {
  readonly inputs = new Int32Array(MOST_INPUTS);
  private readonly slots = new Int16Array(SLOTS * FIRST_UNITS);
  private readonly second = new Int32Array(SECOND_UNITS);

  constructor(private readonly weights: Int16Array) {}

  sum(to: number, from: number, count: number): void {
    const { slots, weights } = this;
    const target = to * FIRST_UNITS;
    slots.copyWithin(target, from * FIRST_UNITS, (from + 1) * FIRST_UNITS);
    for (let index = 0; index < count; index++) {
      const input = this.inputs[index];
      const sign = input < 0 ? -1 : 1;
      const row = FIRST_LAYER + (input < 0 ? ~input : input) * FIRST_UNITS;
      for (let unit = 0; unit < FIRST_UNITS; unit++) slots[target + unit] += sign * weights[row + unit];
    }
  }

  evaluate(from: number, count: number): number {
    const { slots, weights, second } = this;
    this.sum(WORK_SLOT, from, count);
    second.fill(0);
    for (let unit = 0; unit < FIRST_UNITS; unit++) {
      const value = slots[WORK_SLOT * FIRST_UNITS + unit];
      if (value <= 0) continue;
      const row = pairedPlace(unit, 0);
      for (let next = 0; next < SECOND_UNITS; next++) second[next] += value * weights[row + 2 * next];
    }
    let total = 0;
    for (let unit = 0; unit < SECOND_UNITS; unit++) {
      const value = Math.max(0, (second[unit] >> FRACTION_BITS) + weights[SECOND_BIAS + unit]);
      total = (total + Math.imul(value, weights[OUTPUT_LAYER + unit])) | 0;
    }
    return (total >> FRACTION_BITS) + weights[OUTPUT_BIAS];
  }
}

/** Where the integer weight from a first-layer unit to a second-layer one lies. SIMD multiplies neighbours in pairs. */
export function pairedPlace(unit: number, next: number): number {
  return SECOND_LAYER + (unit >> 1) * 2 * SECOND_UNITS + 2 * next + (unit & 1);
}
